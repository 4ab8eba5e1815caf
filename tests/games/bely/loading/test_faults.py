"""All the faults of a scenario and its roster in one run, and what is only doubted."""

import re

import pytest

from gmkit.core.i18n import speaking
from tests.games.bely.loading.test_scenario import HEADER, OFFICER, UNIT, fault, write
from tests.play import Transcript

MANY = """\
titel = "Дом"
[clock]
day = 20:00
night = "0:00"
[[officers]]
name = Орлов
post = "bely"
leads = 1
[[officers]]
name = "Зуев"
post = "brige"
leads = 2
[[orders]]
text = '''
at = "no key"
'''
at = "1/45:00"
[[rewards]]
text = "Обоз"
line = "trate 1"
[sounds]
raid = "gone.mp3"
"""


def test_every_fault_is_told_at_once_with_its_line(tmp_path):
    roster = (
        "1,rifle,Орлов,175,650,130,28\n2,rifle,Зуеф,175,x,130,-1\n"
        "3,rifle,Зуеф,175,650,130,28\n3,rifle,Зуев,175,650,130,28\n"
    )
    words = fault(tmp_path, MANY, HEADER + roster)
    assert re.findall(r"^  line (\d+)", words, re.M) == ["4", "7"]
    assert dict(re.findall(r"key (\S+): .* \(line (\d+)\)", words)) == {
        "titel": "2",
        "clock.night": "5",
        "officers[2].post": "12",
        "orders[1].at": "18",
        "rewards[1].line": "21",
        "sounds.raid": "23",
    }
    cells = [("3", "officer"), ("3", "shells"), ("3", "fuel"), ("5", "id")]
    assert re.findall(r"row (\d), column “(\w+)”", words) == cells
    assert len(words.splitlines()) == 13


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("toml", "line", "cause"),
    [
        ("title = «Дом»", 2, "значение не читается"),
        ("[breakthroughs]\nchance = 0,4", 3, "значение не читается"),
        ('title = "Дом', 2, "нет закрывающей кавычки"),
        ("title = 'Дом", 2, "нет закрывающей кавычки"),
        ('title = """Дом', 2, "нет закрывающей кавычки"),
        ('title = "C:\\Игры"', 2, "пишите / вместо"),
        ("Наша игра", 2, "ключ = значение"),
        ("[supply]\nshares = [65, 25, 10\n\nremainder = 'lost'", 3, "не хватает скобки"),
        ("[clock\nday = '5:00'", 2, "не хватает скобки"),
        ("title = 'a'\ntitle = 'b'", 3, "уже задано"),
        ("[clock]\n[clock]", 3, "уже задано"),
    ],
)
def test_an_error_of_toml_is_told_in_russian_and_brings_no_others(tmp_path, toml, line, cause, end):
    with speaking("ru"):
        _heading, slip = fault(tmp_path, f"{toml}\n{OFFICER}".replace("\n", end)).splitlines()
    assert slip.startswith(f"  строка {line}, ")
    assert cause in slip


def test_a_missing_key_has_the_line_of_its_section(tmp_path):
    assert fault(tmp_path, f"{OFFICER}[[orders]]\ntext = 'a'\n[[orders]]").endswith("(line 6)")


def test_a_lead_is_not_blamed_for_a_number_that_cannot_be_read(tmp_path):
    words = fault(tmp_path, f"{OFFICER}post = 'bely'\nleads = 1", f"{HEADER}1 {UNIT}")
    assert "\n" not in words
    assert "short id" in words


def test_the_list_has_an_end(tmp_path):
    rows = "".join(f"{n},rifle,orlov,x,x,x,x\n" for n in range(1, 999))
    lines = fault(tmp_path, OFFICER, HEADER + rows).splitlines()
    assert (len(lines), lines[-1]) == (51, "There are more. Mend these first")


def test_a_blank_officer_repeats_the_row_above(tmp_path):
    rows = "1,rifle,orlov,1,1,1,1\n2,rifle,,1,1,1,1\n3,rifle,zuev,1,1,1,1\n4,rifle,,1,1,1,1\n"
    assert "row 2, column “officer”" in fault(tmp_path, OFFICER, HEADER + rows.partition("\n")[2])
    scenario = write(tmp_path, f"{OFFICER}[[officers]]\nid = 'zuev'", HEADER + rows)
    owners = [unit.officer for unit in Transcript(scenario=scenario).state.scenario.units]
    assert owners == ["orlov", "orlov", "zuev", "zuev"]


@pytest.fixture(params=["new", "doctor --mute"])
def review(request, gmkit, tmp_path):
    def run(*rows):
        roster = HEADER + UNIT.replace("175", "15000") + "\n".join(rows)
        ran = gmkit(*request.param.split(), "--scenario", write(tmp_path, OFFICER, roster))
        return " ".join((ran.out + ran.err).split())

    return run


def test_blank_and_unpayable_norms_are_warned_of(review):
    words = review("2,rifle,orlov,2,,130,28", "3,tank,orlov,2,1100,,1050")
    assert "a refit would be free: 2." in words
    assert "Fuel: a whole delivery is 309, and cannot pay the norm of 3 (1050)" in words
    assert "treatment would be free" not in words


def test_any_word_is_a_type_and_a_near_miss_of_a_tank_is_asked_about(review):
    others = ["миномёты", "сапёры", "противотанковая", "ПТР", "связь", "45-мм"]
    near = ["Т-34", "T34", "КВ-1", "тнаки", "лёгкие танки", "броневики", "СУ-76"]
    types = enumerate(["Танковая рота", *others, *near], 2)
    words = review(*(f"{n},{kind},orlov,1,1,1,1" for n, kind in types))
    assert re.findall("Is «(.*?)» a tank", words) == near
    assert re.search(r"\(§3.4\): 2 \D", words)
