"""A refusal that names a way out carries it as a line."""

import pytest

from gmkit.core.errors import Refusal
from tests.play import Transcript


def remedies(game, line):
    with pytest.raises(Refusal) as refusal:
        game.enter(line)
    return [remedy for remedy in refusal.value.remedies if not remedy.startswith("force")]


@pytest.mark.parametrize(
    ("game", "script", "line", "offered"),
    [
        ("afro-arub", "", "next", ["start"]),
        ("disk-wars", "", "next", ["start"]),
        ("war-chest", "", "draw", ["lineup ", "deal", "draft"]),
        ("war-chest", "deal", "draw", ["toss"]),
        ("war-chest", "deal\ntoss", "pass", ["draw"]),
        ("war-chest", "", "decrees", ["nobility"]),
        ("bely", "start", "enemy bely a5-b5", ["follow bely"]),
        ("bely", "start", "unfollow bridge", ["follow bridge"]),
        ("bely", "follow bely", "enemy bely a5-b5", ["start"]),
    ],
)
def test_the_way_out_is_offered_and_a_whole_one_is_accepted(game, script, line, offered):
    assert remedies(Transcript(script, game=game), line) == offered
    for remedy in offered:
        if not remedy.endswith(" "):
            Transcript(script, game=game).enter(remedy)
