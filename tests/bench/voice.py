"""A walkie-talkie on a PulseAudio sink, and its transcripts by the model that is in use."""

import os
import re
import sys
import time
from pathlib import Path
from random import Random
from statistics import median
from subprocess import PIPE, Popen

import pytest
from rapidfuzz.distance import Levenshtein

from gmkit.app.session import Session
from gmkit.app.voice.transcriber import JOB
from gmkit.core.errors import BadInput
from gmkit.core.text import normalize
from gmkit.devices.voice.events import Transmission
from gmkit.devices.voice.sources import read_recording
from gmkit.devices.voice.speech.models import model_in_use
from gmkit.devices.worker import Worker
from tests.bench.console import timed
from tests.bench.evening import EVENT, saved_game
from tests.bench.figures import Figure, percentile, under
from tests.bench.terminal import Terminal
from tests.devices.voice.pulse import CABLE, pulse_server, worker_processes
from tests.devices.voice.traffic import channel, noise, number, on_air, phrases, saved, spoken

_CLIPS = 20
_PATIENCE = 600


def _needing_packages(part):
    """Without them a part shows what it lacks, where a test would skip."""

    def figures(folder):
        try:
            yield from part(folder)
        except (BadInput, pytest.skip.Exception) as missing:
            yield Figure(part.__name__.capitalize(), "", str(missing), None)

    return figures


@_needing_packages
def listening(folder):
    """`radio listen` and its worker, on a channel that is busy for half of the time."""
    file, delays = saved_game(folder / "game.db", EVENT), []
    sounds = [on_air(spoken(name), tail=n % 2 * 0.2) for n, name in enumerate(_sentences()[:8])]
    command = [sys.executable, "-m", "gmkit", "-f", file, "radio", "listen", "--audio", CABLE]
    with (
        pulse_server() as pulse,
        Popen(command, env=os.environ | pulse.env, stdout=PIPE, stderr=PIPE) as radio,
    ):
        try:
            radio.stderr.readline()  # That it is recording.
            time.sleep(2)
            pids = [radio.pid, *worker_processes(radio.pid)]
            began, before = time.perf_counter(), _processor_seconds(pids)
            for sound in sounds:
                pulse.play(sound)
                ended = time.perf_counter()
                radio.stdout.readline()  # It prints an entry once that is saved.
                delays.append(time.perf_counter() - ended)
                time.sleep(2)
            share = (_processor_seconds(pids) - before) / (time.perf_counter() - began) * 100
        finally:
            radio.kill()
    note = f"{median(delays[1::2]):.2f} after a squelch tail"
    yield under("A transmission's end to its entry, slowest of 8", 1.5, max(delays), "s", note, 2)
    yield under("Listening to a busy channel", 3, share, "% of a core", digits=1)


@_needing_packages
def transcripts(folder):
    yield from _accuracy(folder, model_in_use())
    yield from _enter_meanwhile(folder)


def _accuracy(folder, model):
    numbers, sentences = Random(1).sample(range(1, 49), _CLIPS), _sentences()[: _CLIPS // 2]
    with Worker(JOB, model) as worker:
        worker.receive(_PATIENCE)
        (pid,), costs = worker_processes(os.getpid()), []

        def taken_down(sounds):
            for clip in read_recording(saved(folder / "tape.wav", channel(*sounds))):
                if isinstance(clip, Transmission):
                    before = _processor_seconds([pid])
                    worker.send(clip.mp3)
                    yield _words(worker.receive(_PATIENCE))
                    costs.append(_processor_seconds([pid]) - before)

        said = (on_air(spoken("vm-message", "number", *number(n)), seed=n) for n in numbers)
        exact = sum(_ends_in(*pair) for pair in zip(taken_down(said), numbers, strict=True))
        figure = f"{exact} of {_CLIPS}"
        yield Figure("Spoken numbers exact at 20 dB", "90%", figure, exact >= 0.9 * _CLIPS)
        right = [_words(phrases()[name]) for name in sentences]
        for level in (20, 10):
            heard = taken_down(on_air(spoken(name), above_hiss=level) for name in sentences)
            errors = sum(map(Levenshtein.distance, list(heard), right)) / sum(map(len, right))
            figure = f"{errors:.0%} of {sum(map(len, right))} words"
            yield Figure(f"Word errors at {level} dB", "", figure, None)
        note = f"median {median(costs):.1f}"
        yield under("A transcript's processor time, slowest", 5, max(costs), "s", note, digits=1)
        invented = sum(map(bool, taken_down(noise(1 + n / 5, -20, n) for n in range(10))))
        yield Figure("Clips of noise that gave words", "none", f"{invented} of 10", not invented)
        peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]
        yield under("The transcriber's memory", 800, int(peak) * 1024 / 1e6, "MB")


def _enter_meanwhile(folder):
    """While one worker listens, and the other works through a recorder's file."""
    file = saved_game(folder / "game.db", EVENT)
    tape = saved(folder / "tape.wav", channel(*(on_air(spoken(it)) for it in _sentences()[:40])))
    with pulse_server() as pulse, Session.open(file) as session:
        with Terminal(file, "--mute", "--audio", tape) as terminal:
            while len(session.look().timeline.index.clips()) < 40:
                terminal.watch(0.2)
        options = "--mute", "--audio", CABLE, "--transcribe"
        with Terminal(file, *options, env=pulse.env) as terminal:
            timed(terminal, session, "resume")
            times = [timed(terminal, session, f"note {n}") for n in range(100)]
            assert session.look().timeline.index.untranscribed(), "the transcriber ran out of work"
    note = f"median {median(times):.0f}"
    yield under("Enter while transcribing, p99", 40, percentile(times, 99), "ms", note)


def _sentences():
    """Of about three seconds, and with no figures, which may be written in two ways."""
    names = [it for it, words in phrases().items() if re.fullmatch(r"[А-Яа-яЁё ,.]{35,55}", words)]
    return Random(1).sample(names, len(names))


def _words(text):
    return re.findall(r"[^\W_]+", normalize(text).replace("№", " "))


def _ends_in(words, n):
    """In figures or in words, and with no other number before it."""
    spelled = [phrases()[name] for name in number(n)]
    every = {phrases()[name] for other in range(1, 100) for name in number(other)}
    return [word for word in words if word.isdecimal() or word in every] in ([str(n)], spelled)


def _processor_seconds(pids):
    stats = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids)
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")
