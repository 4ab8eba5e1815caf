"""A stretch of a sentence, as one verb sees it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise

from gmkit.core.i18n import Translator
from gmkit.core.language.function_words import AWAY_FROM
from gmkit.core.language.line import BETWEEN_REPORTS
from gmkit.core.language.words import Term
from gmkit.core.phrasing.surnames import POSSESSIVE
from gmkit.core.phrasing.tokens import BLANK, Gap, Token
from gmkit.core.text import normalize
from gmkit.games.bely.phrasing.lexicon import place_of
from gmkit.games.bely.phrasing.meaning import WHO, Elsewhere, Meaning, Missing, Unclear
from gmkit.games.bely.state.division import Division, Officer
from gmkit.games.bely.state.nouns import FIELDS, HQ

_ = Translator(__name__)

SOURCES = AWAY_FROM - {"у"}
WITH = ("с", "со", "вместе с", "with")
# «После налёта» and «от плена» speak of a thing without reporting it.
_ASIDES = ("до", "после", "от", "при", "за", "для", "after")
_OUT_OF = ("из", "из под", "с")  # «Убери из истощённых» says the opposite.
# Elsewhere these add nothing, and so they are in no token.
_PREDICATE = re.compile(r" +(в порядке|ок|хорошо|здесь|тут|там|у нас|сообщил|доложил)\W*$")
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
        wanted = _in_full(self.verb, tags)
        return [token for token in self.tokens if not wanted.isdisjoint(token.tags)]

    def has(self, *tags: str) -> bool:
        return bool(self.all(*tags))

    def says(self, *tags: str) -> bool:
        """Whether a word of these lists, `says` by default, reports the event."""
        cues = self.all(*tags or (".says",))
        if any(it.preposition in _OUT_OF and not it.may_be("ablt") for it in cues):
            return False
        if any(it.preposition not in _ASIDES for it in cues):
            return True
        # «3 ранена, 4 тоже», «сняли 3, потом 4»
        next_one = self.tokens[0].gap is Gap.THEN and self.tokens == self.all("number")
        likewise = any(it.verb == self.verb for it in self.earlier[-1:])
        return likewise and (next_one or self.ends_with("тоже", "too"))

    def ends_with(self, *words: str) -> bool:
        """Whether the text goes on after its last token with one of these."""
        return normalize(self.text[self.tokens[-1].end :]).lstrip().startswith(words)

    def sets_apart(self, last: Token) -> bool:
        """Whether the last of a list has a report of its own: «…, а Громов здесь», «…, 4 ок»."""
        contrasted = "link.but" in last.after and "еще" not in last.after
        rest = normalize(self.text[last.end :])
        return contrasted or (bool(last.gap) and bool(_PREDICATE.match(rest)))

    def uses(self, *lemmas: str) -> bool:
        """Whether one of these words is in it, even among those left out as adding nothing."""
        return not self._words.isdisjoint(lemmas)

    @cached_property
    def _words(self) -> set[str]:
        return {word for it in self.tokens for words in (it.after, it.lemmas) for word in words}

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
        verbs = (it for it in self.tokens if it.may_be("VERB") or it.may_be("PRTS"))
        singular = any(it.must_be("sing") for it in verbs)
        if len(people) > 1 and self._ends_another_report(people):
            return False
        return all(
            self.before(second) is first
            and (
                second.preposition in WITH
                or (not second.preposition and second.gap is Gap.AND)
                or (not second.preposition and not singular and _in_one_case(first, second))
            )
            for first, second in pairwise(people)
        )

    def _ends_another_report(self, people: Sequence[Token]) -> bool:
        """«Погиб Зуев и Панин пришёл», «на мост Панин, Седов назад», «…, докладывает Громов»."""
        last, rest = people[-1], self.after(people[-1])
        own = rest.may_be("VERB", "sing") or (last.gap >= Gap.COMMA and rest is not BLANK)
        goes_on = own and not rest.gap and people[0] is not self.tokens[0]
        return goes_on or self.sets_apart(last) or "filler.telling" in last.after

    def is_done_by_us(self, *tags: str) -> bool:
        """Whether our side is the subject of one of these verbs, as in «Зуев захватил»."""
        deeds = self.all(*tags)
        named = [it for it in self.all("person", "ours") if not it.preposition]
        if any(it.must_be("PRTS") for it in deeds):  # «Взят нами»
            ours = self.uses("нами", "нашими") or self.ends_with("нами", "нашими")
            return ours or any(it.must_be("ablt") for it in named)
        verbs = [it for it in deeds if it.must_be("VERB") and it.must_be("tran")]
        if self.uses("мы", "наши", "we"):
            return any(not it.forms for it in deeds) or any(not it.must_be("neut") for it in verbs)
        # In «это Зуев, девятку захватили» the verb is not his.
        partners = [it for it in self.people if it.may_be("nomn") or it.preposition in WITH]
        several = len(partners) > 1 or self.has("ours")
        agreeing = [it for it in verbs if several or not it.must_be("plur")]
        doers = any(it.must_be("nomn") for it in named)
        return bool(agreeing) and doers and not any(it.must_be("neut") for it in verbs)

    def enemy_is_only_the_cause(self, *deeds: str) -> bool:
        """Whether the Germans, if named, do one of `deeds` or gain by it, and do not suffer it."""
        for their in self.all("their"):
            agent = their.text == "нем" and self.before(their).must_be("PRTS")  # «Захвачена нем.»
            # «Немецкие простые фишки»
            rest = self.tokens[self.tokens.index(their) + 1 :]
            noun = next((it for it in rest if not it.may_be("ADJF") or it.is_a("number")), BLANK)
            if noun.is_a("unit", "type", "number") or (noun is BLANK and not agent):
                return False
            counted = self.before(their).is_a("number") and not (their.gap or their.preposition)
            if counted and their.must_be("plur") and not their.may_be("ablt"):  # «2 немецкие»
                return False
        if self.has("enemy") and self.uses("свой", "своих") and not self.people:
            return False
        return all(self._is_the_cause(token, deeds) for token in self.all("enemy"))

    def _is_the_cause(self, enemy: Token, deeds: Sequence[str]) -> bool:
        noun = self.before(enemy)
        if enemy.preposition:
            captor = enemy.preposition == "у" and "плен" in (noun, *noun.parts)[-1].lemmas
            return captor or enemy.preposition in ("к", "за", "под", "с", "by", "to")
        if enemy.may_be("ablt") or (noun.is_a("attack") and not noun.must_be("VERB")):
            return True
        if enemy.may_be("datv"):  # «Досталась немцам», but not «немцам съели».
            return not any(it.may_be("VERB", "tran") and not it.parts for it in self.all(".says"))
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
def _in_full(verb: str, tags: tuple[str, ...]) -> frozenset[str]:
    return frozenset(verb + tag if tag.startswith(".") else tag for tag in tags)


def _in_one_case(one: Token, other: Token) -> bool:
    return not {it.grammemes for it in one.forms}.isdisjoint(it.grammemes for it in other.forms)
