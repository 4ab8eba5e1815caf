"""Barrages, air raids and tank breakthroughs (§2.5, §3.4). Each opens debts."""

from __future__ import annotations

from gmkit.core.errors import Refusal
from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.core.rules import LineContext
from gmkit.games.bely.facts.amounts import doubt_tanks
from gmkit.games.bely.facts.base import DailyFact, GameFact, is_held
from gmkit.games.bely.facts.doubts import doubt_speaker
from gmkit.games.bely.facts.losses import announce, change, die, raise_alert
from gmkit.games.bely.facts.restoring import move_stock
from gmkit.games.bely.state.division import Debt, Division, Movement, Officer, Piece
from gmkit.games.bely.state.goods import NOTHING, Goods
from gmkit.games.bely.state.nouns import AT_PLACE, HQ, PLACE_NAMES, Attack, UnitState

_ = Translator(__name__)


class Barrage(DailyFact):
    kind = "barrage"
    cue = "barrage"
    opens_phase = True

    def perform(self, state: Division, step: Step) -> None:
        for field in state.held:
            for officer in state.posted(field):
                if can_give(state, officer) > 0:
                    _owe(state, step, Debt(Attack.BARRAGE, step.at, officer.id, field, 1))
                else:
                    die_in_barrage(state, step, officer)

    def describe(self, state: Division) -> str:
        return _("Barrage: each officer at a field gives a piece")


class Raid(GameFact):
    """Its roll holds even if a late report shows that the officer could not have been drawn."""

    kind = "raid"
    cue = "raid"

    officer: str | None
    planned: str | None = None

    @property
    def key(self) -> str | None:
        return self.planned

    def perform(self, state: Division, step: Step) -> None:
        announce(state, step, _.later("Air raid"))
        if self.officer is None:
            return
        officer = state.officers[self.officer]
        if officer not in raid_targets(state) and not step.entry.forced:
            doubt = _.later(
                "The raid ({at}) fell on {name}, who was not at HQ with a piece to give."
                " To roll again: `void {n}`, then `@{at} raid`",
                at=step.at,
                name=officer.name,
                n=step.entry.n,
            )
            raise_alert(state, f"raid:{officer.id}", doubt)
        if officer.alive:
            _owe(state, step, Debt(Attack.RAID, step.at, officer.id, None, 1))

    def describe(self, state: Division) -> str:
        if self.officer is None:
            return _("Air raid: nobody at HQ has a piece to give")
        return _("Air raid: {name} gives a piece", name=state.name(self.officer))


class Breakthrough(GameFact):
    kind = "tanks"
    cue = "tanks"

    field: str
    tanks: int
    planned: str | None = None

    @property
    def key(self) -> str | None:
        return self.planned

    def perform(self, state: Division, step: Step) -> None:
        field = self.field
        if field in state.fallen:
            # A stored roll never stands in the way of a late report.
            if self.planned is None:
                is_held(state, step, field)
            return
        doubt_speaker(state, step, field)
        doubt_tanks(state, step, field, self.tanks)
        news = _.later("Tanks break through {where}", where=AT_PLACE[field])
        step.tell(news, "§2.5", f"field:{field}", weight=Weight.TURNING)
        announce(state, step, news)
        owed = self.tanks - self._cancelled(state, step)
        if owed > 0 and owed > field_can_give(state, field):
            overrun(state, step, field)
        elif owed > 0:
            _owe(state, step, Debt(Attack.BREAKTHROUGH, step.at, None, field, owed))

    def _cancelled(self, state: Division, step: Step) -> int:
        ours = our_tanks(state, self.field)[: self.tanks]
        for tank in ours:
            message = _.later("{unit} cancels an enemy tank", unit=tank.unit)
            step.tell(message, "§3.4", f"unit:{tank.unit.id}", weight=Weight.NOTABLE)
            if state.settings.breakthroughs_defenders == UnitState.EXHAUSTED:
                change(state, step, tank, UnitState.EXHAUSTED, "§3.4")
        return len(ours)

    def describe(self, state: Division) -> str:
        return _.plural(
            "Breakthrough {where}: {n} tank",
            "Breakthrough {where}: {n} tanks",
            self.tanks,
            where=AT_PLACE[self.field],
        )


def raid(context: LineContext[Division], officer: str | None) -> Raid:
    _check_daylight(context)
    targets = [target.id for target in raid_targets(context.state)]
    if officer is None:
        return Raid(context.dice(Raid.kind).pick(targets) if targets else None)
    if officer not in targets:
        message = _.later(
            "A raid falls on an officer at HQ with a piece to give, and {name} is not one."
            " `raid` alone rolls",
            name=context.state.name(officer),
        )
        context.problem(message, "§2.5", remedies=["raid"])
    return Raid(officer)


def tanks(context: LineContext[Division], field: str, count: int) -> Breakthrough:
    _check_daylight(context)
    return Breakthrough(field, count)


def can_give(state: Division, officer: Officer) -> int:
    return len(state.reserve(officer.id)) - state.owed_by(officer.id)


def our_tanks(state: Division, field: str) -> list[Piece]:
    """§3.4. Those in reserve go first, so that the board is left as it is if it can be."""
    return [piece for piece in (*state.reserves(field), *state.board(field)) if piece.unit.is_tank]


def reserves_without_tanks(state: Division, field: str) -> list[Piece]:
    """All that a breakthrough can take."""
    return [piece for piece in state.reserves(field) if not piece.unit.is_tank]


def field_can_give(state: Division, field: str) -> int:
    """Pieces for a breakthrough, once the open debts are paid."""
    owners = [piece.officer for piece in reserves_without_tanks(state, field)]
    spare = (owners.count(officer) - state.owed_by(officer) for officer in set(owners))
    return sum(max(count, 0) for count in spare) - state.owed_by(field)


def raid_targets(state: Division) -> list[Officer]:
    return [officer for officer in state.posted(HQ) if can_give(state, officer) > 0]


def die_in_barrage(state: Division, step: Step, officer: Officer, *, seen: bool = False) -> None:
    how = _.later("{name} dies in the barrage: he has no piece to give", name=officer.name)
    die(state, step, officer, how, "§2.5", seen=seen)


def overrun(state: Division, step: Step, field: str) -> None:
    """§2.5: too few pieces to stop the tanks."""
    for piece in reserves_without_tanks(state, field):
        change(state, step, piece, UnitState.WOUNDED, "§2.5")
    for officer in state.posted(field):
        how = _.later("{name} dies under the tanks: too few pieces to give", name=officer.name)
        die(state, step, officer, how, "§2.5")
    alarm = _.later("The tanks reach HQ")
    step.tell(alarm, "§2.5", f"field:{field}", weight=Weight.TURNING)
    announce(state, step, alarm, raise_alert(state, f"hq:{field}", alarm))
    state.overrun |= state.settings.breakthroughs_defeat
    percent = state.settings.breakthroughs_stock_lost
    lost = Goods(*(max(count, 0) * percent // 100 for count in state.stock))
    if lost != NOTHING:
        move_stock(state, Movement(step.entry.n, step.at, "loss", NOTHING.minus(lost)))
        step.tell(_.later("Stock lost: {goods}", goods=lost), "§2.5", weight=Weight.NOTABLE)


def _owe(state: Division, step: Step, debt: Debt) -> None:
    state.debts += (debt,)
    name = state.name(debt.officer) if debt.officer else PLACE_NAMES[debt.field or HQ]
    message = _.later_plural(
        "{name} owes {n} piece", "{name} owes {n} pieces", debt.pieces, name=name
    )
    subject = f"officer:{debt.officer}" if debt.officer else f"field:{debt.field}"
    step.tell(message, "§2.5", subject)


def _check_daylight(context: LineContext[Division]) -> None:
    if not context.state.day:
        raise Refusal(_("The game has not begun: `start` comes first"), "start")
    if context.state.night:
        context.problem(_.later("Attacks come by day, and it is night"), "§2.5")
