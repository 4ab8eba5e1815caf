"""The walkie-talkie as the console has it: who is on air, what is wrong, and hearing it again."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import Any

from gmkit.app.session import Session
from gmkit.app.voice.clips import sound_of
from gmkit.app.voice.voice_log import VoiceLog, VoiceSettings
from gmkit.core.errors import Refusal
from gmkit.core.history.facts import Entry
from gmkit.core.i18n import Translator
from gmkit.core.view import Span, Todo, Tone, Urgency
from gmkit.devices.radio import LinkState
from gmkit.devices.sound.clip_player import ClipPlayer
from gmkit.devices.voice.events import Level

_ = Translator(__name__)

_LONG_QUEUE = 5


class WalkieTalkie:
    """It plays a game's clips even if nothing is plugged in."""

    def __init__(
        self,
        session: Session[Any],
        on_news: Callable[[], object],
        on_fault: Callable[[Exception], object],
    ) -> None:
        self.player = ClipPlayer()
        self.log: VoiceLog | None = None
        self._session = session
        self._on_news = on_news
        self._on_fault = on_fault
        self._on_air = False
        self._played = 0
        self._open = ExitStack()
        self._open.callback(self.player.silence)

    def plug(self, settings: VoiceSettings) -> None:
        game, on_saved = self._session.journal.path, lambda *_saved: self._on_news()
        log = VoiceLog(game, settings, on_saved, self._on_fault, self._note)
        self.log = self._open.enter_context(log)

    def close(self) -> None:
        self._open.close()

    def play(self, chosen: Entry | None) -> None:
        """The entry that is chosen in the log, or else the last transmission."""
        entry = chosen or self._session.timeline.index.last_clip()
        if entry is None:
            raise Refusal(_("No transmission has been recorded"))
        self.player.play(sound_of(self._session, entry))
        self._played = entry.n

    def status(self) -> Iterator[Span]:
        if self.log and (link := self.log.link):
            if link.on_air:
                yield Span(_("● ON AIR"), Tone.STRONG)
            elif link.state is LinkState.DOWN:
                yield Span(_("NOT RECORDING"), Tone.BAD)
            elif link.state is LinkState.LISTENING:
                yield Span(_("recording"), Tone.WARN if link.trouble else Tone.GOOD)
            else:
                yield Span(_("recording: opening"), Tone.WARN)
        if self.player.playing:
            yield Span(f"♪ #{self._played}", Tone.GOOD)

    def troubles(self) -> Iterator[Todo]:
        if self.log:
            yield from (Todo(Urgency.SOON, text) for text in self.log.warnings())
            waiting = self.log.transcriber.waiting if self.log.transcriber else 0
            if waiting >= _LONG_QUEUE:
                yield Todo(
                    Urgency.LATER, _("Recordings that wait for a transcript: {n}", n=waiting)
                )
        if not self.player.playing and self.player.trouble:
            yield Todo(Urgency.LATER, str(self.player.trouble))

    def _note(self, level: Level) -> None:
        if level.on_air != self._on_air:
            self._on_air = level.on_air
            self._on_news()
