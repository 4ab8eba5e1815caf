"""The accounts of losses as panels, with the entries that they rest on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from gmkit.core.history.effects import Effect, Weight
from gmkit.core.history.facts import Entry
from gmkit.core.i18n import Translator
from gmkit.core.rules import Timeline
from gmkit.core.view import Account, Audience, Cell, Panel, Span, Tone
from gmkit.core.views.logbook import Record, record
from gmkit.render import terminal

_ = Translator(__name__)

# How each front end tells the master of the accounts.
HELP = _.later("Why each officer died and each field fell")
CONSOLE_HINT = _.later("why: PgUp, F3")
REPLAY_HINT = _.later("why: W")
GROUNDS = _.later("The entries behind it")
NONE = _.later("No such death or fall")


def in_full(
    timeline: Timeline[Any], entry: Entry, audience: Audience, *, why_first: bool = True
) -> list[Panel]:
    """The entry with all that followed from it and, if that was a loss, why it came about."""
    told = record(timeline, entry, audience)
    accounts = () if told.hidden else timeline.rules.accounts(timeline, [entry], audience)
    if not accounts:
        return [terminal.explained(told)]
    why, what = [*reasons(accounts)], [terminal.explained(told)]
    return [*(why + what if why_first else what + why), grounds(timeline, accounts, audience)]


def reasons(accounts: Sequence[Account]) -> Iterator[Panel]:
    """What the accounts of one entry share is said once."""
    said: set[tuple[int, str]] = set()
    for account in accounts:
        rows: list[list[Cell]] = [
            [[Span(text), Span("".join(f" #{n}" for n in entries), Tone.FAINT)]]
            for text, entries in account.sentences
            if (account.n, text) not in said
        ]
        said.update((account.n, sentence.text) for sentence in account.sentences)
        yield Panel(account.title, rows)


def grounds(timeline: Timeline[Any], accounts: Sequence[Account], audience: Audience) -> Panel:
    rows: list[list[Cell]] = [
        [
            Span(f"#{told.entry.n}", Tone.FAINT),
            Span(str(told.entry.at), Tone.FAINT),
            " → ".join([told.text, *map(str, telling_effects(told))]),
        ]
        for told in cited(timeline, accounts, audience)
    ]
    return Panel(str(GROUNDS), rows, figures=[0])


def cited(timeline: Timeline[Any], accounts: Sequence[Account], audience: Audience) -> list[Record]:
    """Each once, in order of game time."""
    numbers = {n for account in accounts for it in account.sentences for n in it.entries}
    entries = sorted(filter(None, map(timeline.entry, numbers)), key=lambda entry: entry.order)
    return [record(timeline, entry, audience) for entry in entries]


def telling_effects(told: Record) -> list[Effect]:
    """Those for which it may be cited: deaths and shortages. Of a field, the account tells."""
    turning = (it for it in told.effects if it.weight is Weight.TURNING and it.subjects)
    return [effect for effect in turning if not effect.subjects[0].startswith("field:")]
