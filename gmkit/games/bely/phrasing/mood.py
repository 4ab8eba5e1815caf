"""Whether a clause tells of an event, or only orders it, asks for it, or may mean it."""

from __future__ import annotations

from gmkit.core.language.morphology import is_russian_word
from gmkit.core.phrasing.tokens import Token
from gmkit.games.bely.phrasing.clause import Clause
from gmkit.games.bely.phrasing.lexicon import vocabulary
from gmkit.games.bely.state.nouns import FIELDS, HQ

_WAS = ("был", "была", "было", "были")
_TELLING = (".says", ".lost", ".taken", ".self", ".hints", ".replaces", "move")


def is_an_order(clause: Clause) -> bool:
    """«Снимайте 4» and «Орлов, сними 4» are said to a field, and «сними 4» to the program."""
    for cue in clause.all(".says", ".self", ".hints"):
        to_a_field = clause.caller or cue.must_be("plur", "intr") or _is_addressed(clause, cue)
        if _is_imperative(cue) and to_a_field:
            return True
        if cue.must_be("INFN") and clause.caller == HQ:
            return True
    return False


def is_in_doubt(clause: Clause) -> bool:
    """Whether what it means is only to be offered."""
    settings = vocabulary().settings[clause.verb]
    # The order itself is what makes a transfer.
    by_the_players = settings.get("happens") or clause.verb in ("send", "lead", "relieve")
    return bool(
        clause.uses("filler.hedge")
        or _is_over(clause)
        or _is_loose(clause)
        or (settings.get("requested") and _is_a_request(clause))
        or (by_the_players and (_is_only_meant(clause) or _was_under_way(clause)))
    )


def _is_imperative(word: Token) -> bool:
    """«Замените» may be a future as well, which is no better."""
    return word.may_be("impr") and word.must_be("impr", "futr")


def _is_addressed(clause: Clause, verb: Token) -> bool:
    named = clause.before(verb)
    return named.is_a("person") and named.may_be("nomn") and not named.preposition


def _is_a_request(clause: Clause) -> bool:
    """«Пришлите Панина», «прошу сменить Зуева», and whatever a field tells HQ to do."""
    verbs = [
        it for it in clause.tokens if (_is_imperative(it) or it.must_be("INFN")) and not it.parts
    ]
    done = any(it.must_be("past", "pres") for it in clause.tokens) or clause.uses("пришлось")
    asked = (
        clause.caller in FIELDS
        or clause.uses("прошу")
        or any(it.must_be("plur") for it in verbs)
        or any(_is_imperative(it) and _is_addressed(clause, it) for it in verbs)
    )
    return bool(verbs) and asked and not done


def _is_only_meant(clause: Clause) -> bool:
    """«Зуев решил сдаться», «Орлов сказал снять 3», «пусть Зуев сдаётся»."""
    cues = clause.all(*_TELLING)
    if any(it.may_be("past") for it in cues):
        return False
    if any(it.preposition == "при" for it in cues):  # «При потере фишки он гибнет» is the rule.
        return True
    said = clause.has("order_word") or clause.uses("решить", "решиться", "сказать", "говорит")
    intended = said and any(it.must_be("INFN") for it in cues) and not clause.uses("считать")
    # «Приказываю отправить Панина» is the master's own doing.
    sent = clause.verb == "send" and all(it.must_be("accs", "gent") for it in clause.people)
    sent |= clause.verb == "send" and clause.uses("приказываю")
    return (intended and not sent) or clause.uses("пусть", "пускай")


def _was_under_way(clause: Clause) -> bool:
    """«Приходил на мост» and «сдавался» do not say how it ended."""
    cues = [it for it in clause.all(*_TELLING) if it.forms and not it.must_be("NOUN")]
    unfinished = (
        it.must_be("impf") and it.must_be("past") and is_russian_word(it.text) for it in cues
    )
    return bool(cues) and all(unfinished) and not clause.uses("стрелять", "ходить")


def _is_over(clause: Clause) -> bool:
    """«Тройка была в плену», but not «была ранена», nor «была сверка»."""
    events = (it.is_a("attack") or it.may_be("past") or it.may_be("ADJS") for it in clause.tokens)
    after_it = [it for it in clause.tokens if not it.after.isdisjoint(_WAS)]
    happened = any(it.may_be("NOUN", "nomn") and it in clause.all(*_TELLING) for it in after_it)
    return bool(after_it) and not (happened or any(events))


def _is_loose(clause: Clause) -> bool:
    """Whether the event is told only by a word that has an everyday sense too."""
    loose = clause.all(".loose")
    firm = clause.all(*vocabulary().settings[clause.verb].get("firm", ()))
    return bool(loose) and all(it in loose for it in firm)
