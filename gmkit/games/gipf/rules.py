"""The rule set `gipf`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from gmkit.core.i18n import Translator
from gmkit.core.rules import RuleSet, Scene, Setup
from gmkit.core.view import Audience, Panel, Slot
from gmkit.games.gipf import diagram, wording
from gmkit.games.gipf.kinds import KINDS
from gmkit.games.gipf.match import Match, Settings
from gmkit.games.gipf.position import Pair, Side
from gmkit.games.gipf.verbs import GRAMMAR

_ = Translator(__name__)


class Gipf(RuleSet[Match]):
    game = "gipf"
    kinds = KINDS
    grammar = GRAMMAR
    screen = "gipf"
    title = "GIPF"

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    @classmethod
    def read_setup(cls, scenario: Path | None, roster: Path | None) -> Setup:
        from gmkit.games.files import open_scenario, refuse_roster

        refuse_roster(roster)
        file, usual = open_scenario(cls.game, scenario), Settings()
        settings = Settings(
            file.choice("variant", wording.VARIANTS, usual.variant),
            file.integer("moves_a_day", usual.moves_a_day, low=1, high=99),
            file.integer("most_gipf_pieces", usual.most_gipf_pieces, low=3, high=6),
        )
        file.finish()
        return Setup(settings._asdict(), {})

    @classmethod
    def from_scenario(cls, scenario: Mapping[str, Any]) -> Self:
        return cls(Settings(**scenario))

    def begin(self) -> Match:
        return Match(self.settings, self.settings.opening(self.settings.variant))

    def report(self, scene: Scene[Match]) -> dict[str, Any]:
        match = scene.state
        position, winner = match.position, match.position.winner
        report: dict[str, Any] = {
            "game": self.game,
            "outcome": None if winner is None else winner.code,
            "variant": match.variant,
            "turn": position.turn.code if winner is None else None,
            "board": position.board,
            "reserve": _by_side(position.reserve),
            "lost": _by_side(position.lost),
        }
        if match.is_event:
            report |= {"day": match.day, "exhausted": _by_side(position.exhausted)}
        return report

    def panels(self, scene: Scene[Match], audience: Audience) -> Sequence[Panel]:
        match = scene.state
        position = match.position
        board = [[line] for line in diagram.lines(position)]
        return [
            Panel(str(wording.standing(position)), board, legend=diagram.legend(position)),
            tally(match),
        ]


def tally(match: Match) -> Panel:
    position = match.position
    counts = {
        _("Reserve"): position.reserve,
        _("GIPF pieces"): tuple(map(position.gipf_count, Side)),
        _("Lost"): position.lost,
    }
    legend = ""
    if match.is_event:
        counts[_("Exhausted")] = position.exhausted
        legend = _.plural(
            "Day {day}, night in {n} move",
            "Day {day}, night in {n} moves",
            match.moves_until_night,
            day=match.day,
        )
    rows = [[label, *map(str, pair)] for label, pair in counts.items()]
    columns = ["", *(str(match.name(side)) for side in Side)]
    return Panel(_("Pieces"), rows, columns, Slot.MORE, figures=(1, 2), legend=legend)


def _by_side(pair: Pair) -> dict[str, int]:
    return {side.code: pair[side] for side in Side}


RULES = Gipf
