"""Where officers go, whom they relieve and what they lead (§2.2, §2.3)."""

from __future__ import annotations

from gmkit.core.i18n import Translator
from gmkit.core.language.morphology import analyse, is_russian_word
from gmkit.core.phrasing.tokens import Token
from gmkit.core.text import word_set
from gmkit.games.bely.phrasing.clause import SOURCES, WITH, Clause
from gmkit.games.bely.phrasing.clause_units import unit_to_lead
from gmkit.games.bely.phrasing.lexicon import place_of
from gmkit.games.bely.phrasing.meaning import (
    PLACES,
    WHERE,
    Meaning,
    Meanings,
    Missing,
    for_each,
    means,
)
from gmkit.games.bely.state.nouns import FIELDS, HQ

_ = Translator(__name__)

_AT_OR_TO = {"", *SOURCES, *word_set("в во на к до у под → > -> --> => to at in on")}
_FOR = ("за", "на", "→", "->")
_RELIEFS = ("смена", "замена", "подмена")
_WHO_RELIEVES = _.later("who relieves whom")


def send(clause: Clause) -> Meanings:
    if any(it.preposition not in WITH for it in clause.all("unit")):
        return
    if not (
        clause.has("move", ".says", ".leaves")
        or _stands_for_a_move(clause)
        or _is_with_the_caller(clause)
    ):
        return
    places, people = clause.all("where"), clause.people
    sources = [it for it in places if it.preposition in SOURCES or _is_left(clause, it)]
    if any(it.preposition == "по" for it in places):
        return
    goals = {place_of(it) for it in places if it not in sources}
    # «К Зуеву» and «на помощь Зуеву» say where.
    hosts = [
        it for it in people if it.preposition == "к" or (clause.has(".aid") and it.must_be("datv"))
    ]
    goals |= {clause.post(it.value) for it in hosts}
    people = [it for it in people if it not in hosts]
    if clause.is_done_by_us("move.send", ".says") and people:  # «Зуев отправил Панина»
        people = [it for it in people if not it.must_be("nomn")]
        # In «Седов на мост, на мост отправили Панина» he goes too.
        if not people or len(places) - len(sources) > 1:
            return
    if any(it.must_be("datv") for it in people) and any(
        it.must_be("past") and it.must_be("masc") and it.must_be("intr")
        for it in clause.all("move")
    ):
        return  # In «отдал 13 Седову и ушёл на мост» it is not Седов who goes.
    if len(goals) > 1 or not (officers := clause.subjects(people)):
        return
    if not (goals or clause.has("move.arrive") or _is_with_the_caller(clause)):
        raise Missing(WHERE, "send", officers[0])
    for officer in officers:
        for source in sources:
            clause.check_is_at(officer, place_of(source))
    goal = PLACES[next(iter(goals), clause.caller or HQ)]
    over = any(it.must_be("impf") and it.must_be("past") for it in clause.all(".beside"))  # «Играл»
    sure = clause.has("move", ".says", ".leaves") or not (
        over or any(_is_a_thing(clause, it) for it in people)
    )
    for meaning in for_each(officers, [("send", it, goal) for it in officers]):
        yield meaning._replace(sure=sure)


def _is_a_thing(clause: Clause, name: Token) -> bool:
    """«На мосту мороз» is about the weather, even in a game that has a Мороз."""
    is_noun = any({"NOUN", "inan", "sing", "nomn"} <= it.grammemes for it in analyse(name.text))
    return is_noun and clause.text[name.start].islower() and is_russian_word(name.text)


def _is_with_the_caller(clause: Clause) -> bool:
    """«Я мост, Седов у нас»."""
    only_names = clause.caller in FIELDS and clause.tokens == clause.all("person", ".here")
    here = clause.has(".here") or clause.ends_with("у нас", "уже у нас", "уже здесь")
    return only_names and here and not clause.is_of_the_past


def _is_left(clause: Clause, place: Token) -> bool:
    return not place.preposition and clause.before(place).is_a("send.leaves")


def _stands_for_a_move(clause: Clause) -> bool:
    """«Панин на мост» does; «Мост, Панин» is only a call, and «был на мосту» is over."""
    places = clause.all("where")
    apart = not clause.earlier or bool(clause.tokens[0].gap)
    unbroken = not any(token.gap for token in clause.tokens[1:])
    fit = all(
        (it.may_be("accs") or apart)
        and (unbroken or it.preposition)
        and it.preposition in _AT_OR_TO
        for it in places
    )
    named = any(not it.must_be("datv") for it in clause.people)
    return fit and named and bool(places) and not clause.is_of_the_past


def lead(clause: Clause) -> Meanings:
    put_on_it = clause.has(".beside") and any(it.preposition == "на" for it in clause.all("number"))
    if clause.has(".next") and not any(it.verb == "send" for it in clause.earlier[-1:]):
        return
    if not (clause.says() or put_on_it or clause.has(".hints", ".next", "unit.gipf")):
        return
    # «У Панина гипф на 13» and «гипф Панина» say the same as «Панин».
    people = [it._replace(preposition="", forms=()) for it in clause.people]
    for officer in clause.subjects(people) if len(people) < 2 else ():
        just_lost = any(officer.leads in it.units for it in clause.earlier)
        if officer.leads and not (just_lost or clause.says()):
            return
        field, going = clause.field, []
        comes = clause.has("move.go", "move.arrive", ".enters")
        if field and comes and clause.post(officer.id) == HQ:
            going = [("send", officer, PLACES[field])]
        else:
            clause.check_is_at(officer, field)
        for it in unit_to_lead(clause, officer):
            yield Meaning((*going, ("lead", officer, *it.units)), it.units, officer, it.sure)


def relieve(clause: Clause) -> Meanings:
    people = clause.people
    # «Панин принял мост», but not «Панин принял Зуева на мосту».
    fields = [it for it in clause.all("where.bely", "where.bridge") if not it.preposition]
    a_field = bool(fields) and not clause.has("move")
    handed = clause.has(".hints") and (clause.has(".post") or a_field)
    if any(it.must_be("accs") and not it.preposition for it in clause.all("unit")):
        return  # «Заменил Панину фишку»
    # «Панин сменил Орлова, Титов Зуева»
    likewise = clause.tokens == people and any(it.verb == "relieve" for it in clause.earlier[-1:])
    if len(people) == 2 and clause.tokens == people and people[1].preposition in _FOR:
        old, new = map(clause.officer, _by_posts(clause))  # «Панин за Орлова»
        yield means("relieve", old, new, officer=new, sure=likewise)
        return
    if not (handed or likewise or clause.says(".says", ".replaces", ".instead")) or len(people) > 2:
        return
    if len(people) < 2:
        yield from _relief_of_whoever_is_there(clause)
        return
    old, new = map(clause.officer, _by_grammar(clause) or _by_posts(clause))
    clause.check_is_at(old, clause.field)
    yield means("relieve", old, new, officer=new)


def _by_grammar(clause: Clause) -> list[Token]:
    """The old officer and the new, if the words say which is which."""
    orders = (clause.people, clause.people[::-1])
    fitting = [[old, new] for old, new in orders if _leaves(clause, old) or _comes(clause, new)]
    return fitting[0] if len(fitting) == 1 else []


def _leaves(clause: Clause, person: Token) -> bool:
    before = clause.before(person)
    if person.preposition:
        return person.preposition in ("у", "от", "from")
    if person.must_be("datv"):  # «На смену Орлову»
        return clause.uses(*_RELIEFS)
    if before.is_a("relieve.instead") and not person.gap:
        return person.may_be("gent")
    return clause.has(".replaces") and person.must_be("accs", "gent")


def _comes(clause: Clause, person: Token) -> bool:
    if person.preposition:
        return person.preposition in ("by", "на", "к")
    if person.must_be("datv"):  # «Сдал пост Панину»
        return not clause.uses(*_RELIEFS)
    verb = clause.after(person)
    acts = verb.must_be("VERB") or (not verb.forms and verb.text.endswith("s"))
    subject = (person.must_be("nomn") or not verb.forms) and not verb.gap
    return person.must_be("ablt") or (subject and acts and verb.is_a("relieve.replaces"))


def _by_posts(clause: Clause) -> list[Token]:
    """§2.3: a relief always comes from HQ."""
    old, new = sorted(clause.people, key=lambda person: clause.post(person.value) == HQ)
    if clause.post(old.value) == HQ or clause.post(new.value) != HQ:
        raise Missing(_WHO_RELIEVES, "relieve")
    return [old, new]


def _relief_of_whoever_is_there(clause: Clause) -> Meanings:
    """«Командира моста заменил Панин»."""
    named, field = list(map(clause.officer, clause.people)), clause.field
    if not (named and clause.post(named[0].id) == HQ and field):
        raise Missing(_WHO_RELIEVES, "relieve", *(it for it in named if it.post != HQ))
    leaving = clause.state.commanders(field)
    for old in leaving:
        takes = clause.uses("принять", "принимать") and clause.people[0].must_be("nomn")
        sure = len(leaving) == 1 and (clause.has(".replaces") or takes)
        yield means("relieve", old, *named, officer=named[0], sure=sure)


MEANINGS = (send, lead, relieve)
