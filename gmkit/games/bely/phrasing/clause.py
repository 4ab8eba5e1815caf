"""A stretch of a sentence, as one verb sees it, and what it may mean."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from gmkit.core.i18n import Message, Translator, Words
from gmkit.core.language.function_words import AWAY_FROM
from gmkit.core.language.line import BETWEEN_REPORTS
from gmkit.core.language.words import Term
from gmkit.core.phrasing.surnames import POSSESSIVE
from gmkit.core.phrasing.tokens import Gap, Token, having
from gmkit.games.bely.phrasing.lexicon import place_of
from gmkit.games.bely.state.division import Division, Officer
from gmkit.games.bely.state.nouns import AT_PLACE, FIELDS, HQ, PLACE_TERMS

_ = Translator(__name__)

PLACES = {term.code: term for term in PLACE_TERMS}
SOURCES = AWAY_FROM - {"у"}
# «После налёта» and «из плена» speak of a thing without reporting it.
_ASIDES = ("до", "после", "из", "для", "after")

Line = tuple[str | int | Term | Officer, ...]  # A verb's code, and its arguments.


class Meaning(NamedTuple):
    lines: tuple[Line, ...]
    units: tuple[str, ...] = ()  # What the next clause speaks of, if it names none.
    officer: Officer | None = None  # And whom.
    sure: bool = True  # If not, it is only offered.
    stamp: str = ""


def means(
    *line: str | int | Term | Officer,
    units: tuple[str, ...] = (),
    officer: Officer | None = None,
    sure: bool = True,
) -> Meaning:
    return Meaning((line,), units, officer, sure)


Meanings = Iterator[Meaning]


class Unclear(Exception):
    """The clause is this verb's, but something in it is wrong."""

    def __init__(self, message: Message) -> None:
        self.message = message


class Missing(Unclear):
    """It lacks an argument. `begun` is as much of the line as is known."""

    def __init__(self, what: Words, *begun: str | Term | Officer) -> None:
        super().__init__(_.later("It does not say {what}", what=what))
        self.begun = begun


WHO, WHICH_UNITS = _.later("who"), _.later("which units")
WHERE, HOW_MANY = _.later("where"), _.later("how many")


@dataclass
class Clause:
    verb: str
    tokens: Sequence[Token]
    state: Division
    text: str  # The whole sentence.
    caller: str | None
    earlier: Sequence[Meaning]  # The reports before it in the sentence.
    leans: bool = False  # Whether it has had to take its subject from them.

    def all(self, *tags: str) -> list[Token]:
        """A tag that starts with a dot is one of the verb's own lists."""
        return having(self.tokens, *(self.verb + tag if tag[0] == "." else tag for tag in tags))

    def has(self, *tags: str) -> bool:
        return bool(self.all(*tags))

    def says(self, *tags: str) -> bool:
        """Whether a word of these lists, `says` by default, reports the event."""
        return any(it.preposition not in _ASIDES for it in self.all(*tags or (".says",)))

    def follows(self, *words: str) -> bool:
        """Whether one of these was among the words that were left out as adding nothing."""
        return any(not token.after.isdisjoint(words) for token in self.tokens)

    def before(self, token: Token) -> Token:
        """The token before this one, or a blank."""
        index = self.tokens.index(token)
        return self.tokens[index - 1] if index else Token("")

    @property
    def quoted(self) -> str:
        """The sentence, as the reason that a verb asks for."""
        return f"«{self.text.replace(BETWEEN_REPORTS, ',')}»"

    @property
    def lengths(self) -> list[float]:
        """The lengths of time in seconds. A bare number is minutes."""
        tokens = [
            it for it in self.all("duration", "number") if it.preposition in ("", "на", "by", "for")
        ]
        if len(tokens) < len(self.all("duration", "number")) or self.has("ordinal"):
            raise Missing(_.later("for how long"), self.verb)
        return [it.value * (1 if it.is_a("duration") else 60) for it in tokens]

    def officer(self, token: Token) -> Officer:
        return self.state.officers[token.value]

    @property
    def people(self) -> list[Token]:
        """Each officer's first mention."""
        return list({token.value: token for token in reversed(self.all("person"))}.values())[::-1]

    def subjects(self, people: Sequence[Token] | None = None) -> list[Officer]:
        """The officers to whom it happened: one, a plain list, or him of the last report."""
        people = self.people if people is None else people
        if not people and self.earlier and (known := self.earlier[-1].officer):
            self.leans = True
            return [known]
        if not people:
            raise Missing(WHO, self.verb)
        first = people[0]
        if first.preposition not in ("", "of") or first.must_be(POSSESSIVE, "ablt"):
            return []
        return [self.officer(token) for token in people] if self.are_listed(people) else []

    def are_listed(self, people: Sequence[Token]) -> bool:
        """«Зуев и Панин», «Зуев с Паниным», «погибли Зуев, Панин»."""
        singular = any(it.must_be("sing") and it.must_be("VERB", "PRTS") for it in self.tokens)
        return all(
            self.before(second) is first
            and second.preposition in ("", "с", "со")
            and (second.gap is Gap.AND or bool(second.preposition) or not singular)
            and (bool(second.gap or second.preposition) or first.forms[0] != second.forms[0])
            for first, second in pairwise(people)
        )

    def is_done_by_us(self, *tags: str) -> bool:
        """Whether our side is the subject of one of these verbs, as in «Зуев захватил»."""
        verbs = [it for it in self.all(*tags) if it.must_be("VERB") and it.must_be("tran")]
        named = (it for it in self.all("person", "ours") if not it.preposition)
        doers = any(it.must_be("nomn") for it in named) or self.follows("мы", "наши", "we")
        return bool(verbs) and doers and not any(it.must_be("neut") for it in verbs)

    def enemy_is_only_the_cause(self, *deeds: str) -> bool:
        """Whether the Germans, if named, do one of `deeds` or gain by it, and do not suffer it."""
        for index, token in enumerate(self.tokens):
            following = self.tokens[index + 1 : index + 2]
            if token.is_a("their") and (
                not following or having(following, "unit", "type", "number")
            ):
                return False
            if token.is_a("enemy") and not self._is_cause(token, deeds):
                return False
        return not (self.has("enemy") and self.follows("свой") and not self.people)

    def _is_cause(self, enemy: Token, deeds: Sequence[str]) -> bool:
        if enemy.preposition:
            return enemy.preposition in ("к", "за", "под", "с", "by", "to")
        if enemy.may_be("ablt") or enemy.may_be("datv") or self.before(enemy).is_a("attack"):
            return True
        if not enemy.forms:  # English has only its order of words.
            return any(deed.start > enemy.start for deed in self.all(*deeds))
        if not enemy.may_be("nomn"):
            return not self.before(enemy).lemmas.isdisjoint(("рука", "лапа", "сторона", "контроль"))
        return any(deed.may_be("VERB") for deed in self.all(*deeds))

    @property
    def field(self) -> str | None:
        """The field where it happened, by the clause's own words or else by the call-up."""
        named = {place_of(token) for token in self.all("where")} - {HQ}
        if len(named) > 1:
            raise Unclear(_.later("It names both fields"))
        return next(iter(named), self.caller if self.caller in FIELDS else None)

    def post(self, officer: str) -> str:
        """Where he is, once the sentence's earlier reports have taken effect."""
        posts = {code: it.post for code, it in self.state.officers.items()}
        for verb, *words in (line for meaning in self.earlier for line in meaning.lines):
            match verb, words:
                case "send", [Officer(id=sent), Term(code=place)]:
                    posts[sent] = place
                case "relieve", [Officer(id=old), Officer(id=new)]:
                    posts[old], posts[new] = HQ, posts[old]
        return posts[officer]

    def check_is_at(self, officer: Officer, place: str | None) -> None:
        if place and (post := self.post(officer.id)) != place:
            raise elsewhere(officer.name, post, place)


def elsewhere(who: object, actual: str, said: str) -> Unclear:
    return Unclear(
        _.later(
            "{who} is {actual}, not {said}", who=who, actual=AT_PLACE[actual], said=AT_PLACE[said]
        )
    )
