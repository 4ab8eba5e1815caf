"""The Russian wording: in every catalogue, and as it comes out with real values."""

import re
from functools import cache

import pytest
from babel.messages.pofile import read_po

from gmkit.core.i18n import speaking
from gmkit.core.language.line import MODIFIERS
from gmkit.core.view import Audience
from gmkit.core.views.logbook import describe, record
from tests.play import drill, rules_of
from tools.messages import PACKAGE

# The other games have words and pieces of their own.
OTHER_GAMES = ("tunisia", "afro_arub", "disk_wars", "war_chest")


@cache
def translations():
    """Each one's folder, its English, and a form of its Russian."""
    found = []
    for file in PACKAGE.rglob("ru.po"):
        with file.open("rb") as source:
            for message in filter(lambda it: it.id, read_po(source)):
                english = message.id[1] if message.pluralizable else message.id
                forms = message.string if message.pluralizable else [message.string]
                found += [(file.parent.name, english, form) for form in forms]
    return found


def having(pattern, *, but=()):
    return [ru for folder, _, ru in translations() if folder not in but and re.search(pattern, ru)]


@pytest.mark.parametrize(
    "pattern",
    [
        pytest.param(r"[“”„]| - (?!-)| – |\.\.\.", id="English quotes, dashes and dots"),
        pytest.param(r"№[{\d]", id="no space after №"),
        pytest.param(r"(?i)\b(с|в|к|о) \{\w+\}-[а-я]", id="со 2-го, во 2-й, об 11-м"),
        pytest.param(r"(?i)\bо «?\{", id="о or об, by a word that is not known"),
        pytest.param(r"(?i)\b(еще|ее|истощен|налет\w*|идет|ждет|учет\w*|счет)\b", id="е for ё"),
    ],
)
def test_no_translation_has(pattern):
    assert having(pattern) == []


@pytest.mark.parametrize(
    ("term", "others"),
    [
        ("доклад", "донесени"),
        ("тайна", r"секрет(?!но\b)"),
        ("учёт", "ведомост"),
        ("файл команд", "скрипт"),
        ("игротехник", r"\bтехник"),
        ("колонка", "динамик"),
    ],
)
def test_one_thing_has_one_name(term, others):
    assert having(f"(?i){others}", but=OTHER_GAMES) == [], f"Write «{term}»"


def test_nothing_that_is_said_of_an_officer_has_a_gender():
    """Кузнецова «погиб» would be wrong, so such sentences are in the present tense."""
    officer = r"\{(name|old|new|shooter|victim|who)\}:? (уже |не )?"
    assert having(officer + r"(\w+[аяеиы]л(ся)?|погиб|убит|ранен|у него)\b", but=OTHER_GAMES) == []


def test_a_translation_leaves_out_no_count_and_invents_no_value():
    def values(text):
        return set(re.findall(r"\{(\w+)", text))

    for _, english, russian in translations():
        assert values(english) & {"n"} <= values(russian) <= values(english), russian


def test_a_line_to_type_is_offered_in_russian():
    terms = (*MODIFIERS, *(verb.term for verb in rules_of("bely").grammar))
    verbs = "|".join(re.escape(term.code) for term in terms)
    assert having(rf"`({verbs})[` ]") == []


def test_the_example_log_has_no_english(example):
    with speaking("ru"):
        records = [record(example.timeline, entry) for entry in example.timeline.entries]
        said = [str(it) for r in records for it in (r.text, *(e.message for e in r.effects))]
    assert re.findall("[a-z]{2,}", " ".join(said)) == []


@pytest.mark.parametrize(
    ("script", "russian", "english"),
    [
        ("capture 3", "Захвачено: № 3", "Captured: unit 3"),
        ("capture 3 4", "Захвачены: № 3, 4", "Captured: units 3, 4"),
        ("@1/21:00\ndeliver 0 0 0", "Поставка ночи 1: ноль", "Delivery of night 1: nothing"),
        ("wound 2\ntreat 2", "Вылечено: № 2", "Treated: unit 2"),
        (
            "join Кузнецова 3\nfall bridge\nretake bridge Кузнецова 3",
            "Кузнецова отбивает мост",
            "Кузнецова retakes the bridge",
        ),
    ],
)
def test_an_entry_reads(script, russian, english):
    game = drill(f"start\n{script}")
    for language, text in (("ru", russian), ("en", english)):
        with speaking(language):
            assert describe(game.scene.timeline, game.entries[-1]) == text


@pytest.mark.parametrize("name", ["Кузнецова", "Ким", "Гогоберидзе"])
def test_a_fate_suits_any_surname(name):
    game = drill(f"start\njoin {name}\nkill {name}")
    with speaking("ru"):
        assert f"{name} в числе погибших" in game.refused(f"send {name} bridge")


@pytest.mark.parametrize(
    ("script", "item"),
    [
        ("wound 2", "№ 2 ранено, ещё 20:00"),
        ("@1/21:00", "Пополнять некого"),
        ("exhaust 3 4\n@1/21:00", "Пополнить 2 подразделения"),
    ],
)
def test_the_to_do_list_reads(script, item):
    game = drill(f"start\n{script}")
    with speaking("ru"):
        assert item in [todo.text for todo in game.rules.todo(game.scene, Audience.MASTER)]


def test_the_bridge_has_no_capital_within_a_sentence(gmkit, beside_example):
    said = gmkit("--lang", "ru", "log", "--field", "bridge").said
    assert "Почему пал мост" in said
    assert "и мост потерян" in said


def test_the_doctor_names_the_cues(gmkit):
    assert "артобстрел (barrage)" in gmkit("--lang", "ru", "doctor", "--mute").said
