"""The arguments of this game's lines. Completion offers only what the whole table can know."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator, Words
from gmkit.core.language.naming import Named
from gmkit.core.language.params import Keyed, Param, parse_integer
from gmkit.core.language.words import Cursor, Offer
from gmkit.games.war_chest.facts.action import open_moves, playable
from gmkit.games.war_chest.facts.decrees import spied_hand
from gmkit.games.war_chest.state.battle import Battle
from gmkit.games.war_chest.state.cards import COINS, SIDES, UNITS, Card, who

_ = Translator(__name__)

HexOrUnit = int | str  # A hex, or the type of the unit that stands on it.


def word(argument: Card | int) -> str:
    return str(argument.term if isinstance(argument, Card) else argument)


class CardName(Named):
    def __init__(
        self,
        label: Words,
        deck: Mapping[str, Card],
        fitting: Callable[[Battle], Iterable[str]] | None = None,
    ) -> None:
        self._deck = deck
        super().__init__(label, self._spellings, fitting)

    def _spellings(self, battle: Battle) -> dict[str, list[str]]:
        """A name of two words may be typed with a space."""
        spelled = ((code, card.term.spellings) for code, card in self._deck.items())
        return {
            code: [*names[1:], *(name.replace("-", " ") for name in names if "-" in name)]
            for code, names in spelled
        }

    def offers(self, state: Battle) -> Iterator[Offer]:
        for code in self._fitting(state):
            yield from _spelled(self._deck[code])


def _spelled(argument: Card | int) -> Iterator[Offer]:
    yield Offer(word(argument))
    if isinstance(argument, Card):
        yield from (Offer(name, only_if_begun=True) for name in argument.term.spellings[:2])


class NumberOrName(CardName):
    def take(self, cursor: Cursor, state: Battle) -> HexOrUnit:
        number = parse_integer(cursor.peek())
        if number is None:
            return str(super().take(cursor, state))
        cursor.take()
        return number


class Hex(Param):
    label = _.later("HEX")

    def take(self, cursor: Cursor, state: Battle) -> int:
        number = parse_integer(typed := cursor.take())
        if number is None:
            raise BadInput(_("«{word}» is not the number of a hex", word=typed))
        return number


class OfAction(Param):
    """An argument whose offers are the next words of the moves that are open."""

    def __init__(self, kind: str, each: Param) -> None:
        self._kind = kind
        self._each = each
        self.label = each.label

    def take(self, cursor: Cursor, state: Battle) -> Any:
        return self._each.take(cursor, state)

    def offers_after(self, earlier: Sequence[Any], state: Battle) -> Iterable[Offer]:
        def same(typed: HexOrUnit, argument: Card | int) -> bool:
            troop = state.troops.get(typed) if isinstance(typed, int) else None
            code = argument.term.code if isinstance(argument, Card) else argument
            return code == typed or (troop is not None and code == troop.unit)

        lines = (action.words(state) for action in open_moves(state, [self._kind]))
        return dict.fromkeys(
            offer
            for words in lines
            if len(words) > len(earlier) and all(map(same, earlier, words))
            for offer in _spelled(words[len(earlier)])
        )


class PaidWith(Keyed):
    """`OfAction` offers its keyword, and only where another coin may pay."""

    def offers(self, state: Battle) -> Iterable[Offer]:
        return ()


class HiddenCoin(NumberOrName):
    """By its number in the hand, it can be typed with the opponent looking on."""

    def offers(self, state: Battle) -> Iterator[Offer]:
        count = len(spied_hand(state) or playable(state))
        return (Offer(str(number)) for number in range(1, count + 1))


class Player(NumberOrName):
    """A seat's number or, with two players, a faction."""

    def take(self, cursor: Cursor, state: Battle) -> int:
        typed, player = cursor.peek(), super().take(cursor, state)
        if isinstance(player, str) and state.settings.players == 2:
            return list(SIDES).index(player) + 1
        if isinstance(player, str) or not 1 <= player <= state.settings.players:
            players = ", ".join(map(str, state.armies))
            raise BadInput(_("«{word}» is not one player. Try: {known}", word=typed, known=players))
        return player

    def offers(self, state: Battle) -> Iterator[Offer]:
        return (Offer(str(player), str(who(player))) for player in state.armies)


UNIT = CardName(_.later("UNIT"), UNITS, lambda battle: battle.pool or battle.deck)
TROOP = NumberOrName(_.later("UNIT"), UNITS)
TARGET = NumberOrName(_.later("TARGET"), UNITS)
HEX = Hex()
COIN = HiddenCoin(_.later("COIN"), COINS)
PLAYER = Player(_.later("PLAYER"), SIDES)
