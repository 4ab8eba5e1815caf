"""Reading a scenario into the form that a journal embeds."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from gmkit.core.i18n import Translator
from gmkit.core.scenario import Section
from gmkit.core.stored_scenario import to_stored
from gmkit.core.text import normalize
from gmkit.games.afro_arub.state.hexes import LONGEST_SIDE
from gmkit.games.afro_arub.state.nouns import (
    AMMO,
    ARMS,
    ASSETS,
    CHIEF,
    GOODS,
    OFFICES,
    PRESIDENT,
    Base,
)
from gmkit.games.afro_arub.state.scenario import (
    SEA,
    UNCLAIMED,
    Country,
    Improvement,
    Item,
    PeaceTerms,
    Province,
    StartingPlayer,
    TroopType,
    terrain,
)
from gmkit.games.files import open_scenario

_ = Translator(__name__)

_STATES = 3  # «Participants»
_PLAYERS = (3, 4)  # «Participants»
_VILLAGES = 3  # «Map»
_MOST = 9999
_TRAITS = ("digs", "truck", "mercenary", "headquarters")
_ID = re.compile(r"[^\W\d_][\w-]{0,29}")


def read_scenario(path: Path | None) -> dict[str, Any]:
    file = open_scenario("afro-arub", path)
    rows = _map(file)
    letters = terrain(rows)
    sections = file.tables("states")
    if len(sections) != _STATES:
        raise file.fault("states", _("the rules have three states («Participants»)"))
    starting_players, provinces = _players(
        file, [name.id for _s, name in _named(file, "states")], letters
    )
    states = [_state(*each, provinces, letters) for each in _named(file, "states")]
    kinds = [_kind(*each) for each in _named(file, "units", ASSETS[AMMO].normalized)]
    if not kinds:
        raise file.fault("units", _("list the troops that can be bought, a [[units]] for each"))
    improvements = [_improvement(*each) for each in _named(file, "improvements")]
    stored = {
        "title": file.text("title", ""),
        "map": rows,
        "states": states,
        "provinces": provinces,
        "players": starting_players,
        "deposits": _deposits(file.table("deposits"), letters),
        "units": kinds,
        "improvements": improvements,
        "attributes": [name for _section, name in _named(file, "attributes")],
        "peace": _terms(file.table("peace")),
    }
    file.finish()
    return dict(to_stored(stored))


def _map(file: Section) -> list[list[str]]:
    rows = [list("".join(normalize(row).split())) for row in file.text("map").splitlines()]
    if not rows or max(len(rows), len(rows[0])) > LONGEST_SIDE:
        raise file.fault("map", _("draw from 1 to {most} rows and columns", most=LONGEST_SIDE))
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            cause = _("row {row} is not as long as the first", row=number)
            raise file.fault("map", cause)
    return rows


def _named(file: Section, key: str, reserved: Iterable[str] = ()) -> Iterator[tuple[Section, Item]]:
    taken = set(reserved)
    for section in file.tables(key):
        code = section.text("id")
        name = Item(code, section.text("name", code) or code)
        if not _ID.fullmatch(code):
            raise section.fault("id", _("write one word that starts with a letter"))
        for own_key, word in name._asdict().items():
            if normalize(word) in taken:
                raise section.fault(own_key, _("«{word}» is taken", word=word))
        taken.update(map(normalize, name))
        yield section, name


def _players(
    file: Section, states: list[str], letters: dict[str, str]
) -> tuple[list[StartingPlayer], list[Province]]:
    starting_players: list[StartingPlayer] = []
    provinces: dict[str, Province] = {}
    for section, name in _named(file, "players"):
        letter = section.choice("province", sorted(set(letters.values()) - {SEA, UNCLAIMED}))
        if letter in provinces:
            raise section.fault("province", _("«{word}» is taken", word=letter))
        capital = _within(section, "capital", section.text("capital"), letter, letters)
        villages = [
            _within(section, "villages", place, letter, letters)
            for place in section.texts("villages")
        ]
        if len(villages) != _VILLAGES or len({capital, *villages}) != _VILLAGES + 1:
            cause = _("a province has a capital and three villages, each on its own hex («Map»)")
            raise section.fault("villages", cause)
        office = PRESIDENT if section.flag("president", False) else CHIEF
        state = section.choice("state", states)
        provinces[letter] = Province(letter, state, office, capital, villages)
        starting_players.append(StartingPlayer(*name, section.text("tribe", ""), letter))
    offices = [[it.office for it in provinces.values() if it.state == state] for state in states]
    if {len(own) for own in offices} not in [{count} for count in _PLAYERS]:
        cause = _("the states have equally many players, three or four each («Participants»)")
        raise file.fault("players", cause)
    for state, own in zip(states, offices, strict=True):
        if own.count(PRESIDENT) != 1:
            cause = _(
                "{state} needs exactly one player with president = true («Presidents, chiefs»)",
                state=state,
            )
            raise file.fault("players", cause)
    for place, letter in letters.items():
        if letter not in (*provinces, SEA, UNCLAIMED):
            cause = _("«{letter}» at {hex} is no player's province", letter=letter, hex=place)
            raise file.fault("map", cause)
    return starting_players, list(provinces.values())


def _state(
    section: Section, name: Item, provinces: list[Province], letters: dict[str, str]
) -> Country:
    """«Map»: the port and the airport are in the capital province."""
    own = next(it for it in provinces if it.state == name.id and it.office == PRESIDENT)
    port, airport = (
        _within(section, key, section.text(key, own.capital), own.letter, letters)
        for key in ("port", "airport")
    )
    return Country(*name, port, airport)


def _within(section: Section, key: str, place: str, letter: str, letters: dict[str, str]) -> str:
    if letters.get(place) != letter:
        cause = _("«{hex}» is no hex of province {letter}", hex=place, letter=letter)
        raise section.fault(key, cause)
    return place


def _deposits(section: Section, letters: dict[str, str]) -> dict[str, str]:
    for place in section:
        if letters.get(place, SEA) == SEA:
            raise section.fault(place, _("the map has no land there"))
    return {place: section.term(place, (ASSETS[good] for good in GOODS)) for place in section}


def _kind(section: Section, name: Item) -> TroopType:
    arm = section.term("class", (arm.term for arm in ARMS.values()))
    price = [section.integer(key, 0, high=_MOST) for key in ("mbubuz", "money")]
    issued = _office(section, "issued")
    if not any(price) and not issued:
        raise section.fault("money", _("give a price: mbubuz, money or both"))
    strength = section.integer("strength", low=1, high=99)
    radius = ARMS[arm].radius
    repair = [-(-amount // strength) for amount in price]  # «Replenishment»
    if ARMS[arm].base is Base.PORT:
        radius = section.integer("radius", radius, high=9)
        repair = [
            section.integer(key, usual, high=_MOST)
            for key, usual in zip(("repair_mbubuz", "repair_money"), repair, strict=True)
        ]
    traits = {key: section.flag(key, False) for key in _TRAITS}
    mbubuz, money = price
    return TroopType(
        name.id, name.name, arm, mbubuz, money, strength, radius, repair, issued, **traits
    )


def _improvement(section: Section, name: Item) -> Improvement:
    points = section.integer("points", low=1, high=_MOST)
    bases = [Base.PORT.value, Base.AIRPORT.value]
    enlarges = section.choice("enlarges", bases) if "enlarges" in section else ""
    return Improvement(*name, points, _office(section, "for"), enlarges)


def _terms(section: Section) -> PeaceTerms:
    keys = ("leader_points", "loser_mbubuz", "loser_money")
    cap = section.integer("land_cap", high=_MOST) if "land_cap" in section else None
    return PeaceTerms(cap, *(section.integer(key, 0, high=_MOST) for key in keys))


def _office(section: Section, key: str) -> str:
    return section.term(key, OFFICES.values()) if key in section else ""
