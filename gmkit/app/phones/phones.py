"""A game as the phones meet it. Any thread may call it; `look` and the writes wait for the file."""

from __future__ import annotations

import json
import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from threading import RLock
from typing import Any

from gmkit.app.past_clock import reading_at
from gmkit.app.phones import documents, links, reports
from gmkit.app.phones.addresses import Bind
from gmkit.app.phones.documents import Document
from gmkit.app.phones.links import WALL
from gmkit.app.phones.presence import Presence
from gmkit.app.session import Clock, Session
from gmkit.app.timers import Timers
from gmkit.core.errors import GmkitError
from gmkit.core.history.facts import Author
from gmkit.core.i18n import language
from gmkit.core.rules import Scene
from gmkit.core.time.instant import Instant
from gmkit.core.view import Todo, Urgency
from gmkit.devices.sound import bundled
from gmkit.games.bely.phones.history import unanswered
from gmkit.games.bely.phones.schedule import CUES
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.nouns import FIELDS
from gmkit.journal import Journal, PhoneLink

_PATIENCE = 3  # Seconds to wait for the file. A page sends its report again.


class Phones:
    def __init__(self, game: Path, bind: Bind, now: Clock = Instant.now) -> None:
        self.now = now
        self.log_language = language()
        self.timers = Timers()
        self.presence = Presence(lambda: now().steady)
        self.on_news: Callable[[], object] = lambda: None  # Called in the caller's thread.
        self.bind = bind  # Where a server listens for them.
        self.fault: str | None = None  # Why none does.
        self._lock = RLock()
        self._links: list[PhoneLink] = []
        self._views: dict[tuple[str, str], tuple[object, Document, str]] = {}
        # A session of its own, so that the server's threads share nothing with the console's.
        self._session = Session[Division](Journal.open(game, _PATIENCE), now, Author.CONSOLE)
        try:
            self.scene: Scene[Division] = self._session.look()
            self._sounds = self._session.sounds()
            self.renew_links()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        with self._lock:
            self._session.close()

    def renew_links(self, withdraw: str | None = None) -> None:
        with self._lock:
            links.provide(self._session.journal, withdraw)
            self.look()

    def link(self, token: str) -> PhoneLink | None:
        given = token.encode(errors="replace")
        found = (it for it in self._links if secrets.compare_digest(it.token.encode(), given))
        return next(found, None)

    def urls(self, host: str) -> dict[str, str]:
        tokens = {link.scope: link.token for link in self._links}
        return {scope: f"http://{host}:{self.bind.port}/p/{tokens[scope]}" for scope in links.NAMES}

    def look(self) -> None:
        """Reads what others have saved. The pages' clocks run on while the file cannot be read."""
        with self._lock:
            with suppress(GmkitError), self._session.journal.reading():
                self.scene, standing = self._session.look(), self._session.journal.links()
                for withdrawn in set(self._links) - set(standing):
                    self.presence.forget(withdrawn.scope)
                self._links = standing
                return
            self.scene = self._session.look_cached()

    @property
    def revision(self) -> object:
        """While it stays the same, so does every page."""
        return _revision(self.scene), tuple(self._links), tuple(self.timers.restarted.items())

    def version(self, link: PhoneLink) -> str:
        """It changes only when this link's page has something new to draw."""
        return self._version(self.scene, link.scope)

    def state(self, link: PhoneLink) -> Document:
        scene, scope = self.scene, link.scope
        state = {
            "version": self._version(scene, scope),
            "clock": scene.rules.report(scene)["clock"],
            "timing": documents.timing(scene, cues=scope != WALL),
            **self._view(scene, scope)[0],
        }
        if scope != WALL:
            index = FIELDS.index(scope)
            seconds = scene.rules.timers(scene.state)[index].seconds
            state["move"] = {"seconds": seconds, "left": self.timers.left(index, scene)}
        return state

    def sound(self, cue: str) -> bytes | None:
        return (self._sounds.get(cue) or bundled(cue)) if cue in CUES else None

    def report(self, link: PhoneLink, sent: object) -> dict[str, Any]:
        tap = reports.Tap.read(sent, self.now())
        with self._lock:
            answer = reports.receive(self._session, link, tap, self.log_language)
            self.scene = self._session.look_cached()
        self.on_news()
        return answer

    def restart_move(self, link: PhoneLink, sent: object) -> None:
        tapped = reports.tapped_at(sent, self.now())
        self.look()
        then = self.scene._replace(clock=reading_at(self.scene, tapped))
        self.timers.restart(FIELDS.index(link.scope), then)
        self.on_news()

    def todo(self, scene: Scene[Division]) -> Iterator[Todo]:
        """For the master, who sees the game as `scene`."""
        yield from unanswered(scene.timeline, self.now().wall)
        if self.fault:
            yield Todo(Urgency.SOON, self.fault)
        elif scene.clock.running:
            yield from self.presence.troubles()

    def _version(self, scene: Scene[Division], scope: str) -> str:
        move = self.timers.restarted.get(FIELDS.index(scope)) if scope != WALL else None
        clock = scene.timeline.index.anchor, scene.clock.mode
        phase = scene.state.calendar, scene.state.day, scene.state.night
        return _digest([self._view(scene, scope)[1], clock, phase, move])

    def _view(self, scene: Scene[Division], scope: str) -> tuple[Document, str]:
        """With its digest. It is made once for all the pages that show it in one language."""
        key, revision = (scope, language()), _revision(scene)
        if key not in self._views or self._views[key][0] != revision:
            view = (
                documents.of_wall(scene)
                if scope == WALL
                else documents.of_field(scene, scope, self.log_language)
            )
            self._views[key] = revision, view, _digest(view)
        return self._views[key][1:]


def _revision(scene: Scene[Division]) -> object:
    """What is due is worked out in memory, and another entry may yet take its number."""
    entries = scene.timeline.entries
    return len(entries), entries and entries[-1].kind, scene.clock.mode


def _digest(value: object) -> str:
    return blake2b(json.dumps(value).encode(), digest_size=8).hexdigest()
