"""Words that speak of units, grouped: «фишки 3 и 4», «вторая батарея Громова», «две штуки»."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from gmkit.core.i18n import Translator
from gmkit.core.phrasing.surnames import POSSESSIVE
from gmkit.core.phrasing.tokens import BLANK, Gap, Token, having
from gmkit.games.bely.phrasing.meaning import Unclear

_ = Translator(__name__)

UNIT_WORDS = ("number", "unit", "type")
# A larger number is hardly a count of pieces.
LARGEST_LIKELY_COUNT = 5

_TRAITS = ("type", "unit.formation", "unit.name", "unit.gipf")
_BEFORE_A_COUNT = ("еще", "уже", "сразу", "ровно", "только", "все", "оба", "целых", "больше")
_DASHES = ("-", "–", "—", "..", "...", "…")


@dataclass(eq=False)
class Phrase:
    end: int  # The index of the token after it.
    leading: list[Token] = field(default_factory=list)  # The nouns before its numbers.
    numbers: list[Token] = field(default_factory=list)
    trailing: list[Token] = field(default_factory=list)
    owner: Token | None = None
    heads_list: bool = False  # As the 2 in «съели 2: 3 и 4».

    @property
    def first(self) -> Token:
        return (self.leading or self.numbers)[0]

    @property
    def traits(self) -> list[Token]:
        """The words that narrow the units down."""
        return having(self.leading + self.trailing, *_TRAITS)

    @property
    def is_labelled(self) -> bool:
        return bool(having(self.leading, "unit.label"))

    @property
    def says_all(self) -> bool:
        every = not self.first.after.isdisjoint(("все", "оба")) and self.first.may_be("plur")
        return every or self.first.is_a("unit.all")

    @property
    def is_count(self) -> bool:
        """«Две фишки», «штуки четыре», «трое»: how many, and not which."""
        number, *others = self.numbers
        if others or number.is_a("ordinal", "nickname") or self.is_labelled:
            return False
        if _can_only_count(number) or self.heads_list:
            return True
        if having(self.leading + self.trailing, "unit.tally"):
            return True
        if self.trailing:
            noun = self.trailing[0]
            return _is_plural(noun) and (noun.may_be("plur", "gent") or number.value % 10 < 5)
        return any(noun.must_be("gent") and noun.must_be("plur") for noun in self.leading)

    @property
    def may_be_count(self) -> bool:
        """«Ранено три», «ещё 2», «1 фишка», «10 и 2 фишки»."""
        last = self.numbers[-1]
        if last.is_a("ordinal", "nickname") or self.is_labelled:
            return False
        if self.trailing:
            noun = self.trailing[0]
            if _is_plural(noun):
                return noun.must_be("gent") or last.value <= LARGEST_LIKELY_COUNT
            return last.value == 1 and (noun.is_a("unit.piece") or last.is_a("cardinal"))
        if last.is_a("cardinal") and last.marks == "-":  # «Две-три»
            return True
        if len(self.numbers) > 1 or last.value > LARGEST_LIKELY_COUNT:
            return False
        if self.leading:
            return _is_plural(self.leading[-1]) and not self.leading[-1].is_a("type")
        return last.is_a("cardinal") or not last.after.isdisjoint(_BEFORE_A_COUNT)

    @property
    def is_added(self) -> bool:
        """«И две фишки», «ещё 3»: more than those that the other phrases name."""
        return self.first.gap is Gap.AND or "еще" in self.first.after

    def takes(self, token: Token, following: Token) -> bool:
        """Whether the very next token goes on with this phrase."""
        adjoins = not (token.gap or token.preposition or self.owner)
        if token.is_a("number"):
            if self.numbers:
                counts = self.heads_list or any(map(_can_only_count, (self.numbers[-1], token)))
                if counts and token.marks != "-":
                    return False
                # In «10 и 11, вторая рота» and «3 и вторую роту» only the last is a company's.
                own_noun = following.is_a(*_TRAITS) and not _is_plural(following)
                parted = token.gap >= Gap.COMMA or own_noun
                apart = parted and token.is_a("ordinal") and not self.numbers[-1].is_a("ordinal")
                return not (self.trailing or apart or "еще" in token.after)
            return adjoins or self.leading[-1].is_a("unit.label")
        if token.is_a("unit.label"):
            if not self.numbers:
                return token.gap in (Gap.NONE, Gap.COMMA)
            return adjoins and not self.trailing and self.numbers[-1].is_a("ordinal")
        return adjoins

    def explains(self, previous: Phrase) -> bool:
        """Whether it names again what the one before did: «первая батарея, номер четыре»."""
        if self.first.gap is Gap.AND or len(self.numbers) > 1 or len(previous.numbers) > 1:
            return False
        if self.first.is_a("unit.label"):
            return bool(previous.traits)
        if "(" in self.first.marks or (previous.numbers and not (self.numbers or self.owner)):
            return not self.first.preposition or bool(having(self.traits, "unit.gipf"))
        return any(not it.numbers and having(it.traits, "unit.gipf") for it in (self, previous))

    def expanded(self) -> Iterator[tuple[Token, bool]]:
        """Each number, with those that a range covers, and whether it is part of one."""
        closes = [False, *map(closes_range, self.numbers[1:]), False]
        for index, number in enumerate(self.numbers):
            high = whole(number)
            if closes[index]:
                low = self.numbers[index - 1].value
                if not 0 < high - low < 1000:
                    raise Unclear(_.later("{low}–{high} is no range of units", low=low, high=high))
                yield from ((number._replace(value=it), True) for it in range(low + 1, high))
            yield number, closes[index] or closes[index + 1]


def phrases_in(tokens: Sequence[Token]) -> list[Phrase]:
    """Those that say which units are meant, with their owners. Every officer must own some."""
    phrases: list[Phrase] = []
    for index, (token, following) in enumerate(pairwise([*tokens, BLANK])):
        last = phrases[-1] if phrases and phrases[-1].end == index else None
        if token.is_a("person"):
            if last and not (last.owner or token.gap) and _is_genitive(token):
                last.owner, last.end = token, index + 1
        elif token.is_a(*UNIT_WORDS):
            if last and len(last.numbers) == 1 and token.is_a("number", "unit.label"):
                last.heads_list = _is_headed_by(last.numbers[0], tokens[index:])
            if last is None or not last.takes(token, following):
                phrases.append(last := Phrase(index))
            nouns = last.trailing if last.numbers else last.leading
            (last.numbers if token.is_a("number") else nouns).append(token)
            last.end = index + 1
    # A bare «фишка» adds nothing, unless it is one more: «3 и ещё фишка».
    telling = [
        it for it in phrases if it.numbers or it.traits or it.says_all or it.first.gap is Gap.AND
    ]
    if len(telling) > 1 and _is_spelled_out_by(*telling[:2]):
        del telling[0]
    if telling:
        _assign_owners(telling, having(tokens, "person"))
    return telling


def may_be_listed(token: Token) -> bool:
    """Whether it may open the next item in a list of units, as «громовская» does."""
    return token.is_a(*UNIT_WORDS) or token.must_be(POSSESSIVE)


def whole(number: Token) -> int:
    if number.value != int(number.value) or number.value < 1 or number.marks == ".":
        raise Unclear(_.later("There is no unit «{words}»", words=number.text))
    return int(number.value)


def _is_spelled_out_by(first: Phrase, second: Phrase) -> bool:
    """«Все свои фишки: 10 и 11» are just those."""
    bare = first.says_all and not (first.numbers or first.traits)
    return bare and bool(second.numbers) and not second.is_added


def _can_only_count(number: Token) -> bool:
    return number.is_a("quantity") or (number.is_a("cardinal") and number.must_be("femn", "neut"))


def _is_headed_by(number: Token, rest: Sequence[Token]) -> bool:
    """Whether the numbers that follow are set apart from it: «2: 3 и 4», «два, 3 и 4»."""
    following = rest[0]
    if following.gap is Gap.AND or following.preposition or not number.is_a("cardinal", "digits"):
        return False
    listed = having(takewhile(lambda it: it.is_a("number", "unit.label"), rest), "number")
    unlike = number.is_a("cardinal") and not having(listed, "cardinal")
    as_many = len(listed) == number.value
    return ": " in following.marks or (as_many and (unlike or "(" in following.marks))


def _is_genitive(person: Token) -> bool:
    plain = not person.preposition and person.may_be("gent") and not person.may_be("nomn")
    return plain or person.preposition == "of"


def _assign_owners(phrases: Sequence[Phrase], people: Sequence[Token]) -> None:
    """«У Орлова 2, у Зуева 11», or «2 у Орлова, 11 у Зуева»: the first name shows which."""
    free = [person for person in people if all(person is not it.owner for it in phrases)]
    # In «3, у Зуева 11» and «3 и у Зуева 11» the gap shows it.
    opened = phrases[-1 if free and free[0].gap else 0]
    ahead = bool(free) and free[0].start < opened.first.start
    for phrase in phrases:
        before = [it for it in free if it.start < phrase.first.start]
        if before and before[-1].may_be(POSSESSIVE):
            phrase.owner = phrase.owner or before[-1]
            free.remove(before[-1])
        elif nearest := before[-1:] if ahead else free[len(before) : len(before) + 1]:
            # In «10 и громовская батарея» he owns only what follows.
            of_the_next = nearest[0].must_be(POSSESSIVE) and nearest[0].gap is Gap.AND
            phrase.owner = phrase.owner or (None if of_the_next else nearest[0])
    owners = {phrase.owner.value for phrase in phrases if phrase.owner}
    if stray := next((person for person in people if person.value not in owners), None):
        raise Unclear(_.later("It is not clear what «{word}» has to do with it", word=stray.text))


def _is_plural(noun: Token) -> bool:
    """Or in the genitive, as after «два»."""
    if not noun.forms:
        return noun.text.endswith(("s", "их"))
    singular = noun.may_be("sing", "nomn") or noun.may_be("sing", "accs", "inan")
    return not singular and (noun.may_be("gent") or noun.may_be("plur"))


def closes_range(number: Token) -> bool:
    dash = number.marks.strip() in _DASHES and not number.after
    return dash or number.preposition in ("по", "до", "to")
