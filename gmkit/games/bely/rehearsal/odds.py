"""The odds of holding from a live game's present, and the least change that would mend them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from gmkit.core.errors import Refusal
from gmkit.core.i18n import Translator
from gmkit.core.rules import Scene
from gmkit.core.view import Todo, Urgency
from gmkit.games.bely.commands.verbs import line
from gmkit.games.bely.rehearsal import ladders
from gmkit.games.bely.rehearsal.batch import EASIEST, HARDEST, RANGE, Batch
from gmkit.games.bely.rehearsal.estimates import in_percent
from gmkit.games.bely.rehearsal.event import RehearsedEvent
from gmkit.games.bely.rehearsal.plan import Plan
from gmkit.games.bely.rehearsal.present import pace_seen
from gmkit.games.bely.rehearsal.sampling import Sampler
from gmkit.games.bely.rehearsal.study import compare
from gmkit.games.bely.rehearsal.workers import Play, game_seed
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.settings import SETTINGS

_ = Translator(__name__)

GAMES = 80  # Within ten points, and within a night on a slow laptop.
_MARGIN = 0.03  # A change that only just reaches the range may have done so by luck.


def live_event(scene: Scene[Division], seed: int, plan: Plan, number: int) -> RehearsedEvent:
    return RehearsedEvent(scene.rules, plan, game_seed(seed, number), scene)


class Odds:
    """`plan.pace` stands in until the reports tell the pace, or for good if it is `given`."""

    def __init__(
        self, play: Play, scene: Scene[Division], plan: Plan, games: int, *, given: bool = False
    ) -> None:
        self._state = state = scene.state
        if not state.day or state.outcome:
            raise Refusal(_("There are odds only for a game that has begun and is not decided"))
        seen = None if given else pace_seen(scene)
        self._is_guess = not (given or seen)
        last_day = max(plan.days, state.day + state.night)
        self.plan = plan._replace(days=last_day, pace=seen or plan.pace, changed_on=state.day)
        self._sampler = Sampler(play, games)

    @property
    def as_it_is(self) -> Batch:
        return self._sampler.batch(self.plan)

    @cached_property
    def mended(self) -> Batch | None:
        """The least change that reaches the range, or else the greatest, if it surely counts."""
        now, plan, settings = self.as_it_is, self.plan, self._state.settings
        if now.is_in_range:
            return None
        if rising := now.held_both.value < HARDEST:
            weaker = ladders.fewer_germans(plan, settings)
            ladder = [*weaker, *ladders.fewer_tanks([plan, *weaker][-1], settings)]
        else:
            stronger = ladders.more_germans(plan, settings)
            ladder = [*stronger, *ladders.more_tanks([plan, *stronger][-1], settings)]
        edge = HARDEST + _MARGIN if rising else EASIEST - _MARGIN
        rung = self._sampler.first_to_reach(ladder, edge, rising=rising)
        for batch in map(self._sampler.batch, ladder[rung:][:3] or ladder[-1:]):
            if (shift := compare(batch, now)).is_clear and shift.helps == rising:
                return batch
        return None

    def todo(self) -> Iterator[Todo]:
        """The odds come well before the change."""
        now, plan = self.as_it_is, self.plan
        odds = in_percent(now.held_both)
        if len(self._state.held) > 1:
            text = _("Both fields hold through day {day}: {odds}", day=plan.days, odds=odds)
        else:
            text = _("The last field holds through day {day}: {odds}", day=plan.days, odds=odds)
        if self._is_guess:
            pace = _("at a guessed pace of {n}; bots are not people", n=plan.pace)
        else:
            pace = _("at a pace of {n}; bots are not people", n=plan.pace)
        yield Todo(Urgency.STEP, text, detail=pace)
        if not now.is_in_range:
            yield from self._change()

    def _change(self) -> Iterator[Todo]:
        if not (mended := self.mended):
            yield Todo(Urgency.STEP, _("No change that was tried brings that to {aim}", aim=RANGE))
            return
        share = f"{mended.held_both.value:.0%}"
        for n, (key, value) in enumerate(mended.plan.changes):
            term, kind, _meaning = SETTINGS[key]
            change = line("set", term, kind.show(value))
            if n:
                text = _("together with: {change}", change=change)
            else:
                text = _("For {share}: {change}", share=share, change=change)
            detail = _("tell both technicians") if key.startswith("germans") else ""
            yield Todo(Urgency.STEP, text, change, detail)
