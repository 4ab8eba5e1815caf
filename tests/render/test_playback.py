import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gmkit.app.example import example_game
from gmkit.core.rules import Timeline
from gmkit.core.time.calendar import Moment
from gmkit.core.view import Audience
from gmkit.render.playback import Playback
from tests.play import drill
from tests.random_evenings import EXAMPLES, evening

few = settings(max_examples=settings().max_examples // 6)


@few
@given(st.integers(0, 10**6), st.randoms(use_true_random=True))
def test_replaying_to_any_entry_gives_the_state_that_the_live_game_had(seed, dice):
    with evening(seed) as live:
        live.play(70)
        playback = Playback(live.session.look())
    playback.switch()
    for was in dice.sample(live.scenes, len(live.scenes)):
        playback.go_to(len(was.timeline.entries))
        assert playback.scene.state == was.state


@few
@given(st.integers(0, 10**6), st.lists(st.floats(0, 1), min_size=5, max_size=5), st.booleans())
def test_a_seek_shows_what_status_at_does(seed, shares, as_known):
    with evening(seed) as live:
        live.play(70)
        game = live.session.look()
    playback = Playback(game)
    if as_known:
        playback.switch()
    for share in shares:
        playback.seek(share * playback.length)
        wanted = game.rewound(playback.at, as_known=as_known)
        assert game.rules.report(playback.scene) == game.rules.report(wanted)


@pytest.mark.parametrize("game", EXAMPLES)
def test_every_rule_set_steps_by_entry_to_its_outcome(game):
    scene = example_game(game)
    playback, report = Playback(scene), scene.rules.report
    playback.switch()
    for count in range(len(scene.timeline.entries), -1, -7):
        playback.go_to(count)
        afresh = Timeline(scene.rules, 1).extended(scene.timeline.entries[:count])
        assert report(playback.scene) == report(playback.scene._replace(timeline=afresh))
    assert len(playback.play(10**6)) > 0
    assert playback.is_over
    assert report(playback.scene) == report(scene)


def test_a_late_report_is_in_one_view_and_not_yet_in_the_other():
    playback = Playback(drill("start\n@1/01:00 wound 2\n@1/21:00\n@1/15:00 treat 2").scene)
    playback.seek(playback.second_at(Moment(1, 1230)))
    assert playback.scene.state.pieces["2"].state == "ready"
    playback.switch()
    assert playback.scene.state.pieces["2"].state == "destroyed"


def test_turning_points_are_deaths_bookmarks_shortages_breakthroughs_and_the_end(example):
    playback, stops = Playback(example), []
    while playback.jump_turning_point():
        stops.append(playback.passed[-1].kind)
    assert stops == [
        *("capture", "bookmark", "dawn", "tanks", "dawn", "dawn"),
        *("capture", "bookmark", "tanks", "dawn", "tanks", "end"),
    ]
    assert playback.jump_turning_point(back=True)
    assert str(playback.at) == "8/11:51"


def test_a_death_that_was_taken_back_turned_only_the_game_as_known():
    playback = Playback(drill("start\n@1/01:00 kill panin\n@1/02:00 undo").scene)
    assert not playback.jump_turning_point()
    playback.switch()
    assert playback.jump_turning_point()


def test_search_goes_round_and_passes_over_hidden_secrets(example):
    playback = Playback(example)
    playback.seek(playback.length)
    assert playback.jump_hit("ЗАМЕРЗЛИ")
    assert playback.at.day == 5
    assert not playback.jump_hit("синей коробке")
    assert playback.jump_hit("синей коробке", Audience.MASTER)


def test_days_are_jumped_by_their_dawns(example):
    playback, stops = Playback(example), []
    playback.seek(2000)
    for back in (False, True, True, True, True):
        playback.jump_day(back=back)
        stops.append(str(playback.at))
    assert stops == ["3/00:00", "2/00:00", "1/00:00", "0/00:00", "0/00:00"]
