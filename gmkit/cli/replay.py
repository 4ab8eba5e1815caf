"""`replay`: the game, seekable, in the terminal."""

from typing import Annotated

import typer

from gmkit.app.example import example_game
from gmkit.cli.common import opened
from gmkit.cli.console import need_terminal
from gmkit.core.i18n import Translator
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
    sound: Annotated[bool, typer.Option("--sound", help=_("Play the cues as they go by"))] = False,
) -> None:
    from gmkit.tui import shorten_pauses
    from gmkit.tui.replay import Replay

    sounds: dict[str, bytes] = {}
    if example := example or game is not None:
        scene = example_game(game or DEFAULT_GAME)
    else:
        with opened(context) as session:
            scene, sounds = session.look(), session.sounds()
    need_terminal()
    screen = Replay(scene, sounds, playing=example, sound=sound)
    shorten_pauses()
    screen.run()
