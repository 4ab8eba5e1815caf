"""The two sides' turns at a followed board, as the journal stores them."""

from __future__ import annotations

from dataclasses import dataclass

from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.games.bely.boards.following import is_followed
from gmkit.games.bely.facts.base import GameFact
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.nouns import AT_PLACE

_ = Translator(__name__)


@dataclass(frozen=True)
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

    def perform(self, state: Division, step: Step) -> None:
        if is_followed(state, step, self.field):
            from gmkit.games.bely.boards.turns import play

            play(state, step, self)


@dataclass(frozen=True)
class SovietTurn(BoardTurn):
    kind = "push"

    units: tuple[str, ...]  # The one that enters.
    officer: str | None = None  # Who enters on it, as a GIPF piece.

    def describe(self, state: Division) -> str:
        unit, where = self.units[0], AT_PLACE[self.field]
        if self.officer:
            unit = _("{name} on {unit}", name=state.name(self.officer), unit=unit)
        return _("Our turn {where}: {unit}, {push}", where=where, unit=unit, push=self.push)


@dataclass(frozen=True)
class GermanTurn(BoardTurn):
    kind = "enemy"

    gipf: bool = False

    def describe(self, state: Division) -> str:
        where = AT_PLACE[self.field]
        if self.gipf:
            return _("German turn {where}: a GIPF piece, {push}", where=where, push=self.push)
        return _("German turn {where}: {push}", where=where, push=self.push)
