"""What the program loads."""

import subprocess
import sys

import pytest


@pytest.mark.parametrize("words", ["status", "status --json", "log --json", "--help"])
def test_a_reader_waits_for_no_slow_library(example_file, words):
    command = [sys.executable, "-X", "importtime", "-m", "gmkit", "-f", example_file]
    ran = subprocess.run([*command, *words.split()], capture_output=True, text=True, check=True)
    loaded = {line.split()[-1] for line in ran.stderr.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"pydantic", "sqlite_utils", "textual", "jinja2", "xlsxwriter"}
