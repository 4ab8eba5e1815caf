"""`replay`: the game, seekable, in the terminal."""

from contextlib import ExitStack
from functools import partial
from typing import Annotated

import typer

from gmkit.app.example import example_game
from gmkit.app.voice.clips import sound_of
from gmkit.cli.common import opened
from gmkit.cli.console import need_terminal
from gmkit.core.i18n import Translator
from gmkit.devices.interpreter import keep_all_loaded
from gmkit.games import DEFAULT_GAME, GAMES

_ = Translator(__name__)

app = typer.Typer()


@app.command(help=_("Replay the game on the console's own panes. It changes nothing."))
def replay(
    context: typer.Context,
    example: Annotated[
        bool, typer.Option("--example", help=_("The bundled example game, with no file"))
    ] = False,
    game: Annotated[
        str | None,
        typer.Option(help=_("Whose example: {games}", games=", ".join(GAMES)), metavar=_("GAME")),
    ] = None,
    sound: Annotated[
        bool, typer.Option("--sound", help=_("Play the cues and the radio as they go by"))
    ] = False,
) -> None:
    from gmkit.tui.replay import Replay

    with ExitStack() as stack:
        if example or game is not None:
            screen = Replay(example_game(game or DEFAULT_GAME), {}, playing=True, sound=sound)
        else:
            session = stack.enter_context(opened(context))
            clips = partial(sound_of, session)
            screen = Replay(session.look(), session.sounds(), sound_of=clips, sound=sound)
        need_terminal()
        keep_all_loaded()
        screen.run()
