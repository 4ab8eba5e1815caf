"""Units that pass from one officer to another."""

from __future__ import annotations

from gmkit.core.i18n import Translator
from gmkit.core.phrasing.tokens import Token
from gmkit.games.bely.arguments import offers
from gmkit.games.bely.phrasing.clause import WITH, Clause
from gmkit.games.bely.phrasing.clause_units import units_of
from gmkit.games.bely.phrasing.meaning import WHICH_UNITS, Meaning, Meanings, Missing, Unclear
from gmkit.games.bely.phrasing.unit_phrases import UNIT_WORDS
from gmkit.games.bely.state.division import Division, Piece

_ = Translator(__name__)

_TOWARDS = ("к", "ко", "to", "→", ">", "->", "-->", "=>")
_SPEAKING = ("сказать", "доложить", "докладывать", "сообщить", "сообщать", "спасибо")


def transfer(clause: Clause) -> Meanings:
    cued = clause.has(".says", ".give", ".take", ".under")
    if _hands_over_a_paper(clause) or not (cued or clause.has(*UNIT_WORDS)):
        return
    takers = [it for it in clause.people if _may_take(clause, it, cued=cued)]
    if not takers and clause.says() and clause.has("number"):
        raise Missing(_.later("to whom"), "transfer")
    # Where the cases leave it open, the taker is he without whom the others own the units.
    faults = []
    for taker in takers:
        try:
            yield from list(_to(clause, taker))
        except Unclear as fault:
            faults.append(fault)
    if faults and len(faults) == len(takers):
        raise faults[0]


def _to(clause: Clause, taker: Token) -> Meanings:
    officer = clause.officer(taker)
    others = [it for it in clause.tokens if not (it.is_a("person") and it.value == officer.id)]
    # In «13 Орлову, а батарею Орлова Панину» the other taker is no owner.
    if any(it.is_a("person") and it.must_be("datv") for it in others):
        return
    subject = next((clause.officer(it) for it in clause.people if it.must_be("nomn")), None)
    for named in units_of(clause, _free_to_change_hands, others):
        if named.more:
            raise Missing(WHICH_UNITS, "transfer")
        if clause.says() or any(
            clause.state.pieces[it].officer != officer.id for it in named.units
        ):
            yield Meaning((("transfer", *named.units, officer),), named.units, subject, named.sure)


def _hands_over_a_paper(clause: Clause) -> bool:
    """«Приказ 2 Седову»."""
    papers = range(1, len(clause.state.scenario.orders) + 1)
    numbers = (it for it in clause.all("number") if not it.gap)
    labels = [clause.before(it) for it in numbers if it.value in papers or not clause.says()]
    return any(
        it.text == "приказ" or (it.is_a("unit.label") and clause.before(it).is_a("order_word"))
        for it in labels
    )


def _may_take(clause: Clause, person: Token, *, cued: bool) -> bool:
    # «Доложи Панину» and «передал Панину, что» name a hearer.
    told = not person.after.isdisjoint(_SPEAKING) or "что" in clause.after(person).after
    if told and person.must_be("datv"):
        return False
    from_now_on = clause.uses("теперь", "отныне")
    match person.preposition:
        case "у":
            return from_now_on and not clause.has(".take")
        case "за":
            return person.may_be("ablt") and (cued or from_now_on or clause.uses("записать"))
        case "на" | "под":
            return cued or (from_now_on and person.may_be("ablt"))
        case preposition if preposition in WITH:
            return person.may_be("ablt") and clause.uses("поделиться", "делиться")
        case preposition if preposition:
            return preposition in _TOWARDS
    if clause.before(person).is_a("transfer.under") and not person.must_be("nomn"):
        return True
    if clause.has(".take"):
        return person.may_be("nomn") or person.may_be("datv") or clause.uses("усилить", "усиливать")
    if "теперь" in person.after and not cued:  # «18 теперь Титова»
        return not person.must_be("nomn")
    verbs = [it for it in clause.all(".says", ".give") if it.may_be("VERB", "sing", "tran", "indc")]
    if person.may_be("nomn") and any(person.start < verb.start for verb in verbs):
        return False
    return person.may_be("datv") if cued else person.must_be("datv")


def _free_to_change_hands(state: Division) -> list[Piece]:
    return [piece for piece in offers.standing(state) if not state.leader(piece.unit.id)]


MEANINGS = (transfer,)
