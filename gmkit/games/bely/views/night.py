"""The checklist that closes a day."""

from __future__ import annotations

from collections.abc import Iterator

from gmkit.core.i18n import Translator
from gmkit.core.rules import Scene
from gmkit.core.time.calendar import minutes
from gmkit.core.view import Audience, Todo, Urgency
from gmkit.games.bely.arguments.offers import refittable
from gmkit.games.bely.arguments.params import word_for
from gmkit.games.bely.commands.verbs import line
from gmkit.games.bely.facts.base import ranged
from gmkit.games.bely.facts.restoring import second_before
from gmkit.games.bely.facts.supply import delivery_moment
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.nouns import PLACE_NAMES
from gmkit.games.bely.views import books as books

_ = Translator(__name__)


def checklist(scene: Scene[Division], audience: Audience) -> Iterator[Todo]:
    """In the order of the work."""
    state = scene.state
    yield from _delivery(state)
    yield from _refits(state, audience)
    yield from books.steps(state, audience)
    yield from _letter(state, audience)
    yield from _posts(state)


def _step(text: str, offered: str, detail: str = "", *, done: bool = False) -> Todo:
    return Todo(Urgency.STEP, text, offered, detail, done)


def _delivery(state: Division) -> Iterator[Todo]:
    posted = state.nights[state.day].posted
    by_day = minutes(second_before(state, state.calendar.dusk(state.day)).second)
    yield _step(_("Late reports from the fields?"), f"@{by_day} ", done=posted is not None)
    if posted is None:
        at = minutes(delivery_moment(state, state.day).second)
        yield _step(_("Delivery at {at}, or now", at=at), line("deliver"))
    else:
        yield _step(_("Delivered"), "", " / ".join(map(str, posted)), done=True)


def _refits(state: Division, audience: Audience) -> Iterator[Todo]:
    waiting = [piece.unit.id for piece in refittable(state)]
    text = _("Refits: {n} exhausted", n=len(waiting))
    yield _step(text, line("refit", ""), ranged(waiting), done=not waiting)
    if audience is Audience.MASTER:
        from gmkit.games.bely.planning.advice import restorations

        yield from restorations(state)


def _letter(state: Division, audience: Audience) -> Iterator[Todo]:
    first = state.day + 1 + state.settings.supply_letter_delay
    written = any(night == first for night, _shares in state.letters)
    shares = "/".join(state.shares(first))
    yield _step(_("A letter with new shares?"), line("letter", ""), shares, done=written)
    if audience is Audience.MASTER:
        from gmkit.games.bely.planning.forecast import letters

        yield from letters(state)


def _posts(state: Division) -> Iterator[Todo]:
    for field in state.held:
        reserves = {officer: len(state.reserve(officer.id)) for officer in state.posted(field)}
        posts = ", ".join(f"{officer.name} {pieces}" for officer, pieces in reserves.items())
        yield _step(_("{field} at dawn", field=PLACE_NAMES[field]), line("relieve", ""), posts)
        for officer in (officer for officer, pieces in reserves.items() if not pieces):
            text = _("{name} has no piece for the barrage", name=officer.name)
            yield Todo(Urgency.NOW, text, line("relieve", word_for(state, officer.id), ""))
