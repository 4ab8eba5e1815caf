"""The list that leads the referee through a turn, the talks and the peace."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from gmkit.core.i18n import Translator
from gmkit.core.view import Todo, Urgency
from gmkit.games.afro_arub.commands.verbs import GRAMMAR
from gmkit.games.afro_arub.facts import troops
from gmkit.games.afro_arub.facts.base import unit_label
from gmkit.games.afro_arub.state.campaign import Campaign, Fate, Player
from gmkit.games.afro_arub.state.nouns import POINTS, TURNS, Phase
from gmkit.games.afro_arub.state.score import WarResult, land_owed
from gmkit.games.afro_arub.views.panels import stock

_ = Translator(__name__)

_MOST_NAMED = 2


def todo(state: Campaign) -> Iterator[Todo]:
    yield from _leaders(state)
    if state.phase is Phase.PEACE:
        yield from _peace(state)
        return
    yield from _loose_ends(state)
    yield from _turn(state) if state.phase is Phase.WAR else _talks(state)


def _step(text: str, verb: str, detail: str = "") -> Todo:
    return Todo(Urgency.STEP, f"{text}: `{GRAMMAR.line(verb)}`", GRAMMAR.line(verb, ""), detail)


def _names(players: Iterable[Player]) -> str:
    names = [str(player.name) for player in players]
    rest = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" +{rest}" if rest > 0 else "")


def _leaders(state: Campaign) -> Iterator[Todo]:
    for player in state.players.values():
        if player.leader.needs_heir:
            text = _("{player} needs an heir", player=player.name)
            yield Todo(Urgency.NOW, text, GRAMMAR.line("heir", player.name))
        elif player.leader.captor and not state.units[player.leader.captor].hex:
            text = _("The captors of {player} are destroyed: is he rescued?", player=player.name)
            yield Todo(Urgency.NOW, text, GRAMMAR.line("rescue", player.name))


def _loose_ends(state: Campaign) -> Iterator[Todo]:
    for unit in troops.waiting(state):
        places = troops.landings(state, state.players[unit.player], unit.kind)
        text = _("{unit} waits for a free place", unit=unit_label(state, unit.id))
        urgency = Urgency.NOW if places else Urgency.LATER
        yield Todo(urgency, text, GRAMMAR.line("deploy", unit.id, ""), ", ".join(places))
    garrisons = {(unit.hex, state.state_of(unit.player)) for unit in state.fielded()}
    visitors = {unit.hex: unit for unit in state.fielded() if unit.hex in state.scenario.sites}
    for place, unit in visitors.items():
        if place and (place, state.holding_state(place)) not in garrisons:
            name = state.name(unit.player)
            text = _("{player} stands at {hex}: is it taken?", player=name, hex=place)
            yield Todo(Urgency.SOON, text, GRAMMAR.line("occupy", place, name))


def _turn(state: Campaign) -> Iterator[Todo]:
    yield _step(_("Take down moves and battles"), "move")
    if sellers := _names(filter(stock, state.players.values())):
        yield _step(_("Sell what has reached a market"), "sell", sellers)
    late = _("troops bought now miss this war") if state.turn == TURNS else ""
    yield _step(_("After the orders, purchases"), "buy", late)
    yield _step(_("End turn {turn}", turn=state.turn), "next")


def _talks(state: Campaign) -> Iterator[Todo]:
    yield _step(_("Check where every unit stands"), "move")
    yield _step(_("Score personal missions"), "mission")
    leaders = WarResult(state).leaders
    names = ", ".join(str(state.state_name(code)) for code in leaders)
    text = _("Make peace") if len(leaders) == 1 else _("Break the tie")
    yield _step(text, "settle", _("Most points: {states}", states=names))


def _peace(state: Campaign) -> Iterator[Todo]:
    players = state.players.values()
    for letter, hexes in land_owed(state).items():
        text = _("{player} owes hexes: {n}", player=state.ruler(letter).name, n=hexes)
        yield Todo(Urgency.NOW, f"{text} (`{GRAMMAR.line('cede')}`)", GRAMMAR.line("cede", ""))
    rich = _names(player for player in players if player.assets[POINTS] > 0)
    if rich and state.scenario.improvements:
        yield _step(_("Spend victory points"), "improve", rich)
    if state.treaty:
        yield _step(_("Ask who changes sides"), "defect")
    raw = _names(it for it in players if it.leader.points > 0 and it.leader.fate is Fate.FREE)
    if raw and state.scenario.attributes:
        yield _step(_("Assign the leaders' points"), "train", raw)
    armed = {unit.player for unit in state.fielded() if not unit.kind.issued}
    unarmed = _names(player for player in players if player.id not in armed)
    yield _step(_("Raise the armies"), "buy", unarmed and _("none yet: {players}", players=unarmed))
    yield _step(_("Begin war {war}", war=state.war), "start")
