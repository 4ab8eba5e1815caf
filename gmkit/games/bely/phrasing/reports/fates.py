"""Officers who leave the game: by surrender, by death, or by a shot (§2.4, §4.1)."""

from __future__ import annotations

from gmkit.core.i18n import Translator
from gmkit.core.phrasing.tokens import Gap, Token
from gmkit.games.bely.arguments import offers
from gmkit.games.bely.phrasing.clause import Clause
from gmkit.games.bely.phrasing.meaning import Meanings, Missing, for_each, means
from gmkit.games.bely.state.division import Officer

_ = Translator(__name__)

_AIMED_AT = ("в", "во", "по", "at")


def surrender(clause: Clause) -> Meanings:
    to_the_enemy = any(
        it.preposition == "к" or "сторона" in clause.before(it).lemmas for it in clause.all("enemy")
    )
    # In «ход переходит к немцам» it is not he who goes over.
    other_subject = any(it.may_be("nomn") and not it.preposition for it in clause.all("board"))
    if not (clause.says() or (to_the_enemy and clause.has(".hints") and not other_subject)):
        return
    # «Зуев взял пленного», «немец сдался Зуеву».
    if clause.is_done_by_us(".takes") or (
        any(it.must_be("datv") for it in clause.people) and not clause.uses("пришлось")
    ):
        return
    if clause.enemy_is_only_the_cause(".takes"):
        officers = _subjects_there(clause)
        yield from for_each(officers, [("surrender", it) for it in officers])


def kill(clause: Clause) -> Meanings:
    # «Зуев убил» is not his death, and «Зуев отдал концы» is.
    idiom = any(it.parts for it in clause.all(".says"))
    if not clause.says() or (clause.is_done_by_us(".says") and not idiom):
        return
    if any(it.must_be("datv") for it in clause.people) and clause.uses("смерть"):
        return  # A curse.
    if clause.enemy_is_only_the_cause(".says"):
        # A death that gmkit has worked out waits for just this word from the field.
        officers, waiting = _subjects_there(clause), set(offers.unconfirmed(clause.state))
        lines = [("confirm" if it.id in waiting else "kill", it) for it in officers]
        yield from for_each(officers, lines)


def shot(clause: Clause) -> Meanings:
    people, fired = clause.people, clause.says() or clause.has(".hints") or _by_a_bullet(clause)
    if clause.has(".self") or (fired and (clause.has(".himself") or clause.uses("себе"))):
        officers = _subjects_there(clause)
        yield from for_each(officers, [("shot", it, it) for it in officers])
    elif fired and len(people) == 2 and not _are_joined(clause, *people):
        ways = [pair for pair in (people, people[::-1]) if _may_shoot(clause, *pair)]
        # If neither name shows its case, the order of the words decides.
        for pair in ways[-1:] if _is_passive(clause) else ways[:1]:
            shooter, target = map(clause.officer, pair)
            sure = not _may_be_either_s(clause, *people)
            clause.check_is_at(target, clause.field)
            yield means("shot", shooter, target, officer=shooter, sure=sure)
    elif clause.says() and len(people) == 1:
        known, target = clause.last_officer(), clause.officer(people[0])
        active = any(it.may_be("VERB", "sing") for it in clause.all(".says"))
        if not (known and active and known != target) or people[0].may_be("nomn"):
            raise Missing(_.later("who shot whom"), "shot")
        yield means("shot", known, target, officer=known)


def _is_passive(clause: Clause) -> bool:
    return any(it.must_be("PRTS", "ADJS") for it in clause.all(".says", ".hints"))


def _may_be_either_s(clause: Clause, first: Token, second: Token) -> bool:
    """«Выстрел Седова Панин», «расстрел Ким Кузнецовой»."""
    bare = len(clause.tokens) == 3 and clause.tokens[0].must_be("NOUN") and first.may_be("gent")
    fires = second.may_be("nomn") or second.may_be("ablt")
    return bare and fires and not (second.preposition or second.must_be("ablt"))


def _by_a_bullet(clause: Clause) -> bool:
    return any(it.preposition == "от" for it in clause.all(".his"))


def _are_joined(clause: Clause, first: Token, second: Token) -> bool:
    return second.gap is Gap.AND and clause.before(second) is first


def _may_shoot(clause: Clause, shooter: Token, target: Token) -> bool:
    if target.preposition not in ("", *_AIMED_AT) or target.must_be("ablt"):
        return False
    if _owns_the_shot(clause, target):  # Unless it is «выстрел Зуева Дроновым».
        return shooter.must_be("ablt")
    if shooter.preposition:
        return shooter.preposition in ("от", "by")
    if shooter.must_be("ablt") or _owns_the_shot(clause, shooter):
        return True
    # «Застрелен Кузнецовой»: a woman's name has one ending for several cases.
    if _is_passive(clause) and any(it.may_be("ablt") for it in (shooter, target)):
        return shooter.may_be("ablt") and target.may_be("nomn")
    # In «Громов, Зуева убили» the verb is not his.
    verbs = [it for it in clause.all(".says", ".hints") if it.must_be("VERB")]
    if not shooter.may_be("nomn") or (verbs and all(it.must_be("plur", "neut") for it in verbs)):
        return False
    if target.preposition or target.may_be("accs") or target.may_be("datv"):
        # Not if he is the subject of «погиб» or «убит».
        words = clause.all(".says", ".hints", ".beside")
        deaths = [it for it in words if it.is_a("kill.says") and it.must_be("intr", "PRTS", "ADJS")]
        fires = any(it.must_be("VERB") for it in clause.all(".says"))
        if fires and (last := clause.tokens[-1]).is_a("kill.says") and last.gap is Gap.AND:
            return not last.may_be("VERB", "intr")  # «…и погиб» is he too.
        return fires or not (deaths and shooter.must_be("nomn"))
    if not shooter.must_be("nomn"):
        return False
    # Two nominatives: «Панин выстрелил, Седов погиб», «Седов расстрелян, стрелял Панин».
    deeds = [it for it in clause.all(".says", ".doer") if it.must_be("VERB")]
    if len(clause.all(".says", ".hints", ".beside", ".doer")) < 2 and not clause.uses("меня"):
        return False
    return any(_distance(clause, shooter, it) < _distance(clause, target, it) for it in deeds)


def _owns_the_shot(clause: Clause, person: Token) -> bool:
    """«Выстрел Панина», «от пули Ким»."""
    noun = clause.before(person)
    by_it = noun.preposition == "от" or noun.text == "от руки" or noun.must_be("ablt")
    his = not (person.gap or person.preposition) and person.may_be("gent")
    return his and noun.is_a("shot.his") and (by_it or not person.may_be("nomn"))


def _distance(clause: Clause, person: Token, deed: Token) -> tuple[int, int]:
    """The gaps between them; then, who was named first."""
    low, high = sorted(map(clause.tokens.index, (person, deed)))
    return sum(bool(it.gap) for it in clause.tokens[low + 1 : high + 1]), person.start


def _subjects_there(clause: Clause) -> list[Officer]:
    # In «машина Зуева погибла» he is not the subject, and such a verb has no object.
    cues = [it for it in clause.all(".says", ".self") if not it.parts]
    objectless = bool(cues) and all(
        it.must_be("intr", "PRTS", "ADJS") and not it.may_be("INFN") for it in cues
    )
    subjects = all(it.may_be("nomn") or it.preposition for it in clause.people)
    if objectless and not (subjects or clause.uses("считать")):
        return []
    # «Командир моста», if there is only one.
    ours = clause.uses("командир") and not clause.has("person", "enemy", "their")
    if ours and clause.field and len(there := clause.state.commanders(clause.field)) == 1:
        return list(there)
    officers = clause.subjects(clause.people)
    for officer in officers:
        clause.check_is_at(officer, clause.field)
    return officers


MEANINGS = (surrender, kill, shot)
