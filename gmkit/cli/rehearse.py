"""`rehearse`: bots play the event many times, the week before."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from gmkit.app.session import Session
from gmkit.cli.common import complain, show, show_json
from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.view import Tone
from gmkit.games.bely.rehearsal.plan import Plan
from gmkit.games.bely.rehearsal.study import Study, study
from gmkit.games.bely.rehearsal.transcript import transcript
from gmkit.games.bely.rehearsal.workers import cores, event, workers
from gmkit.games.bely.rules import Bely
from gmkit.games.bely.state.values import SHARES, one_of
from gmkit.games.gipf.verbs import STRENGTH_TERMS
from gmkit.journal import Header, Journal
from gmkit.render import terminal
from gmkit.reports import rehearsal
from gmkit.reports.rehearsal import document

_ = Translator(__name__)

app = typer.Typer()

_USUAL = Plan()
_MOST_GAMES = 100_000


def _number(meaning: str, high: int, low: int = 1) -> Any:
    return typer.Option(help=meaning, metavar="N", min=low, max=high)


def _file(meaning: str, *names: str) -> Any:
    return typer.Option(*names, help=meaning, metavar=_("FILE"))


def _skill(meaning: str) -> Any:
    return typer.Option(help=meaning, metavar=_("SKILL"))


@app.command(help=_("Let bots play the event many times, and say what to change in the scenario."))
def rehearse(
    scenario: Annotated[Path | None, _file(_("Your scenario, in place of the bundled one"))] = None,
    roster: Annotated[Path | None, _file(_("A table of units, in place of its own"))] = None,
    games: Annotated[int, _number(_("How many events to play; else 200"), _MOST_GAMES)] = 200,
    days: Annotated[int, _number(_("Days in each; else {n}", n=_USUAL.days), 99)] = _USUAL.days,
    pace: Annotated[
        int, _number(_("Each side's moves a day, on average; else {n}", n=_USUAL.pace), 99)
    ] = _USUAL.pace,
    soviets: Annotated[str, _skill(_("Our bots: easy, medium or hard"))] = _USUAL.soviets,
    germans: Annotated[str, _skill(_("Their bots; hard ones are very slow"))] = _USUAL.germans,
    shares: Annotated[
        str | None, typer.Option(help=_("A letter written on the first day"), metavar="60/22/18")
    ] = None,
    seed: Annotated[
        int, _number(_("The same number gives the same games; else 1"), 2**63 - 1, -(2**63))
    ] = 1,
    no_trials: Annotated[
        bool, typer.Option("--no-trials", help=_("Try no other pace, letter or settings"))
    ] = False,
    jobs: Annotated[int | None, _number(_("How many cores to use; else all"), 61)] = None,
    save: Annotated[
        int | None, _number(_("Play only game N, and save it for `gmkit replay`"), _MOST_GAMES)
    ] = None,
    output: Annotated[
        Path | None, _file(_("Where to save it; else rehearsal-N.db"), "-o", "--output")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help=_("Print the figures as JSON"))] = False,
) -> None:
    if output and not save:
        raise BadInput(_("-o names the file for --save N, which is missing"))
    letter = None if shares is None else SHARES.parse(shares)
    plan = Plan(days, pace, _strength(soviets), _strength(germans), letter)
    stored = Bely.read_setup(scenario, roster).scenario
    if save:
        saved = _save(stored, seed, plan, save, output or Path(f"rehearsal-{save}.db"))
        if as_json:
            show_json(saved)
        return
    rules = Bely.from_scenario(stored)
    with _progress() as told, workers(stored, seed, min(jobs or cores(), games), told) as play:
        results = study(play, rules.scenario.settings, plan, games, trials=not no_trials)
    if as_json:
        show_json(document(results, seed))
    else:
        _show_report(rules.title, seed, results)


def _strength(word: str) -> str:
    return str(one_of(*STRENGTH_TERMS).parse(word))


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None]]:
    """On standard error, and only on a terminal."""
    console = Console(stderr=True)
    columns = _("Games"), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("", total=None)
        yield lambda played, asked: bar.update(task, completed=played, total=asked)


def _show_report(title: str, seed: int, results: Study) -> None:
    planned = results.planned
    name, *details = rehearsal.heading(title, seed, planned)
    lost = planned.number_of(lambda game: not game.held_both)
    if lost:
        sample = _("A field falls in game {n}: add --save {n} to keep it for a replay.", n=lost)
    else:
        sample = _("Add --save 1 to keep the first game for a replay.")
    show(
        terminal.paragraph(name, Tone.STRONG),
        terminal.paragraph("\n".join(details)),
        *map(terminal.titled, rehearsal.panels(results)),
        terminal.paragraph(f"\n{rehearsal.caveat()}", Tone.WARN),
        terminal.paragraph(sample),
    )


def _save(
    scenario: Mapping[str, Any], seed: int, plan: Plan, number: int, file: Path
) -> dict[str, Any]:
    """Through the one write path, as typed lines."""
    if os.path.lexists(file):
        raise BadInput(_("{file} exists, and is never overwritten. -o names another", file=file))
    played = event(scenario, seed, plan, number)
    record, scene = played.play(), played.master.scene
    header = Header(scene.rules.game, scene.rules.version, scene.timeline.seed, dict(scenario))
    Journal.create(file, header, {})
    try:
        with Session[Any].open(file) as session:
            session.script(transcript(scene))
    except BaseException:
        file.unlink()
        raise
    complain(_("Saved game {n}. `gmkit -f {file} replay` shows it", n=number, file=file))
    return {"games": 1, "held_both": float(record.held_both), "defeat": float(record.defeat)}
