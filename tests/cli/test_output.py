"""An export is whole or absent, and what stopped it has its own name."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.machine import skip_on_windows

pytestmark = pytest.mark.usefixtures("beside_example")


def failing(number):
    def fail(*arguments):
        raise OSError(number, os.strerror(number))

    return fail


def run(words, stdout):
    command = [sys.executable, "-m", "gmkit", *words.split()]
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, encoding="utf-8")


@pytest.mark.parametrize(
    ("step", "number", "said"),
    [
        ("os.fsync", errno.ENOSPC, "the disk is full"),
        ("os.replace", errno.EACCES, "ledger.csv is open in Excel"),
    ],
)
def test_a_failed_export_leaves_the_previous_file(gmkit, monkeypatch, step, number, said):
    Path("ledger.csv").write_text("previous")
    monkeypatch.setattr(step, failing(number))
    assert said in gmkit("export", "csv", "-o", "ledger.csv", status=2).err
    assert Path("ledger.csv").read_text() == "previous"
    assert {path.name for path in Path().iterdir()} == {"game.db", "ledger.csv"}


def test_an_export_follows_a_link_keeps_a_files_mode_and_may_go_to_a_device(gmkit):
    skip_on_windows("/dev/full")
    Path("real.csv").touch(0o600)
    Path("link.csv").symlink_to("real.csv")
    gmkit("export", "csv", "-o", "link.csv")
    assert Path("real.csv").read_text() == gmkit("export", "csv").out.replace("\r", "")
    assert Path("real.csv").stat().st_mode & 0o777 == 0o600
    assert "the disk is full" in gmkit("export", "csv", "-o", "/dev/full", status=2).err
    assert "is a folder" in gmkit("export", "csv", "-o", ".", status=2).err


@pytest.mark.parametrize("words", ["status", "status --json", "log", "export csv"])
def test_a_full_disk_behind_standard_output(words):
    skip_on_windows("/dev/full")
    with Path("/dev/full").open("wb") as full:
        ran = run(words, full)
    assert (ran.returncode, ran.stderr) == (2, "The output is cut short: the disk is full\n")


@pytest.mark.parametrize("words", ["status", "status --json", "log", "export csv"])
def test_a_closed_pipe_is_a_failure_only_for_an_export(words):
    reader, writer = os.pipe()
    os.close(reader)
    ran = run(words, writer)
    os.close(writer)
    if words == "export csv":
        assert ran.returncode == 2
        assert ran.stderr.endswith("has closed the pipe\n")
    else:
        assert (ran.returncode, ran.stderr) == (0, "")


def test_windows_calls_a_closed_pipe_an_invalid_argument(gmkit, monkeypatch):
    monkeypatch.setattr("gmkit.cli.status.show_json", failing(errno.EINVAL))
    monkeypatch.setattr("sys.platform", "win32")
    assert gmkit("status", "--json").err == ""


def test_an_invalid_argument_at_a_terminal_is_no_closed_pipe(gmkit, monkeypatch):
    monkeypatch.setattr("gmkit.cli.status.show_json", failing(errno.EINVAL))
    monkeypatch.setattr("sys.platform", "win32")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.delenv("GMKIT_TRACEBACK")
    assert "hit a fault" in gmkit("status", "--json", status=2).err
