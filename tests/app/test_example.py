from collections import Counter

from gmkit.core.bundle import DATA
from tests.play import Transcript

MOVEMENTS = ("place", "exhaust", "capture", "wound", "treat", "refit")


def test_its_last_line_decides_it():
    *lines, last = (DATA / "bely" / "example.txt").read_text("utf-8").splitlines()
    game = Transcript("\n".join(lines))
    assert game.status["outcome"] is None
    status = game.play(last).status
    assert (status["outcome"], status["clock"]["day"]) == ("victory", 8)
    assert [field["held"] for field in status["fields"]] == [True, False]
    assert status["debts"] == status["delivery_gaps"] == []


def test_it_moves_as_many_pieces_as_an_evening_does_and_breaks_no_rule(example):
    moved = Counter()
    for step in example.timeline.steps:
        assert not step.problems
        if step.entry.kind in MOVEMENTS:
            moved[step.at.day] += len(step.entry.facts[0].units)
    assert all(50 <= moved[day] <= 60 for day in range(1, 8))
