"""Finding and opening a game's scenario. Only a new game needs this, so import it late."""

from __future__ import annotations

from pathlib import Path

from gmkit.core.bundle import DATA
from gmkit.core.errors import BadInput
from gmkit.core.faults.collecting import Faults
from gmkit.core.i18n import Translator
from gmkit.core.scenario import Section
from gmkit.games import DEFAULT_GAME, GAMES
from gmkit.tables import read_text

_ = Translator(__name__)


def game_of(scenario: Path | None) -> str:
    """The game that a scenario says it is for."""
    if scenario is None:
        return DEFAULT_GAME
    # The game itself tells of the faults in the rest of the file, and of all of them at once.
    return Section.parse(read_text(scenario), scenario, Faults()).choice(
        "game", GAMES, DEFAULT_GAME
    )


def open_scenario(game: str, path: Path | None, faults: Faults | None = None) -> Section:
    """The user's scenario, or else the bundled one. Call `finish` when all of it is read."""
    path = path or DATA / game / "scenario.toml"
    scenario = Section.parse(read_text(path), path, faults)
    if (named := scenario.choice("game", GAMES, game)) != game:
        cause = _("the scenario is for {named}, not for {game}", named=named, game=game)
        raise scenario.fault("game", cause)
    return scenario


def refuse_roster(roster: Path | None) -> None:
    if roster is not None:
        raise BadInput(_("This game has no roster: leave out --roster"))
