"""A game that is being run: it ticks, works the devices, and says what there is to do."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from gmkit.app.backup_keeper import BackupKeeper
from gmkit.app.crash_log import CrashLog
from gmkit.app.cues import Cues
from gmkit.app.game_lock import GameLock
from gmkit.app.keep_awake import KeepAwake
from gmkit.app.odds import NightOdds
from gmkit.app.radio_log import logging_radio
from gmkit.app.searches import Searches
from gmkit.app.session import Check, Session
from gmkit.app.timers import Timers
from gmkit.app.voice.walkie_talkie import WalkieTalkie
from gmkit.core.entering.rewording import preload
from gmkit.core.entering.transaction import Receipt
from gmkit.core.errors import GmkitError, NotSaved, Refusal
from gmkit.core.i18n import Translator
from gmkit.core.rules import Scene
from gmkit.core.time.calendar import Moment
from gmkit.core.view import Audience, Reminder, Span, Todo, Tone, Urgency
from gmkit.core.views.agenda import agenda
from gmkit.devices.radio import Link, PortSettings
from gmkit.devices.sound import Speaker
from gmkit.journal.faults import FileLost

if TYPE_CHECKING:
    from gmkit.app.phones.phones import Phones

_ = Translator(__name__)

SECRETS_SECONDS = 20
_SKIP_GUARD_SECONDS = 3


class LiveGame:
    def __init__(self, session: Session[Any], copies: Path | None = None) -> None:
        self.session = session
        self.scene: Scene[Any] = session.look()
        self.crash_log = CrashLog(session.journal.path)
        self.speaker: Speaker | None = None
        self.speaker_lock = GameLock(session.journal.path, "speaker")
        self.link: Link | None = None
        self.phones: Phones | None = None
        self._no_phones: str | None = None  # Why not, though they were asked for.
        self.reminder: tuple[Reminder, Moment] | None = None  # The latest, and when it began.
        self.timers = Timers()
        self.on_news: Callable[[], object] = lambda: None  # Called in other threads.
        self.walkie_talkie = WalkieTalkie(session, lambda: self.on_news(), self.crash_log.record)
        self._searches = Searches(lambda: self.on_news())
        self._odds: NightOdds | None = None
        self._secrets_until = 0.0
        self._confidant: int | None = None
        self._backups = BackupKeeper(session, copies)
        self._cues: Cues | None = None
        self._keep_awake: KeepAwake | None = None
        self._holding = {reminder.key for reminder in self.scene.rules.reminders(self.scene)}
        self._skipped_at: float | None = None
        self._unsaved: str | None = None
        self._devices = ExitStack()
        self._devices.callback(self._backups.close)
        self._devices.callback(self.walkie_talkie.close)
        session.attend()

    def __enter__(self) -> Self:
        self._devices.callback(setattr, threading, "excepthook", threading.excepthook)
        threading.excepthook = lambda hook: self.crash_log.record(hook.exc_value or Exception())
        return self

    def __exit__(self, *exception: object) -> None:
        self._devices.close()

    def plug_speaker(self, speaker: Speaker | None = None) -> None:
        self._devices.callback(self.speaker_lock.release)
        self.speaker = self._devices.enter_context(speaker or Speaker(self.session.sounds()))
        self._cues = Cues(self.speaker, self.speaker_lock)
        self.tick()

    def plug_radio(self, settings: PortSettings) -> None:
        game = self.session.journal.path
        radio = logging_radio(game, settings, lambda *_saved: self.on_news(), self.crash_log.record)
        self.link = self._devices.enter_context(radio)

    def load_dictionary(self, on_loaded: Callable[[], object]) -> None:
        """In a thread, so that neither the first screen nor the first sentence waits for it."""

        def load() -> None:
            preload(self.scene.rules.grammar)
            on_loaded()

        threading.Thread(target=load, name="dictionary", daemon=True).start()

    def plug_odds(self) -> None:
        self._odds = NightOdds(self.session.journal.path, lambda: self.on_news())
        self._devices.callback(self._odds.close)

    def plug_phones(self, served: AbstractContextManager[Phones]) -> Phones:
        self.phones = self._devices.enter_context(served)
        self.phones.on_news = lambda: self.on_news()
        self.timers = self.phones.timers
        return self.phones

    def try_phones(self, served: AbstractContextManager[Phones]) -> None:
        """For the console, which plays on without them."""
        with self.crash_log.guard():
            try:
                self.plug_phones(served)
            except GmkitError as error:
                self._no_phones = str(error)

    def keep_awake(self) -> None:
        self._keep_awake = KeepAwake()
        self._devices.callback(self._keep_awake.keep, False)

    @property
    def now(self) -> float:
        return self.session.now().steady

    @property
    def secrets_left(self) -> float:
        """Seconds. One player's secrets close as soon as the turn passes to another."""
        if self.scene.rules.confidant(self.scene.state) != self._confidant:
            self._secrets_until = 0.0
        return max(self._secrets_until - self.now, 0.0)

    @property
    def audience(self) -> Audience:
        return Audience.MASTER if self.secrets_left else Audience.ROOM

    def show_secrets(self, shown: bool) -> None:
        self._confidant = self.scene.rules.confidant(self.scene.state)
        self._secrets_until = self.now + SECRETS_SECONDS if shown else 0.0

    def tick(self) -> None:
        if self._cues:
            self._cues.claim()
        try:
            self.scene = self.session.tick()
            self._unsaved = None
        except GmkitError as error:
            self._unsaved = self._alarm(error)
            self.scene = self.session.look_cached()
        self._follow()

    def look(self) -> Scene[Any]:
        """The game now, with what others have saved since the last tick if the file can be read."""
        try:
            return self.session.look()
        except GmkitError:
            return self.session.look_cached()

    def submit(self, *lines: str, check: Check | None = None) -> Receipt[Any]:
        def guard(receipt: Receipt[Any]) -> None:
            just_skipped = self._skipped_at and self.now - self._skipped_at < _SKIP_GUARD_SECONDS
            if just_skipped and _skips(receipt):
                raise Refusal(
                    _("A phase was skipped a moment ago. To skip one more, wait 3 seconds")
                )
            if check:
                check(receipt)

        try:
            receipt = self.session.submit(*lines, check=guard)
        except (NotSaved, FileLost):
            self.hush_for(*lines)
            raise
        if self._cues:
            self._cues.hushed = False
        self._skipped_at = self.now if _skips(receipt) else None
        self.scene = receipt.after
        self._follow()
        return receipt

    def hush_for(self, *unsaved: str) -> None:
        """A pause may be for an injury, so the field is spared a barrage, saved or not."""
        with suppress(GmkitError):
            stops = not self.session.preview_cached(*unsaved).after.clock.running
            if self._cues and stops and self.scene.clock.running:
                self._cues.hushed = True
                self.silence()

    def silence(self) -> None:
        self.walkie_talkie.player.silence()
        if self.speaker:
            self.speaker.silence()

    def todo(self, more: Iterable[Todo] = ()) -> list[Todo]:
        """What the master asked to see comes first. Troubles are listed even if the rules fail."""
        troubles = [*self.troubles(), *more]

        def listed(audience: Audience) -> list[Todo]:
            now = self.session.now()
            return agenda(self.scene, audience, now, troubles, self._searches.work_out)

        with self.crash_log.guard():
            public = listed(Audience.ROOM)
            if self.audience is Audience.ROOM:
                return public
            texts = {item.text for item in public}
            odds = self._odds.todo(self.scene) if self._odds else []
            return sorted([*listed(Audience.MASTER), *odds], key=lambda item: item.text in texts)
        return troubles

    def aside(self) -> list[Span]:
        """The move timers, and the discreet sign of an attack that is about to come."""
        omen = self.scene.rules.has_omen(self.scene)
        return self.timers.spans(self.scene) + [Span("∙", Tone.FAINT)] * omen

    def troubles(self) -> Iterator[Todo]:
        if self._unsaved:
            yield Todo(Urgency.ALARM, self._unsaved)
        if self._cues and self._cues.hushed:
            text = _("The pause was not saved: the clock runs on, silent until a line is saved")
            yield Todo(Urgency.ALARM, text, _("pause"))
        yield from self._backups.troubles()
        if self._no_phones:
            yield Todo(Urgency.SOON, self._no_phones)
        if self.phones:
            yield from self.phones.todo(self.scene)
        yield from self.walkie_talkie.troubles()
        if self.crash_log.file:
            text = _("gmkit hit a fault, and plays on. Details: {file}", file=self.crash_log.file)
            yield Todo(Urgency.LATER, text)
        for device, urgency in ((self.link, Urgency.SOON), (self.speaker, Urgency.LATER)):
            if device and (trouble := device.trouble):
                yield Todo(urgency, str(trouble))

    def _alarm(self, error: GmkitError) -> str:
        if isinstance(error, FileLost) and (copy := self._backups.rescue()):
            return _("{error}. The whole game is in {copy}", error=error, copy=copy)
        return str(error)

    def _follow(self) -> None:
        with self.crash_log.guard():
            if self._cues:
                self._cues.follow(self.scene, len(self.session.timeline.entries))
            self._backups.follow()
            if self._keep_awake:
                self._keep_awake.keep(self.scene.clock.running)
            if self.scene.clock.running:
                self._remind()

    def _remind(self) -> None:
        reminders = self.scene.rules.reminders(self.scene)
        for reminder in reminders:
            if reminder.key not in self._holding:
                self.reminder = reminder, self.scene.clock.at
                if reminder.cue and self._cues:
                    self._cues.warn(reminder.cue)
        self._holding = {reminder.key for reminder in reminders}


def _skips(receipt: Receipt[Any]) -> bool:
    return any(fact.skips for part in receipt.parts for fact in part.entry.facts)
