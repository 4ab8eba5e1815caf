"""One pass over a game, fact by fact, which remembers the entry behind each thing that stands."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from gmkit.core.history.effects import Effect, Weight
from gmkit.core.history.facts import CommonFact, Entry, Fact, Step
from gmkit.core.rules import Timeline
from gmkit.games.bely.facts.attacks import Barrage, Breakthrough
from gmkit.games.bely.facts.debts import Empty
from gmkit.games.bely.facts.officers import Kill, Shot, Surrender
from gmkit.games.bely.state.division import Division, Officer, Piece
from gmkit.games.bely.state.nouns import Fate, Spot, UnitState


class Cause(Enum):
    """Of an officer's death or captivity."""

    BARRAGE = auto()
    TANKS = auto()
    CAPTURE = auto()
    SHOT = auto()
    SURRENDER = auto()
    UNSTATED = auto()


class Change(NamedTuple):
    """What one fact did."""

    entry: Entry
    fact: Fact[Any]
    effects: Sequence[Effect]
    before: Division
    after: Division

    @property
    def pieces(self) -> list[tuple[Piece, Piece]]:
        """Those that it changed, as they were and as they are."""
        pairs = zip(self.before.pieces.values(), self.after.pieces.values(), strict=False)
        return [(old, new) for old, new in pairs if old is not new]

    @property
    def lost(self) -> list[Officer]:
        """Those whom it killed or made prisoners, as they were."""
        living = (officer for officer in self.before.officers.values() if officer.alive)
        fates = Fate.DEAD, Fate.SURRENDERED
        return [officer for officer in living if self.after.officers[officer.id].fate in fates]

    @property
    def fallen(self) -> list[str]:
        return sorted(self.after.fallen - self.before.fallen)

    def raised(self, key: str) -> bool:
        """Whether it raised that alert, perhaps anew."""
        alert = dict(self.after.alerts).get(key)
        return alert is not None and alert is not dict(self.before.alerts).get(key)

    def lost_with(self, field: str) -> list[str]:
        """The units that were destroyed by its fall: those that the effects name after it."""
        fall = max(
            place
            for place, effect in enumerate(self.effects)
            if effect.weight is Weight.TURNING and effect.subjects == (f"field:{field}",)
        )
        named = {it.subjects[0] for it in self.effects[fall:] if f"field:{field}" in it.subjects}
        destroyed = (new.unit.id for _old, new in self.pieces if new.state is UnitState.DESTROYED)
        return [unit for unit in destroyed if f"unit:{unit}" in named]

    @property
    def cause(self) -> Cause:
        """What became of those who are `lost`."""
        match self.fact:
            case Barrage() | Empty(officer=str()):
                return Cause.BARRAGE
            case Breakthrough() | Empty():
                return Cause.TANKS
            case Shot():
                return Cause.SHOT
            case Surrender():
                return Cause.SURRENDER
            case Kill():
                return Cause.UNSTATED
        return Cause.CAPTURE


def changes(timeline: Timeline[Division]) -> Iterator[Change]:
    """In order of game time."""
    state = timeline.rules.begin()
    for entry in (step.entry for step in timeline.steps):
        for fact in entry.facts:
            if not isinstance(fact, CommonFact):
                before, state, step = state, state.copy(), Step(entry)
                fact.apply(state, step)
                yield Change(entry, fact, step.effects, before, state)


class Grounds:
    """The entries behind the present state."""

    def __init__(self) -> None:
        self.units: dict[str, tuple[Entry, ...]] = {}  # What left each where and as it is.
        self.shortages: dict[str, Entry] = {}  # Units that the stock could not restore.
        self.given: dict[str, dict[str, Entry]] = defaultdict(dict)  # By officer, then by unit.
        self.posts: dict[str, Entry] = {}
        self.exits: dict[str, Entry] = {}  # What took each officer out of the game.
        self.commands: dict[str, Entry] = {}  # What put each commander on the board.
        self.former: dict[str, dict[str, Change]] = defaultdict(dict)  # By field, its commanders.
        self.start: Entry | None = None  # The first dawn, which stands for the scenario.
        self.barrage: Change | None = None
        self.breakthroughs: dict[str, Change] = {}

    def note(self, change: Change) -> None:
        self._note_units(change)
        self._note_officers(change)
        if change.after.day and not change.before.day:
            self.start = change.entry
        elif isinstance(change.fact, Barrage):
            self.barrage = change
        elif isinstance(change.fact, Breakthrough):
            self.breakthroughs[change.fact.field] = change

    def of_officer(self, state: Division, officer: str) -> list[Entry]:
        """Behind his post and his reserve."""
        absent = (piece for piece in state.owned(officer) if piece.spot is not Spot.RESERVE)
        entries = [entry for piece in absent for entry in self.units.get(piece.unit.id, ())]
        return [*entries, *self.given[officer].values(), *filter(None, [self.posts.get(officer)])]

    def _note_units(self, change: Change) -> None:
        for old, new in change.pieces:
            unit = new.unit.id
            if old.officer != new.officer and change.before.officers[old.officer].alive:
                self.given[old.officer][unit] = change.entry
                self.given[new.officer].pop(unit, None)
            if old.state is not new.state:
                self.shortages.pop(unit, None)
            if _whereabouts(old) != _whereabouts(new):
                wound = self.units.get(unit, ()) if new.untreated else ()
                self.units[unit] = (*wound, change.entry)
        # A shortage is the only turning point that is about units.
        for effect in change.effects:
            if effect.weight is Weight.TURNING:
                named = (subject.partition(":") for subject in effect.subjects)
                self.shortages |= {unit: change.entry for sort, _, unit in named if sort == "unit"}

    def _note_officers(self, change: Change) -> None:
        for new in change.after.officers.values():
            old = change.before.officers.get(new.id)
            if old is new:
                continue
            if old is None or old.post != new.post or (new.alive and not old.alive):
                self.posts[new.id] = change.entry
            if old and old.alive and not new.alive:
                self.exits[new.id] = change.entry
            if new.leads and (old is None or old.leads != new.leads):
                self.commands[new.id] = change.entry
                self.former[new.post].pop(new.id, None)
            elif old and old.leads and not new.leads and _is_unrelieved(change, old):
                self.former[old.post][old.id] = change
        for field in change.fallen:
            self.former.pop(field, None)


def with_grounds(timeline: Timeline[Division]) -> Iterator[tuple[Change, Grounds]]:
    """Each change, with the grounds of the state that it found. They hold until the next."""
    grounds = Grounds()
    for change in changes(timeline):
        yield change, grounds
        grounds.note(change)


def _whereabouts(piece: Piece) -> tuple[UnitState, str | None, bool]:
    return piece.state, piece.field, piece.spot is Spot.RESERVE


def _is_unrelieved(change: Change, commander: Officer) -> bool:
    return change.after.leader(commander.leads or "") is None
