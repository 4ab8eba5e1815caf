"""The kinds of argument that this game's verbs take."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.language.naming import Named, Names
from gmkit.core.language.params import OneOf, Param, Text
from gmkit.core.language.words import Cursor, Offer, Term
from gmkit.games.disk_wars.combat.declared import Declaration
from gmkit.games.disk_wars.combat.melee import Choice
from gmkit.games.disk_wars.state.battle import Battle
from gmkit.games.disk_wars.state.nouns import ATTACKS, DEFENDS, DRAW, TERRAINS, WAITS, words_for

_ = Translator(__name__)


def _disks(state: Battle) -> Names:
    """Any disk by its number, and one on the table by its name as well."""
    table = state.table.disks
    return {id: words_for(table[id].profile.name) if id in table else () for id in state.all_disks}


def _ready(state: Battle) -> list[str]:
    turn = state.turn
    return [disk.id for disk in state.ready(turn.id)] if turn else []


def _players(state: Battle) -> Names:
    return {code: words_for(player.name) for code, player in state.players.items()}


def _spells(state: Battle) -> Names:
    return {code: words_for(spell.name) for code, spell in state.scenario.spells.items()}


def _held_spells(state: Battle) -> Iterable[str]:
    turn = state.turn
    return dict.fromkeys(turn.spells if turn else ())


class ByName(Named):
    """Completes to a name in the user's language, not to the English id."""

    def offers(self, state: Any) -> Iterable[Offer]:
        names = self._names(state)
        return (Offer(names[code][0]) for code in self._fitting(state))


DISK = Named(_.later("DISK"), _disks, lambda state: sorted(state.table.disks, key=int))
READY_DISK = Named(_.later("DISK"), _disks, _ready)
PLAYER = ByName(_.later("PLAYER"), _players)
WINNER = ByName(
    _.later("PLAYER|draw"), lambda it: {**_players(it), DRAW.code: (str(DRAW), DRAW.russian)}
)
SPELL = ByName(_.later("SPELL"), _spells, _held_spells)
TERRAIN = OneOf(*TERRAINS.values(), label=_.later("TERRAIN"))


def _parts(cursor: Cursor, state: Battle, separator: str) -> list[str]:
    return [DISK.take(Cursor(part), state) for part in cursor.take().split(separator)]


class Hit(Param):
    """Where one missile fell: on a disk, or on two at once, as `3+4`."""

    label = _.later("DISK[+DISK]")

    def take(self, cursor: Cursor, state: Battle) -> str:
        if "+" in cursor.peek():
            return "+".join(_parts(cursor, state, "+"))
        return str(DISK.take(cursor, state))

    def offers(self, state: Battle) -> Iterable[Offer]:
        return DISK.offers(state)


class Inches(Param):
    """Rounded up, since every range is a whole number of them."""

    label = _.later("INCHES")

    def take(self, cursor: Cursor, state: Battle) -> int:
        word = cursor.take()
        if typed := re.fullmatch(r'([0-9]{1,3}(?:[.,][0-9]{1,3})?)["″]?,?', word):
            return math.ceil(float(typed[1].replace(",", ".")))
        raise BadInput(_("«{word}» is not a distance in inches, such as 7.5", word=word))


class ClauseValues:
    """The values that follow each keyword of a line."""

    def __init__(self, values: Mapping[Term, list[Any]]) -> None:
        self._values = values

    @property
    def last(self) -> tuple[Term, bool]:
        """The latest keyword, and whether it has a value yet."""
        keyword = list(self._values)[-1]
        return keyword, bool(self._values[keyword])

    def all(self, keyword: Term) -> tuple[Any, ...]:
        if self._values.get(keyword) == []:
            raise BadInput(_("Something is missing after «{word}»", word=keyword))
        return tuple(self._values.get(keyword, ()))

    def one(self, keyword: Term) -> Any:
        if len(values := self.all(keyword)) > 1:
            raise BadInput(_("Only one value goes after «{word}»", word=keyword))
        return values[0] if values else None


class Clauses(Param):
    """Keywords in any order, each with its values. A bare one waits, for completion's sake."""

    optional = True
    repeats = True

    def __init__(self, clauses: Mapping[Term, Param]) -> None:
        self._clauses = clauses
        self._keyword = OneOf(*clauses)
        self.label = ""

    @property
    def usage(self) -> str:
        return "] [".join(f"{term} {param.usage}" for term, param in self._clauses.items())

    def take(self, cursor: Cursor, state: Battle) -> ClauseValues:
        values: dict[Term, list[Any]] = {}
        keyword = None
        while not cursor.done:
            if term := cursor.take_term(self._clauses):
                values.setdefault(keyword := term, [])
            elif keyword is None:
                self._keyword.take(cursor, state)  # Raises, with the nearest keyword.
            else:
                first, *others = cursor.peek().rstrip(",").split(",")
                param = self._clauses[keyword]
                if others and not isinstance(param, Inches):
                    cursor.take()
                    values[keyword] += [param.take(Cursor(it), state) for it in (first, *others)]
                else:
                    values[keyword].append(param.take(cursor, state))
        return ClauseValues(values)

    def offers_after(self, earlier: Sequence[Any], state: Battle) -> Iterable[Offer]:
        keywords = list(self._keyword.offers(state))
        if not isinstance(given := earlier[-1], ClauseValues):
            return keywords
        keyword, has_value = given.last
        return [*keywords * has_value, *self._clauses[keyword].offers(state)]


class Choices(Param):
    """`7 defends 3, 3 attacks 7`. A disk that stands alone only names its fight."""

    label = _.later("DISK [attacks DISK|defends DISK|waits]…")
    optional = True
    repeats = True

    _ACTIONS = (ATTACKS, DEFENDS, WAITS)
    _FLAGS = (("--target", ATTACKS), ("--defend", DEFENDS))

    def take(self, cursor: Cursor, state: Battle) -> list[Choice]:
        choices = []
        while not cursor.done:
            if action := dict(self._FLAGS).get(cursor.peek()):
                cursor.take()
                disk, *others = _parts(cursor, state, ":")
                choices.append(Choice(disk, action.code, *others[:1]))
                continue
            disk, action = DISK.take(cursor, state), cursor.take_term(self._ACTIONS)
            other = "" if action in (None, WAITS) or cursor.done else DISK.take(cursor, state)
            choices.append(Choice(disk, action.code if action else "", other))
        return choices

    def offers(self, state: Battle) -> Iterable[Offer]:
        return [*DISK.offers(state), *(Offer(str(term)) for term in self._ACTIONS)]


class Stack(Text):
    """As free text, it is never reworded: its `on` and `and` are no words to leave out."""

    def take(self, cursor: Cursor, state: Battle) -> str:
        Declaration(text := cursor.take_rest(), state)
        return text
