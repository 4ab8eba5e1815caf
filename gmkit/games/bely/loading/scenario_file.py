"""Reading a scenario and its roster into the form that a journal embeds."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from gmkit.core.bundle import DATA
from gmkit.core.entering.verbs import AMEND, RESTORE, UNDO, VOID
from gmkit.core.errors import BadInput
from gmkit.core.faults.collecting import Faults
from gmkit.core.i18n import Translator
from gmkit.core.language.line import Line, Stamp
from gmkit.core.language.words import Cursor, unknown
from gmkit.core.rules import Setup
from gmkit.core.scenario import Section
from gmkit.core.text import normalize
from gmkit.core.time.calendar import Moment, minutes
from gmkit.games.bely.commands.keypad import USUAL_CODES
from gmkit.games.bely.commands.verbs import GRAMMAR
from gmkit.games.bely.loading.officers import check_leads, read_officers
from gmkit.games.bely.loading.roster import read_roster
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.nouns import FIELD_TERMS, PLACE_TERMS, Attack
from gmkit.games.bely.state.scenario import Order, Role, Scenario, Scripted
from gmkit.games.bely.state.settings import SETTINGS, Settings
from gmkit.games.bely.state.values import MOST_TANKS, one_of
from gmkit.games.files import open_scenario

_ = Translator(__name__)

CUES = ("barrage", "lights-out", "raid", "tanks", "warning")
_BUNDLED = DATA / "bely"


def read_setup(path: Path | None, roster: Path | None) -> Setup:
    """Without officers of its own, a scenario has the bundled ones; likewise without a roster.

    It reads on after a fault, and refuses both files at the end, with all that it found.
    """
    faults = Faults()
    file = open_scenario("bely", path, faults)
    settings = _settings(file, faults)
    cast = file if "officers" in file else open_scenario("bely", None)
    roles = read_officers(cast, faults)
    officers = list(roles.values())
    own_roster = faults.tried(file.path, "roster", str(_BUNDLED / "roster.csv"))
    radio, sounds = _table(file, "radio", faults), _table(file, "sounds", faults)
    orders, cards = (faults.tried(file.tables, key) or [] for key in ("orders", "rewards"))
    stored: dict[str, Any] = {
        "title": faults.tried(file.text, "title", "Если дорог тебе твой дом"),
        "settings": {key: settings.value(key) for key in SETTINGS},
        "officers": [officer._asdict() for officer in officers],
        "attacks": [attack._asdict() for attack in _attacks(file, settings, officers, faults)],
        "orders": [_order(section, settings, faults)._asdict() for section in orders],
        "rewards": [faults.tried(section.text, "text") for section in cards],
        "callsigns": _callsigns(_table(radio, "callsigns", faults), faults),
        "codes": _codes(_table(radio, "codes", faults), faults)
        if "codes" in radio
        else USUAL_CODES,
    }
    own_sounds = {
        cue: it for cue in CUES if cue in sounds and (it := faults.tried(sounds.path, cue))
    }
    lines = {card: faults.tried(card.text, "line", "") for card in cards}
    file.finish(faults)
    table = roster or own_roster
    if units := faults.tried(read_roster, table, officers, faults) if table else None:
        check_leads(roles, units, faults)
        stored["units"] = [unit._asdict() for unit in units]
        # A card's line needs only the names and numbers, which stand whatever is wrong with a lead.
        unled = tuple(officer._replace(leads=None) for officer in officers)
        state = Division.of(Scenario.from_stored(stored)._replace(officers=unled))
        stored["reward_lines"] = [
            text and faults.tried(card.read, "line", lambda text: _card_line(state, text))
            for card, text in lines.items()
        ]
    for cue, sound in own_sounds.items() if faults else ():  # Else whoever plays it will tell.
        if not os.path.isfile(sound):  # noqa: PTH113  Never raises.
            faults.add(sounds.fault(cue, _("there is no file {file}", file=sound)))
    faults.refuse()
    return Setup(stored, own_sounds)


def _table(section: Section, key: str, faults: Faults) -> Section:
    return faults.tried(section.table, key) or Section({}, section.file)


def _settings(file: Section, faults: Faults) -> Settings:
    chosen = {}
    for key, setting in SETTINGS.items():
        table, name = key.split(".")
        with faults.noted():
            if name in file.table(table):
                chosen[key] = file.table(table).read(name, setting.kind.parse)
    settings = Settings().changed(chosen)
    for key in ("raids.from", "raids.to", "breakthroughs.from", "breakthroughs.to"):
        if (settings.value(key) or 0) > settings.clock_day:
            faults.add(file.fault(key, _("the day ends at {end}", end=minutes(settings.clock_day))))
    if (settings.supply_delivery or 0) >= settings.clock_night:
        cause = _(
            "it counts from lights-out, and the night lasts {length}",
            length=minutes(settings.clock_night),
        )
        faults.add(file.fault("supply.delivery", cause))
    return settings


def _attacks(
    file: Section, settings: Settings, officers: list[Role], faults: Faults
) -> Iterator[Scripted]:
    def officer(word: str) -> str:
        names = {name: role.id for role in officers for name in (role.id, role.name)}
        for name, code in names.items():
            if normalize(name) == normalize(word):
                return code
        raise unknown(_.later("the scenario has no officer «{word}»", word=word), word, names)

    def scripted(table: str) -> list[Section]:
        return faults.tried(_table(file, table, faults).tables, "scripted") or []

    for section in scripted("raids"):
        target = faults.tried(section.read, "officer", officer) if "officer" in section else None
        if at := faults.tried(_at, section, settings.clock_day):
            yield Scripted(Attack.RAID, at, target, None)
    for section in scripted("breakthroughs"):
        field = tanks = None
        if "field" in section:
            field = faults.tried(section.read, "field", one_of(*FIELD_TERMS).parse)
        if "tanks" in section:
            tanks = faults.tried(section.integer, "tanks", low=1, high=MOST_TANKS)
        if at := faults.tried(_at, section, settings.clock_day):
            yield Scripted(Attack.BREAKTHROUGH, at, field, tanks)


def _order(section: Section, settings: Settings, faults: Faults) -> Order:
    at = faults.tried(_at, section, settings.lengths.whole) if "at" in section else None
    return Order(at, faults.tried(section.text, "text") or "")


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


def _callsigns(section: Section, faults: Faults) -> dict[str, str]:
    places = {spelling: term.code for term in PLACE_TERMS for spelling in term.normalized}
    named = {sign: faults.tried(section.text, sign) or "" for sign in section}
    return {sign: places.get(normalize(who), who) for sign, who in named.items()}


def _codes(section: Section, faults: Faults) -> dict[str, str]:
    return {code: line for code in section if (line := faults.tried(_code, section, code))}


def _code(section: Section, code: str) -> str:
    line = section.text(code)
    if not re.fullmatch("[0-9]{2}", code):
        raise section.fault(code, _("a keypad code is two digits"))
    verb = GRAMMAR.verb(line.partition(" ")[0])
    if verb is None or not verb.by_radio:
        raise section.fault(code, _("«{line}» is no report that a radio may make", line=line))
    return line
