"""`log`: the journal, and the story of one unit, officer or field."""

import sys
from typing import Annotated, Any

import typer
from rich.table import Column, Table

from gmkit.cli.common import complain, opened, show, show_json
from gmkit.core.history.common_facts import Heard
from gmkit.core.history.voice.transcript import is_draft
from gmkit.core.i18n import Translator, speaking
from gmkit.core.time.calendar import LAST_DAY
from gmkit.core.view import Span, Tone
from gmkit.core.views.logbook import Record
from gmkit.render import terminal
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
    json: Annotated[bool, typer.Option("--json", help=_("As JSON"))] = False,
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
            show_json([_document(told) for told in find(timeline, query)])
    elif records := story(timeline, query) if query.subjects else find(timeline, query):
        records = [told for told in records if not is_draft(told.entry)] or records
        _show(records, stamps=bool(timeline.calendar), details=bool(query.subjects))
    else:
        complain(_("No such entries") if timeline.entries else _("The journal is empty"))


def _show(records: list[Record], *, stamps: bool, details: bool) -> None:

    digits = len(str(max(told.entry.n for told in records)))
    table = Table.grid(Column(no_wrap=True), Column(overflow="fold"))
    for told in records:
        margin = f"{told.entry.n:>{digits}} " + f"{told.entry.at} " * stamps
        words = terminal.record_text(told, details=details)
        if sys.stdout.isatty():
            table.add_row(terminal.text(Span(margin, Tone.FAINT)), words)
        else:  # Unwrapped, for grep.
            print(margin + words.plain.replace("\n", "\n" + " " * len(margin)))
    if table.rows:
        show(table)


def _document(told: Record) -> dict[str, Any]:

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
    }
    if isinstance(message := entry.facts[0], Heard):
        document |= vars(message) | {"clip": {"seconds": message.seconds} if message.clip else None}
    return document
