"""Reports about officers: where they go, and what becomes of them."""

from __future__ import annotations

from collections.abc import Sequence

from gmkit.core.i18n import Translator
from gmkit.core.phrasing.tokens import Gap, Token
from gmkit.games.bely.arguments import offers
from gmkit.games.bely.phrasing.clause import (
    PLACES,
    SOURCES,
    WHERE,
    WHICH_UNITS,
    Clause,
    Line,
    Meaning,
    Meanings,
    Missing,
    means,
)
from gmkit.games.bely.phrasing.lexicon import place_of
from gmkit.games.bely.phrasing.unit_phrases import Named, UnitFinder
from gmkit.games.bely.state.division import Officer
from gmkit.games.bely.state.nouns import HQ

_ = Translator(__name__)


def send(clause: Clause) -> Meanings:
    moving = clause.has("move", ".says")
    places = clause.all("where")
    goals = {place_of(it) for it in places if it.preposition not in SOURCES}
    people = clause.people
    if len(people) > 1 and people[-1].preposition == "к":
        goals.add(clause.post(people.pop().value))
    if len(people) > 1 and clause.is_done_by_us("move.send", ".says"):
        people = [it for it in people if not it.must_be("nomn")]  # «Зуев отправил Панина»
    elif clause.is_done_by_us("move.send", ".says") and any(it.must_be("nomn") for it in people):
        return
    if len(goals) > 1 or any(
        it.preposition not in ("с", "со", "with") for it in clause.all("unit")
    ):
        return
    if not moving and not (people and goals and _stands_for_a_move(clause, places)):
        return
    if not (officers := clause.subjects(people)):
        return
    if not goals and not clause.has("move.arrive"):
        raise Missing(WHERE, "send", officers[0])
    goal = next(iter(goals), clause.caller or HQ)
    for officer in officers:
        for source in (it for it in places if it.preposition in SOURCES):
            clause.check_is_at(officer, place_of(source))
    yield _each([("send", officer, PLACES[goal]) for officer in officers], officers)


def _stands_for_a_move(clause: Clause, places: Sequence[Token]) -> bool:
    """«Панин на мост» does, and «Мост, Панин» is only a call."""
    apart = clause.earlier == () or bool(clause.tokens[0].gap)
    bare = not any(token.gap for token in clause.tokens[1:])
    return all(
        (it.may_be("accs") or apart) and (bare or bool(it.preposition)) and it.preposition != "за"
        for it in places
    )


def lead(clause: Clause) -> Meanings:
    if not (clause.says() or clause.has(".hints", "unit.gipf")):
        return
    if len(clause.people) > 1 or not (officers := clause.subjects(_as_subjects(clause))):
        return
    officer = officers[0]
    if officer.leads and not clause.says():
        return
    clause.check_is_at(officer, clause.field)
    for named in unit_to_lead(clause, officer):
        yield means(
            "lead", officer, *named.units, units=named.units, officer=officer, sure=named.sure
        )


def _as_subjects(clause: Clause) -> list[Token]:
    """«У Панина гипф на 13» says the same as «Панин»."""
    return [person._replace(preposition="") for person in clause.people]


def unit_to_lead(clause: Clause, officer: Officer) -> list[Named]:
    """§2.2: it need not be his own, but «свою батарею» is."""
    tokens = [it for it in clause.tokens if not it.is_a("unit.gipf")]
    if clause.has("number"):
        tokens = [it for it in tokens if not it.is_a("person")]
    his = [piece.unit.id for piece in clause.state.reserve(officer.id)]
    found = UnitFinder(clause.state, his, his).find(tokens)
    if not found:
        raise Missing(WHICH_UNITS, clause.verb, officer)
    return [named for named in found if len(named.units) == 1 and not named.more]


def relieve(clause: Clause) -> Meanings:
    handed = clause.has(".hints") and (
        clause.has(".post")
        or (
            len(clause.people) == 2
            and clause.has("where.bely", "where.bridge")
            and not clause.has("move")
        )
    )
    if not (handed or clause.says(".says", ".replaces", ".instead")):
        return
    if len(people := clause.people) > 2:
        return
    if len(people) < 2:
        yield from _relief_of_whoever_is_there(clause)
        return
    pair = _old_and_new(clause, *people) or _old_and_new(clause, *reversed(people))
    if pair is None:
        # The words leave it open, but a relief always comes from HQ (§2.3).
        old, new = sorted(people, key=lambda person: clause.post(person.value) == HQ)
        if clause.post(old.value) == HQ or clause.post(new.value) != HQ:
            raise Missing(_.later("who relieves whom"), "relieve")
        pair = old, new
    leaving, coming = map(clause.officer, pair)
    clause.check_is_at(leaving, clause.field)
    yield means("relieve", leaving, coming, officer=coming)


def _old_and_new(clause: Clause, old: Token, new: Token) -> tuple[Token, Token] | None:
    """The pair, if the grammar says that it is this way round."""
    if clause.before(old).is_a("relieve.instead") and not old.gap and not old.may_be("nomn"):
        return old, new
    replaced = old.must_be("accs", "gent") and not old.preposition
    replacing = new.must_be("nomn", "ablt") or new.preposition == "на"
    return (old, new) if clause.has(".replaces") and replaced and replacing else None


def _relief_of_whoever_is_there(clause: Clause) -> Meanings:
    """«Командира моста заменил Панин», or «…его сменил Панин»."""
    known = clause.earlier[-1].officer if clause.earlier else None
    if not clause.people or clause.post(clause.people[0].value) != HQ:
        raise Missing(_.later("who relieves whom"), "relieve", *map(clause.officer, clause.people))
    new, field = clause.officer(clause.people[0]), clause.field
    if known and known.post != HQ:
        return
    leaving = clause.state.commanders(field) if field else []
    if not leaving:
        raise Missing(_.later("who relieves whom"), "relieve")
    for old in leaving:
        sure = len(leaving) == 1 and clause.has(".replaces")
        yield means("relieve", old, new, officer=new, sure=sure)


def surrender(clause: Clause) -> Meanings:
    goes_over = clause.has("move.go") and any(it.preposition == "к" for it in clause.all("enemy"))
    taking = [
        it for it in clause.all(".says", ".beside") if it.lemmas & {"взять", "захватить", "пленить"}
    ]
    takes_prisoners = any(it.must_be("VERB") for it in taking) and clause.is_done_by_us(
        ".says", ".beside"
    )
    if not (clause.says() or goes_over) or takes_prisoners:
        return
    if clause.enemy_is_only_the_cause(".beside") and not any(
        it.must_be("datv") for it in clause.people
    ):
        officers = _all_there(clause)
        yield from [_each([("surrender", it) for it in officers], officers)] * bool(officers)


def kill(clause: Clause) -> Meanings:
    idioms = any(" " in it.text for it in clause.all(".says"))
    if not clause.says() or (clause.is_done_by_us(".says") and not idioms):
        return
    if clause.enemy_is_only_the_cause(".says") and (officers := _all_there(clause)):
        # A death that gmkit has worked out waits for just this word from the field.
        waiting = set(offers.unconfirmed(clause.state))
        yield _each([("confirm" if it.id in waiting else "kill", it) for it in officers], officers)


def shot(clause: Clause) -> Meanings:
    people = clause.people
    himself = clause.has(".himself") or clause.follows("себе")
    if clause.has(".self") or (himself and clause.has(".says", ".hints")):
        if officers := _all_there(clause):
            yield _each([("shot", it, it) for it in officers], officers)
        return
    if len(people) == 1 and clause.says():
        known = clause.earlier[-1].officer if clause.earlier else None
        if known and known.id != people[0].value and not people[0].may_be("nomn"):
            clause.leans = True
            yield means("shot", known, clause.officer(people[0]), officer=known)
            return
        raise Missing(_.later("who shot whom"), "shot")
    if (
        len(people) != 2
        or not (clause.says() or clause.has(".hints"))
        or (people[1].gap is Gap.AND and clause.before(people[1]) is people[0])
    ):
        return
    ways = [pair for pair in (people, people[::-1]) if _may_shoot(clause, *pair)]
    if len(ways) == 2:  # Neither name shows its case, so the order of the words decides.
        ways = ways[1:] if _is_passive(clause) else ways[:1]
    for shooter, target in (map(clause.officer, pair) for pair in ways):
        clause.check_is_at(target, clause.field)
        yield means("shot", shooter, target, officer=shooter)


def _may_shoot(clause: Clause, shooter: Token, target: Token) -> bool:
    if target.preposition not in ("", "в", "во", "по", "at"):
        return False
    if shooter.preposition in ("от", "by") or (shooter.must_be("ablt") and not shooter.preposition):
        return True
    if shooter.preposition:
        return False
    if not shooter.may_be("nomn"):  # «Выстрел Панина в Седова», «погиб от руки Панина»
        noun = clause.before(shooter)
        return (
            noun.may_be("NOUN")
            and not shooter.gap
            and (bool(target.preposition) or target.may_be("nomn"))
        )
    if target.preposition or target.may_be("accs") or target.may_be("datv"):
        return True
    # Two nominatives: «Панин выстрелил, Седов погиб», «Седов расстрелян, стрелял Панин».
    deeds = [it for it in clause.all(".says", ".doer") if it.must_be("VERB")]
    nearest = (min((shooter, target), key=lambda it: _distance(clause, it, deed)) for deed in deeds)
    return any(person is shooter for person in nearest)


def _distance(clause: Clause, person: Token, deed: Token) -> tuple[int, int]:
    low, high = sorted((clause.tokens.index(person), clause.tokens.index(deed)))
    return sum(bool(it.gap) for it in clause.tokens[low + 1 : high + 1]), person.start


def _is_passive(clause: Clause) -> bool:
    return any(it.must_be("PRTS", "ADJS") for it in clause.all(".says", ".hints"))


def _all_there(clause: Clause) -> list[Officer]:
    officers = clause.subjects()
    for officer in officers:
        clause.check_is_at(officer, clause.field)
    return officers


def _each(lines: Sequence[Line], officers: Sequence[Officer]) -> Meaning:
    return Meaning(tuple(lines), officer=officers[0] if len(officers) == 1 else None)


MEANINGS = (send, lead, relieve, surrender, kill, shot)
