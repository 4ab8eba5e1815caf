"""The commands that take over the terminal: `run` and `wall`."""

import sys
from importlib import import_module
from typing import Annotated

import typer

from gmkit.app.new_game import new_game
from gmkit.app.voice.voice_log import VoiceSettings
from gmkit.cli import flags
from gmkit.cli.common import opened, options
from gmkit.cli.phones import Address, beside_console
from gmkit.cli.radio import port_settings
from gmkit.core.errors import BadInput
from gmkit.core.history.facts import Author
from gmkit.core.i18n import Translator

_ = Translator(__name__)

app = typer.Typer()


@app.command(help=_("Open the console. With no game file, make one from the bundled scenario."))
def run(
    context: typer.Context,
    mute: Annotated[bool, typer.Option("--mute", help=_("Play no sound"))] = False,
    port: flags.Port = None,
    protocol: flags.Protocol = "lines",
    baud: flags.Baud = None,
    encoding: flags.Encoding = None,
    dtr: flags.Dtr = False,
    rts: flags.Rts = False,
    phones: Annotated[
        bool, typer.Option("--phones", help=_("Serve the fields' phones and the wall"))
    ] = False,
    bind: Address = None,
    audio: flags.Audio = None,
    transcribe: flags.Transcribe = False,
    start: flags.From = None,
) -> None:
    file, copies = options(context)
    radio = port_settings(port, protocol, baud, encoding, dtr, rts)
    voice = VoiceSettings.of(audio, transcribe, start)
    need_terminal()
    if not file.exists():
        new_game(file)
    with opened(context, Author.CONSOLE) as session:
        plug_phones = beside_console(session, bind) if phones or bind else None
        if screen := session.rules.screen:
            import_module(f"gmkit.tui.{screen}").play(session)
        else:
            from gmkit.tui.console import play

            play(
                session, radio=radio, voice=voice, mute=mute, copies=copies, plug_phones=plug_phones
            )


@app.command(help=_("Show the players a large clock and the announcements. It changes nothing."))
def wall(context: typer.Context) -> None:
    from gmkit.tui.wall import Wall

    with opened(context) as session:
        need_terminal()
        Wall(session).run()


def need_terminal() -> None:
    if not (sys.stdin and sys.stdin.isatty()):
        raise BadInput(_("This needs a terminal; `gmkit status` and `gmkit do` work without one"))
