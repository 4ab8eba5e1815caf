"""Facts, the journal entries that hold them, and the steps of the fold that apply them."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar, dataclass_transform

from gmkit.core.history.effects import Effect, Problem, Weight
from gmkit.core.i18n import Message, Words
from gmkit.core.time.calendar import Moment


class GameState(Protocol):
    """What a game's facts are folded into."""

    def copy(self) -> Self:
        """One that facts can change without changing this one."""


S = TypeVar("S", bound=GameState)
F = TypeVar("F", bound="Fact[Any]")


@dataclass_transform(frozen_default=True, field_specifiers=(dataclasses.field,))
class Fact(Generic[S]):
    """Something reported, chosen or rolled. Each kind is a dataclass of JSON scalars and tuples.

    It is mypy that holds them frozen, and they share their comparison: making six methods for each
    of a game's kinds would take 25 ms of every command.
    """

    kind: ClassVar[str]
    version: ClassVar[int] = 1
    secret: ClassVar[bool] = False  # Not for the players' eyes.
    hides_line: ClassVar[bool] = False  # Its description is for all, but not what was typed.
    cue: ClassVar[str | None] = None  # The sound that goes with it.
    opens_phase: ClassVar[bool] = False  # Its sound cuts off any other.
    permanent: ClassVar[bool] = False  # Part of the passing of time, so never void.
    skips: ClassVar[bool] = False  # Moves the clock over time that is not played.
    closes_day: ClassVar[bool] = False  # A spare copy of the game is saved after it.
    about: ClassVar[Mapping[str, str]] = {}  # The fields that name subjects, each with its sort.

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        dataclasses.dataclass(cls, eq=False, repr=False)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other._compared() == self._compared()

    def __hash__(self) -> int:
        return hash(self._compared())

    def _compared(self) -> tuple[object, ...]:
        fields = dataclasses.fields(self)  # type: ignore[arg-type]
        return tuple(getattr(self, field.name) for field in fields if field.compare)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"

    @property
    def key(self) -> str | None:
        """Names what can happen only once, such as `delivery:3`."""
        return None

    @property
    def subjects(self) -> tuple[str, ...]:
        """Whom it names, for the log's filters: `unit:12`, `officer:zuev`, `field:bridge`."""
        named = ((sort, vars(self).get(name)) for name, sort in self.about.items())
        return tuple(
            f"{sort}:{each}"
            for sort, value in named
            for each in (value if isinstance(value, tuple) else [value])
            if each
        )

    def apply(self, state: S, step: Step) -> None:
        """Changes `state`, and tells `step` what followed and what was wrong. Never raises."""

    def describe(self, state: S) -> str:
        """A sentence for the log. `state` is there for names, and may be of any moment."""
        raise NotImplementedError

    def public_text(self, state: S) -> str | None:
        """What the room is told in place of `describe`, if all or a part of the fact is secret."""
        return None

    def read_back(self, state: S) -> str | None:
        """A report as one would repeat it by radio. `state` is the one that the fact finds."""
        return None

    def retyped(self, line: str) -> str:
        """The line that makes this fact today, given the one that was typed for it."""
        return line

    @classmethod
    def upgrade(cls, fields: dict[str, Any], version: int) -> dict[str, Any]:
        """The fields stored by an older `version`, as the present one needs them."""
        raise NotImplementedError


class CommonFact(Fact[Any]):
    """A fact of every game, which no rule set's state depends on."""


class Origin(StrEnum):
    TYPED = "typed"
    AUTO = "auto"
    PORT = "port"


class Author(StrEnum):
    """Who made an entry, unless a phone did."""

    CONSOLE = "console"
    COMMAND_LINE = "command line"
    PORT = "port"


def phone_author(name: str) -> str:
    return f"phone:{name}"


class Entry(NamedTuple):
    """One typed line, automatic event or radio message."""

    n: int
    at: Moment  # The game time that it belongs to.
    entered: Moment  # What the game clock read when it was entered.
    wall: float
    origin: Origin
    facts: tuple[Fact[Any], ...]
    place: int  # Among entries of one moment: its own number, or that of the entry it amends.
    line: str | None = None
    forced: str | None = None  # The master's reason for overruling a refusal.
    take: int = 0  # How often the clock had been wound back, which lets a key come due again.
    author: str | None = None  # An `Author` or a `phone_author`. Format 1 did not store it.

    @property
    def kind(self) -> str:
        return self.facts[0].kind

    @property
    def key(self) -> str | None:
        return self.facts[0].key

    @property
    def open_line(self) -> str | None:
        """What was typed, unless that would give away a player's hand."""
        return None if self.facts[0].hides_line else self.line

    @property
    def order(self) -> tuple[Moment, int, int]:
        return self.at, self.place, self.n

    def find(self, kind: type[F]) -> F | None:
        return next((fact for fact in self.facts if isinstance(fact, kind)), None)


class Step:
    """What one entry did to the game."""

    __slots__ = ("at", "doubts", "effects", "entry", "problems")

    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self.at = entry.at
        self.effects: list[Effect] = []
        self.problems: list[Problem] = []
        self.doubts: list[Problem] = []

    def tell(
        self, message: Message, rule: Words, *subjects: str, weight: Weight = Weight.DETAIL
    ) -> None:
        self.effects.append(Effect(message, rule, subjects, weight))

    def problem(
        self, message: Message, rule: Words, subject: str = "", *, remedies: Sequence[str] = ()
    ) -> None:
        """The rules do not allow the entry. That refuses a new line, and flags a stored one."""
        self.problems.append(Problem(message, rule, subject, remedies))

    def doubt(self, message: Message, subject: str = "", *, remedies: Sequence[str] = ()) -> None:
        """The entry is allowed, but unlikely, so the console asks before it saves the line."""
        self.doubts.append(Problem(message, "", subject, remedies))
