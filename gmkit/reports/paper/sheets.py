"""What the printed sheets say that takes more than looking it up."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from gmkit.core.i18n import Translator
from gmkit.core.rules import Scene
from gmkit.core.time.calendar import Moment, minutes
from gmkit.games.bely.commands import keypad
from gmkit.games.bely.commands.verbs import GRAMMAR, line
from gmkit.games.bely.facts.debts import debtor_name
from gmkit.games.bely.facts.schedule import coming_attacks
from gmkit.games.bely.facts.supply import delivery_moment, gaps
from gmkit.games.bely.state.division import Division, Night, Officer, Piece, debtor_of
from gmkit.games.bely.state.goods import Goods, buy
from gmkit.games.bely.state.nouns import (
    AT_PLACE,
    ATTACK_NAMES,
    FATE_NAMES,
    FIELDS,
    HQ,
    OUTCOME_NAMES,
    PLACE_NAMES,
    STATE_NAMES,
    TYPE_NAMES,
    Fate,
    Pistol,
    Spot,
    UnitState,
)
from gmkit.games.bely.state.settings import SETTINGS

_ = Translator(__name__)

ROLLED_ATTACKS = ("raids.per_day", "breakthroughs.chance")

_REPORTS = {
    "place": _.later("A piece went onto the board"),
    "exhaust": _.later("The Soviet side took its own piece off"),
    "capture": _.later("You captured a piece"),
    "wound": _.later("A piece was given up to a barrage or to tanks"),
    "empty": _.later("They owe a piece, and have none to give"),
    "fall": _.later("They have no piece to move: the field is lost"),
    "reward": _.later("They captured your GIPF piece"),
    "pause": _.later("Somebody is hurt: ask to stop the game. Say it aloud too"),
}
_PISTOLS = {
    Pistol.LOADED: _.later("loaded"),
    Pistol.FIRED: _.later("fired"),
    Pistol.TAKEN: _.later("handed over"),
}


class Code(NamedTuple):
    keys: str
    meaning: str
    line: str


class Sheets:
    def __init__(self, scene: Scene[Division]) -> None:
        self._scene = scene
        self._state = state = scene.state
        self.day = max(state.day, 1)
        self.lengths = [minutes(length) for length in state.calendar.lengths(self.day)]
        self.move = minutes(state.settings.clock_move)
        self.delivery_time = minutes(delivery_moment(state, self.day).second)
        self.officers = [o for o in state.officers.values() if o.fate is not Fate.ABSENT]
        self.living = [officer for officer in self.officers if officer.alive]
        self.standing = [p for p in state.pieces.values() if p.state is not UnitState.DESTROYED]
        self._undelivered = state.night and state.nights[state.day].posted is None
        self.next_night = max(state.day + (state.night and not self._undelivered), 1)

    @property
    def moment(self) -> str:
        at = self._scene.clock.at
        if at.day == 0:
            return _("before the start")
        if self._state.night:
            return _("night {day}, {time}", day=at.day, time=minutes(at.second))
        return _("day {day}, {time}", day=at.day, time=minutes(at.second))

    @property
    def opening(self) -> Night:
        """Before the start, what `start` will post."""
        state = self._state
        if state.nights:
            return state.nights[0]
        return Night(state.supply, state.shares(0), state.settings.prices, 0, self._bought(0))

    @property
    def stock(self) -> Goods:
        return self._state.stock if self._state.day else self.opening.due

    @property
    def next_delivery(self) -> Goods:
        if self._undelivered:
            return self._state.nights[self._state.day].expected
        return self._bought(self.next_night)

    def units_of(self, officer: Officer) -> list[Piece]:
        return [piece for piece in self.standing if piece.officer == officer.id]

    def type_of(self, piece: Piece) -> str:
        return str(TYPE_NAMES.get(piece.unit.type, piece.unit.type))

    def callsigns(self, field: str) -> list[str]:
        return [sign for sign, who in self._state.scenario.callsigns.items() if who == field]

    def calls(self, field: str) -> list[tuple[str, str]]:
        """What has happened, and an example of its report, in words that the console reads."""
        state, place = self._state, PLACE_NAMES[field]
        here = state.posted(field) or self.living or self.officers
        relief = (state.posted(HQ) or self.officers)[-1]
        units = [piece.unit.id for piece in state.reserves(field)] or [*state.pieces]
        one, two, name = units[0], units[-1], here[0].name
        return [
            (str(_REPORTS["place"]), _("Placed {unit}", unit=one)),
            (str(_REPORTS["exhaust"]), _("Exhausted {one} and {two}", one=one, two=two)),
            (str(_REPORTS["capture"]), _("Captured {unit}", unit=two)),
            (str(_REPORTS["wound"]), _("Wounded {unit}", unit=one)),
            (str(_REPORTS["empty"]), _("Empty {name}", name=name)),
            (_("A new commander enters"), _("Lead {name} {unit}", name=relief.name, unit=one)),
            (
                _("A relief: who leaves, and who comes"),
                _("Relieve {old} {new}", old=name, new=relief.name),
            ),
            (_("An officer surrenders"), _("Surrender {name}", name=name)),
            (str(_REPORTS["reward"]), _("Reward")),
            (str(_REPORTS["fall"]), _("Fall {field}", field=place)),
            (_("Somebody is hurt: say this first, and out of turn"), _("Pause")),
        ]

    def codes(self, field: str) -> Iterator[Code]:
        """Without those that name the other field."""
        state, others = self._state, set(FIELDS) - {field}
        blank = "N" * keypad.digits_per_unit(state)
        for code, start in sorted(state.scenario.codes.items()):
            word, *words = start.split()
            verb = GRAMMAR.verb(word)
            if verb and others.isdisjoint(words):
                keys = f"*{code}{'' if keypad.reads(state, start) else blank}#"
                yield Code(
                    keys, str(_REPORTS.get(verb.term.code, verb.summary)), keypad.spoken(start)
                )

    def keyed_example(self) -> Code | None:
        """Two units in one report."""
        units = "".join(list(keypad.keys_of_units(self._state))[6:8])
        for code, start in sorted(self._state.scenario.codes.items()):
            spelled = keypad.spell_out(self._state, keys := f"*{code}{units}#")
            if (
                units
                and not keypad.reads(self._state, start)
                and keypad.reads(self._state, spelled)
            ):
                return Code(keys, "", spelled)
        return None

    def whereabouts(self, officer: Officer) -> str:
        return str(PLACE_NAMES[officer.post] if officer.alive else FATE_NAMES[officer.fate])

    def pistol(self, officer: Officer) -> str:
        return str(_PISTOLS[officer.pistol])

    def condition(self, piece: Piece) -> str:
        if piece.state is UnitState.EXHAUSTED and piece.spot is Spot.AWAY:
            return _("exhausted today")
        if piece.state is not UnitState.READY:
            return str(STATE_NAMES[piece.state])
        if piece.field:
            return _("board: {field}", field=PLACE_NAMES[piece.field])
        return _("waits at HQ") if piece.spot is Spot.HQ else _("in reserve")

    def open_matters(self) -> Iterator[str]:
        state = self._state
        if state.outcome:
            yield str(OUTCOME_NAMES[state.outcome])
        for field in sorted(state.fallen):
            yield _("The enemy is {where}", where=AT_PLACE[field])
        for _key, message in state.alerts:
            yield _("To confirm: {what}", what=message)
        for debt in state.debts:
            name, attack = debtor_name(state, debtor_of(debt)), ATTACK_NAMES[debt.cause]
            yield _(
                "{name} owes {n} ({attack}, {at})",
                name=name,
                n=debt.pieces,
                attack=attack,
                at=debt.at,
            )
        for n, verb, pieces, _known in state.unnumbered:
            yield _("Entry #{n} lacks its numbers: {line}", n=n, line=line(verb, f"?{pieces}"))
        for night, gap in gaps(state, self._scene.clock.at).items():
            yield _("Still due for night {night}: {goods}", night=night, goods=gap)
        for night, shares in dict(state.letters).items():
            if night > self.next_night:
                yield _("Shares from night {night}: {shares}", night=night, shares="/".join(shares))

    def opening_lines(self) -> list[str]:
        """The paper log says which attacks came, so gmkit must roll none of its own."""
        lines = [line("set", SETTINGS[key].term, 0) for key in ROLLED_ATTACKS]
        return lines if self._state.day else [*lines, line("start")]

    def closing_lines(self) -> list[str]:
        settings = ((SETTINGS[key], self._state.settings.value(key)) for key in ROLLED_ATTACKS)
        return [line("set", term, kind.show(value)) for (term, kind, _meaning), value in settings]

    def coming_attacks(self) -> list[tuple[Moment, str]]:
        """Today's, and those that the scenario sets for later days."""
        state = self._state
        later = (attack for attack in state.scenario.attacks if attack.at.day > state.day)
        return sorted(
            (plan.at, self._attack(plan.kind, plan.target, plan.tanks))
            for plans in (coming_attacks(self._scene.timeline), later)
            for plan in plans
        )

    def _attack(self, kind: str, target: str | None, tanks: int | None) -> str:
        aim = target and (PLACE_NAMES.get(target) or self._state.name(target))
        names = {attack.value: name for attack, name in ATTACK_NAMES.items()}
        return " · ".join(str(part) for part in (names[kind], aim, tanks) if part)

    def _bought(self, night: int) -> Goods:
        return buy(self._state.supply, self._state.shares(night), self._state.settings.prices)
