"""What is chosen reaches the commands, and what is absent is told of first."""

from pathlib import Path

import pytest

from gmkit.app.menu.settings import Settings, SettingsFile


@pytest.fixture
def stick(laptop, gmkit, tmp_path):
    gmkit("new")
    laptop.ports, laptop.inputs = ["COM3", "COM4"], ["Built-in microphone", "USB cable"]
    laptop.sticks.append(tmp_path / "E")
    laptop.sticks[0].mkdir()
    return laptop.sticks[0]


async def test_the_settings_reach_the_console_and_the_check(laptop, stick):
    async with laptop.menu() as master:
        await master.choose("Settings", "Folder for copies")
        await master.press("down", "enter")
        await master.choose("Technicians' phones", "Record the walkie-talkie", "USB cable")
        await master.choose("Text radio", "Port", "COM4", "Protocol", "kiss", "Speed", "9600")
        await master.choose("Listen for a test message")
    modem, copies = "--port=COM4 --protocol=kiss --baud=9600", stick / "gmkit-copies"
    assert master.command == f"--file=game.db radio listen {modem}"
    async with laptop.menu() as master:
        await master.choose("Open the game")
        devices = f"{modem} --audio=USB cable"
        assert master.command == f"--file=game.db run {devices} --phones --copies={copies}"
        await master.choose("Check the sound")
        assert master.command == f"--file=game.db doctor {devices} --copies={copies}"


async def test_a_hasty_enter_turns_no_microphone_on(laptop, stick):
    async with laptop.menu() as master:
        await master.choose("Settings", "Record the walkie-talkie")
        assert "Built-in microphone" in master.words
        await master.press("enter")
    assert master.menu.settings == Settings()


async def test_another_port_does_not_inherit_dtr(laptop, stick):
    async with laptop.menu() as master:
        await master.choose("Settings", "Text radio", "Port", "COM3", "Raise DTR", "Port", "COM3")
        assert master.menu.settings.dtr
        await master.choose("Port", "COM4")
        assert not master.menu.settings.dtr


async def test_what_is_absent_is_named_and_not_forgotten(laptop, stick):
    copies = str(stick / "gmkit-copies")
    SettingsFile(Path()).change(copies=copies, port="COM9", audio="Old cable")
    stick.rmdir()
    async with laptop.menu() as master:
        await master.press("enter", "enter")
        assert master.commands == []
        for absent in (
            "saved beside the game",
            "no text radio at COM9",
            "no sound input «Old cable»",
        ):
            assert absent in master.words
        await master.choose("Change the settings", "Record the walkie-talkie")
        assert master.cursor == "Old cable (not plugged in)"
        await master.press("escape", "escape")
        await master.choose("Open all the same")
        radios = "--port=COM9 --protocol=lines --audio=Old cable"
        assert master.command == f"--file=game.db run {radios}"

        await master.press("enter")
        stick.mkdir()
        laptop.ports, laptop.inputs = ["COM9"], ["Old cable"]
        await master.press("enter")
        assert master.command == f"--file=game.db run {radios} --copies={copies}"


async def test_a_disk_that_is_nearly_full_is_told_of(laptop, stick, monkeypatch):
    monkeypatch.setattr("gmkit.app.doctor.LEAST_FREE_MEGABYTES", 10**12)
    async with laptop.menu() as master:
        await master.press("enter")
        assert "MB are free" in master.words
        await master.choose("Open all the same")
    assert master.command == "--file=game.db run"


async def test_a_typed_folder_must_be_there(laptop, stick):
    async with laptop.menu() as master:
        await master.choose("Settings", "Folder for copies", "Type or paste")
        await master.paste(str(stick / "no" / "such"))
        await master.press("enter")
        assert "There is no folder" in master.words
        await master.paste(f"'{stick}' ")
        await master.press("enter")
    assert master.menu.settings.copies == str(stick)


async def test_transcripts_need_the_extra_and_fetch_the_model(laptop, monkeypatch, tmp_path):
    monkeypatch.setenv("GMKIT_MODELS", str(tmp_path))
    monkeypatch.setattr("gmkit.tui.menu.pages.settings.find_spec", lambda name: None)
    async with laptop.menu() as master:
        await master.choose("Settings", "Transcripts")
        assert "not installed" in master.words
        monkeypatch.setattr("gmkit.tui.menu.pages.settings.find_spec", lambda name: True)
        await master.press("escape")
        await master.choose("Settings", "Transcripts")
    assert (master.command, master.menu.settings.transcribe) == ("radio model", True)


async def test_another_rule_set_opens_without_the_phones(laptop, gmkit):
    gmkit("new", "--game", "gipf")
    SettingsFile(Path()).change(phones=True)
    async with laptop.menu() as master:
        await master.press("enter")
    assert master.command == "--file=game.db run"
