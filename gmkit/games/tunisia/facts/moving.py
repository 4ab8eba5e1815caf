"""Moves by road and by rail («Movement»), and retreats."""

from __future__ import annotations

from collections.abc import Iterator

from gmkit.core.history.effects import Problem, Weight
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Joined, Message, Translator
from gmkit.core.rules import LineContext
from gmkit.games.tunisia.facts.base import CampaignFact, begin_fighting, relocate, territory_of
from gmkit.games.tunisia.facts.bombing import DEVASTATES, HINDERS_MOVES, SUCCESS
from gmkit.games.tunisia.state import headings
from gmkit.games.tunisia.state.campaign import Army, Campaign
from gmkit.games.tunisia.state.nouns import SIDE_NAMES, Side

_ = Translator(__name__)


def _railway_reach(
    state: Campaign, side: Side, start: str, avoiding: str | None = None
) -> set[str]:
    """Where the rails lead without leaving the side's own ground."""
    reached, frontier = {start}, [start]
    while frontier:
        for other in state.scenario.territories[frontier.pop()].rails:
            if other not in reached and other != avoiding and state.owners[other] is side:
                reached.add(other)
                frontier.append(other)
    return reached


def _railway_fault(state: Campaign, side: Side, start: str, end: str) -> Message | None:
    for stop in (start, end):
        if not state.scenario.territories[stop].station:
            return _.later("{place} has no station", place=state.place(stop))
        if state.owners[stop] is not side:
            return _.later("the enemy holds {place}", place=state.place(stop))
    if end not in _railway_reach(state, side, start):
        return _.later("no line runs there through friendly territory")
    return None


def _bombing_met(state: Campaign, side: Side, start: str, end: str, *, rail: bool) -> int:
    """The die of a bombing that the move cannot go round, or 0."""
    raid = state.this_turn.raid
    if raid is None:
        return 0
    on_the_line = (
        rail
        and end in _railway_reach(state, side, start)
        and end not in _railway_reach(state, side, start, avoiding=raid.territory)
    )
    return raid.roll if on_the_line or raid.territory in (start, end) else 0


def _hindrances(state: Campaign, army: Army) -> Iterator[Problem]:
    """Why it may go nowhere."""
    if army.marched or army.moved:
        message = _.later("{army}: the army has had its move in this turn", army=army.name)
        yield Problem(message, headings.MOVEMENT, army.id)
    if enemy := state.tied_to(army.id):
        message = _.later(
            "{army}: tied down in battle with {enemy}", army=army.name, enemy=state.names([enemy])
        )
        yield Problem(message, headings.HOLDING, army.id)
    if army.side is state.scenario.first and any(
        other.marched for other in state.armies.values() if other.side is not army.side
    ):
        message = _.later(
            "By the scenario the first to move are: {side}; the enemy has begun its moves",
            side=SIDE_NAMES[army.side],
        )
        yield Problem(message, "", army.id)


def _obstacles(
    state: Campaign, side: Side, start: str, end: str, *, rail: bool
) -> Iterator[Problem]:
    """Why it may not go this way."""
    ends = {"start": state.place(start), "end": state.place(end)}
    if start == end:
        yield Problem(_.later("{end}: the army is there already", **ends), headings.MOVEMENT, end)
    elif rail and (cause := _railway_fault(state, side, start, end)):
        if end in state.scenario.territories[start].roads:
            message = _.later("{start} → {end}: not by rail, as {cause}", cause=cause, **ends)
        else:
            message = _.later(
                "{start} → {end}: no road joins them; nor by rail, as {cause}", cause=cause, **ends
            )
        yield Problem(message, headings.MOVEMENT, end)
    elif side not in (state.owners[start], state.owners[end]):
        message = _.later("{start} → {end}: the enemy holds both", **ends)
        yield Problem(message, headings.MOVEMENT, end)
    if _bombing_met(state, side, start, end, rail=rail) == DEVASTATES:
        yield Problem(_stopped(state, start, end), headings.AIR_SUPPORT, end)


def _stopped(state: Campaign, start: str, end: str) -> Message:
    return _.later(
        "{start} → {end}: the bombing has stopped all movement",
        start=state.place(start),
        end=state.place(end),
    )


def destinations(state: Campaign, army: Army) -> list[str]:
    start = army.territory
    if start is None or any(_hindrances(state, army)):
        return []
    roads = state.scenario.territories[start].roads
    return [
        end
        for end in state.owners
        if not any(_obstacles(state, army.side, start, end, rail=end not in roads))
    ]


class Move(CampaignFact):
    """It goes by rail if that was asked for, or if there is no road."""

    kind = "move"

    army: str
    territory: str
    rail: bool
    roll: int | None

    def perform(self, state: Campaign, step: Step) -> None:
        army, end = state.armies[self.army], self.territory
        begin_fighting(state, step)
        if (start := territory_of(step, army)) is None:
            return
        rail = self.rail or end not in state.scenario.territories[start].roads
        step.problems += _hindrances(state, army)
        step.problems += _obstacles(state, army.side, start, end, rail=rail)
        state.put(army := army._replace(marched=True))
        if _bombing_met(state, army.side, start, end, rail=rail) == HINDERS_MOVES:
            if self.roll is None:
                message = _.later("{army}: the move needs a roll of 4+", army=army.name)
                step.problem(message, headings.AIR_SUPPORT, army.id)
            elif self.roll < SUCCESS:
                message = _.later(
                    "{army}: stopped by the bombing; stays at {place}",
                    army=army.name,
                    place=state.place(start),
                )
                step.tell(message, headings.AIR_SUPPORT, f"army:{army.id}", weight=Weight.NOTABLE)
                return
        relocate(state, army, end)

    def describe(self, state: Campaign) -> str:
        parts = [f"{state.names([self.army])} → {state.place(self.territory)}"]
        if self.rail:
            parts.append(_("by rail"))
        if self.roll:
            parts.append(_("die {die}", die=self.roll))
        return ", ".join(parts)


def move(
    context: LineContext[Campaign], code: str, end: str, by_rail: str | None, roll: int | None
) -> Move:
    state, army = context.state, context.state.armies[code]
    if (start := army.territory) is None:
        return Move(code, end, bool(by_rail), roll)
    rail = bool(by_rail) or end not in state.scenario.territories[start].roads
    if _bombing_met(state, army.side, start, end, rail=rail) == HINDERS_MOVES:
        roll = roll or context.dice(Move.kind).between(1, 6)
    elif roll:
        context.problem(
            _.later("No bombing hinders this move, so it takes no roll"), headings.AIR_SUPPORT
        )
    return Move(code, end, rail, roll)


def retreat_sites(state: Campaign, side: Side, start: str) -> list[str]:
    """Where a beaten army may retreat to."""
    return [end for end in state.scenario.territories[start].roads if state.owners[end] is side]


class Retreat(CampaignFact):
    """The rules speak of retreats («Movement», «Holding»), but leave them to the referee."""

    kind = "retreat"

    armies: tuple[str, ...]
    territory: str

    def perform(self, state: Campaign, step: Step) -> None:
        begin_fighting(state, step)
        for army in map(state.armies.__getitem__, self.armies):
            if (start := territory_of(step, army)) is None:
                continue
            if not army.beaten:
                message = _.later(
                    "{army}: a retreat follows a lost or drawn battle", army=army.name
                )
                step.problem(message, headings.HOLDING, army.id)
            if self.territory not in (options := retreat_sites(state, army.side, start)):
                step.problem(_no_refuge(state, army, options), headings.HOLDING, army.id)
            if _bombing_met(state, army.side, start, self.territory, rail=False) == DEVASTATES:
                stopped = _stopped(state, start, self.territory)
                step.doubt(
                    _.later(
                        "{cause}. Is the retreat of {army} allowed?", cause=stopped, army=army.name
                    ),
                    army.id,
                )
            relocate(state, army, self.territory)

    def describe(self, state: Campaign) -> str:
        place = state.place(self.territory)
        return _("Retreat: {armies} → {place}", armies=state.names(self.armies), place=place)


def _no_refuge(state: Campaign, army: Army, options: list[str]) -> Message:
    if options:
        return _.later(
            "{army}: a retreat goes by road to a friendly neighbour: {places}",
            army=army.name,
            places=Joined(map(state.place, options)),
        )
    return _.later(
        "{army}: there is no friendly neighbour to retreat to, and the rules are silent."
        " Give your ruling: leave the army, enter its losses, or force a retreat",
        army=army.name,
    )
