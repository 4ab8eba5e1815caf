"""`log`: the journal, and the story of one unit, officer or field."""

import sys
from typing import Annotated, Any

import typer
from rich.table import Column, Table
from rich.text import Text

from gmkit.cli import flags
from gmkit.cli.common import complain, opened, show, show_json
from gmkit.core.history.common_facts import Heard
from gmkit.core.history.voice.transcript import is_draft
from gmkit.core.i18n import Translator, speaking
from gmkit.core.rules import Timeline
from gmkit.core.time.calendar import LAST_DAY
from gmkit.core.view import Account, Audience, Panel, Span, Tone
from gmkit.core.views.logbook import Record
from gmkit.render import terminal
from gmkit.render.accounts import HELP, NONE, grounds, reasons
from gmkit.render.search import Query, find, kind_named, story, subject_named

_ = Translator(__name__)

app = typer.Typer()


@app.command(help=_("Show the journal, or the story of a unit, an officer or a field."))
def log(
    context: typer.Context,
    search: Annotated[
        str, typer.Option(help=_("Only entries with all of these words"), metavar=_("WORDS"))
    ] = "",
    day: Annotated[
        int | None,
        typer.Option(help=_("Only this day and its night"), metavar="N", min=0, max=LAST_DAY),
    ] = None,
    kind: Annotated[
        list[str] | None,
        typer.Option(help=_("Only this kind, such as radio; may be repeated"), metavar=_("KIND")),
    ] = None,
    unit: Annotated[
        str | None,
        typer.Option(help=_("A unit's story: each change, its entry and its rule"), metavar="N"),
    ] = None,
    officer: Annotated[
        str | None, typer.Option(help=_("An officer's story"), metavar=_("NAME"))
    ] = None,
    field: Annotated[
        str | None, typer.Option(help=_("A field's story"), metavar=_("FIELD"))
    ] = None,
    why: Annotated[bool, typer.Option("--why", help=str(HELP))] = False,
    json: flags.Json = False,
) -> None:

    with opened(context) as session:
        timeline = session.look().timeline
    whom = {"unit": unit, "officer": officer, "field": field}
    query = Query(
        search,
        day,
        frozenset(kind_named(timeline, word) for word in kind or ()),
        frozenset(subject_named(timeline, sort, word) for sort, word in whom.items() if word),
    )
    if json:
        with speaking("en"):
            show_json(_documents(timeline, query, why=why))
        return
    records = story(timeline, query) if query.subjects else find(timeline, query)
    accounts = _accounts(timeline, records, query.subjects)
    if records and not why:
        records = [told for told in records if not is_draft(told.entry)] or records
        inline = {} if query.subjects else accounts
        _show(records, inline, stamps=bool(timeline.calendar), details=bool(query.subjects))
    elif not accounts:
        nothing = NONE if why else _("No such entries")
        complain(nothing if timeline.entries else _("The journal is empty"))
    # A subject's story ends in its accounts, where a terminal leaves the reader.
    for of_entry in accounts.values() if why or query.subjects else ():
        for panel in (*reasons(of_entry), grounds(timeline, of_entry, Audience.MASTER)):
            _show_panel(panel)


def _show_panel(panel: Panel) -> None:
    if sys.stdout.isatty():
        show(terminal.titled(panel))
    else:  # Unwrapped, for grep.
        rows = (" ".join(terminal.text(cell).plain for cell in row) for row in panel.rows)
        print("", terminal.text(panel.title).plain, *rows, sep="\n")


def _documents(timeline: Timeline[Any], query: Query, *, why: bool) -> list[dict[str, Any]]:
    records = find(timeline, query)
    accounts = _accounts(timeline, records, query.subjects if why else frozenset())
    chosen = (told for told in records if not why or told.entry.n in accounts)
    return [_document(told, accounts.get(told.entry.n, [])) for told in chosen]


def _accounts(
    timeline: Timeline[Any], records: list[Record], subjects: frozenset[str]
) -> dict[int, list[Account]]:
    """By entry: those of the subjects, or all if there is none."""
    found: dict[int, list[Account]] = {}
    entries = (told.entry for told in records)
    for account in timeline.rules.accounts(timeline, entries, Audience.MASTER):
        if not subjects or account.subject in subjects:
            found.setdefault(account.n, []).append(account)
    return found


def _show(
    records: list[Record], accounts: dict[int, list[Account]], *, stamps: bool, details: bool
) -> None:

    digits = len(str(max(told.entry.n for told in records)))
    table = Table.grid(Column(no_wrap=True), Column(overflow="fold"))
    for told in records:
        margin = f"{told.entry.n:>{digits}} " + f"{told.entry.at} " * stamps
        words = terminal.record_text(told, details=details)
        for panel in reasons(accounts.get(told.entry.n, ())):
            lines = [Span(f"{panel.title}:", Tone.STRONG), *(row[0] for row in panel.rows)]
            words += Text("\n") + Text("\n  ").join(map(terminal.text, lines))
        if sys.stdout.isatty():
            table.add_row(terminal.text(Span(margin, Tone.FAINT)), words)
        else:  # Unwrapped, for grep.
            print(margin + words.plain.replace("\n", "\n" + " " * len(margin)))
    if table.rows:
        show(table)


def _document(told: Record, accounts: list[Account]) -> dict[str, Any]:

    entry = told.entry
    document = {
        "n": entry.n,
        "at": str(entry.at),
        "kind": entry.kind,
        "line": entry.open_line,
        "text": told.text,
        "void": told.void,
        "entered": str(entry.entered),
        "wall": entry.wall,
        "origin": entry.origin,
        "author": entry.author,
        "forced": entry.forced,
        "effects": [str(effect) for effect in told.effects],
        "doubts": [str(doubt) for doubt in told.doubts],
        "problems": [str(problem) for problem in told.problems],
        "accounts": [
            {"subject": subject, "title": title, "sentences": [it._asdict() for it in sentences]}
            for _n, subject, title, sentences in accounts
        ],
    }
    if isinstance(message := entry.facts[0], Heard):
        document |= vars(message) | {"clip": {"seconds": message.seconds} if message.clip else None}
    return document
