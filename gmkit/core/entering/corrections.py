"""Taking entries back, and finding the later lines that a change of the past breaks."""

from __future__ import annotations

from typing import Any

from gmkit.core.errors import BadInput, Refusal
from gmkit.core.history.clock import Anchor, Reading
from gmkit.core.history.common_facts import (
    Cause,
    Heard,
    Keep,
    Note,
    Restore,
    Void,
    is_correction,
    is_retraction,
    phone_of,
    voided_by,
)
from gmkit.core.history.facts import Entry, Fact, Origin, Step
from gmkit.core.history.voice.transcript import Transcript
from gmkit.core.i18n import Translator
from gmkit.core.rules import LineContext, Timeline
from gmkit.core.time.calendar import SETUP

_ = Translator(__name__)

# For how many game seconds a jump of the clock, such as `skip`, can be taken back.
REWIND_WINDOW = 60


def find_entry(timeline: Timeline[Any], reference: str) -> Entry:
    """The entry with this number, or the automatic one with this key."""
    digits = reference.lstrip("#№")
    if digits.isdecimal() and len(digits) < 10:
        entry = timeline.entry(int(digits))
    else:
        fired = timeline.index.claimants(reference)
        entry = next((entry for entry in fired if entry.origin is Origin.AUTO), None)
    if entry is None:
        raise BadInput(
            _(
                "The log has no entry {reference}; its last is #{last}",
                reference=reference,
                last=timeline.next_number - 1,
            )
        )
    return entry


def undo(context: LineContext[Any]) -> list[Fact[Any]]:
    for entry in reversed(context.timeline.entries):
        if _is_standing_line(context.timeline, entry):
            return _void(context, entry)
    raise Refusal(_("There is no typed line left to undo"))


def void(context: LineContext[Any], reference: str) -> list[Fact[Any]]:
    return _void(context, find_entry(context.timeline, reference))


def restore(context: LineContext[Any], reference: str) -> list[Fact[Any]]:
    timeline = context.timeline
    entry = find_entry(timeline, reference)
    if timeline.stands(entry):
        raise Refusal(_("#{n} is not void", n=entry.n))
    rewound = any(entry.n in voided_by(later, Cause.REWOUND) for later in timeline.entries)
    if rewound or entry.find(Anchor):
        raise Refusal(_("#{n} belongs to the clock, and cannot be restored", n=entry.n))
    if any(later.n > entry.n and later.entered < entry.at for later in timeline.entries):
        raise Refusal(_("The clock was wound back past #{n}; type that line again", n=entry.n))
    for other in timeline.entries:
        if other.place == entry.place != 0 and timeline.stands(other):
            raise Refusal(_("#{other} stands in its place; void that first", other=other.n))
    return [Restore((entry.n,))]


def check_voidable(timeline: Timeline[Any], entry: Entry) -> None:
    if not timeline.stands(entry):
        raise Refusal(
            _("#{n} is void already; `restore {n}` brings it back", n=entry.n), f"restore {entry.n}"
        )
    if isinstance(first := entry.facts[0], Void):
        raise Refusal(
            _("#{n} is a correction; `restore {m}` takes it back", n=entry.n, m=first.entries[0]),
            f"restore {first.entries[0]}",
        )
    if isinstance(first, Restore):
        raise Refusal(
            _("#{n} is a correction; `void {m}` takes it back", n=entry.n, m=first.entries[0]),
            f"void {first.entries[0]}",
        )
    if entry.origin is Origin.AUTO and (first.permanent or isinstance(first, Anchor)):
        raise Refusal(_("#{n} is the passing of time, which cannot be voided", n=entry.n))


def broken_lines(before: Timeline[Any], after: Timeline[Any]) -> list[Step]:
    """The typed lines of `before` that have a problem in `after` which they did not have."""
    broken = []
    for step in after.steps_not_in(before):
        entry = step.entry
        if step.problems and entry.origin is Origin.TYPED and entry.n < before.next_number:
            old = before.step(entry)
            known = {problem.identity for problem in old.problems} if old else set()
            if any(problem.identity not in known for problem in step.problems):
                broken.append(step)
    if broken and isinstance(void := after.entries[len(before.entries)].facts[0], Void):
        # Taking back a late report that had cleared a line's flag only puts the flag back.
        overruled = _overruled(before, void.entries[0])
        return [step for step in broken if step.entry.n not in overruled]
    return broken


def _overruled(timeline: Timeline[Any], until: int) -> set[int]:
    """The lines that the master had forced or kept before entry `until`."""
    earlier = [entry for entry in timeline.entries if entry.n < until]
    keeps = filter(None, (entry.find(Keep) for entry in earlier))
    return {e.n for e in earlier if e.forced}.union(*(keep.entries for keep in keeps))


def _is_standing_line(timeline: Timeline[Any], entry: Entry) -> bool:
    own = entry.origin is Origin.TYPED and not phone_of(entry)
    return own and timeline.stands(entry) and not is_correction(entry)


def _void(context: LineContext[Any], entry: Entry) -> list[Fact[Any]]:
    check_voidable(context.timeline, entry)
    facts: list[Fact[Any]] = [Void((entry.n,))]
    if dropped := voided_by(entry, Cause.DROPPED):
        facts.append(Restore(dropped))
    if anchor := entry.find(Anchor):
        facts += _reset_clock(context, entry, anchor.reading)
    return facts


def _reset_clock(context: LineContext[Any], entry: Entry, set_to: Reading) -> list[Fact[Any]]:
    """Takes back what a clock line did, without making up for the time that has passed since."""
    timeline, clock, calendar = context.timeline, context.clock, context.timeline.calendar
    assert calendar is not None
    later = [e for e in timeline.entries if e.n > entry.n and timeline.stands(e)]
    lines = [e for e in later if e.origin is Origin.TYPED and not is_retraction(e)]
    jumped = set_to.at != entry.entered
    played_on = calendar.elapsed(clock.at) - calendar.elapsed(set_to.at) > REWIND_WINDOW
    if context.scripted and context.at == entry.entered < clock.at:
        # A script has no real time, so it is the stamp that says the clock was wound back.
        jumped, played_on = True, False
        lines = [e for e in lines if not isinstance(e.facts[0], Heard | Note | Transcript)]
    if any(e.find(Anchor) for e in lines) or (jumped and (lines or played_on)):
        raise Refusal(
            _(
                "Play has gone on since #{n} `{line}`, so it cannot be taken back;"
                " `void N` takes back any other line",
                n=entry.n,
                line=entry.line,
            ),
            "void ",
        )

    anchors = (e.find(Anchor) for e in reversed(timeline.entries) if e.n < entry.n)
    was = next((anchor.reading for anchor in anchors if anchor), Reading.stopped(SETUP))
    if was.running:
        was = was.run_until(set_to.instant, calendar)
    was = was.moved(entry.entered, calendar)
    mode = clock.mode if was.mode is set_to.mode else was.mode
    if not jumped:
        extra = max(clock.extra - set_to.extra + was.extra, 0.0)
        return [Anchor.of(clock._replace(mode=mode, instant=context.now, extra=extra))]
    ahead = tuple(e.n for e in timeline.entries if e.n > entry.n and e.origin is Origin.AUTO)
    anchor = Anchor.of(was._replace(mode=mode, instant=context.now))
    return [Void(ahead, Cause.REWOUND), anchor] if ahead else [anchor]
