"""A refold does less work than a fold from scratch, and gives the same game."""

from random import Random

import pytest

from gmkit.core.history.facts import Origin
from gmkit.core.rules import Timeline
from tests.bench.evening import EVENT, SEED, script
from tests.play import Transcript


@pytest.fixture
def game():
    return Transcript("\n".join(script(EVENT)), seed=SEED)


def account(timeline):
    steps = [(s.entry, *map(str, (*s.effects, *s.problems, *s.doubts))) for s in timeline.steps]
    middle = timeline.first(len(steps) // 2)
    return steps, timeline.state.pieces, timeline.state.movements, middle.state.pieces


def from_scratch(timeline):
    return Timeline(timeline.rules, timeline.seed).extended(timeline.entries)


def test_a_refold_stops_once_the_state_is_what_it_was(game):
    placing = next(entry for entry in game.entries if entry.kind == "place")
    receipt = game.enter(f"keep void {placing.n}")
    before, after = receipt.before.timeline, receipt.after.timeline
    assert len(after.steps_not_in(before)) < len(after.steps) // 3
    assert account(after) == account(from_scratch(after))


def test_a_line_that_was_tried_is_not_folded_again_and_keeps_its_own_times(game):
    before = game.scene.timeline
    tried = game.enter("@1/00:01 adjust fuel 5 a barrel")
    entered = before.extended([entry := tried.entry._replace(wall=tried.entry.wall + 1)])
    assert [step.entry for step in entered.steps_not_in(tried.after.timeline)] == [entry]
    assert account(entered) == account(from_scratch(entered))


def test_random_voids_and_restores_give_what_a_fold_from_scratch_gives(game):
    dice = Random(1)
    typed = [e for e in game.entries if e.origin is Origin.TYPED and e.kind in ("place", "radio")]
    for entry in dice.choices(typed[::8], k=25):
        game.enter(f"keep {'void' if game.scene.timeline.stands(entry) else 'restore'} {entry.n}")
        assert account(game.scene.timeline) == account(from_scratch(game.scene.timeline))


def test_an_amendment_that_is_soon_forgotten_still_names_the_line_that_it_breaks(game):
    placing = next(entry for entry in game.entries if entry.kind == "place")
    later = next(e for e in game.entries[placing.n :] if e.kind == "place")
    assert f"#{later.n} " in game.refused(
        f"amend {placing.n} {placing.line} {later.facts[0].units[0]}"
    )
