"""The rules' own nouns and figures."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from gmkit.core.i18n import Message, Translator
from gmkit.core.language.words import Term

_ = Translator(__name__)


class Side(StrEnum):
    ALLIES = "allies"
    AXIS = "axis"

    @property
    def enemy(self) -> Side:
        return Side.AXIS if self is Side.ALLIES else Side.ALLIES


class Strength(StrEnum):
    """What is left of a unit, from the most to the least."""

    FULL = "full"
    ABOVE_HALF = "above-half"
    HALF = "half"
    BELOW_HALF = "below-half"
    DESTROYED = "destroyed"

    def is_below(self, other: Strength) -> bool:
        order = list(Strength)
        return order.index(self) > order.index(other)


class Size(NamedTuple):
    word: Message
    armies: int  # A side's most in one battle, and enough to hold it against any number.
    air: int  # The most levels of air support in one battle («Air support»).
    repairs: int  # Points a side may spend there in a turn («Repairs»).


SIZES = {
    "small": Size(_.later("small"), armies=1, air=1, repairs=200),
    "medium": Size(_.later("medium"), armies=2, air=2, repairs=350),
    "large": Size(_.later("large"), armies=3, air=3, repairs=500),
}

SIDE_NAMES = {Side.ALLIES: _.later("Allies"), Side.AXIS: _.later("Axis")}
STRENGTH_NAMES = {
    Strength.FULL: _.later("full"),
    Strength.ABOVE_HALF: _.later("above half"),
    Strength.HALF: _.later("half"),
    Strength.BELOW_HALF: _.later("below half"),
    Strength.DESTROYED: _.later("destroyed"),
}

SIDE_TERMS = (Term("allies союзники"), Term("axis ось"))
SIZE_TERMS = (Term("small малая"), Term("medium средняя"), Term("large большая"))
STRENGTH_TERMS = (
    Term("full полный"),
    Term("above-half больше-половины above больше"),
    Term("half половина"),
    Term("below-half меньше-половины below меньше"),
    Term("destroyed уничтожен"),
)
AIR_TERMS = (
    Term("sporadic спорадик 1"),
    Term("limited лимитед 2"),
    Term("priority приорити 3"),
)

DRAW = Term("draw ничья")
ALL = Term("all все")
ROLL = Term("roll бросок --roll")
SAVES = Term("saves сейвы --saves")
RAIL = Term("rail жд --rail ж/д")
WINNER = Term("winner победа --winner")
AIR = Term("air авиация --air")
BETWEEN = Term("between между --between")
BY_PORT = Term("port порт --port")
SEPARATELY = Term("separately отдельно")
RETREAT = Term("retreat отход отступить --retreat")
RETURN = Term("return вернуть")

# Words that a line reads where an army's or a unit's name might stand, so none may be called so.
RESERVED = (*SIDE_TERMS, *STRENGTH_TERMS, DRAW, ALL, WINNER, BETWEEN, BY_PORT)
