"""What the master has to see to, and the line that would do it."""

from __future__ import annotations

import math
from collections.abc import Iterator

from gmkit.core.history.clock import Mode
from gmkit.core.i18n import Translator
from gmkit.core.rules import Scene
from gmkit.core.time.calendar import minutes
from gmkit.core.view import Audience, Todo, Urgency
from gmkit.games.bely.arguments.offers import able_to_pay
from gmkit.games.bely.arguments.params import word_for
from gmkit.games.bely.commands.verbs import line
from gmkit.games.bely.facts.base import ranged
from gmkit.games.bely.facts.debts import debtor_name, payable
from gmkit.games.bely.facts.fields import named, unreleased
from gmkit.games.bely.facts.restoring import Treat
from gmkit.games.bely.facts.schedule import coming_attacks
from gmkit.games.bely.facts.supply import gaps
from gmkit.games.bely.state.division import Debt, Division, debtor_of
from gmkit.games.bely.state.nouns import ATTACK_NAMES, OUTCOME_NAMES, PLACE_NAMES, UnitState
from gmkit.games.bely.views.calls import alert_calls, debt_calls
from gmkit.games.bely.views.cards import card_todo
from gmkit.games.bely.views.night import checklist
from gmkit.games.bely.views.panels import short

_ = Translator(__name__)

LOW_RESERVE = 2
NOTICE_SECONDS = 60


def todo(scene: Scene[Division], audience: Audience) -> Iterator[Todo]:
    state = scene.state
    yield from _clock(scene)
    yield from _losses(state)
    if scene.clock.mode is Mode.ENDED:
        return
    calls = debt_calls(state)
    yield from (_debt(state, debt)._replace(say=calls.pop(debt, "")) for debt in state.debts)
    if audience is Audience.MASTER and state.by_day and state.in_state(UnitState.WOUNDED):
        from gmkit.games.bely.planning.advice import treatments

        yield from treatments(state)
    yield from _wounded(scene)
    for n, verb, pieces, known in state.unnumbered:
        text = _.plural("#{entry} lacks {n} number", "#{entry} lacks {n} numbers", pieces, entry=n)
        yield Todo(Urgency.NOW, text, line("amend", n, line(verb, *known, "")))
    if state.boards:
        from gmkit.games.bely.views.boards import board_todo

        yield from board_todo(state)
    yield from card_todo(scene.timeline, audience)
    yield from _stranded_and_low(state)
    for number, order in enumerate(state.scenario.orders, 1):
        if order.at and order.at <= scene.clock.at and number not in state.orders:
            yield Todo(Urgency.SOON, _("Hand over order {n}", n=number), line("order", number))
    for night, gap in gaps(state, scene.clock.at).items():
        text = _("Gap in night {night}'s delivery", night=night)
        yield Todo(Urgency.SOON, text, line("settle", night), str(gap))
    if audience is Audience.MASTER and is_attack_near(scene):
        plan = coming_attacks(scene.timeline)[0]
        text = _(
            "In {n} s: {attack}",
            n=plan.at.second - scene.clock.at.second,
            attack=ATTACK_NAMES[plan.kind],
        )
        yield Todo(Urgency.ALARM, text, line("postpone"), _("or `calloff`"))
    if state.night:
        yield from checklist(scene, audience)


def is_attack_near(scene: Scene[Division]) -> bool:
    plans = [] if scene.clock.mode is Mode.ENDED else coming_attacks(scene.timeline)
    return bool(plans) and plans[0].at.second - scene.clock.at.second <= NOTICE_SECONDS


def _clock(scene: Scene[Division]) -> Iterator[Todo]:
    state, mode = scene.state, scene.clock.mode
    if not state.day:
        yield Todo(Urgency.NOW, _("A player has not come?"), line("absent", ""))
        yield Todo(Urgency.NOW, _("Other officers at the fields?"), line("relieve", ""))
        yield Todo(Urgency.NOW, _("All set: begin with the barrage"), line("start"))
    elif mode is Mode.ENDED:
        verdict = OUTCOME_NAMES.get(state.outcome or "") or _("The game is over")
        yield Todo(
            Urgency.DONE, str(verdict), detail=_("see it again: the menu, or `gmkit replay`")
        )
    elif state.outcome:
        text = _("Defeat, unless a late report reverses it")
        yield Todo(Urgency.ALARM, text, line("end"))


def _losses(state: Division) -> Iterator[Todo]:
    calls = alert_calls(state)
    for key, message in state.alerts:
        cause, _colon, who = key.partition(":")
        if key in state.denied:
            text = _("The field DENIES it: {what}", what=message)
            yield Todo(Urgency.ALARM, text, line("no", word_for(state, who)), _("find the slip"))
            continue
        text = (
            str(message) if cause == "raid" else _("Confirm with the field: {what}", what=message)
        )
        confirming, say = line("confirm", word_for(state, who)), calls.get(key, "")
        yield Todo(Urgency.ALARM, text, confirming, _("`ok` or `no`"), say=say)
    if held := unreleased(state):
        text = _("Not on the wall yet: {names}", names=named(state, held))
        yield Todo(Urgency.LATER, text, line("release"), _("once HQ has heard"))


def _debt(state: Division, debt: Debt) -> Todo:
    debtor, attack = debtor_of(debt), ATTACK_NAMES[debt.cause]
    name = debtor_name(state, debtor)
    if debt.overdue:
        text = _(
            "{name} still owes {n} ({attack} of {at})",
            name=name,
            n=debt.pieces,
            attack=attack,
            at=debt.at,
        )
        return Todo(Urgency.SOON, text, f"@{debt.at} {line('wound', '')}", _("or `waive`"))
    text = _("{name} owes {n} ({attack})", name=name, n=debt.pieces, attack=attack)
    payers = [piece.unit.id for piece in able_to_pay(state) if payable(state, piece) == debt]
    if payers or debt is not next(d for d in state.debts if debtor_of(d) == debtor):
        return Todo(Urgency.NOW, text, line("wound", ""), ranged(payers))
    return Todo(Urgency.NOW, text, line("wound", ""), _("no piece to give? `empty`"))


def _wounded(scene: Scene[Division]) -> Iterator[Todo]:
    state = scene.state
    left = math.ceil(scene.clock.left(state.calendar))
    if state.by_day and state.settings.wounded_deadline == "dawn":
        left += state.calendar.lengths(state.day).night
    for unit in state.units(UnitState.WOUNDED):
        plain, double = unit.treat_cost(double=False), unit.treat_cost(double=True)
        text = _("{unit} wounded: {left} left", unit=unit.id, left=minutes(left))
        prices = f"{short(plain)}/{short(double)}"
        doubled = state.stock.covers(double) and not state.stock.covers(plain)
        urgency = Urgency.ALARM if left <= 120 else Urgency.NOW
        yield Todo(urgency, text, str(Treat((unit.id,), doubled)), prices)


def _stranded_and_low(state: Division) -> Iterator[Todo]:
    for field in state.held if state.by_day else ():
        if (left := len(state.reserves(field))) <= LOW_RESERVE:
            text = _.plural(
                "{field}: {n} piece in reserve",
                "{field}: {n} pieces in reserve",
                left,
                field=PLACE_NAMES[field],
            )
            yield Todo(Urgency.SOON if left else Urgency.ALARM, text, line("relieve", ""))
    for officer in state.officers.values():
        pieces = () if officer.alive else state.surviving(officer.id)
        if units := [piece.unit.id for piece in pieces if not piece.field]:
            text = _("{name}'s units await an order", name=officer.name)
            yield Todo(Urgency.LATER, text, line("transfer", ranged(units), ""))
