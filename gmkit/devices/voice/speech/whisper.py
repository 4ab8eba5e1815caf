"""The recogniser. Another would need only to give the same job: an MP3 in, its words out."""

from __future__ import annotations

from io import BytesIO
from pathlib import Path
from typing import NoReturn

import soundfile  # type: ignore[import-untyped]
from faster_whisper import WhisperModel

from gmkit.devices.worker import Parent

# Stops a model that has begun to repeat itself. Quick Russian takes about nine a second.
_TOKENS_A_SECOND = 15
_MOST_TOKENS = 400
# A wider search saves numbers, and on a clip this short it costs little beside the encoder.
_REPORT_SECONDS = 5


class Whisper:
    def __init__(self, model: Path) -> None:
        self._model = WhisperModel(str(model), "cpu", compute_type="int8", cpu_threads=1)

    def words(self, mp3: bytes) -> str:
        """Empty for noise, for which Whisper alone would invent some."""
        samples, rate = soundfile.read(BytesIO(mp3), dtype="float32")
        seconds = len(samples) // rate
        # No prompt of the game's words: it is echoed over unclear speech.
        parts, _info = self._model.transcribe(
            samples,
            language="ru",
            beam_size=5 if seconds <= _REPORT_SECONDS else 1,
            temperature=0,
            condition_on_previous_text=False,
            without_timestamps=True,
            max_new_tokens=min(_TOKENS_A_SECOND * (seconds + 2), _MOST_TOKENS),
            vad_filter=True,
        )
        return " ".join(word for part in parts for word in part.text.split())


def transcribe(parent: Parent, model: Path) -> NoReturn:
    """A worker's job: it says that the model is loaded, and then answers each clip."""
    whisper = Whisper(model)
    parent.tell("")
    while True:
        parent.tell(whisper.words(parent.orders.get()))
