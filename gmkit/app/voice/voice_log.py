"""Logs a walkie-talkie, from a sound card or a file, and has it transcribed if asked."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any, NamedTuple, Self

from gmkit.app.game_lock import GameLock
from gmkit.app.radio_log import RadioLog, Saved
from gmkit.app.voice.clip_log import ClipLog
from gmkit.app.voice.stamps import recorder_clock
from gmkit.app.voice.transcriber import Transcriber
from gmkit.core.errors import BadInput
from gmkit.core.history.facts import Entry
from gmkit.core.history.link_notices import describe
from gmkit.core.i18n import Translator
from gmkit.core.rules import Timeline
from gmkit.core.text import normalize
from gmkit.devices.voice.events import Level, Transmission
from gmkit.devices.voice.link import AudioLink
from gmkit.devices.voice.sources import audio_source, read_recording

_ = Translator(__name__)


class VoiceSettings(NamedTuple):
    source: Path | str | None  # A file, the name of an input, or none if it only transcribes.
    transcribe: bool = False
    start: str | None = None  # The game time at which a file begins.

    @classmethod
    def of(cls, audio: str | None, transcribe: bool, start: str | None) -> VoiceSettings | None:
        """From the options as they were typed."""
        source = None if audio is None else audio_source(audio)
        if start is not None and not isinstance(source, Path):
            raise BadInput(_("--from says when a recording began, so --audio must name a file"))
        return cls(source, transcribe, start) if source or transcribe else None


class VoiceLog:
    """Works while it is open. The callbacks are called in other threads, and must not raise."""

    def __init__(
        self,
        game: Path,
        settings: VoiceSettings,
        on_saved: Saved,
        on_fault: Callable[[Exception], object] = lambda error: None,
        on_level: Callable[[Level], object] = lambda level: None,
    ) -> None:
        self.link: AudioLink | None = None
        self.transcriber: Transcriber | None = None
        self.failure: Exception | None = None  # Why a file was not logged to its end.
        self.transmissions_read = 0
        self._game = game
        self._settings = settings
        self._on_saved, self._on_fault, self._on_level = on_saved, on_fault, on_level
        self._clips: ClipLog | None = None
        self._reading: threading.Thread | None = None
        self._no_transcriber: str | None = None
        self._closing = threading.Event()

    def __enter__(self) -> Self:
        source = self._settings.source
        with ExitStack() as stack:
            if self._settings.transcribe:
                self._start_transcriber(stack)
            if isinstance(source, Path):
                self._start_reading(stack, source)
            elif source:
                self._start_listening(stack, source)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        self._closing.set()
        self._stack.close()

    @property
    def done(self) -> bool:
        """Whether a file's clips and their transcripts are all saved, or never will be."""
        if self._reading is None or self._reading.is_alive():
            return False
        return self.transcriber is None or self.transcriber.done

    def troubles(self) -> Iterator[str]:
        """Those that the journal does not tell of."""
        unsaved = self.link and self.link.unsaved
        transcribing = self.transcriber.trouble if self.transcriber else self._no_transcriber
        return map(str, filter(None, (unsaved, transcribing)))

    def warnings(self) -> list[str]:
        """All that is wrong just now, for a screen."""
        link = self.link and self.link.trouble
        full = self._clips and self._clips.full and describe(self._clips.full)
        found = filter(None, (link, full, self.failure, *self.troubles()))
        return list(dict.fromkeys(map(str, found)))

    def _start_transcriber(self, stack: ExitStack) -> None:
        log = stack.enter_context(RadioLog(self._game, self._on_saved, self._on_fault))
        try:
            self.transcriber = stack.enter_context(Transcriber(log))
        except BadInput as error:
            self._no_transcriber = _(
                "{missing}. The sound is kept, and `gmkit radio transcribe` catches up later",
                missing=error,
            )

    def _start_listening(self, stack: ExitStack, name: str) -> None:
        lock = GameLock(self._game, f"audio {normalize(name)}")
        if not lock.take():
            raise BadInput(_("Another gmkit records «{name}» into this game already", name=name))
        stack.callback(lock.release)
        log = stack.enter_context(RadioLog(self._game, self._saved, self._on_fault))
        self._clips = ClipLog(log, name, stamp=lambda wall: wall)
        self.link = stack.enter_context(AudioLink(name, self._clips.deliver, self._on_level))

    def _start_reading(self, stack: ExitStack, file: Path) -> None:
        log = stack.enter_context(RadioLog(self._game, self._saved, self._on_fault))
        if self._settings.start is None:
            self._clips = ClipLog(log, file.name, lambda seconds: log.session.now().wall)
        else:
            stamp = recorder_clock(log.session.look(), self._settings.start)
            self._clips = ClipLog(log, file.name, stamp)
        self._reading = threading.Thread(target=self._read, args=(file, self._clips), daemon=True)
        self._reading.start()
        stack.callback(self._reading.join)

    def _read(self, file: Path, clips: ClipLog) -> None:
        try:
            with closing(read_recording(file)) as reports:
                for report in reports:
                    if self._closing.is_set():
                        raise BadInput(_("{file} was not read to its end", file=file))
                    if isinstance(report, Transmission):
                        clips.deliver([report])
                        self.transmissions_read += 1
        except Exception as error:
            self.failure = error
        finally:
            if self.transcriber:
                self.transcriber.finish()

    def _saved(self, timeline: Timeline[Any], entries: Sequence[Entry]) -> None:
        if self.transcriber:
            self.transcriber.wake()
        self._on_saved(timeline, entries)
