"""The campaign on the screen. Nothing in it is secret."""

from __future__ import annotations

from collections.abc import Iterator

from gmkit.core.i18n import Translator
from gmkit.core.view import Cell, Panel, Slot, Span, Tone
from gmkit.games.tunisia.facts.bombing import STOPS_REPAIRS, effect
from gmkit.games.tunisia.facts.repairs import points_left, price, territory_left
from gmkit.games.tunisia.state.campaign import Army, Campaign, Phase
from gmkit.games.tunisia.state.nouns import SIDE_NAMES, STRENGTH_NAMES, Side, Strength
from gmkit.games.tunisia.views.campaign_map import SIDE_TONES, campaign_map

_ = Translator(__name__)

_PHASE_NAMES = {
    Phase.BOMBING: _.later("bombing"),
    Phase.FIGHTING: _.later("moves and battles"),
    Phase.REPAIRS: _.later("repairs"),
}
_MARKS = {
    Strength.FULL: Span("█"),
    Strength.ABOVE_HALF: Span("¾", Tone.WARN),
    Strength.HALF: Span("½", Tone.WARN),
    Strength.BELOW_HALF: Span("¼", Tone.BAD),
    Strength.DESTROYED: Span("×", Tone.BAD),
}


def panels(state: Campaign) -> list[Panel]:
    tables = (
        _bombing(state),
        campaign_map(state),
        _armies(state),
        _damage(state),
        _territories(state),
    )
    return [_standing(state), *(panel for panel in tables if panel.rows)]


def _standing(state: Campaign) -> Panel:
    def score(counts: dict[Side, int]) -> str:
        return _("Allies {allies}, Axis {axis}", allies=counts[Side.ALLIES], axis=counts[Side.AXIS])

    stage = Span(str(_PHASE_NAMES[state.this_turn.phase]))
    if state.outcome:
        stage = Span(_("Victory: {side}", side=SIDE_NAMES[state.outcome]), Tone.STRONG)
    turn = _("Turn {turn} of {last}", turn=state.turn, last=state.scenario.turns)
    air = _("{left} of {levels}", left=state.air_left, levels=state.airfields)
    wins = _(" (wins {allies}:{axis})", allies=state.wins[Side.ALLIES], axis=state.wins[Side.AXIS])
    rows: list[list[Cell]] = [
        [Span(turn, Tone.STRONG), stage],
        [_("Initiative"), [Span(score(dict(state.initiative))), Span(wins, Tone.FAINT)]],
        [_("Luftwaffe"), air],
    ]
    return Panel(_("Campaign"), rows, slot=Slot.HEAD)


def _bombing(state: Campaign) -> Panel:
    rows = []
    if raid := state.this_turn.raid:
        text = _("Bombing: {place}, die {die}", place=state.place(raid.territory), die=raid.roll)
        tone = Tone.BAD if raid.roll >= STOPS_REPAIRS else Tone.FAINT
        rows.append([Span(f"{text} — {effect(raid.roll)}", tone)])
    return Panel(_("Bombing"), rows, slot=Slot.STRIP)


def _armies(state: Campaign) -> Panel:
    rows: list[list[Cell]] = [
        [
            Span(str(army.name), SIDE_TONES[army.side]),
            str(SIDE_NAMES[army.side]),
            [_MARKS[strength] for strength in army.units.values()],
            str(points_left(state, army)),
            ", ".join(_doings(state, army)),
        ]
        for army in state.armies.values()
    ]
    columns = ("", "", _("Units"), _("Points"), "")
    return Panel(_("Armies"), rows, columns, Slot.MORE, (3,), _("points left for repairs"))


def _doings(state: Campaign, army: Army) -> Iterator[str]:
    if army.lost_in is not None:
        yield _("back in turn {turn}", turn=max(army.lost_in + 1, state.turn))
    elif state.tied_to(army.id):
        yield _("tied down")
    elif army.moved:
        yield _("moved")
    elif army.marched:
        yield _("stopped")


def _damage(state: Campaign) -> Panel:
    rows: list[list[Cell]] = [
        [
            "" if index else str(army.name),
            str(army.starting.units[unit].name),
            Span(str(STRENGTH_NAMES[army.units[unit]]), _MARKS[army.units[unit]].tone),
            *(str(price(army, unit, to) or "") for to in (Strength.HALF, Strength.FULL)),
        ]
        for army in state.armies.values()
        for index, unit in enumerate(army.damaged if army.territory else ())
    ]
    columns = ("", "", "", "→½", "→█")
    return Panel(_("Repair prices"), rows, columns, Slot.MORE, (3, 4))


def _territories(state: Campaign) -> Panel:
    rows: list[list[Cell]] = []
    for code, territory in state.scenario.territories.items():
        features = {
            _("S"): territory.station,
            _("A"): territory.airfield,
            _("P"): territory.port,
            _("B"): code == state.scenario.base,
        }
        links = [
            f"{state.place(other)}{_way(other in territory.roads, other in territory.rails)}"
            for other in dict.fromkeys(territory.roads + territory.rails)
        ]
        rows.append(
            [
                str(territory.name),
                str(territory.size.word),
                "".join(letter for letter, has in features.items() if has),
                "/".join(str(territory_left(state, code, side)) for side in Side),
                ", ".join(links),
            ]
        )
    columns = ("", "", "", _("Points"), _("Roads; + with rail, = rail only"))
    legend = _("Station, Airfield, Port, Base; points: Allies/Axis")
    return Panel(_("Territories"), rows, columns, Slot.MORE, legend=legend)


def _way(road: bool, rail: bool) -> str:
    return "" if not rail else "+" if road else "="
