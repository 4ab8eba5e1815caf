"""No word is read as something else: not by the keyboard layout, and not as free text."""

import subprocess
import sys

import pytest

from gmkit.core.errors import BadInput
from gmkit.core.language.morphology import is_russian_word
from gmkit.core.language.naming import Named
from gmkit.core.language.words import Cursor
from gmkit.core.text import other_layout
from gmkit.games import GAMES, rule_set
from tests.play import Transcript, drill

NAMES = {
    "dronov": ["Дронов"],
    "zuev": ["Зуев"],
    "volkov": ["Волков"],
    "rudnev": ["Руднев"],
    "sedov": ["Седов"],
    "hereford": ["Херефорд"],
    "nazarov": ["Назаров"],
    "fedin": ["Федин"],
}


def named(words):
    return Named("", lambda state: NAMES).take(Cursor(words), None)


def strictly(game, line):
    return game.rules.grammar.parse(line, game.state)


@pytest.mark.parametrize(
    "words", ["в Седова", "на мост", "с Седова", "руку", "pet", "at", "at sedov", "я"]
)
def test_a_real_word_is_no_name(words):
    with pytest.raises(BadInput):
        named(words)


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("Petd", "zuev"),
        ("lhj", "dronov"),
        ("вкщтщм", "dronov"),
        ("с мост", "sedov"),
        ("в", "volkov"),
    ],
)
def test_a_start_of_a_name_and_the_wrong_layout_still_do(words, code):
    assert named(words) == code


@pytest.mark.parametrize("game", GAMES)
def test_no_real_word_is_a_verb_on_the_other_layout(game):
    grammar = rule_set(game).grammar
    swapped = [other_layout(it) for verb in grammar for it in verb.term.spellings if len(it) > 2]
    assert not [word for word in swapped if is_russian_word(word) and grammar.verb(word)]


@pytest.mark.parametrize(
    "line",
    [
        "выстрел в Седова",
        "dscnhtk d Ctljdf",
        "вернуть в игру Седова",
        "вернуть Орлова в штаб",
        "вернуть Орлова на мост срочно",
        "вернуть Орлова и Зуева ошибка",
        "вернуть Орлову 3",
        "поправка +60 бочек обоз",
        "поправка +60 обоз с бензином",
        "поправка топливо +60 снарядов 20",
        "поправка топливо 1 000 обоз",
        "сверка 10 054 309",
        "награда 2 Зуеву",
        "награда 2 за гипф",
        "награда мост",
        "приказ 2 Седову",
        "приказ №2",
        "приказ вручён",
        "приказ не выполнен",
        "приказ 1 отменён",
        "награда использована",
        "прибыл Панина",
        "прибыл капитан",
        "преемник Зуев Панина",
        "простить Орлова и Зуева забыли",
        "состояние 3 готов 4 ранен",
        "подкрепление Панину танк и батарея",
    ],
)
def test_the_strict_grammar_refuses_what_it_would_misread(line):
    with pytest.raises(BadInput):
        strictly(Transcript("start"), line)


@pytest.mark.parametrize(
    "line", ["roll 2d6 3,4", "roll d6 d6", "adjust acacia -3 diamonds 5 money"]
)
def test_so_it_does_in_another_game(line):
    with pytest.raises(BadInput, match="mere text"):
        strictly(Transcript(game="afro-arub"), line)


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("mark 3 ready a reward", "a reward"),
        ("reward your own words", "your own words"),
        ("reward 60 barrels of fuel", "60 barrels of fuel"),
        ("приказ Орлову держать мост", "Орлову держать мост"),
        ("приказ в Белом держаться", "в Белом держаться"),
        ("награда «2 Зуеву»", "«2 Зуеву»"),
        ("adjust -20 shells got wet", "shells got wet"),
        ("adjust fuel -20 swapped for shells", "swapped for shells"),
        ("поправка +60 причина бочек не было", "бочек не было"),
        ("простить Орлова на мосту села рация", "на мосту села рация"),
        ("прибыл «Панина»", "Панина"),
        ("note 5", "5"),
    ],
)
def test_true_text_is_kept(line, text):
    assert text in strictly(drill(), line).arguments


@pytest.mark.parametrize(
    ("line", "remedies"),
    [
        ("traet 2", ("treat 2",)),
        ("kill pamin", ("kill panin",)),
        ("награда 2 Зуеву", ("награда «2 Зуеву»",)),
        ("Панин", ()),
        ("травма", ()),
    ],
)
def test_a_guess_is_near_and_comes_as_a_whole_line(line, remedies):
    with pytest.raises(BadInput) as caught:
        strictly(drill(), line)
    assert caught.value.remedies == remedies


def test_a_strict_line_never_loads_the_dictionary():
    lines = "старт\\nранить 2 6\\nktx 2\\nек 6\\nотп Панина мост\\nпоправка топливо 5 обоз"
    program = (
        f"import sys; from tests.play import drill; drill('{lines}');"
        "sys.exit('pymorphy3' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


@pytest.mark.parametrize("line", ["приказ выполнен", "приказ 1 выполнили", "приказ понял"])
def test_what_became_of_an_order_issues_no_other(line):
    with pytest.raises(BadInput, match="mere text"):
        Transcript("start").enter(line)


@pytest.mark.parametrize(
    "line", ["награда сорвано немецкое наступление", "order used ammunition must be returned"]
)
def test_a_text_may_begin_with_such_a_word(line):
    assert Transcript("start").enter(line).entry.facts[0].text == line.partition(" ")[2]
