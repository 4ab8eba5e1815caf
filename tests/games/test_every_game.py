"""What holds for every rule set, and for every catalogue of translations."""

from collections import defaultdict

import pytest

from gmkit.core.bundle import DATA
from gmkit.core.i18n import LANGUAGES, speaking
from gmkit.core.language.line import MODIFIERS
from gmkit.core.text import is_cyrillic, normalize, other_layout
from gmkit.games import GAMES
from tests.play import Transcript, rules_of

every_game = pytest.mark.parametrize("game", GAMES)


@every_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_verbs_example_parses(game, language):
    rules = rules_of(game)
    for verb in rules.grammar:
        with speaking(language):
            example = str(verb.example)
            assert rules.grammar.parse(example, rules.begin()).verb is verb
        assert is_cyrillic(example.split()[0]) == (language == "ru"), example


@every_game
def test_no_two_spellings_collide_on_either_layout(game):
    meanings = defaultdict(set)
    for term in (*MODIFIERS, *(verb.term for verb in rules_of(game).grammar)):
        for spelling in term.spellings:
            meanings[normalize(spelling)].add(term)
            meanings[normalize(other_layout(spelling))].add(term)
    assert [word for word, terms in meanings.items() if len(terms) > 1] == []


@every_game
def test_the_example_game_is_decided_by_its_last_line_and_no_sooner(game):
    lines = map(str.strip, (DATA / game / "example.txt").read_text(encoding="utf-8").splitlines())
    transcript, outcomes = Transcript(game=game), []
    for line in lines:
        if line and not line.startswith("#"):
            outcomes.append(transcript.play(line).status["outcome"])
    assert transcript.status["game"] == game
    assert [outcome is not None for outcome in outcomes] == [False] * (len(outcomes) - 1) + [True]
