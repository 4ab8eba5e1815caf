"""Numbers in digits and in words: «двадцать три», «восьмая», «восьмёрка», «полторы тысячи».

A number's token is tagged `number`, and by how it was said: `digits`, `cardinal`, `ordinal`,
`nickname`, `quantity` (it can only count: «трое», «пара») or `fraction`. It may be `signed` too.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from gmkit.core.language.morphology import Form
from gmkit.core.phrasing.tokens import Token

_STEPS = (*range(20), *range(20, 100, 10), *range(100, 1001, 100))
_SERIES = {
    "cardinal": (
        "ноль/нуль один два три четыре пять шесть семь восемь девять десять одиннадцать двенадцать"
        " тринадцать четырнадцать пятнадцать шестнадцать семнадцать восемнадцать девятнадцать"
        " двадцать тридцать сорок пятьдесят шестьдесят семьдесят восемьдесят девяносто сто двести"
        " триста четыреста пятьсот шестьсот семьсот восемьсот девятьсот тысяча/тыща/тыс",
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
        " fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy"
        " eighty ninety",
    ),
    "ordinal": (
        "нулевой первый второй третий четвертый пятый шестой седьмой восьмой девятый десятый"
        " одиннадцатый двенадцатый тринадцатый четырнадцатый пятнадцатый шестнадцатый семнадцатый"
        " восемнадцатый девятнадцатый двадцатый тридцатый сороковой пятидесятый шестидесятый"
        " семидесятый восьмидесятый девяностый сотый",
    ),
    "nickname": (
        "нолик единица/единичка/однерка/однушка двойка/двоечка/двушка/двушечка"
        " тройка/троечка/трешка/трояк/трешечка четверка/четверочка пятерка/пятерочка/пятак"
        " шестерка/шестерочка семерка/семерочка восьмерка/восьмерочка девятка/девяточка"
        " десятка/десяточка/червонец/чирик одиннашка/одиннадцатка двенашка/двенадцатка"
        " тринашка/тринадцатка четырнашка/четырнадцатка пятнашка/пятнадцатка шестнашка/шестнадцатка"
        " семнашка/семнадцатка восемнашка/восемнадцатка девятнашка/девятнадцатка"
        " двадцатка/двадцаточка тридцатка/тридцаточка сороковка полтинник/полтос",
    ),
}
_OTHERS: dict[str, dict[str, float]] = {
    "quantity": {
        "полтора": 1.5,
        "пара": 2,
        "парочка": 2,
        "двое": 2,
        "трое": 3,
        "четверо": 4,
        "пятеро": 5,
        "шестеро": 6,
        "десяток": 10,
        "дюжина": 12,
        "полсотни": 50,
        "сотня": 100,
        "сотка": 100,
        "полтысячи": 500,
        "полтыщи": 500,
        "couple": 2,
        "hundred": 100,
        "thousand": 1000,
        "одиночный": 1,
        "одинокий": 1,
    },
    "fraction": {"половина": 0.5, "четверть": 0.25, "half": 0.5, "quarter": 0.25},
}
NUMERALS: dict[str, tuple[float, str]] = {
    word: (value, style) for style, words in _OTHERS.items() for word, value in words.items()
} | {
    word: (value, style)
    for style, languages in _SERIES.items()
    for series in languages
    for value, words in zip(_STEPS, series.split(), strict=False)
    for word in words.split("/")
}
_MULTIPLIERS = ("тысяча", "тыща", "тыс", "сотня", "десяток", "hundred", "thousand")

_FEMININE = "ая|ья|ую|ью|я|ю"
DIGITS = re.compile(
    rf"([0-9]{{1,9}})(?:-?(?:({_FEMININE})|([ыои]?й|[ое]?го|[ое]?му|[оы]?[ем]|ей|st|nd|rd|th))"
    r"|-(?:[её]?х|ух|[тм]?и)|-?(к[аиуе]|кой))?"
)
_SIGN = re.compile(r"(?:^|.*\s)([-+\N{MINUS SIGN}])|.*(\+)\s*")


def numeral(token: Token) -> Token | None:
    """The token as a number, if it is one."""
    if found := DIGITS.fullmatch(token.text):
        style = "ordinal" if found[2] or found[3] else "nickname" if found[4] else "digits"
        forms = (Form(found[1], frozenset({"femn"})),) if found[2] else ()
        return token._replace(forms=forms).tagged("number", style, value=int(found[1]))
    # «Десятку» is a case of «десяток» as well.
    lemmas = sorted(token.lemmas & NUMERALS.keys(), key=lambda it: (NUMERALS[it][1], it))
    if not lemmas:
        return None
    value, style = NUMERALS[lemmas[0]]
    own = tuple(form for form in token.forms if form.lemma == lemmas[0])
    return token._replace(forms=own).tagged("number", style, value=value)


def compound(tokens: Sequence[Token]) -> Iterator[Token]:
    """The tokens, with the words of each number, and its sign, as one."""
    merged: list[Token] = []
    for token in tokens:
        if merged and (number := _continued(merged[-1], token)):
            merged[-1] = number
        else:
            merged.append(token)
    for before, token, after in zip([None, *merged], merged, [*merged[1:], None], strict=False):
        if not _sign_word(token, after):
            yield _signed(token, before) if token.is_a("number") else token


def _continued(number: Token, word: Token) -> Token | None:
    if not (number.is_a("cardinal", "digits", "quantity") and word.is_a("number")) or word.gap:
        return None
    if not word.lemmas.isdisjoint(_MULTIPLIERS) and number.value < word.value:
        return number.through(word).tagged("number", "quantity", value=number.value * word.value)
    # «Двадцать» has room for units, and «сто» for tens: as many as it has noughts.
    whole = str(int(number.value))
    room = 10 ** min(len(whole) - len(whole.rstrip("0")), 3)
    if number.is_a("digits") or not word.is_a("cardinal", "ordinal") or number.value % 100 == 10:
        return None
    if 0 < word.value < room and number.value:
        joined = number.through(word)._replace(forms=word.forms)
        return joined.tagged(*word.tags, value=number.value + word.value)
    return None


def _sign_word(token: Token | None, number: Token | None) -> bool:
    if not (token and number and token.is_a("sign")):
        return False
    return number.is_a("digits", "cardinal", "quantity") and not number.gap


def _signed(number: Token, before: Token | None) -> Token:
    if before and _sign_word(before, number):
        negative = before.is_a("sign.minus")
        number = number._replace(start=before.start, gap=before.gap)
    elif (sign := _SIGN.fullmatch(number.marks)) and (
        before is None or number.marks[1:] or sign[2]
    ):
        negative = "+" not in number.marks
    else:
        return number
    return number.tagged(*number.tags, "signed", value=-number.value if negative else number.value)
