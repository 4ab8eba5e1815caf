"""The two bars round the command line: the devices' state, and the keys."""

from __future__ import annotations

import time
from collections.abc import Iterator

from gmkit.app.live_game import LiveGame
from gmkit.core.i18n import Translator
from gmkit.core.language.grammar import Grammar
from gmkit.core.time.calendar import minutes
from gmkit.core.view import Cell, Panel, Span, Tone, dotted
from gmkit.devices.radio import Link, LinkState
from gmkit.render import accounts, terminal

_ = Translator(__name__)

_REMINDER_SECONDS = 20


def reminder(live: LiveGame) -> str | None:
    """It goes with its phase, since a warning of lights-out would mislead once that has come."""
    calendar, now = live.scene.timeline.calendar, live.scene.clock.at
    if calendar is None or live.reminder is None or not live.scene.clock.running:
        return None
    said, at = live.reminder
    same_phase = calendar.next_phase(at) == calendar.next_phase(now)
    return said.text if same_phase and now.second - at.second < _REMINDER_SECONDS else None


def status(live: LiveGame) -> list[Span]:
    spans = []
    if secrets_left := live.secrets_left:
        spans.append(Span(_("SECRETS SHOWN {n}", n=round(secrets_left)), Tone.BAD))
    spans += live.walkie_talkie.status()
    if live.link or (live.scene.timeline.calendar and not live.walkie_talkie.log):
        spans.append(_radio(live.link))
    if live.scene.timeline.calendar:
        spans.append(_sound(live))
    if live.phones:
        spans += live.phones.presence.briefly()
    spans.append(Span(live.session.journal.path.name, Tone.FAINT))
    return dotted(spans)


def keys(live: LiveGame) -> list[Span]:
    """A reminder takes their place for a while, right under the master's typing."""
    if text := reminder(live):
        return [Span(f"‼ {text}", Tone.STRONG)]
    scene = live.scene
    named = [("F1", _("Help")), ("F2", _("Secrets")), ("F3", _("Tables"))]
    if scene.timeline.index.proposals():
        named += [("F4", _("Accept")), ("F5", _("Dismiss"))]
    elif scene.rules.timers(scene.state):
        named.append(("F6/F7", _("Move")))
    if scene.timeline.calendar:
        named += [("F8", _("Hush")), ("F9", _("Pause"))]
    # There is room for only one of the two, and F1 tells how to quit.
    cover = ("F12", _("Cover"))
    recorded = scene.timeline.index.last_clip()
    named += [("F10", _("Again")), cover] if recorded else [cover, ("^Q", _("Quit"))]
    return [span for key, name in named for span in (Span(key, Tone.WARN), Span(f" {name} "))]


def help_panels(grammar: Grammar) -> list[Panel]:
    rows: list[list[Cell]] = [[Span(key, Tone.WARN), meaning] for key, meaning in _key_help()]
    first, *rest = terminal.verb_panels(grammar)
    return [first, Panel(_("Keys"), rows, legend=_("PgDn: more commands. Esc: close")), *rest]


def _key_help() -> Iterator[tuple[str, str]]:
    yield "Tab", _("Complete a word; on an empty line, go through the to-do list")
    yield "Del", _("Tick off the to-do item that Tab has chosen")
    yield "↑ ↓", _("Lines typed before")
    yield "PgUp PgDn", _("Choose an entry of the log; Tab then offers to void or amend it")
    yield "Esc", _("Clear the line, and close whatever is open")
    yield "F2", _("Show the secrets and the advice for a short while")
    yield "F3", _("Prices and the books; or, in full, the chosen entry or a cut preview")
    yield "PgUp, F3", str(accounts.HELP)
    yield "F4 F5", _("Accept or dismiss the oldest radio proposal")
    yield "F6 F7", _("Restart the move timer of the first or the second field")
    yield "F8", _("Silence the sound")
    yield "F9", _("Stop the clock and the sound, as for an injury")
    yield "F10 Ctrl+R", _("Play the last transmission, or the one that is chosen in the log")
    yield "F12", _("Cover the screen")
    yield _("phones"), _("Type this word for the phones' QR codes, if the phones are on")
    yield "Ctrl+Q", _("Quit. Everything is saved already")


def _radio(link: Link | None) -> Span:
    if link is None:
        return Span(_("radio: no port"), Tone.FAINT)
    if link.last_heard is None:
        heard = _("nothing heard yet")
    else:
        heard = _("heard {time} ago", time=minutes(time.monotonic() - link.last_heard))
    if link.state is LinkState.DOWN:
        return Span(_("RADIO DOWN, {heard}", heard=heard), Tone.BAD)
    if link.state is not LinkState.LISTENING:
        return Span(_("radio: opening"), Tone.WARN)
    return Span(_("radio on, {heard}", heard=heard), Tone.WARN if link.trouble else Tone.GOOD)


def _sound(live: LiveGame) -> Span:
    speaker = live.speaker
    if speaker is None:
        return Span(_("sound off"), Tone.WARN)
    if not live.speaker_lock.held:
        return Span(_("another console has the sound"), Tone.WARN)
    if speaker.trouble:
        return Span(_("check the sound") if speaker.ready else _("NO SOUND"), Tone.BAD)
    return Span(_("sounding") if speaker.playing else _("sound on"), Tone.GOOD)
