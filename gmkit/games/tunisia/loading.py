"""Reading a scenario into the form that a journal embeds."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from gmkit.core.i18n import Translator
from gmkit.core.language.words import Cursor, Term, unknown
from gmkit.core.scenario import Section
from gmkit.core.stored_scenario import Stored
from gmkit.core.text import normalize
from gmkit.games.files import open_scenario
from gmkit.games.tunisia.state.campaign import Campaign
from gmkit.games.tunisia.state.nouns import RESERVED, SIDE_TERMS, SIZE_TERMS, Side
from gmkit.games.tunisia.state.scenario import Scenario

_ = Translator(__name__)

_MOST_TURNS = 999
_DEAREST_UNIT = 100_000
_LONGEST_SIDE = 20
_BLANK = "."


def read_scenario(path: Path | None) -> Stored:
    file = open_scenario("tunisia", path)
    places = _required(file, "territories")
    territories = _identified(places)
    codes = [territory["id"] for territory in territories]
    for section, territory in zip(places, territories, strict=True):
        territory |= _features(section, territory["id"], codes)
    title = file.text("title", "")
    stored = {
        "title": [title or "Tunisia", file.text("title_ru", title or "Тунис")],
        "turns": file.integer("turns", low=1, high=_MOST_TURNS),
        "first": file.term("first", SIDE_TERMS) if "first" in file else None,
        "goal": file.choice("goal", codes),
        "base": file.choice("base", codes) if "base" in file else None,
        "territories": territories,
        "armies": _armies(file, codes),
        "missions": _identified(file.tables("missions")),
        "map": _map(file, codes),
    }
    file.finish()
    _check_opening(file, places, Campaign.opening(Scenario.of(stored)))
    return stored


def _required(section: Section, key: str) -> list[Section]:
    if sections := section.tables(key):
        return sections
    raise section.fault(key, _("there must be at least one"))


def _identified(sections: list[Section], reserved: Iterable[Term] = ()) -> list[Stored]:
    """Ids and names, each of which a line can tell from the others."""
    things: list[Stored] = []
    taken: set[str] = set()
    for section in sections:
        code = section.text("id")
        if len(code.split()) != 1:
            raise section.fault("id", _("write one word"))
        name = " ".join(section.text("name", "").split()) or code
        russian = " ".join(section.text("name_ru", "").split()) or name
        for key, word in (("id", code), ("name", name), ("name_ru", russian)):
            if "," in word:
                raise section.fault(key, _("leave the comma out, since lines use commas"))
            if normalize(word) in taken:
                raise section.fault(key, _("«{word}» names another already", word=word))
            if term := Cursor(word).take_term(reserved):
                raise section.fault(key, _("«{word}» is a word of the command language", word=term))
        taken |= {normalize(code), normalize(name), normalize(russian)}
        things.append({"id": code, "name": [name, russian]})
    return things


def _features(section: Section, own: str, codes: list[str]) -> Stored:
    return {
        "size": section.term("size", SIZE_TERMS),
        "owner": section.term("owner", SIDE_TERMS),
        **{key: section.flag(key, False) for key in ("station", "airfield", "port")},
        **{key: _links(section, key, own, codes) for key in ("roads", "rails")},
    }


def _links(section: Section, key: str, own: str, codes: list[str]) -> list[str]:
    links = section.texts(key, ())
    for link in links:
        if link == own:
            raise section.fault(key, _("a territory cannot be linked to itself"))
        _check_known(section, key, link, codes)
    return links


def _check_known(section: Section, key: str, code: str, codes: list[str]) -> None:
    if code not in codes:
        complaint = _.later("no territory has the id «{word}»", word=code)
        raise section.fault(key, str(unknown(complaint, code, codes)))


def _map(file: Section, codes: list[str]) -> list[list[str]]:
    rows = [row.split() for row in file.text("map", "").strip().splitlines()]
    if max([len(rows), *map(len, rows)]) > _LONGEST_SIDE:
        raise file.fault("map", _("draw at most {most} rows and columns", most=_LONGEST_SIDE))
    drawn = [code for row in rows for code in row if code != _BLANK]
    for code in drawn:
        _check_known(file, "map", code, codes)
        if drawn.count(code) > 1:
            raise file.fault("map", _("«{word}» is drawn twice", word=code))
    return rows


def _armies(file: Section, codes: list[str]) -> list[Stored]:
    sections = _required(file, "armies")
    armies = _identified(sections, RESERVED)
    for section, army in zip(sections, armies, strict=True):
        army["side"] = section.term("side", SIDE_TERMS)
        army["territory"] = section.choice("territory", codes)
        rows = _required(section, "units")
        army["units"] = [
            unit | {"cost": row.integer("cost", low=1, high=_DEAREST_UNIT)}
            for row, unit in zip(rows, _identified(rows, RESERVED), strict=True)
        ]
    return armies


def _check_opening(file: Section, places: list[Section], opening: Campaign) -> None:
    if opening.owners[opening.scenario.goal] is Side.ALLIES:
        raise file.fault("goal", _("the Allies hold it from the start, so they have won («Goal»)"))
    for section, territory in zip(places, opening.owners, strict=True):
        if not opening.holds(territory):
            raise section.fault(
                "owner", _("it has too few armies there to hold it («Territories»)")
            )
