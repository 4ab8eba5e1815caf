"""The two sides' turns at a followed board, as the journal stores them.

The engine is imported on first use: a game on plain reports starts some 20 ms sooner without it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.games.bely.boards.following import is_followed
from gmkit.games.bely.facts.base import GameFact
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.nouns import AT_PLACE

if TYPE_CHECKING:
    from gmkit.games.gipf.notation import TypedTurn

_ = Translator(__name__)


class BoardTurn(GameFact):
    field: str
    dot: str
    spot: str
    mover_takes: tuple[str, ...]
    opponent_takes: tuple[str, ...]

    @property
    def push(self) -> str:
        emptied = sorted((*self.mover_takes, *self.opponent_takes))
        return " ".join([f"{self.dot}-{self.spot}", *["x"] * bool(emptied), *emptied])

    def words(self, state: Division) -> TypedTurn:
        from gmkit.games.gipf.notation import TypedTurn

        lists = frozenset(self.mover_takes), frozenset(self.opponent_takes)
        return TypedTurn(self.dot, self.spot, self.is_gipf(state), lists)

    def is_gipf(self, state: Division) -> bool:
        raise NotImplementedError

    def play(self, state: Division, step: Step, *entering: str | None) -> None:
        if is_followed(state, step, self.field):
            from gmkit.games.bely.boards.turns import play

            play(state, step, self.field, self.words(state), *entering)


class SovietTurn(BoardTurn):
    kind = "push"

    units: tuple[str, ...]  # The one that enters.
    officer: str | None = None  # Who enters on it, as a GIPF piece.

    def is_gipf(self, state: Division) -> bool:
        return enters_as_gipf(state, self.units[0], self.officer)

    def perform(self, state: Division, step: Step) -> None:
        self.play(state, step, self.units[0], self.officer)

    def describe(self, state: Division) -> str:
        unit, where = self.units[0], AT_PLACE[self.field]
        if self.officer:
            unit = _("{name} on {unit}", name=state.name(self.officer), unit=unit)
        return _("Our turn {where}: {unit}, {push}", where=where, unit=unit, push=self.push)


class GermanTurn(BoardTurn):
    kind = "enemy"

    gipf: bool = False

    def is_gipf(self, state: Division) -> bool:
        return self.gipf

    def perform(self, state: Division, step: Step) -> None:
        self.play(state, step)

    def describe(self, state: Division) -> str:
        where = AT_PLACE[self.field]
        if self.gipf:
            return _("German turn {where}: a GIPF piece, {push}", where=where, push=self.push)
        return _("German turn {where}: {push}", where=where, push=self.push)


def enters_as_gipf(state: Division, unit: str, officer: str | None) -> bool:
    """A plain `lead` may have come before the move that gives its spot."""
    return bool(officer or state.leader(unit))
