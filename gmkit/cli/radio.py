"""`radio listen` and `radio ports`, and the options that name a port."""

import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from threading import Event
from typing import Annotated, Any

import typer

from gmkit.app.radio_log import logging_radio
from gmkit.cli.common import complain, opened, options, show
from gmkit.core.entering.verbs import ACCEPT
from gmkit.core.errors import NotSaved
from gmkit.core.history.common_facts import Heard
from gmkit.core.history.facts import Entry
from gmkit.core.i18n import Translator
from gmkit.core.rules import Timeline
from gmkit.core.text import printable
from gmkit.core.view import Panel
from gmkit.core.views.logbook import describe
from gmkit.devices.radio import PortSettings, list_ports
from gmkit.render import terminal

_ = Translator(__name__)

app = typer.Typer()
radio = typer.Typer(help=_("Log a transceiver without the console, or find its port."))
app.add_typer(radio, name="radio")

PORT = typer.Option(help=_("The radio's serial port: COM3, /dev/ttyUSB0"), metavar=_("PORT"))
Protocol = Annotated[str, typer.Option(help="lines, reyax, kiss, meshtastic", metavar="X")]
Baud = Annotated[int | None, typer.Option(help=_("Else the protocol's usual speed"), metavar="N")]
Encoding = Annotated[
    str | None, typer.Option(help=_("utf-8, cp1251 or koi8-r; else it is guessed"), metavar="E")
]
Dtr = Annotated[
    bool, typer.Option("--dtr", help=_("Raise DTR, without which some boards are mute"))
]
Rts = Annotated[bool, typer.Option("--rts", help=_("Raise RTS. On many cables this transmits!"))]

_LOOK_SECONDS = 0.2


@radio.command(help=_("Log the radio until Ctrl+C."))
def listen(
    context: typer.Context,
    port: Annotated[str, PORT],
    protocol: Protocol = "lines",
    baud: Baud = None,
    encoding: Encoding = None,
    dtr: Dtr = False,
    rts: Rts = False,
) -> None:
    settings = PortSettings(port, protocol, baud, encoding, dtr, rts)
    with opened(context) as session:
        session.look()
    stop = Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_arguments: stop.set())
    # A closed terminal ends it in good order too, unless `nohup` says to carry on.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:
        signal.signal(signal.SIGHUP, lambda *_arguments: stop.set())
    told = None
    with logging_radio(options(context).file, settings, _print_saved) as link:
        while not stop.wait(_LOOK_SECONDS):
            if (unsaved := link.unsaved) and str(unsaved) != told:
                complain(told := str(unsaved))
    if link.unsaved:
        raise NotSaved(str(link.unsaved))


@radio.command(help=_("List the serial ports, without opening them."))
def ports() -> None:
    if found := list_ports():
        show(terminal.table(Panel("", [[port.device, port.description] for port in found])))
    else:
        complain(_("No serial port is there. Plug the radio in, with a cable that carries data"))


def _print_saved(timeline: Timeline[Any], entries: Sequence[Entry]) -> None:
    # The messages are saved: a closed pipe must not have them offered again.
    with suppress(OSError):
        for entry in entries:
            message = entry.find(Heard)
            if message is None:
                complain(describe(timeline, entry))
            elif not message.duplicate:
                words = f"#{entry.n} {entry.at} {describe(timeline, entry)}"
                if message.proposal:
                    words += f" → {message.proposal}? `{ACCEPT.term} {entry.n}`"
                print(printable(words), flush=True)
