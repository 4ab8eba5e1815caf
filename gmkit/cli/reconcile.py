"""`reconcile`: the players' last count, or their whole book, against the ledger."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from rich.console import RenderableType

from gmkit.cli import flags
from gmkit.cli.common import bely_scene, show, show_json
from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator, speaking
from gmkit.core.rules import Scene
from gmkit.core.view import Cell, Panel, Span, Tone
from gmkit.games.bely.books import audit, wording
from gmkit.games.bely.books.days import days_panel
from gmkit.games.bely.books.document import count_document
from gmkit.games.bely.books.findings import Finding, latest_finding
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.views.books import accepting_line
from gmkit.render import terminal

_ = Translator(__name__)

app = typer.Typer()

_DIFFERENT = 1


@app.command(help=_("Check the players' last count, or their whole book, against the ledger."))
def reconcile(
    context: typer.Context,
    book: Annotated[
        str | None, typer.Argument(help=_("A table: CSV, TSV, XLSX, XLS or ODS"), metavar=_("BOOK"))
    ] = None,
    json: flags.Json = False,
    output: Annotated[
        Path | None, flags.output(_("Write a copy of the book with its faults marked, as XLSX"))
    ] = None,
) -> int:
    scene = bely_scene(context)
    if book is not None:
        from gmkit.cli.book import check_book  # A count needs no dictionary and no workbooks.

        differ = check_book(scene, Path(book).expanduser(), output, json=json)
    elif output:
        raise BadInput(
            _("-o marks a book: name one, as in `gmkit reconcile book.xlsx -o marked.xlsx`")
        )
    else:
        differ = _check_count(scene, json)
    return _DIFFERENT if differ else 0


def _check_count(scene: Scene[Division], json: bool) -> bool:
    last = latest_finding(scene.state)
    if json:
        with speaking("en"):
            show_json(count_document(scene))
    else:
        # The answer comes last, where a terminal leaves it in view.
        show(*_ledger(scene), *_tally(scene.state), *_count(last))
    return last is not None and not last.agrees


def _ledger(scene: Scene[Division]) -> Iterator[RenderableType]:
    if not scene.state.day:
        return
    yield terminal.titled(audit.purchases_panel(scene.state))
    rows: list[list[Cell]] = [
        [str(remark.at), f"#{remark.n}" if remark.n else "", remark.text]
        for remark in audit.remarks(scene)
    ]
    clean = Span(_("No gaps, forced lines, adjustments or unpaid debts"), Tone.GOOD)
    yield terminal.titled(Panel(_("Audit"), rows or [[clean]]))
    yield terminal.titled(days_panel(scene.state))


def _tally(state: Division) -> Iterator[RenderableType]:
    for tally in state.tallies[-1:]:
        rows: list[list[Cell]] = [[str(note)] for note in tally.notes]
        agreed = Span(_("The pieces agree"), Tone.GOOD)
        yield terminal.titled(Panel(_("Tally at {at}", at=tally.at), rows or [[agreed]]))


def _count(finding: Finding | None) -> Iterator[RenderableType]:
    yield ""
    if finding is None:
        yield terminal.text(_("There is no count yet. Enter one, as in `count 9404 1522 281`"))
        return
    heading = [Span(_("Count at {at}", at=finding.counted.at), Tone.STRONG)]
    if finding.agrees:
        yield from (terminal.text(heading), terminal.paragraph(wording.verdict(finding), Tone.GOOD))
        return
    off = _("books less ledger: {goods}", goods=wording.differences(finding.difference))
    yield terminal.text([*heading, Span(f"  {off}")])
    yield terminal.paragraph(wording.verdict(finding), Tone.BAD)
    rows: list[list[Cell]] = [[_("Or"), wording.explanation(s)] for s in finding.explanations[1:]]
    rows += ([_("As before"), Span(wording.sentence(s), Tone.FAINT)] for s in finding.standing)
    yield from [terminal.table(Panel("", rows))] * bool(rows)
    yield from ("", terminal.text(_("Tell the players and count again, or accept their figure:")))
    yield terminal.paragraph(f"  {accepting_line(finding)}", Tone.GOOD)
