"""What the master does to the clock and the journal."""

from __future__ import annotations

from gmkit.core.i18n import Translator
from gmkit.core.language.words import Term
from gmkit.core.phrasing.times import as_typed
from gmkit.games.bely.phrasing.clause import Clause, Meanings, Missing, Unclear, means

_ = Translator(__name__)

VICTORY, DEFEAT = Term("victory победа"), Term("defeat поражение")


def pause(clause: Clause) -> Meanings:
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
        yield means("start", sure=clause.has("play.game"))


def extend(clause: Clause) -> Meanings:
    added = clause.has("duration") and clause.has(".hints", "signed")
    if not (clause.says() or added):
        return
    if len(lengths := clause.lengths) != 1:
        raise Missing(_.later("for how long"), "extend")
    _check_phase(clause, night=clause.has("play.night"), day=clause.has("play.day"))
    yield means("extend", as_typed(lengths[0]))


def skip(clause: Clause) -> Meanings:
    phases = clause.all("play.day", "play.night")
    named = bool(phases) or clause.has("play.phase")
    if not (clause.says() or (named and not clause.has("play.game"))):
        return
    for phase in phases:
        end_of_it = clause.before(phase).lemmas & {"конец", "остаток"}
        ending = end_of_it or (clause.has(".says", ".over") and not phase.preposition)
        is_night_now = phase.is_a("play.night") == bool(ending)
        _check_phase(clause, night=is_night_now, day=not is_night_now)
    bound_there = any(it.preposition == "к" for it in phases)
    yield means("skip", sure=bound_there or clause.has(".says", ".onward", ".over"))


def _check_phase(clause: Clause, *, night: bool, day: bool) -> None:
    if night and not clause.state.night:
        raise Unclear(_.later("It is day now"))
    if day and clause.state.night:
        raise Unclear(_.later("It is night now"))


def end(clause: Clause) -> Meanings:
    won, lost = clause.has(".victory"), clause.has(".defeat")
    ended = clause.says() or (clause.says(".hints") and (clause.has("play.game") or won or lost))
    if (won and lost) or not (ended or won or lost or clause.says(".hints")):
        return
    if any(it.preposition not in ("", "за") for it in clause.all("enemy")) or (
        clause.has("enemy")
        and any(
            it.must_be("tran") and it.lemmas & {"разбить", "разгромить"} for it in clause.tokens
        )
    ):
        yield from (means("end", outcome, sure=False) for outcome in (VICTORY, DEFEAT))
        return
    enemy = clause.all("enemy")
    clear = all(
        it.may_be("nomn") or it.preposition or clause.before(it).must_be("NOUN") for it in enemy
    )
    outcome = [VICTORY if won != bool(enemy) else DEFEAT] * (won or lost)
    yield means("end", *outcome, sure=ended and clear)


def undo(clause: Clause) -> Meanings:
    mistaken = clause.has(".entry", ".beside")
    if not (clause.says() or (clause.has(".hints") and (mistaken or clause.has("number")))):
        return
    match clause.all("number"):
        case []:
            yield means("undo")
        case [number] if number.is_a("digits", "ordinal") or clause.has("unit.label"):
            # Without «запись», the number may as well be a unit's.
            nouns = [it for it in clause.all(".entry") if it.must_be("NOUN") or not it.forms]
            if not any(it.must_be("gent", "plur") for it in clause.all(".entry")):
                yield means("void", number.value, sure=bool(nouns))


MEANINGS = (pause, resume, start, extend, skip, end, undo)
