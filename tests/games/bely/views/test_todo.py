"""What the to-do list gives the master to say, and to enter for a reward card."""

import re

import pytest

from gmkit.core.errors import BadInput
from gmkit.core.i18n import LANGUAGES, speaking
from gmkit.core.view import Audience
from tests.games.bely.support import drill_with
from tests.play import Transcript, drill


def todo(game, audience=Audience.ROOM):
    return game.rules.todo(game.scene, audience)


def said(game):
    return [item.say for item in todo(game) if item.say]


def test_each_attack_has_one_sentence_for_each_field():
    game = drill("start")
    assert said(game) == [
        "Bely, this is HQ. Barrage. Орлов, Громов: a piece each from the reserve. Numbers?",
        "Bridge, this is HQ. Barrage. Зуев: a piece each from the reserve. Numbers?",
    ]
    assert said(game.play("wound 2 10\ntanks bely 2\nraid panin")) == [
        "Bely, this is HQ. Barrage. Громов: a piece each from the reserve. Numbers?",
        "Bely, this is HQ. Breakthrough. Give 2 pieces from the reserves, no tanks. Numbers?",
        "Air raid. Панин: give up a piece",
    ]
    assert said(game.play("@1/20:00")) == []


def test_an_overrun_is_put_to_the_field_in_one_sentence():
    (sentence,) = said(drill("start\nwound 2 6 10\ntanks bridge 3"))
    assert sentence.startswith("Bridge, this is HQ. Зуев dies under the tanks")
    assert "Bridge falls" in sentence


def cards(game):
    return [item.line for item in todo(game) if item.tick.startswith("tick card")]


@pytest.mark.parametrize(
    ("card", "offered", "more"),
    [
        (2, "adjust топливо +60 по карточке", ""),
        (4, "adjust медикаменты +300 по карточке", ""),
        (5, "calloff", ""),
        (6, "reinforce ", "orlov rifle"),
    ],
)
def test_a_cards_line_is_offered_until_it_is_entered(card, offered, more):
    game = Transcript("start")
    status = game.status
    assert cards(game) == []
    assert cards(game.play(f"reward {card}")) == [offered]
    assert game.status == status
    assert cards(game.play(offered + more)) == []
    assert cards(game.play("undo")) == [offered]
    assert cards(game.play(f"tick card {card}")) == []


def test_the_masters_own_wording_serves_but_another_adjustment_does_not():
    game = Transcript("start\nadjust fuel 60 found earlier\nreward 2\nadjust fuel -20 a fire")
    assert cards(game)
    assert not cards(game.play("adjust 0 0 60 a convoy"))


def test_a_cards_text_is_for_the_master_alone():
    game = Transcript("start\nreward 2")
    assert "обоз" in str(todo(game, Audience.MASTER))
    assert "обоз" not in str(todo(game))


def card(line):
    return f'[[rewards]]\ntext = "A trophy"\nline = "{line}"\n'


def test_two_cards_with_one_line_need_it_twice(tmp_path):
    game = drill_with(tmp_path, card("adjust fuel 5") * 2, "start\nreward\nreward")
    assert cards(game.play("adjust fuel 5 a trophy")) == ["adjust fuel 5 "]


@pytest.mark.parametrize(
    "line", ["adjst fuel 5 x", "adjust fule 5 x", "kill nobody", "undo", "@1/05:00 kill orlov"]
)
def test_a_cards_line_is_checked_with_the_scenario(tmp_path, line):
    with pytest.raises(BadInput, match=r"rewards\[1\]\.line"):
        drill_with(tmp_path, card(line))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_time_reads_as_a_time_of_day(language):
    game = drill("set raids.from 13:11\nset raids.to 13:11\nset raids.per_day 1\nstart")
    words = []
    with speaking(language):
        for line in ("@1/12:30 note soon", "postpone", "@1/20:30 note night"):
            words.append(game.enter(line).entry.facts[0].describe(game.state))
            words += (f"{item.text} {item.detail}" for item in todo(game, Audience.MASTER))
    assert {"en": "In 41 s: air raid", "ru": "Через 41 с: авианалёт"}[language] in " ".join(words)
    assert not re.findall(r"(?i)\b(?:at|until|в|до) \d+:\d\d", " ".join(words))
