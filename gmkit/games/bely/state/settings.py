"""What a scenario may choose, and `set` may change in mid-game. One table serves both."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from gmkit.core.i18n import Message, Translator
from gmkit.core.language.words import Term
from gmkit.core.time.calendar import Lengths
from gmkit.games.bely.state.goods import Goods, Shares
from gmkit.games.bely.state.nouns import FIELD_TERMS, STATE_TERMS
from gmkit.games.bely.state.values import (
    CHANCE,
    DICE,
    FLAG,
    LENGTH,
    MOMENT,
    PRICE,
    SHARES,
    Kind,
    one_of,
    whole,
)

_ = Translator(__name__)


class Settings(NamedTuple):
    """A field is its key, with _ for the dot. Times are seconds, and None scales with the day."""

    clock_day: int = 20 * 60
    clock_night: int = 10 * 60
    clock_move: int = 2 * 60
    supply_shares: Shares = ("65", "25", "10")
    supply_delivery: int | None = None
    supply_remainder: str = "lost"
    supply_letter_delay: int = 0
    prices_shells: int = 97
    prices_medicine: int = 227
    prices_fuel: int = 485
    wounded_deadline: str = "lights-out"
    wounded_treated: str = "ready"
    losses_dead_reserve: str = "ready"
    losses_fallen_board: str = "destroyed"
    raids_per_day: int = 1
    raids_from: int | None = None
    raids_to: int | None = None
    breakthroughs_chance: float = 0.4
    breakthroughs_first_day: int = 2
    breakthroughs_tanks: str = "1d3+1"
    breakthroughs_field: str = "any"
    breakthroughs_from: int | None = None
    breakthroughs_to: int | None = None
    breakthroughs_defenders: str = "ready"
    breakthroughs_stock_lost: int = 0
    breakthroughs_defeat: bool = False
    germans_pieces: int = 18
    germans_gipf_pieces: int = 3
    germans_removed: str = "ready"
    screens_secret_stock: bool = False
    screens_wall_stock: bool = False
    screens_wall_delivery: bool = False
    screens_wall_losses: bool = False
    phones_propose: bool = False

    @property
    def lengths(self) -> Lengths:
        return Lengths(self.clock_day, self.clock_night)

    @property
    def prices(self) -> Goods:
        return Goods(self.prices_shells, self.prices_medicine, self.prices_fuel)

    def value(self, key: str) -> Any:
        return getattr(self, key.replace(".", "_"))

    def changed(self, values: Mapping[str, Any]) -> Settings:
        fields: dict[str, Any] = {
            key.replace(".", "_"): tuple(value) if type(value) is list else value
            for key, value in values.items()
        }
        return self._replace(**fields)


class Setting(NamedTuple):
    term: Term
    kind: Kind
    meaning: Message


_READY, _EXHAUSTED, _WOUNDED, _DESTROYED = STATE_TERMS
_READY_OR_EXHAUSTED = one_of(_READY, _EXHAUSTED)

_TABLE = (
    ("clock.day часы.день", LENGTH, _.later("The length of a day")),
    ("clock.night часы.ночь", LENGTH, _.later("The length of a night")),
    ("clock.move часы.ход", LENGTH, _.later("The time for a move at a board")),
    (
        "supply.shares снабжение.доли",
        SHARES,
        _.later("Percent for shells, medicine and fuel, until the first letter"),
    ),
    (
        "supply.delivery снабжение.поставка",
        MOMENT,
        _.later("How long after lights-out the delivery is posted; auto is 3/10 of the night"),
    ),
    (
        "supply.remainder снабжение.остаток",
        one_of(Term("lost пропадает"), Term("carried переносится")),
        _.later("What becomes of the kopecks that buy nothing"),
    ),
    (
        "supply.letter_delay снабжение.задержка",
        whole(0, 99),
        _.later("How many more nights a letter takes to work"),
    ),
    ("prices.shells цены.снаряды", PRICE, _.later("A shell, in roubles")),
    ("prices.medicine цены.медикаменты", PRICE, _.later("A medical kit, in roubles")),
    ("prices.fuel цены.топливо", PRICE, _.later("A barrel of fuel, in roubles")),
    (
        "wounded.deadline раненые.срок",
        one_of(Term("lights-out отбой"), Term("dawn рассвет")),
        _.later("When the untreated are destroyed"),
    ),
    ("wounded.treated раненые.после", _READY_OR_EXHAUSTED, _.later("A unit's state once treated")),
    (
        "losses.dead_reserve потери.запас",
        _READY_OR_EXHAUSTED,
        _.later("The state of a dead officer's reserve"),
    ),
    (
        "losses.fallen_board потери.поле",
        one_of(_DESTROYED, _EXHAUSTED),
        _.later("The state of the units on a fallen field's board"),
    ),
    ("raids.per_day налёты.в_день", whole(0, 20), _.later("Air raids rolled each day")),
    ("raids.from налёты.с", MOMENT, _.later("The earliest raid; auto is 1/10 of the day")),
    ("raids.to налёты.до", MOMENT, _.later("The latest raid; auto is 3/4 of the day")),
    (
        "breakthroughs.chance прорывы.шанс",
        CHANCE,
        _.later("The chance of a breakthrough each day"),
    ),
    (
        "breakthroughs.first_day прорывы.первый_день",
        whole(1, 999),
        _.later("The first day that may have one"),
    ),
    ("breakthroughs.tanks прорывы.танки", DICE, _.later("Enemy tanks: a number, or dice")),
    (
        "breakthroughs.field прорывы.поле",
        one_of(Term("any любое"), *FIELD_TERMS),
        _.later("Where they strike"),
    ),
    (
        "breakthroughs.from прорывы.с",
        MOMENT,
        _.later("The earliest breakthrough; auto is 1/10 of the day"),
    ),
    (
        "breakthroughs.to прорывы.до",
        MOMENT,
        _.later("The latest breakthrough; auto is 3/4 of the day"),
    ),
    (
        "breakthroughs.defenders прорывы.наши_танки",
        _READY_OR_EXHAUSTED,
        _.later("The state of our tank once it has cancelled one of theirs"),
    ),
    (
        "breakthroughs.stock_lost прорывы.потеря_запасов",
        whole(0, 100),
        _.later("Percent of the stock lost when tanks reach HQ"),
    ),
    (
        "breakthroughs.defeat прорывы.поражение",
        FLAG,
        _.later("Whether tanks that reach HQ mean defeat"),
    ),
    (
        "germans.pieces немцы.фишки",
        whole(8, 99),
        _.later("What the Germans at a followed board are made up to each dawn"),
    ),
    (
        "germans.gipf_pieces немцы.гипф",
        whole(1, 9),
        _.later("The most GIPF pieces that they have on a board"),
    ),
    (
        "germans.removed немцы.снятые",
        _READY_OR_EXHAUSTED,
        _.later("The pieces that they take off: back in reserve, or exhausted until dawn"),
    ),
    (
        "screens.secret_stock экраны.скрыть_запасы",
        FLAG,
        _.later("Whether the console keeps the stock with the secrets"),
    ),
    (
        "screens.wall_stock экраны.запасы_на_стене",
        FLAG,
        _.later("Whether the players' screen shows the stock"),
    ),
    (
        "screens.wall_delivery экраны.поставка_на_стене",
        FLAG,
        _.later("Whether the players' screen shows the night's delivery"),
    ),
    (
        "screens.wall_losses экраны.потери_на_стене",
        FLAG,
        _.later("Whether deaths, surrenders and falls reach it without `release`"),
    ),
    (
        "phones.propose телефоны.подтверждать",
        FLAG,
        _.later("Whether even a phone's routine reports wait for the master"),
    ),
)
SETTINGS = {
    setting.term.code: setting
    for setting in (Setting(Term(spellings), kind, meaning) for spellings, kind, meaning in _TABLE)
}
# Changing these tells when or where the next attack may come.
SECRET_SECTIONS = ("raids", "breakthroughs")
