"""The map, drawn in text."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping

from gmkit.core.i18n import Translator
from gmkit.core.view import Cell, Panel, Slot, Span, Tone
from gmkit.games.afro_arub.state.campaign import Campaign
from gmkit.games.afro_arub.state.hexes import hex_at
from gmkit.games.afro_arub.state.nouns import PRESIDENT
from gmkit.games.afro_arub.state.scenario import SEA

_ = Translator(__name__)

_TONES = (Tone.GOOD, Tone.WARN, Tone.PLAIN)  # Green, yellow and grey («Troops»).


def badge(state: Campaign, code: str) -> Span:
    """A state's number on the map, with its name."""
    index = list(state.scenario.states).index(code)
    return Span(f"{index + 1} {state.state_name(code)}", _TONES[index])


def hex_map(state: Campaign, control: Mapping[str, str | None]) -> Panel:
    """`control` gives the state that controls each hex of the invaded provinces."""
    present = defaultdict(list)
    for code, tone in zip(state.scenario.states, _TONES, strict=True):
        for place in {unit.hex for unit in state.army(code)}:
            present[place].append(tone)
    columns = range(1, len(state.scenario.rows[0]) + 1)
    rows: list[list[Cell]] = [[Span("   " + "  ".join(f"{n:02}" for n in columns), Tone.FAINT)]]
    for row in range(1, len(state.scenario.rows) + 1):
        line = [Span(f"{row:02}" + ("" if row % 2 else "  "), Tone.FAINT)]
        for column in columns:
            place = hex_at(column, row)
            line += [_troops(present[place]), _hex(state, place, control)]
        rows.append([line])
    return Panel(_("Map"), rows, legend=_("• troops, province, who controls it, site"))


def key() -> Panel:
    rows: list[list[Cell]] = [
        ["• ×", _("troops in the colour of their state; troops of several states")],
        ["a", _("a province; a capital letter if it is invaded")],
        ["1 2 3 ?", _("the state that controls the hex, or nobody")],
        ["@ # ^", _("state capital, provincial capital, village")],
        ["+ $ ~", _("port or airport, deposit, sea")],
    ]
    return Panel(_("Key to the map"), rows, slot=Slot.MORE)


def _troops(tones: list[Tone]) -> Span:
    if len(tones) > 1:
        return Span("×", Tone.BAD)
    return Span("•", tones[0]) if tones else Span(" ")


def _hex(state: Campaign, place: str, control: Mapping[str, str | None]) -> Span:
    scenario, letter = state.scenario, state.land.get(place)
    if letter is None:
        is_sea = scenario.terrain[place] == SEA
        return Span(" ~ ", Tone.FAINT) if is_sea else Span(f"**{_mark(state, place)}")
    holder = control.get(place, scenario.provinces[letter].state)
    letter = letter.upper() if place in control else letter
    if holder is None:
        return Span(f"{letter}?{_mark(state, place)}", Tone.FAINT)
    index = list(scenario.states).index(holder)
    return Span(f"{letter}{index + 1}{_mark(state, place)}", _TONES[index])


def _mark(state: Campaign, place: str) -> str:
    if province := state.scenario.settlements.get(place):
        if place != province.capital:
            return "^"
        return "@" if province.office == PRESIDENT else "#"
    return "+" if place in state.scenario.sites else "$" if place in state.deposits else " "
