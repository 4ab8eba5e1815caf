"""The division as the console, the players' screen and `status` show it."""

from __future__ import annotations

from collections.abc import Iterator

from gmkit.core.i18n import Translator
from gmkit.core.rules import Scene
from gmkit.core.view import Audience, Cell, Panel, Slot, Span, Tone
from gmkit.games.bely.facts.schedule import coming_attacks
from gmkit.games.bely.state.division import Division, Officer, Piece
from gmkit.games.bely.state.goods import HIDDEN, TITLES, Goods, buy, roubles
from gmkit.games.bely.state.nouns import (
    ATTACK_NAMES,
    FIELDS,
    HQ,
    PLACE_NAMES,
    STATE_NAMES,
    Fate,
    Spot,
    UnitState,
)
from gmkit.games.bely.views.books import night_panels

_ = Translator(__name__)

_STATE_MARKS = {
    UnitState.EXHAUSTED: ("~", Tone.WARN),
    UnitState.WOUNDED: ("+", Tone.BAD),
    UnitState.DESTROYED: ("×", Tone.GONE),
}
_SPOT_MARKS = {
    Spot.RESERVE: (" ", Tone.PLAIN),
    Spot.BOARD: ("•", Tone.GOOD),
    Spot.HQ: ("…", Tone.FAINT),
}


def panels(scene: Scene[Division], audience: Audience) -> Iterator[Panel]:
    state = scene.state
    yield from head(state, audience)
    if audience is Audience.PLAYERS:
        yield from _delivery(state)
        return
    yield Panel(_("Fields"), [_field(state, field) for field in FIELDS], slot=Slot.STRIP)
    yield _division(state)
    if audience is Audience.MASTER:
        yield _secrets(scene)
    if state.boards:
        from gmkit.games.bely.views.boards import board_panels

        yield from board_panels(state)
    if state.in_state(UnitState.WOUNDED) or state.in_state(UnitState.EXHAUSTED):
        yield _prices(state)
    yield from night_panels(state, audience)


def head(state: Division, audience: Audience) -> Iterator[Panel]:
    settings = state.settings
    if audience is not Audience.PLAYERS or settings.screens_wall_stock:
        yield _stock(state, hidden=settings.screens_secret_stock and audience is Audience.ROOM)


def short(cost: Goods) -> str:
    """Such as 114+23: where it stands says of what."""
    return "+".join(str(count) for count in cost if count) or "0"


def _stock(state: Division, *, hidden: bool) -> Panel:
    goods, tone = state.stock, Tone.STRONG
    if not state.day:  # What `start` will post.
        goods, tone = buy(state.supply, state.shares(0), state.settings.prices), Tone.FAINT
    stock: list[Cell] = [
        HIDDEN if hidden else Span(str(count), Tone.BAD if count < 0 else tone) for count in goods
    ]
    posted = state.night and state.nights[state.day].posted is not None
    shares = state.shares(max(state.day + posted, 1))
    rows: list[list[Cell]] = [
        [*stock, Span(roubles(state.supply), Tone.STRONG)],
        [*(Span(f"{share}%", Tone.FAINT) for share in shares), Span(_("roub."), Tone.FAINT)],
    ]
    return Panel(_("Stock"), rows, [*map(str, TITLES), _("Supply")], Slot.HEAD, range(4))


def _delivery(state: Division) -> Iterator[Panel]:
    """From when it is posted until dawn, for the players to copy."""
    shown = state.night and state.settings.screens_wall_delivery
    if shown and (posted := state.nights[state.day].posted) is not None:
        yield Panel(_("Delivery"), [[Span(_("Delivery: {goods}", goods=posted), Tone.STRONG)]])


def _field(state: Division, field: str) -> list[Cell]:
    name = Span(str(PLACE_NAMES[field]), Tone.STRONG)
    if field in state.fallen:
        confirmed = all(key != f"field:{field}" for key, _message in state.alerts)
        return [name, Span(_("FALLEN") if confirmed else _("fallen? to be confirmed"), Tone.BAD)]
    here = sorted(state.posted(field), key=lambda officer: not officer.leads)
    counts = _(
        "reserve {reserve}, board {board}",
        reserve=len(state.reserves(field)),
        board=len(state.board(field)),
    )
    names = ", ".join(f"{o.name} *{o.leads}" if o.leads else o.name for o in here)
    return [name, [Span(f"{counts} · ", Tone.FAINT), Span(names or _("nobody"))]]


def _division(state: Division) -> Panel:
    places = [*FIELDS, HQ]
    playing = (officer for officer in state.officers.values() if _is_listed(state, officer))
    leading = {officer.leads for officer in state.officers.values()}
    rows: list[list[Cell]] = [
        [
            Span(officer.name, Tone.PLAIN if officer.alive else Tone.GONE),
            _whereabouts(officer),
            [_counter(piece, piece.unit.id in leading) for piece in state.owned(officer.id)],
        ]
        for officer in sorted(playing, key=lambda o: (not o.alive, places.index(o.post)))
    ]
    legend = _("•board ~exh. +wounded ×lost …waits")
    return Panel(_("Division"), rows, legend=legend, more_legend=_("*commander T tank"))


def _is_listed(state: Division, officer: Officer) -> bool:
    return officer.fate is not Fate.ABSENT or any(state.owned(officer.id))


def _whereabouts(officer: Officer) -> Span:
    if officer.alive:
        return Span(str(PLACE_NAMES[officer.post]), Tone.FAINT if officer.post == HQ else Tone.GOOD)
    fates = {Fate.DEAD: _("killed"), Fate.SURRENDERED: _("POW"), Fate.ABSENT: "—"}
    return Span(fates[officer.fate], Tone.BAD)


def _counter(piece: Piece, led: bool) -> Span:
    mark, tone = _STATE_MARKS.get(piece.state) or _SPOT_MARKS[piece.spot]
    number = "T" * piece.unit.is_tank + piece.unit.id
    # A no-break space keeps the columns, and the ordinary one lets a long row wrap.
    return Span(f"{number:\xa0>2}{'*' if led else mark} ", tone)


def _prices(state: Division) -> Panel:
    rows: list[list[Cell]] = []
    for piece in (*state.in_state(UnitState.WOUNDED), *state.in_state(UnitState.EXHAUSTED)):
        unit, hurt = piece.unit, piece.state is UnitState.WOUNDED
        cost = unit.treat_cost if hurt else unit.refit_cost
        condition = Span(str(STATE_NAMES[piece.state]), _STATE_MARKS[piece.state][1])
        double = short(cost(double=True)) if hurt or not unit.is_tank else "—"
        rows.append([unit.id, unit.name, condition, short(cost(double=False)), double])
    columns = ["№", _("Unit"), _("State"), _("With fuel"), _("Double")]
    return Panel(_("To restore"), rows, columns, Slot.MORE, (0, 3, 4))


def _secrets(scene: Scene[Division]) -> Panel:
    state, scenario = scene.state, scene.state.scenario
    rows: list[list[Cell]] = [
        [str(plan.at), Span(str(ATTACK_NAMES[plan.kind]), Tone.WARN)]
        for plan in coming_attacks(scene.timeline)
    ]
    orders = ((n, order) for n, order in enumerate(scenario.orders, 1) if n not in state.orders)
    if order := next(orders, None):
        number, (at, text) = order
        rows.append([str(at or ""), _("Order {number}: {text}", number=number, text=text)])
    cards = ((n, text) for n, text in enumerate(scenario.rewards, 1) if n not in state.rewards)
    if card := next(cards, None):
        rows.append(["", _("Reward card {number}: {text}", number=card[0], text=card[1])])
    return Panel(_("Secrets"), rows or [["", _("Nothing is coming today")]], slot=Slot.SECRET)
