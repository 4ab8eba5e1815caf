"""From a line's words to its facts, and to the place in the game where they belong."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Generic, NamedTuple

from gmkit.core.entering.corrections import check_voidable, find_entry
from gmkit.core.entering.proposals import pending, proposed_line
from gmkit.core.entering.rewording import NoCommand, strict_parts
from gmkit.core.entering.verbs import ACCEPT, AMEND
from gmkit.core.errors import BadInput, Refusal
from gmkit.core.history.clock import Anchor
from gmkit.core.history.common_facts import Accept, Cause, Heard, Restore, Void
from gmkit.core.history.effects import Problem
from gmkit.core.history.facts import Entry, Fact, S
from gmkit.core.i18n import Translator
from gmkit.core.language.grammar import Command
from gmkit.core.language.line import Line
from gmkit.core.language.params import ENTRY, REASON
from gmkit.core.rules import LineContext, Scene
from gmkit.core.time.calendar import Moment
from gmkit.core.time.instant import Instant

_ = Translator(__name__)


class Draft(NamedTuple):
    line: Line
    at: Moment
    facts: list[Fact[Any]]
    problems: list[Problem]
    rolled: bool
    stamp: Moment | None = None  # For offering the line again, if it was back-dated.
    place: int | None = None


class Drafter(Generic[S]):
    def __init__(
        self, scene: Scene[S], now: Instant, labels: Mapping[str, int], *, scripted: bool
    ) -> None:
        self._scene = scene
        self._now = now
        self._labels = labels
        self._scripted = scripted

    def draft(self, line: Line, stamp: Moment | None) -> Draft:
        timeline, clock = self._scene
        at = stamp or clock.at
        verb = timeline.rules.grammar.verb(line.command.split()[0])
        if verb is not AMEND and verb is not ACCEPT:
            draft = self._decide(self._scene, line, at, timeline.next_number)
            return draft._replace(stamp=at if at < clock.at else None)
        if at < clock.at:
            text = _("A correction takes no stamp. To move an entry: `amend N @{at} LINE`", at=at)
            words = line.command.split(maxsplit=2)
            if verb is AMEND and len(words) > 2:
                words.insert(2, f"@{at}")
            raise Refusal(text, line._replace(command=" ".join(words)).written())
        command = self._parse(line, timeline.state)
        inner = self._amend(*command.arguments) if verb is AMEND else self._accept(command)
        if any(isinstance(fact, Anchor) for fact in inner.facts) and verb is AMEND:
            raise Refusal(_("A clock line cannot be an amendment"))
        own = inner.line
        if verb is AMEND:
            command = command._replace(text=self._respelled(command, own))
        outer = Line(
            command.text,
            reason=line.reason or own.reason,
            keep=line.keep or own.keep,
            drop=line.drop or own.drop,
        )
        return inner._replace(line=outer)

    def _amend(self, reference: str, text: str) -> Draft:
        timeline, clock = self._scene
        old = find_entry(timeline, reference)
        check_voidable(timeline, old)
        if old.find(Anchor):
            raise Refusal(_("#{n} is a clock line, which cannot be amended", n=old.n))
        line = Line.parse(text)
        at = self._past(line, clock.at) or min(old.at, clock.at)
        # Only a later moment would see the old entry, and refolding without it takes time.
        scene = Scene(timeline.without(old), clock) if at > old.at else self._scene
        place = old.place if at == old.at else timeline.next_number
        draft = self._decide(scene, line, at, place, old)
        if isinstance(draft.facts[0], Void | Restore):
            raise BadInput(_("A correction cannot hold another correction"))
        answers = [fact for fact in old.facts if isinstance(fact, Accept)]
        facts = [*draft.facts, *answers, Void((old.n,), Cause.AMENDED)]
        return draft._replace(facts=facts, place=place, stamp=None)

    def _accept(self, command: Command) -> Draft:
        timeline, clock = self._scene
        message = pending(timeline, *command.arguments)
        line = Line.parse(proposed_line(message))
        at = min(self._past(line, message.at) or message.at, clock.at)
        parts = strict_parts(timeline.rules.grammar, line.command, timeline.state) or [line]
        # A call to stop the clock is obeyed now: the time since it was heard has been played.
        if self._parse(parts[0], timeline.state).verb.sets_clock:
            at = clock.at
        # Several reports make one entry, so that one `accept` rebuilds it and one `undo` voids it.
        drafts = [self._decide(self._scene, part, at, timeline.next_number) for part in parts]
        heard = message.find(Heard)
        answer = Accept(message.n, heard.speaker, heard.draft) if heard else Accept(message.n)
        return drafts[0]._replace(
            facts=[*(fact for draft in drafts for fact in draft.facts), answer],
            problems=[problem for draft in drafts for problem in draft.problems],
            rolled=any(draft.rolled for draft in drafts),
        )

    def _past(self, line: Line, now: Moment) -> Moment | None:
        at = line.stamp.resolve(now, self._scene.timeline.calendar) if line.stamp else None
        if at and at > now:
            raise Refusal(_("@{at} is later than {now}", at=at, now=now))
        return at

    def _respelled(self, command: Command, inner: Line) -> str:
        """`amend N LINE`, without the words of LINE that the entry keeps elsewhere."""
        verb, reference, text = command.text.split(maxsplit=2)
        stamp = self._past(Line.parse(text), self._scene.clock.at)
        return f"{verb} {reference} {Line(inner.command).written(stamp)}"

    def _parse(self, line: Line, state: S) -> Command:
        if not line.command:
            raise BadInput(_("The line has no command"))
        try:
            command = self._parse_with_reason(line, state)
        except BadInput as complaint:
            raise NoCommand(complaint, line.command, state) from None
        params, arguments = command.verb.params, command.arguments
        if params and params[0].label == ENTRY.label and arguments[0] in self._labels:
            number = str(self._labels[arguments[0]])
            word, _label, *rest = command.text.split(maxsplit=2)
            return Command(command.verb, [number, *arguments[1:]], " ".join([word, number, *rest]))
        return command

    def _parse_with_reason(self, line: Line, state: S) -> Command:
        grammar = self._scene.rules.grammar
        try:
            return grammar.parse(line.command, state)
        except BadInput:
            verb = grammar.verb(line.command.split()[0])
            if line.reason and verb and verb.params and verb.params[-1].label == REASON.label:
                # One reason serves both a verb that asks for it and `force`.
                with suppress(BadInput):
                    return grammar.parse(f"{line.command} {line.reason}", state)
            raise

    def _decide(
        self, scene: Scene[S], line: Line, at: Moment, place: int, amends: Entry | None = None
    ) -> Draft:
        state = scene.timeline.before((at, place, 0)).state
        command = self._parse(line, state)
        verb = command.verb
        if at < scene.clock.at and verb.sets_clock:
            raise Refusal(_("Clock lines cannot be back-dated"))
        context = LineContext(scene, state, at, self._now, scripted=self._scripted)
        context.amends = amends
        facts = verb.facts(context, command.arguments)
        if isinstance(facts[0], Void | Restore):
            at = scene.clock.at
        return Draft(
            line._replace(command=command.text), at, facts, context.problems, context.rolled
        )
