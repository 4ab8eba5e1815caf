"""The board as text. Letter case tells the factions apart, and brackets who holds a location."""

from __future__ import annotations

from itertools import groupby

from gmkit.core.view import Span, Tone
from gmkit.games.war_chest.state.battle import Battle
from gmkit.games.war_chest.state.board import RAVEN, WOLF
from gmkit.games.war_chest.state.cards import UNITS

TONES = {RAVEN: Tone.GOOD, WOLF: Tone.WARN}
_BRACKETS = {RAVEN: ("[", "]"), WOLF: ("<", ">"), None: ("(", ")")}
_HALF_HEX = 3
_MARGIN = 2  # It makes the console's column wide enough for the table of armies.


def badge(unit: str, side: str) -> str:
    return UNITS[unit].badge if side == RAVEN else UNITS[unit].badge.lower()


def lines(battle: Battle) -> list[list[Span]]:
    places, rows = battle.board.places, []
    for _q, row in groupby(places, key=lambda hex: places[hex][0]):
        hexes = list(row)
        q, r = places[hexes[0]]
        indent = Span(" " * (_MARGIN + _HALF_HEX * (2 * r + q + 6)))
        rows.append([indent, *(span for hex in hexes for span in _hex(battle, hex)), Span(" ")])
    return rows


def _hex(battle: Battle, hex: int) -> list[Span]:
    holder, troop = battle.markers.get(hex), battle.troops.get(hex)
    is_location = hex in battle.board.locations
    left, right = _BRACKETS[holder] if is_location else (" ", " ")
    tone = TONES[holder] if holder else Tone.STRONG if is_location else Tone.FAINT
    inside = Span(f"{hex:^3}", tone)
    if troop:
        inside = Span(f"{badge(troop.unit, troop.side)}{troop.height}", TONES[troop.side])
    return [Span(left, tone), inside, Span(right, tone), Span(" ")]
