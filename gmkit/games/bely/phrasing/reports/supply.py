"""Reports about goods: the players' letter, their count, and the master's adjustments."""

from __future__ import annotations

from collections.abc import Sequence

from gmkit.core.i18n import Translator
from gmkit.core.language.words import Term
from gmkit.core.phrasing.tokens import Token, having, stretches
from gmkit.games.bely.phrasing.amounts import amounts
from gmkit.games.bely.phrasing.clause import Clause
from gmkit.games.bely.phrasing.meaning import Meanings, Missing, means
from gmkit.games.bely.state.goods import GOODS

_ = Translator(__name__)

_FEW = 3
_EACH_GOOD = _.later("which figure is for which good")


def letter(clause: Clause) -> Meanings:
    wished = clause.has("veto")
    if not (clause.says() or (clause.has(".hints") and not wished)):
        return
    if wished and any(it.must_be("INFN") for it in clause.tokens):  # «Хотят написать»
        return
    tokens = [it.tagged("number", "rest") if it.is_a("letter.rest") else it for it in clause.tokens]
    found = amounts(tokens, shares=True)
    if not found or len(found) < len(GOODS) or _any_unfit(list(found.values()), "signed"):
        raise Missing(_.later("the shares of shells, medicine and fuel"), "letter")
    given = {
        good: it.value * (100 if it.is_a("fraction") else 1)
        for good, it in found.items()
        if it.value is not None
    }
    if len(given) >= len(GOODS) - 1:
        shares = (given.get(good, 100 - sum(given.values())) for good in range(len(GOODS)))
        yield means("letter", *(f"{share:.8g}" for share in shares))


def count(clause: Clause) -> Meanings:
    found = amounts(clause.tokens)
    complete = found is not None and len(found) == len(GOODS)
    # «У них 900 снарядов, 150 аптечек и 30 бочек»
    held = clause.uses("них") or any(it.preposition == "у" for it in clause.all("where", "ours"))
    told = clause.has(".says") or (complete and (clause.has(".hints") or held))
    bare = complete and clause.has("good") and clause.tokens == clause.all("number", "good")
    if not (told or (bare and not clause.has("signed"))):
        return
    if not found or _any_unfit(list(found.values()), "signed", "fraction"):
        raise Missing(_EACH_GOOD, "count")
    figures = {good: int(number.value) for good, number in sorted(found.items())}
    if clause.people and not clause.has("good") and max(figures.values()) < 100:
        return  # «Панин насчитал 3 4 5» may be his pieces.
    own = clause.uses("мой", "меня")  # The master's figures are no count of the players'.
    yield means(
        "count", *(figures.values() if complete else _pairs(figures, "d")), sure=told and not own
    )


def adjust(clause: Clause) -> Meanings:
    gain, loss = _gain_and_loss(clause)
    if not clause.has("good") or not (gain or loss or clause.has(".says", "signed")):
        return
    found = amounts(clause.tokens)
    if not found or _any_unfit(list(found.values()), "fraction"):
        raise Missing(_EACH_GOOD, "adjust")
    if not _is_our_stock(clause, gain=gain, loss=loss):
        return
    # «Нашли 50 бочек, на складе 300 аптечек»
    if any(it[0].is_a("ask.stock") and having(it, "number") for it in stretches(clause.tokens)[1:]):
        return
    changes = {}
    for good, number in sorted(found.items()):
        signed = number.is_a("signed")
        in_doubt = (gain and loss and not signed) or (gain and not loss and number.value < 0)
        if in_doubt or number.preposition in ("до", "из", "за"):  # «Увеличить до 500»
            return
        changes[good] = int(-number.value if loss and not signed else number.value)
    if reason := _reason(clause):
        sure = _is_an_adjustment(clause, max(map(abs, changes.values())))
        yield means("adjust", *_pairs(changes, "+d"), reason, sure=sure)


def _is_an_adjustment(clause: Clause, most: int) -> bool:
    """Not «прилетело 3 снаряда», «пришлите 100 снарядов», or «игроки списали» in their books."""
    few = most <= _FEW
    begged = [it.may_be("impr", "plur", "excl") for it in clause.tokens if it.must_be("VERB")]
    booked = clause.uses("списать", "списывать") and clause.is_done_by_us(".loss")
    plain = clause.has(".says", ".plain", "signed")
    booked |= clause.has(".loss") and any(it.verb in ("treat", "refit") for it in clause.earlier)
    return not booked and (plain or not (few or (begged and all(begged))))


def _gain_and_loss(clause: Clause) -> tuple[bool, bool]:
    # «Стало на 100 больше» is a change, and «у них на 100 больше» only a difference.
    changed = clause.uses("стать", "становиться")
    # «Выдать» is the master's word; «выдали» may be the players' spending.
    granted = any(it.must_be("INFN", "impr") for it in clause.all(".granted"))
    gain = clause.says(".gain") or granted or (changed and clause.has(".more"))
    return gain, clause.says(".loss") or (changed and clause.has(".less"))


def _is_our_stock(clause: Clause, *, gain: bool, loss: bool) -> bool:
    """«Захватили у немцев» and «немцы сожгли» are; «немцы захватили» is no gain of ours."""
    if any(not it.must_be("nomn") for it in clause.people) or (loss and clause.has("their")):
        return False
    given_to = [it for it in clause.all(".beside") if it.must_be("datv") and not it.preposition]
    if gain and any(it.must_be("anim") for it in given_to):  # «Добавь 50 бочек соседям»
        return False
    enemy = clause.all("enemy")
    if enemy and clause.uses("потерять", "лишиться"):
        return False
    return all(bool(it.preposition) == gain and not it.must_be("datv") for it in enemy)


def _reason(clause: Clause) -> str:
    """What follows the amounts after «поправка», which asks for a reason; else the sentence."""
    if not clause.tokens[0].is_a("adjust.says") or clause.tokens[0].start:
        return clause.quoted
    own = clause.text[clause.all("number", "good")[-1].end :].strip(" ,.:;—–-")
    if not own and len(clause.all("number", "good", ".says")) < len(clause.tokens):
        return clause.quoted
    return own if own.isalpha() or not own else f"«{own}»"


def _any_unfit(numbers: Sequence[Token], *tags: str) -> bool:
    return any(it.is_a("ordinal", *tags) for it in numbers)


def _pairs(figures: dict[int, int], style: str) -> list[Term | str]:
    return [word for good, it in figures.items() for word in (GOODS[good], format(it, style))]


MEANINGS = (letter, count, adjust)
