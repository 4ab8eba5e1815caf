"""«Если дорог тебе твой дом» as the shared code sees it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from gmkit.core.history.facts import Entry, Step
from gmkit.core.rules import Event, RuleSet, Scene, Setup, Timeline
from gmkit.core.time.calendar import Calendar, Moment
from gmkit.core.view import Account, Audience, Panel, Reminder, Span, Timer, Todo, Tone
from gmkit.games.bely.arguments import subjects
from gmkit.games.bely.commands import keypad
from gmkit.games.bely.commands.verbs import GRAMMAR
from gmkit.games.bely.facts import messages, schedule
from gmkit.games.bely.kinds import KINDS
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.nouns import FIELDS, PLACE_NAMES
from gmkit.games.bely.state.scenario import Scenario
from gmkit.games.bely.story import accounts
from gmkit.games.bely.views import panels, reminders, status_json, todo


class Bely(RuleSet[Division]):
    game = "bely"
    kinds = KINDS
    grammar = GRAMMAR

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.title = scenario.title

    @classmethod
    def read_setup(cls, scenario: Path | None, roster: Path | None) -> Setup:
        from gmkit.games.bely.loading.scenario_file import read_setup

        return read_setup(scenario, roster)

    @classmethod
    def from_scenario(cls, scenario: Mapping[str, Any]) -> Self:
        return cls(Scenario.from_stored(scenario))

    def begin(self) -> Division:
        return Division.of(self.scenario)

    def is_same(self, state: Division, other: Division) -> bool:
        # The order of the officers decides a roll, and equal dictionaries may differ in it.
        in_order = [*state.officers, *state.pieces] == [*other.officers, *other.pieces]
        return in_order and state == other

    def review(self, state: Division) -> list[Span]:
        from gmkit.games.bely.loading.review import doubts, summary, tanks

        told = Span(summary(state), Tone.GOOD), Span(tanks(state), Tone.GOOD)
        return [*told, *(Span(it, Tone.WARN) for it in doubts(state))]

    def calendar(self, state: Division) -> Calendar:
        return state.calendar

    def due(self, scene: Scene[Division], *, skipping: bool) -> Event | None:
        return schedule.due(scene, skipping=skipping)

    def report(self, scene: Scene[Division]) -> dict[str, Any]:
        return status_json.report(scene)

    def panels(self, scene: Scene[Division], audience: Audience) -> list[Panel]:
        return list(panels.panels(scene, audience))

    def head(self, scene: Scene[Division], audience: Audience) -> list[Panel]:
        return list(panels.head(scene.state, audience))

    def todo(self, scene: Scene[Division], audience: Audience) -> list[Todo]:
        return list(todo.todo(scene, audience))

    def reminders(self, scene: Scene[Division]) -> list[Reminder]:
        return list(reminders.reminders(scene))

    def has_omen(self, scene: Scene[Division]) -> bool:
        return todo.is_attack_near(scene)

    def timers(self, state: Division) -> list[Timer]:
        """§2.2"""
        return [Timer(str(PLACE_NAMES[field]), state.settings.clock_move) for field in FIELDS]

    def announcements(self, scene: Scene[Division]) -> list[tuple[Moment, str]]:
        return [(news.at, str(news.text)) for news in scene.state.confirmed_news if not news.held]

    def losses(self, step: Step) -> list[str]:
        return accounts.losses_in(step)

    def accounts(
        self, timeline: Timeline[Division], entries: Iterable[Entry], audience: Audience
    ) -> list[Account]:
        return accounts.accounts(timeline, entries, audience)

    def subject(self, state: Division, sort: str, word: str) -> str:
        return subjects.named(state, sort, word)

    def speaker_name(self, state: Division, speaker: str) -> str:
        return str(PLACE_NAMES.get(speaker) or state.name(speaker))

    def read_message(
        self, state: Division, callsigns: Sequence[str], text: str
    ) -> tuple[str | None, str]:
        for field, phone in messages.CALLSIGNS.items():
            if phone in callsigns:
                return field, text
        # A plain modem gives no sender, so a technician may begin with his callsign and a colon.
        callsign, colon, rest = text.partition(":")
        if colon and (speaker := keypad.speaker(state, [callsign.strip()])):
            return speaker, keypad.spell_out(state, rest)
        return keypad.speaker(state, callsigns), keypad.spell_out(state, text)


RULES = Bely
