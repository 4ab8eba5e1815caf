"""Air raids and breakthroughs, and putting them off (§2.5)."""

from __future__ import annotations

from gmkit.core.i18n import Translator
from gmkit.core.phrasing.times import as_typed
from gmkit.core.phrasing.tokens import Token
from gmkit.games.bely.phrasing.clause import SOURCES, Clause
from gmkit.games.bely.phrasing.meaning import PLACES, WHERE, Meanings, Missing, means
from gmkit.games.bely.state.nouns import Attack
from gmkit.games.bely.state.values import MOST_TANKS

_ = Translator(__name__)

_ATTACKS = ("attack", "type.tank", "calloff.attack")
_OURS = ("наш", "свой", "советский")


def raid(clause: Clause) -> Meanings:
    nouns = clause.all("attack.raid")
    # «При налёте» is a circumstance of something else.
    named = any(
        not it.preposition or (clause.people and it.preposition in ("под", "от")) for it in nouns
    )
    struck = clause.says("attack.raid") or any(it.preposition in ("при", "с") for it in nouns)
    if not (named or clause.says() or (struck and clause.has(".beside"))):
        return
    on_the_enemy = any(
        it.preposition or (clause.says() and it.must_be("accs", "gent"))
        for it in clause.all("enemy")
    )
    ours = clause.is_done_by_us(".says", ".arranges") or any(
        not it.after.isdisjoint(_OURS) for it in nouns
    )
    if not (on_the_enemy or ours) and len(clause.people) < 2:
        victims = list(map(clause.officer, clause.people))
        yield means("raid", *victims, officer=next(iter(victims), None))


def tanks(clause: Clause) -> Meanings:
    machines, numbers, places = (
        clause.all("type.tank", ".machine"),
        clause.all("number"),
        clause.all("where"),
    )
    named = clause.says(".says", "attack.breakthrough")
    ours = any(
        not it.after.isdisjoint(_OURS) for it in (*machines, *numbers, *clause.all("attack"))
    )
    if ours or not (named or machines) or any(it.preposition in SOURCES for it in places):
        return
    if len({it.value for it in numbers}) > 1 or not all(_counts(clause, it) for it in numbers):
        return
    if any(it.text == "через" and clause.after(it) not in places for it in clause.tokens):
        return
    if clause.has("move.away") and not any(it.preposition and it.may_be("accs") for it in places):
        return
    coming = named or clause.has(".hints", "move") or any(it.may_be("accs") for it in places)
    if not coming and (
        not (numbers and places) or any(it.preposition for it in clause.all("enemy"))
    ):
        return
    if (field := clause.field) is None:
        raise Missing(WHERE, "tanks")
    lone = any(it.must_be("NOUN") and it.must_be("sing") and it.may_be("nomn") for it in machines)
    if not (numbers or lone):
        raise Missing(_.later("how many"), "tanks", PLACES[field])
    count = int(numbers[0].value) if numbers else 1
    # «На мосту один танк» may speak of our own.
    own = sum(
        it.unit.is_tank and field in clause.state.fields_of(it)
        for it in clause.state.pieces.values()
    )
    german = named or clause.has("enemy", "their", ".machine") or (bool(numbers) and count != own)
    yield means("tanks", PLACES[field], count, sure=german or (bool(numbers) and coming))


def _counts(clause: Clause, number: Token) -> bool:
    """«Танк 12» and «12-й танк» are one of ours."""
    if number.is_a("ordinal", "signed") or number.value not in range(1, MOST_TANKS + 1):
        return False
    nouns = [it for it in (clause.before(number), clause.after(number)) if it.is_a("type.tank")]
    singular = any(it.text in ("танк", "т", "t", "tank") for it in nouns)
    # «Прорыв в 3 танка» counts, and «прорыв в 3» tells the time.
    plain = number.preposition in ("", "из", "с", "of", "with") or clause.after(number) in nouns
    return plain and (number.value == 1 or not singular or clause.has("attack.breakthrough"))


def postpone(clause: Clause) -> Meanings:
    if (clause.says() or (clause.has(".hints") and clause.has(*_ATTACKS))) and len(
        clause.lengths
    ) < 2:
        yield means("postpone", *map(as_typed, clause.lengths))


def calloff(clause: Clause) -> Meanings:
    if clause.says() and clause.has(*_ATTACKS):
        # After an attack that has come, «отмени налёт» may rather mean its entry.
        yield means("calloff", sure=all(it.cause is Attack.BARRAGE for it in clause.state.debts))


MEANINGS = (raid, tanks, postpone, calloff)
