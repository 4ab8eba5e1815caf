"""Writes the command reference and the README's screenshots from the program itself."""

from __future__ import annotations

import asyncio
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from gmkit.app.live_game import LiveGame
from gmkit.app.new_game import new_game
from gmkit.app.session import Session
from gmkit.cli.app import COMMANDS
from gmkit.core.bundle import DATA
from gmkit.core.i18n import set_language, speaking
from gmkit.core.language.line import MODIFIER_HELP, STAMP_HELP
from gmkit.games import DEFAULT_GAME, rule_set
from gmkit.tui.console.app import Console

DOCS = Path(__file__).parent
PAGES = {code: DOCS / "manual" / code / "commands.md" for code in ("en", "ru")}
SCREENSHOTS = {code: DOCS / "manual" / "pictures" / f"console.{code}.svg" for code in PAGES}

_WORDS = {
    "en": (
        "Command reference",
        "These lines work in the console, in `gmkit do`, in scripts and by radio. Either language"
        " is accepted everywhere. `UNITS` is numbers and ranges: `3 7 10-12`. An officer is his"
        " id, his name or a unique start of either. `gmkit commands --game GAME` lists another"
        " game's lines.",
        "| Line | Also | Meaning | Example |",
        "Before any line",
        "In a script, a later stamp moves a stopped clock, a line that starts with `#` is a"
        " comment, and `name: LINE` labels an entry for a later `void name` or `amend name`.",
        "In the terminal",
        "Exit status: 0 done; 1 refused by the rules, or books that differ; 2 bad usage or"
        " unreadable input.",
    ),
    "ru": (
        "Справочник команд",
        "Эти строки работают на пульте, в `gmkit do`, в файлах команд и по радио. Оба языка"
        " понимаются везде. `НОМЕРА` — числа и диапазоны: `3 7 10-12`. Офицера называют по"
        " фамилии или её началу. Команды другой игры: `gmkit commands --game ИГРА`.",
        "| Строка | Иначе | Что делает | Пример |",
        "Перед любой строкой",
        "В файле команд более позднее время двигает остановленные часы, строка с `#` в начале —"
        " комментарий, а `name: СТРОКА` даёт записи метку для `вычеркнуть name`.",
        "В терминале",
        "Код завершения: 0 — готово; 1 — не велят правила или не сходится книга; 2 — ошибка в"
        " команде или в файле.",
    ),
}
_SHOT_BEFORE = re.compile(r"^@4/\S+ treat", re.MULTILINE)


def reference(language: str) -> str:
    with speaking(language):
        return "\n".join(_reference(language)) + "\n"


def _reference(language: str) -> Iterator[str]:
    title, intro, header, before, scripts, terminal, statuses = _WORDS[language]
    yield from (f"# {title}", "", "<!-- Written by `make docs`. -->", "", intro)
    for section, verbs in rule_set(DEFAULT_GAME).grammar.sections.items():
        yield from ("", f"## {section}", "", header, "|---|---|---|---|")
        for verb in verbs:
            others = ", ".join(word for word in verb.term.spellings if word != str(verb.term))
            cells = (f"`{verb.usage}`", others, str(verb.summary), f"`{verb.example}`")
            yield "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"
    yield from ("", f"## {before}", "")
    yield from (f"- `{form}` — {meaning}." for form, meaning in (*STAMP_HELP, *MODIFIER_HELP))
    yield from ("", scripts, "", f"## {terminal}", "", statuses, "", "```")
    overview, *commands = _help_texts(language)
    yield overview
    # Every command's help ends with the options that all of them take.
    yield from (
        "\n" + text.rpartition("\n\n")[0].replace("\n\n", "\n").rstrip() for text in commands
    )
    yield "```"


def _help_texts(language: str) -> list[str]:
    """From a process of their own, since a command's help takes its language on import."""
    paths = [[], *([name] for name in COMMANDS if name != "radio")]
    paths += [["radio", "listen"], ["radio", "ports"]]
    program = f"from gmkit.cli import main\nfor p in {paths}: main([*p, '-h']); print('\\f')"
    environment = os.environ | {"GMKIT_LANG": language, "COLUMNS": "120", "NO_COLOR": "1"}
    output = subprocess.check_output([sys.executable, "-c", program], env=environment)
    lines = (line.rstrip(" \r") for line in output.decode().split("\n"))
    return [text.strip("\n") for text in "\n".join(lines).split("\f")[:-1]]


async def screenshot(language: str) -> str:
    """The bundled example, stopped in its fourth day, with a treatment typed but not entered."""
    set_language(language)
    example = (DATA / DEFAULT_GAME / "example.txt").read_text("utf-8")
    with tempfile.TemporaryDirectory() as folder:
        new_game(file := Path(folder, "game.db"), seed=1)
        with Session.open(file) as session, LiveGame(session) as live:
            session.script(_SHOT_BEFORE.split(example)[0])
            session.submit("resume")
            async with (console := Console(live)).run_test(size=(110, 30)) as pilot:
                await pilot.press("tab")
                await pilot.pause(0.5)
                svg = console.export_screenshot(title="gmkit run")
    # The picture must need no network, so it does without a web font.
    return re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL)


if __name__ == "__main__":
    for code, page in PAGES.items():
        page.write_text(reference(code), "utf-8", newline="\n")
        SCREENSHOTS[code].write_text(asyncio.run(screenshot(code)), "utf-8", newline="\n")
