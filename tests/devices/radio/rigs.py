"""Stand-ins for hardware: a cable made of a pty, and Dire Wolf listening to made-up audio."""

import math
import os
import select
import shutil
import struct
import subprocess
import threading
import time
import wave
from contextlib import ExitStack, contextmanager

from gmkit.devices.radio import Notice, RadioMessage
from tests.machine import require, skip_on_windows

DEADLINE_SECONDS = 30
SAMPLE_RATE = 44100
KEYPAD = ("123A", "456B", "789C", "*0#D")
ROW_HERTZ = (697, 770, 852, 941)
COLUMN_HERTZ = (1209, 1336, 1477, 1633)


def wait_until(condition):
    deadline = time.monotonic() + DEADLINE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.005)
    return result


class Inbox:
    """A `deliver` that keeps what it is given."""

    def __init__(self):
        self.events = []

    def __call__(self, batch):
        self.events += batch

    @property
    def messages(self):
        return [event for event in self.events if isinstance(event, RadioMessage)]

    @property
    def texts(self):
        return [message.text for message in self.messages]

    @property
    def codes(self):
        return [event.code for event in self.events if isinstance(event, Notice)]


class Cable:
    """A serial port named `port`, with the test in the radio's place.

    Opening a port empties it, so send only once the link is listening.
    """

    def __init__(self, folder):
        skip_on_windows("pty")
        self._path = folder / "ttyRADIO"
        self.port = str(self._path)
        self._ends = ()

    def __enter__(self):
        self.plug()
        return self

    def __exit__(self, *exception):
        self.unplug()

    def plug(self):
        import tty

        self._ends = self._radio, host = os.openpty()
        tty.setraw(host)
        self._path.symlink_to(os.ttyname(host))

    def unplug(self):
        self._path.unlink(missing_ok=True)
        for end in self._ends:
            os.close(end)
        self._ends = ()

    def send(self, data):
        while data:
            data = data[os.write(self._radio, data) :]

    def written(self):
        """What the host has written to the radio since the last call."""
        data = b""
        while select.select([self._radio], [], [], 0)[0]:
            data += os.read(self._radio, 4096)
        return data


class DireWolf:
    """A software TNC that hears audio and speaks KISS on `port`. It opens no network port.

    As with `Cable`, put nothing on air until the link is listening.
    """

    def __init__(self, folder):
        require(shutil.which("direwolf") and shutil.which("gen_packets"), "Dire Wolf")
        self._folder = folder

    def __enter__(self):
        (self._folder / "tnc").mkdir()
        with ExitStack() as stack:
            host = stack.enter_context(Cable(self._folder))
            tnc = stack.enter_context(Cable(self._folder / "tnc"))
            stack.enter_context(_joined(tnc, host))
            self._process = stack.enter_context(self._start(os.path.realpath(tnc.port)))
            stack.callback(self._process.kill)
            self.port, self._stack = host.port, stack.pop_all()
        return self

    def __exit__(self, *exception):
        self._stack.close()

    def packet(self, line):
        """Plays `SOURCE>DESTINATION:payload` as 1200 baud AFSK."""
        path = self._folder / "packet.wav"
        command = ["gen_packets", "-r", str(SAMPLE_RATE), "-o", str(path), "-"]
        subprocess.run(command, input=line.encode(), capture_output=True, check=True)
        with wave.open(str(path)) as sound:
            self._play(sound.readframes(sound.getnframes()))

    def keys(self, keys):
        """Plays the tones of a walkie-talkie's keypad."""
        self._play(b"".join(_tone(key) + _silence(0.1) for key in keys))

    def _play(self, samples):
        self._process.stdin.write(samples + _silence(0.5))
        self._process.stdin.flush()

    def _start(self, device):
        config = self._folder / "direwolf.conf"
        config.write_text(
            f"ADEVICE stdin null\nARATE {SAMPLE_RATE}\nCHANNEL 0\nMYCALL N0CALL\nMODEM 1200\n"
            f"DTMF\nAGWPORT 0\nKISSPORT 0\nSERIALKISS {device} 9600\n"
        )
        # Dire Wolf cuts a long path to its config short.
        command = ["direwolf", "-t", "0", "-c", config.name]
        with (self._folder / "direwolf.log").open("wb") as log:
            return subprocess.Popen(
                command, cwd=self._folder, stdin=subprocess.PIPE, stdout=log, stderr=log
            )


@contextmanager
def _joined(source, target):
    """Passes what is written into one cable on to the other."""
    done = threading.Event()

    def relay():
        while not done.wait(0.005):
            target.send(source.written())

    thread = threading.Thread(target=relay, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def _silence(seconds):
    return bytes(2 * int(seconds * SAMPLE_RATE))


def _tone(key, seconds=0.1):
    row = next(index for index, keys in enumerate(KEYPAD) if key in keys)
    pitches = ROW_HERTZ[row], COLUMN_HERTZ[KEYPAD[row].index(key)]
    samples = [
        round(sum(8000 * math.sin(math.tau * hertz * tick / SAMPLE_RATE) for hertz in pitches))
        for tick in range(int(seconds * SAMPLE_RATE))
    ]
    return struct.pack(f"<{len(samples)}h", *samples)
