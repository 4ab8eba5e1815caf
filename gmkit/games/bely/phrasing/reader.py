"""Turns a sentence into lines of the command language, answers it, or says why it cannot."""

from __future__ import annotations

from collections.abc import Sequence

from gmkit.core.errors import Answer, BadInput
from gmkit.core.i18n import Translator
from gmkit.core.language.grammar import Grammar, Reader
from gmkit.core.language.line import joined
from gmkit.core.language.words import Term
from gmkit.core.phrasing.times import with_times
from gmkit.core.phrasing.tokens import Gap, Token, condensed, having
from gmkit.core.phrasing.vetoes import corrected, is_question, veto
from gmkit.core.text import is_cyrillic, other_layout
from gmkit.games.bely.arguments.params import word_for
from gmkit.games.bely.phrasing.answers import answer
from gmkit.games.bely.phrasing.call_up import without_call_up
from gmkit.games.bely.phrasing.clause import Line, Missing, Unclear
from gmkit.games.bely.phrasing.lexicon import scanner, vocabulary
from gmkit.games.bely.phrasing.sentence import Reading, Sentence
from gmkit.games.bely.state.division import Division, Officer

_ = Translator(__name__)

LONGEST_SENTENCE = 400
_MOST_REPORTED_WORDS = 40
# What follows a pause or a signed amount, after a comma, is its reason, in any words.
_WITH_A_REASON = ("pause", "adjust")


class PlainWords(Reader):
    def read(self, grammar: Grammar, text: str, state: Division) -> list[str]:
        if len(text) > LONGEST_SENTENCE:
            if grammar.verb(text.split()[0]):
                return []
            raise BadInput(_("A sentence holds at most {limit} characters", limit=LONGEST_SENTENCE))
        words = scanner(state)
        swapped = other_layout(text)
        if (
            not is_cyrillic(text)
            and len(text) > 5
            and not words.knows(text)
            and words.knows(swapped)
        ):
            text = swapped
        return _Attempt(grammar, text, state).lines()

    def may_read(self, grammar: Grammar, text: str, state: Division) -> bool:
        return len(text) <= LONGEST_SENTENCE and scanner(state).knows(text)

    def preload(self) -> None:
        vocabulary().preload()


class _Attempt:
    def __init__(self, grammar: Grammar, text: str, state: Division) -> None:
        self._grammar, self._text, self._state = grammar, text, state
        self._caller, message = without_call_up(scanner(state).scan(text))
        self._tokens = corrected(list(with_times(condensed(message))))
        self._fault: Unclear | None = None

    def lines(self) -> list[str]:
        self._tokens = [self._one_officer(it) if it.is_a("person") else it for it in self._tokens]
        if is_question(self._tokens, self._text):
            try:
                raise Answer(answer(self._tokens, self._state))
            except Unclear as fault:
                raise BadInput(str(fault.message)) from None
        if found := self._readings(self._tokens) or self._with_a_reason():
            return self._chosen(found)
        if own_words := self._reward_in_own_words():
            return own_words
        if refusal := self._refusal():
            raise refusal
        return []

    def _readings(self, tokens: Sequence[Token]) -> list[Reading]:
        if len(tokens) > _MOST_REPORTED_WORDS:
            return []
        sentence = Sentence(self._text, tokens, self._state, self._caller)
        found = sentence.readings()
        self._fault = self._fault or sentence.fault
        return found

    def _with_a_reason(self) -> list[Reading]:
        tokens = self._tokens
        ends = [n for n, token in enumerate(tokens) if token.gap >= Gap.COMMA and n]
        if strict := bool(tokens) and tokens[0].is_a("adjust.says"):
            ends = [n for n, token in enumerate(tokens, 1) if token.is_a("number", "good")][-1:]
        for end in ends[:1]:
            head, reason = tokens[:end], tokens[end:]
            telling = [it for it in reason if any(tag.endswith(".says") for tag in it.tags)]
            if not strict and (
                telling
                or having(reason, "veto", "question", "number", "undo")
                or any(it.must_be("futr") for it in reason)
                or any(not it.tags for it in head)
            ):
                break
            if strict or having(head, "signed", "pause.says", "pause.hints"):
                found = self._readings(head)
                return [it for it in found if len(it) == 1 and it[0].lines[0][0] in _WITH_A_REASON]
        return []

    def _reward_in_own_words(self) -> list[str]:
        """«Выдать награду: убит немецкий генерал»."""
        colon = self._text.find(":")
        head = [token for token in self._tokens if token.end <= colon]
        words = self._text[colon + 1 :].strip()
        plain = all(it.is_a("reward", "person", "where") for it in head)
        if plain and having(head, "reward.says") and words and not words.endswith("?"):
            return [self._spelled(("reward", f"«{words}»"))]
        return []

    def _one_officer(self, token: Token) -> Token:
        """«Кузнецова» may be she, or he in another case; a verb in the feminine tells."""
        people = list(dict.fromkeys(form.lemma for form in token.forms))
        if len(people) > 1 and any(it.must_be("femn") and it.may_be("VERB") for it in self._tokens):
            people = [form.lemma for form in token.forms if "nomn" in form.grammemes] or people
        if len(people) > 1:
            names = [word_for(self._state, code) for code in people]
            typed = self._text[token.start : token.end]
            raise BadInput(
                _("«{word}» could be any of: {options}", word=typed, options=", ".join(names)),
                *(self._text[: token.start] + code + self._text[token.end :] for code in people),
            )
        return token._replace(
            value=people[0], forms=tuple(f for f in token.forms if f.lemma == people[0])
        )

    def _chosen(self, readings: Sequence[Reading]) -> list[str]:
        options = {joined(lines): lines for lines in map(self._lines_of, readings)}
        if len(options) == 1 and all(meaning.sure for meaning in readings[0]):
            return next(iter(options.values()))
        quoted = ", ".join(f"`{option}`" for option in options)
        if len(options) == 1:
            raise BadInput(_("Did you mean {line}?", line=quoted), *options)
        raise BadInput(_("That could be any of: {lines}", lines=quoted), *options)

    def _lines_of(self, reading: Reading) -> list[str]:
        return [f"{it.stamp} {self._spelled(line)}".strip() for it in reading for line in it.lines]

    def _spelled(self, line: Line) -> str:
        """In the language of the sentence."""
        russian, (code, *arguments) = is_cyrillic(self._text), line
        verb = self._grammar.verb(str(code))
        assert verb is not None
        words = []
        for word in (verb.term, *arguments):
            if isinstance(word, Term):
                words.append(word.russian if russian else word.code)
            elif isinstance(word, Officer):
                words.append(word_for(self._state, word.id) if russian else word.id)
            else:
                words.append(str(word))
        return " ".join(words)

    def _refusal(self) -> BadInput | None:
        """None where the strict grammar's own complaint says more."""
        tokens, fault = self._tokens, self._fault
        reason = veto(tokens, self._text)
        unknown = [token for token in tokens if not token.tags]
        if self._is_nearly_strict() and not (reason and is_cyrillic(self._text)):
            return None
        if reason:
            return BadInput(_("Nothing is entered: {reason}", reason=reason))
        known = [token for token in tokens if token.tags]
        understood = _("Understood: {words}. ", words=self._quoted(known)) if known else ""
        if unknown:
            return BadInput(understood + _("Not understood: {words}", words=self._quoted(unknown)))
        if isinstance(fault, Missing):
            return BadInput(understood + str(fault.message), f"{self._spelled(fault.begun)} ")
        if fault:
            return BadInput(str(fault.message))
        if having(tokens, "enemy", "their") and having(tokens, "number", "unit"):
            return BadInput(_("The Germans' pieces are not recorded"))
        return BadInput(understood + _("These words make no report"))

    def _is_nearly_strict(self) -> bool:
        """Whether it is a line of the command language with a fault, rather than a sentence."""
        tokens = self._tokens
        if not self._grammar.verb(self._text.split()[0]):
            rest_is_plain = all(it.is_a("number") or not it.tags for it in tokens)
            return bool(tokens) and not tokens[0].tags and rest_is_plain
        if having(tokens[:1], "enemy", "move.arrive"):  # «Немцы» and «прибыл» are verbs too.
            return False
        contradicted = self._fault and not isinstance(self._fault, Missing)
        return not (contradicted and having(tokens, "person", "where", "type", "ordinal"))

    def _quoted(self, tokens: Sequence[Token]) -> str:
        return ", ".join(f"«{self._text[token.start : token.end]}»" for token in tokens)
