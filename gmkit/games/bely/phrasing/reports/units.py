"""Reports about units: on and off the board, restored, handed over."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from gmkit.core.i18n import Translator
from gmkit.core.phrasing.tokens import Gap, Token, having
from gmkit.games.bely.arguments import offers
from gmkit.games.bely.facts.restoring import DOUBLE, Refit, Restoring, Treat
from gmkit.games.bely.phrasing.clause import (
    WHICH_UNITS,
    Clause,
    Meanings,
    Missing,
    Unclear,
    elsewhere,
    means,
)
from gmkit.games.bely.phrasing.unit_phrases import UNIT_WORDS, Named, UnitFinder
from gmkit.games.bely.state.division import Division, Piece

_ = Translator(__name__)

Fitting = Callable[[Division], Iterable[Piece]]
_CUES = (".says", ".hints", ".lost", ".yields", ".give", ".take", "restore.either")
_BEFORE_A_UNIT = ("", "с", "со", "вместе с", "от", "у", "для", "of", "from", "with", "->", "→")
_TOWARDS = ("к", "ко", "под", "на", "to", "→", "->", "-->", "=>")


def place(clause: Clause) -> Meanings:
    if clause.says() and not clause.has("unit.gipf") and not _leaves_the_board(clause):
        yield from _at_a_field(clause, offers.in_field_reserves)


def exhaust(clause: Clause) -> Meanings:
    if clause.says():
        yield from _at_a_field(clause, offers.in_battle)


def capture(clause: Clause) -> Meanings:
    enemy = clause.all("enemy")
    gets_it = any(it.preposition in ("к", "to") or it.must_be("datv") for it in enemy)
    if not (
        clause.says(".says", ".lost") or (enemy and clause.has(".yields" if gets_it else ".hints"))
    ):
        if clause.has(".hints") and clause.has("their") and clause.has("unit.gipf"):
            yield means("reward", sure=False)
        return
    ours = clause.is_done_by_us(".says", ".hints") and not enemy
    if ours or not clause.enemy_is_only_the_cause(".says", ".hints"):
        if clause.has("unit.gipf"):
            yield means("reward", sure=False)
            return
        raise Unclear(_.later("The Germans' pieces are not recorded"))
    if not clause.has(*UNIT_WORDS) and len(clause.people) == 1:
        if (unit := clause.officer(clause.people[0]).leads) and not clause.has("kill.says"):
            yield means("capture", unit, sure=False)
        return
    # A tank that is knocked out may as well be a German one.
    whose = enemy or clause.people or clause.has(".lost") or clause.follows("наш", "нас")
    stray_tank = clause.has("type.tank") and not (whose or clause.has("number"))
    for meaning in _at_a_field(clause, offers.in_battle):
        if _accounts_for_deaths(clause, meaning.units):
            yield meaning._replace(sure=meaning.sure and not stray_tank)


def wound(clause: Clause) -> Meanings:
    # «Налёт на Седова, ранен 18» is two reports, and «при налёте ранен 18» is one.
    attacks = clause.all("attack.raid", "attack.breakthrough")
    if not all(it.preposition or it.must_be("ablt") for it in attacks):
        return
    to_somebody = clause.has("enemy") or any(it.must_be("datv") for it in clause.people)
    given = clause.has(".hints") and not to_somebody
    if not (clause.says() or given or (clause.has("attack") and clause.has(*UNIT_WORDS))):
        return
    if not clause.enemy_is_only_the_cause(".says", "attack"):
        raise Unclear(_.later("The Germans' pieces are not recorded"))
    yield from _at_a_field(clause, offers.able_to_pay)


def treat(clause: Clause) -> Meanings:
    return _restoring(clause, Treat, offers.wounded, "good.medicine")


def refit(clause: Clause) -> Meanings:
    return _restoring(clause, Refit, offers.refittable, "good.shells")


def transfer(clause: Clause) -> Meanings:
    cued = clause.has(".says", ".give", ".take", ".under")
    # «Приказ 2 Седову» hands over a paper.
    papers = range(1, len(clause.state.scenario.orders) + 1)
    if any(
        it.value in papers and not it.gap and clause.before(it).text == "приказ"
        for it in clause.all("number")
    ):
        return
    takers = [it for it in clause.people if _may_take(clause, it, cued=cued)]
    if not takers and clause.says() and clause.has("number"):
        raise Missing(_.later("to whom"), "transfer")
    faults = []
    for taker in takers:
        others = [it for it in clause.tokens if not (it.is_a("person") and it.value == taker.value)]
        try:
            found = _named(clause, _in_reserve_or_resting, others, needed=cued)
        except Unclear as fault:
            faults.append(fault)
            continue
        officer = clause.officer(taker)
        for named in found:
            his = all(clause.state.pieces[unit].officer == officer.id for unit in named.units)
            if named.more:
                faults.append(Missing(WHICH_UNITS, "transfer"))
            elif not his or clause.says():
                yield means("transfer", *named.units, officer, units=named.units, sure=named.sure)
    if faults and len(faults) == len(takers):
        raise faults[0]


def _may_take(clause: Clause, person: Token, *, cued: bool) -> bool:
    if person.preposition == "у":
        return clause.follows("теперь", "отныне") and not clause.has(".take")
    if person.preposition == "за":
        return person.may_be("ablt") and (cued or clause.follows("теперь", "отныне"))
    if person.preposition in ("с", "со"):
        return person.may_be("ablt") and any("поделиться" in it.lemmas for it in clause.tokens)
    if person.preposition:
        return person.preposition in _TOWARDS and (cued or person.preposition not in ("на", "под"))
    if clause.before(person).is_a("transfer.under") and not person.must_be("nomn"):
        return True
    if clause.has(".take"):
        return (
            person.may_be("nomn")
            or person.may_be("datv")
            or (
                person is clause.people[0] is clause.people[-1]
                and clause.has(".take")
                and any("усилить" in it.lemmas for it in clause.tokens)
            )
        )
    verbs = [it for it in clause.all(".says", ".give") if it.may_be("VERB", "sing", "tran", "indc")]
    if person.may_be("nomn") and any(person.start < verb.start for verb in verbs):
        return False
    return person.may_be("datv") if cued else person.must_be("datv")


def _in_reserve_or_resting(state: Division) -> list[Piece]:
    return [piece for piece in offers.standing(state) if not state.leader(piece.unit.id)]


def _leaves_the_board(clause: Clause) -> bool:
    return any(it.preposition in ("с", "со", "из") for it in clause.all("board"))


def _accounts_for_deaths(clause: Clause, units: Sequence[str]) -> bool:
    """«Зуев погиб, 9 захвачена» is one report only if 9 was under him."""
    dead = [it for it in clause.people if it.must_be("nomn") and clause.has("kill.says")]
    return all(clause.officer(person).leads in units for person in dead)


def _at_a_field(clause: Clause, fitting: Fitting) -> Meanings:
    field, state = clause.field, clause.state
    people = clause.people
    for named in _named(clause, fitting, clause.tokens, field=field):
        if named.more and clause.has("type.tank", "enemy") and not clause.says():
            raise Missing(WHICH_UNITS, clause.verb)
        for piece in (state.pieces[unit] for unit in named.units):
            post = piece.field or clause.post(piece.officer)
            if field and named.sure and field != post and field not in state.fields_of(piece):
                raise elsewhere(piece.unit, post, field)
        later = [f"?{named.more}"] * bool(named.more)
        subject = clause.officer(people[0]) if len(people) == 1 else None
        sure = named.sure and not (named.more and clause.has("type.tank"))
        yield means(
            clause.verb, *named.units, *later, units=named.units, officer=subject, sure=sure
        )


def _restoring(clause: Clause, kind: type[Restoring], fitting: Fitting, good: str) -> Meanings:
    if not clause.says(".says", "restore.either"):
        return
    prices = [it for it in clause.all("number") if _is_price(clause, it)]
    tokens = [it for it in clause.tokens if it not in prices]
    doubled = clause.has("restore.double", ".double")
    plain = clause.has("good.fuel", "restore.single")
    needy = {piece.unit.id for piece in fitting(clause.state)}
    found = _named(clause, fitting, tokens, narrow=True)
    if len(likely := [it for it in found if needy.issuperset(it.units)]) == 1 and not prices:
        found = found if clause.has("number") else [likely[0]._replace(sure=True)]
    for named in found:
        if named.more:
            raise Missing(WHICH_UNITS, clause.verb)
        if not clause.says() and not needy.issuperset(named.units):
            raise Unclear(
                _.later("{units}: neither wounded nor exhausted", units=" ".join(named.units))
            )
        # Medicine alone may be the double norm, or a loose way to speak of the usual one.
        in_doubt = (doubled and clause.has("good.fuel")) or (
            clause.has(good) and not (doubled or plain)
        )
        ways = [False, True] if in_doubt or prices else [doubled]
        if prices:
            costs = {way: kind(named.units, way).total(clause.state, double=way) for way in ways}
            ways = [way for way in ways if all(it.value in costs[way] for it in prices)]
            if not ways:
                raise Unclear(
                    _.later(
                        "That costs {single}, or {double}", single=costs[False], double=costs[True]
                    )
                )
        for way in ways:
            sure = named.sure and len(ways) == 1
            yield means(clause.verb, *named.units, *[DOUBLE] * way, units=named.units, sure=sure)


def _is_price(clause: Clause, number: Token) -> bool:
    """«За 244», «122 аптечки»."""
    index = clause.tokens.index(number)
    good = having(clause.tokens[index + 1 : index + 2], "good")
    counted = any(it.may_be("gent") and not (it.gap or it.preposition) for it in good)
    return number.preposition == "за" or (counted and number is not clause.all("number")[0])


def _named(
    clause: Clause,
    fitting: Fitting,
    tokens: Sequence[Token],
    *,
    field: str | None = None,
    narrow: bool = False,
    needed: bool = True,
) -> list[Named]:
    """The clause's units. With `narrow`, «раненых Громова» are all of his that fit."""
    state = clause.state
    if not _is_one_list(clause, tokens):
        return []
    here = {it.unit.id for it in state.pieces.values() if field in state.fields_of(it)}
    if field is None and clause.follows("наш", "нас"):
        here = {it.unit.id for it in offers.in_battle(state)}
    finder = UnitFinder(state, [it.unit.id for it in fitting(state)], here or None)
    if found := finder.find(tokens):
        return [part for named in found for part in _unless_counted(clause, named)]
    owners = having(tokens, "person")
    everything = any("все" in it.after and not it.gap for it in tokens)
    plural = any(it.must_be("plur") and it.may_be("ADJF") for it in clause.all(".beside"))
    all_of_them = (everything or owners or plural) if narrow else (everything and owners)
    if all_of_them and len(owners) < 2 and (units := finder.of(next(iter(owners), None))):
        return [Named(units)]
    told = any(it.must_be("VERB", "PRTS", "ADJS") or not it.forms for it in clause.all(*_CUES))
    if (
        (told or not needed or (clause.has(".says") and clause.verb == "place"))
        and clause.earlier
        and clause.earlier[-1].units
        and not owners
    ):
        clause.leans = True
        return [Named(clause.earlier[-1].units)]
    if needed:
        raise Missing(WHICH_UNITS, clause.verb)
    return []


def _unless_counted(clause: Clause, named: Named) -> list[Named]:
    """«3 раненых» and «потерь: 2» count; «три ранена» does not."""
    numbers, cues = clause.all("number"), clause.all(*_CUES, ".beside")
    if len(numbers) != 1 or not numbers[0].is_a("digits", "cardinal") or clause.has("unit", "type"):
        return [named]
    if any(it.must_be("PRTS") and it.must_be("masc", "femn") for it in cues):
        return [] if named.more else [named._replace(sure=True)]
    nouns = [
        it for it in cues if it.may_be("plur") and not it.may_be("VERB") and not it.may_be("PRTS")
    ]
    if any(it.text.endswith(("ых", "их", "ь")) and not it.preposition for it in nouns):
        return [Named((), numbers[0].value)]
    small = numbers[0].value <= 5 and any(it.is_a("capture.lost") for it in nouns)
    return [named._replace(sure=named.sure and not small)]


def _is_one_list(clause: Clause, tokens: Sequence[Token]) -> bool:
    """Whether the units stand together, and every officer beside them or the verb."""
    numbers = having(tokens, "number")
    if not numbers:
        return _officers_belong(clause, tokens)
    first, last = tokens.index(numbers[0]), tokens.index(numbers[-1])
    between = (it for it in tokens[first:last] if not it.is_a(*UNIT_WORDS, "person", "where"))
    if len({it.value for it in numbers}) > 1 and any(between):
        return False
    if any(it.preposition not in _BEFORE_A_UNIT for it in numbers[:1]) and clause.verb not in (
        "treat",
        "refit",
    ):
        return False
    if any(it.is_a("signed") and (it.value < 0 or it is numbers[0]) for it in numbers):
        return False
    # In «ранена 3, 4 в штабе» the words after the 4 are another report's.
    trailing = [it for it in tokens[last + 1 : last + 2] if not it.gap]
    parted = len(numbers) > 1 and numbers[-1].gap >= Gap.COMMA
    told_already = any(it.start < numbers[0].start for it in clause.all(*_CUES))
    if (
        parted
        and told_already
        and having(trailing, "board", "move", "where.hq")
        and not having(trailing, f"{clause.verb}.says")
    ):
        return False
    return _officers_belong(clause, tokens)


def _officers_belong(clause: Clause, tokens: Sequence[Token]) -> bool:
    """In «Орлов в штаб, 2 снята» he has a report of his own."""
    stretches: list[list[Token]] = [[]]
    for token in tokens:
        if token.gap >= Gap.AND:
            stretches.append([])
        stretches[-1].append(token)
    for stretch in stretches:
        subjects = [it for it in having(stretch, "person") if not it.preposition]
        own = any(it in clause.all(*UNIT_WORDS, *_CUES) for it in stretch)
        if subjects and having(stretch, "where", "move") and not own:
            return False
    return True


MEANINGS = (place, exhaust, capture, wound, treat, refit, transfer)
