"""What the commands share: the open game, and ways to print."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import typer
from rich.console import Console, RenderableType

from gmkit.app.session import Session
from gmkit.core.errors import BadInput
from gmkit.core.history.facts import Author
from gmkit.core.i18n import Translator
from gmkit.core.rules import Scene
from gmkit.core.text import printable
from gmkit.devices.interpreter import loading

if TYPE_CHECKING:
    from gmkit.games.bely.state.division import Division

_ = Translator(__name__)

_PIPE_WIDTH = 120


class Options(NamedTuple):
    file: Path
    copies: Path | None


def options(context: typer.Context) -> Options:
    found: Options = context.obj
    return found


def opened(context: typer.Context, author: Author = Author.COMMAND_LINE) -> Session[Any]:
    with loading():
        return Session[Any].open(options(context).file, author=author)


def bely_scene(context: typer.Context, *words: str) -> Scene[Division]:
    """The game now, for a command that knows no other game than «Если дорог тебе твой дом»."""
    with opened(context) as session:
        if session.rules.game != "bely":
            raise BadInput(
                _(
                    "`gmkit {command}` is for the game bely, and {file} holds {game}",
                    command=" ".join([context.info_name or "", *words]),
                    file=options(context).file,
                    game=session.rules.game,
                )
            )
        return session.look()


def complain(words: object) -> None:
    print(*map(printable, str(words).split("\n")), sep="\n", file=sys.stderr)


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # Rich would end the process itself.


def show(*renderables: RenderableType) -> None:
    console = _Console(highlight=False, markup=False, emoji=False)
    if not console.is_terminal:
        console.width = max(console.width, _PIPE_WIDTH)
    for renderable in renderables:
        console.print(renderable)


def show_json(document: object) -> None:
    text = json.dumps(document, ensure_ascii=False)
    # JSON lets some control codes through, and a terminal would obey them.
    if printable(text) != text:
        text = json.dumps(document)
    print(text)
