"""Counts, days and lists as prose has them. A count is in words, and a unit's number has a №."""

from __future__ import annotations

from collections.abc import Iterable

from gmkit.core.i18n import Translator
from gmkit.core.time.calendar import Phase
from gmkit.games.bely.state.scenario import Unit
from gmkit.games.bely.story.past import Change

_ = Translator(__name__)

_NUMBERS = {
    1: _.later("one"),
    2: _.later("two"),
    3: _.later("three"),
    4: _.later("four"),
    5: _.later("five"),
    6: _.later("six"),
    7: _.later("seven"),
    8: _.later("eight"),
    9: _.later("nine"),
    10: _.later("ten"),
    11: _.later("eleven"),
    12: _.later("twelve"),
    13: _.later("thirteen"),
    14: _.later("fourteen"),
    15: _.later("fifteen"),
    16: _.later("sixteen"),
    17: _.later("seventeen"),
    18: _.later("eighteen"),
    19: _.later("nineteen"),
    20: _.later("twenty"),
}
_DAYS = {
    2: _.later("the second day"),
    3: _.later("the third day"),
    4: _.later("the fourth day"),
    5: _.later("the fifth day"),
    6: _.later("the sixth day"),
    7: _.later("the seventh day"),
    8: _.later("the eighth day"),
    9: _.later("the ninth day"),
    10: _.later("the tenth day"),
}


def number(n: int) -> str:
    """In Russian it is masculine, and only «один» and «два» have other genders."""
    return str(_NUMBERS.get(n, n))


def of_units(n: int) -> str:
    """The number alone, where the noun is understood. Russian needs the neuter «одно»."""
    return _("{one}", one=number(1)) if n == 1 else number(n)


def units(n: int) -> str:
    if n == 1:
        return _("one unit")
    return _.plural("{count} unit", "{count} units", n, count=number(n))


def pieces(n: int) -> str:
    few = {0: _("no piece"), 1: _("one piece"), 2: _("two pieces")}
    return few.get(n) or _.plural("{count} piece", "{count} pieces", n, count=number(n))


def tanks(n: int) -> str:
    return _.plural("{count} German tank", "{count} German tanks", n, count=number(n))


def times(n: int) -> str:
    few = {1: _("once"), 2: _("twice"), 3: _("three times")}
    return few.get(n) or _.plural("{count} time", "{count} times", n, count=number(n))


class Dates:
    """Dates the events of one story, in the order in which it tells them, and never twice alike."""

    def __init__(self) -> None:
        self._last = ""
        self._repeats = 0

    def __call__(self, change: Change) -> str:
        last, self._last = self._last, date(change)
        self._repeats = self._repeats + 1 if last == self._last else 0
        if not self._repeats:
            return self._last
        if self._repeats % 2 == 0:
            return _("about then")
        return _("the same night") if change.after.night else _("the same day")


def date(change: Change) -> str:
    at = change.entry.at
    phase = change.after.calendar.phase(at)
    if phase is Phase.SETUP:
        return _("before the first dawn")
    if phase is Phase.NIGHT:
        return _("in the night before {day}", day=_day(at.day + 1))
    return _("on the first day") if at.day == 1 else _("on {day}", day=_day(at.day))


def _day(n: int) -> str:
    return str(_DAYS.get(n) or _("day {n}", n=n))


def unit_name(unit: Unit) -> str:
    return unit.name or unit_number(unit)


def unit_number(unit: Unit) -> str:
    return _("No. {id}", id=unit.id)


def series(items: Iterable[str]) -> str:
    """One, two and three."""
    *others, last = items
    return _("{others} and {last}", others=", ".join(others), last=last) if others else last


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:].removesuffix('.')}."
