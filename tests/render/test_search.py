import pytest

from gmkit.core.view import Audience
from gmkit.render.playback import Playback
from gmkit.render.search import Query, find, has_words
from tests.play import drill


def finds(words, text):
    game = drill(f"note {text}")
    return has_words(game.scene.timeline, game.entries[-1], words)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("погиб", "гибнет"),
        ("погибла", "погибает"),
        ("погибших", "гибнет"),
        ("сдался", "сдаётся"),
        ("застрелился", "стреляется"),
        ("лечили", "вылечены"),
        ("захватили", "захвачена"),
        ("выставлял", "выставлены"),
        ("шёл", "идёт"),
        ("танков", "танками"),
        ("фишек", "фишку"),
        ("Белый", "Белом"),
        ("Кузнецовой", "Кузнецова"),
        ("Кимом", "Ким"),
        ("Бздыщенского", "Бздыщенский"),
        ("GIPF-фишки", "GIPF-фишка"),
        ("«погиб»,", "гибнет"),
        ("died", "dies"),
        ("fell", "fallen"),
        ("refitting", "refitted"),
    ],
)
def test_either_form_finds_the_other(one, other):
    assert finds(one, other)
    assert finds(other, one)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("убит", "отбит"),
        ("сдался", "дал"),
        ("поставка", "выставлены"),
        ("Титова", "Седова"),
        ("погиб", "погода"),
        ("3-я", "4-я"),
        ("died", "did"),
        ("?!", "слышу"),
    ],
)
def test_another_word_is_not_found(one, other):
    assert not finds(one, other)


def test_the_log_and_the_replay_find_titovs_death(example):
    [death] = find(example.timeline, Query("Титов погиб"))
    playback = Playback(example)
    assert playback.jump_hit("Титов погиб")
    assert playback.passed[-1] == death.entry
    assert str(death.entry.at) == "7/14:47"


def test_no_form_of_a_name_finds_who_fired_for_the_room():
    game = drill("start\nshot panin sedov")
    timeline, entry = game.scene.timeline, game.entries[-1]
    assert has_words(timeline, entry, "Паниным")
    assert not has_words(timeline, entry, "Паниным", Audience.ROOM)
