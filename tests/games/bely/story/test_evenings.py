"""Each officer's story of his own evening."""

import re

import pytest

from gmkit.core.i18n import speaking
from gmkit.core.view import Audience
from gmkit.games.bely.story.officers import stories
from tests.games.bely.support import QUIET
from tests.play import drill


def story(script, officer, audience=Audience.MASTER):
    return stories(drill(script).scene, audience)[officer]


def in_russian(scene):
    with speaking("ru"):
        return stories(scene, Audience.MASTER)


def test_it_has_posts_battles_losses_and_fate(example):
    assert in_russian(example)["titov"] == (
        "Майор Титов встречает первый рассвет в штабе, имея под началом шесть подразделений."
        " В первый день Зуев уходит в штаб, и оборону на мосту принимает Титов."
        " В штаб возвращается на четвёртый день."
        " На седьмой день снова выходит на передовую — на мост."
        " За время боёв переживает три артобстрела."
        " Всего Титов теряет четыре подразделения: одно в бою (39-я стрелковая рота) и три при"
        " падении обороны (37-я стрелковая рота, 41-й пулемётный взвод и 42-я батарея)."
        " На седьмой день Титов гибнет на мосту под танками: остановить их уже нечем."
    )


@pytest.mark.parametrize("name", ["Кузнецова", "Ким", "Гогоберидзе"])
def test_the_russian_fits_anybody(name):
    script = f"{QUIET}join {name} 13 14\nrelieve orlov {name}\ntanks bely 1\nshot {name} zuev"
    told = in_russian(drill(f"{script}\n@1/09:00 capture 1").scene)
    assert told[name.lower()] == (
        f"В первый день в дивизию прибывает {name}, имея под началом два подразделения."
        f" В тот же день Орлов уходит в штаб, и оборону в Белом принимает {name}."
        " Тогда же останавливает в Белом один немецкий танк."
        f" В тот же день {name} стреляет из пистолета, и Зуев погибает."
        f" Ни одного подразделения {name} не теряет."
        f" В первый день {name} гибнет в Белом, ведя подразделение в бой."
    )


def test_no_figure_can_be_taken_for_a_count(example):
    told = " ".join(in_russian(example).values())
    assert not re.search(r"(?<!№ )\b\d+\b(?!-)", told)


@pytest.mark.parametrize(
    ("script", "officer", "words"),
    [
        ("start\nwound 2\n@1/20:00", "orlov", "one unit for want of treatment"),
        ("start\nwound 12", "zuev", "one unit to shells and bombs"),
        ("start\ncapture 3\nmark 3 ready x", "orlov", "lost no unit"),
        ("start\ncapture 2 3 4\ntransfer 13 14 orlov\nmark 13 14 destroyed x", "orlov", "ruling"),
        ("start\nfall bridge", "zuev", "the bridge fell, and Зуев fell back to HQ"),
        ("start\nfall bridge\nretake bridge panin 13", "panin", "Панин retook the bridge"),
        ("start\nkill panin\n@1/21:00 revive panin x", "panin", "night before the second day"),
        ("start\ntransfer 13 14 sedov", "panin", "handed over two units"),
        ("start\nend victory", "zuev", "lived to see the victory, at the bridge"),
        ("start", "panin", "never went out to a field. Панин lost no unit. Панин is now at HQ."),
        ("relieve zuev panin\nstart", "panin", "met the first dawn in the line, at the bridge"),
    ],
)
def test_it_tells_what_happened(script, officer, words):
    assert words in story(script, officer)


def test_an_attack_that_killed_him_is_not_one_that_he_lived_through():
    assert "lived through" not in story("start\nempty orlov", "orlov")
    assert "stopped" in story(f"{QUIET}tanks bely 2", "orlov")
    assert "stopped" not in story(f"{QUIET}tanks bely 2\nempty bely", "orlov")


def test_a_long_evening_has_a_short_story():
    rounds = "send panin bely\nsend panin hq\n"
    few, many = (story("start\n" + rounds * count, "panin") for count in (6, 22))
    assert many == few.replace("five times", "21 times") != few


def test_the_room_is_not_told_who_fired():
    assert "Седов" in story("start\nshot panin sedov", "panin")
    assert story("start\nshot panin sedov", "panin", Audience.ROOM) == story("start", "panin")
    assert "Панин" not in story("start\nshot panin sedov", "sedov", Audience.ROOM)


def test_nobody_has_a_story_before_the_start_or_without_playing():
    assert stories(drill().scene, Audience.MASTER) == {}
    assert "panin" not in stories(drill("absent panin\nstart").scene, Audience.MASTER)
