"""A stretch of a sentence, as one verb sees it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from gmkit.core.i18n import Translator
from gmkit.core.language.function_words import AWAY_FROM
from gmkit.core.language.line import BETWEEN_REPORTS
from gmkit.core.language.words import Term
from gmkit.core.phrasing.surnames import POSSESSIVE
from gmkit.core.phrasing.tokens import BLANK, Gap, Token, having
from gmkit.core.text import normalize
from gmkit.games.bely.phrasing.lexicon import place_of
from gmkit.games.bely.phrasing.meaning import WHO, Elsewhere, Meaning, Missing, Unclear
from gmkit.games.bely.state.division import Division, Officer
from gmkit.games.bely.state.nouns import FIELDS, HQ

_ = Translator(__name__)

SOURCES = AWAY_FROM - {"у"}
WITH = ("с", "со", "вместе с", "with")
# «После налёта» and «из плена» speak of a thing without reporting it.
_ASIDES = ("до", "после", "из", "для", "after")
_HOLDERS = {"рука", "лапа", "сторона", "контроль", "власть", "пуля", "атака", "ход", "ряд"}


@dataclass
class Clause:
    verb: str
    tokens: Sequence[Token]
    state: Division
    text: str  # The whole sentence.
    caller: str | None
    earlier: Sequence[Meaning]  # The reports before it in the sentence.
    leans: bool = False  # Whether it has had to take something from them.

    def all(self, *tags: str) -> list[Token]:
        """A tag that starts with a dot is one of the verb's own lists."""
        return having(self.tokens, *_in_full(self.verb, tags))

    def has(self, *tags: str) -> bool:
        return bool(self.all(*tags))

    def says(self, *tags: str) -> bool:
        """Whether a word of these lists, `says` by default, reports the event."""
        if any(it.preposition not in _ASIDES for it in self.all(*tags or (".says",))):
            return True
        # «3 ранена, 4 тоже»
        return any(it.verb == self.verb for it in self.earlier[-1:]) and self.ends_with(
            "тоже", "too"
        )

    def ends_with(self, *words: str) -> bool:
        """Whether the text goes on after its last token with one of these."""
        return normalize(self.text[self.tokens[-1].end :]).lstrip().startswith(words)

    def uses(self, *lemmas: str) -> bool:
        """Whether one of these words is in it, even among those left out as adding nothing."""
        return any(not (it.after | it.lemmas).isdisjoint(lemmas) for it in self.tokens)

    def before(self, token: Token) -> Token:
        index = self.tokens.index(token)
        return self.tokens[index - 1] if index else BLANK

    def after(self, token: Token) -> Token:
        return next(iter(self.tokens[self.tokens.index(token) + 1 :]), BLANK)

    @property
    def is_of_the_past(self) -> bool:
        return bool(re.search(r"\b(был[аи]?|was|were)\b", normalize(self.text)))

    @property
    def quoted(self) -> str:
        """The sentence, as the reason that a verb asks for."""
        return f"«{self.text.replace(BETWEEN_REPORTS, ',')}»"

    @property
    def lengths(self) -> list[float]:
        """The lengths of time in seconds. A bare number is minutes."""
        found = self.all("duration", "number")
        if any(it.preposition not in ("", "на", "by", "for") or it.is_a("ordinal") for it in found):
            raise Missing(_.later("for how long"), self.verb)
        return [it.value * (1 if it.is_a("duration") else 60) for it in found]

    def officer(self, token: Token) -> Officer:
        return self.state.officers[token.value]

    @property
    def people(self) -> list[Token]:
        """Each officer's first mention."""
        first: dict[str, Token] = {}
        for token in self.all("person"):
            first.setdefault(token.value, token)
        return list(first.values())

    def last_officer(self) -> Officer | None:
        """Whom the report before this one was about."""
        self.leans = True
        if not self.earlier:
            return None
        # After a report of two officers, «он» and «убит» may be either.
        passive = any(it.must_be("PRTS", "ADJS") for it in self.tokens)
        of_two = self.earlier[-1].verb in ("shot", "relieve", "transfer")
        if of_two and (passive or self.verb == "kill" or self.uses("он", "тот", "его")):
            return None
        return self.earlier[-1].officer

    def subjects(self, people: Sequence[Token]) -> list[Officer]:
        """The officers to whom it happened: one, a plain list, or him of the last report."""
        if not people:
            if known := self.last_officer():
                return [known]
            raise Missing(WHO, self.verb)
        if people[0].preposition not in ("", "of") or people[0].must_be(POSSESSIVE, "ablt"):
            return []
        return [self.officer(token) for token in people] if self._are_listed(people) else []

    def _are_listed(self, people: Sequence[Token]) -> bool:
        """«Зуев и Панин», «Зуев с Паниным», «погибли Зуев, Панин»."""
        singular = any(it.must_be("sing") and it.must_be("VERB", "PRTS") for it in self.tokens)
        return all(
            self.before(second) is first
            and (
                second.preposition in WITH
                or (not second.preposition and second.gap is Gap.AND)
                or (not second.preposition and not singular and _in_one_case(first, second))
            )
            for first, second in pairwise(people)
        )

    def is_done_by_us(self, *tags: str) -> bool:
        """Whether our side is the subject of one of these verbs, as in «Зуев захватил»."""
        verbs = [it for it in self.all(*tags) if it.must_be("VERB") and it.must_be("tran")]
        named = [it for it in self.all("person", "ours") if not it.preposition]
        doers = any(it.must_be("nomn") for it in named) or self.uses("мы", "наши", "we")
        return bool(verbs) and doers and not any(it.must_be("neut") for it in verbs)

    def enemy_is_only_the_cause(self, *deeds: str) -> bool:
        """Whether the Germans, if named, do one of `deeds` or gain by it, and do not suffer it."""
        described = [self.after(token) for token in self.all("their")]
        if any(it is BLANK or it.is_a("unit", "type", "number") for it in described):
            return False
        if self.has("enemy") and self.uses("свой", "своих") and not self.people:
            return False
        return all(self._is_the_cause(token, deeds) for token in self.all("enemy"))

    def _is_the_cause(self, enemy: Token, deeds: Sequence[str]) -> bool:
        noun = self.before(enemy)
        if enemy.preposition:
            captor = enemy.preposition == "у" and "плен" in (noun, *noun.parts)[-1].lemmas
            return captor or enemy.preposition in ("к", "за", "под", "с", "by", "to")
        if (
            enemy.may_be("ablt")
            or enemy.may_be("datv")
            or (noun.is_a("attack") and not noun.must_be("VERB"))
        ):
            return True
        if not enemy.forms:  # English has only its order of words.
            return any(deed.start > enemy.start for deed in self.all(*deeds))
        if not enemy.may_be("nomn"):  # «В руках врага»
            return not (noun, *noun.parts)[-1].lemmas.isdisjoint(_HOLDERS)
        return any(deed.may_be("VERB") or deed.may_be("INFN") for deed in self.all(*deeds))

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
        for line in (line for meaning in self.earlier for line in meaning.lines):
            match line:
                case "send", Officer(id=sent), Term(code=place):
                    posts[sent] = place
                case "relieve", Officer(id=old), Officer(id=new):
                    posts[old], posts[new] = HQ, posts[old]
        return posts[officer]

    def check_is_at(self, officer: Officer, place: str | None) -> None:
        if place and (post := self.post(officer.id)) != place:
            raise Elsewhere(officer.name, post, place)


@cache
def _in_full(verb: str, tags: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(verb + tag if tag.startswith(".") else tag for tag in tags)


def _in_one_case(one: Token, other: Token) -> bool:
    return not {it.grammemes for it in one.forms}.isdisjoint(it.grammemes for it in other.forms)
