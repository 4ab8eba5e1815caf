"""From text to tagged tokens: each word is looked up, and mended if it is no word at all."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from gmkit.core.language.morphology import analyse, is_russian_word
from gmkit.core.phrasing.numerals import DIGITS, compound, numeral
from gmkit.core.phrasing.surnames import Surnames
from gmkit.core.phrasing.tokens import BLANK, Gap, Token
from gmkit.core.phrasing.vocabulary import Vocabulary
from gmkit.core.text import is_cyrillic, normalize

_CLOCK = re.compile(r"[0-9]{1,2}:[0-5][0-9]")
# A time, a number, a word, an arrow, or any other sign that is not punctuation.
_WORD = re.compile(
    rf"(?:{_CLOCK.pattern}|{DIGITS.pattern})(?![^\W_])|[^\W_]+(?:['’]s\b)?|[-=]+>"
    r"""|[^\s,.;:!()«»"“”„'’…/+\N{MINUS SIGN}–—-]""",
    re.IGNORECASE,
)
_DASH = re.compile(r"\s[-–—]+\s")
_GLUED = re.compile(r"([0-9]+)([^\W0-9]+)|([^\W0-9]+)([0-9]+)")
_GLUED_PREPOSITION = re.compile(r"(на|за|из|[вксу])(?!\1)(\w{4,})")
_LOOKALIKES = str.maketrans("abcehkmoptxyun306", "авсенкмортхуипзоб")
_GAPS = ((";", Gap.THEN), (".!…", Gap.STOP), (",:()", Gap.COMMA))
_SHORTEST_ABBREVIATION, _SHORTEST_SLIP, _LONGEST_WORD = 3, 4, 40


class Scanner:
    """`people` are tagged `person`; `names` gives more words, by lemma, their tags."""

    def __init__(
        self, vocabulary: Vocabulary, people: Mapping[str, str], names: Mapping[str, Sequence[str]]
    ) -> None:
        self._vocabulary = vocabulary
        self._surnames = Surnames(people)
        self._names = names

    def scan(self, text: str) -> list[Token]:
        """Every word of the text, in order. One that is not known has no tags."""
        words = [mended for word in _split(text) for mended in self._mended(word)]
        return list(compound(list(self._tagged(words))))

    def knows(self, text: str) -> bool:
        """Whether each word is known. It stops at the first that is not, so chatter is cheap."""
        words = (mended for word in _split(text) for mended in self._mended(word))
        return all(word.tags or self._is_known(word) for word in words)

    def near(self, text: str) -> list[Token]:
        """The known words that are one slip from this."""
        slips = (*self._surnames.misspelt(text), *self._vocabulary.misspelt(text))
        return [token for it in slips for token in self._tagged([_respelt(BLANK, it)])]

    def _is_known(self, word: Token) -> bool:
        if not self._vocabulary.words.isdisjoint(word.lemmas) or self._surnames.forms(word.text):
            return True
        return bool(self._named(word) or numeral(word) or _CLOCK.fullmatch(word.text))

    def _mended(self, word: Token) -> list[Token]:
        """What was meant by a word. A real one is never taken for a slip."""
        text = word.text
        if len(text) > _LONGEST_WORD:
            return [word]
        word = _respelt(word, text)
        if self._is_spelt_right(word):
            return [word]
        if glued := _GLUED.fullmatch(text):
            first, second = (_respelt(word, part) for part in glued.groups() if part)
            if self._is_spelt_right(first) and self._is_spelt_right(second):
                return [first, _unparted(second)]
        lookalike = _respelt(word, text.translate(_LOOKALIKES))
        # "No", "he" and "to" are English, however Russian they look.
        if (is_cyrillic(text) or len(text) != 2) and self._is_spelt_right(lookalike):
            return [lookalike]
        if not is_cyrillic(text):
            return [word]
        return self._after_a_preposition(word) or [self._guessed(lookalike) or word]

    def _after_a_preposition(self, word: Token) -> list[Token]:
        """«Намост», «смоста». In «сседов» a key was only pressed twice."""
        if not (glued := _GLUED_PREPOSITION.fullmatch(word.text)):
            return []
        preposition, noun = (_respelt(word, part) for part in glued.groups())
        governed = noun.must_be("NOUN") and not noun.must_be("nomn") and self._is_known(noun)
        return [preposition, _unparted(noun)] if governed else []

    def _is_spelt_right(self, word: Token) -> bool:
        # «Ранн» is a case of some first name, but hardly ever meant so.
        return self._is_known(word) or (
            is_russian_word(word.text) and not word.must_be("Name", "Geox")
        )

    def _guessed(self, word: Token) -> Token | None:
        text, vocabulary = word.text, self._vocabulary
        if len(text) >= _SHORTEST_ABBREVIATION:
            if people := self._surnames.abbreviated(text):
                return word._replace(forms=people).tagged("person")
            whole = (_respelt(word, it) for it in vocabulary.abbreviated(text))
            if begun := self._any_of(whole):
                return begun._replace(text=text, forms=())
        if len(text) < _SHORTEST_SLIP:
            return None
        names = self._surnames.misspelt(text)
        if any(name[0] != text[0] for name in names):
            return None  # «Ланин» is more likely somebody else than Панин.
        slips = names or vocabulary.misspelt(text)
        if len(slips) == 1:
            return _respelt(word, slips[0])
        return self._any_of(_respelt(word, it) for it in slips)

    def _any_of(self, words: Iterable[Token]) -> Token | None:
        """One token with the senses of all, unless they are different numbers or sorts."""
        known = [token for word in words for token in self._tagged([word]) if token.tags]
        known = [token for token in known if not token.is_a("filler", "link")] or known
        if len({(token.is_a("person"), token.value) for token in known}) != 1:
            return None
        denying = [token for token in known if token.is_a("veto.not", "veto.plan", "veto.doubt")]
        tags = frozenset().union(*(token.tags for token in denying or known))
        if not all(token.is_a("veto.future") for token in known):
            tags -= {"veto.future"}
        return known[0]._replace(tags=tags, forms=tuple(f for it in known for f in it.forms))

    def _tagged(self, words: Sequence[Token]) -> Iterator[Token]:
        position = 0
        while position < len(words):
            word = words[position]
            length, entries = self._vocabulary.match(words[position:])
            listed = self._listed(words[position : position + length], entries) if length else None
            position += max(length, 1)
            if listed and length > 1:
                own = words[position - length : position]
                yield listed._replace(parts=tuple(next(self._tagged([it])) for it in own))
            elif word.tags:
                yield word
            elif _CLOCK.fullmatch(word.text):
                yield word.tagged("clock")
            elif people := self._surnames.forms(word.text):
                yield word._replace(forms=people).tagged("person")
            elif number := numeral(word):
                yield number._replace(tags=number.tags | (listed.tags if listed else set()))
            else:
                yield listed or self._named(word) or word

    def _listed(self, words: Sequence[Token], entries: list[tuple[str, ...]]) -> Token:
        """The words as one token, understood only in the ways that the entries allow."""
        tags, parts = self._vocabulary.tags(entries), []
        for index, word in enumerate(words):
            keys = {entry[index].removeprefix("=") for entry in entries}
            own = tuple(form for form in word.forms if form.lemma in keys)
            parts.append(word._replace(forms=own))
            # `incl` is «выставим» as "let us". A form that is listed as it stands is meant so.
            if parts[-1].must_be("futr", "incl") and word.text not in keys:
                tags |= {"veto.future", *["let_us"] * _may_mean_let_us(parts[-1])}
        head = next((part for part in parts if part.may_be("VERB")), parts[-1])
        text = " ".join(word.text for word in words)
        return words[0].through(words[-1])._replace(text=text, tags=tags, forms=head.forms)

    def _named(self, word: Token) -> Token | None:
        tags = [tag for lemma in word.lemmas for tag in self._names.get(lemma, ())]
        return word.tagged(*tags) if tags else None


def _split(text: str) -> Iterator[Token]:
    end = 0
    for found in _WORD.finditer(text):
        marks, end = text[end : found.start()], found.end()
        gap = next((gap for signs, gap in _GAPS if any(sign in marks for sign in signs)), Gap.NONE)
        word, dashed = normalize(found[0]).replace("’", "'"), bool(_DASH.search(marks))
        yield Token(word, found.start(), end, marks=marks, gap=gap, dashed=dashed)


def _may_mean_let_us(verb: Token) -> bool:
    return verb.may_be("1per", "plur") or verb.may_be("incl")


def _unparted(word: Token) -> Token:
    return word._replace(marks="", gap=Gap.NONE, dashed=False)


def _respelt(word: Token, text: str) -> Token:
    return word._replace(text=text, forms=analyse(text))
