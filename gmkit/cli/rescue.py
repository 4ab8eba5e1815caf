"""`rescue`: a new game from all that is sound in a damaged one."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from gmkit.app.backups import saved_copies
from gmkit.app.rescue import Rescued, rescue
from gmkit.cli import flags
from gmkit.cli.common import complain, options, show_json
from gmkit.core.history.lost import Lost
from gmkit.core.i18n import Translator
from gmkit.core.text import printable
from gmkit.core.views.logbook import describe

_ = Translator(__name__)

app = typer.Typer()


@app.command("rescue", help=_("Save all that is sound in a damaged game as a new one."))
def rescue_command(
    context: typer.Context,
    damaged: Annotated[Path, typer.Argument(help=_("It is only read"), metavar=_("FILE"))],
    output: Annotated[Path, flags.output(_("The new game"))],
    copy: Annotated[
        list[Path] | None, flags.file(_("Fill the gaps from this copy; may be repeated"))
    ] = None,
    json: flags.Json = False,
) -> None:
    rescued = rescue(damaged, output, copy or ())
    if json:
        fields = ("saved", "lost", "remade", "copied")
        show_json({field: getattr(rescued, field) for field in fields})
    else:
        print(*map(printable, _account(rescued, output)), sep="\n")
    for warning in rescued.warnings:
        complain(warning)
    if rescued.lost and not copy and (spare := saved_copies(damaged, options(context).copies)):
        complain(
            _(
                "A copy may hold what is lost. Try again, and choose it in the menu"
                " or with --copy {file}",
                file=spare[0],
            )
        )


def _account(rescued: Rescued, output: Path) -> Iterator[str]:
    timeline = rescued.timeline
    yield _("Entries saved in {file}: {n}", file=output, n=rescued.saved)
    if rescued.copied:
        yield _("Taken from the copy: {numbers}", numbers=_ranges(rescued.copied))
    if not rescued.lost:
        return
    yield _("Lost: {numbers}", numbers=_ranges(rescued.lost))
    for n in rescued.remade:
        text = describe(timeline, timeline.entries[n - 1])
        yield _("#{n} was automatic, and is made again. Check it: {text}", n=n, text=text)
    gaps = [entry.n for entry in timeline.entries if entry.find(Lost) and entry.n in rescued.lost]
    for run in _runs(gaps):
        yield from _gap(rescued, run)
    if gaps:
        yield _(
            "To put a line back in its place: `amend {n} LINE`, with a stamp if need be", n=gaps[0]
        )
        steps = (step for step in timeline.steps if step.problems and step.entry.n > gaps[0])
        if flagged := sorted(step.entry.n for step in steps if not step.entry.forced):
            yield _("Flagged as against the rules: {numbers}", numbers=_ranges(flagged))


def _gap(rescued: Rescued, run: list[int]) -> Iterator[str]:
    """What is lost, between the entries on either side of it."""
    timeline = rescued.timeline

    def neighbour(n: int) -> Iterator[str]:
        if entry := timeline.entry(n):
            stamp = f" {entry.at}" if timeline.calendar else ""
            yield f"  #{n}{stamp} {entry.open_line or describe(timeline, entry)}"

    yield ""
    yield from neighbour(run[0] - 1)
    yield "? " + _ranges(run)
    for n in filter(rescued.remains.__contains__, run):
        yield "? " + _("#{n} may have been: {line}", n=n, line=rescued.remains[n])
    yield from neighbour(run[-1] + 1)
    yield ""


def _runs(numbers: list[int]) -> list[list[int]]:
    groups = groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    return [[n for _index, n in run] for _offset, run in groups]


def _ranges(numbers: list[int]) -> str:
    return ", ".join(f"#{run[0]}" + f"–{run[-1]}" * (len(run) > 1) for run in _runs(numbers))
