"""Turns a sentence into lines of the command language, answers it, or says why it cannot."""

from __future__ import annotations

import re
from collections.abc import Sequence

from gmkit.core.errors import Answer, BadInput
from gmkit.core.i18n import Translator
from gmkit.core.language.grammar import Grammar
from gmkit.core.language.line import joined
from gmkit.core.language.words import Term
from gmkit.core.phrasing.tokens import Gap, Token, having
from gmkit.core.phrasing.vetoes import is_question
from gmkit.core.text import is_cyrillic, other_layout
from gmkit.games.bely.arguments.params import word_for
from gmkit.games.bely.phrasing.answers import answer
from gmkit.games.bely.phrasing.call_up import without_call_up
from gmkit.games.bely.phrasing.lexicon import meaningful, scanner, vocabulary
from gmkit.games.bely.phrasing.meaning import Missing, Spoken, Unclear, Word, means
from gmkit.games.bely.phrasing.refusals import complaint, is_nearly_strict
from gmkit.games.bely.phrasing.sentence import Reading, Sentence
from gmkit.games.bely.state.division import Division, Officer

_ = Translator(__name__)

LONGEST_SENTENCE = 400
_SHORTEST_ON_OTHER_LAYOUT = 6
_LETTERS = re.compile(r"[^\W\d]{3}")


def read(grammar: Grammar, text: str, state: Division) -> list[str]:
    if len(text) > LONGEST_SENTENCE:
        if grammar.verb(text.split()[0]):
            return []
        raise BadInput(_("A sentence holds at most {limit} characters", limit=LONGEST_SENTENCE))
    if _is_on_the_wrong_layout(text, state):
        text = other_layout(text)
    return _Attempt(grammar, text, state).lines()


def may_read(text: str, state: Division) -> bool:
    has_words = len(text) <= LONGEST_SENTENCE and _LETTERS.search(text)
    return bool(has_words) and scanner(state).knows(text)


def preload() -> None:
    vocabulary().preload()


def _is_on_the_wrong_layout(text: str, state: Division) -> bool:
    if is_cyrillic(text) or len(text) < _SHORTEST_ON_OTHER_LAYOUT:
        return False
    return not scanner(state).knows(text) and scanner(state).knows(other_layout(text))


class _Attempt:
    def __init__(self, grammar: Grammar, text: str, state: Division) -> None:
        self._grammar, self._text, self._state = grammar, text, state
        self._caller, message = without_call_up(scanner(state).scan(text))
        tokens = meaningful(message)
        self._tokens = [self._identified(it, tokens) if it.is_a("person") else it for it in tokens]
        self._fault: Unclear | None = None

    def lines(self) -> list[str]:
        text, tokens = self._text, self._tokens
        if is_question(tokens, text):
            raise Answer(answer(tokens, self._state))
        if found := self._readings(tokens) or self._with_a_reason():
            return self._chosen(found)
        if own_words := self._reward_in_own_words():
            return [own_words]
        if newcomer := self._newcomer():
            return self._chosen([(means("join", newcomer, sure=False),)])
        if is_nearly_strict(self._grammar, text, tokens, self._fault):
            return []
        lacking = self._fault if all(it.tags and not it.is_a("veto") for it in tokens) else None
        begun = [f"{self._spelled(lacking.begun)} "] if isinstance(lacking, Missing) else []
        raise BadInput(complaint(text, tokens, self._fault), *begun)

    def _readings(self, tokens: Sequence[Token]) -> list[Reading]:
        sentence = Sentence(self._text, tokens, self._state, self._caller)
        found = sentence.readings()
        self._fault = self._fault or sentence.fault
        return found

    def _with_a_reason(self) -> list[Reading]:
        """«Поправка +60 бочек обоз», «стоп, игрок упал в канаву»: a reason is in any words."""
        tokens = self._tokens
        if having(tokens[:1], "adjust.says"):
            end = max((n for n, it in enumerate(tokens, 1) if it.is_a("number", "good")), default=0)
            # «Поправка 20 бочек утекло в канаву» must not add them.
            if having(tokens[end:], "adjust.loss") and not having(tokens, "signed"):
                return []
        else:
            end = next((n for n, it in enumerate(tokens) if n and it.gap >= Gap.COMMA), 0)
            explicit = having(tokens[:end], "signed", "pause.says", "pause.hints")
            if not explicit or any(map(_may_change_the_sense, tokens[end:])):
                return []
        found = self._readings(tokens[:end])
        return [it for it in found if len(it) == 1 and it[0].verb in ("pause", "adjust")]

    def _reward_in_own_words(self) -> str | None:
        """«Выдать награду: убит немецкий генерал»."""
        colon = self._text.find(":")
        head = [token for token in self._tokens if token.end <= colon]
        words = self._text[colon + 1 :].strip()
        if (
            words
            and having(head, "reward.says")
            and head == having(head, "reward", "person", "where")
        ):
            return self._spelled(("reward", f"«{words}»"))
        return None

    def _newcomer(self) -> str | None:
        """«Прибыл капитан Ершов», whom the game does not know."""
        names = [self._text[it.start : it.end] for it in self._tokens if not it.is_a("move.arrive")]
        is_new = len(self._tokens) == 2 and not all(it.tags for it in self._tokens)
        return names[0] if is_new and len(names) == 1 and names[0].istitle() else None

    def _identified(self, person: Token, tokens: Sequence[Token]) -> Token:
        """«Кузнецова» may be she, or he in another case; a verb in the feminine tells."""
        forms = person.forms
        if any(it.may_be("VERB", "femn") and it.must_be("intr") for it in tokens):
            forms = tuple(it for it in forms if "nomn" in it.grammemes) or forms
        codes = list(dict.fromkeys(form.lemma for form in forms))
        if len(codes) > 1:
            head, typed, tail = (
                self._text[: person.start],
                self._text[person.start : person.end],
                self._text[person.end :],
            )
            names = ", ".join(word_for(self._state, code) for code in codes)
            text = _("«{word}» could be any of: {options}", word=typed, options=names)
            raise BadInput(text, *(head + code + tail for code in codes))
        own = tuple(form for form in person.forms if form.lemma == codes[0])
        return person._replace(value=codes[0], forms=own)

    def _chosen(self, readings: Sequence[Reading]) -> list[str]:
        options = {joined(lines): lines for lines in map(self._lines_of, readings)}
        quoted = ", ".join(f"`{option}`" for option in options)
        if len(options) > 1:
            raise BadInput(_("That could be any of: {lines}", lines=quoted), *options)
        if not all(meaning.sure for meaning in readings[0]):
            raise BadInput(_("Did you mean {line}?", line=quoted), *options)
        return next(iter(options.values()))

    def _lines_of(self, reading: Reading) -> list[str]:
        return [f"{it.stamp} {self._spelled(line)}".strip() for it in reading for line in it.lines]

    def _spelled(self, line: Spoken) -> str:
        verb = self._grammar.verb(str(line[0]))
        assert verb is not None
        return " ".join(map(self._word, (verb.term, *line[1:])))

    def _word(self, word: Word) -> str:
        """In the language of the sentence."""
        russian = is_cyrillic(self._text)
        if isinstance(word, Term):
            return word.russian if russian else word.code
        if isinstance(word, Officer):
            return word_for(self._state, word.id) if russian else word.id
        return str(word)


def _may_change_the_sense(token: Token) -> bool:
    tells = any(tag.endswith(".says") and not tag.startswith("pause") for tag in token.tags)
    return tells or token.is_a("veto", "number", "undo") or token.must_be("futr")
