"""The rule set `disk-wars`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from gmkit.core.rules import RuleSet, Scene, Setup
from gmkit.core.view import Audience, Panel, Span, Todo, Tone
from gmkit.games.disk_wars.commands.verbs import GRAMMAR
from gmkit.games.disk_wars.kinds import KINDS
from gmkit.games.disk_wars.state import army_limits
from gmkit.games.disk_wars.state.battle import Battle
from gmkit.games.disk_wars.state.scenario import Scenario
from gmkit.games.disk_wars.views import panels, status_json, todo


class DiskWars(RuleSet[Battle]):
    game = "disk-wars"
    kinds = KINDS
    grammar = GRAMMAR

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.title = str(scenario.title)

    @classmethod
    def read_setup(cls, scenario: Path | None, roster: Path | None) -> Setup:
        from gmkit.games.disk_wars.loading.scenario_file import read_scenario

        return Setup(read_scenario(scenario, roster).stored(), {})

    @classmethod
    def from_scenario(cls, scenario: Mapping[str, Any]) -> Self:
        return cls(Scenario.of(scenario))

    def begin(self) -> Battle:
        return Battle(self.scenario)

    def report(self, scene: Scene[Battle]) -> dict[str, Any]:
        return {"game": self.game, **status_json.report(scene.state)}

    def panels(self, scene: Scene[Battle], audience: Audience) -> Sequence[Panel]:
        return list(panels.panels(scene.state, audience))

    def todo(self, scene: Scene[Battle], audience: Audience) -> Sequence[Todo]:
        return () if audience is Audience.PLAYERS else todo.todo(scene.state)

    def review(self, state: Battle) -> Iterator[Span]:
        for listed in self.scenario.armies.values():
            yield Span(army_limits.summary(listed), Tone.GOOD)
            yield from (Span(fault, Tone.WARN) for fault in army_limits.faults(listed))


RULES = DiskWars
