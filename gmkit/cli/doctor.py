"""`doctor`: the check before the game."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from gmkit.app.doctor import Doctor, SetupFiles, Verdict, radio
from gmkit.app.voice.checks import walkie_talkie
from gmkit.app.voice.voice_log import VoiceSettings
from gmkit.cli import flags
from gmkit.cli.common import complain, options, show
from gmkit.cli.radio import port_settings
from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.language.words import unknown
from gmkit.core.view import Panel, Span, Tone
from gmkit.devices.sound import CUES
from gmkit.render import terminal

_ = Translator(__name__)

app = typer.Typer()

_MARKS = {Tone.GOOD: "√", Tone.WARN: "!", Tone.BAD: "‼"}


@app.command(help=_("Check the scenario, sounds, speaker, radio and disk. It changes nothing."))
def doctor(
    context: typer.Context,
    game: flags.Game = None,
    scenario: Annotated[
        Path | None, flags.file(_("Check this scenario, not the game's own"))
    ] = None,
    roster: Annotated[Path | None, flags.file(_("Check this table of units"))] = None,
    play: Annotated[
        str | None,
        typer.Option(
            help=_("Play all of one cue: barrage, lights-out, raid, tanks or warning"),
            metavar=_("CUE"),
        ),
    ] = None,
    mute: Annotated[bool, typer.Option("--mute", help=_("Leave the speaker alone"))] = False,
    port: flags.Port = None,
    protocol: flags.Protocol = "lines",
    baud: flags.Baud = None,
    encoding: flags.Encoding = None,
    dtr: flags.Dtr = False,
    rts: flags.Rts = False,
    audio: flags.Audio = None,
    transcribe: flags.Transcribe = False,
) -> None:
    if play is not None and play not in CUES:
        raise unknown(_.later("There is no cue «{cue}»", cue=play), play, CUES)
    settings = port_settings(port, protocol, baud, encoding, dtr, rts)
    voice = VoiceSettings.of(audio, transcribe, None)
    checkup = Doctor(options(context).file)
    topics = [
        (_("Scenario"), checkup.scenario(SetupFiles(game, scenario, roster))),
        (_("Sounds"), checkup.sounds()),
        (_("Radio"), radio(settings)),
        (_("Walkie-talkie"), walkie_talkie(voice)),
        (_("Disk"), checkup.disk(options(context).copies)),
        (_("Speaker"), () if mute else checkup.speaker(play)),
    ]
    tally = Counter[Tone]()
    for topic, verdicts in topics:
        for number, verdict in enumerate(verdicts):
            _tell(verdict, heading=None if number else topic)
            tally[verdict.tone] += 1
    if faults := tally[Tone.BAD]:
        raise BadInput(_.plural("Mend {n} fault first", "Mend {n} faults first", faults))
    doubts = tally[Tone.WARN]
    show("", _.plural("{n} warning", "{n} warnings", doubts) if doubts else _("No fault found"))


def _tell(verdict: Verdict, heading: str | None) -> None:
    if heading:
        show(terminal.text(Span(heading, Tone.STRONG)))
    mark = f"  {_MARKS[verdict.tone]}"
    if verdict.tone is Tone.BAD:
        complain(f"{mark} {verdict.text}")
    else:
        show(terminal.table(Panel("", [[Span(mark, verdict.tone), verdict.text]])))
