"""Reports that contradict the map stand, and are doubted."""

import pytest

from gmkit.core.bundle import DATA
from gmkit.core.view import Audience, Slot
from tests.games.afro_arub.support import EXAMPLE, Game, edited

# Rifles 13, militia 14 and 15, and gunboat 16. Elm's headquarters, 6, is at 0306.
WAR = "buy acacia rifles; buy acacia militia; buy date militia; buy baobab gunboat; start"


def doubts(game, line):
    entry = game.enter(line).entry
    return [str(doubt) for doubt in game.scene.timeline.step(entry).doubts]


@pytest.mark.parametrize(
    ("before", "line", "doubt"),
    [
        ("", "occupy 0906 cedar", "cedar: no troops at 0906; the nearest is gun-cart 4 at 0902"),
        ("move 13 0906", "occupy 0906 cedar", "cedar: no troops at 0906"),
        ("", "occupy 0611 acacia", "acacia: no troops at 0611"),
        ("destroy 4", "occupy 0906 cedar", "cedar: no troops are left on the map"),
        ("", "capture elm 14", "militia 14 is at 0202, out of contact with the president at 0306"),
        ("destroy 6 acacia", "capture elm 14", "out of contact with the president at 0306"),
        ("capture elm 14", "capture elm 9", "out of contact with the president at 0202"),
        ("capture elm 14", "rescue elm", "yellow: no troops at 0202"),
        ("", "move 13 0110", "rifles 13: 0110 is sea"),
        ("move 16 0110", "move 15 0110", "militia 15: 0110 is sea"),
        ("", "grant acacia guns 0110", "guns 17: 0110 is sea"),
        ("", "move 16 0202", "gunboat 16: 0202 is dry land"),
        ("move 13 16 0110", "move 16 0210", "rifles 13: 0110 is sea"),
        ("", "raze 0311 fig", "fig: no troops at 0311; the nearest is gun-cart 8 at 0308"),
        ("", "raze 0911", "no troops at 0911"),
        ("", "kill date acacia", "acacia: no troops at 0205"),
        ("move 15 0203", "kill date acacia", "acacia: no troops at 0205"),
        ("", "kill cedar", "The enemy: no troops at 0902"),
        ("", "destroy 15 acacia", "acacia: no troops at 0205"),
        ("move 13 0204", "destroy 15 cedar", "cedar: no troops at 0205"),
        ("", "loss 13 2", "The enemy: no troops at 0202"),
        ("grant acacia guns 0201", "loss 15 2 acacia", "acacia: no troops at 0205"),
        ("move 13 0204; destroy 13 date; next", "destroy 15 acacia", "acacia: no troops at 0205"),
        ("", "isolate 0902", "The enemy: no troops at 0902"),
        ("capture elm 14", "deliver elm", "militia 14 is at 0202, not at the capital, 0502"),
    ],
)
def test_a_report_against_the_map(before, line, doubt):
    (raised,) = doubts(Game(f"{WAR}; {before}"), line)
    assert doubt in raised


@pytest.mark.parametrize(
    ("before", "line"),
    [
        ("move 4 0906", "occupy 0906 cedar"),
        ("move 14 0305", "capture elm 14"),
        ("move 14 0306; destroy 6 acacia", "capture elm 14"),
        ("capture elm 14; move 15 0203", "rescue elm"),
        ("capture elm 14; rescue elm", "capture elm 13"),
        ("", "move 13 16 0110"),
        ("", "move 13 0611"),
        ("", "move 16 0506"),
        ("grant acacia helicopter", "move 17 0110"),
        ("move 13 16 0110", "move 13 16 0210"),
        ("move 8 0311", "raze 0311 fig"),
        ("move 16 0510", "raze 0311 baobab"),
        ("move 13 0204", "kill date acacia"),
        ("move 13 0204; destroy 5 acacia", "kill date"),
        ("move 13 0204", "destroy 15"),
        ("move 13 0204; destroy 13 date", "destroy 15 acacia"),
        ("grant acacia guns", "loss 15 2 acacia"),
        ("move 13 0204", "isolate 0205"),
        ("isolate 0902", "relieve 0902"),
        ("capture elm 14; move 14 0502", "deliver elm"),
    ],
)
def test_a_report_that_fits_the_map(before, line):
    assert doubts(Game(f"{WAR}; {before}"), line) == []


def test_a_doubted_report_counts():
    assert Game(f"{WAR}; occupy 0906 cedar").scores("cedar") == {"state_capitals": 10}


def test_ceded_land_borders_the_winners():
    game = Game(EXAMPLE)
    assert doubts(game, "cede 0305 acacia") == ["0305 touches no land of green"]
    assert doubts(game, "cede 0405 acacia") == []


def test_a_state_has_one_kind_of_tribe(tmp_path):
    def game(**tribes):
        changes = ((f'id = "{it}",', f'id = "{it}", tribe = "{of}",') for it, of in tribes.items())
        (folder := tmp_path / "".join(tribes.values())).mkdir()
        return Game(scenario=edited(folder, *changes))

    mixed = ["green: a state has one kind of tribe, not Hill, River"]
    assert doubts(game(acacia="Hill", cedar="River"), "start") == mixed
    alike = game(acacia="Hill", cedar="hill", date="River")
    assert doubts(alike, "start") == []
    assert doubts(alike.play("undo"), "defect cedar date") == mixed


def test_the_example_raises_none():
    sequel = (DATA / "afro-arub" / "between-wars.txt").read_text(encoding="utf-8")
    assert [
        step.doubts
        for step in Game(EXAMPLE + sequel.replace(";", ",")).scene.timeline.steps
        if step.doubts
    ] == []


@pytest.mark.parametrize("script", ["", WAR, EXAMPLE])
def test_the_map_is_the_main_panel(script):
    game = Game(script)
    panels = game.rules.panels(game.scene, Audience.ROOM)
    assert [panel.title for panel in panels if panel.slot is Slot.MAIN] == ["Map"]
