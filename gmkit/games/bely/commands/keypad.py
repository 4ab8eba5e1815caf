"""Callsigns, and the keypad codes with which a technician reports from a walkie-talkie."""

from __future__ import annotations

import re
from collections.abc import Sequence

from gmkit.core.errors import GmkitError
from gmkit.core.text import normalize
from gmkit.games.bely.commands.verbs import GRAMMAR, line
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.nouns import PLACE_TERMS

USUAL_CODES = {
    "11": "place",
    "12": "exhaust",
    "13": "capture",
    "14": "wound",
    "21": "empty bely",
    "22": "empty bridge",
    "31": "fall bely",
    "32": "fall bridge",
    "40": "reward",
    "99": "pause",
}
# A star starts afresh, so that a wrong key can be taken back.
_KEYED = re.compile(r"[0-9A-D*]*\*([0-9]{2})([0-9]*)#")
_NUMBER = re.compile("[0-9]+")


def speaker(state: Division, callsigns: Sequence[str]) -> str | None:
    """The place's code, the officer's id or the name that the scenario gives for a sender."""
    known = {normalize(callsign): who for callsign, who in state.scenario.callsigns.items()}
    # A station keeps its owner whatever its SSID, the number after the hyphen.
    for callsign in (*callsigns, *(callsign.partition("-")[0] for callsign in callsigns)):
        if who := known.get(normalize(callsign)):
            return who
    return None


def digits_per_unit(state: Division) -> int:
    """From the roster, so that a reinforcement does not change what is printed."""
    return max([2, *(len(unit.id) for unit in state.scenario.units if _NUMBER.fullmatch(unit.id))])


def keys_of_units(state: Division) -> dict[str, str]:
    """From the keys to the unit, for each unit whose id can be keyed."""
    width = digits_per_unit(state)
    numbered = filter(_NUMBER.fullmatch, state.pieces)
    return {unit.zfill(width): unit for unit in numbered if len(unit) <= width}


def spell_out(state: Division, text: str) -> str:
    """`*120709#` is code 12 for units 7 and 9. Any other text is left as it is."""
    keyed, width = _KEYED.fullmatch(text.strip()), digits_per_unit(state)
    if not keyed or keyed[1] not in state.scenario.codes or len(keyed[2]) % width:
        return text
    units = keys_of_units(state)
    groups = (keyed[2][at : at + width] for at in range(0, len(keyed[2]), width))
    numbers = (units.get(keys) or keys.lstrip("0") or "0" for keys in groups)
    return " ".join([spoken(state.scenario.codes[keyed[1]]), *numbers])


def spoken(start: str) -> str:
    """A code's line, with its verb and its place in the master's language."""
    verb, *words = start.split()
    places = {term.code: term for term in PLACE_TERMS}
    return line(verb, *(places.get(word, word) for word in words))


def reads(state: Division, text: str) -> bool:
    """Whether the text is a line of the command language, be it allowed just now or not."""
    try:
        GRAMMAR.parse(text, state)
    except GmkitError:
        return False
    return True
