import pytest

from gmkit.core.history.common_facts import Heard
from gmkit.core.views.logbook import record
from gmkit.render.script import rebuilds, script
from tests.play import drill


@pytest.fixture
def game():
    return drill("start\n@1/03:00\ncall: heard -\n@1/04:00")


def message(game):
    return record(game.scene.timeline, next(e for e in game.entries if e.find(Heard)))


def proposed(game):
    return [entry.find(Heard).proposal for entry in game.scene.timeline.index.proposals()]


def test_a_draft_only_proposes_and_is_doubted_when_accepted(game):
    game.enter("said call draft Захвачена 3.")
    assert proposed(game) == ["захватить 3"]
    assert "may have misheard" in str(*message(game).doubts)
    assert game.row("units", "3")["state"] == "ready"
    receipt = game.enter("accept call")
    assert "may have misheard" in str(*receipt.after.timeline.step(receipt.entry).doubts)
    assert (str(receipt.entry.at), game.row("units", "3")["state"]) == ("1/03:00", "destroyed")


def test_the_masters_words_outrank_any_draft_until_they_are_voided(game):
    game.play("said call draft exhaust 3\nown: said call exhaust 4\nsaid call draft exhaust 2")
    assert (message(game).text, message(game).doubts) == ("exhaust 4", [])
    assert proposed(game) == ["exhaust 4"]
    game.enter("void own")
    assert proposed(game) == ["exhaust 2"]


def test_words_that_are_no_report_withdraw_the_proposal(game):
    game.play("said call draft exhaust 3\nsaid call all quiet")
    assert proposed(game) == []
    assert "not a radio proposal" in game.refused("accept call")


def test_new_words_ask_again_what_was_dismissed(game):
    game.play("said call draft exhaust 3\ndismiss call")
    assert proposed(game) == []
    game.enter("said call exhaust 4")
    assert proposed(game) == ["exhaust 4"]


def test_new_words_warn_of_what_was_accepted_and_never_enter_it_twice(game):
    accepted = game.play("said call draft exhaust 3").enter("accept call").entry
    receipt = game.enter("said call exhaust 4")
    (doubt,) = receipt.after.timeline.step(receipt.entry).doubts
    assert f"#{accepted.n} was entered from the old words" in str(doubt)
    assert proposed(game) == []


def test_only_a_voice_message_takes_words(game):
    assert "not a voice message" in game.refused("said 1 hello")
    assert "what was said" in game.misread("said call")


@pytest.mark.parametrize("words", [r"\u0064raft beer", "draft черновик", "draft exhaust 3"])
def test_a_script_rebuilds_the_words_and_whose_they_are(game, words):
    game.play(f"note first\nold: said call draft wrong\namend old said 5 {words}")
    text = script(game.scene)
    assert rebuilds(game.scene, text)
    assert message(drill(text)).entry.facts == message(game).entry.facts
    assert message(game).text != "wrong"
