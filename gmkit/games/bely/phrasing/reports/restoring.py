"""Treating and refitting, and how they are paid for (§3.2)."""

from __future__ import annotations

from collections.abc import Sequence

from gmkit.core.i18n import Translator
from gmkit.core.phrasing.tokens import Token
from gmkit.games.bely.arguments import offers
from gmkit.games.bely.facts.restoring import DOUBLE, Refit, Restoring, Treat
from gmkit.games.bely.phrasing.clause import Clause
from gmkit.games.bely.phrasing.clause_units import Fitting, units_of
from gmkit.games.bely.phrasing.meaning import WHICH_UNITS, Meanings, Missing, Unclear, means

_ = Translator(__name__)

_NO_NEED = _.later("No unit needs it")


def treat(clause: Clause) -> Meanings:
    return _restoring(clause, Treat, offers.wounded)


def refit(clause: Clause) -> Meanings:
    return _restoring(clause, Refit, offers.refittable)


def _restoring(clause: Clause, kind: type[Restoring], fitting: Fitting) -> Meanings:
    under_way = any(it.preposition == "на" and it.must_be("loct") for it in clause.all(".says"))
    if under_way or not (
        clause.says(".says", "restore.either")
        or (clause.has(".hints") and clause.has("good", ".beside"))
    ):
        return
    prices = [it for it in clause.all("number") if _is_price(clause, it)]
    tokens = [it for it in clause.tokens if it not in prices]
    needy = {piece.unit.id for piece in fitting(clause.state)}
    unnumbered = not clause.has("number")
    if not needy and unnumbered and (clause.has("unit", "type", "person") or clause.uses("все")):
        raise Unclear(_NO_NEED)
    found = units_of(clause, fitting, tokens, any_that_fit=True)
    if unnumbered and len(found) > 1 and all(needy.isdisjoint(it.units) for it in found):
        raise Unclear(_NO_NEED)
    # «Роту вылечили» is clear enough if only one is wounded.
    if len(found) == 1 and needy.issuperset(found[0].units) and unnumbered:
        found = [found[0]._replace(sure=True)]
    # «Громов здоров» is about him, and «всех спасли» about anything.
    vague = clause.has("restore.vague") or any(it.must_be("nomn") for it in clause.people)
    if vague and not clause.has("number", "type", ".beside", "unit.piece", "unit.formation"):
        found = [it._replace(sure=False) for it in found]
    if not clause.has("number", "type", "unit", "person") and any(
        it.must_be("3per") for it in clause.all(".says")
    ):
        return  # «Раненых лечат аптечками» is the rule.
    for named in found:
        if named.more:
            raise Missing(WHICH_UNITS, clause.verb)
        if not (clause.says() or needy.issuperset(named.units)):
            units = " ".join(named.units)
            raise Unclear(_.later("{units}: neither wounded nor exhausted", units=units))
        ways = _by_price(clause, kind(named.units, False), prices) if prices else _by_words(clause)
        for double in ways:
            sure = named.sure and len(ways) == 1
            yield means(clause.verb, *named.units, *[DOUBLE] * double, units=named.units, sure=sure)


def _by_words(clause: Clause) -> list[bool]:
    """Whether it is paid double; both, if the words leave that open."""
    double, fuel = clause.has("restore.double", ".double"), clause.has("good.fuel")
    # Medicine alone may be the double norm, or a loose way to speak of the usual one.
    vague = clause.has("good") and not (double or fuel or clause.has("restore.single"))
    return [False, True] if vague or (double and fuel) else [double]


def _by_price(clause: Clause, report: Restoring, prices: Sequence[Token]) -> list[bool]:
    single, double = (report.total(clause.state, double=way) for way in (False, True))
    costs = {False: single, True: double}
    if ways := [way for way, cost in costs.items() if all(it.value in cost for it in prices)]:
        return ways
    raise Unclear(_.later("That costs {single}, or {double}", single=single, double=double))


def _is_price(clause: Clause, number: Token) -> bool:
    """«За 244», «122 аптечки»."""
    good = clause.after(number)
    counted = good.is_a("good") and good.may_be("gent") and not (good.gap or good.preposition)
    return number.preposition == "за" or (counted and number is not clause.all("number")[0])


MEANINGS = (treat, refit)
