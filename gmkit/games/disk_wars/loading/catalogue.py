"""Reading the catalogues: a table of disks, and a table of spells."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from gmkit.core.i18n import Joined, Translator
from gmkit.core.language.words import Term, unknown
from gmkit.core.name import Name
from gmkit.core.text import normalize
from gmkit.games.disk_wars.state.nouns import ALIGNMENTS, MISSILES, MOST, POWERS, TRAITS, spelled
from gmkit.games.disk_wars.state.scenario import Profile, Spell
from gmkit.tables import Column, Row, read_table

_ = Translator(__name__)

MOST_ROWS = 2000
MOST_COST = 9999

_NAME = Column("name", ("name", "Название", "имя"))
_COST = Column("cost", ("cost", "Цена", "стоимость", "price"))
_DISK_COLUMNS = (
    _NAME,
    Column("race", ("race", "Раса")),
    Column("alignment", ("alignment", "Характер")),
    Column("attack", ("attack", "Атака")),
    Column("defence", ("defence", "Защита", "defense")),
    Column("toughness", ("toughness", "Живучесть")),
    Column("speed", ("speed", "Скорость", "movement")),
    _COST,
    Column("wounds", ("wounds", "Раны"), required=False),
    Column("caster", ("caster", "Заклинатель"), required=False),
    Column("missiles", ("missiles", "Стрелы"), required=False),
    Column("limit", ("limit", "Лимит"), required=False),
    Column("traits", ("traits", "Свойства"), required=False),
    Column("ability", ("ability", "Специальное свойство", "специальные свойства"), required=False),
)
_SPELL_COLUMNS = (
    _NAME,
    Column("level", ("level", "Уровень")),
    _COST,
    Column("strength", ("strength", "Сила"), required=False),
    Column("target", ("target", "Цель"), required=False),
    Column("effect", ("effect", "Действие", "описание"), required=False),
)
_TARGETS = {"any": ("любая", "любой"), "unactivated": ("неактивированный", "неактивированная")}
_ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")
_TOKEN = re.compile(r"[0-9]{1,9}|[^\W\d_]+")


def read_profiles(path: Path) -> dict[str, Profile]:
    profiles = {}
    races: list[Name] = []
    for row, name in _named_rows(read_table(path, _DISK_COLUMNS)):
        races.append(race := first_like(name_in(row, "race"), races))
        missile, missiles = _missiles(row)
        profiles[name.english] = Profile(
            name,
            figure(row, "attack"),
            figure(row, "defence"),
            figure(row, "toughness", low=1),
            figure(row, "speed"),
            figure(row, "cost", high=MOST_COST),
            row.choice("alignment", {code: term.spellings for code, term in ALIGNMENTS.items()}),
            race,
            figure(row, "wounds", 1) or 1,
            _level(row, "caster", 0),
            missile,
            missiles,
            figure(row, "limit", 0),
            _traits(row),
            Name.parse(row.text("ability")),
        )
    return profiles


def read_spells(path: Path) -> dict[str, Spell]:
    return {
        name.english: Spell(
            name,
            _level(row, "level", None),
            figure(row, "cost", high=MOST_COST),
            figure(row, "strength", 0),
            bool(row.text("target")) and row.choice("target", _TARGETS) == "unactivated",
            Name.parse(row.text("effect")),
        )
        for row, name in _named_rows(read_table(path, _SPELL_COLUMNS))
    }


def name_in(row: Row, key: str) -> Name:
    return Name.parse(" / ".join(filter(None, map(str.strip, row.text(key).split("/")))))


def first_like(name: Name, earlier: Iterable[Name]) -> Name:
    """A race or a player keeps the spelling that it first had."""
    own = set(map(normalize, name.spellings))
    alike = (it for it in dict.fromkeys(earlier) if own.intersection(map(normalize, it.spellings)))
    return next(alike, name)


def figure(
    row: Row, key: str, default: int | None = None, *, low: int = 0, high: int = MOST
) -> int:
    number = row.integer(key)
    if number is None and default is not None:
        return default
    if number is None or not low <= number <= high:
        raise row.fault(key, _("write a whole number from {low} to {high}", low=low, high=high))
    return number


def _named_rows(rows: list[Row]) -> Iterator[tuple[Row, Name]]:
    if len(rows) > MOST_ROWS:
        raise rows[MOST_ROWS].fault(None, _("a catalogue holds at most {n} rows", n=MOST_ROWS))
    seen: dict[str, Row] = {}
    for row in rows:
        name = name_in(row, "name")
        if not name.text:
            raise row.fault("name", _("the cell is empty"))
        for spelling in name.spellings:
            if (first := seen.setdefault(normalize(spelling), row)) is not row:
                raise row.fault("name", _("{name} is in row {n} too", name=name, n=first.number))
        yield row, name


def _level(row: Row, key: str, default: int | None) -> int:
    """The disks print levels in Roman numerals («Kinds of disk»)."""
    numeral = row.text(key).upper()
    return _ROMAN.index(numeral) + 1 if numeral in _ROMAN else figure(row, key, default)


def _phrases(row: Row, key: str, terms: Iterable[Term]) -> Iterator[str | int]:
    """The cell's figures, and the codes of its terms. A term may be two words: «первый удар»."""
    terms, words = list(terms), _TOKEN.findall(row.text(key))
    while words:
        word = words.pop(0)
        if word.isdecimal():
            yield int(word)
        elif words and (term := spelled(f"{word}-{words[0]}", terms)):
            del words[0]
            yield term.code
        elif term := spelled(word, terms):
            yield term.code
        else:
            known = [spelling for term in terms for spelling in (term.code, term.russian)]
            complaint = _.later("«{word}» is not known", word=word)
            raise row.fault(key, str(unknown(complaint, word, known)))


def _missiles(row: Row) -> tuple[str, int]:
    match list(_phrases(row, "missiles", (missile.term for missile in MISSILES.values()))):
        case [] | [0]:
            return "", 0
        case [str(kind)]:
            return kind, 1
        case [int(n), str(kind)] | [str(kind), int(n)] if 0 < n <= MOST:
            return kind, n
    raise row.fault("missiles", _("write a number and a kind, as in «2 arrows»"))


def _traits(row: Row) -> dict[str, int]:
    traits = {}
    phrases = _phrases(row, "traits", (*TRAITS.values(), *POWERS.values()))
    for code in phrases:
        amount = next(phrases, None) if code in POWERS else 1
        if not (isinstance(code, str) and isinstance(amount, int) and 0 < amount <= MOST):
            cause = _("a figure goes after these, and no others: {x}", x=Joined(POWERS.values()))
            raise row.fault("traits", cause)
        traits[code] = amount
    return traits
