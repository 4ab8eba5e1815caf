"""The options that several commands take. Import it only once the language is chosen."""

from typing import Annotated, Any

import typer

from gmkit.core.i18n import Translator
from gmkit.games import GAMES

_ = Translator(__name__)

Game = Annotated[str | None, typer.Option(help=", ".join(GAMES), metavar=_("GAME"))]
Json = Annotated[bool, typer.Option("--json", help=_("As JSON"))]

Port = Annotated[
    str | None,
    typer.Option(help=_("The radio's serial port: COM3, /dev/ttyUSB0"), metavar=_("PORT")),
]
Protocol = Annotated[str, typer.Option(help="lines, reyax, kiss, meshtastic", metavar="X")]
Baud = Annotated[int | None, typer.Option(help=_("Else the protocol's usual speed"), metavar="N")]
Encoding = Annotated[
    str | None, typer.Option(help=_("utf-8, cp1251 or koi8-r; else it is guessed"), metavar="E")
]
Dtr = Annotated[
    bool,
    typer.Option(
        "--dtr", help=_("Raise DTR, without which some boards are mute. On an AIOC this transmits!")
    ),
]
Rts = Annotated[bool, typer.Option("--rts", help=_("Raise RTS. On many cables this transmits!"))]

Audio = Annotated[
    str | None,
    typer.Option(help=_("Log a walkie-talkie from this sound input, or file"), metavar=_("SOURCE")),
]
Transcribe = Annotated[
    bool, typer.Option("--transcribe", help=_("Have a machine take down what is said"))
]
From = Annotated[
    str | None,
    typer.Option(
        "--from", help=_("The game time at which the sound file begins: 1/00:00"), metavar=_("TIME")
    ),
]


def file(meaning: str, *names: str) -> Any:
    return typer.Option(*names, help=meaning, metavar=_("FILE"))


def output(meaning: str) -> Any:
    return file(meaning, "-o", "--output")
