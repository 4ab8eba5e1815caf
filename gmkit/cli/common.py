"""What the commands share: the open game, and ways to print."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import typer

from gmkit.core.errors import BadInput, NotSaved
from gmkit.core.i18n import Translator
from gmkit.core.text import printable

if TYPE_CHECKING:
    from rich.console import RenderableType

    from gmkit.app.session import Session
    from gmkit.core.rules import Scene
    from gmkit.games.bely.state.division import Division

_ = Translator(__name__)

_PIPE_WIDTH = 120


class Options(NamedTuple):
    file: Path
    copies: Path | None


def options(context: typer.Context) -> Options:
    found: Options = context.obj
    return found


@contextmanager
def opened(context: typer.Context) -> Iterator[Session[Any]]:
    from gmkit.app.session import Session

    with Session[Any].open(options(context).file) as session:
        yield session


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


def hand_over(context: typer.Context, data: bytes, output: Path | None, usual: str | None) -> None:
    """To `output`, or down a pipe. What a terminal cannot show is saved under a `usual` name."""
    if output is None and usual and sys.stdout.isatty():
        output = Path(f"{options(context).file.stem}-{usual}")
    if output is None or output == Path("-"):
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
    else:
        write_output(output.expanduser(), data)
        complain(_("Wrote {file}", file=output))


def write_output(target: Path, data: bytes) -> None:
    """Writes what `-o` asks for, but never over a game: this one, a copy of it or another."""
    from gmkit.journal import faults

    if faults.is_database(target):
        raise BadInput(
            _("{file} is a game, and is never overwritten. -o names another", file=target)
        )
    try:
        target.write_bytes(data)
    except OSError as error:
        raise NotSaved(
            _("Cannot write {file}: {cause}", file=target, cause=faults.cause(error))
        ) from None


def complain(words: object) -> None:
    print(*map(printable, str(words).split("\n")), sep="\n", file=sys.stderr)


def show(*renderables: RenderableType) -> None:
    from rich.console import Console

    console = Console(highlight=False, markup=False, emoji=False)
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
