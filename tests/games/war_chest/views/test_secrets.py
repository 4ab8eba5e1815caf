"""Two games that differ only in what is hidden must look the same to the room."""

import json

import pytest

from gmkit.app.command_line.meaning import LineMeaning
from gmkit.app.command_line.preview import foresee
from gmkit.app.new_game import new_game
from gmkit.app.session import Session
from gmkit.cli import main
from gmkit.core.errors import GmkitError
from gmkit.core.language.completion import complete
from gmkit.core.view import Audience
from tests.tui.console.rig import console

SETUP = "nobility\ndecrees spy march enlist\nlineup first\ndraw 1 pikeman royal {}\ndraw 2 {}\n"
GAMES = (
    SETUP.format("swordsman", "scout scout archer") + "deploy pikeman 10\nrecruit lancer archer\n",
    SETUP.format("pikeman", "royal cavalry lancer") + "deploy pikeman 10\nrecruit lancer royal\n",
)
LINES = ["move ", "move pikeman 11", "deploy swordsman 29", "pass ", "pass pikeman", "pass 2"]
LINES += ["discard ", "discard scout", "recruit pikeman ", "play swordsman pass", "draw 2 archer"]


def saved(file, script):
    new_game(file, "war-chest", seed=1)
    with Session.open(file) as session:
        session.script(script)
    return file


def output(capsys, file, *arguments):
    main(["-f", str(file), *arguments])
    captured = capsys.readouterr()
    return captured.out + captured.err


def meant(session, line):
    try:
        return LineMeaning.of(session.preview(line))
    except GmkitError as error:
        return error


def room_view(capsys, file):
    with Session.open(file) as session:
        scene = session.look()
        shown = [foresee(scene, line, meant(session, line), Audience.ROOM) for line in LINES]
    shown += [complete(scene.rules.grammar, scene.state, line).offers for line in LINES]
    shown += [
        scene.rules.panels(scene, Audience.PLAYERS),
        scene.rules.todo(scene, Audience.PLAYERS),
    ]
    commands = ["status"], ["status", "--json"], ["log"], ["log", "--search", "royal"]
    shown += [output(capsys, file, *command) for command in commands]
    return shown + [
        entry | {"wall": 0} for entry in json.loads(output(capsys, file, "log", "--json"))
    ]


@pytest.mark.parametrize("then", ["", "proclaim spy", "proclaim spy\ndiscard 1"])
def test_the_room_sees_no_hand(tmp_path, capsys, then):
    files = [saved(tmp_path / f"{n}.db", script + then) for n, script in enumerate(GAMES)]
    assert room_view(capsys, files[0]) == room_view(capsys, files[1])


def test_a_player_sees_his_own_coins_and_not_the_others(tmp_path, capsys):
    files = [
        saved(tmp_path / f"{n}.db", f"lineup first\ndraw 1\ndraw 2 {hand}")
        for n, hand in enumerate(["scout scout archer", "royal cavalry lancer"])
    ]
    for form in ((), ("--json",)):
        ravens, wolves = (
            {output(capsys, f, "status", "--as", n, *form) for f in files} for n in "12"
        )
        assert (len(ravens), len(wolves)) == (1, 2)
    assert "1 Scout  2 Scout  3 Archer" in output(capsys, files[0], "status", "--as", "волк")
    assert "not one player" in output(capsys, files[0], "status", "--as", "3")


def test_a_broken_line_is_listed_without_its_coin(tmp_path, capsys):
    refusal = output(capsys, saved(tmp_path / "game.db", GAMES[0]), "do", "void", "5")
    assert "#7" in refusal
    assert "archer" not in refusal.lower()


async def test_f2_shows_the_hand_to_play_until_the_turn_passes(tmp_path):
    saved(tmp_path / "game.db", GAMES[0])
    async with console(tmp_path) as master:
        assert "Hand" not in master.screen
        await master.press("f2")
        await master.sees("1 Royal 2 Swordsman")
        await master.enter("pass swordsman")
        await master.sees("Raven 1 passes")
        assert "Hand" not in master.screen
        await master.press("up")
        assert master.line == "deploy pikeman 10"
        await master.press("f2")
        await master.sees("1 Scout 2 Scout")
