"""The units that a clause is about, and whether they make one report."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from gmkit.core.phrasing.tokens import BLANK, Gap, Token, having, stretches
from gmkit.games.bely.arguments import offers
from gmkit.games.bely.phrasing.clause import WITH, Clause
from gmkit.games.bely.phrasing.meaning import WHICH_UNITS, Missing
from gmkit.games.bely.phrasing.unit_finder import Named, UnitFinder
from gmkit.games.bely.phrasing.unit_phrases import LARGEST_LIKELY_COUNT, UNIT_WORDS
from gmkit.games.bely.state.division import Division, Officer, Piece

Fitting = Callable[[Division], Iterable[Piece]]

_CUES = (".says", ".hints", ".lost", ".yields", ".give", ".take", "restore.either")
# With any other, as in «в 8» or «на 3», a number is a time or an amount.
_BEFORE_A_UNIT = ("", *WITH, "от", "у", "над", "для", "of", "from", "->", "→")
_AT_ONCE = re.compile(r" +(сразу|разом|махом|одним \w+|за (один )?ход)\b", re.IGNORECASE)
_APART = ("scenery", "это", "уже")
_STAYING = ("остаться", "оставаться", "оставить", "стоять")
_IN_A_LIST = ("", *WITH, "по", "до", "to")


def units_of(
    clause: Clause, fitting: Fitting, tokens: Sequence[Token], *, any_that_fit: bool = False
) -> list[Named]:
    """Each way to understand them. With `any_that_fit`, «лечить Громова» is all of his that do."""
    if not (_is_one_list(clause, tokens) and _officers_belong(clause, tokens)):
        return []
    fit = list(fitting(clause.state))
    finder = UnitFinder(clause.state, [it.unit.id for it in fit], _units_here(clause))
    if found := finder.find(tokens):
        return [it for named in found if (it := _by_agreement(clause, named))]
    owners = {it.value for it in having(tokens, "person")}
    everything = any("все" in it.after and not it.gap for it in tokens)
    plural = any(it.must_be("plur") and it.may_be("ADJF") for it in clause.all(".beside"))
    if (everything or owners or plural) if any_that_fit else (everything and owners):
        units = tuple(it.unit.id for it in fit if it.officer in owners or not owners)
        return [Named(units)] if units else []
    # «Десятку выставили и тут же потеряли». A noun would start a new matter.
    goes_on = not any(it.must_be("NOUN") and not it.parts for it in clause.all(*_CUES, "attack"))
    goes_on &= not any(it.may_be("nomn") and not it.preposition for it in clause.all("board"))
    if goes_on and not owners and clause.earlier and clause.earlier[-1].units:
        if clause.earlier[-1].officer and clause.tokens[0].may_be("VERB", "masc", "intr"):
            return []  # «Орлов снял 3 и погиб»
        clause.leans = True
        return [Named(clause.earlier[-1].units)]
    raise Missing(WHICH_UNITS, clause.verb)


def unit_to_lead(clause: Clause, officer: Officer) -> list[Named]:
    """§2.2: it need not be his own, but «свою батарею» is."""
    left_out = ("unit.gipf", "person") if clause.has("number") else ("unit.gipf",)
    his = [piece.unit.id for piece in clause.state.reserve(officer.id)]
    found = UnitFinder(clause.state, his, his).find(
        [it for it in clause.tokens if not it.is_a(*left_out)]
    )
    if not found:
        raise Missing(WHICH_UNITS, clause.verb, officer)
    return [named for named in found if len(named.units) == 1 and not named.more]


def _units_here(clause: Clause) -> list[str]:
    """Those that «пулемётчики» may be, if nobody says whose."""
    state, field = clause.state, clause.field
    if not clause.has("unit", "type"):
        return []
    if field:
        return [it.unit.id for it in state.pieces.values() if field in state.fields_of(it)]
    # «Орлов отдал 2 и выставил батарею»
    his = clause.uses("свой") or any(it.may_be("VERB", "sing", "tran") for it in clause.all(*_CUES))
    if clause.earlier and (known := clause.earlier[-1].officer) and his and not clause.has("enemy"):
        return [it.unit.id for it in state.owned(known.id)]
    return [it.unit.id for it in offers.in_battle(state)] if clause.uses("наш", "нас") else []


def _by_agreement(clause: Clause, named: Named) -> Named | None:
    """What the verb's form says of a bare number: «3 раненых» counts, and «три ранена» does not."""
    numbers, words = clause.all("number"), clause.all(*_CUES, ".beside")
    if len(numbers) != 1 or not numbers[0].is_a("digits", "cardinal") or clause.has("unit", "type"):
        return named
    if any(it.must_be("PRTS") and it.must_be("masc", "femn") for it in words):
        is_one = numbers[0].value == 1 and numbers[0].is_a("cardinal")  # «Один ранен»
        return named if is_one or named.sure else None if named.more else named._replace(sure=True)
    plurals = [it for it in words if it.may_be("plur") and not it.must_be("VERB", "PRTS")]
    if any(it.text.endswith(("ых", "их", "ь")) and not it.preposition for it in plurals):
        return Named((), numbers[0].value)
    counts = having(plurals, "capture.lost") or _AT_ONCE.match(clause.text, numbers[0].end)
    may_count = counts and numbers[0].value <= LARGEST_LIKELY_COUNT
    return named._replace(sure=named.sure and not may_count)


def _is_one_list(clause: Clause, tokens: Sequence[Token]) -> bool:
    """Whether the units stand together, and their numbers look like units'."""
    named = having(tokens, "number", "type", "unit.formation", "unit.name")
    between = tokens[tokens.index(named[0]) : tokens.index(named[-1])] if named else []
    repeated = len({it.value or it.text for it in named}) == 1
    if not repeated and between != having(between, *UNIT_WORDS, "person", "where"):
        return False
    if any(_stays(clause, it) or _attacks(clause, it) for it in having(tokens, *UNIT_WORDS)[1:]):
        return False
    if not (numbers := having(tokens, "number")):
        return True
    first, last = numbers[0], numbers[-1]
    if not _are_plainly_listed(clause, numbers):
        return False
    # «Позиция 3» and «ход 4» number something else.
    noun = clause.before(first)
    if noun.is_a("board") and not (
        noun.preposition or noun.parts or first.gap or first.must_be("ablt")
    ):
        return False
    return last is first or not _are_two_reports(clause, numbers)


def _stays(clause: Clause, unit: Token) -> bool:
    """«Снял 2 и 3, гипф остался», «…, батарея на доске»."""
    rest = clause.after(unit)
    on_it = rest.preposition in ("в", "на") or rest.text.startswith("на ")
    there = rest.is_a("place.there") or (rest.is_a("board") and on_it)
    elsewhere = there and unit.gap >= Gap.COMMA and clause.verb != "place" and not rest.gap
    return elsewhere or (bool(unit.gap) and not rest.lemmas.isdisjoint(_STAYING))


def _attacks(clause: Clause, unit: Token) -> bool:
    """In «съели 10, у Зуева танки» they may well be the Germans'."""
    owner = clause.before(unit)
    opens = owner if owner.preposition == "у" and not unit.gap else unit
    alone = clause.after(unit) is BLANK or clause.after(unit).preposition
    return unit.is_a("type.tank") and unit.may_be("nomn") and opens.gap >= Gap.COMMA and bool(alone)


def _are_two_reports(clause: Clause, numbers: Sequence[Token]) -> bool:
    """In «ранена 3, 4 в штабе» and «сняли 3, 4 ранена» the words after the 4 are not of the 3."""
    first, last = numbers[0], numbers[-1]
    verbs = [it for it in clause.tokens if it.must_be("VERB", "PRTS", "ADJS")]
    rest = clause.after(last)
    if last.gap >= Gap.COMMA and clause.before(last).must_be("datv"):  # «13 Орлову, 14 обратно»
        return rest is not BLANK and not rest.gap
    if not any(it.start < first.start for it in (*verbs, *clause.all(*_CUES))):
        return False
    there = rest.preposition == "в" and rest.must_be("loct", "datv") and not rest.is_a("where")
    place = there or rest.is_a("board", "move", "where.hq")
    elsewhere = last.gap >= Gap.COMMA and place and rest not in clause.all(".says")
    acts = rest in verbs and (rest.must_be("femn") or any(it.gap for it in numbers[1:]))
    return clause.sets_apart(last) or (not rest.gap and (elsewhere or acts))


def _are_plainly_listed(clause: Clause, numbers: Sequence[Token]) -> bool:
    """Not «с тройки», «3 из 4», «3 на место 4», «съели 3 четвёркой» or «3:2»."""
    first, *others = numbers
    paid_for = clause.verb in ("treat", "refit") and first.preposition != "в"
    if first.preposition not in _BEFORE_A_UNIT and not paid_for:
        return False
    off_it = first.preposition == "с" and first.forms and not (others or first.may_be("ablt"))
    if off_it or first.is_a("signed") or any(it.value < 0 or it.marks == ":" for it in others):
        return False
    for before, number in pairwise(numbers):
        repeated = number.preposition == first.preposition or number.value == before.value
        if not (repeated or number.preposition in _IN_A_LIST):
            return False
        tool = number.must_be("ablt") and not before.may_be("ablt")
        if (tool and not number.preposition) or not number.after.isdisjoint(_APART):
            return False
    return not any(_counts_something(clause, it) for it in numbers)


def _counts_something(clause: Clause, number: Token) -> bool:
    """«3 хода», «2 ранения», «вторая потеря», «съели уже третью», «я третий»."""
    noun = clause.after(number)
    event = noun in clause.all(*_CUES) and noun.must_be("NOUN") and not noun.parts
    if number.is_a("ordinal"):
        agrees = event and number.may_be("nomn") and not (noun.gap or noun.preposition)
        return agrees or "уже" in number.after or ("я" in number.after and noun.gap >= Gap.COMMA)
    # In «3 ран» the word is short for «ранена».
    return number.counts(noun) and noun.text != "ран" and (event or noun.is_a("board", "ours"))


def _officers_belong(clause: Clause, tokens: Sequence[Token]) -> bool:
    """In «Орлов в штаб, 2 снята» he has a report of his own."""
    own = clause.all(*UNIT_WORDS, *_CUES)
    return not any(
        any(not it.preposition for it in having(stretch, "person"))
        and having(stretch, "where", "move")
        and not any(it in own for it in stretch)
        for stretch in stretches(tokens)
    )
