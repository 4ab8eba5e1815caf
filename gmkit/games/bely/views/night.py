"""The checklist that closes a day."""

from __future__ import annotations

import math
from collections.abc import Iterator

from gmkit.core.i18n import Translator
from gmkit.core.rules import Scene
from gmkit.core.time.calendar import minutes
from gmkit.core.view import Audience, Search, Todo, Urgency
from gmkit.games.bely.arguments.offers import refittable
from gmkit.games.bely.commands.verbs import line
from gmkit.games.bely.facts.base import ranged
from gmkit.games.bely.facts.restoring import second_before
from gmkit.games.bely.facts.supply import delivery_moment
from gmkit.games.bely.facts.ticks import COUNT, LETTER, PIECES, REFITS, REPORTS, Tick
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.nouns import PLACE_NAMES
from gmkit.games.bely.views import books

_ = Translator(__name__)


def checklist(scene: Scene[Division], audience: Audience) -> Iterator[Todo]:
    """In the order of the work."""
    state = scene.state
    yield from _delivery(scene)
    yield from _refits(state, audience)
    yield from _books(state, audience)
    yield from _letter(state, audience)
    yield from _posts(state)


def _step(text: str, offered: str, detail: str = "", *, done: bool = False) -> Todo:
    return Todo(Urgency.STEP, text, offered, detail, done)


def _tickable(state: Division, item: str, todo: Todo, since: int = 0) -> Todo:
    """Entry `since` has opened the item again, if it was ticked off before."""
    tick = Tick(item, state.day)
    ticked = tick.stands(state, since)
    if search := todo.search:

        def run() -> list[Todo]:
            return [_tickable(state, item, found, since) for found in search.run()]

        todo = todo._replace(search=Search((search.inputs, ticked), run))
    return todo._replace(ticked=True) if todo.ticked or ticked else todo._replace(tick=str(tick))


def _books(state: Division, audience: Audience) -> Iterator[Todo]:
    counted = state.counts[-1].n if state.counts else 0
    yield _tickable(state, COUNT.code, books.count_step(state, audience), counted)
    if state.tallies and (tally := state.tallies[-1]).at >= state.calendar.dusk(state.day):
        yield _tickable(state, PIECES.code, books.tally_step(tally), tally.n)


def _delivery(scene: Scene[Division]) -> Iterator[Todo]:
    state = scene.state
    posted = state.nights[state.day].posted
    by_day = minutes(second_before(state, state.calendar.dusk(state.day)).second)
    late = _step(_("Late reports from the fields?"), f"@{by_day} ", done=posted is not None)
    yield _tickable(state, REPORTS.code, late)
    if posted is None:
        left = delivery_moment(state, state.day).second - scene.clock.at.second
        # The moment is past if the automatic delivery was voided.
        wait = _("by itself in {n} min", n=math.ceil(left / 60)) if left > 0 else ""
        yield _step(_("Delivery"), line("deliver"), wait)
    else:
        yield _step(_("Delivered"), "", " / ".join(map(str, posted)), done=True)


def _refits(state: Division, audience: Audience) -> Iterator[Todo]:
    waiting = [piece.unit.id for piece in refittable(state)]
    if waiting:
        text = _.plural("Refits: {n} exhausted", "Refits: {n} exhausted", len(waiting))
    else:
        text = _("No unit needs a refit")
    refits = _step(text, line("refit", ""), ranged(waiting), done=not waiting)
    yield _tickable(state, REFITS.code, refits)
    if audience is Audience.MASTER:
        from gmkit.games.bely.planning.advice import restorations

        yield from restorations(state)


def _letter(state: Division, audience: Audience) -> Iterator[Todo]:
    first = state.day + 1 + state.settings.supply_letter_delay
    written = any(night == first for night, _shares in state.letters)
    shares = "/".join(state.shares(first))
    letter = _step(_("A letter with new shares?"), line("letter", ""), shares, done=written)
    yield _tickable(state, LETTER.code, letter)
    if audience is Audience.MASTER:
        from gmkit.games.bely.planning.forecast import letters

        yield from letters(state)


def _posts(state: Division) -> Iterator[Todo]:
    for field in state.held:
        reserves = {officer: len(state.reserve(officer.id)) for officer in state.posted(field)}
        posts = ", ".join(f"{officer.name} {pieces}" for officer, pieces in reserves.items())
        text = _("{field} at dawn", field=PLACE_NAMES[field])
        yield _tickable(state, field, _step(text, line("relieve", ""), posts))
        for officer in (officer for officer, pieces in reserves.items() if not pieces):
            text = _("{name} has no piece for the barrage", name=officer.name)
            yield Todo(Urgency.NOW, text, line("relieve", officer.word, ""))
