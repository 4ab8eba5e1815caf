"""Reading a scenario and its roster into the form that a journal embeds."""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from gmkit.core.bundle import DATA
from gmkit.core.entering.verbs import AMEND, RESTORE, UNDO, VOID
from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.language.line import Line, Stamp
from gmkit.core.language.words import Cursor, unknown
from gmkit.core.rules import Setup
from gmkit.core.scenario import Section
from gmkit.core.text import normalize
from gmkit.core.time.calendar import Moment, minutes
from gmkit.games.bely.commands.keypad import USUAL_CODES
from gmkit.games.bely.commands.verbs import GRAMMAR
from gmkit.games.bely.facts.staffing import is_usable_name
from gmkit.games.bely.loading.roster import read_roster
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.nouns import FIELD_TERMS, HQ, PLACE_TERMS, Attack
from gmkit.games.bely.state.scenario import Order, Role, Scenario, Scripted, Unit
from gmkit.games.bely.state.settings import SETTINGS, Settings
from gmkit.games.bely.state.values import MOST_TANKS, one_of
from gmkit.games.files import open_scenario

_ = Translator(__name__)

CUES = ("barrage", "lights-out", "raid", "tanks", "warning")
_BUNDLED = DATA / "bely"


def read_setup(path: Path | None, roster: Path | None) -> Setup:
    """Without officers of its own, a scenario has the bundled ones; likewise without a roster."""
    file = open_scenario("bely", path)
    settings = _settings(file)
    cast = file if "officers" in file else open_scenario("bely", None)
    sections = cast.tables("officers")
    officers = _officers(sections)
    own_roster = file.path("roster", str(_BUNDLED / "roster.csv"))
    radio, sounds = file.table("radio"), file.table("sounds")
    stored: dict[str, Any] = {
        "title": file.text("title", "Если дорог тебе твой дом"),
        "settings": {key: settings.value(key) for key in SETTINGS},
        "officers": [officer._asdict() for officer in officers],
        "attacks": [attack._asdict() for attack in _attacks(file, settings, officers)],
        "orders": [_order(section, settings)._asdict() for section in file.tables("orders")],
        "rewards": [section.text("text") for section in file.tables("rewards")],
        "callsigns": _callsigns(radio.table("callsigns")),
        "codes": _codes(radio.table("codes")) if "codes" in radio else USUAL_CODES,
    }
    own_sounds = {cue: sounds.path(cue) for cue in CUES if cue in sounds}
    cards = [(section, section.text("line", "")) for section in file.tables("rewards")]
    file.finish()
    units = read_roster(roster or own_roster, officers)
    _check_leads(sections, officers, units)
    stored["units"] = [unit._asdict() for unit in units]
    state = Division.of(Scenario.from_stored(stored))
    stored["reward_lines"] = [
        text and section.read("line", lambda text: _card_line(state, text))
        for section, text in cards
    ]
    return Setup(stored, own_sounds)


def _settings(file: Section) -> Settings:
    chosen = {}
    for key, setting in SETTINGS.items():
        table, name = key.split(".")
        if name in file.table(table):
            chosen[key] = file.table(table).read(name, setting.kind.parse)
    settings = Settings().changed(chosen)
    for key in ("raids.from", "raids.to", "breakthroughs.from", "breakthroughs.to"):
        if (settings.value(key) or 0) > settings.clock_day:
            raise file.fault(key, _("the day ends at {end}", end=minutes(settings.clock_day)))
    if (settings.supply_delivery or 0) >= settings.clock_night:
        cause = _(
            "it counts from lights-out, and the night lasts {length}",
            length=minutes(settings.clock_night),
        )
        raise file.fault("supply.delivery", cause)
    return settings


def _officers(sections: list[Section]) -> list[Role]:
    officers: list[Role] = []
    for section in sections:
        key = "id" if "id" in section or "name" not in section else "name"
        code = section.text(key)
        name = section.text("name", code) or code
        if not is_usable_name(code) or (key == "id" and len(code.split()) > 1):
            raise section.fault(key, _("write one word that starts with a letter and is no place"))
        code = code if key == "id" else "-".join(normalize(code).split())
        for other in officers:
            if {normalize(code), normalize(name)} & {normalize(other.id), normalize(other.name)}:
                raise section.fault(key, _("there is an officer {name} already", name=other.name))
        post = section.read("post", one_of(*PLACE_TERMS).parse, HQ)
        officers.append(
            Role(code, name, section.text("title", ""), post, section.text("leads", "") or None)
        )
    return officers


def _check_leads(sections: list[Section], officers: list[Role], units: list[Unit]) -> None:
    owners = {unit.id: unit.officer for unit in units}
    posts = {officer.id: officer.post for officer in officers}
    led: set[str] = set()
    for section, officer in zip(sections, officers, strict=True):
        if (unit := officer.leads) is None:
            continue
        if officer.post == HQ:
            raise section.fault("leads", _("an officer at HQ leads no unit; give him a post"))
        if unit not in owners:
            raise section.fault("leads", _("the roster has no unit {unit}", unit=unit))
        if unit in led or posts[owners[unit]] != officer.post:
            raise section.fault("leads", _("unit {unit} is in no reserve at his field", unit=unit))
        led.add(unit)


def _attacks(file: Section, settings: Settings, officers: list[Role]) -> list[Scripted]:
    def officer(word: str) -> str:
        names = {name: role.id for role in officers for name in (role.id, role.name)}
        for name, code in names.items():
            if normalize(name) == normalize(word):
                return code
        raise unknown(_.later("the scenario has no officer «{word}»", word=word), word, names)

    attacks = []
    for section in file.table("raids").tables("scripted"):
        target = section.read("officer", officer) if "officer" in section else None
        attacks.append(Scripted(Attack.RAID, _at(section, settings.clock_day), target, None))
    for section in file.table("breakthroughs").tables("scripted"):
        field = section.read("field", one_of(*FIELD_TERMS).parse) if "field" in section else None
        tanks = section.integer("tanks", low=1, high=MOST_TANKS) if "tanks" in section else None
        at = _at(section, settings.clock_day)
        attacks.append(Scripted(Attack.BREAKTHROUGH, at, field, tanks))
    return attacks


def _order(section: Section, settings: Settings) -> Order:
    at = _at(section, settings.lengths.whole) if "at" in section else None
    return Order(at, section.text("text"))


def _at(section: Section, before: int) -> Moment:
    def moment(text: str) -> Moment:
        stamp = Stamp.parse(text)
        if not stamp.day or stamp.second >= before:
            wanted = _("write a day and a time before {end}, as in 2/05:30", end=minutes(before))
            raise BadInput(wanted)
        return Moment(stamp.day, stamp.second)

    return section.read("at", moment)


def _card_line(state: Division, text: str) -> str:
    """With its verb in English, and a space at its end if it leaves words to the master."""
    text = " ".join(text.split())
    word, _space, rest = text.partition(" ")
    verb = GRAMMAR.verb(word)
    if Line.parse(text) != Line(text) or verb in (AMEND, RESTORE, UNDO, VOID):
        raise BadInput(_("a card's line is a plain command, and no correction"))
    try:
        command = GRAMMAR.parse(text, state)
    except BadInput:
        for count in range(len(verb.params) if verb else 0):
            assert verb is not None
            with suppress(BadInput):
                verb._replace(params=verb.params[:count]).read(Cursor(rest), state)
                return f"{verb.term.code} {rest}".rstrip() + " "
        raise
    return " ".join([command.verb.term.code, *command.text.split()[1:]])


def _callsigns(section: Section) -> dict[str, str]:
    places = {spelling: term.code for term in PLACE_TERMS for spelling in term.normalized}
    return {sign: places.get(normalize(who := section.text(sign)), who) for sign in section}


def _codes(section: Section) -> dict[str, str]:
    codes = {}
    for code in section:
        codes[code] = line = section.text(code)
        if not re.fullmatch("[0-9]{2}", code):
            raise section.fault(code, _("a keypad code is two digits"))
        verb = GRAMMAR.verb(line.partition(" ")[0])
        if verb is None or not verb.by_radio:
            raise section.fault(code, _("«{line}» is no report that a radio may make", line=line))
    return codes
