"""What the console and `status` show."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from gmkit.core.i18n import Translator
from gmkit.core.view import Cell, Panel, Slot, Span, Tone
from gmkit.games.afro_arub.commands.params import site_name
from gmkit.games.afro_arub.facts.deposits import digger
from gmkit.games.afro_arub.facts.leaders import FATES
from gmkit.games.afro_arub.state.campaign import Campaign, Fate, Player, Score, Unit
from gmkit.games.afro_arub.state.control import radius
from gmkit.games.afro_arub.state.nouns import (
    AMMO,
    ARMS,
    ASSETS,
    GOODS,
    LEVELS,
    MBUBUZ,
    MONEY,
    MORALE_LOSS,
    OFFICES,
    POINTS,
    PRESIDENT,
    TURNS,
    Phase,
)
from gmkit.games.afro_arub.state.scenario import named
from gmkit.games.afro_arub.state.score import RATES, WarResult, land_owed
from gmkit.games.afro_arub.views import hex_map

_ = Translator(__name__)

Row = list[Cell]

# So many purses, of so many characters, fit a console of 80 columns.
_PURSES_IN_A_ROW, _PURSE_WIDTH = 9, 7


def panels(state: Campaign) -> Iterator[Panel]:
    result = WarResult(state)
    shown = state.treaty or result
    control = result.control
    if state.treaty and land_owed(state):  # The land is ceded by the map of the war's end.
        control = {place: it for place, it in shown.control.items() if place not in state.ceded}
    yield _heading(state, shown.totals)
    every = (
        _purses(state),
        hex_map.hex_map(state, control),
        _ledger(state, result),
        _scores(state, shown.scores),
        _invasions(state, result),
        _armies(state),
        _goods(state),
        _sites(state),
        hex_map.key(),
        _deposits(state),
        _leaders(state),
        _works(state),
        _catalogue(state),
        _improvements(state),
    )
    yield from (panel for panel in every if panel.rows)


def _stage(state: Campaign) -> str:
    if state.treaty:
        return _("won by {state}", state=state.state_name(state.treaty.winner))
    if state.phase is Phase.WAR:
        return _("turn {turn} of {turns}", turn=state.turn, turns=TURNS)
    return _("peace talks") if state.phase is Phase.TALKS else _("raising armies")


def _heading(state: Campaign, totals: dict[str, int]) -> Panel:
    when = (_("War {war}", war=state.war - bool(state.treaty)), _stage(state), "")
    rows: list[Row] = []
    for words, (code, total) in zip(when, totals.items(), strict=True):
        morale = [Span(_("morale −{n}", n=MORALE_LOSS), Tone.BAD)] * (code in state.leaderless)
        points = _.plural("{n} point", "{n} points", total)
        rows.append([Span(f"{words} ", Tone.STRONG), hex_map.badge(state, code), points, *morale])
    return Panel(_("Score"), rows, slot=Slot.HEAD)


def _purses(state: Campaign) -> Panel:
    players = sorted(state.players.values(), key=lambda it: it.province.letter)
    rows: list[Row] = []
    for start in range(0, len(players), _PURSES_IN_A_ROW):
        some = players[start : start + _PURSES_IN_A_ROW]
        names = (
            Span(str(it.name)[:_PURSE_WIDTH], hex_map.badge(state, it.state).tone) for it in some
        )
        sums = (f"{it.assets[MBUBUZ]}/{it.assets[MONEY]}" for it in some)
        rows += [[Span(_("purse"), Tone.FAINT), *names], [Span(_("mb/mon"), Tone.FAINT), *sums]]
    return Panel(_("Purses"), rows, slot=Slot.STRIP)


def _ledger(state: Campaign, result: WarResult) -> Panel:
    armies = Counter(unit.player for unit in state.units.values() if unit.strength)
    rows: list[Row] = []
    for player in sorted(state.players.values(), key=lambda it: it.province.letter):
        scored = sum(score.points for score in result.scores if score.player == player.id)
        points = player.assets[POINTS] if state.phase is Phase.PEACE else scored
        figures = (*(player.assets[it] for it in (MBUBUZ, MONEY, AMMO)), points, armies[player.id])
        name = f"{player.province.letter} {player.name}" + "*" * (
            player.province.office == PRESIDENT
        )
        rows.append([name, hex_map.badge(state, player.state), *map(str, figures)])
    columns = ["", "", _("mbubuz"), _("money"), _("ammo"), _("VP"), _("units")]
    return Panel(_("Players"), rows, columns, Slot.MORE, range(2, 7), _("* president"))


def _more(
    title: str, rows: list[Row], columns: Sequence[str] = (), figures: Sequence[int] = ()
) -> Panel:
    return Panel(title, rows, columns, Slot.MORE, figures)


def _scores(state: Campaign, scores: list[Score]) -> Panel:
    rows: list[Row] = [
        [str(state.name(it.player)), f"{RATES[it.cause].name} ×{it.number}", str(it.points)]
        for it in scores
    ]
    return _more(_("Victory points"), rows, figures=[2])


def _invasions(state: Campaign, result: WarResult) -> Panel:
    """With the land that each invader would be owed, should it win."""
    held = {(it.province, it.state): it.hexes for it in result.footholds}
    sizes = Counter(state.land.values())
    rows: list[Row] = []
    for invader in state.scenario.states:
        due = result.land(invader)
        for letter in state.scenario.provinces:
            if (hexes := held.get((letter, invader), 0)) or letter in due:
                province = f"{letter} {state.ruler(letter).name}"
                figures = [f"{hexes}/{sizes[letter]}", str(due.get(letter, 0))]
                rows.append([hex_map.badge(state, invader), province, *figures])
    return _more(_("Invasions"), rows, ["", "", _("controls"), _("due if it wins")], [2, 3])


def _armies(state: Campaign) -> Panel:
    order = list(state.players)
    units = sorted(state.units.values(), key=lambda unit: order.index(unit.player))
    rows: list[Row] = [
        [
            str(unit.id),
            str(state.name(unit.player)),
            str(named(unit.kind)),
            f"{unit.strength}/{unit.kind.strength}",
            unit.hex or "",
            str(radius(unit)),
            Span(_errand(state, unit), Tone.WARN),
        ]
        for unit in units
        if unit.strength
    ]
    return _more(_("Troops"), rows, ["", "", "", "", _("hex"), _("radius"), ""], [0, 3, 5])


def _errand(state: Campaign, unit: Unit) -> str:
    if unit.is_ordered and unit.due <= state.turns_played:
        return _("waiting")
    if unit.is_ordered:
        return _("due in turn {turn}", turn=unit.due)
    if unit.replacements:
        return _("+{n} in turn {turn}", n=unit.replacements, turn=unit.due)
    return _("loaded") if unit.loaded else ""


def stock(player: Player) -> dict[str, int]:
    return {good: player.assets[good] for good in GOODS if player.assets[good]}


def _goods(state: Campaign) -> Panel:
    rows: list[Row] = [
        [str(player.name), ", ".join(f"{ASSETS[good]} ×{n}" for good, n in goods.items())]
        for player in state.players.values()
        if (goods := stock(player))
    ]
    return _more(_("Unsold goods"), rows)


def _sites(state: Campaign) -> Panel:
    rows: list[Row] = []
    for place in sorted({*state.occupied, *state.isolated}):
        notes = [_("isolated")] * (place in state.isolated)
        if place in state.occupied:
            notes.append(_("taken by {player}", player=state.name(state.occupied[place])))
        rows.append([place, site_name(state, place), Span(", ".join(notes), Tone.WARN)])
    return _more(_("Taken and isolated"), rows)


def _deposits(state: Campaign) -> Panel:
    rows: list[Row] = []
    for place, deposit in state.deposits.items():
        level, unit = LEVELS[deposit.level], digger(state, deposit)
        notes = (
            unit and _("unit {unit} digs {n}", unit=unit.id, n=level.output),
            level.defence and _("defence +{n}", n=level.defence),
            level.visibility and _("visibility −{n}", n=-level.visibility),
            level.airfield and _("airfield"),
        )
        note = _("destroyed") if deposit.destroyed else ", ".join(str(it) for it in notes if it)
        holder = str(state.name(deposit.holder)) if deposit.holder else "—"
        rows.append([place, str(ASSETS[deposit.good]), str(deposit.level), holder, note])
    return _more(_("Deposits"), rows, ["", "", _("level"), "", ""], [2])


def _leaders(state: Campaign) -> Panel:
    rows: list[Row] = []
    for player in state.players.values():
        leader, tribe = player.leader, state.scenario.starting_players[player.id].tribe
        notes = (
            leader.name,
            tribe,
            leader.fate is not Fate.FREE and FATES[leader.fate],
            leader.captor and _("held by unit {unit}", unit=leader.captor),
            *(f"{named(state.scenario.attributes[it])} {n}" for it, n in leader.attributes.items()),
            leader.points and _("to assign: {n}", n=leader.points),
            leader.medals and _("medals: {n}", n=leader.medals),
        )
        office = str(OFFICES[player.province.office])
        rows.append([str(player.name), office, ", ".join(str(it) for it in notes if it)])
    return _more(_("Leaders"), rows)


def _works(state: Campaign) -> Panel:
    improvements = state.scenario.improvements
    rows: list[Row] = [
        [str(state.ruler(it.province).name), str(named(improvements[it.improvement])), it.hex or ""]
        for it in state.works
    ]
    return _more(_("Improvements made"), rows)


def _catalogue(state: Campaign) -> Panel:
    rows: list[Row] = [
        [str(named(kind)), str(ARMS[kind.arm].term), str(kind.strength), str(kind.price)]
        for kind in state.scenario.troop_types.values()
        if not kind.issued and state.phase is not Phase.TALKS
    ]
    return _more(_("Troops for sale"), rows, ["", "", _("strength"), ""], [2])


def _improvements(state: Campaign) -> Panel:
    rows: list[Row] = [
        [str(named(it)), _.plural("{n} point", "{n} points", it.points)]
        for it in state.scenario.improvements.values()
        if state.treaty
    ]
    return _more(_("Improvements on offer"), rows)
