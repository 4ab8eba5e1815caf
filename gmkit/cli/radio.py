"""The `radio` commands."""

import signal
import sys
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from threading import Event
from typing import Annotated, Any

import typer

from gmkit.app.radio_log import RadioLog, logging_radio
from gmkit.app.voice.transcriber import Transcriber
from gmkit.app.voice.voice_log import VoiceLog, VoiceSettings
from gmkit.cli import flags
from gmkit.cli.common import complain, options, show
from gmkit.core.entering.verbs import ACCEPT
from gmkit.core.errors import BadInput, NotSaved
from gmkit.core.history.common_facts import Heard
from gmkit.core.history.facts import Entry
from gmkit.core.history.voice.transcript import Transcript
from gmkit.core.i18n import Translator
from gmkit.core.rules import Timeline
from gmkit.core.text import printable
from gmkit.core.view import Panel
from gmkit.core.views.logbook import describe
from gmkit.devices.radio import PortSettings, list_ports
from gmkit.devices.voice.sources import list_inputs
from gmkit.devices.voice.speech.fetching import fetch
from gmkit.devices.voice.speech.models import DEFAULT_MODEL
from gmkit.render import terminal

_ = Translator(__name__)

app = typer.Typer()
radio = typer.Typer(help=_("Log the radio without the console, find its port, or transcribe it."))
app.add_typer(radio, name="radio")

_LOOK_SECONDS = 0.2


@radio.command(help=_("Log the radio until Ctrl+C, or a sound file to its end."))
def listen(
    context: typer.Context,
    port: flags.Port = None,
    protocol: flags.Protocol = "lines",
    baud: flags.Baud = None,
    encoding: flags.Encoding = None,
    dtr: flags.Dtr = False,
    rts: flags.Rts = False,
    audio: flags.Audio = None,
    transcribe: flags.Transcribe = False,
    start: flags.From = None,
) -> None:
    if port is None and audio is None:
        raise BadInput(_("Give --port for a modem, or --audio for a walkie-talkie"))
    modem = port_settings(port, protocol, baud, encoding, dtr, rts)
    sound = VoiceSettings.of(audio, transcribe, start)
    with ExitStack() as stack:
        game, stop = options(context).file, _stop_on_signals(stack)
        link = stack.enter_context(logging_radio(game, modem, _print_saved)) if modem else None
        voice = stack.enter_context(VoiceLog(game, sound, _print_saved)) if sound else None
        told: set[str] = set()
        while True:
            last = stop.wait(_LOOK_SECONDS) or (voice and voice.done and not link)
            troubles = {str(link.unsaved)} if link and link.unsaved else set()
            troubles.update(voice.troubles() if voice else ())
            for trouble in troubles - told:
                complain(trouble)
            told = troubles
            if last:
                break
    for device in (link, voice.link if voice else None):
        if device and device.unsaved:
            raise NotSaved(str(device.unsaved))
    if voice and voice.failure:
        raise voice.failure
    if voice and voice.done:
        complain(_("Transmissions found: {n}", n=voice.transmissions_read))


@radio.command(help=_("List the serial ports and the sound inputs, without opening them."))
def ports() -> None:
    if found := list_ports():
        show(terminal.table(Panel("", [[port.device, port.description] for port in found])))
    else:
        complain(_("No serial port is there. Plug the radio in, with a cable that carries data"))
    if inputs := list_inputs():
        show(terminal.titled(Panel(_("Sound inputs, for --audio"), [[name] for name in inputs])))
    else:
        complain(_("No sound input is there. Plug the walkie-talkie's cable in"))


@radio.command(help=_("Fetch the speech model for --transcribe. It needs the network once."))
def model(
    name: Annotated[
        str,
        typer.Argument(help=_("A Whisper model on Hugging Face, or a folder"), metavar=_("NAME")),
    ] = DEFAULT_MODEL,
) -> None:
    complain(_("The speech model is ready, in {folder}", folder=fetch(name, complain)))


@radio.command("transcribe", help=_("Take down every recording that has no words yet."))
def catch_up(context: typer.Context) -> None:
    with RadioLog(options(context).file, _print_saved) as log, Transcriber(log) as transcriber:
        transcriber.finish()
        while not transcriber.done:
            time.sleep(_LOOK_SECONDS)
    if transcriber.trouble:
        raise NotSaved(transcriber.trouble)
    complain(_("No recording waits for a transcript"))


def port_settings(
    port: str | None, protocol: str, baud: int | None, encoding: str | None, dtr: bool, rts: bool
) -> PortSettings | None:
    if dtr:
        complain(_("Warning: on an AIOC cable, --dtr makes the walkie-talkie transmit"))
    return None if port is None else PortSettings(port, protocol, baud, encoding, dtr, rts)


def _stop_on_signals(stack: ExitStack) -> Event:
    stop, numbers = Event(), [signal.SIGINT, signal.SIGTERM]
    # A closed terminal ends it in good order too, unless `nohup` says to carry on.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:
        numbers.append(signal.SIGHUP)
    for number in numbers:
        stack.callback(signal.signal, number, signal.signal(number, lambda *_arguments: stop.set()))
    return stop


def _print_saved(timeline: Timeline[Any], entries: Sequence[Entry]) -> None:
    # The messages are saved: a closed pipe must not have them offered again.
    with suppress(OSError):
        for saved in entries:
            draft = saved.find(Transcript)
            entry = (draft and timeline.entry(draft.entry)) or saved
            message = timeline.index.worded(entry).find(Heard)
            if message is None:
                complain(describe(timeline, entry))
            elif not message.duplicate and (message.text or not draft):
                words = f"#{entry.n} {entry.at} {describe(timeline, entry)}"
                if message.proposal:
                    words += f" → {message.proposal}? `{ACCEPT.term} {entry.n}`"
                print(printable(words), flush=True)
