"""The commands that write: `new`, `do` and `script`."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

from gmkit.app.backups import save_copy
from gmkit.app.new_game import new_game
from gmkit.cli import flags
from gmkit.cli.common import Options, complain, opened, options, show
from gmkit.core.errors import Answer, GmkitError, NotSaved
from gmkit.core.history.facts import Entry
from gmkit.core.i18n import Translator
from gmkit.core.rules import Timeline
from gmkit.core.text import normalize
from gmkit.core.views.logbook import record
from gmkit.render import terminal
from gmkit.tables import decode_text, read_text
from gmkit.tables.limits import MAX_FILE_BYTES

_ = Translator(__name__)

app = typer.Typer()

_LARGEST_SEED = 2**63 - 1


@app.command(help=_("Make a new game, with its clock stopped. It never overwrites a file."))
def new(
    context: typer.Context,
    game: flags.Game = None,
    scenario: Annotated[
        Path | None, flags.file(_("Your scenario, in place of the bundled one"))
    ] = None,
    roster: Annotated[
        Path | None, flags.file(_("A table of units, in place of the scenario's"))
    ] = None,
    seed: Annotated[
        int | None,
        typer.Option(
            help=_("The same number gives the same rolls"),
            metavar="N",
            min=-_LARGEST_SEED,
            max=_LARGEST_SEED,
        ),
    ] = None,
) -> None:

    for remark in new_game(file := options(context).file, game, scenario, roster, seed):
        complain(remark)
    opening = "gmkit run" if file == Path("game.db") else f'gmkit -f "{file}" run'
    complain(_("Made {file}. `{command}` opens it", file=file, command=opening))


@app.command(
    help=_("Enter one line of the command language. `gmkit commands` lists them."),
    context_settings={"ignore_unknown_options": True},
)
def do(
    context: typer.Context,
    line: Annotated[list[str], typer.Argument(help=_("Such as: treat 2 6"), metavar=_("LINE"))],
) -> None:

    with opened(context) as session:
        session.on_day_closed = lambda entry: _save_copy(options(context), entry)
        try:
            receipt = session.submit(typed := " ".join(line))
        except Answer as answer:
            show(terminal.paragraph(answer))
            return
        except NotSaved as error:
            again = _("Mend that, and enter it again: {line}", line=typed)
            raise NotSaved(f"{error}\n{again}") from None
    timeline = receipt.after.timeline
    entered = timeline.entries[receipt.parts[0].entry.n - 1 :]
    for entry in entered:
        stamp = f" {entry.at}" if timeline.calendar else ""
        told = record(timeline, entry)._replace(doubts=[])
        words = terminal.record_text(told, details=bool(entry.line))
        if entry.line and normalize(entry.line) not in normalize(typed):
            words = terminal.text(f"{entry.line} — ") + words
        show(terminal.text(f"#{entry.n}{stamp} ") + words)
    _tell_doubts(timeline, entered)


@app.command(help=_("Enter the lines of a file: all of them, or none."))
def script(
    context: typer.Context,
    source: Annotated[str, typer.Argument(help=_("- is standard input"), metavar=_("FILE"))],
) -> None:

    with opened(context) as session:
        if source == "-":
            text = decode_text(sys.stdin.buffer.read(MAX_FILE_BYTES + 1), _("standard input"))
        else:
            text = read_text(Path(source))
        # A script tells of the past, so it litters no folder with copies unless it is asked to.
        if options(context).copies:
            session.on_day_closed = lambda entry: _save_copy(options(context), entry)
        before = len(session.look().timeline.entries)
        timeline = session.script(text, "" if source == "-" else source).timeline
    _tell_doubts(timeline, added := timeline.entries[before:])
    complain(_.plural("{n} entry added", "{n} entries added", len(added)))


def _tell_doubts(timeline: Timeline[Any], entries: Iterable[Entry]) -> None:
    for step in filter(None, map(timeline.step, entries)):
        for doubt in step.doubts:
            complain(f"? #{step.entry.n} `{step.entry.open_line}`: {doubt}")


def _save_copy(chosen: Options, lights_out: Entry) -> None:

    try:
        save_copy(chosen.file, chosen.copies, lights_out)
    except GmkitError as error:
        complain(error)
