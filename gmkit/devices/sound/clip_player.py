"""Plays a radio clip beside the speaker, in a process of its own, so that no cue waits for it."""

from __future__ import annotations

from gmkit.core.errors import GmkitError
from gmkit.core.i18n import Translator, Words
from gmkit.devices.worker import Worker, WorkerFailed

_ = Translator(__name__)

NOT_PLAYED = _.later("The recording could not be played: check the speaker.")


class ClipPlayer:
    """No method waits for a device. `trouble` is known once `playing` has turned false."""

    def __init__(self) -> None:
        self._worker: Worker | None = None
        self.trouble: Words | None = None

    @property
    def playing(self) -> bool:
        try:
            if self._worker:
                self._worker.receive(0)
        except EOFError:
            self.silence()
        except (GmkitError, WorkerFailed):
            self.silence()
            self.trouble = NOT_PLAYED
        return self._worker is not None

    def play(self, mp3: bytes) -> None:
        self.silence()
        self._worker = Worker("gmkit.devices.sound.players:play_clip", mp3, numpy=False)

    def silence(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = self.trouble = None
