"""One go at a game: enter what is due, then decide lines into entries. Pure; it stores nothing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from typing import Any, Generic

from gmkit.core.entering.corrections import broken_lines
from gmkit.core.entering.drafting import Draft, Drafter
from gmkit.core.entering.refusals import BreaksLines, Forbidden
from gmkit.core.entering.rewording import NoCommand, reworded
from gmkit.core.errors import BadInput, GmkitError, Refusal, ScriptFailed
from gmkit.core.history.clock import Anchor, Mode, Reading, read_clock
from gmkit.core.history.common_facts import Cause, Keep, Restore, Void
from gmkit.core.history.facts import Entry, Fact, Origin, S
from gmkit.core.i18n import Translator
from gmkit.core.language.line import LONGEST_LINE, LONGEST_SCRIPT_LINE, Line
from gmkit.core.rules import Scene, Timeline
from gmkit.core.time.calendar import LONGEST_LEAP, SETUP, Moment
from gmkit.core.time.instant import Instant

_ = Translator(__name__)

MOST_SCRIPT_LINES = 20_000


@dataclass(frozen=True)
class Receipt(Generic[S]):
    """What a line did."""

    entry: Entry
    before: Scene[S]
    after: Scene[S]
    rolled: bool  # A preview must not give the dice away.
    earlier: tuple[Receipt[S], ...] = ()  # Of the lines that were entered together with it.

    @property
    def parts(self) -> tuple[Receipt[S], ...]:
        """One for each line that was entered, in order."""
        return *self.earlier, self


class Transaction(Generic[S]):
    """Real time stands still for it. A refused line leaves it as it was.

    In a script, later stamps move a stopped clock, and nothing sets that clock going.
    """

    def __init__(
        self,
        timeline: Timeline[S],
        now: Instant,
        heartbeat: Instant | None = None,
        *,
        scripted: bool = False,
        author: str | None = None,
        typist: str | None = None,
    ) -> None:
        """The `author` signs every entry, but for the lines if they are another `typist`'s."""
        self._author = author
        self._typist = typist or author
        self._now = now
        self._scripted = scripted
        self._labels: dict[str, int] = {}
        self.scene = Scene(timeline, present_reading(timeline, now, heartbeat))
        self._stays_stopped = scripted and not self.scene.clock.running
        self.scene = self._with_due(self.scene)
        if self.scene.clock.mode is not timeline.index.anchor.mode:
            self._anchor_clock()

    def enter(self, *lines: str) -> Receipt[S] | None:
        """Enters them all or none. Returns None for a stamp that stands alone."""
        scene, receipts = self.scene, []
        try:
            for number, line in enumerate(lines, 1):
                with _naming(number, line) if len(lines) > 1 else nullcontext():
                    receipts += self._enter(line)
        except GmkitError:
            self.scene = scene
            raise
        entered = tuple(filter(None, receipts))
        return replace(entered[-1], earlier=entered[:-1]) if entered else None

    def _enter(self, text: str) -> list[Receipt[S] | None]:
        """Enters a strict line as it stands, and any other as the strict lines that it means."""
        line = Line.parse(text, LONGEST_SCRIPT_LINE if self._scripted else LONGEST_LINE)
        try:
            return [self._enter_strict(line)]
        except NoCommand as unread:
            lines = reworded(self.scene.rules.grammar, text, line, unread)
        receipts = []
        for number, line in enumerate(lines, 1):
            with _naming(number, line.command) if len(lines) > 1 else nullcontext():
                receipts.append(self._enter_strict(line))
        return receipts

    def _enter_strict(self, line: Line) -> Receipt[S] | None:
        scene = self.scene
        at = line.stamp.resolve(scene.clock.at, scene.timeline.calendar) if line.stamp else None
        if at and at > scene.clock.at:
            scene = self._advanced(scene, at)
        if not line.command:
            if not self._scripted:
                raise Refusal(_("A stamp stands alone only in a script"))
            self.scene = scene
            return None
        drafter = Drafter(scene, self._now, self._labels, scripted=self._scripted)
        draft = drafter.draft(line, at)
        after = self._tried(scene, draft)
        entry = after.timeline.entries[len(scene.timeline.entries)]
        if line.label:
            self._labels[line.label] = entry.n
        self.scene = after
        return Receipt(entry, scene, after, draft.rolled)

    def play(self, script: str, name: str = "") -> None:
        if script.rstrip().count("\n") >= MOST_SCRIPT_LINES:
            raise BadInput(_("A script holds at most {limit} lines", limit=MOST_SCRIPT_LINES))
        for number, line in enumerate(map(str.strip, script.split("\n")), 1):
            if line and not line.startswith("#"):
                with _naming(number, line, name):
                    self.enter(line)

    def finish(self) -> Scene[S]:
        """Keeps the place that a script's last stamp moved the clock to."""
        clock = self.scene.clock
        if not clock.running and clock.at > self.scene.timeline.index.reached:
            self._anchor_clock()
        return self.scene

    def _anchor_clock(self) -> None:
        timeline, clock = self.scene
        self.scene = Scene(self._with_auto(timeline, clock.at, Anchor.of(clock)), clock)

    def _advanced(self, scene: Scene[S], at: Moment) -> Scene[S]:
        clock, calendar = scene.clock, scene.timeline.calendar
        assert calendar is not None
        if clock.at == SETUP:
            raise Refusal(_("The game has not begun: `start` comes before @{at}", at=at))
        if clock.mode is Mode.ENDED:
            raise Refusal(_("The game ended at {now}, before @{at}", now=clock.at, at=at))
        if clock.running or not self._scripted:
            raise Refusal(
                _(
                    "@{at} is in the future: the clock reads {now}."
                    " For another day, put its number first, as in @1/05:30",
                    at=at,
                    now=clock.at,
                )
            )
        if at.day - clock.day > LONGEST_LEAP:
            raise Refusal(_("One stamp moves the clock by at most {days} days", days=LONGEST_LEAP))
        return self._with_due(Scene(scene.timeline, clock.moved(at, calendar)))

    def _with_due(self, scene: Scene[S], *, skipping: bool = False) -> Scene[S]:
        while event := scene.rules.due(scene, skipping=skipping):
            scene = scene._replace(timeline=self._with_auto(scene.timeline, event.at, event.fact))
        return scene

    def _with_auto(self, timeline: Timeline[S], at: Moment, fact: Fact[Any]) -> Timeline[S]:
        entry = automatic_entry(timeline, at, fact, self._now.wall)
        return timeline.extended([entry._replace(author=self._author)])

    def _tried(self, scene: Scene[S], draft: Draft) -> Scene[S]:
        """The scene with the line in it, once the lines that it breaks are dealt with."""
        line = draft.line
        after = self._with_line(scene, draft)
        step = after.timeline.step(after.timeline.entries[len(scene.timeline.entries)])
        problems = [*draft.problems, *(step.problems if step else ())]
        if problems and line.reason is None:
            raise Forbidden(problems, line, draft.stamp)
        _check_consistent(scene, after, draft)

        broken = broken_lines(scene.timeline, after.timeline)
        if not broken:
            return after
        if line.keep:
            return self._with_line(scene, draft, Keep(tuple(step.entry.n for step in broken)))
        # A clock line, such as `start`, cannot be dropped: time has passed by it.
        if not line.drop or any(step.entry.find(Anchor) for step in broken):
            raise BreaksLines(broken, scene.state, line, draft.stamp)
        dropped: list[int] = []
        while broken := [step for step in broken if not step.entry.find(Anchor)]:
            dropped += (step.entry.n for step in broken)
            after = self._with_line(scene, draft, Void(tuple(dropped), Cause.DROPPED))
            broken = broken_lines(scene.timeline, after.timeline)
        return after

    def _with_line(self, scene: Scene[S], draft: Draft, *more: Fact[Any]) -> Scene[S]:
        timeline, clock = scene
        facts = tuple(self._held_still([*draft.facts, *more]))
        n, at, entered = timeline.next_number, draft.at, clock.at
        for fact in facts:
            if isinstance(fact, Anchor):
                clock = fact.reading
                at = entered = min(entered, clock.at)
        line = draft.line
        wall, place = self._now.wall, draft.place or n
        entry = Entry(n, at, entered, wall, Origin.TYPED, facts, place, line.command, line.reason)
        entry = entry._replace(author=self._typist)
        skipping = any(fact.skips for fact in facts)
        return self._with_due(Scene(timeline.extended([entry]), clock), skipping=skipping)

    def _held_still(self, facts: Sequence[Fact[Any]]) -> list[Fact[Any]]:
        return [
            Anchor.of(fact.reading._replace(mode=Mode.STOPPED))
            if self._stays_stopped and isinstance(fact, Anchor) and fact.reading.running
            else fact
            for fact in facts
        ]


def automatic_entry(timeline: Timeline[Any], at: Moment, fact: Fact[Any], wall: float) -> Entry:
    n, index = timeline.next_number, timeline.index
    # One that comes due late, after a correction, still goes before the lines of its instant.
    place = 0 if at < index.ticked else n
    return Entry(
        n, at, max(at, index.ticked), wall, Origin.AUTO, (fact,), place, take=index.rewinds
    )


def present_reading(timeline: Timeline[Any], now: Instant, heartbeat: Instant | None) -> Reading:
    index, calendar = timeline.index, timeline.calendar
    if calendar is None:
        return index.anchor
    return read_clock(index.anchor, index.reached, calendar, now, heartbeat)


@contextmanager
def _naming(number: int, line: str, script: str = "") -> Iterator[None]:
    """Says which of many lines has failed."""
    try:
        yield
    except GmkitError as error:
        where = _("line {number}, `{line}`", number=number, line=line[:80])
        raise ScriptFailed(f"{script}, {where}" if script else where, error) from None


def _check_consistent(before: Scene[S], after: Scene[S], draft: Draft) -> None:
    """What not even `force` may do: repeat a once-only event, or move a boundary that is past."""
    timeline = after.timeline
    keys = [draft.facts[0].key]
    for fact in draft.facts:
        if isinstance(fact, Restore):
            keys += (entry.key for entry in filter(None, map(timeline.entry, fact.entries)))
    for key in filter(None, keys):
        standing = list(filter(timeline.stands, timeline.index.claimants(key)))
        if len(standing) > 1:
            first = next(entry for entry in standing if before.timeline.step(entry))
            raise Refusal(_("That has happened already: #{n} at {at}", n=first.n, at=first.at))
    old, new = before.timeline.calendar, timeline.calendar
    if old and new and old != new and not old.agrees(new, before.clock.at):
        raise Refusal(_("That would move a dawn or a lights-out which has already passed"))
