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


def test_nothing_can_query_wmi():
    """`platform` takes that module up when it is imported, so it must be barred before."""
    program = """
import sys
from gmkit.__main__ import run
assert "platform" not in sys.modules
sys.argv[1:] = ["commands"]
assert run() == 0 and sys.modules["_wmi"] is None
"""
    subprocess.run([sys.executable, "-c", program], stdout=subprocess.DEVNULL, check=True)
