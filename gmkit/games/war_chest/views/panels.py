"""The table as everyone sees it, and what one player alone may see."""

from __future__ import annotations

from collections.abc import Iterator

from gmkit.core.i18n import Translator
from gmkit.core.view import Cell, Panel, Slot, Span, Tone
from gmkit.games.war_chest.facts.action import playable
from gmkit.games.war_chest.facts.decrees import spied_hand
from gmkit.games.war_chest.facts.rounds import verdict
from gmkit.games.war_chest.facts.tactics import TACTICS
from gmkit.games.war_chest.state.battle import Battle
from gmkit.games.war_chest.state.cards import COINS, DECREES, SIDES, UNITS, faction, listed, who
from gmkit.games.war_chest.state.prompts import prompt
from gmkit.games.war_chest.views import diagram
from gmkit.games.war_chest.views.abilities import ABILITIES

_ = Translator(__name__)


def panels(battle: Battle, viewer: int | None) -> Iterator[Panel]:
    yield _score(battle)
    if viewer:
        yield _hand(battle, viewer)
    board = [[line] for line in diagram.lines(battle)]
    yield Panel(_("Board"), board, legend=_("[RAVEN] <wolf> (neutral)"))
    if battle.decrees:
        yield _decrees(battle)
    if units := [unit for army in battle.armies.values() for unit in army.cards]:
        yield _armies(battle)
        yield _piles(battle)
    if viewer:
        yield _bag(battle, viewer)
    decrees = (_decree(battle, decree) for decree in battle.decrees)
    if cards := [*map(_card, (*battle.pool, *units)), *decrees]:
        yield Panel(_("Cards"), cards, slot=Slot.MORE)


def _name(player: int) -> Span:
    return Span(str(who(player)), diagram.TONES[faction(player)])


def _score(battle: Battle) -> Panel:
    figures: dict[str, Cell] = {_("Round"): str(battle.round or "—")}
    for side, name in SIDES.items():
        figures[str(name)] = Span(f"{len(battle.held(side))}/{battle.goal}", diagram.TONES[side])
    figures[_("Initiative")] = _name(battle.initiative) if battle.initiative else "—"
    if battle.round and not battle.outcome:
        figures[_("In hand")] = "·".join(str(len(army.hand)) for army in battle.armies.values())
    if battle.outcome:
        figures[_("Outcome")] = Span(str(verdict(battle.outcome)), Tone.STRONG)
    elif battle.actor:
        figures[_("To play")] = _name(battle.actor)
    return Panel(_("Score"), [list(figures.values())], list(figures), Slot.HEAD)


def _numbered(coins: list[str]) -> str:
    return "  ".join(f"{n} {COINS[coin]}" for n, coin in enumerate(coins, 1)) or "—"


def _hand(battle: Battle, player: int) -> Panel:
    hand, grant = battle.armies[player].hand, battle.grant
    rows: list[list[Cell]] = [[_numbered(hand)]]
    if grant and battle.actor == player and (spied := spied_hand(battle)):
        rows = [[listed(hand)], [[_name(grant.victim), Span(f": {_numbered(spied)}")]]]
    elif grant and battle.actor == player and (drawn := playable(battle)):
        rows = [[listed(hand)], [_("Just drawn: {coin}", coin=listed(drawn))]]
    return Panel(_("Hand: {who}", who=who(player)), rows, slot=Slot.SECRET)


def _bag(battle: Battle, player: int) -> Panel:
    army = battle.armies[player]
    rows = [[_("Bag"), _counted(army.bag)], [_("Face down"), _counted(army.face_down)]]
    return Panel(_("Hidden coins: {who}", who=who(player)), rows, slot=Slot.MORE)


def _counted(coins: list[str]) -> str:
    return ", ".join(f"{COINS[c]} ×{coins.count(c)}" for c in sorted(set(coins))) or "—"


def _armies(battle: Battle) -> Panel:
    rows: list[list[Cell]] = []
    for player, army in battle.armies.items():
        side = faction(player)
        for unit in army.cards:
            name = Span(f"{player} {diagram.badge(unit, side)} {UNITS[unit]}", diagram.TONES[side])
            hexes = " ".join(str(troop.hex) for troop in battle.troops_of(unit))
            counts = (pile.count(unit) for pile in (army.supply, army.face_up, army.lost))
            rows.append([name, hexes, *(str(count or "·") for count in counts)])
    columns = "", _("hex"), _("supply"), _("open"), _("lost")
    return Panel(_("Armies"), rows, columns, Slot.MORE, figures=(1, 2, 3, 4))


def _piles(battle: Battle) -> Panel:
    rows: list[list[Cell]] = []
    for player, army in battle.armies.items():
        piles = army.hand, army.bag, army.face_up, army.face_down
        rows.append([_name(player), *(str(len(pile)) for pile in piles)])
    columns = "", _("hand"), _("bag"), _("open"), _("face down")
    return Panel(_("Coins"), rows, columns, Slot.MORE, figures=(1, 2, 3, 4))


def _decrees(battle: Battle) -> Panel:
    rows = [
        [
            str(DECREES[decree]),
            listed([side for side, on in battle.seals if on == decree], SIDES),
        ]
        for decree in battle.decrees
    ]
    return Panel(_("Decrees"), rows, ("", _("seals")), Slot.MORE)


def _card(unit: str) -> list[Cell]:
    usage = TACTICS[unit].usage if unit in TACTICS else ()
    words = [Span(f" ({' '.join(map(str, usage))})", Tone.FAINT)] * bool(usage)
    return [str(UNITS[unit]), [Span(str(ABILITIES[unit])), *words]]


def _decree(battle: Battle, decree: str) -> list[Cell]:
    return [_("Decree"), str(prompt(decree, battle.settings))]
