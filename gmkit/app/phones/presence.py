"""Which phones are connected, and when each was last heard."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from gmkit.app.phones.links import NAMES, WALL
from gmkit.core.i18n import Translator
from gmkit.core.time.calendar import minutes
from gmkit.core.view import Span, Todo, Tone, Urgency

_ = Translator(__name__)

POLL_SECONDS = 5  # An open page asks at least this often.
_SILENT_SECONDS = 2.5 * POLL_SECONDS
_ALARMING_SECONDS = 30


class Presence:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._heard: dict[str, float] = {}

    def note(self, scope: str) -> None:
        self._heard[scope] = self._now()

    def forget(self, scope: str) -> None:
        self._heard.pop(scope, None)

    def silence(self, scope: str) -> float | None:
        """Seconds since it was heard, if it ever was."""
        heard = self._heard.get(scope)
        return None if heard is None else self._now() - heard

    def is_connected(self, scope: str) -> bool:
        return (silence := self.silence(scope)) is not None and silence < _SILENT_SECONDS

    def told(self, scope: str) -> Span:
        if (silence := self.silence(scope)) is None:
            return Span(_("not connected yet"), Tone.FAINT)
        if self.is_connected(scope):
            return Span(_("connected, heard {time} ago", time=minutes(silence)), Tone.GOOD)
        return Span(_("SILENT, heard {time} ago", time=minutes(silence)), Tone.BAD)

    def briefly(self) -> Iterator[Span]:
        """For a status bar: the phones that have been heard, and the way to the others' codes."""
        for scope, name in NAMES.items():
            if scope != WALL and (silence := self.silence(scope)) is not None:
                if self.is_connected(scope):
                    yield Span(f"{name} √", Tone.GOOD)
                else:
                    yield Span(f"{name} × {minutes(silence)}", Tone.BAD)
        if not self._heard.keys() >= NAMES.keys() - {WALL}:
            yield Span(_("QR: type `phones`"), Tone.WARN)

    def summary(self) -> Iterator[str]:
        for scope in filter(self.is_connected, NAMES):
            yield _("{name}: connected", name=NAMES[scope])

    def troubles(self) -> Iterator[Todo]:
        for scope, name in NAMES.items():
            if scope != WALL and (silence := self.silence(scope) or 0) >= _ALARMING_SECONDS:
                text = _("{field}: the phone is silent", field=name)
                detail = _("for {time}; use the radio", time=minutes(silence))
                yield Todo(Urgency.SOON, text, detail=detail)
