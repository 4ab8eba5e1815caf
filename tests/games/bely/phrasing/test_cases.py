"""Everyday reports, and sentences that only look like them."""

import pytest

from gmkit.core.errors import GmkitError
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
