"""The rule set `afro-arub`."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

from gmkit.core.i18n import Translator
from gmkit.core.rules import RuleSet, Scene, Setup
from gmkit.core.view import Audience, Panel, Todo
from gmkit.games.afro_arub.commands.verbs import GRAMMAR
from gmkit.games.afro_arub.kinds import KINDS
from gmkit.games.afro_arub.state.campaign import Campaign
from gmkit.games.afro_arub.state.scenario import Scenario
from gmkit.games.afro_arub.views.panels import panels
from gmkit.games.afro_arub.views.status_json import report
from gmkit.games.afro_arub.views.todo import todo

_ = Translator(__name__)


class AfroArub(RuleSet[Campaign]):
    game = "afro-arub"
    kinds = KINDS
    grammar = GRAMMAR

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.title = scenario.title or _("The Afro-Arub wars")

    @classmethod
    def read_setup(cls, scenario: Path | None, roster: Path | None) -> Setup:
        from gmkit.games.afro_arub.loading import read_scenario
        from gmkit.games.files import refuse_roster

        refuse_roster(roster)
        return Setup(read_scenario(scenario), {})

    @classmethod
    def from_scenario(cls, scenario: Mapping[str, Any]) -> Self:
        return cls(Scenario(scenario))

    def begin(self) -> Campaign:
        return Campaign.of(self.scenario)

    def report(self, scene: Scene[Campaign]) -> dict[str, Any]:
        return {"game": self.game, **report(scene.state)}

    def panels(self, scene: Scene[Campaign], audience: Audience) -> list[Panel]:
        return list(panels(scene.state))

    def todo(self, scene: Scene[Campaign], audience: Audience) -> list[Todo]:
        return list(todo(scene.state))


RULES = AfroArub
