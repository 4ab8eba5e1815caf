"""A PulseAudio server of the test's own, whose null sinks stand for sound cards."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from gmkit.devices.voice.capture.samples import RATE
from tests.devices.radio.rigs import wait_until
from tests.devices.sound.ear import player_processes
from tests.machine import require

CABLE = "Monitor of Cable"


def worker_processes(parent):
    return player_processes(parent, b"devices.voice")


class Pulse:
    def __init__(self, folder):
        self.env = {"XDG_RUNTIME_DIR": folder, "PULSE_SERVER": f"unix:{folder}/socket"}
        self._modules = {}

    def plug(self, name):
        """Its input is called `Monitor of NAME`."""
        self._modules[name] = self._run(
            *("pactl", "load-module", "module-null-sink", f"sink_name={name}"),
            *(f"rate={RATE}", "channels=1", "norewinds=1"),
            f"sink_properties=device.description={name}",
        ).strip()

    def unplug(self, name):
        self._run("pactl", "unload-module", self._modules.pop(name))

    def play(self, sound, sink="Cable"):
        """Returns when it has been played."""
        form = "--raw", "--format=float32le", f"--rate={RATE}", "--channels=1"
        self._run("paplay", "-d", sink, "--latency-msec=200", *form, input=sound.tobytes())

    def _run(self, *command, **options):
        env = os.environ | self.env
        return subprocess.run(command, env=env, capture_output=True, check=True, **options).stdout


@contextmanager
def pulse_server():
    """With a speaker, which is the default sink, and a cable."""
    require(shutil.which("pulseaudio") and shutil.which("paplay"), "PulseAudio")
    # Not in pytest's folder, whose name may be too long for a socket.
    with TemporaryDirectory() as folder:
        pulse = Pulse(folder)
        command = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--disable-shm"]
        command += ["--use-pid-file=no", "-L"]
        command += [f"module-native-protocol-unix socket={folder}/socket auth-anonymous=1"]
        env = os.environ | pulse.env | {"HOME": folder}
        with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as server:
            try:
                wait_until(Path(folder, "socket").exists)
                pulse.plug("Speaker")
                pulse.plug("Cable")
                yield pulse
            finally:
                server.kill()
