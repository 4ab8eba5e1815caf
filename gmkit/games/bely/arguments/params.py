"""The arguments of this game's verbs: units, officers, places and figures."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from gmkit.core.errors import BadInput, Refusal
from gmkit.core.i18n import Message, Translator, Words
from gmkit.core.language.naming import Named, Names
from gmkit.core.language.params import OneOf, Param, parse_integer
from gmkit.core.language.words import Cursor, Mistyped, Offer, Term, unknown
from gmkit.core.text import is_inflected, normalize
from gmkit.games.bely.state.division import Division, Officer, Piece
from gmkit.games.bely.state.goods import GOODS, Shares, parse_roubles, parse_shares
from gmkit.games.bely.state.nouns import AT_PLACE, FIELD_TERMS
from gmkit.games.bely.state.settings import SETTINGS

_ = Translator(__name__)

ALL = Term("all все")
FIELD = OneOf(*FIELD_TERMS, label=_.later("FIELD"))
_RANGE = re.compile(r"([0-9]{1,12})[-–—]([0-9]{1,12})")
_UNNUMBERED = re.compile(r"\?([0-9]{1,2})?")
_BLANKS = ("-", "—", "?")
_AND = Term("and и")
_THOUSANDS = re.compile(r"[+-]?[0-9]{1,3}(?:[.,][0-9]{3})+")
_LAST_THREE = re.compile("0[0-9]{2},?")


class SomePieces(NamedTuple):
    """`7 ?2`: unit 7, and two more whose numbers come later."""

    units: tuple[str, ...]
    more: int


class Units(Param):
    """`fitting` gives the units that completion offers, and that `all` stands for."""

    label = _.later("UNITS")
    repeats = True

    def __init__(
        self,
        fitting: Callable[[Division], Iterable[Piece]],
        *,
        takes_all: bool = False,
        takes_later: bool = False,
    ) -> None:
        self._fitting = fitting
        self._takes_all = takes_all
        self._takes_later = takes_later

    def take(self, cursor: Cursor, state: Division) -> tuple[str, ...] | SomePieces:
        if self._takes_all and cursor.take_term([ALL]):
            if everything := tuple(piece.unit.id for piece in self._fitting(state)):
                return everything
            raise Refusal(_("No unit needs that now (§3.2)"))
        units = [] if self._later(cursor) else _units_in(cursor.take(), state)
        while (word := cursor.peek()) and _looks_like_units(word, state):
            units += _units_in(cursor.take(), state)
        later = self._later(cursor)
        if not units and (later is None or later.more == 0):
            raise BadInput(_("Name the units by number: 3 7 10-12"))
        if len(set(units)) < len(units):
            twice = next(unit for index, unit in enumerate(units) if unit in units[:index])
            raise Refusal(_("Unit {unit} is named twice", unit=twice))
        if later:
            cursor.take()
            return later._replace(units=tuple(units))
        return tuple(units)

    def _later(self, cursor: Cursor) -> SomePieces | None:
        found = _UNNUMBERED.fullmatch(cursor.peek()) if self._takes_later else None
        return SomePieces((), int(found[1] or 1)) if found else None

    def offers(self, state: Division) -> Iterable[Offer]:
        offers = [Offer(piece.unit.id, piece.unit.name) for piece in self._fitting(state)]
        return [*offers, Offer(str(ALL))] if self._takes_all and len(offers) > 1 else offers


class OneUnit(Units):
    label = _.later("UNIT")
    repeats = False

    def take(self, cursor: Cursor, state: Division) -> tuple[str, ...]:
        return (_unit(cursor.take().rstrip(","), state),)


class AnOfficer(Named):
    def __init__(self, fits: Callable[[Officer], object], label: Words = "") -> None:
        super().__init__(label or _.later("OFFICER"), _officer_names)
        self._fits = fits

    def missing(self, word: str) -> Message:
        return _.later("There is no officer «{word}»", word=word)

    def offers(self, state: Division) -> Iterable[Offer]:
        for officer in filter(self._fits, state.officers.values()):
            where = str(AT_PLACE[officer.post])
            yield Offer(officer.word, where)
            yield Offer(officer.id, where, only_if_begun=True)


class Shooter(AnOfficer):
    """Where case endings may say who shot whom, the order of the names does not."""

    def check(self, cursor: Cursor, state: Division, others: Sequence[Param]) -> None:
        names = [normalize(officer.name) for officer in state.officers.values()]
        shooter, target = map(normalize, [*cursor.ahead(), ""][:2])
        for word in (shooter, target) if target.endswith("м") else (shooter,):
            if word not in names and any(is_inflected(word, name) for name in names):
                raise BadInput(_("Name the shooter first, and both without case endings"))


class OfficerOrField(AnOfficer):
    """`fitting` gives the ids and codes that completion offers."""

    def __init__(self, fitting: Callable[[Division], Iterable[str]], label: Words = "") -> None:
        super().__init__(bool, label or _.later("OFFICER|FIELD"))
        self._fitting = fitting

    def take(self, cursor: Cursor, state: Division) -> str:
        field = cursor.take_term(FIELD_TERMS)
        return field.code if field else super().take(cursor, state)

    def recognizes(self, word: str, state: Division) -> bool:
        return any(term.has_form(word) for term in FIELD_TERMS) or super().recognizes(word, state)

    def offers(self, state: Division) -> Iterable[Offer]:
        return (Offer(word_for(state, who)) for who in dict.fromkeys(self._fitting(state)))


class DebtorOrNight(OfficerOrField):
    def take(self, cursor: Cursor, state: Division) -> str:
        return cursor.take() if cursor.peek().isdecimal() else super().take(cursor, state)


class Figures(Param):
    """A figure for each good, with - for one left out; or pairs such as `fuel 281`."""

    label = _.later("SHELLS MEDICINE FUEL")

    def __init__(self, *, signed: bool = False) -> None:
        self._signed = signed

    def take(self, cursor: Cursor, state: Division) -> tuple[int | None, ...]:
        figures: dict[int, int | None] = {}
        while good := cursor.take_term(GOODS):
            if GOODS.index(good) in figures:
                raise BadInput(_("«{word}» is given twice", word=good))
            figures[GOODS.index(good)] = self._figure(cursor.take())
        if not figures:
            figures[0] = self._figure(cursor.take())
            while len(figures) < len(GOODS) and _is_figure(cursor.peek()):
                figures[len(figures)] = self._figure(cursor.take())
        if all(figure is None for figure in figures.values()):
            raise BadInput(_("Give a figure for at least one of shells, medicine and fuel"))
        return tuple(figures.get(good) for good in range(len(GOODS)))

    def offers(self, state: Division) -> Iterable[Offer]:
        return (Offer(str(good)) for good in GOODS)

    def _figure(self, word: str) -> int | None:
        if word in _BLANKS:
            return None
        figure = _count(word)
        # 054 is the end of 10 054, which would else be read as two figures.
        if figure is None or (figure < 0 and not self._signed) or _LAST_THREE.fullmatch(word):
            raise BadInput(_("«{word}» is not a count of shells, medicine or fuel", word=word))
        return figure


class Percentages(Param):
    label = _.later("SHELLS% MEDICINE% FUEL%")

    def take(self, cursor: Cursor, state: Division) -> Shares:
        return parse_shares(cursor.take_rest())


class Norms(Param):
    label = _.later("SUPPLY SHELLS MEDICINE FUEL")

    def take(self, cursor: Cursor, state: Division) -> tuple[int, ...]:
        supply = parse_roubles(cursor.take())
        norms = [parse_integer(cursor.take()) for _good in GOODS]
        if any(norm is None or norm < 0 for norm in norms):
            raise Refusal(_("After the supply, give three norms: shells, medicine and fuel (§3.1)"))
        return supply, *(norm or 0 for norm in norms)


class KeyAndValue(Param):
    label = _.later("KEY VALUE")

    def take(self, cursor: Cursor, state: Division) -> tuple[str, Any]:
        terms, word = [setting.term for setting in SETTINGS.values()], cursor.peek()
        term = cursor.take_term(terms)
        if term is None:
            known = (spelling for term in terms for spelling in term.spellings)
            raise unknown(_.later("There is no setting «{word}»", word=word), word, known)
        kind = SETTINGS[term.code].kind
        value = cursor.take_rest().removeprefix("=").strip().strip('"')
        if not value:
            now = kind.show(state.settings.value(term.code))
            raise BadInput(_("{key} is {value} now; give its new value", key=term, value=now))
        return term.code, kind.parse(value)

    def offers(self, state: Division) -> Iterable[Offer]:
        return (Offer(str(setting.term), str(setting.meaning)) for setting in SETTINGS.values())


def word_for(state: Division, who: str) -> str:
    """The word with which a line names an officer or a field."""
    name = next((str(term) for term in FIELD_TERMS if term.code == who), state.name(who))
    return who if " " in name else name


def _officer_names(state: Division) -> Names:
    return {officer.id: [officer.name] for officer in state.officers.values()}


def _is_figure(word: str) -> bool:
    return word in _BLANKS or _count(word) is not None


def _count(word: str) -> int | None:
    """Goods come whole, so 10.054 can only be thousands, as the rules write them."""
    return parse_integer(re.sub("[.,]", "", word) if _THOUSANDS.fullmatch(word) else word)


def _looks_like_units(word: str, state: Division) -> bool:
    first = word.split(",")[0]
    return (
        not first
        or first[0].isdigit()
        or word in _AND.normalized
        or _known_unit(first, state) is not None
    )


def _units_in(word: str, state: Division) -> list[str]:
    units = []
    for part in () if word in _AND.normalized else filter(None, word.split(",")):
        span = _RANGE.fullmatch(part)
        if span is None or part in state.pieces:
            units.append(_unit(part, state))
        elif int(span[1]) > int(span[2]):
            raise BadInput(_("The range {word} runs backwards", word=part))
        else:
            # The far end first, so that 1-999999999 is refused at once.
            _unit(span[2], state)
            units += (_unit(str(n), state) for n in range(int(span[1]), int(span[2]) + 1))
    return units


def _known_unit(word: str, state: Division) -> str | None:
    if word in state.pieces:
        return word
    typed = normalize(word).lstrip("№#0")
    return next((unit for unit in state.pieces if normalize(unit) == typed), None)


def _unit(word: str, state: Division) -> str:
    if unit := _known_unit(word, state):
        return unit
    complaint = _.later("There is no unit {word}", word=word)
    numbers = [int(unit) for unit in state.pieces if unit.isdecimal()]
    if numbers and (number := parse_integer(word)) is not None:
        guess = min(numbers, key=lambda known: abs(known - number))
        text = _("{complaint}; the nearest is {guess}", complaint=complaint, guess=guess)
        raise Mistyped(text, word, str(guess))
    raise unknown(complaint, word, state.pieces)
