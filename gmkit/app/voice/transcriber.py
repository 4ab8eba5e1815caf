"""Gives each clip that is saved a machine's draft of its words, in the background."""

from __future__ import annotations

import threading
from contextlib import suppress
from typing import Any, Self

from gmkit.app.radio_log import RadioLog
from gmkit.app.session import Stamped
from gmkit.app.voice.clips import sound_of
from gmkit.core.entering.transcripts import transcript
from gmkit.core.errors import GmkitError, Refusal
from gmkit.core.history.facts import Entry
from gmkit.core.i18n import Translator
from gmkit.core.rules import Timeline
from gmkit.devices.voice.speech.models import model_in_use
from gmkit.devices.worker import Worker
from gmkit.journal.faults import Damaged

_ = Translator(__name__)

JOB = "gmkit.devices.voice.speech.whisper:transcribe"
_LOOK_SECONDS = 1.0  # For clips that another process saves.
_WAIT_SECONDS = 0.2
_RETRY_SECONDS = 5.0
_MOST_FAILURES = 3


class _Closing(Exception):
    pass


class Transcriber:
    """Making one raises BadInput without the extra or the model."""

    def __init__(self, log: RadioLog) -> None:
        self.trouble: str | None = None
        self.waiting = 0
        self._log = log
        self._model = model_in_use()
        self._first_new = log.session.look().timeline.next_number
        self._tried: set[int] = set()  # So that a clip that kills the worker blocks no other.
        self._failures = 0
        self._woken = threading.Event()
        self._finishing = False
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="transcriber", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        """Leaves what waits for another time."""
        self._closing.set()
        self.wake()
        self._thread.join()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    def wake(self) -> None:
        self._woken.set()

    def finish(self) -> None:
        """No more clips will come, so it is `done` when those that wait are."""
        self._finishing = True
        self.wake()

    def _run(self) -> None:
        while self._failures < _MOST_FAILURES:
            try:
                with Worker(JOB, self._model, low_priority=True) as worker, suppress(_Closing):
                    self._answer(worker)
                    self._serve(worker)
                return
            except Exception as error:  # None may end it in silence.
                self._failures += 1
                self.trouble = _(
                    "Transcribing failed ({cause}). The recordings are safe, and"
                    " `gmkit radio transcribe` tries again",
                    cause=error,
                )

    def _serve(self, worker: Worker) -> None:
        while not self._closing.is_set():
            self._woken.clear()
            finishing = self._finishing
            try:
                if entry := self._next():
                    self._transcribe(worker, entry)
                elif finishing:
                    return
                else:
                    self._woken.wait(_LOOK_SECONDS)
            except GmkitError as error:
                self.trouble = str(error)
                if finishing:
                    return
                self._tried.clear()
                self._closing.wait(_RETRY_SECONDS)

    def _next(self) -> Entry | None:
        """What is said now comes before what was said earlier."""
        index = self._log.session.look().timeline.index
        waiting = [entry for entry in index.untranscribed() if entry.n not in self._tried]
        self.waiting = len(waiting)
        return min(waiting, key=lambda it: (it.n < self._first_new, it.n), default=None)

    def _transcribe(self, worker: Worker, entry: Entry) -> None:
        self._tried.add(entry.n)
        try:
            worker.send(sound_of(self._log.session, entry))
        except (Damaged, Refusal):  # Playing it, or `gmkit doctor`, tells of that.
            return
        text = self._answer(worker)

        def read(timeline: Timeline[Any]) -> list[Stamped]:
            if entry not in timeline.index.untranscribed():  # The master was quicker.
                return []
            return [(entry.at, transcript(timeline, entry, text, draft=True))]

        self._log.save(read)
        self._failures, self.trouble = 0, None

    def _answer(self, worker: Worker) -> str:
        while (answer := worker.receive(_WAIT_SECONDS)) is None:
            if self._closing.is_set():
                raise _Closing
        return str(answer)
