"""A scenario as a game holds it: checked, with every default filled in."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from gmkit.core.stored_scenario import from_stored
from gmkit.core.time.calendar import Moment
from gmkit.games.bely.state.goods import Goods, buy
from gmkit.games.bely.state.nouns import TANK
from gmkit.games.bely.state.settings import Settings


class Unit(NamedTuple):
    """A row of the roster (§3.1)."""

    id: str
    name: str
    type: str
    officer: str  # Whose it is at first.
    supply: int  # In kopecks.
    shells: int
    medicine: int
    fuel: int

    @property
    def is_tank(self) -> bool:
        return self.type == TANK

    def refit_cost(self, *, double: bool) -> Goods:
        """§3.2"""
        return Goods(2 * self.shells) if double else Goods(self.shells, 0, self.fuel)

    def treat_cost(self, *, double: bool) -> Goods:
        """§3.2"""
        return Goods(0, 2 * self.medicine) if double else Goods(0, self.medicine, self.fuel)

    def __str__(self) -> str:
        return f"{self.id} «{self.name}»" if self.name else self.id


class Role(NamedTuple):
    """An officer as the game begins."""

    id: str
    name: str
    title: str
    post: str
    leads: str | None


class Scripted(NamedTuple):
    """An attack at a set moment. Whatever else it leaves out is rolled."""

    kind: str
    at: Moment
    target: str | None
    tanks: int | None


class Order(NamedTuple):
    """§4.2"""

    at: Moment | None
    text: str


class Scenario(NamedTuple):
    title: str
    settings: Settings
    officers: tuple[Role, ...]
    units: tuple[Unit, ...]
    attacks: tuple[Scripted, ...]
    orders: tuple[Order, ...]
    rewards: tuple[str, ...]
    callsigns: Mapping[str, str]  # To a place's code, an officer's id or anybody's name.
    codes: Mapping[str, str]  # From two keypad digits to the start of a line.
    reward_lines: Mapping[int, str]  # By a card's number. One that ends in a space lacks words.

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> Scenario:
        lines = {n: line for n, line in enumerate(stored.get("reward_lines", ()), 1) if line}
        settings = Settings().changed(stored["settings"])
        return from_stored(cls, stored, settings=settings, reward_lines=lines)

    @property
    def supply(self) -> int:
        """The whole roster's, in kopecks."""
        return sum(unit.supply for unit in self.units)

    @property
    def delivery(self) -> Goods:
        """What that buys, before any loss or letter."""
        return buy(self.supply, self.settings.supply_shares, self.settings.prices)
