"""`gmkit menu` on a pty, with the real commands behind it."""

import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from gmkit.app.menu.settings import SettingsFile
from tests.faults.rig import PATIENCE, Terminal, gmkit, lines, make_game, saved
from tests.machine import skip_on_windows

skip_on_windows("pty")

import termios  # noqa: E402

ESCAPE, CTRL_Q = "\x1b", "\x11"
CLEAR, MAIN_SCREEN, ERASE_LINE_ABOVE = "\x1b[2J", "\x1b[?1049l", "\x1b[1A\x1b[2K"
WAITING = "Press Enter to go back to the menu"


class Menu(Terminal):
    def step(self, keys, shown):
        self.forget()
        self.type(keys)
        self.sees(shown)

    @property
    def command_pid(self):
        return int(Path(f"/proc/{self.pid}/task/{self.pid}/children").read_text())

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.pid, signal.SIGKILL)
        self.process.wait()

    def _command(self, options, hampered):
        return [sys.executable, "-m", "gmkit", "menu", *options]


@pytest.fixture(autouse=True)
def browser(tmp_path, monkeypatch):
    """The only one there is. It notes what it is given in the file that is returned."""
    monkeypatch.chdir(tmp_path)
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    (programs := tmp_path / ".bin").mkdir()
    (script := programs / "browser").write_text(f'#!/bin/sh\necho "$1" >> "{programs}/opened"\n')
    script.chmod(0o755)
    monkeypatch.setenv("PATH", str(programs))
    monkeypatch.setenv("BROWSER", str(script))
    return programs / "opened"


def test_a_whole_evening_needs_no_command_line(tmp_path, cable, browser):
    SettingsFile(tmp_path).change(port=cable.port)  # A pty is in no list of ports.
    (stick := tmp_path / "флешка").mkdir()
    with Menu(game := tmp_path / "вечер.db") as menu:
        menu.sees("There is no game here yet")
        menu.step("31", "The players' surnames")
        menu.step("Иванов, Петров\rмайор Сидоров\t", "Сидоров")
        menu.step("\r", "HQ: Сидоров")
        menu.step("вечер\r", "Made вечер.db")
        menu.step("\r", "Game: вечер")
        menu.step("91", "Plug the stick in")
        typed_path = menu.drawn.split(" Type or paste")[0][-1]
        menu.step(typed_path, "drag it")
        menu.step(f"{stick}\r", "Technicians' phones")
        menu.step(ESCAPE, "Main menu")

        menu.step("6", WAITING)
        assert f"{cable.port} opens" in menu.drawn
        menu.step("\r", "Main menu")
        menu.step("51", WAITING)
        assert str(paper := tmp_path / "вечер-paper.html") in menu.drawn
        menu.step("\r", "A blank book")
        menu.step(ESCAPE, "Main menu")

        menu.step("1", "F9")
        menu.enter("start")
        with Menu(game) as second:
            second.sees("Its console is open in another window")
            second.step("\r", "DAY 1")
        cable.send(b"the bridge holds\n")
        menu.sees("the bridge holds")
        menu.enter("skip")
        menu.until(lambda: list(stick.glob("вечер-*-night1.db")), "the copy")
        menu.type("end victory\r")
        menu.until(lambda: "end victory" in lines(game), "the end")
        menu.step(CTRL_Q, "Main menu")

        menu.step("71", WAITING)
        menu.step("\r", "Replay this game")
        menu.step("3", "Space")
        menu.step(CTRL_Q, "Replay this game")
        menu.type(CTRL_Q)
        assert menu.process.wait(PATIENCE) == 0
    debrief = tmp_path / "вечер-debrief.html"
    assert browser.read_text().split() == [paper.as_uri(), debrief.as_uri()]
    assert "Сидоров" in debrief.read_text("utf-8")


def test_ctrl_c_stops_the_command_and_its_words_stay(tmp_path, cable):
    game = make_game(tmp_path)
    SettingsFile(tmp_path).change(port=cable.port)
    with Menu(game) as menu:
        menu.sees("Main menu")
        menu.step("955", "Ctrl+C stops it")
        menu.until(lambda: saved(game), "the port to open")
        menu.type("\r\r")
        cable.send(b"one two three\n")
        menu.sees("one two three")
        os.killpg(menu.pid, signal.SIGINT)
        menu.sees(WAITING)
        menu.until(lambda: not termios.tcgetattr(menu.tty)[3] & termios.ICANON, "it to wait")
        assert menu.drawn.endswith(WAITING)
        menu.step("\r", "Listen for a test message")


def test_the_menu_outlives_a_console_that_is_killed(tmp_path):
    with Menu(make_game(tmp_path)) as menu:
        usual = termios.tcgetattr(menu.tty)
        menu.sees("Main menu")
        menu.step("1", "F9")
        menu.enter("start")
        os.kill(menu.command_pid, signal.SIGKILL)
        menu.sees(f"It ended with a fault, or was stopped {WAITING}")
        menu.step("\r", "Carry on with the game")
        menu.type(CTRL_Q)
        assert menu.process.wait(PATIENCE) == 0
        assert termios.tcgetattr(menu.tty) == usual


def test_with_no_browser_the_path_is_said(tmp_path):
    with Menu(make_game(tmp_path), env={"BROWSER": ""}) as menu:
        menu.sees("Main menu")
        menu.step("71", f"No program here opens it. It is at: {tmp_path / 'game-debrief.html'}")


@pytest.mark.parametrize(
    ("options", "variable", "title"),
    [((), "", "Главное меню"), (("--lang", "en"), "", "Main menu"), ((), "en", "Main menu")],
)
def test_a_named_language_beats_the_remembered_one(tmp_path, options, variable, title):
    SettingsFile(tmp_path).change(language="ru")
    with Menu(
        tmp_path / "game.db", *options, env={"GMKIT_LANG": variable, "LANGUAGE": "en"}
    ) as menu:
        menu.sees(title)


def test_run_ignores_what_the_menu_remembers(tmp_path):
    SettingsFile(tmp_path).change(language="ru", port="COM9", game="other.db")
    with Terminal(make_game(tmp_path), "--mute", env={"GMKIT_LANG": "", "LANGUAGE": "en"}) as run:
        assert "no port" in run.ready().drawn


def test_it_needs_a_terminal(tmp_path):
    ran = gmkit(tmp_path / "game.db", "menu", input="")
    assert (ran.returncode, "needs a terminal" in ran.stderr) == (2, True)
    assert not list(tmp_path.glob("g*"))


def test_a_command_has_a_clear_screen_and_leaves_no_prompt(tmp_path):
    with Menu(make_game(tmp_path)) as menu:
        menu.sees("Main menu")
        menu.step("71", WAITING)
        assert CLEAR in menu.sent.partition("Working")[0].rpartition(MAIN_SCREEN)[2]
        menu.until(lambda: not termios.tcgetattr(menu.tty)[3] & termios.ICANON, "it to wait")
        menu.step("\r", "Replay this game")
        assert menu.sent.startswith(ERASE_LINE_ABOVE)
