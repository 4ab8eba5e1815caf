"""Reports about attacks and fields."""

from __future__ import annotations

from gmkit.core.phrasing.times import as_typed
from gmkit.core.phrasing.tokens import Token
from gmkit.games.bely.arguments import offers
from gmkit.games.bely.phrasing.clause import (
    HOW_MANY,
    PLACES,
    SOURCES,
    WHERE,
    WHO,
    Clause,
    Meanings,
    Missing,
    means,
)
from gmkit.games.bely.phrasing.reports.officers import unit_to_lead
from gmkit.games.bely.state.nouns import FIELDS

_ATTACKS = ("attack", "type.tank", "calloff.attack")


def raid(clause: Clause) -> Meanings:
    nouns = [it for it in clause.all("attack.raid") if it.preposition not in ("на", "за")]
    if not ((nouns and clause.says("attack.raid")) or clause.says()) or len(clause.people) > 1:
        return
    if (
        clause.is_done_by_us(".says")
        or clause.follows("наша", "наши", "советский")
        or any(
            it.preposition in ("на", "по") or (it.must_be("accs", "gent") and clause.says())
            for it in clause.all("enemy")
        )
    ):
        return
    victims = list(map(clause.officer, clause.people))
    yield means("raid", *victims, officer=next(iter(victims), None))


def tanks(clause: Clause) -> Meanings:
    machines, numbers = clause.all("type.tank", ".machine"), clause.all("number")
    named = clause.says(".says", "attack.breakthrough")
    places = clause.all("where")
    if not (named or machines) or any(it.preposition in SOURCES for it in places):
        return
    ours = any(it.after & {"наш", "свой", "советский"} for it in (*machines, *numbers))
    if (
        ours
        or len({it.value for it in numbers}) > 1
        or not all(_counts(clause, it) for it in numbers)
    ):
        return
    bound_there = any(it.may_be("accs") or not it.forms for it in places)
    coming = named or bound_there or clause.has(".hints", "move")
    if not coming and not (numbers and places):
        return
    if (field := clause.field) is None:
        raise Missing(WHERE, "tanks")
    if numbers:
        yield means("tanks", PLACES[field], int(numbers[0].value), sure=coming)
    elif any(it.must_be("NOUN") and it.must_be("sing") and it.may_be("nomn") for it in machines):
        yield means("tanks", PLACES[field], 1, sure=named or clause.has("their"))
    else:
        raise Missing(HOW_MANY, "tanks", PLACES[field])


def _counts(clause: Clause, number: Token) -> bool:
    """«Танк 12» and «12-й танк» are one of ours."""
    if number.is_a("ordinal", "signed", "fraction") or number.value != int(number.value):
        return False
    index = clause.tokens.index(number)
    beside = [it for it in clause.tokens[max(index - 1, 0) : index + 2] if it.is_a("type.tank")]
    one = any(it.text in ("танк", "т", "t", "tank") for it in beside)
    return (
        (number.preposition in ("", "из", "с", "of", "with") and (number.value == 1 or not one))
        or clause.before(number).is_a("attack")
        or (number.preposition == "в" and bool(beside) and not one)
    )


def fall(clause: Clause) -> Meanings:
    places, enemy = clause.all("where"), clause.all("enemy", "their")
    # «Мост пал», and not «на мосту пал».
    itself = any(
        not it.preposition or (it.preposition == "за" and clause.has("board")) for it in places
    )
    theirs = any(it.preposition in ("у", "за", "под") or it.is_a("their") for it in enemy)
    held = bool(enemy) and (clause.has(".yields") or (theirs and clause.follows("теперь", "уже")))
    lost, taken = clause.says(".lost"), clause.says(".taken")
    if (
        clause.follows("мы")
        and any(it.must_be("plur") for it in clause.all(".lost"))
        and not places
        and any("пасть" in it.lemmas for it in clause.tokens)
    ):
        itself = True
    if not (clause.says() or (itself and (lost or taken or held))):
        return
    if clause.has("unit.piece") and not clause.says() and not clause.has(".beside"):
        return
    if (taken and not enemy and clause.is_done_by_us(".taken")) or any(
        it.preposition in ("у", "от") and (taken or lost) for it in enemy
    ):
        return
    if (
        any(it.is_a("enemy") and it.may_be("nomn") and not it.preposition for it in enemy)
        and not taken
    ):
        return
    if (field := clause.field) is None:
        raise Missing(WHERE, "fall")
    for person in clause.people:
        if (
            taken
            or (not any(it.must_be("tran") for it in clause.all(".lost")) and not clause.says())
            or (person.must_be("datv") and not clause.says())
        ):
            return
        clause.check_is_at(clause.officer(person), field)
    # «Взяли мост» does not say who did.
    sure = lost or bool(enemy) or not any(it.must_be("VERB") for it in clause.all(".taken"))
    verb = "confirm" if field in offers.unconfirmed(clause.state) else "fall"
    yield means(verb, PLACES[field], sure=sure)


def empty(clause: Clause) -> Meanings:
    # «Нет, фишки у Зуева» denies something else.
    answers = any(clause.before(it).text == "нет" and it.gap for it in clause.tokens[1:2])
    if answers or not (clause.says() or (clause.has(".none") and clause.has(".pieces"))):
        return
    if any(not it.may_be("datv") for it in clause.all("enemy")) or len(clause.people) > 1:
        return
    field = clause.field
    if clause.people:
        officer = clause.officer(clause.people[0])
        clause.check_is_at(officer, field)
        yield means("empty", officer, officer=officer)
    elif clause.earlier and (known := clause.earlier[-1].officer):
        clause.leans = True
        yield means("empty", known, officer=known)
    elif field and clause.has(".pieces", ".beside"):
        owes = clause.state.owed_by(field) or clause.has("attack.breakthrough") or clause.earlier
        yield means("empty", PLACES[field], sure=bool(owes))
    else:
        raise Missing(WHO, "empty")


def retake(clause: Clause) -> Meanings:
    field = clause.field
    if not clause.says() or field not in clause.state.fallen or field not in FIELDS:
        return
    if len(clause.people) != 1:
        raise Missing(WHO, "retake", PLACES[field])
    officer = clause.officer(clause.people[0])
    for named in unit_to_lead(clause, officer):
        yield means("retake", PLACES[field], officer, *named.units, sure=named.sure)


def postpone(clause: Clause) -> Meanings:
    if clause.says() or (clause.has(".hints") and clause.has(*_ATTACKS)):
        lengths = clause.lengths
        if len(lengths) < 2:
            yield means("postpone", *map(as_typed, lengths))


def calloff(clause: Clause) -> Meanings:
    if clause.says() and clause.has(*_ATTACKS):
        # After an attack that has come, «отмени налёт» may rather mean its entry.
        yield means("calloff", sure=not any(debt.cause != "barrage" for debt in clause.state.debts))


MEANINGS = (raid, tanks, fall, empty, retake, postpone, calloff)
