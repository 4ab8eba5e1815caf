"""`rehearse`: bots play the event many times, the week before."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, ProgressColumn, Task, TimeRemainingColumn
from rich.text import Text

from gmkit.app.session import Session
from gmkit.cli import flags
from gmkit.cli.common import bely_scene, complain, show, show_json
from gmkit.cli.folders import as_typed, check_free, write_all
from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.view import Tone
from gmkit.devices import interpreter
from gmkit.games.bely.generation import balanced
from gmkit.games.bely.generation.files import SCENARIO
from gmkit.games.bely.rehearsal import odds
from gmkit.games.bely.rehearsal.fitting import Fit, fit
from gmkit.games.bely.rehearsal.plan import FASTEST_PACE, Plan
from gmkit.games.bely.rehearsal.study import Study, study
from gmkit.games.bely.rehearsal.transcript import transcript
from gmkit.games.bely.rehearsal.workers import MOST_GAMES, Begin, Play, cores, event, workers
from gmkit.games.bely.rules import Bely
from gmkit.games.bely.state.scenario import Scenario
from gmkit.games.bely.state.values import SHARES, one_of
from gmkit.games.gipf.verbs import STRENGTH_TERMS
from gmkit.journal import Header, Journal
from gmkit.render import terminal
from gmkit.reports import rehearsal

_ = Translator(__name__)

app = typer.Typer()

_USUAL = Plan()
_GAMES = 200


def _number(meaning: str, high: int, low: int = 1) -> Any:
    return typer.Option(help=meaning, metavar="N", min=low, max=high)


def _skill(meaning: str) -> Any:
    return typer.Option(help=meaning, metavar=_("SKILL"))


@app.command(help=_("Let bots play the event many times, and say what to change in the scenario."))
def rehearse(
    context: typer.Context,
    scenario: Annotated[
        Path | None, flags.file(_("Your scenario, in place of the bundled one"))
    ] = None,
    roster: Annotated[Path | None, flags.file(_("A table of units, in place of its own"))] = None,
    fit_into: Annotated[
        Path | None,
        typer.Option("--fit", help=_("Also write a balanced copy there"), metavar=_("FOLDER")),
    ] = None,
    now: Annotated[
        bool, typer.Option("--now", help=_("The odds of the live game, from where it stands"))
    ] = False,
    games: Annotated[
        int | None, _number(_("How many events to play; else 200"), MOST_GAMES)
    ] = None,
    days: Annotated[int, _number(_("Days in each; else {n}", n=_USUAL.days), 99)] = _USUAL.days,
    pace: Annotated[
        int | None,
        _number(_("Each side's moves a day, on average; else {n}", n=_USUAL.pace), FASTEST_PACE),
    ] = None,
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
        int | None, _number(_("Play only game N, and save it for `gmkit replay`"), MOST_GAMES)
    ] = None,
    output: Annotated[Path | None, flags.output(_("Where to save it; else rehearsal-N.db"))] = None,
    as_json: Annotated[bool, typer.Option("--json", help=_("Print the figures as JSON"))] = False,
) -> None:
    if output and not save:
        raise BadInput(_("-o names the file for --save N, which is missing"))
    if sum(map(bool, (fit_into, now, save))) > 1 or (now and (scenario or roster or shares)):
        raise BadInput(_("Choose one of --fit, --save and --now; --now takes no files or letter"))
    letter = None if shares is None else SHARES.parse(shares)
    plan = Plan(days, pace or _USUAL.pace, _strength(soviets), _strength(germans), letter)
    if now:
        scene = bely_scene(context, "--now")
        with _playing(partial(odds.live_event, scene, seed), jobs=1) as play:
            outlook = odds.Odds(play, scene, plan, games or odds.GAMES, given=bool(pace))
            items = list(outlook.todo())
        if as_json:
            show_json(rehearsal.odds_document(outlook))
        else:
            show(*map(terminal.paragraph, map(rehearsal.sentence, items)))
        return
    stored, sounds = Bely.read_setup(scenario, roster)
    if save:
        saved = _save(stored, seed, plan, save, output or Path(f"rehearsal-{save}.db"))
        if as_json:
            show_json(saved)
        return
    if folder := fit_into and fit_into.expanduser():
        check_free(folder, balanced.NAMES)
    written, games = Scenario.from_stored(stored), games or _GAMES
    with _playing(partial(event, stored, seed), min(jobs or cores(), games)) as play:
        results = study(play, written.settings, plan, games, trials=not (no_trials or folder))
        fitted = fit(play, written, results.planned) if folder else None
    if folder and fitted:
        made = write_all(folder, balanced.balanced_files(scenario, written, sounds, fitted))
    if as_json:
        show_json(rehearsal.document(results, seed, fitted))
    else:
        _show_report(written, seed, results, fitted)
    if folder:
        copy = as_typed(folder / SCENARIO)
        complain(
            _(
                "Made {files}.\nMake the game in the menu, or with: gmkit new --scenario {copy}",
                files=made,
                copy=copy,
            )
        )


def _strength(word: str) -> str:
    return str(one_of(*STRENGTH_TERMS).parse(word))


class _Bar(ProgressColumn):
    """Rich's own is made of heavy lines, which Windows' classic console lacks."""

    WIDTH = 40

    def render(self, task: Task) -> Text:
        return Text(("█" * int(task.percentage * self.WIDTH / 100)).ljust(self.WIDTH, "░"))


@contextmanager
def _playing(begin: Begin, jobs: int) -> Iterator[Play]:
    """With a progress bar on standard error, if that is a terminal."""
    console = Console(stderr=True)
    columns = _("Games"), _Bar(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("", total=None)
        with workers(
            begin, jobs, lambda n, of: bar.update(task, completed=n, total=of), interpreter.set_up
        ) as play:
            yield play


def _show_report(scenario: Scenario, seed: int, results: Study, fitted: Fit | None) -> None:
    planned = results.planned
    name, *details = rehearsal.heading(scenario.title, seed, planned)
    lost = planned.number_of(lambda game: not game.held_both)
    if lost:
        sample = _("A field falls in game {n}. On the command line, --save {n} keeps it.", n=lost)
    else:
        sample = _("On the command line, --save 1 keeps the first game for a replay.")
    if not (fitted or planned.is_in_range):
        sample += "\n" + _("Write a balanced copy: in the menu, or with --fit FOLDER.")
    show(
        terminal.paragraph(name, Tone.STRONG),
        terminal.paragraph("\n".join(details)),
        *map(terminal.titled, rehearsal.panels(results)),
        terminal.paragraph(f"\n{rehearsal.caveat()}", Tone.WARN),
        terminal.paragraph(sample),
    )
    if fitted:
        show("", terminal.paragraph(_("The balanced copy"), Tone.STRONG))
        show(terminal.paragraph("\n".join(balanced.summary(scenario, fitted))))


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
