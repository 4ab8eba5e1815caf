"""Reports that contradict the map. They stand, since the table may be ahead of the journal."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from gmkit.core.history.facts import Step
from gmkit.core.i18n import Joined, Translator
from gmkit.core.text import normalize
from gmkit.games.afro_arub.state.campaign import Campaign, Player, Unit
from gmkit.games.afro_arub.state.hexes import distance
from gmkit.games.afro_arub.state.nouns import Base
from gmkit.games.afro_arub.state.scenario import SEA

_ = Translator(__name__)

_CLOSE_COMBAT = 1  # The same hex, or the next.
_FAR_FIRE = 3  # Of guns, ships and aircraft. The rules give no ranges.


def doubt_terrain(state: Campaign, step: Step, units: Iterable[Unit]) -> None:
    """Ships keep to the sea and the ports, and land troops to the land or their state's ships."""
    scenario = state.scenario
    ports = {country.port for country in scenario.states.values()}
    for unit in units:
        if unit.hex is None or unit.kind.base is Base.AIRPORT:
            continue
        at_sea = scenario.terrain[unit.hex] == SEA
        if unit.kind.base is Base.PORT:
            if not at_sea and unit.hex not in ports:
                message = _.later("{unit}: {hex} is dry land", unit=unit.label, hex=unit.hex)
                step.doubt(message, str(unit.id))
        elif at_sea and not _is_aboard(state, unit):
            message = _.later(
                "{unit}: {hex} is sea, with no ship of its state", unit=unit.label, hex=unit.hex
            )
            step.doubt(message, str(unit.id))


def doubt_occupier(state: Campaign, step: Step, player: str, place: str) -> None:
    own = [unit for unit in state.fielded() if unit.player == player]
    _doubt_absence(step, state.name(player), own, place, lambda unit: 0)


def doubt_captor(state: Campaign, step: Step, president: Player, captor: Unit) -> None:
    """A president is taken in close combat («Presidents, chiefs»)."""
    place = _whereabouts(state, president)
    if place and captor.hex and distance(captor.hex, place) > _CLOSE_COMBAT:
        message = _.later(
            "{unit} is at {hex}, out of contact with the president at {place}",
            unit=captor.label,
            hex=captor.hex,
            place=place,
        )
        step.doubt(message, str(captor.id))


def doubt_rescuers(state: Campaign, step: Step, president: Player) -> None:
    if place := _whereabouts(state, president):
        name, army = state.state_name(president.state), state.army(president.state)
        _doubt_absence(step, name, army, place, lambda unit: _CLOSE_COMBAT)


def doubt_attack(
    state: Campaign, step: Step, place: str, attacker: str | None, victim: str | None = None
) -> None:
    """Somebody must be in range: the player named, or else any enemy of the state `victim`."""
    if attacker:
        own = _fighters(state, lambda unit: unit.player == attacker)
        _doubt_absence(step, state.name(attacker), own, place, _range)
    else:
        enemies = _fighters(state, lambda unit: state.state_of(unit.player) != victim)
        _doubt_absence(step, _.later("The enemy"), enemies, place, _range)


def doubt_killer(state: Campaign, step: Step, chief: Player, killer: str | None) -> None:
    """A chief is taken to ride in the unit that he was issued."""
    for unit in state.units.values():
        if unit.player == chief.id and unit.kind.issued and unit.last_hex:
            doubt_attack(state, step, unit.last_hex, killer, chief.state)
            return


def doubt_escort(step: Step, captor: Unit, capital: str) -> None:
    if captor.hex and distance(captor.hex, capital) > 1:
        message = _.later(
            "{unit} is at {hex}, not at the capital, {place}",
            unit=captor.label,
            hex=captor.hex,
            place=capital,
        )
        step.doubt(message, str(captor.id))


def doubt_border(state: Campaign, step: Step, place: str, country: str) -> None:
    if not state.borders(place, country):
        name = state.state_name(country)
        step.doubt(_.later("{hex} touches no land of {state}", hex=place, state=name), place)


def doubt_tribes(state: Campaign, step: Step, countries: Iterable[str]) -> None:
    """A state has one kind of tribe («Participants»)."""
    for country in countries:
        members = (player.id for player in state.players.values() if player.state == country)
        written = (state.scenario.starting_players[member].tribe for member in members)
        tribes = {normalize(tribe): tribe for tribe in written if tribe}
        if len(tribes) > 1:
            message = _.later(
                "{state}: a state has one kind of tribe, not {tribes}",
                state=state.state_name(country),
                tribes=Joined(tribes.values()),
            )
            step.doubt(message, country)


def _is_aboard(state: Campaign, unit: Unit) -> bool:
    army = state.army(state.state_of(unit.player))
    return any(other.hex == unit.hex and other.kind.base is Base.PORT for other in army)


def _whereabouts(state: Campaign, president: Player) -> str | None:
    """He is with his captors or his headquarters, or where they fell."""
    if president.leader.captor is None:
        escort = state.headquarters(president.id)
    else:
        escort = [state.units[president.leader.captor]]
    return next((unit.last_hex for unit in escort), None)


def _fighters(state: Campaign, wanted: Callable[[Unit], bool]) -> list[Unit]:
    """Those that fell in this turn may have struck as they fell."""
    units = (*state.fielded(), *map(state.units.__getitem__, state.just_fallen))
    return list(filter(wanted, units))


def _range(unit: Unit) -> int:
    shoots_far = unit.kind.arm == "artillery" or unit.kind.base in (Base.PORT, Base.AIRPORT)
    return _FAR_FIRE if shoots_far else _CLOSE_COMBAT


def _doubt_absence(
    step: Step, whose: object, units: list[Unit], place: str, reach: Callable[[Unit], int]
) -> None:
    def way(unit: Unit) -> int:
        return distance(unit.last_hex or place, place)

    if not units:
        step.doubt(_.later("{whose}: no troops are left on the map", whose=whose), place)
    elif all(way(unit) > reach(unit) for unit in units):
        nearest = min(units, key=way)
        message = _.later(
            "{whose}: no troops at {place}; the nearest is {unit} at {hex}",
            whose=whose,
            place=place,
            unit=nearest.label,
            hex=nearest.last_hex,
        )
        step.doubt(message, place)
