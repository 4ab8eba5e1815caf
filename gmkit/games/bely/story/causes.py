"""The sentences on what struck: the first of an account, and why nothing could be done."""

from __future__ import annotations

from collections.abc import Iterator

from gmkit.core.history.facts import Entry, Step
from gmkit.core.i18n import Translator
from gmkit.core.view import Audience, Statement
from gmkit.games.bely.facts.attacks import (
    Breakthrough,
    field_can_give,
    our_tanks,
    reserves_without_tanks,
)
from gmkit.games.bely.facts.debts import Empty
from gmkit.games.bely.facts.fields import Fall
from gmkit.games.bely.facts.officers import Shot, Surrender
from gmkit.games.bely.facts.units import find_on_board
from gmkit.games.bely.state.division import Division, Officer
from gmkit.games.bely.state.nouns import AT_PLACE, HQ, Fate
from gmkit.games.bely.story import wording
from gmkit.games.bely.story.past import Cause, Change, Grounds
from gmkit.games.bely.story.reserves import whereabouts

_ = Translator(__name__)


def said(words: str, *entries: Entry | None) -> Statement:
    cited = sorted(filter(None, entries), key=lambda entry: entry.order)
    return Statement(wording.sentence(words), tuple(dict.fromkeys(entry.n for entry in cited)))


def of_loss(
    change: Change, grounds: Grounds, officer: Officer, audience: Audience
) -> Iterator[Statement]:
    """What killed the officer, or how he was taken."""
    name, where = officer.name, AT_PLACE[officer.post]
    match change.cause:
        case Cause.BARRAGE:
            yield from _barrage(change, grounds, officer)
            return
        case Cause.TANKS:
            yield from of_tanks(change, grounds, officer.post)
            return
        case Cause.CAPTURE:
            # A commander may enter a followed board and be taken in the same turn.
            unit = change.after.pieces[officer.leads or vars(change.fact)["units"][0]].unit
            words = _(
                "the Germans took a GIPF piece {where}: unit {unit} was destroyed,"
                " and {name} died with it",
                where=where,
                unit=unit,
                name=name,
            )
        case Cause.SURRENDER:
            left = wording.pieces(len(_as_reported(change, officer.post).reserve(officer.id)))
            words = _(
                "{name} surrendered {where}, with {pieces} in reserve",
                name=name,
                where=where,
                pieces=left,
            )
        case Cause.SHOT:
            words = shot(change, officer, audience)
        case Cause.UNSTATED:
            words = _(
                "{name} was reported dead {where}, of no stated cause", name=name, where=where
            )
    yield said(words, change.entry)


def shot(change: Change, victim: Officer, audience: Audience) -> str:
    """The room hears the same of a suicide: other words would tell that somebody else fired."""
    name, where = victim.name, AT_PLACE[victim.post]
    if audience is not Audience.MASTER or not isinstance(change.fact, Shot):
        return _("{name} was killed by a pistol shot {where}", name=name, where=where)
    if change.fact.officer == victim.id:
        return _("{name} died {where} by a self-inflicted shot", name=name, where=where)
    shooter = change.before.name(change.fact.officer)
    return _("{shooter} fired, and {name} died {where}", shooter=shooter, name=name, where=where)


def of_tanks(change: Change, grounds: Grounds, field: str) -> Iterator[Statement]:
    state, where = _as_reported(change, field), AT_PLACE[field]
    attack = grounds.breakthroughs.get(field) if isinstance(change.fact, Empty) else change
    if attack is None or not isinstance(attack.fact, Breakthrough):  # Only if it was forced.
        words = _("there was no piece {where} to stop the tanks with", where=where)
        yield said(words, change.entry)
    else:
        count = attack.fact.tanks
        struck = _.plural(
            "{tanks} broke through {where}",
            "{tanks} broke through {where}",
            count,
            tanks=wording.tanks(count),
            where=where,
        )
        if ours := len(our_tanks(attack.before, field)):
            struck = _(
                "{struck}; our tanks stopped {count}", struck=struck, count=wording.number(ours)
            )
        words = _met(change, state, field, struck)
        yield said(words, attack.entry, change.entry)
    yield of_reserves(change, grounds, field)


def _met(change: Change, state: Division, field: str, struck: str) -> str:
    if isinstance(change.fact, Empty):
        return _("{struck}, and the field reported that it had no piece to give", struck=struck)
    held = len(reserves_without_tanks(state, field))
    if not held:
        return _("{struck}, and there was no piece in reserve to give", struck=struck)
    words = _(
        "{struck}, and the reserves had only {pieces}", struck=struck, pieces=wording.pieces(held)
    )
    if owed := held - max(field_can_give(state, field), 0):
        owing = wording.pieces(owed)
        return _("{words}, with {pieces} owed to an earlier attack", words=words, pieces=owing)
    return words


def _barrage(change: Change, grounds: Grounds, officer: Officer) -> Iterator[Statement]:
    attack = grounds.barrage if isinstance(change.fact, Empty) else change
    words = _(
        "the barrage took a piece from each officer {where}, and {name}, with none to give, died",
        where=AT_PLACE[officer.post],
        name=officer.name,
    )
    yield said(words, attack and attack.entry, change.entry)
    yield of_reserves(change, grounds, officer.post, officer)


def of_reserves(
    change: Change, grounds: Grounds, field: str, officer: Officer | None = None
) -> Statement:
    """Of one `officer` or of all. Those lost there count, until an order hands their units on."""
    state = _as_reported(change, field)
    there = (it for it in state.officers.values() if it.post == field)
    officers = [officer] if officer else [it for it in there if it.fate is not Fate.ABSENT]
    others, entries = whereabouts(state, grounds, officers, None if officer else field)
    held = sum(len(state.reserve(it.id)) for it in officers if it.alive)
    if any(p.spot is not change.before.pieces[unit].spot for unit, p in state.pieces.items()):
        entries.append(change.entry)
    if held and isinstance(change.fact, Empty | Fall):
        # The field's word stands against the ledger, which misses any `place` that was not logged.
        words = _("the ledger still showed {pieces} in reserve", pieces=wording.pieces(held))
        if others:
            words = _("{words}; of the other units, {others}", words=words, others=others)
    elif not others:
        words = _("there were no other units to draw on")
    elif held:
        words = _("the reserve was so low because, of the other units, {others}", others=others)
    else:
        words = _("the reserve was empty because, of all the units, {others}", others=others)
    postings = [grounds.posts.get(it.id) for it in officers if it.alive]
    return said(words, *(entries or [grounds.start or change.entry]), *postings)


def _as_reported(change: Change, field: str) -> Division:
    """The state that the fact found, with the units that it says were on the board."""
    state = change.before.copy()
    if field != HQ and isinstance(change.fact, Empty | Fall | Surrender):
        find_on_board(state, Step(change.entry), change.fact.units, field)
    return state
