"""The pages hang together. test_manual.py does what they say."""

import re
import runpy
from pathlib import Path

import pytest

from gmkit.cli.app import COMMANDS

ROOT = Path(__file__).parent.parent
MANUAL = ROOT / "docs" / "manual"
PAGES = sorted([*ROOT.glob("README*.md"), *(ROOT / "docs").rglob("*.md")])
TWINS = [(page, MANUAL / "ru" / page.name) for page in sorted(MANUAL.glob("en/*.md"))]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)


def name(page):
    return page.relative_to(ROOT).as_posix()


def prose(page):
    return FENCED.sub("", page.read_text("utf-8"))


def links(page):
    """Each as its file and its anchor."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in found]


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def outline(page):
    text = page.read_text("utf-8")
    linked = {file.name.split(".")[0] for file, _anchor in links(page)}
    return re.findall(r"^#+ |^\d+\. |^```\w+", text, re.MULTILINE), linked


def test_the_references_are_fresh():
    for page, text in runpy.run_path(str(ROOT / "docs" / "generate.py"))["pages"]().items():
        assert page.read_text("utf-8") == text, "run `python docs/generate.py`"


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_links_and_anchors_resolve(page):
    for file, anchor in links(page):
        assert file.exists()
        assert not anchor or anchor in anchors(file)


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_a_page_names_only_commands_that_exist(page):
    assert set(re.findall(r"`gmkit ([a-z]+)\b", prose(page))) <= set(COMMANDS)


def test_both_languages_have_the_same_pages():
    assert [russian for _english, russian in TWINS] == sorted(MANUAL.glob("ru/*.md"))


@pytest.mark.parametrize(
    ("english", "russian"), [*TWINS, (ROOT / "README.md", ROOT / "README.ru.md")], ids=name
)
def test_twins_have_the_same_sections_steps_examples_and_links(english, russian):
    assert outline(english) == outline(russian)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_manual_lists_all_its_pages_and_needs_no_other(language):
    """The Windows archive has only the manual."""
    index = MANUAL / language / "README.md"
    pages = set(index.parent.glob("*.md"))
    assert {file for file, _anchor in links(index)} == pages - {index}
    linked = {file for page in pages for file, _anchor in links(page)}
    assert linked - pages == set(MANUAL.glob(f"pictures/*.{language}.*"))


def test_the_source_names_only_pages_that_exist():
    files = [*ROOT.glob("gmkit/**/*.py"), *ROOT.glob("gmkit/**/*.po"), *ROOT.glob("data/**/*.t*")]
    texts = (file.read_text("utf-8") for file in files)
    named = {page for text in texts for page in re.findall(r"docs/[\w/.-]+\.md", text)}
    assert named
    assert named <= set(map(name, PAGES))
