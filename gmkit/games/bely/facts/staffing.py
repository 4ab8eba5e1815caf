"""Who is playing: no-shows, latecomers, new roles for the dead, and reinforcements."""

from __future__ import annotations

from gmkit.core.errors import BadInput
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.core.rules import LineContext
from gmkit.core.text import normalize, one_slip_from
from gmkit.games.bely.facts.base import GameFact, is_alive
from gmkit.games.bely.facts.doubts import doubt
from gmkit.games.bely.facts.losses import announce, change, leave, post
from gmkit.games.bely.facts.officers import take_post
from gmkit.games.bely.facts.units import hand_over
from gmkit.games.bely.state.division import Division, Officer, Piece
from gmkit.games.bely.state.goods import Roubles
from gmkit.games.bely.state.nouns import HQ, PLACE_TERMS, Fate, Spot, UnitState
from gmkit.games.bely.state.scenario import Unit

_ = Translator(__name__)


class Absent(GameFact):
    """His units go to the `other` officer, or else each to whoever has the fewest."""

    kind = "absent"

    officer: str
    other: str | None = None

    def perform(self, state: Division, step: Step) -> None:
        officer = state.officers[self.officer]
        heirs = [o for o in state.officers.values() if o.alive and o != officer]
        heirs = [heir for heir in heirs if self.other in (None, heir.id)]
        if not is_alive(step, officer, ""):
            return
        if not heirs:
            step.problem(_.later("No living officer is there to take his units"), "")
            return
        stand_ins = [heir for heir in heirs if heir.post == HQ]
        if officer.post != HQ and stand_ins:
            take_post(state, step, officer, stand_ins[0])
        elif officer.leads and not state.day:
            change(state, step, state.pieces[officer.leads], UnitState.READY, "")
        leave(state, officer, Fate.ABSENT)
        for piece in state.surviving(officer.id):
            heir = min(heirs, key=lambda heir: len(state.surviving(heir.id)))
            hand_over(state, step, piece, state.officers[heir.id])

    def describe(self, state: Division) -> str:
        return _("{name} is not playing", name=state.name(self.officer))


class Join(GameFact):
    """A new officer at HQ, who takes `units`, or all those of the `other`, who is out."""

    kind = "join"

    id: str
    name: str
    units: tuple[str, ...] = ()
    other: str | None = None

    @property
    def subjects(self) -> tuple[str, ...]:
        return f"officer:{self.id}", *super().subjects

    def perform(self, state: Division, step: Step) -> None:
        known = state.officers.get(self.id)
        if known and known.fate is not Fate.ABSENT:
            message = _.later("There is an officer {name} already", name=known.name)
            step.problem(message, "", self.id)
            return
        if self.other and state.officers[self.other].alive:
            message = _.later(
                "{name} is still in the game; `absent {name}` takes him out",
                name=state.name(self.other),
            )
            leaving = f"absent {state.officers[self.other].word}"
            step.problem(message, "", self.other, remedies=[leaving])
        if not (known or self.other):
            _doubt_name(state, step, self.name)
        newcomer = Officer(self.id, self.name, known.title if known else "")
        state.officers[self.id] = newcomer
        inherited = state.surviving(self.other) if self.other else []
        for piece in (*inherited, *(state.pieces[unit] for unit in self.units)):
            hand_over(state, step, piece, newcomer)
        announce(state, step, _.later("{name} joins the division", name=self.name))

    def describe(self, state: Division) -> str:
        if self.other:
            return _("{new} succeeds {old}", new=self.name, old=state.name(self.other))
        return _("{name} joins the division", name=self.name)


class Revive(GameFact):
    kind = "revive"

    officer: str
    reason: str

    def perform(self, state: Division, step: Step) -> None:
        officer = state.officers[self.officer]
        if officer.alive:
            step.problem(_.later("{name} is alive", name=officer.name), "", officer.id)
            return
        place = officer.post if officer.post in state.held else HQ
        post(state, officer._replace(fate=Fate.ALIVE), place)
        key = f"officer:{officer.id}"
        state.alerts = tuple(alert for alert in state.alerts if alert[0] != key)
        state.news = tuple(
            news for news in state.news if news.alert != key and news.held != officer.id
        )

    def describe(self, state: Division) -> str:
        name = state.name(self.officer)
        return _("{name} is back in the game ({reason})", name=name, reason=self.reason)


class Reinforce(GameFact):
    kind = "reinforce"

    officer: str
    id: str
    name: str
    type: str
    norms: tuple[int, ...]  # Supply in kopecks, then shells, medicine and fuel.

    @property
    def subjects(self) -> tuple[str, ...]:
        return f"unit:{self.id}", *super().subjects

    def perform(self, state: Division, step: Step) -> None:
        is_alive(step, state.officers[self.officer], "")
        if self.id in state.pieces:
            step.problem(_.later("There is a unit {unit} already", unit=self.id), "", self.id)
            return
        unit = Unit(self.id, self.name, self.type, self.officer, *self.norms)
        change(state, step, Piece(unit, self.officer, spot=Spot.HQ), UnitState.READY, "")
        message = _.later(
            "Supply {sum} roub.; norms: shells {shells}, medicine {medicine}, fuel {fuel}",
            sum=Roubles(unit.supply),
            shells=unit.shells,
            medicine=unit.medicine,
            fuel=unit.fuel,
        )
        step.tell(message, "§3.1", f"unit:{unit.id}")

    def describe(self, state: Division) -> str:
        name = state.name(self.officer)
        return _("{name} is reinforced with unit {unit}", name=name, unit=self.id)


def join(context: LineContext[Division], name: str, units: tuple[str, ...] | None) -> Join:
    return Join(*_identity(context.state, name), units or ())


def succeed(context: LineContext[Division], officer: str, name: str) -> Join:
    return Join(*_identity(context.state, name), other=officer)


def reinforce(
    context: LineContext[Division],
    officer: str,
    kind: str,
    norms: tuple[int, ...] | None,
    name: str | None,
) -> Reinforce:
    if norms is None:
        alike = [unit[-4:] for unit in context.state.scenario.units if unit.type == kind]
        if not alike:
            raise BadInput(_("The roster has no such unit to copy, so give the four figures"))
        supply, *goods = (round(sum(column) / len(alike)) for column in zip(*alike, strict=True))
        norms = (round(supply, -2), *goods)
    # Counted from the present, so that a back-dated line takes no later unit's number.
    taken = [int(unit) for unit in context.timeline.state.pieces if unit.isdecimal()]
    return Reinforce(officer, str(max(taken, default=0) + 1), name or "", kind, norms)


def is_usable_name(word: str) -> bool:
    """A line must be able to tell an officer from a unit and from a place."""
    return word[:1].isalpha() and not any(
        normalize(word) in term.normalized for term in PLACE_TERMS
    )


def _identity(state: Division, name: str) -> tuple[str, str]:
    if not is_usable_name(name):
        raise BadInput(
            _("«{word}» is no name: it must start with a letter, and be no place", word=name)
        )
    for officer in state.officers.values():
        if normalize(name) in (normalize(officer.id), normalize(officer.name)):
            return officer.id, officer.name
    return normalize(name), name


def _doubt_name(state: Division, step: Step, name: str) -> None:
    names = {normalize(officer.name): officer.name for officer in state.officers.values()}
    for near in one_slip_from(normalize(name), list(names)):
        doubt(
            step, _.later("This makes a new officer, and there is {name}", name=names[near]), near
        )
