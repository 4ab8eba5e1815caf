"""What the master does to the clock and the journal."""

from __future__ import annotations

from gmkit.core.i18n import Translator
from gmkit.core.language.words import Term
from gmkit.core.phrasing.times import as_typed
from gmkit.core.phrasing.tokens import BLANK, Token, having, stretches
from gmkit.games.bely.phrasing.clause import Clause
from gmkit.games.bely.phrasing.meaning import Meanings, Missing, Unclear, means

_ = Translator(__name__)

VICTORY, DEFEAT = Term("victory победа"), Term("defeat поражение")


def pause(clause: Clause) -> Meanings:
    if clause.is_of_the_past and not any(it.must_be("PRTS") for it in clause.tokens):
        return  # «Пауза была долгой»
    if any(it.preposition == "после" for it in clause.tokens):
        return
    if clause.earlier and not clause.uses("пауза", "игра", "часы"):
        return  # «Ранена 3, стоп» may take it back, and «сняли 3, перекур» is the unit's.
    stopped = clause.has(".hints") and clause.has("play.game", "play.clock")
    if clause.says() or stopped:
        yield means("pause")
    elif clause.has(".hints"):
        yield means("pause", sure=False)


def resume(clause: Clause) -> Meanings:
    if clause.says() or (clause.has(".hints") and clause.has("play.game", "play.clock")):
        yield means("resume" if clause.state.day else "start")


def start(clause: Clause) -> Meanings:
    if clause.says():
        yield means("start", sure=clause.has("play.game") or not clause.state.day)


def extend(clause: Clause) -> Meanings:
    added = clause.has("duration") and (
        clause.has(".hints", "signed") or _more_for_the_phase(clause)
    )
    if not (clause.says() or added):
        # «Ещё минуту» may only say how long is left.
        if (
            clause.uses("еще")
            and clause.tokens == clause.all("duration")[:1]
            and not clause.earlier
        ):
            yield means("extend", *map(as_typed, clause.lengths), sure=clause.uses("давай"))
        return
    if len(lengths := clause.lengths) != 1:
        raise Missing(_.later("for how long"), "extend")
    # «Ещё три минуты до отбоя» lengthens the phase before it.
    for phase in clause.all("play.day", "play.night"):
        _check_phase(clause, night=phase.is_a("play.night") != (phase.preposition == "до"))
    # «Дай мне минуту» asks to wait, and «игроки просят продлить» is not yet granted.
    waits = clause.uses("мне") or (clause.uses("дать") and clause.uses("минутка", "минуточка"))
    verbs = clause.all(".says", ".hints")
    asked = clause.uses("просить") and all(it.must_be("INFN") for it in verbs)
    yield means("extend", as_typed(lengths[0]), sure=not (waits or asked))


def _more_for_the_phase(clause: Clause) -> bool:
    """«Ещё пять минут к дню», «ещё пять минут дня»."""
    return clause.uses("еще") and any(
        it.preposition == "к" or (not it.preposition and it.text == "дня")
        for it in clause.all("play")
    )


def skip(clause: Clause) -> Meanings:
    phases = clause.all("play.day", "play.night")
    named = bool(phases) or clause.has("play.phase")
    of_the_game = all(it.may_be("gent") and not it.preposition for it in clause.all("play.game"))
    if not (clause.says() or (named and of_the_game)) or (clause.earlier and not named):
        return
    verbs = clause.all(".says", ".over", ".onward")
    for phase in phases[:1]:
        verb = min(verbs, key=lambda it: abs(it.start - phase.start), default=BLANK)
        end_of_it = clause.before(phase).lemmas & {"конец", "остаток"}
        apart = phase.preposition or (phase.gap and verb.start < phase.start)  # «Хватит, ночь»
        ending = end_of_it or (verb.is_a("skip.says", "skip.over") and not apart)
        _check_phase(clause, night=phase.is_a("play.night") == bool(ending))
    bound_there = any(it.preposition == "к" for it in phases) or clause.uses(
        "давай", "сразу", "объявлять"
    )
    # «Ночь идёт» and «день кончается» are remarks; «я пропустил» names no phase.
    remark = all(it.may_be("pres", "3per", "sing") for it in verbs) and clause.has(".drifts")
    missed = not named and any(it.must_be("past") for it in verbs)
    yield means("skip", sure=bound_there or (bool(verbs) and not (remark or missed)))


def _check_phase(clause: Clause, *, night: bool) -> None:
    if night != clause.state.night:
        raise Unclear(_.later("It is day now") if night else _.later("It is night now"))


def end(clause: Clause) -> Meanings:
    won, lost = clause.has(".victory"), clause.has(".defeat")
    ended = clause.says() or (clause.says(".hints") and (clause.has("play.game") or won or lost))
    if any(it.preposition for it in clause.all(".says")):  # «В финале»
        return
    if (won and lost) or not (ended or won or lost or clause.says(".hints")):
        return
    enemy = clause.all("enemy")
    # «Немцы победили» and «победа немцев» are plain; «разбили немцев» is left to the master.
    if not all(_has_the_outcome(clause, it) for it in enemy) or clause.uses(
        "разбить", "разгромить"
    ):
        yield from (means("end", outcome, sure=False) for outcome in (VICTORY, DEFEAT))
    else:
        outcome = [VICTORY if won != bool(enemy) else DEFEAT] if won or lost else []
        yield means("end", *outcome, sure=ended)


def _has_the_outcome(clause: Clause, enemy: Token) -> bool:
    if enemy.preposition:
        return enemy.preposition == "за"
    return enemy.may_be("nomn") or clause.before(enemy).must_be("NOUN")


def undo(clause: Clause) -> Meanings:
    # «Сними последнюю» is said to the program, and «сняли последнюю» of a piece.
    told = any(not it.must_be("past") for it in clause.all(".hints"))
    if not (clause.says() or (told and clause.has(".entry", ".beside")) or clause.has(".erases")):
        if clause.has(".loose") and clause.tokens == clause.all(".loose", ".entry"):
            yield means("undo")
        return
    entries = clause.all(".entry")
    if _forbids_undoing(clause):
        return
    match clause.all("number"):
        case [] if not any(it.must_be("plur") for it in entries):
            # «Уже отменил» would undo one more.
            done = all(it.may_be("VERB", "past") for it in clause.tokens)
            yield means("undo", sure=not done)
        case [number] if not any(it.must_be("gent", "plur") for it in entries):
            # Without «запись», the number may as well be a unit's.
            nouns = [it for it in entries if it.must_be("NOUN") or not it.forms]
            yield means("void", int(number.value), sure=bool(nouns) and not number.is_a("quantity"))


def _forbids_undoing(clause: Clause) -> bool:
    """«Последнее не надо» undoes, and «не надо отменять» and «стоп, не надо» do not."""
    for stretch in stretches(clause.tokens):
        orders = having(stretch, "undo.says", "undo.hints", "undo.erases")
        if len(orders) > 1 and any(it.text.startswith("не ") for it in orders):
            return True
    return clause.uses("не надо") and not clause.has(".entry", ".says", ".erases")


MEANINGS = (pause, resume, start, extend, skip, end, undo)
