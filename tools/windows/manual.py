"""The master's manual as HTML pages, which open by a double click with no network."""

from __future__ import annotations

import shutil
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

from jinja2 import Template
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.anchors import anchors_plugin

from tools.windows.programs import Failure

INDEX = "README.md"
# For each language: the file that the master opens, and the name of the link to the index.
LANGUAGES = {"ru": ("Руководство.html", "Оглавление"), "en": ("Manual.html", "Contents")}

_MARKDOWN = MarkdownIt("js-default", {"html": True}).use(anchors_plugin, max_level=6)
_PAGE = Template(Path(__file__).with_name("manual.jinja").read_text("utf-8"), autoescape=True)


def write(source: Path, top: Path, folder: Path) -> None:
    """The pages go in `top / folder`, and a copy of each language's index in `top`."""
    source = source.resolve()
    pages = {file: _MARKDOWN.parse(file.read_text("utf-8")) for file in source.glob("*/*.md")}
    for language, (entrance, contents) in LANGUAGES.items():
        if (index := source / language / INDEX) not in pages:
            raise Failure(f"There is no {index}")
        (target := top / folder / language).mkdir(parents=True)
        for file in index.parent.glob("*.md"):
            for token in _inline(pages[file]):
                if token.type == "image":
                    _copy_picture(token, file, target)
            _mend_links(file, pages)
            page = {
                "language": language,
                "title": pages[file][1].content,
                "body": _MARKDOWN.renderer.render(pages[file], _MARKDOWN.options, {}),
                "contents": None if file == index else contents,
            }
            (target / f"{file.stem}.html").write_text(_PAGE.render(page), "utf-8")
            if file == index:
                base = f"{(folder / language).as_posix()}/README.html"
                (top / entrance).write_text(_PAGE.render(page, base=base), "utf-8")


def _inline(tokens: list[Token]) -> Iterator[Token]:
    for block in tokens:
        yield from block.children or ()


def _copy_picture(token: Token, page: Path, target: Path) -> None:
    picture = page.parent / unquote(str(token.attrs["src"]))
    if not picture.is_file():
        raise Failure(f"{page} shows {token.attrs['src']}, which is no file")
    token.attrs["src"] = name = f"{picture.resolve().parent.name}-{picture.name}"
    shutil.copy(picture, target / name)


def _mend_links(page: Path, pages: dict[Path, list[Token]]) -> None:
    """A link to a file that is not in the manual is left as plain words."""
    for token in _inline(pages[page]):
        if token.type != "link_open" or (link := urlsplit(str(token.attrs["href"]))).scheme:
            continue
        file = (page.parent / unquote(link.path)).resolve() if link.path else page
        if not file.exists():
            raise Failure(f"{page} links to {link.path}, which is no file")
        if file not in pages:
            del token.attrs["href"]
            continue
        heading = unquote(link.fragment)
        if heading and all(block.attrs.get("id") != heading for block in pages[file]):
            raise Failure(f"{page} links to «{heading}», which is no heading of {file.name}")
        token.attrs["href"] = link._replace(path=f"../{file.parent.name}/{file.stem}.html").geturl()
