"""Words by themselves: numerals, times and slips; and the reader that every game has."""

import pytest

from gmkit.core.entering.rewording import reader_of
from gmkit.core.phrasing.numerals import NUMERALS
from gmkit.core.phrasing.scanner import Scanner
from gmkit.core.phrasing.times import with_times
from gmkit.core.phrasing.tokens import condensed
from gmkit.core.phrasing.vocabulary import COMMON_WORDS, Vocabulary
from tests.play import Transcript

SCANNER = Scanner(Vocabulary([COMMON_WORDS], NUMERALS), {"zuev": "Зуев"}, {})


def tokens(text):
    return list(with_times(condensed(SCANNER.scan(text))))


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("семьдесят двадцать десять", [70, 20, 10]),
        ("шестьдесят, двадцать два, восемнадцать", [60, 22, 18]),
        ("десять тысяч пятьдесят четыре", [10054]),
        ("сто десять пять", [110, 5]),
        ("сто двенадцать три", [112, 3]),
        ("полторы тысячи", [1500]),
        ("двадцать первой и восьмёрку с десяткой", [21, 8, 10]),
        ("одинадцатую", [11]),
        ("минус сорок, +5, 3-5", [-40, 5, 3, 5]),
        ("3 две минуты назад", [3, "@-2:00"]),
        ("3 минуту назад", [3, "@-1:00"]),
        ("минуты три назад", ["@-3:00"]),
        ("на две с половиной минуты", [150]),
        ("в 3:00", ["@3:00"]),
    ],
)
def test_numbers_and_times(text, values):
    assert [token.value for token in tokens(text)] == values


@pytest.mark.parametrize("word", ["Зуевым", "зуевскую", "зуеф", "3yeв", "Zuev's"])
def test_a_name_in_any_case_or_with_a_slip(word):
    assert {form.lemma for form in tokens(word)[0].forms} == {"zuev"}


@pytest.mark.parametrize("word", ["зубов", "пята", "десна"])
def test_a_real_word_is_no_slip(word):
    assert not tokens(word)[-1].tags


@pytest.mark.parametrize(
    ("game", "said", "lines"),
    [
        ("tunisia", "марш гвардия в массико", ["марш гвардия массико"]),
        ("war-chest", "вывести арбалетчиков 10", ["вывести арбалетчики 10"]),
        ("tunisia", "марш гвардия из массико", []),
        ("tunisia", "марш не гвардия в массико", []),
        ("afro-arub", "передать от acacia baobab 20 денег", []),
    ],
)
def test_other_games_take_prepositions_and_endings(game, said, lines):
    played = Transcript(game=game)
    grammar = played.rules.grammar
    assert reader_of(grammar).read(grammar, said, played.state) == lines
