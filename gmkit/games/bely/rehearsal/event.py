"""One whole event: the days, and the bots at both boards."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from gmkit.core.dice import Dice
from gmkit.core.rules import RuleSet, Scene
from gmkit.core.time.calendar import Moment
from gmkit.games.bely.boards import turns
from gmkit.games.bely.boards.following import Follow
from gmkit.games.bely.boards.moves import GermanTurn, SovietTurn
from gmkit.games.bely.facts.days import set_setting
from gmkit.games.bely.facts.restoring import Refit, Restoring, Treat
from gmkit.games.bely.facts.supply import Letter, delivery_moment
from gmkit.games.bely.facts.timekeeping import Start
from gmkit.games.bely.rehearsal import spending
from gmkit.games.bely.rehearsal.master import Master
from gmkit.games.bely.rehearsal.plan import Plan
from gmkit.games.bely.rehearsal.present import for_bots
from gmkit.games.bely.rehearsal.record import EventRecord
from gmkit.games.bely.rehearsal.staff import Staff
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.nouns import FIELDS
from gmkit.games.gipf.board import EVERY_SPOT
from gmkit.games.gipf.bots import Bot, Strength, play_turn
from gmkit.games.gipf.position import EVENT, GERMANS, SOVIETS, Side, Variant
from gmkit.games.gipf.turns import Turn


@cache
def _variant(their_gipfs: int, our_officers: int) -> Variant:
    return EVENT._replace(most_gipfs=(their_gipfs, our_officers))


class RehearsedEvent:
    """From the set-up, or from the `present` of a live game."""

    def __init__(
        self,
        rules: RuleSet[Division],
        plan: Plan,
        seed: int,
        present: Scene[Division] | None = None,
    ) -> None:
        self.record = EventRecord()
        self.master = Master(rules, seed, self.record.observe)
        if present:
            self.master.take_over(present, for_bots(present.state, seed))
        self._plan = plan
        self._staff = Staff(self.master)
        skills = Strength(plan.germans), Strength(plan.soviets)
        self._bots = {
            field: [Bot(skill, f"{seed}/{field}/{side}") for side, skill in enumerate(skills)]
            for field in FIELDS
        }

    @property
    def _state(self) -> Division:
        return self.master.state

    def play(self) -> EventRecord:
        if not self.master.at.day:
            self._set_up()
        else:
            self._answer_attack()
        for day in range(self._state.day or 1, self._plan.days + 1):
            if not (self._fight(day) and self._rest(day)):
                break
        self.record.close(self._state)
        return self.record

    def _set_up(self) -> None:
        self._change_settings(night=0)
        self._staff.take_posts()
        for field in FIELDS:
            self.master.enter(Follow(field))
        if self._plan.letter:
            self.master.enter(Letter(self._plan.letter))
        self.master.enter(Start())

    def _change_settings(self, night: int) -> None:
        for change in self._plan.changes if night == self._plan.changed_on else ():
            self.master.enter(set_setting(None, change))

    def _fight(self, day: int) -> bool:
        """Whether the game goes on."""
        length, pace = self._state.calendar.lengths(day).day, self._moves_on(day)
        for move in range(1, pace + 1):
            if (moment := Moment(day, length * move // (pace + 1))) < self.master.at:
                continue
            if not self._wait(moment):
                return False
            for field in self._state.held:
                self._exchange_turns(field)
            if self._state.outcome:
                return False
        return True

    def _moves_on(self, day: int) -> int:
        """People have quick days and slow ones: up to a quarter of the pace either way."""
        pace, dice = self._plan.pace, Dice(self.master.seed, day, "pace")
        return dice.between(pace - pace // 4, pace + pace // 4)

    def _rest(self, day: int) -> bool:
        if not self._wait(delivery_moment(self._state, day)):
            return False
        self._change_settings(night=day)
        self._restore(Treat, spending.treat)
        self._restore(Refit, spending.refit)
        self._staff.prepare_for_dawn()
        self.record.note_morning(self._state)
        return True

    def _wait(self, until: Moment) -> bool:
        self.master.wait(until, self._answer_attack)
        return self._state.outcome is None

    def _answer_attack(self) -> None:
        if self._state.by_day and not self._state.outcome:
            self._staff.pay_debts()
            self._restore(Treat, spending.treat)

    def _restore(self, kind: type[Restoring], spend: Callable[[Master], None]) -> None:
        before = self._state
        if before.in_state(kind.cures):
            spend(self.master)
            if self._state.in_state(kind.cures):
                self.record.note_shortage(before, kind)

    def _exchange_turns(self, field: str) -> None:
        self._staff.support(field)
        # A commander counts on a relief, and the Germans expect one.
        state = self._state
        reserve = len(state.reserves(field)) + len(self._staff.spare()) // len(state.held)
        if turn := self._turn(field, GERMANS, reserve):
            self.master.enter(GermanTurn(field, *turns.stored(turn), turn.move.gipf))
            if turn := self._turn(field, SOVIETS, reserve):
                piece = self._staff.next_to_enter(field)
                assert piece is not None, "a field with no piece to move has fallen"
                officer = self._unmounted(field)[0] if turn.move.gipf else None
                self.master.enter(SovietTurn(field, *turns.stored(turn), (piece.unit.id,), officer))

    def _turn(self, field: str, side: Side, reserve: int) -> Turn | None:
        """None if the field has fallen or is quiet, or if the board is too full for any push."""
        state = self._state
        if field not in state.boards or state.boards[field].quiet:
            return None
        position = turns.position(state, field, side, reserve)
        if position.occupied == EVERY_SPOT:
            return None
        variant = _variant(state.settings.germans_gipf_pieces, len(state.posted(field)))
        return play_turn(position._replace(variant=variant), self._bots[field])

    def _unmounted(self, field: str) -> list[str]:
        return [officer.id for officer in self._state.posted(field) if not officer.leads]
