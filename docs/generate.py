"""Writes the references of the console's lines and of the command line, from the program itself."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from gmkit.cli.app import COMMANDS
from gmkit.core.i18n import speaking
from gmkit.core.language.line import MODIFIER_HELP, STAMP_HELP
from gmkit.games import DEFAULT_GAME, rule_set

DOCS = Path(__file__).parent

_GENERATED = "<!-- Written by `make docs`. -->"
_WORDS = {
    "en": (
        "Command reference",
        "Either language works everywhere. UNITS is numbers and ranges, such as 3 7 10-12. For an"
        " officer, the start of his name is enough.",
        "| Line | Also | Meaning | Example |",
        "Before any line",
    ),
    "ru": (
        "Справочник команд",
        "Команды можно набирать и по-русски, и по-английски. НОМЕРА — это числа и диапазоны,"
        " например 3 7 10-12. Вместо фамилии достаточно её начала.",
        "| Команда | Иначе | Что делает | Пример |",
        "Перед любой командой",
    ),
}
_COMMAND_LINE = """\
This is what `gmkit --help` and each command's `--help` print; with `--lang ru` they are in Russian.

Exit status: 0 done; 1 refused by the rules, or books that differ; 2 bad usage or unreadable input.

`gmkit do` and `gmkit script` take [the console's lines](manual/en/commands.md). In a script, a
later stamp moves a stopped clock, a line that starts with `#` is a comment, and `name: LINE` labels
an entry for a later `void name` or `amend name`."""


def pages() -> dict[Path, str]:
    written = {DOCS / "command-line.md": list(_command_line())}
    for language in _WORDS:
        with speaking(language):
            written[DOCS / "manual" / language / "commands.md"] = list(_lines(language))
    return {page: "\n".join(lines) + "\n" for page, lines in written.items()}


def _lines(language: str) -> Iterator[str]:
    title, intro, header, before = _WORDS[language]
    yield from (f"# {title}", "", _GENERATED, "", intro)
    for section, verbs in rule_set(DEFAULT_GAME).grammar.sections.items():
        yield from ("", f"## {section}", "", header, "|---|---|---|---|")
        for verb in verbs:
            others = ", ".join(word for word in verb.term.spellings if word != str(verb.term))
            cells = (f"`{verb.usage}`", others, str(verb.summary), f"`{verb.example}`")
            yield "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"
    yield from ("", f"## {before}", "")
    yield from (f"- `{form}` — {meaning}." for form, meaning in (*STAMP_HELP, *MODIFIER_HELP))


def _command_line() -> Iterator[str]:
    yield from ("# The command line", "", _GENERATED, "", _COMMAND_LINE, "", "```")
    overview, *commands = _help_texts()
    yield overview
    # Every command's help ends with the options that all of them take.
    yield from (
        "\n" + text.rpartition("\n\n")[0].replace("\n\n", "\n").rstrip() for text in commands
    )
    yield "```"


def _help_texts() -> list[str]:
    """From a process of their own, since a command's help takes its language on import."""
    paths = [[], *([name] for name in COMMANDS if name != "radio")]
    paths += [["radio", name] for name in ("listen", "ports", "model", "transcribe")]
    program = f"from gmkit.cli import main\nfor p in {paths}: main([*p, '-h']); print('\\f')"
    environment = os.environ | {"GMKIT_LANG": "en", "COLUMNS": "120", "NO_COLOR": "1"}
    output = subprocess.check_output([sys.executable, "-c", program], env=environment)
    lines = (line.rstrip(" \r") for line in output.decode().split("\n"))
    return [text.strip("\n") for text in "\n".join(lines).split("\f")[:-1]]


if __name__ == "__main__":
    for page, text in pages().items():
        page.write_text(text, "utf-8", newline="\n")
