"""`gmkit scenario` for a list of players."""

import csv
import json
from pathlib import Path

import pytest

from gmkit.games.bely.generation.officers import MOST, cast
from gmkit.games.bely.loading.review import doubts
from gmkit.games.bely.rehearsal.plan import with_norms
from tests.play import Transcript


def made(gmkit, *words):
    gmkit("scenario", "ours", *words)
    return Transcript(scenario=Path("ours/scenario.toml").absolute()).state


@pytest.mark.parametrize("players", [2, 5, 8, 9, 13, 20, MOST])
def test_a_division_is_ready_to_start(gmkit, players):
    state = made(gmkit, "--players", players)
    assert (len(state.officers), state.supply) == (players, 15_004_00)
    assert list(doubts(state)) == []
    assert state.scenario.orders
    assert state.scenario.rewards
    assert all(piece.unit.name.startswith(f"{unit}-") for unit, piece in state.pieces.items())
    hands = [len(list(state.owned(officer))) for officer in state.officers]
    assert max(hands) - min(hands) <= 1
    gmkit("new", "--scenario", "ours/scenario.toml")
    gmkit("do", "start")
    assert json.loads(gmkit("status", "--json").out)["stock"]["shells"] == 10054


@pytest.mark.parametrize(("players", "fighting"), [(5, 2), (6, 4)])
def test_the_first_in_the_list_go_to_the_fields(gmkit, players, fighting):
    officers = made(gmkit, "--players", players).officers.values()
    assert [n for n, officer in enumerate(officers) if officer.post != "hq"] == [*range(fighting)]


@pytest.mark.parametrize("percent", [100, 60, 130])
def test_no_two_payments_are_alike(gmkit, percent):
    units = with_norms(made(gmkit, "--players", 9).scenario.units, percent)
    ways = [unit.refit_cost for unit in units] + [u.treat_cost for u in units if not u.is_tank]
    costs = [way(double=double) for way in ways for double in (False, True)]
    assert len(set(costs)) == len(costs)


def test_names_are_kept_and_the_rest_are_invented(gmkit):
    names = ' старший лейтенант  Ким,Анна "Гроза" Ли,Орлов,'
    state = made(gmkit, "--officers", names, "--players", 6)
    assert [(o.title, o.name, o.post) for o in state.officers.values()][:4] == [
        ("старший лейтенант", "Ким", "bely"),
        ("капитан", 'Анна "Гроза" Ли', "bely"),
        ("капитан", "Орлов", "bridge"),
        ("капитан", "Громов", "bridge"),
    ]


def test_two_letters_name_an_invented_officer():
    assert len({officer.id[:2] for officer in cast(MOST, [])}) == MOST


def test_the_roster_is_for_a_russian_excel(gmkit):
    gmkit("scenario", "--players", 9)
    text = Path("roster.csv").read_bytes().decode("utf-8")
    assert text.startswith("\ufeff№;Подразделение;Тип;Командир;Снабжение;Снаряды;")
    rows = list(csv.reader(text.splitlines()[1:], delimiter=";"))
    assert sum(int(row[4]) for row in rows) == 15004


@pytest.mark.parametrize(("players", "guess"), [(7, True), (8, False), (20, False), (21, True)])
def test_it_says_when_the_balance_is_a_guess(gmkit, players, guess):
    assert ("a best guess" in gmkit("scenario", "--players", players).err) == guess


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--players", "1"], "from 2 to 36"),
        (["--players", "1000000000"], "from 2 to 36"),
        (["--officers", "Орлов Зуев Панин"], "commas"),
        (["--officers", "a,b,c", "--players", "2"], "names 3"),
        (["--officers", "Ёлкин,елкин"], "twice"),
        (["--officers", "Мост,=1+1"], "«=1+1» will not do"),
        (["--officers", "a," + "b" * 99], "longer than 40"),
        (["--players", "9", "--game", "tunisia"], "for the game bely"),
    ],
)
def test_a_bad_list_writes_nothing(gmkit, tmp_path, words, cause):
    assert cause in gmkit("scenario", "ours", *words, status=2).err
    assert not list(tmp_path.iterdir())
