import os
import zipfile

import pytest

from tools.windows import archive
from tools.windows.build import copy_launchers
from tools.windows.programs import Failure, need


@pytest.fixture
def folder(tmp_path):
    copy_launchers(folder := tmp_path / "gmkit")
    return folder


def test_the_launchers_keep_their_russian_names_and_gain_carriage_returns(folder, tmp_path):
    archive.publish(folder, target := tmp_path / "dist" / "a.zip", 1)
    with zipfile.ZipFile(target) as packed:
        texts = {name: packed.read(name) for name in packed.namelist()}
    assert {"gmkit/Запустить gmkit.cmd", "gmkit/Командная строка.cmd"} < set(texts)
    for text in texts.values():
        assert text.count(b"\n") == text.count(b"\r\n") > 0
        assert text.isascii() or text.partition(b"chcp 866")[0].isascii()
    assert "распакуйте архив" in texts["gmkit/Запустить gmkit.cmd"].decode("cp866")


def test_an_archive_past_its_size_fails_and_leaves_the_last_one(folder, tmp_path):
    (folder / "large").write_bytes(os.urandom(1_000_000))
    (target := tmp_path / "a.zip").write_bytes(b"last")
    with pytest.raises(Failure, match=r"takes 1\.0 MB, and must stay under 1"):
        archive.publish(folder, target, 1)
    assert target.read_bytes() == b"last"
    archive.publish(folder, target, None)
    assert zipfile.is_zipfile(target)


@pytest.mark.parametrize(
    ("names", "fault"), [(["x" * 151], "longer than 150"), (["Lib/a", "lib/a"], "one name")]
)
def test_names_that_windows_could_not_unpack(names, fault):
    with pytest.raises(Failure, match=fault):
        archive.check_names(names)


def test_each_missing_program_is_named_with_its_source(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Failure, match=r"`micromamba` is not on the PATH.*\n`wine`.*wine64"):
        need("micromamba", "wine")
