"""The rule set `tunisia`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from gmkit.core.language.words import Cursor
from gmkit.core.rules import RuleSet, Scene, Setup
from gmkit.core.view import Audience, Panel, Todo
from gmkit.games.tunisia.kinds import KINDS
from gmkit.games.tunisia.params import a_territory, an_army
from gmkit.games.tunisia.state.campaign import Campaign
from gmkit.games.tunisia.state.scenario import Scenario
from gmkit.games.tunisia.verbs import GRAMMAR
from gmkit.games.tunisia.views.panels import panels
from gmkit.games.tunisia.views.status_json import report
from gmkit.games.tunisia.views.todo import todo


class Tunisia(RuleSet[Campaign]):
    game = "tunisia"
    kinds = KINDS
    grammar = GRAMMAR

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.title = str(scenario.title)

    @classmethod
    def read_setup(cls, scenario: Path | None, roster: Path | None) -> Setup:
        from gmkit.games.files import refuse_roster
        from gmkit.games.tunisia.loading import read_scenario

        refuse_roster(roster)
        return Setup(read_scenario(scenario), {})

    @classmethod
    def from_scenario(cls, scenario: Mapping[str, Any]) -> Self:
        return cls(Scenario.of(scenario))

    def begin(self) -> Campaign:
        return Campaign.opening(self.scenario)

    def report(self, scene: Scene[Campaign]) -> dict[str, Any]:
        return {"game": self.game, **report(scene.state)}

    def panels(self, scene: Scene[Campaign], audience: Audience) -> Sequence[Panel]:
        return panels(scene.state)

    def todo(self, scene: Scene[Campaign], audience: Audience) -> Sequence[Todo]:
        return list(todo(scene.state))

    def subject(self, state: Campaign, sort: str, word: str) -> str | None:
        """The log's `--field` is a territory, and its `--unit` and `--officer` an army."""
        if sort == "field":
            return f"territory:{a_territory().take(Cursor(word), state)}"
        return f"army:{an_army().take(Cursor(word), state)}"


RULES = Tunisia
