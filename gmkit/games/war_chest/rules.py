"""The rule set `war-chest`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from gmkit.core.language.words import Cursor
from gmkit.core.rules import RuleSet, Scene, Setup
from gmkit.core.view import Audience, Panel, Todo
from gmkit.games.war_chest.commands.params import PLAYER
from gmkit.games.war_chest.commands.verbs import GRAMMAR
from gmkit.games.war_chest.kinds import KINDS
from gmkit.games.war_chest.state.battle import Battle, Settings
from gmkit.games.war_chest.views.panels import panels
from gmkit.games.war_chest.views.status_json import report
from gmkit.games.war_chest.views.todo import todo


class WarChest(RuleSet[Battle]):
    game = "war-chest"
    kinds = KINDS
    grammar = GRAMMAR
    title = "War Chest"

    def __init__(self, settings: Settings, viewer: int | None = None) -> None:
        self.settings = settings
        self._viewer = viewer

    @classmethod
    def read_setup(cls, scenario: Path | None, roster: Path | None) -> Setup:
        from gmkit.games.files import open_scenario, refuse_roster

        refuse_roster(roster)
        file, usual = open_scenario(cls.game, scenario), Settings()
        settings = Settings(
            int(file.choice("players", ("2", "4"), str(usual.players))),
            file.flag("nobility", usual.nobility),
            file.flag("slain_priest_draws", usual.slain_priest_draws),
            file.flag("as_written", usual.as_written),
        )
        file.finish()
        return Setup(settings._asdict(), {})

    @classmethod
    def from_scenario(cls, scenario: Mapping[str, Any]) -> Self:
        return cls(Settings(**scenario))

    def begin(self) -> Battle:
        return Battle.of(self.settings)

    def seen_by(self, state: Battle, player: str) -> Self:
        return type(self)(self.settings, PLAYER.take(Cursor(player), state))

    def confidant(self, state: Battle) -> int | None:
        return state.actor

    def report(self, scene: Scene[Battle]) -> dict[str, Any]:
        return {"game": self.game, **report(scene.state, self._viewer)}

    def panels(self, scene: Scene[Battle], audience: Audience) -> Sequence[Panel]:
        return list(panels(scene.state, self._looking(scene.state, audience)))

    def todo(self, scene: Scene[Battle], audience: Audience) -> Sequence[Todo]:
        return list(todo(scene.state, self._looking(scene.state, audience)))

    def _looking(self, battle: Battle, audience: Audience) -> int | None:
        return self._viewer or (self.confidant(battle) if audience is Audience.MASTER else None)


RULES = WarChest
