"""A simulated bookkeeper, who writes any game's ledger in habits drawn at random.

He shares no code with the reader: his sums are his own.
"""

import random
import re
from itertools import groupby

from gmkit.core.time.calendar import Phase

GOODS = ["Снаряды Медикаменты Топливо", "Снар. Мед. Топл.", "Боеприпасы Аптечки ГСМ"]
ROLES = ["Приход Расход Остаток", "прих. расх. ост.", "Получено Выдано Осталось"]
WORDS = {
    "opening": ["Начальный запас", "Было", "На начало игры", "Остаток на начало"],
    "treat": ["лечение", "леч.", "Медпомощь", "Лечение раненых", "вылечили"],
    "refit": ["пополнение", "попол.", "Вывод из истощения", "Пополнение боекомплекта"],
    "delivery": ["пополнение припасов", "подвоз", "Снабжение", "привезли", "Ночная поставка"],
    "adjust": ["захвачен склад", "трофеи", "поправка мастера"],
    "loss": ["сгорело", "потери от танков", "списано"],
    "double": [" х2", " x2", ", 2 нормы", " (двойная норма)", " без топлива", " вдвойне", ""],
    "total": ["Итого", "Итого за день", "Всего за сутки"],
    "closing": ["Остаток", "Осталось", "На конец суток"],
    "forward": ["Перенос", "Остаток на утро", "Остаток с прошлого дня"],
    "remark": ["Артобстрел, ранены 14, 20", "Мост держится", "Утром снова обстрел"],
    "ditto": [None, None, "", '-"-', "»", "то же"],
}
ORDINALS = [
    "первый",
    "второй",
    "третий",
    "четвёртый",
    "пятый",
    "шестой",
    "седьмой",
    "восьмой",
    "девятый",
    "десятый",
]
DAYS = [
    str,
    lambda day: f"День {day}",
    lambda day: f"{day}-й день",
    lambda day: f"{ORDINALS[day - 1]} день",
    lambda day: f"{10 + day}.11.1942",
    lambda day: f"{10 + day}.11",
    lambda day: f"{10 + day} ноября 1942 г.",
]
UNITS = [
    lambda unit: unit.id,
    lambda unit: f"№ {unit.id}",
    lambda unit: unit.name,
    lambda unit: f"{unit.id} {unit.name}",
    lambda unit: f"№{unit.id} {shortened(unit.name, 3)}",
    lambda unit: f"{unit.name} ({unit.id})",
    lambda unit: shortened(unit.name, 5),
    lambda unit: re.sub(r"-\w+ (\w{3})\w+ ", r" \1", unit.name),
    lambda unit: re.sub(r"-. стрелковая рота", " ср", unit.name),
]


def shortened(name, letters):
    return re.sub(rf"(\w{{{letters}}})\w{{2,}}", r"\1.", name)


class Sum(int):
    """A figure of the book, as opposed to the number of a day or a unit."""


class Bookkeeper:
    def __init__(self, state, seed):
        self.state, self.dice = state, random.Random(seed)
        pick = self.dice.choice
        self.goods, self.roles = pick(GOODS).split(), pick(ROLES).split()
        self.words = {key: pick(words) for key, words in WORDS.items()}
        self.unit, self.day, self.joiner = pick(UNITS), pick(DAYS), pick([", ", " и "])
        self.shape = pick(["wide", "wide", "long", "cards"])
        self.days = pick(["column", "once", "caption", *["sheet"] * (self.shape != "cards")])
        self.columns = pick(["plain", "signed", "in and out", "in and out"])
        self.habits = {
            habit
            for habit in [
                "running",
                "total",
                "closing",
                "forward",
                "late",
                "grouped",
                "phrase",
                "remarks",
                "tiers",
            ]
            if self.dice.random() < 0.5
        }

    def book(self):
        """From each sheet's name to its rows."""
        if self.shape == "cards":
            return {self.goods[good]: self._sheets([good])[None] for good in range(3)}
        return self._sheets([0, 1, 2])

    def _day_of(self, movement):
        by_night = self.state.calendar.phase(movement.at) is Phase.NIGHT
        return max(movement.at.day + (by_night and "late" in self.habits), 1)

    def _sheets(self, goods):
        sheets, stock = {}, [0, 0, 0]
        for day, movements in groupby(self.state.movements, key=self._day_of):
            name = self.day(day) if self.days == "sheet" else None
            rows = sheets.setdefault(name, self._header(goods))
            rows += [[self.day(day) if self.day is not str else f"Ночь и день {day}"]] * (
                self.days == "caption"
            )
            first, above = len(rows), None
            for words, units, moves, stock in self._lines(day, list(movements), stock):  # noqa: B020
                for own in [[good] for good in goods] if self.shape == "long" else [goods]:
                    figures = [it for good in own for it in self._figures(good, moves, stock)]
                    if words != self.words["remark"] and not self._concerns(own, moves):
                        continue
                    repeats = units and words == above and "phrase" not in self.habits
                    ditto, above = self.words["ditto"], words
                    labels = [ditto if repeats and ditto is not None else words, units]
                    if "phrase" in self.habits:
                        labels = [f"{words} {units}".strip()]
                    if self.days in ("column", "once"):
                        shown = self.days == "column" or len(rows) == first
                        labels.insert(0, self.day(day) if shown else "")
                    rows.append([*labels, *[self.goods[own[0]]] * (self.shape == "long"), *figures])
        return sheets

    def _concerns(self, goods, moves):
        return moves == "balance" or any(side[good] for side in moves[:2] for good in goods)

    def _lines(self, day, movements, stock):
        """Each line's words, units, what came and went, and the stock after it."""
        if day > 1 and "forward" in self.habits:
            yield self.words["forward"], "", "balance", stock
        came, went = [0, 0, 0], [0, 0, 0]
        key = (lambda it: (it.n, it.kind)) if "grouped" in self.habits else id
        for _key, group in groupby(movements, key=key):
            first, *_others = group = list(group)
            change = [sum(it.change[good] for it in group) for good in range(3)]
            stock = added(stock, change)
            if first.kind == "opening":
                yield self.words["opening"], "", "balance", stock
                continue
            moves = [max(n, 0) for n in change], [max(-n, 0) for n in change]
            came, went = added(came, moves[0]), added(went, moves[1])
            kind = first.kind if first.kind in WORDS else "adjust"
            kind = "loss" if kind == "adjust" and min(change) < 0 else kind
            units = (self.unit(self.state.pieces[it.unit].unit) for it in group if it.unit)
            words = self.words[kind] + self.words["double"] * first.double
            yield words, self.joiner.join(units), moves, stock
        if "remarks" in self.habits:
            yield self.words["remark"], "", ([0] * 3, [0] * 3, "no balance"), stock
        if "total" in self.habits and self.columns == "in and out":
            yield self.words["total"], "", (came, went, "no balance"), stock
        elif "total" in self.habits:
            yield "Итого приход", "", (came, [0] * 3, "no balance"), stock
            yield "Итого расход", "", ([0] * 3, went, "no balance"), stock
        if "closing" in self.habits:
            yield self.words["closing"], "", "balance", stock

    def _figures(self, good, moves, stock):
        running, balance = "running" in self.habits, Sum(stock[good])
        blanks = [""] * (2 if self.columns == "in and out" else 1)
        if moves == "balance":
            return [*blanks, balance] if running else [balance, *blanks[1:]]
        came, went = moves[0][good], moves[1][good]
        sums = {"plain": [came + went], "signed": [came - went], "in and out": [came, went]}
        figures = [Sum(n) if n else "" for n in sums[self.columns]]
        return figures + ["" if moves[2:] else balance] * running

    def _header(self, goods):
        labels = ["День"] * (self.days in ("column", "once"))
        labels += (
            ["Содержание записи"] if "phrase" in self.habits else ["Операция", "Подразделение"]
        )
        roles = self.roles[:2] if self.columns == "in and out" else ["Количество"]
        roles += self.roles[2:] * ("running" in self.habits)
        if self.shape != "wide":
            return [[*labels, *["Припас"] * (self.shape == "long"), *roles]]
        names = [self.goods[good] for good in goods]
        if "tiers" not in self.habits:
            return [[*labels, *(f"{name}: {role}" for name in names for role in roles)]]
        upper = [it for name in names for it in (name, *[""] * (len(roles) - 1))]
        return [["Книга учёта"], [*labels, *upper], [*[""] * len(labels), *roles * 3]]


def added(one, other):
    return [a + b for a, b in zip(one, other, strict=True)]
