"""Arguments at the edge of free text, where a misreading would pass without a word."""

from __future__ import annotations

import re
from collections.abc import Sequence

from gmkit.core.i18n import Translator, Words
from gmkit.core.language.function_words import FUNCTION_WORDS
from gmkit.core.language.line import BECAUSE
from gmkit.core.language.params import OneOf, Param, Remark, Word, is_figure, swallowed
from gmkit.core.language.words import Cursor, Mistyped, Term
from gmkit.core.text import is_cyrillic, normalize, word_set
from gmkit.games.bely.arguments import offers
from gmkit.games.bely.arguments.params import AnOfficer, Figures
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.nouns import PLACE_TERMS, TYPE_TERMS, Fate

_ = Translator(__name__)

# How the words for each good begin. Beginnings, so that no dictionary is needed.
_GOOD_WORDS = (
    re.compile(r"снар|боепр|боекомп|патрон|бк$|сн$|shell|ammo"),
    re.compile(r"аптеч|медик[аи]м|медиц|медпак|лекарств|бинт|мед$|medic[ai]|med(s|kits?)?$"),
    re.compile(r"топл|бенз|горюч|соляр|боч[ек]|канистр|гсм|топ$|fuel|petrol|gas$|barrel"),
)
_SIGNED = re.compile(r"[-+\N{MINUS SIGN}][0-9]+|[0-9]{3}$")
_OFFICER = AnOfficer(offers.alive)
_HANDING = Term(
    "given выдан выдать выдал вручён вручить вручил отдан отдать передан передать зачитан получен"
    " номер № карточка следующий следующая следующую issued handed number card next"
)
# What became of a paper, which is no text for a new one: «приказ не выполнен». Not «как понял».
PAPER_FATE = re.compile(
    r"(?<!как )\b((не|уже|еще|пока|так и|был[аи]?) )*("
    r"(выполн|исполн|отмен|провал|наруш)(ен[аоы]?|ил[аи]?|яется|яем)"
    r"|(приня|поня)(т[аоы]?|л[аи]?)|(потеря|утеря|использова|сорва|отозва)(н[аоы]?|л[аи]?)"
    r"|(?<=не )((выда|переда)(ва)?(н[аоы]?|л[аи]?)|(вруч|получ)(ен[аоы]?|[аи]л[аи]?)|дош(ел|ла))"
    r"|потерял(ся|ась)|пропала?|(будет|выдам|выдадим) (позже|потом)"
    r"|done|carried out|cancell?ed|failed|used)\b( полностью| успешно| частично)?"
)
_NUMBER_WORD = re.compile(
    r"(перв|втор|трет|четверт|пят|шест|седьм|восьм|девят|десят)([ыои]й|[аь]я|[уь]ю)"
    r"|один|два|три|четыре|пять|шесть|семь|восемь|девять|десять"
    r"|one|two|three|four|five|six|first|second|third|fourth|fifth|sixth"
)
_NO_NAMES = word_set(
    "officer офицер командир игрок лейтенант старший младший капитан майор подполковник полковник"
    " генерал товарищ новый обоз рота взвод приказ captain major colonel lieutenant"
).union(FUNCTION_WORDS, *(term.normalized for term in TYPE_TERMS))


class Changes(Figures):
    """Signed figures before a reason, which must not name a good that they leave out."""

    def __init__(self) -> None:
        super().__init__(signed=True)

    def take(self, cursor: Cursor, state: Division) -> tuple[int | None, ...]:
        named = not is_figure(cursor.peek())
        figures = super().take(cursor, state)
        words = [normalize(word) for word in cursor.ahead()]
        if not words or words[0] in BECAUSE.normalized or words[0].startswith("«"):
            return figures
        # After `fuel 60` another good may well be spoken of, but not at once or with a figure.
        suspects = words[:1] if named and not any(map(is_figure, words)) else words
        left_out = (good for good, it in zip(_GOOD_WORDS, figures, strict=True) if it is None)
        if _SIGNED.match(words[0]) or any(good.match(it) for good in left_out for it in suspects):
            raise swallowed(cursor.take_rest())
        return figures


class Paper(Remark):
    """The number of a card or an order, or the master's own words, but not a mix of the two."""

    def __init__(self, label: Words) -> None:
        super().__init__(label, _OFFICER, OneOf(*PLACE_TERMS, _HANDING))

    def _holds_arguments(self, words: list[str], state: Division, others: Sequence[Param]) -> bool:
        first, *rest = words
        if not rest and first.isdecimal():
            return False
        names_it = is_figure(first) or _OFFICER.recognizes(first, state)
        if fate := PAPER_FATE.match(text := " ".join(rest if names_it else words)):
            # «Выполнен Зуевым» is no text, and «сорвано немецкое наступление» is one.
            after = [it for it in text[fate.end() :].split() if it not in FUNCTION_WORDS]
            if all(self._is_argument(it, state, others) for it in after):
                return True
        if is_figure(first) and rest and rest[0] in FUNCTION_WORDS:
            return True
        # «В Белом держаться до ночи» is an order's own text, whatever it starts with.
        meant = [
            "1" if _NUMBER_WORD.fullmatch(it) else it for it in words if it not in FUNCTION_WORDS
        ]
        return bool(meant) and super()._holds_arguments(meant, state, others)


class NewName(Word):
    """A newcomer's name: not a case of an officer's, unless it is in quotes."""

    def take(self, cursor: Cursor, state: Division) -> str:
        word = cursor.take()
        if (name := word.strip('«»"')) != word:
            return name
        fates = {normalize(it.name): it.fate for it in state.officers.values()}
        fate = fates.get(normalize(word))
        joins = fate is Fate.ABSENT or (fate is not None and is_figure(cursor.peek()))
        # `join` can mean nothing else, but «прибыл» is also said of one who comes from a field.
        taken = is_cyrillic(cursor.text[0]) and _OFFICER.recognizes(word, state) and not joins
        if taken or normalize(word) in _NO_NAMES:
            text = _("«{word}» is not a new name. If it is, put it in quotes", word=word)
            raise Mistyped(text, word, f"«{word}»")
        return word
