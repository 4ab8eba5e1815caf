"""The figures that the rules fix: goods and their prices, deposits' levels, classes of troops."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from gmkit.core.i18n import Translator
from gmkit.core.language.words import Term, terms_by_code

_ = Translator(__name__)

TURNS = 20  # «Strategic phase»
LEADER_POINTS = 5  # «Presidents, chiefs»
MORALE_LOSS = 2  # «Presidents, chiefs»


class Phase(StrEnum):
    PEACE = "peace"  # Before the first war too.
    WAR = "war"
    TALKS = "talks"


class Price(NamedTuple):
    mbubuz: int = 0
    money: int = 0

    def times(self, count: int) -> Price:
        return Price(self.mbubuz * count, self.money * count)

    def __str__(self) -> str:
        mbubuz = _.plural("{n} mbubuz", "{n} mbubuz", self.mbubuz)
        money = _.plural("{n} money", "{n} money", self.money)
        if self.mbubuz and self.money:
            return f"{mbubuz} + {money}"
        return money if self.money else mbubuz


FIRST_PURSE = Price(80, 150)  # «Troops»
AMMO_PRICE = Price(mbubuz=2)  # «Troops»

# «Resources»
EXPORTS = {"diamonds": 4, "ivory": 4, "ebony": 2, "oil": 2, "coffee": 1, "coconuts": 1}
LOCALS = {"booze": 3, "powders": 3, "beads": 2, "loincloths": 2, "flip-flops": 1, "bananas": 1}
GOODS = {
    **{good: Price(money=price) for good, price in EXPORTS.items()},
    **{good: Price(mbubuz=price) for good, price in LOCALS.items()},
}

MBUBUZ, MONEY, AMMO, POINTS = "mbubuz", "money", "ammo", "points"
# All that a player's ledger counts.
ASSETS = terms_by_code(
    "mbubuz мбубузы мбубуз мбубуза мбубузов",
    "money деньги деньга денег",
    "ammo боекомплект боекомплекты бк",
    "points очки очко очка очков",
    "diamonds алмазы",
    "ivory кость слоновая-кость",
    "ebony дерево чёрное-дерево",
    "oil нефть",
    "coffee кофе",
    "coconuts кокосы",
    "booze пойло",
    "powders порошки",
    "beads бусы",
    "loincloths повязки",
    "flip-flops шлёпанцы",
    "bananas бананы",
)


class Level(NamedTuple):
    price: Price  # Of reaching it.
    output: int
    defence: int
    visibility: int
    airfield: bool = False


LEVELS = {  # «Resources»
    1: Level(Price(), 1, 0, 0),
    2: Level(Price(3, 1), 1, 1, 0),
    3: Level(Price(3, 1), 1, 1, -1),
    4: Level(Price(3, 2), 2, 1, -1),
    5: Level(Price(3, 2), 2, 1, -2),
    6: Level(Price(4, 3), 2, 1, -2, airfield=True),
    7: Level(Price(4, 3), 3, 1, -2, airfield=True),
}


class Base(StrEnum):
    """Where a class of troops is raised («Troops»)."""

    SETTLEMENT = "settlement"
    CAPITAL = "capital"
    AIRPORT = "airport"
    PORT = "port"


class Arm(NamedTuple):
    term: Term
    radius: int  # «Control»
    base: Base
    is_trophy: bool = False  # «Scoring»


ARMS = {
    arm.term.code: arm
    for arm in (
        Arm(Term("infantry пехота"), 3, Base.SETTLEMENT),
        Arm(Term("artillery артиллерия"), 1, Base.CAPITAL),
        Arm(Term("vehicle техника"), 1, Base.CAPITAL),
        Arm(Term("armour бронетехника"), 1, Base.CAPITAL),
        Arm(Term("light-tank лёгкий-танк"), 1, Base.CAPITAL),
        Arm(Term("medium-tank средний-танк"), 0, Base.CAPITAL, is_trophy=True),
        Arm(Term("heavy-tank тяжёлый-танк"), 0, Base.CAPITAL, is_trophy=True),
        Arm(Term("helicopter вертолёт"), 0, Base.AIRPORT, is_trophy=True),
        Arm(Term("aeroplane самолёт"), 0, Base.AIRPORT, is_trophy=True),
        Arm(Term("ship корабль"), 0, Base.PORT, is_trophy=True),
        Arm(Term("small-ship малый-корабль"), 0, Base.PORT),
    )
}

PRESIDENT, CHIEF = "president", "chief"
OFFICES = terms_by_code("president президент", "chief вождь")
