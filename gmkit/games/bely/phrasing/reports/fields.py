"""A field that is lost or retaken, and a debtor with nothing to give (§2.2, §2.5)."""

from __future__ import annotations

from gmkit.games.bely.arguments import offers
from gmkit.games.bely.phrasing.clause import Clause
from gmkit.games.bely.phrasing.clause_units import unit_to_lead
from gmkit.games.bely.phrasing.lexicon import place_of
from gmkit.games.bely.phrasing.meaning import PLACES, WHERE, WHO, Meaning, Meanings, Missing, means


def fall(clause: Clause) -> Meanings:
    lost, taken = clause.says(".lost"), clause.says(".taken")
    if not (
        clause.says() or (_is_about_the_field(clause) and (lost or taken or _is_theirs(clause)))
    ):
        return
    if (clause.has("unit.piece") and not clause.has(".says", ".beside")) or _is_our_gain(clause):
        return
    fields = _listed_fields(clause) or [clause.field]
    if (field := fields[0]) is None:
        raise Missing(WHERE, "fall")
    for person in clause.people:  # «Зуев сдал мост», «Зуеву нечем ходить».
        if not (
            clause.says()
            or (clause.uses("сдать", "потерять", "проиграть") and person.must_be("nomn"))
        ):
            return
        clause.check_is_at(clause.officer(person), field)
    # «Взяли мост» does not say who did.
    sure = lost or clause.has("enemy") or not any(it.must_be("VERB") for it in clause.all(".taken"))
    waiting = set(offers.unconfirmed(clause.state))
    lines = (("confirm" if it in waiting else "fall", PLACES[it]) for it in fields if it)
    yield Meaning(tuple(lines), sure=sure)


def _listed_fields(clause: Clause) -> list[str | None]:
    """«Потеряны и мост, и город»; but in «Белый, мост пал» one of them is being called."""
    places = clause.all("where")
    if len(places) != 2 or clause.people or any(it.preposition for it in places):
        return []
    joined = clause.before(places[1]) is places[0] and "и" in places[1].after
    return list(dict.fromkeys(map(place_of, places))) if joined else []


def _is_about_the_field(clause: Clause) -> bool:
    """«Мост пал», «бой за мост проигран», «я мост, мы пали»; but not «на мосту пал»."""
    places = clause.all("where")
    if not places:
        return clause.uses("мы", "поле", "позиция", "оборона") and not clause.has("unit.piece")
    if "командир" in places[0].after and not places[0].preposition:  # «Погиб командир города»
        return False
    loses = any(it.may_be("VERB", "tran", "masc") for it in clause.all(".lost"))
    if loses and not clause.has("person", "unit.piece", "ours"):  # «Мост потерял людей»
        return False
    if clause.tokens[-1].text == "конец" and places[0].may_be("nomn"):  # «Белый, конец» signs off.
        return False
    battle = any(not it.preposition for it in clause.all("board"))
    return (
        battle
        or clause.uses("ворваться", "войти", "проиграли")
        or any(not it.preposition for it in places)
    )


def _is_theirs(clause: Clause) -> bool:
    """«Мост у немцев», «мост теперь немецкий», «Белый в руках врага»."""
    has_it = any(it.preposition in ("у", "за", "под") for it in clause.all("enemy"))
    is_it = clause.tokens[-1].is_a("their")
    return has_it or is_it or (clause.has("enemy", "their") and clause.has(".yields"))


def _is_our_gain(clause: Clause) -> bool:
    """«Наши взяли мост», «взяли у немцев», «немцы оставили мост»."""
    enemy = clause.all("enemy")
    if clause.has(".taken"):
        from_them = any(it.preposition in ("у", "от") for it in enemy)
        return from_them or (not enemy and clause.is_done_by_us(".taken"))
    subjects = [
        it for it in enemy if not it.preposition and (it.may_be("nomn") or it.must_be("ablt"))
    ]
    return bool(subjects) and not clause.says()


def empty(clause: Clause) -> Meanings:
    # «Нет, фишки у Зуева» denies something else.
    answers = clause.tokens[0].text == "нет" and bool(clause.after(clause.tokens[0]).gap)
    # «Вышла фишка» and «вышел из резерва» are moves.
    moves = any(
        it.preposition == "из" or (it.must_be("femn") and it.must_be("sing") and it.may_be("nomn"))
        for it in clause.all(".pieces")
    )
    none = clause.has(".none") and clause.has(".pieces") and not moves
    if answers or not (clause.says() or none):
        return
    if any(not it.may_be("datv") for it in clause.all("enemy")) or len(clause.people) > 1:
        return
    field = clause.field
    if officer := clause.officer(clause.people[0]) if clause.people else clause.last_officer():
        clause.check_is_at(officer, field)
        yield means("empty", officer, officer=officer)
    elif field and clause.has(".pieces", ".beside", "attack.breakthrough"):
        owes = clause.state.owed_by(field) or clause.has("attack.breakthrough") or clause.earlier
        yield means("empty", PLACES[field], sure=bool(owes))
    else:
        raise Missing(WHO, "empty")


def retake(clause: Clause) -> Meanings:
    if not clause.says() or (field := clause.field) is None or field not in clause.state.fallen:
        return
    if len(clause.people) != 1:
        raise Missing(WHO, "retake", PLACES[field])
    officer = clause.officer(clause.people[0])
    for named in unit_to_lead(clause, officer):
        yield means("retake", PLACES[field], officer, *named.units, sure=named.sure)


MEANINGS = (fall, empty, retake)
