from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gmkit.core.bundle import DATA
from gmkit.core.errors import GmkitError
from gmkit.core.history.clock import Anchor
from gmkit.core.history.common_facts import Heard
from gmkit.core.history.facts import Origin
from gmkit.core.i18n import LANGUAGES, speaking
from gmkit.render.script import rebuilds, script
from tests.play import Transcript, drill
from tests.random_evenings import EXAMPLES, evening


def log_of(scene):
    """What a rebuilt game's log must share with the first: all but numbers, notices and ticks."""
    timeline = scene.timeline
    return [
        (entry.at, entry.entered, entry.kind, timeline.stands(entry), entry.forced)
        for entry in timeline.entries
        if entry.origin is not Origin.AUTO and entry.kind not in ("link", "note")
    ], [
        (entry.at, entry.facts, timeline.stands(entry))
        for entry in timeline.entries
        if entry.origin is Origin.AUTO and not entry.find(Anchor)
    ]


def messages_of(scene):
    return [entry.facts[0] for entry in scene.timeline.entries if entry.find(Heard)]


def assert_rebuilt(scene):
    rebuilt = drill(script(scene), seed=scene.timeline.seed)
    status = scene.rules.report(scene)
    status["clock"]["running"] = False
    assert rebuilt.status == status
    assert log_of(rebuilt.scene) == log_of(scene)
    assert messages_of(rebuilt.scene) == messages_of(scene)


@settings(max_examples=settings().max_examples // 4)
@given(st.integers(0, 10**6), st.sampled_from(LANGUAGES), st.booleans())
def test_a_game_played_live_is_rebuilt_by_its_script(seed, language, console):
    with evening(seed, console=console) as live, speaking(language):
        live.play(70)
        assert_rebuilt(live.session.look())


def test_a_script_reads_as_the_master_typed_it():
    game = drill("""
        start
        @1/01:00 wound 2
        @1/04:00 amend 5 wound 3
        @1/06:00
        @1/05:00 treat 3
        keep void 4
    """)
    assert [line for line in script(game.scene).splitlines() if line[:1] not in "#"] == [
        "start",
        "e5: @1/01:00 wound 2",
        "@1/04:00 amend e5 wound 3",
        "@1/06:00",
        "@1/05:00 treat 3",
        "@1/06:00 keep void barrage:1",
    ]


@pytest.mark.parametrize("jump", ["skip", "resume elapsed"])
def test_an_undone_jump_of_the_clock_is_undone_again(jump):
    with evening() as live:
        live.type("start")
        live.wait(30)
        live.watch.wait(1500 if jump != "skip" else 0)
        live.session.submit(jump)
        live.wait(20)
        live.hear("is it night already?")
        live.session.submit("undo")
        scene = live.session.look()
    assert str(scene.clock.at) == "1/00:30"
    assert_rebuilt(scene)


def test_the_longest_line_and_message_survive():
    with evening() as live:
        live.type("start")
        live.session.submit("note " + "я" * 3995)
        live.hear("\x01" * 4300, "FIELD1")
        assert_rebuilt(live.session.look())


def test_a_line_break_in_a_note_does_not_become_a_command():
    with evening() as live:
        live.session.submit("note all quiet\nkill orlov")
        assert "note all quiet kill orlov\n" in script(live.session.look())


def test_a_script_that_differs_is_noticed():
    scene = drill("start\n@1/01:00 wound 2").scene
    assert rebuilds(scene, script(scene))
    assert not rebuilds(scene, script(scene).replace("wound 2", "wound 3"))
    assert not rebuilds(scene, script(scene).replace("wound 2", "treat 2"))


def test_a_message_heard_with_no_console_proposes_what_it_will_in_the_script():
    with evening(console=False) as live:
        live.type("start")
        live.type("exhaust 2")
        live.wait(1210)
        live.hear("refit all")
        live.session.submit("accept")
        assert_rebuilt(live.session.look())


@pytest.mark.parametrize("game", EXAMPLES)
@settings(max_examples=settings().max_examples // 30)
@given(dice=st.randoms(use_true_random=True))
def test_every_rule_set_is_rebuilt_with_its_corrections(game, dice):
    played = Transcript(game=game)
    for line in (DATA / game / "example.txt").read_text("utf-8").splitlines()[:120]:
        with suppress(GmkitError):
            played.play(line)
            if played.entries and dice.random() < 0.15:
                entry = dice.choice(played.entries[-5:])
                n, old = entry.n, entry.line
                mends = (f"void {n}\nkeep restore {n}", f"amend {n} {old}", f"undo\n{line}")
                played.play(f"{dice.choice(['keep', 'drop'])} {dice.choice(mends)}")
    rebuilt = Transcript(script(played.scene), game=game)
    assert rebuilt.status == played.status
    assert [entry.facts for entry in rebuilt.entries] == [entry.facts for entry in played.entries]
