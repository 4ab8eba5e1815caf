"""`reconcile`: the players' last count, or their whole book, against the ledger."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gmkit.cli.common import bely_scene, show, show_json
from gmkit.core.i18n import Translator, speaking
from gmkit.core.rules import Scene
from gmkit.core.view import Cell, Panel, Span, Tone
from gmkit.games.bely.books import audit, wording
from gmkit.games.bely.books.comparison import Comparison, compare, described
from gmkit.games.bely.books.days import days_panel
from gmkit.games.bely.books.document import book_document, count_document
from gmkit.games.bely.books.findings import Finding, latest_finding
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.goods import NOTHING
from gmkit.games.bely.views.books import accepting_line
from gmkit.render import terminal

if TYPE_CHECKING:
    from rich.console import RenderableType

_ = Translator(__name__)

app = typer.Typer()

_DIFFERENT = 1


@app.command(help=_("Check the players' last count, or their whole book, against the ledger."))
def reconcile(
    context: typer.Context,
    book: Annotated[
        str | None, typer.Argument(help=_("A table: CSV, TSV, XLSX, XLS or ODS"), metavar=_("BOOK"))
    ] = None,
    json: Annotated[bool, typer.Option("--json", help=_("As JSON"))] = False,
) -> int:
    scene = bely_scene(context)
    differ = _check_count(scene, json) if book is None else _check_book(scene, Path(book), json)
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


def _check_book(scene: Scene[Division], path: Path, json: bool) -> bool:
    from gmkit.games.bely.books.book import read_book

    units = [piece.unit for piece in scene.state.pieces.values()]
    comparison = compare(scene.state, read_book(path.expanduser(), units))
    if json:
        with speaking("en"):
            show_json(book_document(scene, comparison))
    else:
        show(*_book(comparison))
    return bool(comparison.mismatches)


def _ledger(scene: Scene[Division]) -> Iterator["RenderableType"]:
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


def _tally(state: Division) -> Iterator["RenderableType"]:
    for tally in state.tallies[-1:]:
        rows: list[list[Cell]] = [[str(note)] for note in tally.notes]
        agreed = Span(_("The pieces agree"), Tone.GOOD)
        yield terminal.titled(Panel(_("Tally at {at}", at=tally.at), rows or [[agreed]]))


def _count(finding: Finding | None) -> Iterator["RenderableType"]:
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


def _book(comparison: Comparison) -> Iterator["RenderableType"]:
    if not comparison.mismatches:
        text = _.plural(
            "The book agrees with the ledger: {n} row",
            "The book agrees with the ledger: {n} rows",
            comparison.rows,
        )
        yield terminal.paragraph(text, Tone.GOOD)
        return
    rows: list[list[Cell]] = [
        [str(fault.day), str(fault.written.row) if fault.written else "—", described(fault)]
        for fault in comparison.mismatches
    ]
    columns = [_("Day"), _("Row"), _("Fault")]
    yield terminal.titled(
        Panel(_("The book differs from the ledger"), rows, columns, figures=(0, 1))
    )
    yield ""
    if comparison.parting_day is None:
        yield terminal.text(_("The faults cancel out: every day closes with the right balance"))
        return
    yield terminal.paragraph(
        _("The balances part on day {day}", day=comparison.parting_day), Tone.BAD
    )
    if comparison.difference == NOTHING:
        yield terminal.text(_("They meet again by the end"))
    else:
        off = wording.differences(comparison.difference)
        yield terminal.text(_("At the end, the book less the ledger: {goods}", goods=off))
