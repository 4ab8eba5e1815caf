"""What befell each officer, gathered in one pass."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from enum import IntEnum, auto

from gmkit.core.rules import Timeline
from gmkit.games.bely.facts.attacks import Barrage, Breakthrough, Raid
from gmkit.games.bely.facts.days import Dawn
from gmkit.games.bely.facts.debts import Empty, Wound
from gmkit.games.bely.facts.fields import Retake
from gmkit.games.bely.facts.officers import Shot
from gmkit.games.bely.facts.units import Mark
from gmkit.games.bely.state.division import Division, Piece
from gmkit.games.bely.state.nouns import HQ, UnitState
from gmkit.games.bely.story.past import Cause, Change, changes


class Loss(IntEnum):
    """How a unit was destroyed."""

    BATTLE = auto()
    ATTACK = auto()
    UNTREATED = auto()
    FIELD = auto()
    RULING = auto()


@dataclass
class Evening:
    entrance: Change | None = None  # The first dawn, or his joining.
    tours: list[Change] = field(default_factory=list)  # Each going to a field.
    relief: Change | None = None  # His first return from one, unless it had fallen.
    taken: set[str] = field(default_factory=set)  # Units, as with those that he has given.
    given: set[str] = field(default_factory=set)
    barrages: int = 0  # Those that he lived through, as with the breakthroughs.
    raids: int = 0
    breakthroughs: list[tuple[Change, int]] = field(default_factory=list)  # With their tanks.
    losses: dict[str, Loss] = field(default_factory=dict)  # By unit.
    events: list[Change] = field(default_factory=list)  # Retreats, retakings and returns.
    shot: Change | None = None  # His own, at somebody else.
    exit: Change | None = None

    def began_at_field(self, officer: str) -> bool:
        return self.entrance is not None and self.entrance.after.officers[officer].post != HQ


def evenings(timeline: Timeline[Division]) -> dict[str, Evening]:
    """By officer. The set-up is no part of one."""
    found: dict[str, Evening] = defaultdict(Evening)
    for change in changes(timeline):
        if change.after.day:
            _note_posts(found, change)
            _note_attack(found, change)
            _note_units(found, change)
        for officer in change.lost:
            found[officer.id].exit = change
    return found


def _note_posts(found: dict[str, Evening], change: Change) -> None:
    fact = change.fact
    for new in change.after.officers.values():
        old, evening = change.before.officers.get(new.id), found[new.id]
        if not new.alive or (old is new and not isinstance(fact, Dawn)):
            continue
        if evening.entrance is None or old is None:
            evening.entrance = change
        elif not old.alive or old.post in change.fallen or isinstance(fact, Retake):
            evening.events.append(change)
        elif new.post not in (HQ, old.post):
            evening.tours.append(change)
        elif new.post != old.post and len(evening.tours) + evening.began_at_field(new.id) == 1:
            evening.relief = evening.relief or change
    if isinstance(fact, Shot) and fact.officer != fact.other and change.lost:
        found[fact.officer].shot = change


def _note_attack(found: dict[str, Evening], change: Change) -> None:
    state = change.after
    match change.fact:
        case Barrage():
            for officer in change.before.officers.values():
                if officer.post in change.before.held and state.officers[officer.id].alive:
                    found[officer.id].barrages += 1
        case Raid(officer=str(officer_id)):
            found[officer_id].raids += 1
        case Breakthrough(field=place, tanks=tanks):
            for officer in state.posted(place):
                found[officer.id].breakthroughs.append((change, tanks))
        case Empty():  # The attack that he seemed to have lived through has killed him.
            for evening in (found[officer.id] for officer in change.lost):
                if change.cause is Cause.BARRAGE:
                    evening.barrages = max(evening.barrages - 1, 0)
                else:
                    del evening.breakthroughs[-1:]


def _note_units(found: dict[str, Evening], change: Change) -> None:
    for old, new in change.pieces:
        if old.officer != new.officer and found[new.officer].entrance is not change:
            found[new.officer].taken.add(new.unit.id)
        if old.officer != new.officer and change.after.officers[old.officer].alive:
            found[old.officer].given.add(new.unit.id)
        losses = found[new.officer].losses
        if new.state is not UnitState.DESTROYED:
            losses.pop(new.unit.id, None)
        elif old.state is not UnitState.DESTROYED and change.before.officers[old.officer].alive:
            losses[new.unit.id] = _loss(change, new)


def _loss(change: Change, piece: Piece) -> Loss:
    if piece.untreated:
        return Loss.UNTREATED
    if any(piece.unit.id in change.lost_with(place) for place in change.fallen):
        return Loss.FIELD
    if isinstance(change.fact, Mark):
        return Loss.RULING
    return Loss.ATTACK if isinstance(change.fact, Wound) else Loss.BATTLE
