"""The manual says what the program does."""

import re
import runpy
from pathlib import Path

import pytest

from gmkit.cli.app import COMMANDS
from gmkit.core.errors import BadInput
from gmkit.core.language.line import Line
from tests.play import Transcript

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("README*.md"), *(ROOT / "docs").rglob("*.md")]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_command_reference_is_fresh(language):
    generate = runpy.run_path(str(ROOT / "docs" / "generate.py"))
    stored = generate["PAGES"][language].read_text("utf-8")
    assert stored == generate["reference"](language), "run `make docs`"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_names_only_files_and_commands_that_exist(page):
    text = page.read_text("utf-8")
    for link in re.findall(r"\]\((?!https?:)([^)#]+)", text):
        assert (page.parent / link).exists(), link
    for command in re.findall(r"(?:`|^)gmkit ([a-z]+)\b(?=[^\n]*`| -)", text):
        assert command in COMMANDS


@pytest.mark.parametrize("page", ["manual/en/README.md", "manual/ru/README.md"])
def test_the_guides_lines_are_understood(page):
    game = Transcript("start\nwound 2")
    rows = re.findall(r"^\|.*", (ROOT / "docs" / page).read_text("utf-8"), re.MULTILINE)
    quoted = re.findall(r"`([^`]+)`", "\n".join(rows))
    lines = [line for line in quoted if " " in line and "gmkit" not in line]
    assert len(lines) > 20
    for line in lines:
        try:
            game.rules.grammar.parse(Line.parse(line).command, game.state)
        except BadInput as error:
            pytest.fail(f"{line}: {error}")
