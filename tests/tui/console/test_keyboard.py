"""A real console on a pty: the journal holds what the keys spelled, however fast they came."""

import time
from contextlib import contextmanager, nullcontext
from random import Random

import pytest

from gmkit.app.command_line.prompt import READING_SECONDS
from gmkit.app.session import Session
from tests.faults.rig import Terminal, lines, make_game

ESCAPE, BACKSPACE, DELETE, F9 = "\x1b", "\x7f", "\x1b[3~", "\x1b[20~"
LEFT, RIGHT, HOME, END, UP = "\x1b[D", "\x1b[C", "\x1b[H", "\x1b[F", "\x1b[A"
DOUBTED = "capture 21"  # Its officer is at HQ.


def pasted(text):
    return f"\x1b[200~{text}\x1b[201~"


@pytest.fixture
def console(tmp_path):
    with Terminal(make_game(tmp_path, "start"), "--mute") as console:
        yield console.ready()


@contextmanager
def held(console):
    with Session.open(console.file) as other, other.journal.writing():
        yield


def saved(console):
    """All that was saved after `start`, once every key sent so far has had its effect."""
    last = f"bookmark {len(lines(console.file))}"
    console.type(f"{last}\r")
    console.until(lambda: last in lines(console.file), "the last line")
    return [line for line in lines(console.file)[1:] if not line.startswith("bookmark")]


def test_a_burst_is_saved_line_by_line_with_its_edits(console):
    console.type(f"radio all quiet\rwound 2 8\rист 3{BACKSPACE}4\rexhaust 3{ESCAPE}place 10\r")
    console.type(f"ace 11{HOME}pl\r{UP}{BACKSPACE}2\n")
    assert saved(console) == [
        *("radio all quiet", "wound 2 8", "ист 4", "place 10", "place 11", "place 12")
    ]


def test_lines_typed_while_the_file_is_held_are_saved_in_order_once_it_is_free(console):
    with held(console):
        for key in f"wound 2\rtreat 2\rexhaust 3{BACKSPACE}4\r":
            console.type(key)
            time.sleep(0.03)
        console.sees("3 lines wait for the file")
        assert lines(console.file) == ["start"]
    assert saved(console) == ["wound 2", "treat 2", "exhaust 4"]


@pytest.mark.parametrize("stopped", ["wound 99", "treat 2", DOUBTED])
def test_keys_ahead_of_a_refusal_or_a_doubt_neither_confirm_it_nor_join_it(console, stopped):
    console.type(f"{stopped}\r\r wound 2\r")
    assert saved(console) == ["wound 2"]
    console.sees(f"Not saved: {stopped}")


def test_a_doubt_that_was_read_is_confirmed_by_enter(console):
    console.type(f"{DOUBTED}\r")
    console.sees("press Enter again")
    time.sleep(READING_SECONDS * 4)
    console.type("\r")
    assert saved(console) == [DOUBTED]


def test_a_paste_is_shown_and_then_entered_whole_or_not_at_all(console):
    console.type(pasted("wound 2\r\n# a comment\r\n\r\ntreat 2\r\n"))
    console.sees("→ treat 2")
    assert lines(console.file) == ["start"]
    console.type("\r" + pasted("wound 6\ntreat 7\n") + "\r")
    assert saved(console) == ["wound 2", "treat 2"]


def test_typing_replaces_what_the_injury_key_proposes(console):
    console.type(f"resume\r{F9}resume\r{F9}\r")
    assert saved(console) == ["resume", "pause", "resume", "pause", "resume"]


def random_keys(dice):
    """Keys, and the lines that a plain editor would have entered by them."""
    keys, entered = [], []
    for _line in range(12):
        kind = dice.choice(["report"] * 4 + ["stopped", "cleared", "paste"])
        if kind == "stopped":
            keys += [*dice.choice(["wound 99", "treat 2", DOUBTED]), "\r" * dice.randint(1, 3)]
        elif kind == "cleared":
            keys += [*"radio never mind", ESCAPE]
        elif kind == "paste":
            entered += (many := [f"radio {dice.random()}" for _ in range(dice.randint(1, 3))])
            keys += [pasted("\n".join(many)), "\r"]
        else:
            keys += "radio x"
            before, after = "", ""
            for key in dice.choices([*"ab1 яж,", BACKSPACE, DELETE, LEFT, RIGHT, END], k=14):
                if key in (BACKSPACE, LEFT) and not before:
                    continue
                keys.append(key)
                before, after = {
                    BACKSPACE: (before[:-1], after),
                    DELETE: (before, after[1:]),
                    LEFT: (before[:-1], before[-1:] + after),
                    RIGHT: (before + after[:1], after[1:]),
                    END: (before + after, ""),
                }.get(key, (before + key, after))
            keys.append("\r")
            entered.append(f"radio x{before}{after}".strip())
    return keys, entered


@pytest.mark.parametrize("seed", range(6))
def test_random_keys_at_any_pace_give_the_lines_that_they_spell(console, seed):
    dice = Random(seed)
    keys, entered = random_keys(dice)
    with held(console) if seed % 2 else nullcontext():
        for key in keys:
            console.type(key)
            time.sleep(dice.choice([0] * 8 + [0.002, 0.06 * (seed > 1)]))
    assert saved(console) == entered
