"""What the facts of this game have in common, and the checks that many of them make."""

from __future__ import annotations

from collections.abc import Iterable
from typing import ClassVar

from gmkit.core.history import game_fact
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.games.bely.facts.board_sync import keep_in_step
from gmkit.games.bely.facts.losses import drop_leaderless_fields
from gmkit.games.bely.state.division import Division, Officer, Piece
from gmkit.games.bely.state.nouns import FATE_NAMES, HQ, PLACE_NAMES, STATE_NAMES, UnitState

_ = Translator(__name__)

_OFFICER_FIELDS = ("officer", "other")


class GameFact(game_fact.GameFact[Division]):
    about: ClassVar = {"units": "unit", "officer": "officer", "other": "officer", "field": "field"}

    @property
    def subjects(self) -> tuple[str, ...]:
        """An officer may be sent to HQ, which is no field."""
        return tuple(subject for subject in super().subjects if subject != f"field:{HQ}")

    def may_perform(self, state: Division, step: Step) -> bool:
        # The line that brought a newcomer or a reinforcement may have been voided since.
        fields = vars(self)
        strangers = [unit for unit in fields.get("units", ()) if unit not in state.pieces]
        for name in _OFFICER_FIELDS:
            if (officer := fields.get(name)) and officer not in state.officers:
                strangers.append(officer)
        for stranger in strangers:
            step.problem(_.later("{name} is not in the division", name=stranger), "", stranger)
        return not strangers

    def settle(self, state: Division, step: Step) -> None:
        drop_leaderless_fields(state, step)
        keep_in_step(state, step)


class DailyFact(GameFact):
    """It happens once a day."""

    day: int

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.day}"


class UnitsFact(GameFact):
    units: tuple[str, ...]

    def plural(self, one: str, many: str, **values: object) -> str:
        """Fills in `{units}`. Its name is one by which the catalogues find their messages."""
        return _.plural(one, many, len(self.units), units=", ".join(self.units), **values)


def is_alive(step: Step, officer: Officer, rule: str) -> bool:
    if not officer.alive:
        message = _.later("{name} is {fate}", name=officer.name, fate=FATE_NAMES[officer.fate])
        step.problem(message, rule, officer.id)
    return officer.alive


def is_in_state(step: Step, piece: Piece, wanted: UnitState) -> bool:
    if piece.state is not wanted:
        message = _.later(
            "{unit} is {state}, not {wanted}",
            unit=piece.unit,
            state=STATE_NAMES[piece.state],
            wanted=STATE_NAMES[wanted],
        )
        step.problem(message, "§3.2", piece.unit.id)
    return piece.state is wanted


def is_held(state: Division, step: Step, place: str) -> bool:
    if place in state.fallen:
        message = _.later(
            "{field} has fallen; `retake` wins it back, if the master so decides",
            field=PLACE_NAMES[place],
        )
        step.problem(message, "§2.2", place, remedies=["retake "])
    return place not in state.fallen


def ranged(units: Iterable[str]) -> str:
    """As a line may name them: 3 7 10-12."""
    runs: list[list[str]] = []
    for unit in units:
        last = runs[-1][-1] if runs else ""
        if last.isdecimal() and unit == str(int(last) + 1):
            runs[-1].append(unit)
        else:
            runs.append([unit])
    return " ".join(f"{run[0]}-{run[-1]}" if len(run) > 2 else " ".join(run) for run in runs)
