"""The replay's own words: the radio traffic, the state of play, and the keys."""

from __future__ import annotations

from itertools import islice
from typing import Any

from gmkit.core.history.common_facts import Heard
from gmkit.core.i18n import Translator
from gmkit.core.view import Audience, Cell, Panel, Span, Tone, dotted
from gmkit.render.accounts import in_full
from gmkit.render.playback import Playback

_ = Translator(__name__)


def radio(playback: Playback[Any], lines: int) -> list[Cell]:
    """The latest messages, the last of them lowest."""
    index = (playback.scene if playback.as_known else playback.game).timeline.index
    heard = ((entry, index.worded(entry).find(Heard)) for entry in reversed(playback.passed))
    spoken = ((e, m) for e, m in heard if m and not (m.duplicate or m.routine))
    rows: list[Cell] = [
        [
            Span(f"» {entry.at} " if entry.at.day else "» ", Tone.GOOD),
            Span(message.describe(playback.game.state)),
        ]
        for entry, message in islice(spoken, lines)
    ]
    return rows[::-1] or [Span("» " + _("The radio is silent"), Tone.FAINT)]


def status(playback: Playback[Any], speed: int, *, playing: bool, sound: bool) -> list[Span]:
    view = Span(_("as known then"), Tone.WARN) if playback.as_known else Span(_("as corrected"))
    passed = playback.passed
    place = _("after entry #{n}", n=passed[-1].n) if passed else _("the beginning")
    parts = [view, Span(place, Tone.FAINT), *[Span(_("sound on"), Tone.FAINT)] * sound]
    mark = Span(f"{'►' if playing else '■'} {speed}×", Tone.GOOD if playing else Tone.STRONG)
    return dotted([mark, *parts])


def explanation(playback: Playback[Any], audience: Audience, *, why: bool) -> list[Panel]:
    """The latest entry in full, with all that followed from it."""
    if not playback.passed:
        return [Panel(_("the beginning"), [[_("Nothing has happened yet.")]])]
    return in_full(playback.scene.timeline, playback.passed[-1], audience, why_first=why)


def hints() -> list[Span]:
    keys = (
        (_("Space"), _("play")),
        ("←→", _("entry")),
        ("T", _("turning point")),
        ("G", _("go to")),
        ("F", _("find")),
        ("F1", _("keys")),
        ("Q", _("quit")),
    )
    return [
        s for key, does in keys for s in (Span(key, Tone.STRONG), Span(f" {does}  ", Tone.FAINT))
    ]


def keys() -> Panel:
    rows = (
        (_("Space"), _("Play or pause")),
        ("+ −", _("Faster, slower: 1× to 120×")),
        ("→ ←", _("One entry forwards, back")),
        ("Enter W", _("This entry in full, with all that followed from it")),
        ("PgDn PgUp", _("A day forwards, back; ten entries in a game without a clock")),
        ("End Home", _("The end, the beginning")),
        ("T Shift+T", _("The next or the last turning point, ♦")),
        ("G", _("Go to a time, 2/05:30, or to an entry by its number")),
        ("F N Shift+N", _("Find words; the next hit, the last")),
        ("K", _("As corrected, or as it was known then")),
        ("F2", _("Show or hide the master's secrets")),
        ("M", _("Sound on or off: the cues, and the walkie-talkies")),
        ("R F10", _("Play the latest transmission again")),
        ("F3 ↓ ↑", _("All the tables; scroll them")),
    )
    return Panel(
        _("Keys"),
        [[Span(f"{key} ", Tone.GOOD), does] for key, does in rows],
        legend=_("On either layout. Esc closes this"),
    )
