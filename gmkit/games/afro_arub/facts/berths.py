"""A port holds one ship and an airport one aeroplane, until they are improved («Map»)."""

from __future__ import annotations

from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.games.afro_arub.state import headings
from gmkit.games.afro_arub.state.campaign import Campaign, Player, Unit
from gmkit.games.afro_arub.state.scenario import TroopType

_ = Translator(__name__)

_FIRST_CAPACITY = 1
_BERTHED = ("ship", "aeroplane")  # Small ships and helicopters need no place of their own.


def _capacity(state: Campaign, player: Player, kind: TroopType) -> int:
    scenario = state.scenario
    return _FIRST_CAPACITY + sum(
        scenario.improvements[work.improvement].enlarges == kind.base
        for work in state.works
        if scenario.provinces[work.province].state == player.state
    )


def _berthed(state: Campaign, player: Player, kind: TroopType) -> list[Unit]:
    base = state.home(player, kind)
    return [it for it in state.army(player.state) if it.hex == base and it.kind.arm == kind.arm]


def has_room(state: Campaign, player: Player, kind: TroopType) -> bool:
    if kind.arm not in _BERTHED:
        return True
    return len(_berthed(state, player, kind)) < _capacity(state, player, kind)


def put(state: Campaign, step: Step, unit: Unit, place: str) -> None:
    player = state.players[unit.player]
    enters_base = unit.hex != place == state.home(player, unit.kind)
    if enters_base and not has_room(state, player, unit.kind):
        message = _.later(
            "There is no room for {unit} at {hex}, whose capacity is {n}",
            unit=unit.label,
            hex=place,
            n=_capacity(state, player, unit.kind),
        )
        step.problem(message, headings.MAP, str(unit.id))
    unit.hex = place
