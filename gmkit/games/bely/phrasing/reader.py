"""Turns a sentence into lines of the command language, answers it, or says why it cannot."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress

from gmkit.core.errors import Answer, BadInput
from gmkit.core.i18n import Translator
from gmkit.core.language.grammar import Grammar
from gmkit.core.language.line import joined
from gmkit.core.language.words import Term
from gmkit.core.phrasing.questions import question_in
from gmkit.core.phrasing.tokens import BLANK, Token, having
from gmkit.core.text import is_cyrillic, other_layout
from gmkit.games.bely.arguments.params import word_for
from gmkit.games.bely.phrasing.answers import answer
from gmkit.games.bely.phrasing.call_up import is_only_the_speaker, without_call_up
from gmkit.games.bely.phrasing.lexicon import meaningful, scanner, vocabulary
from gmkit.games.bely.phrasing.meaning import Missing, Spoken, Unclear, Word, means
from gmkit.games.bely.phrasing.reasons import with_a_reason
from gmkit.games.bely.phrasing.refusals import complaint, is_nearly_strict
from gmkit.games.bely.phrasing.sentence import Paraphrase, Sentence
from gmkit.games.bely.phrasing.slips import is_surely_a_slip, respellings, suspect
from gmkit.games.bely.state.division import Division, Officer
from gmkit.games.bely.state.nouns import FIELDS

_ = Translator(__name__)

LONGEST_SENTENCE = 400
_SHORTEST_ON_OTHER_LAYOUT = 6
_TO_COME = re.compile(r"\s\?[0-9]")  # The `?2` of a strict line asks nothing.
_LETTERS = re.compile(r"[^\W\d]{3}")


def read(grammar: Grammar, text: str, state: Division, speaker: str | None) -> list[str]:
    if len(text) > LONGEST_SENTENCE:
        if grammar.verb(text.split()[0]):
            return []
        raise BadInput(_("A sentence holds at most {limit} characters", limit=LONGEST_SENTENCE))
    if _is_on_the_wrong_layout(text, state):
        text = other_layout(text)
    return _Attempt(grammar, text, state, speaker if speaker in FIELDS else None).lines()


def may_read(text: str, state: Division) -> bool:
    has_words = len(text) <= LONGEST_SENTENCE and _LETTERS.search(text)
    return bool(has_words) and scanner(state).knows(text)


def preload() -> None:
    vocabulary().preload()


def _is_on_the_wrong_layout(text: str, state: Division) -> bool:
    if is_cyrillic(text) or len(text) < _SHORTEST_ON_OTHER_LAYOUT:
        return False
    return not scanner(state).knows(text) and scanner(state).knows(other_layout(text))


def _is_the_subject(person: Token, tokens: Sequence[Token]) -> bool:
    """«Ким убил» shows no case, but the verb after the name can have no other subject."""
    verb = next(iter(tokens[tokens.index(person) + 1 :]), BLANK) if person in tokens else BLANK
    acts = verb.may_be("VERB", "sing", "tran", "indc") and not verb.must_be("neut", "1per")
    others = (it for it in tokens if it not in (person, verb))
    rival = any(it.may_be("nomn") and not it.may_be("accs") for it in others)
    return acts and not (person.preposition or verb.gap or rival)


def _is_sure(reading: Paraphrase) -> bool:
    return all(meaning.sure for meaning in reading)


def _offered(reading: Paraphrase) -> Paraphrase:
    return tuple(meaning._replace(sure=False) for meaning in reading)


class _Attempt:
    def __init__(self, grammar: Grammar, text: str, state: Division, field: str | None) -> None:
        self._grammar, self._text, self._state = grammar, text, state
        words = scanner(state).scan(text)
        caller, message = without_call_up(words)
        self._speakers = [it for it in having(words, "person") if it not in message]
        self._caller = caller or field
        tokens = meaningful(message)
        self._tokens = [self._identified(it, tokens) if it.is_a("person") else it for it in tokens]
        self._fault: Unclear | None = None

    def lines(self) -> list[str]:
        text, tokens = self._text, self._tokens
        if _TO_COME.search(text) and self._grammar.verb(text.split()[0]):
            return []
        if question := question_in(tokens, text):
            stated = (it for part in question.statements for it in self._readings(part))
            if found := [_offered(it) for it in stated if _is_sure(it)]:
                return self._chosen(found)
            if question.asks:
                raise Answer(answer(tokens, self._state))
            raise BadInput(complaint(text, tokens, None))
        if len(found := self._of_another()) == 1:
            return self._chosen(found)
        if found := self._readings(tokens) or with_a_reason(tokens, self._readings):
            return self._chosen(self._the_speaker_s_own(found))
        if own_words := self._reward_in_own_words():
            return [own_words]
        if newcomer := self._newcomer():
            return self._chosen([(means("join", newcomer, sure=False),)])
        if found := self._of_the_speaker() or self._after_a_bare_time() or self._with_a_slip():
            return self._chosen(found)
        if is_nearly_strict(self._grammar, text, tokens, self._fault):
            return []
        lacking = self._fault if all(it.tags and not it.is_a("veto") for it in tokens) else None
        begun = [f"{self._spelled(lacking.begun)} "] if isinstance(lacking, Missing) else []
        raise BadInput(complaint(text, tokens, self._fault), *begun)

    def _readings(self, tokens: Sequence[Token], field: str | None = None) -> list[Paraphrase]:
        sentence = Sentence(self._text, tokens, self._state, self._caller or field)
        found = sentence.readings()
        self._fault = self._fault or sentence.fault
        return found

    def _of_another(self) -> list[Paraphrase]:
        """In «это Орлов, Громов сдался» and «Орлов: Громова убили» he only speaks."""
        if not is_only_the_speaker(self._tokens):
            return []
        speaker, *message = self._tokens
        post = self._state.officers[speaker.value].post
        return (self._readings(message, post) if post in FIELDS else []) or self._readings(message)

    def _of_the_speaker(self) -> list[Paraphrase]:
        """«Орлов доложил, что отдать нечего» is about Орлов."""
        if len(self._speakers) != 1 or having(self._tokens, "person"):
            return []
        speaker = self._identified(self._speakers[0], self._tokens)
        found = self._readings([speaker, *self._tokens])
        own = any(it.may_be("1per", "sing") for it in self._tokens)  # «Сдаюсь»
        return [it for it in found if len(it) == 1 and (own or it[0].verb == "empty")]

    def _the_speaker_s_own(self, found: list[Paraphrase]) -> list[Paraphrase]:
        """«Орлов докладывает: батарея истощена» is about his."""
        if len(found) < 2 or len(self._speakers) != 1 or having(self._tokens, "person"):
            return found
        owner = self._identified(self._speakers[0], [])._replace(preposition="у")
        own = self._readings([owner, *self._tokens])
        return own if len(own) == 1 else found

    def _after_a_bare_time(self) -> list[Paraphrase]:
        """«5:30 ранена 3» lacks only its `@`, unless that is the hour of the day."""
        time = next(iter(self._tokens), BLANK)
        if time.start or not (time.is_a("duration") and ":" in time.text):
            return []
        stamp = time.tagged("stamp", value=f"@{time.text}")
        return list(map(_offered, self._readings([stamp, *self._tokens[1:]])))

    def _with_a_slip(self) -> list[Paraphrase]:
        """What it means once its one unknown word is put right, in each way that gives a report."""
        if not (word := suspect(self._tokens)):
            return []
        # An English word is as likely the strict grammar's, which makes its own offer.
        if word.text.isascii() and is_nearly_strict(self._grammar, self._text, self._tokens, None):
            return []
        found: list[Paraphrase] = []
        for meant in respellings(word, scanner(self._state)):
            text = self._text[: word.start] + meant.text + self._text[word.end :]
            with suppress(BadInput):
                attempt = _Attempt(self._grammar, text, self._state, self._caller)
                readings = attempt._readings(attempt._tokens)
                found += readings if is_surely_a_slip(word, meant) else map(_offered, readings)
        return found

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
        if _is_the_subject(person, tokens):
            own = tuple(form for form in own if "nomn" in form.grammemes) or own
        return person._replace(value=codes[0], forms=own)

    def _chosen(self, readings: Sequence[Paraphrase]) -> list[str]:
        options = {joined(lines): lines for lines in map(self._lines_of, readings)}
        quoted = ", ".join(f"`{option}`" for option in options)
        if len(options) > 1:
            raise BadInput(_("That could be any of: {lines}", lines=quoted), *options)
        if not _is_sure(readings[0]):
            raise BadInput(_("Did you mean {line}?", line=quoted), *options)
        return next(iter(options.values()))

    def _lines_of(self, reading: Paraphrase) -> list[str]:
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
