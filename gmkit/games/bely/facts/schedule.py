"""What the passing of time brings, and when: dawns, attacks, lights-outs and deliveries."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gmkit.core.dice import Dice
from gmkit.core.errors import Refusal
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.core.rules import Event, LineContext, Scene, Timeline
from gmkit.core.time.calendar import FIRST_DAWN, Moment
from gmkit.games.bely.facts.attacks import Barrage, Breakthrough, Raid, raid_targets
from gmkit.games.bely.facts.base import GameFact
from gmkit.games.bely.facts.days import Dawn, Dusk
from gmkit.games.bely.facts.supply import Delivery, Opening, delivery_moment
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.nouns import ATTACK_NAMES, Attack
from gmkit.games.bely.state.scenario import Scripted
from gmkit.games.bely.state.settings import Settings
from gmkit.games.bely.state.values import roll

_ = Translator(__name__)

USUAL_POSTPONEMENT = 120


class PlannedAttack(NamedTuple):
    """Whom it hits is rolled when it comes, against who is really where."""

    at: Moment
    key: str  # Such as `raid:2:1`, or `raid:2:s1` for the scenario's first scripted attack.
    kind: Attack
    target: str | None = None
    tanks: int | None = None


class Skipped(GameFact):
    kind = "skipped"
    secret = True

    planned: str

    @property
    def key(self) -> str:
        return self.planned

    def describe(self, state: Division) -> str:
        return _("Not played: {attack}", attack=_attack_name(self.planned))


class CallOff(Skipped):
    kind = "calloff"

    def describe(self, state: Division) -> str:
        return _("Called off: {attack}", attack=_attack_name(self.planned))


class Postpone(GameFact):
    kind = "postpone"
    secret = True

    planned: str
    second: int

    def perform(self, state: Division, step: Step) -> None:
        state.postponed += ((self.planned, self.second),)

    def describe(self, state: Division) -> str:
        attack = _attack_name(self.planned)
        time = Moment(int(self.planned.split(":")[1]), self.second)
        return _("Put off until {time}: {attack}", attack=attack, time=time)


def due(scene: Scene[Division], *, skipping: bool) -> Event | None:
    event = next(_coming(scene, skipping=skipping))
    return event if event.at <= scene.clock.at else None


def coming_attacks(timeline: Timeline[Division]) -> list[PlannedAttack]:
    """Today's, in order. One whose moment went by under other settings does not come late."""
    state, index = timeline.state, timeline.index
    if not state.by_day:
        return []
    day, postponed = state.day, dict(state.postponed)
    last = state.calendar.lengths(day).day - 1
    plans = (
        plan._replace(at=Moment(day, min(postponed.get(plan.key, plan.at.second), last)))
        for plan in _plans(timeline.seed, day, last + 1, state.settings, state.scenario.attacks)
    )
    return sorted(
        plan._replace(at=max(plan.at, index.ticked))
        for plan in plans
        if not index.has_fired(plan.key)
        and (plan.at >= index.ticked or _was_held_back(timeline, plan))
    )


def postpone(context: LineContext[Division], seconds: int | None) -> Postpone:
    plan = _next_attack(context)
    second = plan.at.second + (seconds or USUAL_POSTPONEMENT)
    if second >= context.state.calendar.dusk(plan.at.day).second:
        raise Refusal(_("That would put it past lights-out; `calloff` cancels it"), "calloff")
    return Postpone(plan.key, second)


def call_off(context: LineContext[Division]) -> CallOff:
    return CallOff(_next_attack(context).key)


def _coming(scene: Scene[Division], *, skipping: bool) -> Iterator[Event]:
    """Only the first is ever taken: each event changes what comes after it."""
    timeline, state = scene.timeline, scene.state
    day, has_fired = state.day, timeline.index.has_fired
    if day == 1 and not has_fired("delivery:0"):
        yield Event(FIRST_DAWN, Opening(0, tuple(state.nights[0].due)))
    if state.by_day:
        if not has_fired(f"barrage:{day}"):
            yield Event(Moment(day, 0), Barrage(day))
        for plan in coming_attacks(timeline):
            # `skip` passes over nothing at the dawn on which it lands.
            played = plan.at == scene.clock.at if skipping else plan.at <= scene.clock.at
            yield Event(plan.at, _strike(timeline, plan) if played else Skipped(plan.key))
        yield Event(state.calendar.dusk(day), Dusk(day))
    if state.night and not has_fired(f"delivery:{day}"):
        yield Event(delivery_moment(state, day), Delivery(day, tuple(state.nights[day].expected)))
    yield Event(Moment(day + 1, 0), Dawn(day + 1))


def _was_held_back(timeline: Timeline[Division], plan: PlannedAttack) -> bool:
    """By a line that is void now, so that the attack comes at once."""
    void = filter(None, map(timeline.entry, timeline.index.void))
    facts = (entry.facts[0] for entry in void)
    return any(isinstance(fact, Postpone | CallOff) and fact.planned == plan.key for fact in facts)


def _strike(timeline: Timeline[Division], plan: PlannedAttack) -> GameFact:
    state, dice = timeline.state, Dice(timeline.seed, plan.at.day, plan.key)
    if plan.kind is Attack.RAID:
        targets = [officer.id for officer in raid_targets(state)]
        if plan.target in targets:
            return Raid(plan.target, plan.key)
        return Raid(dice.pick(targets) if targets else None, plan.key)
    tanks = plan.tanks or roll(state.settings.breakthroughs_tanks, dice)
    wanted = plan.target or state.settings.breakthroughs_field
    fields = [field for field in state.held if wanted in (field, "any")]
    return Breakthrough(dice.pick(fields), tanks, plan.key) if fields else Skipped(plan.key)


@lru_cache(maxsize=32)
def _plans(
    seed: int, day: int, length: int, settings: Settings, scripted: tuple[Scripted, ...]
) -> tuple[PlannedAttack, ...]:
    def rolled(kind: Attack, count: int, earliest: int | None, latest: int | None) -> PlannedAttack:
        low = length // 10 if earliest is None else earliest
        high = length * 3 // 4 if latest is None else latest
        second = Dice(seed, day, f"{kind} time", count).between(*sorted((low, high)))
        return PlannedAttack(Moment(day, second), f"{kind}:{day}:{count}", kind)

    plans = [
        rolled(Attack.RAID, count, settings.raids_from, settings.raids_to)
        for count in range(1, settings.raids_per_day + 1)
    ]
    comes = Dice(seed, day, Attack.BREAKTHROUGH).chance(settings.breakthroughs_chance)
    if comes and day >= settings.breakthroughs_first_day:
        window = settings.breakthroughs_from, settings.breakthroughs_to
        plans.append(rolled(Attack.BREAKTHROUGH, 1, *window))
    for count, (kind, at, target, tanks) in enumerate(scripted, 1):
        if at.day == day:
            plans.append(PlannedAttack(at, f"{kind}:{day}:s{count}", Attack(kind), target, tanks))
    return tuple(plans)


def _next_attack(context: LineContext[Division]) -> PlannedAttack:
    if context.at < context.clock.at:
        raise Refusal(
            _("An attack is put off or called off only now; `void N` undoes a past one"), "void "
        )
    if not (plans := coming_attacks(context.timeline)):
        raise Refusal(_("No more attacks are coming today"))
    context.rolled = True
    return plans[0]


def _attack_name(key: str) -> str:
    return str(ATTACK_NAMES[Attack(key.partition(":")[0])])
