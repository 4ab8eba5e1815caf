"""A game on the journal: its settings, its state, and the facts that change it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Step
from gmkit.core.history.game_fact import GameFact
from gmkit.core.i18n import Message, Translator
from gmkit.games.gipf import notation, wording
from gmkit.games.gipf.bots import Strength
from gmkit.games.gipf.position import EVENT, SOVIETS, STANDARD, WHITE, Position, Side
from gmkit.games.gipf.turns import Turn

_ = Translator(__name__)


class Settings(NamedTuple):
    variant: str = "standard"
    moves_a_day: int = 8
    most_gipf_pieces: int = EVENT.most_gipfs[SOVIETS]

    def opening(self, variant: str) -> Position:
        event = EVENT._replace(most_gipfs=(self.most_gipf_pieces,) * 2)
        return Position.of(variant=event if variant == "event" else STANDARD)


class Opponent(NamedTuple):
    side: Side | None  # None when two people play.
    strength: Strength


class Played(NamedTuple):
    entry: int
    turn: Turn


@dataclass
class Match:
    settings: Settings
    position: Position
    played: tuple[Played, ...] = ()  # Since the pieces were last set up.
    opponent: Opponent | None = None  # None until the player has said.

    def copy(self) -> Match:
        return replace(self)

    @property
    def is_event(self) -> bool:
        return self.position.variant != STANDARD

    @property
    def variant(self) -> str:
        return "event" if self.is_event else "standard"

    @property
    def day(self) -> int:
        return len(self.played) // (2 * self.settings.moves_a_day) + 1

    @property
    def moves_until_night(self) -> int:
        """The Soviet side's, whose move ends the day (§1.2)."""
        return self.day * self.settings.moves_a_day - len(self.played) // 2

    def name(self, side: Side) -> Message:
        return wording.side_name(side, self.position)


class Push(GameFact[Match]):
    kind = "push"

    side: str
    dot: str
    spot: str
    gipf: bool
    by_mover: tuple[str, ...]  # The spots that each side emptied.
    by_opponent: tuple[str, ...]

    @classmethod
    def of(cls, turn: Turn) -> Push:
        dot, spot, gipf, lists = notation.as_typed(turn)
        by_mover, by_opponent = (tuple(sorted(taken)) for taken in lists)
        return cls(turn.mover.code, dot, spot, gipf, by_mover, by_opponent)

    def perform(self, state: Match, step: Step) -> None:
        """After a correction a stored turn may no longer fit: it is flagged, and not played."""
        mover = state.position.turn
        if self.side != mover.code:
            step.problem(_.later("Out of turn: {side} to move", side=state.name(mover)), "")
            return
        try:
            turn = notation.resolve(state.position, self._as_typed(self.by_mover, self.by_opponent))
        except notation.RefusedTurn as refusal:
            step.problem(refusal.cause, "")
            return
        day = state.day
        state.position = turn.after
        state.played += (Played(step.entry.n, turn),)
        for message in wording.removals(turn):
            step.tell(message, "", weight=Weight.NOTABLE)
        if state.is_event and state.day > day and turn.after.first_out is None:
            rested = turn.after.exhausted[SOVIETS]
            state.position = turn.after.after_night()
            night = _.later("Night {day}. Back in the Soviet reserve: {n}", day=day, n=rested)
            step.tell(night, "§3.2", weight=Weight.NOTABLE)
        if verdict := wording.verdict(state.position):
            step.tell(verdict, "", weight=Weight.TURNING)

    def describe(self, state: Match) -> str:
        emptied = self.by_mover + self.by_opponent
        words = self._as_typed(emptied) if emptied else self._as_typed()
        # By colour, since `state` may be that of a later game in another variant.
        return f"{wording.COLOURS[self.side != WHITE.code]}: {words}"

    def _as_typed(self, *lists: tuple[str, ...]) -> notation.TypedTurn:
        return notation.TypedTurn(self.dot, self.spot, self.gipf, tuple(map(frozenset, lists)))


class Rematch(GameFact[Match]):
    kind = "rematch"

    variant: str

    def perform(self, state: Match, step: Step) -> None:
        state.position, state.played = state.settings.opening(self.variant), ()

    def describe(self, state: Match) -> str:
        return _("A new game: {variant}", variant=wording.VARIANTS[self.variant])


class Computer(GameFact[Match]):
    kind = "computer"

    side: str | None
    strength: str

    def perform(self, state: Match, step: Step) -> None:
        side = Side[self.side.upper()] if self.side else None
        state.opponent = Opponent(side, Strength(self.strength))

    def describe(self, state: Match) -> str:
        if self.side is None:
            return _("The computer does not play")
        return _(
            "The computer: {side}, {strength}",
            side=wording.COLOURS[self.side != WHITE.code],
            strength=wording.STRENGTHS[Strength(self.strength)],
        )
