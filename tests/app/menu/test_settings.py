"""The menu's file, as people and disks leave it."""

import errno
from pathlib import Path

import pytest

from gmkit.app.menu.settings import FILE, Settings, SettingsFile


def test_two_menus_keep_each_others_changes(tmp_path):
    first, second = SettingsFile(tmp_path), SettingsFile(tmp_path)
    first.change(copies='E:\\копии "9"')
    second.change(language="ru")
    assert first.settings == Settings(copies='E:\\копии "9"', language="ru")
    assert [path.name for path in tmp_path.iterdir()] == [FILE]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_notepad_may_save_it_as_it_likes(tmp_path, encoding):
    (tmp_path / FILE).write_text('audio = "Линейный вход звуковой карты"\r\n', encoding)
    assert SettingsFile(tmp_path).settings == Settings(audio="Линейный вход звуковой карты")


@pytest.mark.parametrize(
    "line",
    [
        "phones = 1",
        "baud = true",
        "baud = 9601",
        "protocol = 'morse'",
        "language = 'de'",
        "prot = 'COM3'",
        "audio = ['a']",
        'game = "a\\u0000b"',
        f"copies = '{'x' * 1001}'",
    ],
    ids=lambda line: line[:20],
)
def test_a_bad_key_is_named_and_costs_no_other(tmp_path, line):
    (tmp_path / FILE).write_text(f"port = 'COM3'\n{line}")
    file = SettingsFile(tmp_path)
    assert file.settings == Settings(port="COM3")
    assert f": {line.split()[0]}." in str(*file.troubles())


@pytest.mark.parametrize(
    "stored", [b"port = ", bytes(99), b"a = " + b"[" * 9999], ids=["cut", "zeros", "deep"]
)
def test_a_damaged_file_is_put_aside_by_the_next_change(tmp_path, stored):
    (tmp_path / FILE).write_bytes(stored)
    file = SettingsFile(tmp_path)
    assert "cannot be read" in str(*file.troubles())
    file.change(phones=True)
    assert (file.settings, file.troubles()) == (Settings(phones=True), [])
    assert (tmp_path / "gmkit-menu.damaged").read_bytes() == stored


def test_in_a_read_only_folder_they_hold_for_the_evening(tmp_path, monkeypatch):
    def refuse(*_arguments):
        raise OSError(errno.EROFS, "Read-only file system")

    file = SettingsFile(tmp_path)
    with monkeypatch.context() as read_only:
        read_only.setattr(Path, "write_text", refuse)
        file.change(phones=True)
    assert file.settings.phones
    assert "read-only" in str(*file.troubles())
    file.change(port="COM3")
    assert (SettingsFile(tmp_path).settings.phones, file.troubles()) == (True, [])
