"""A message on its way to the screen, and a port at full speed."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from gmkit.app.new_game import new_game
from gmkit.app.session import Session
from tests.bench.console import timed
from tests.bench.evening import EVENT, saved_game
from tests.bench.figures import Figure, under
from tests.bench.terminal import Terminal
from tests.devices.radio.listener import Listener
from tests.devices.radio.rigs import Cable

BYTES_A_SECOND = 115_200 // 10  # A byte on the wire has a start bit and a stop bit.
_PACKET_BYTES = 64  # As a USB adapter hands them over.
_DRIVER_BUFFER_BYTES = 4096
_LINE_BYTES = 10
_FLOODED_SECONDS = 15
_FROZEN_MS = 250


class Flood(NamedTuple):
    sent: int
    lost: int
    backlog_seconds: float  # From the last byte to the logger's exit, with all of it saved.
    most_late_bytes: int  # How far the sender fell behind the wire. A pty waits; a radio does not.


def flood(seconds=60):
    """Numbered lines, without a gap, into a game whose clock runs."""
    texts = _numbered(seconds)
    with _listening() as (cable, radio):
        late = _pour(cable, texts)
        ended = time.perf_counter()
        assert radio.stop() == 0, radio.complaints
        backlog = time.perf_counter() - ended
        saved = {message.text for message in radio.messages}
    return Flood(len(texts), len(set(texts) - saved), backlog, late)


def figures(folder):
    yield from _on_screen(folder)
    sent, lost, backlog, late = flood()
    figure = f"{lost} of {sent} lost; all saved {backlog:.1f} s after the last"
    met = not lost and late <= _DRIVER_BUFFER_BYTES
    yield Figure("A minute at 115200 baud", "no line lost", figure, met)


def _on_screen(folder):
    file = saved_game(folder / "game.db", EVENT)
    with (
        Cable(folder) as cable,
        Terminal(file, "--mute", "--port", cable.port, "--baud", "115200") as terminal,
        Session.open(file) as session,
    ):
        timed(terminal, session, "resume")
        times = []
        for number in range(30):
            sent = terminal.type("")
            cable.send(b"report-%d.\n" % number)
            times.append((terminal.sees(f"report-{number}.") - sent) * 1000)
            terminal.watch(0.23)
        note = f"median {median(times):.0f}"
        yield under("A radio message on the screen, slowest of 30", 100, max(times), "ms", note)

        with ThreadPoolExecutor() as radio:
            flooding, times = radio.submit(_pour, cable, _numbered(_FLOODED_SECONDS)), []
            while not flooding.done():
                terminal.type(f"note {len(times)}")
                terminal.watch(0.2)
                pressed = terminal.type("\r")
                times.append((terminal.sees("√ #") - pressed) * 1000)
            flooding.result()
        what = f"Enter to acknowledged in a radio flood, slowest of {len(times)}"
        yield under(what, _FROZEN_MS, max(times), "ms", f"median {median(times):.0f}")


def _numbered(seconds):
    return [str(n).zfill(_LINE_BYTES - 1) for n in range(seconds * BYTES_A_SECOND // _LINE_BYTES)]


def _pour(cable, texts):
    """At the speed of the wire. Returns by how many bytes it fell behind, at the most."""
    stream = "".join(f"{text}\n" for text in texts).encode()
    began, late = time.perf_counter(), 0
    for at in range(0, len(stream), _PACKET_BYTES):
        time.sleep(max(began + at / BYTES_A_SECOND - time.perf_counter(), 0))
        cable.send(stream[at : at + _PACKET_BYTES])
        late = max(late, round((time.perf_counter() - began) * BYTES_A_SECOND) - at)
    return late


@contextmanager
def _listening():
    with TemporaryDirectory() as folder, Cable(Path(folder)) as cable:
        new_game(game := Path(folder) / "game.db", seed=1)
        with Session.open(game) as session:
            session.submit("start")
        with Listener(game, cable.port, "--baud", "115200") as radio:
            yield cable, radio
