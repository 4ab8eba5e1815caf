"""How long a sentence takes to read, and what the dictionary costs."""

import subprocess
import sys
import time
from contextlib import suppress
from statistics import median
from threading import Thread

from gmkit.core.entering.proposals import interpret
from gmkit.core.entering.rewording import preload, reader_of
from gmkit.core.errors import GmkitError
from gmkit.core.history.common_facts import Heard
from gmkit.core.language.morphology import analyse
from gmkit.devices.interpreter import keep_all_loaded
from tests.bench.figures import Figure, percentile, under
from tests.bench.radio import BYTES_A_SECOND
from tests.games.bely.phrasing.situation import cases, situation
from tests.play import Transcript

_KEY_SECONDS = 0.01
# `heard` is left out: its text is a message, which may be a sentence.
_STRICT_LINES = """
import sys
from tests.play import Transcript
lines = open("data/bely/example.txt", encoding="utf-8")
Transcript("".join(line for line in lines if "heard FIELD2" not in line))
sys.exit("pymorphy3" in sys.modules)
"""


def figures(folder):
    game = Transcript("start")
    grammar, texts = game.rules.grammar, [said for said, _means in cases()]
    seconds, stalls = _loading(grammar)
    yield under(
        "A key held up while the dictionary loads, slowest",
        50,
        max(stalls) * 1000,
        "ms",
        f"it loads in {seconds:.1f} s",
    )
    for name, state in (("drill", situation().state), ("bundled division", game.state)):
        times = [_reading(grammar, text, state) * 1000 for text in texts]
        note = f"median {median(times):.1f}, {len(times)} sentences"
        yield under(f"Reading a sentence, p99, {name}", 5, percentile(times, 99), "ms", note, 1)
    loaded = subprocess.run([sys.executable, "-c", _STRICT_LINES], check=False).returncode
    figure = "loaded" if loaded else "not loaded"
    yield Figure("The dictionary, after the example game", "not loaded", figure, not loaded)
    began = time.perf_counter()
    for text in texts:
        interpret(game.scene.timeline, Heard(text))
    on_the_wire = sum(len(text.encode()) + 1 for text in texts) / BYTES_A_SECOND
    share = (time.perf_counter() - began) / on_the_wire * 100
    yield under("Reading Russian that comes at 115200 baud", 100, share, "% of a core")


def _loading(grammar):
    """How long it takes in a thread, and how late this one wakes meanwhile."""
    keep_all_loaded()  # As the console does.
    thread, began, stalls = Thread(target=preload, args=[grammar]), time.perf_counter(), [0.0]
    thread.start()
    while thread.is_alive():
        asleep = time.perf_counter()
        time.sleep(_KEY_SECONDS)
        stalls.append(time.perf_counter() - asleep - _KEY_SECONDS)
    return time.perf_counter() - began, stalls


def _reading(grammar, text, state):
    """With no word of it seen before."""
    analyse.cache_clear()
    began = time.perf_counter()
    with suppress(GmkitError):
        reader_of(grammar).read(grammar, text, state)
    return time.perf_counter() - began
