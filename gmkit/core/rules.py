"""What a rule set gives the shared code, and what it is handed in return."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, Self

from gmkit.core.dice import Dice
from gmkit.core.errors import BadInput
from gmkit.core.history.clock import Reading
from gmkit.core.history.effects import Problem
from gmkit.core.history.facts import Entry, Fact, Origin, S, Step
from gmkit.core.history.fold import Fold
from gmkit.core.history.stored_facts import Kinds
from gmkit.core.i18n import Message, Translator, Words
from gmkit.core.language.grammar import Grammar
from gmkit.core.time.calendar import Calendar, Moment
from gmkit.core.time.instant import Instant
from gmkit.core.view import Account, Audience, Panel, Reminder, Slot, Span, Timer, Todo

_ = Translator(__name__)


class Setup(NamedTuple):
    """All that a game takes from the user's files. The journal embeds it."""

    scenario: dict[str, Any]  # Checked, with every default filled in.
    sounds: Mapping[str, Path]  # The master's own, by cue.


class Event(NamedTuple):
    """Something that the passing of time brings. Its fact has a key."""

    at: Moment
    fact: Fact[Any]


class Timeline(Fold[S]):
    """A game so far, under its rule set."""

    rules: RuleSet[S]


class Scene(NamedTuple, Generic[S]):
    """A game and what its clock reads."""

    timeline: Timeline[S]
    clock: Reading

    @property
    def state(self) -> S:
        return self.timeline.state

    @property
    def rules(self) -> RuleSet[S]:
        return self.timeline.rules

    def rewound(self, at: Moment, *, as_known: bool = False) -> Scene[S]:
        whole = self.timeline
        timeline = whole.as_known(at) if as_known else whole.as_after(whole.count_until(at))
        return Scene(timeline, Reading.stopped(at))

    def seen_by(self, player: str) -> Scene[S]:
        timeline = copy(self.timeline)
        timeline.rules = self.rules.seen_by(self.state, player)
        return Scene(timeline, self.clock)


class LineContext(Generic[S]):
    """What a verb may look at while it decides a line into facts."""

    def __init__(
        self, scene: Scene[S], state: S, at: Moment, now: Instant, *, scripted: bool
    ) -> None:
        self.timeline = scene.timeline
        self.clock = scene.clock
        self.state = state  # As it stood at the line's moment, which may be in the past.
        self.at = at
        self.now = now
        self.scripted = scripted
        self.problems: list[Problem] = []
        self.rolled = False
        self.amends: Entry | None = None  # The entry whose place the line is to take.

    def problem(self, message: Message, rule: Words, *, remedies: Sequence[str] = ()) -> None:
        """A refusal that can be forced, and that will not flag the entry once it is stored."""
        self.problems.append(Problem(message, rule, remedies=remedies))

    def dice(self, kind: str) -> Dice:
        """Fresh dice for each typed entry of this kind, counting the void ones."""
        self.rolled = True
        count = sum(
            entry.origin is Origin.TYPED and entry.at.day == self.at.day and entry.kind == kind
            for entry in self.timeline.entries
        )
        return Dice(self.timeline.seed, self.at.day, f"typed {kind}", count)


class RuleSet(ABC, Generic[S]):
    """One game's rules, bound to a scenario. Pure: time and dice are handed in."""

    game: ClassVar[str]
    version: ClassVar[int] = 1
    kinds: ClassVar[Kinds]
    grammar: ClassVar[Grammar]
    screen: ClassVar[str | None] = None  # A package of gmkit.tui to run in place of the console.

    title: str

    @classmethod
    @abstractmethod
    def read_setup(cls, scenario: Path | None, roster: Path | None) -> Setup:
        """Reads and checks the user's files, or the bundled ones."""

    @classmethod
    @abstractmethod
    def from_scenario(cls, scenario: Mapping[str, Any]) -> Self: ...

    @abstractmethod
    def begin(self) -> S: ...

    def is_same(self, state: S, other: S) -> bool:
        """Whether any facts would do just the same to both. A yes cuts a refold short."""
        return False

    @abstractmethod
    def report(self, scene: Scene[S]) -> dict[str, Any]:
        """The document of `status --json`."""

    @abstractmethod
    def panels(self, scene: Scene[S], audience: Audience) -> Sequence[Panel]: ...

    def head(self, scene: Scene[S], audience: Audience) -> Sequence[Panel]:
        """The panels beside the clock. Every preview asks twice, so a slow rule set has its own."""
        return [panel for panel in self.panels(scene, audience) if panel.slot is Slot.HEAD]

    def todo(self, scene: Scene[S], audience: Audience) -> Sequence[Todo]:
        return ()

    def seen_by(self, state: S, player: str) -> Self:
        """The same rules, whose report, panels and to-do list add what one player alone knows."""
        raise BadInput(_("This game has no view for a single player"))

    def confidant(self, state: S) -> int | None:
        """The player whose secrets `Audience.MASTER` sees, where players share the screen."""
        return None

    def review(self, state: S) -> Iterable[Span]:
        """What `gmkit doctor` says of the scenario: GOOD for a summary, WARN for a doubt."""
        return ()

    def calendar(self, state: S) -> Calendar | None:
        """None for a game without a clock."""
        return None

    def due(self, scene: Scene[S], *, skipping: bool) -> Event | None:
        """The earliest event up to the clock's reading that has not fired."""
        return None

    def reminders(self, scene: Scene[S]) -> Sequence[Reminder]:
        return ()

    def has_omen(self, scene: Scene[S]) -> bool:
        """Whether a secret is about to happen, of which the master gets a discreet sign."""
        return False

    def timers(self, state: S) -> Sequence[Timer]:
        return ()

    def announcements(self, scene: Scene[S]) -> Sequence[tuple[Moment, str]]:
        """What the players have been told, oldest first."""
        return ()

    def losses(self, step: Step) -> Sequence[str]:
        """The subjects that an entry lost, each of which has an account."""
        return ()

    def accounts(
        self, timeline: Timeline[S], entries: Iterable[Entry], audience: Audience
    ) -> Sequence[Account]:
        """Of those entries' losses, in order of game time. It may fold the game again."""
        return ()

    def subject(self, state: S, sort: str, word: str) -> str | None:
        """The subject that a word names, such as `officer:zuev`; None if the word is its id."""
        return None

    def speaker_name(self, state: S, speaker: str) -> str:
        """The name for what `read_message` gave as a message's speaker."""
        return speaker

    def read_message(self, state: S, callsigns: Sequence[str], text: str) -> tuple[str | None, str]:
        """Who a radio message is from, and its text with any codes spelled out as a line."""
        return None, text
