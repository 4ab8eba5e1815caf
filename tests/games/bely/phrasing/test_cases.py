"""Everyday reports, and sentences that only look like them."""

import pytest

from gmkit.core.errors import BadInput, GmkitError
from tests.games.bely.phrasing.situation import cases, lines, outcome, situation


@pytest.mark.parametrize(("said", "means"), [case for case in cases() if case[1] != "-"])
def test_a_report_does_what_its_strict_lines_do(said, means):
    assert outcome(said) == outcome(*means.split(" ; "))


@pytest.mark.parametrize("said", [said for said, means in cases() if means == "-"])
def test_anything_else_changes_nothing(said):
    game = situation()
    before = game.status
    try:
        entered = lines(game, said)
    except GmkitError:
        entered = []
    # Pieces that are only counted may be noted, with their numbers to come.
    assert [line for line in entered if not line.split()[1].startswith("?")] == []
    assert game.status == before


@pytest.mark.parametrize("said", ["5:30 ранена 3", "5:30 — ранена тройка"])
def test_a_report_after_a_bare_time_is_offered_with_its_stamp(said):
    with pytest.raises(BadInput, match="Did you mean `@5:30 ранить 3`"):
        situation().enter(said)
