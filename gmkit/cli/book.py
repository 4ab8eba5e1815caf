"""`reconcile BOOK`: how the book was read, its faults, and a marked copy."""

from pathlib import Path

from gmkit.cli.common import complain, show, show_json
from gmkit.cli.output import write_output
from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator, speaking
from gmkit.core.rules import Scene
from gmkit.core.view import Cell, Panel, Tone
from gmkit.games.bely.books.checking.comparison import Comparison, compare
from gmkit.games.bely.books.checking.document import book_document
from gmkit.games.bely.books.checking.sentences import described, outcome, reading, where
from gmkit.games.bely.books.reading.reader import read_book
from gmkit.games.bely.state.division import Division
from gmkit.render import terminal
from gmkit.reports.workbooks.marked import marked_book

_ = Translator(__name__)


def check_book(scene: Scene[Division], path: Path, output: Path | None, *, json: bool) -> bool:
    """Whether the book differs from the ledger."""
    comparison = compare(scene.state, read_book(path, scene.state))
    if output:
        _write_marked(comparison, path, output.expanduser())
    if json:
        with speaking("en"):
            show_json(book_document(scene, comparison))
    else:
        _show(comparison)
    return bool(comparison.mismatches)


def _write_marked(comparison: Comparison, book: Path, output: Path) -> None:
    if output.exists() and output.samefile(book):
        raise BadInput(_("{file} is the book itself. -o names another", file=output))
    if output.suffix.lower() != ".xlsx":
        raise BadInput(_("The marked copy is a workbook: end its name with .xlsx"))
    write_output(output, marked_book(comparison))
    complain(_("Wrote {file}", file=output))


def _show(comparison: Comparison) -> None:
    show(*map(terminal.text, reading(comparison)))
    rows: list[list[Cell]] = [
        [str(fault.day), where(comparison.book, fault.places) or "—", described(fault)]
        for fault in comparison.mismatches
    ]
    if rows:
        columns = [_("Day"), _("Cell"), _("Fault")]
        show(
            terminal.titled(
                Panel(_("The book differs from the ledger"), rows, columns, figures=(0,))
            )
        )
    tone = Tone.BAD if rows else Tone.GOOD
    show("", *(terminal.paragraph(line, tone) for line in outcome(comparison)))
