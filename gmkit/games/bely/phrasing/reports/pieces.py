"""What becomes of pieces at a field: placed, exhausted, captured or wounded."""

from __future__ import annotations

from collections.abc import Sequence

from gmkit.core.i18n import Translator
from gmkit.core.phrasing.tokens import Token, stretches
from gmkit.games.bely.arguments import offers
from gmkit.games.bely.phrasing.clause import SOURCES, WITH, Clause
from gmkit.games.bely.phrasing.clause_units import Fitting, units_of
from gmkit.games.bely.phrasing.meaning import (
    GERMAN_PIECES,
    Elsewhere,
    Meaning,
    Meanings,
    Unclear,
    means,
)
from gmkit.games.bely.phrasing.unit_phrases import UNIT_WORDS
from gmkit.games.bely.state.nouns import HQ, STATE_NAMES, Attack, UnitState

_ = Translator(__name__)

_STATES = {
    "exhaust": UnitState.EXHAUSTED,
    "capture": UnitState.DESTROYED,
    "wound": UnitState.WOUNDED,
}


def place(clause: Clause) -> Meanings:
    # «Пошёл тройкой», as in chess.
    moved = clause.has(".hints") and any(
        it.must_be("ablt") or it.is_a("nickname") for it in clause.all(*UNIT_WORDS)
    )
    leaves = any(it.preposition in SOURCES for it in clause.all("board"))
    # «Выставил 2 на линию 3» names a line of the board.
    first = clause.tokens[0]
    where_to = first.is_a("place.says") and first.text.startswith("на ") and not first.gap
    goes_on = where_to and any(it.verb == "place" for it in clause.earlier[-1:])
    if (clause.says() or moved) and not (leaves or goes_on or clause.has("unit.gipf")):
        for meaning in _at_a_field(clause, offers.in_field_reserves):
            yield meaning._replace(sure=meaning.sure and not _only_stands_there(clause))


def _only_stands_there(clause: Clause) -> bool:
    """«На доске 3» may count the pieces, and «3 ещё на доске» tells of no move."""
    cues, numbers = clause.all(".says"), clause.all("number")
    if not cues or cues != clause.all(".there"):
        return False
    owned = any(it.preposition == "у" for it in clause.people)
    lone = len(numbers) == 1 and numbers[0].is_a("digits") and not clause.has("unit", ".beside")
    return "еще" in cues[0].after or (lone and (numbers[0].start > cues[0].start or owned))


def exhaust(clause: Clause) -> Meanings:
    if clause.says():
        yield from _at_a_field(clause, offers.in_battle)


def capture(clause: Clause) -> Meanings:
    enemy = clause.all("enemy")
    gets_it = any(it.preposition in ("к", "to") or it.must_be("datv") for it in enemy)
    by_the_enemy = bool(enemy) and clause.has(".yields" if gets_it else ".hints")
    theirs = clause.has("their") and clause.has(".hints")
    if not (clause.says(".says", ".lost") or by_the_enemy or theirs or _is_taken(clause)):
        # «Тройку взяли» does not say who did.
        if clause.uses("взяли", "забрали") and clause.tokens == clause.all(".hints", "number"):
            yield from (it._replace(sure=False) for it in _at_a_field(clause, offers.in_battle))
        return
    by_us = not enemy and clause.is_done_by_us(".says", ".hints")
    if by_us or not clause.enemy_is_only_the_cause(".says", ".hints", ".row"):
        if not clause.has("unit.gipf"):
            raise Unclear(GERMAN_PIECES)
        yield means("reward", sure=_is_their_gipf_taken(clause))
    elif not clause.has(*UNIT_WORDS) and len(clause.people) == 1:
        # «Захвачен Орлов» is his GIPF piece, unless he has surrendered.
        if (unit := clause.officer(clause.people[0]).leads) and not clause.has("kill.says"):
            yield means("capture", unit, sure=False)
    else:
        # A tank that is knocked out may as well be a German one.
        is_ours = enemy or clause.has("person", "number", ".lost") or clause.uses("наш", "нас")
        sure = (is_ours or not clause.has("type.tank")) and not _may_be_an_apology(clause)
        for meaning in _at_a_field(clause, offers.in_battle):
            if _accounts_for_deaths(clause, meaning.units):
                yield meaning._replace(sure=meaning.sure and bool(sure))


def _may_be_an_apology(clause: Clause) -> bool:
    """In «прозевал, тройку сняли» it may be the report that was missed, and not the piece."""
    first, *_others = stretches(clause.tokens)
    apart = first == clause.all(".lost") and not clause.has(".says", "enemy")
    return apart and clause.has("exhaust.says")


def _is_taken(clause: Clause) -> bool:
    """«Взята тройка», as in chess; not «взята Зуевым», nor «взята с доски»."""
    taken = any("взять" in it.lemmas and it.must_be("PRTS") for it in clause.all(".hints"))
    otherwise = clause.has("exhaust.says") or any(
        it.preposition or it.must_be("ablt", "datv") for it in clause.people
    )
    moved = any(
        it.preposition not in ("", "на") or it.is_a("where.hq") for it in clause.all("where")
    )
    return taken and clause.has("number", "unit.gipf") and not (otherwise or moved)


def _is_their_gipf_taken(clause: Clause) -> bool:
    """«Взяли немецкую гипф», where it is neither the one that takes, nor one of several."""
    pieces = clause.all(*UNIT_WORDS)
    if len(pieces) != 1 or not clause.before(pieces[0]).is_a("their") or clause.has("enemy"):
        return False
    their, deeds = clause.before(pieces[0]), clause.all(".says", ".hints")
    passive = any(it.must_be("PRTS") for it in deeds) and their.may_be("nomn", "sing")
    active = any(it.may_be("VERB", "past") for it in deeds) and their.must_be("accs")
    return passive or (active and their.must_be("sing"))


def wound(clause: Clause) -> Meanings:
    # «Налёт на Седова, ранен 18» is two reports, and «при налёте ранен 18» is one.
    attacks = clause.all("attack.raid", "attack.breakthrough")
    if not all(it.preposition or it.must_be("ablt") for it in attacks):
        return
    to_somebody = clause.has("enemy") or any(it.must_be("datv") for it in clause.people)
    given = (clause.has(".hints") or _discards_as_well(clause)) and not to_somebody
    # «Обстрел: 3, 10» lists the wounded; «4 под обстрелом» does not say that it was hit.
    struck = any(
        (it.preposition in ("", "за") or clause.has(".beside", ".discards"))
        and _strikes(clause, it)
        for it in clause.all("attack")
    )
    # «Накрыло батарею» names no cause, and can have no other.
    hit = any(it.must_be("neut") for it in clause.all(".strikes"))
    if clause.says() or given or ((struck or hit) and clause.has(*UNIT_WORDS)):
        theirs = clause.has(".discards") and any(it.must_be("nomn") for it in clause.all("enemy"))
        if theirs or not clause.enemy_is_only_the_cause(".says", ".beside", "attack"):
            raise Unclear(GERMAN_PIECES)
        for meaning in _at_a_field(clause, offers.able_to_pay):
            yield _with_its_raid(clause, meaning) if clause.has("attack.raid") else meaning


def _discards_as_well(clause: Clause) -> bool:
    """«За обстрел Орлов сбрасывает 4, Зуев сбрасывает 10»."""
    likewise = any(it.verb == "wound" for it in clause.earlier[-1:]) and bool(clause.people)
    return likewise and clause.has(".discards") and not clause.has("capture.lost")


def _strikes(clause: Clause, attack: Token) -> bool:
    """Not in «ушла из-под обстрела», «второй обстрел» or «обстрел номер 2»."""
    if attack.preposition:
        return attack.preposition not in ("из", "из под")
    label = clause.after(attack)
    numbered = label.is_a("unit.label") and not label.gap
    return not (numbered or (clause.before(attack).is_a("ordinal") and not attack.gap))


def _with_its_raid(clause: Clause, wound: Meaning) -> Meaning:
    """«При налёте ранена 17» reports the raid as well, unless the game knows of it."""
    state = clause.state
    owners = {state.officers[state.pieces[unit].officer] for unit in wound.units}
    victims = [it for it in owners if it.post == HQ and not state.owed_by(it.id)]
    told = any(it.verb == "raid" for it in clause.earlier)
    if told or len(victims) != 1 or any(it.cause is Attack.RAID for it in state.debts):
        return wound
    return wound._replace(lines=(("raid", *victims), *wound.lines))


def _accounts_for_deaths(clause: Clause, units: Sequence[str]) -> bool:
    """«Зуев погиб с девяткой» is one report only if 9 was under him."""
    if clause.has(".led") and not (units and all(map(clause.state.leader, units))):
        return False
    along = any(it.preposition in WITH and it.may_be("ablt") for it in clause.all(*UNIT_WORDS))
    falls = clause.has("kill.says") or (along and clause.has(".lost"))
    dead = [it for it in clause.people if it.must_be("nomn") and falls]
    return clause.uses("потерять") or all(clause.officer(it).leads in units for it in dead)


def _at_a_field(clause: Clause, fitting: Fitting) -> Meanings:
    field, state, people = clause.field, clause.state, clause.people
    subject = clause.officer(people[0]) if len(people) == 1 else None
    if _is_the_unit_s_own_deed(clause):
        return
    # «У них ранена 3» and «съели их тройку» may be the Germans'.
    whose = clause.uses("них") or any("их" in it.after for it in clause.all(*UNIT_WORDS))
    ours = bool(people or clause.earlier) or not whose
    for named in units_of(clause, fitting, clause.tokens):
        _check_none_is_taken_back(clause)
        if named.more and clause.has("enemy") and not clause.says():
            raise Unclear(GERMAN_PIECES)  # «Немец снял три»
        for piece in (state.pieces[unit] for unit in named.units):
            post = piece.field or clause.post(piece.officer)
            if field and named.sure and field != post and field not in state.fields_of(piece):
                raise Elsewhere(piece.unit, post, field)
        later = [f"?{named.more}"] if named.more else []
        sure = named.sure and ours and not (later and clause.has("type.tank"))
        yield means(
            clause.verb, *named.units, *later, units=named.units, officer=subject, sure=sure
        )


def _is_the_unit_s_own_deed(clause: Clause) -> bool:
    """«Тройка съела фишку», «десятка потеряла ход»."""
    if clause.verb == "exhaust" or not any(it.must_be("nomn") for it in clause.all(*UNIT_WORDS)):
        return False
    verbs = [it for it in clause.all(".says", ".lost", "attack") if it.must_be("VERB")]
    plain = (it for it in verbs if not it.parts or it.is_a("capture.says"))
    acts = any(it.must_be("tran") and it.must_be("femn") for it in plain)
    return acts and not clause.has("enemy") and not any(it.may_be("nomn") for it in clause.people)


def _check_none_is_taken_back(clause: Clause) -> None:
    """«Ранена не 14, а 15» must not leave a wounded 14 as it is."""
    for unit, piece in clause.state.pieces.items():
        if piece.state is _STATES.get(clause.verb) and clause.uses(f"не {unit}"):
            text = _.later(
                "{unit} is recorded as {state}: `undo` or `amend` that entry",
                unit=piece.unit,
                state=STATE_NAMES[piece.state],
            )
            raise Unclear(text)


MEANINGS = (place, exhaust, capture, wound)
