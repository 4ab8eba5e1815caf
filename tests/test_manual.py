"""Does what the master's manual says, in both languages, as docs/development.md describes."""

import re
import shlex
import shutil
import sys
import tomllib
from functools import cache
from itertools import filterfalse, product
from pathlib import Path

import pytest
from babel.messages.mofile import read_mo
from textual.app import App

import gmkit as package
from gmkit.core.entering.transaction import Transaction
from gmkit.core.errors import Answer, GmkitError
from gmkit.core.i18n import set_language, speaking
from gmkit.core.language.line import MODIFIERS
from gmkit.games.bely.commands.keypad import spell_out
from gmkit.games.bely.state.settings import SETTINGS, Settings
from tests.play import NOON, Transcript
from tests.test_docs import FENCED, MANUAL, ROOT, name, prose
from tests.tui.console.test_phones import with_phones

PAGES = sorted([*ROOT.glob("README*.md"), *MANUAL.glob("*/*.md")])
SOUND = ROOT / "sounds" / "warning.mp3"
# The moments at which a line may be meant: the set-up, a dawn, a day, and a night's two halves.
EVENING = (
    "",
    "start",
    "wound 2 8\n@1/06:00",
    "exhaust 3 10 11\n@1/20:30",
    "deliver\nkill zuev",
)
AFTER_A_CRASH = NOON.plus(90)
# What keeps a command short, silent and on loopback.
RESTRAINTS = {
    "run": ["--mute"],
    "doctor": ["--mute"],
    "rehearse": ["--games=2", "--days=2", "--jobs=1"],
    "--phones": ["--bind=127.0.0.1:0"],
}


def language(page):
    return "ru" if "ru" in (page.parent.name, *page.name.split(".")) else "en"


def blocks(page, kind):
    return [text for found, text in FENCED.findall(page.read_text("utf-8")) if found == kind]


def typed(page, kind):
    lines = "".join(blocks(page, kind)).splitlines()
    return [line.partition(" #")[0].strip() for line in lines]


def quoted(page):
    text = prose(page)
    return re.findall(r"`([^`]+)`", text.partition("|")[0] if page.name == "settings.md" else text)


def each_page(having):
    return pytest.mark.parametrize("page", list(filter(having, PAGES)), ids=name)


@pytest.fixture(autouse=True)
def pages_language(page, english, monkeypatch):
    monkeypatch.setenv("GMKIT_LANG", language(page))
    set_language(language(page))


@pytest.fixture
def screens(monkeypatch):
    """Each screen is drawn once, with no terminal, and closed."""
    run = App.run

    async def close(pilot):
        await pilot.pause()
        pilot.app.exit()

    def glance(app):
        run(app, headless=True, auto_pilot=close)
        assert app.return_code == 0

    monkeypatch.setattr(App, "run", glance)
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)


@each_page(lambda page: blocks(page, "sh"))
@pytest.mark.usefixtures("beside_example", "screens")
def test_the_shells_commands_work(page, gmkit, tmp_path, request):
    # The reader's own files and devices.
    gmkit("export", "xlsx", "-o", {"en": "book.xlsx", "ru": "книга.xlsx"}[language(page)])
    for notes in ("notes.txt", "записи.txt"):
        (tmp_path / notes).write_text("note kept on paper", "utf-8")
    devices = {
        "--audio": lambda: SOUND,
        "--copies": lambda: tmp_path / "stick",
        "--port": lambda: request.getfixturevalue("cable").port,
    }
    for line in typed(page, "sh"):
        program, *words = shlex.split(line)
        if program != "gmkit":
            check_installing(program, *words)
            continue
        for option in devices.keys() & words:
            words[words.index(option) + 1] = devices[option]()
        gmkit(*words, *(extra for word in words for extra in RESTRAINTS.get(word, ())))
    assert not list(tmp_path.glob("*-errors.log"))


def check_installing(program, *words):
    """These need the network, so only what they ask of the project is checked."""
    if program == "make":
        assert f"\n{words[0]}:" in (ROOT / "Makefile").read_text("utf-8")
    elif (program, *words) != ("pipx", "ensurepath"):
        project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
        assert (program, words[0]) == ("pipx", "install")
        assert words[-1] in (".", *(f".[{extra}]" for extra in project["optional-dependencies"]))


@each_page(lambda page: blocks(page, "gmkit"))
def test_a_run_of_lines_plays_with_no_refusal_or_doubt(page):
    game = Transcript("" if page.name == "trial.md" else "start")
    for line in typed(page, "gmkit"):
        receipt = game.enter(line)
        assert not receipt.after.timeline.step(receipt.entry).doubts, line


@cache
def moments():
    """Each with its clock running, but for the set-up."""
    game, timelines = Transcript(), []
    for lines in EVENING:
        console = Transaction(game.play(lines).transaction.finish().timeline, NOON)
        if lines:
            console.enter("resume")
        timelines.append(console.scene.timeline)
    return timelines


def entered(line):
    """The facts that the line gives at the first moment that takes it."""
    refusals = []
    for now, timeline in product((NOON, AFTER_A_CRASH), moments()):
        try:
            return [part.entry.facts for part in Transaction(timeline, now, NOON).enter(line).parts]
        except Answer:
            return []
        except GmkitError as refusal:
            refusals.append(str(refusal))
    pytest.fail(f"{line}: {refusals}")


def is_a_name(text):
    """Of a file, an option, a setting or a verb, which is spoken of and not typed whole."""
    words = [*MODIFIERS, *(setting.term for setting in SETTINGS.values())]
    return (
        re.fullmatch(r"[\w/.-]+\.(db|zip|toml|csv)|-f|--lang|this type|таким шрифтом", text)
        or any(text in word.spellings for word in words)
        or Transcript().rules.grammar.verb(text)
    )


def is_for_the_phones(text):
    return text.split()[0] in ("phones", "телефоны")


# The reference's examples are entered by tests/games/test_every_game.py.
@each_page(lambda page: quoted(page) and page.name != "commands.md")
def test_each_quoted_line_is_taken(page):
    for text in quoted(page):
        if text.startswith(("pipx ", "make ")):
            check_installing(*shlex.split(text))
        elif not (is_a_name(text) or is_for_the_phones(text) or text.startswith("gmkit ")):
            entered(spell_out(Transcript().state, text))


@each_page(lambda page: any(map(is_for_the_phones, quoted(page))))
async def test_the_console_takes_the_phones_words(page, tmp_path):
    async with with_phones(tmp_path) as master:
        for line in filter(is_for_the_phones, quoted(page)):
            await master.enter(line)
            assert master.line == "", line


@each_page(lambda page: page.name in ("reports.md", "walkie-talkies.md"))
def test_sentences_and_codes_mean_what_is_said(page):
    pairs = re.findall(r"`([^`]+)` (?:\||means|означает) `([^`]+)`", prose(page))
    assert pairs
    for said, meant in pairs:
        assert entered(spell_out(Transcript().state, said)) == entered(meant)


@each_page(lambda page: page.name == "settings.md")
def test_every_setting_has_its_row_with_its_default_and_values_that_can_be_set(page):
    lines = prose(page).splitlines()
    rows = [re.findall(r"`([^`]+)`", line) for line in lines if line.startswith("| `")]
    assert [row[0] for row in rows] == list(SETTINGS)
    for key, *cells in rows:
        term, kind, _meaning = SETTINGS[key]
        if language(page) == "ru":
            assert cells.pop(0) == term.russian
        assert cells[0] == in_the_file(kind, Settings().value(key))
        for value in filterfalse(is_a_name, cells):
            entered(f"set {key} {value}")


def in_the_file(kind, value):
    with speaking("en"):
        return kind.show(value)


@each_page(lambda page: blocks(page, "toml"))
def test_a_scenario_makes_a_game_that_starts(page, gmkit, tmp_path):
    (scenario,) = blocks(page, "toml")
    (tmp_path / "scenario.toml").write_text(scenario, "utf-8")
    (tmp_path / "roster.csv").write_text("".join(blocks(page, "csv")), "utf-8")
    for sound in tomllib.loads(scenario).get("sounds", {}).values():
        shutil.copy(SOUND, sound)
    gmkit("new", "--scenario", "scenario.toml")
    gmkit("do", "start")


@cache
def messages(language):
    found = []
    for file in Path(package.__file__).parent.rglob("ru.mo"):
        with file.open("rb") as catalogue:
            found += [it.id if language == "en" else it.string for it in read_mo(catalogue)]
    return [text for text in found if isinstance(text, str)]


def italics(page):
    return re.findall(r"(?<!\*)\*([^*\n]+)\*(?!\*)", re.sub(r"`[^`]+`", "", prose(page)))


@each_page(italics)
def test_words_in_italics_are_the_programs_own(page):
    for words in italics(page):
        assert any(text.startswith(words) for text in messages(language(page))), words
