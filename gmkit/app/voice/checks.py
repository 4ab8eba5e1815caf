"""What `gmkit doctor` says of the walkie-talkie's level, and of the speech model."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path
from statistics import median

from gmkit.app.doctor import Verdict
from gmkit.app.voice.voice_log import VoiceSettings
from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.view import Tone
from gmkit.devices.radio import LinkState
from gmkit.devices.voice.events import LOUD_FLOOR, Level
from gmkit.devices.voice.link import AudioLink
from gmkit.devices.voice.sources import read_recording
from gmkit.devices.voice.speech.models import model_in_use

_ = Translator(__name__)

LISTENING_SECONDS = 10
_MOST_LEVELS = 3000  # Ten minutes of a file.
_NO_SOUND = -100.0
_LOW_PEAK = -30.0
_MOST_CLIPPED = 0.005


def walkie_talkie(settings: VoiceSettings | None) -> Iterator[Verdict]:
    """Only an input that is named is opened, and nothing is kept."""
    if settings and isinstance(settings.source, Path):
        yield from _file(settings.source)
    elif settings and isinstance(settings.source, str):
        yield from _input(settings.source)
    if settings and settings.transcribe:
        try:
            yield Verdict(Tone.GOOD, _("The speech model is in {folder}", folder=model_in_use()))
        except BadInput as error:
            yield Verdict(Tone.WARN, str(error))


def _file(path: Path) -> Iterator[Verdict]:
    try:
        with closing(read_recording(path)) as reports:
            levels = list(islice((it for it in reports if isinstance(it, Level)), _MOST_LEVELS))
    except BadInput as error:
        yield Verdict(Tone.BAD, str(error))
    else:
        yield from _verdict(levels)


def _input(name: str) -> Iterator[Verdict]:
    levels: list[Level] = []
    with AudioLink(name, lambda events: None, levels.append) as link:
        while link.state is LinkState.OPENING:
            time.sleep(0.05)
        if link.state is LinkState.LISTENING:
            text = _(
                "Listening for {n} s. Say a sentence into another walkie-talkie, and let go.",
                n=LISTENING_SECONDS,
            )
            yield Verdict(Tone.GOOD, text)
            time.sleep(LISTENING_SECONDS)
        fault = link.trouble if link.state is LinkState.DOWN else None
    yield from [Verdict(Tone.WARN, str(fault))] if fault else _verdict(levels)


def _verdict(levels: Sequence[Level]) -> Iterator[Verdict]:
    spoken = [level for level in levels if level.on_air]
    floor = median(level.floor for level in levels) if levels else _NO_SOUND
    peak = _upper_quartile([level.peak for level in spoken or levels] or [_NO_SOUND])
    text = _("Peaks of {peak} dB, over noise of {floor} dB", peak=round(peak), floor=round(floor))
    yield Verdict(Tone.GOOD, text)
    if floor > LOUD_FLOOR or len(spoken) == len(levels) > 0:
        text = _("It is never quiet. Turn the squelch up, and check that this is no microphone.")
    elif not spoken:
        text = _("Nobody was heard, or the level is too low. Check the channel, cable and volume.")
    elif _upper_quartile([level.clipped for level in spoken]) > _MOST_CLIPPED:
        text = _("The sound is clipped. Turn the walkie-talkie's volume down.")
    elif peak < _LOW_PEAK:
        text = _("The level is too low. Turn the walkie-talkie's volume up.")
    else:
        yield Verdict(Tone.GOOD, _("The level is good."))
        return
    yield Verdict(Tone.WARN, text)


def _upper_quartile(values: list[float]) -> float:
    """Neither the loudest moment, which is a squelch's tail, nor a pause."""
    return sorted(values)[(len(values) - 1) * 3 // 4]
