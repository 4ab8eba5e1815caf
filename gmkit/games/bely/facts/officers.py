"""Officers' posts, their GIPF pieces and their fates (§2.2–§2.4, §4.1)."""

from __future__ import annotations

from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.games.bely.facts.base import GameFact, is_alive, is_held, is_in_state
from gmkit.games.bely.facts.doubts import doubt, doubt_speaker
from gmkit.games.bely.facts.losses import announce, change, die, leave, post
from gmkit.games.bely.facts.read_back import from_post, units_read_back
from gmkit.games.bely.facts.units import check_reserve_at, find_on_board, put_on_board
from gmkit.games.bely.state.division import Division, Officer
from gmkit.games.bely.state.nouns import AT_PLACE, HQ, TO_PLACE, Fate, Pistol, UnitState

_ = Translator(__name__)


class Send(GameFact):
    kind = "send"

    officer: str
    field: str  # Or HQ.

    def perform(self, state: Division, step: Step) -> None:
        officer = state.officers[self.officer]
        if not (is_alive(step, officer, "§2.3") and is_held(state, step, self.field)):
            return
        if officer.post == self.field:
            where = AT_PLACE[officer.post]
            step.problem(_.later("{name} is {where} already", name=officer.name, where=where), "")
            return
        if officer.leads:
            message = _.later(
                "{name} stands on the board, and leaves only by `relieve {name} NEW`",
                name=officer.name,
            )
            step.problem(message, "§2.3", officer.id, remedies=[f"relieve {officer.word} "])
        post(state, officer, self.field)
        _tell_reserve(state, step, officer.id)

    def describe(self, state: Division) -> str:
        return _("{name} goes {where}", name=state.name(self.officer), where=TO_PLACE[self.field])


class Lead(GameFact):
    kind = "lead"

    officer: str
    units: tuple[str, ...]  # Just one.

    def perform(self, state: Division, step: Step) -> None:
        officer, piece = state.officers[self.officer], state.pieces[self.units[0]]
        if not (is_at_field(step, officer, "§2.3") and is_in_state(step, piece, UnitState.READY)):
            return
        if officer.leads:
            message = _.later("{name} leads {unit} already", name=officer.name, unit=officer.leads)
            step.problem(message, "§2.2", officer.id)
        check_reserve_at(state, step, piece, officer.post)
        if piece.field in (None, officer.post) and not state.leader(piece.unit.id):
            put_on_board(state, step, piece, officer.post)
            post(state, officer, officer.post, leads=piece.unit.id)

    def describe(self, state: Division) -> str:
        return _("{name} leads unit {unit}", name=state.name(self.officer), unit=self.units[0])

    def read_back(self, state: Division) -> str:
        what = _("enters the board under {name}", name=state.name(self.officer))
        return units_read_back(state, self.units, what)


class Relieve(GameFact):
    kind = "relieve"

    officer: str
    other: str

    def perform(self, state: Division, step: Step) -> None:
        old, new = state.officers[self.officer], state.officers[self.other]
        if not (is_at_field(step, old, "§2.3") and is_alive(step, new, "§2.3")):
            return
        if new.post != HQ:
            message = _.later(
                "{name} is {where}, and a relief comes from HQ",
                name=new.name,
                where=AT_PLACE[new.post],
            )
            step.problem(message, "§2.3", new.id)
        elif not any(piece.state is UnitState.READY for piece in state.owned(new.id)):
            doubt(step, _.later("{name} has no ready unit to bring", name=new.name), new.id)
        if old != new:
            take_post(state, step, old, new)

    def describe(self, state: Division) -> str:
        return _("{new} relieves {old}", old=state.name(self.officer), new=state.name(self.other))

    def read_back(self, state: Division) -> str:
        return from_post(state, self.officer, self.describe(state))


class Surrender(GameFact):
    kind = "surrender"

    officer: str
    units: tuple[str, ...] = ()  # Those that are on the board.

    def perform(self, state: Division, step: Step) -> None:
        officer = state.officers[self.officer]
        if is_at_field(step, officer, "§2.4"):
            doubt_speaker(state, step, officer.post)
            find_on_board(state, step, self.units, officer.post, f"surrender {officer.word}")
        if not officer.alive:
            return
        leave(state, officer, Fate.SURRENDERED)
        message = _.later("{name} is out of the game", name=officer.name)
        subjects = f"officer:{officer.id}", f"field:{officer.post}"
        step.tell(message, "§2.4", *subjects, weight=Weight.TURNING)
        announce(
            state, step, _.later("{name} has surrendered", name=officer.name), about=officer.id
        )
        for piece in state.reserve(officer.id):
            change(state, step, piece, UnitState.EXHAUSTED, "§2.4")

    def describe(self, state: Division) -> str:
        return with_board(_("{name} has surrendered", name=state.name(self.officer)), self.units)

    def read_back(self, state: Division) -> str:
        return from_post(state, self.officer, self.describe(state))


class Shot(GameFact):
    kind = "shot"

    officer: str
    other: str

    def perform(self, state: Division, step: Step) -> None:
        shooter, target = state.officers[self.officer], state.officers[self.other]
        if is_alive(step, shooter, "§4.1"):
            _is_armed(step, shooter)
        state.officers[shooter.id] = shooter._replace(pistol=Pistol.FIRED)
        if is_alive(step, target, "§4.1"):
            die(state, step, target, _.later("{name} dies", name=target.name), "§4.1", seen=True)

    def describe(self, state: Division) -> str:
        name = state.name(self.officer)
        if self.officer == self.other:
            return _("{name} shoots himself", name=name)
        return _("{name} shoots {target}", name=name, target=state.name(self.other))

    def public_text(self, state: Division) -> str:
        """The same if he shot himself: its absence would tell that somebody else did."""
        return _("A shot: {name} is killed", name=state.name(self.other))


class Kill(GameFact):
    kind = "kill"

    officer: str

    def perform(self, state: Division, step: Step) -> None:
        if is_alive(step, officer := state.officers[self.officer], ""):
            die(state, step, officer, _.later("{name} dies", name=officer.name), "", seen=True)

    def describe(self, state: Division) -> str:
        return _("Death reported: {name}", name=state.name(self.officer))

    def read_back(self, state: Division) -> str:
        return from_post(state, self.officer, _("{name} dies", name=state.name(self.officer)))


class Disarm(GameFact):
    kind = "disarm"

    officer: str

    def perform(self, state: Division, step: Step) -> None:
        if _is_armed(step, officer := state.officers[self.officer]):
            state.officers[officer.id] = officer._replace(pistol=Pistol.TAKEN)

    def describe(self, state: Division) -> str:
        return _("{name} gives up his pistol", name=state.name(self.officer))


class Rearm(GameFact):
    kind = "rearm"

    officer: str

    def perform(self, state: Division, step: Step) -> None:
        officer = state.officers[self.officer]
        if officer.pistol is not Pistol.TAKEN and _is_armed(step, officer):
            step.problem(_.later("{name} still holds his pistol", name=officer.name), "§4.1")
        state.officers[officer.id] = officer._replace(pistol=Pistol.LOADED)

    def describe(self, state: Division) -> str:
        return _("{name} has his pistol back", name=state.name(self.officer))


def is_at_field(step: Step, officer: Officer, rule: str) -> bool:
    if is_alive(step, officer, rule) and officer.post == HQ:
        step.problem(
            _.later("{name} is at HQ, not at a field", name=officer.name), rule, officer.id
        )
    return officer.alive and officer.post != HQ


def take_post(state: Division, step: Step, old: Officer, new: Officer) -> None:
    """§2.3: the unit under the GIPF piece stays where it is, and stays its owner's."""
    post(state, old, HQ)
    post(state, new, old.post, leads=old.leads)
    if old.leads:
        message = _.later(
            "{name} leads unit {unit}", name=new.name, unit=state.pieces[old.leads].unit
        )
        step.tell(message, "§2.3", f"officer:{new.id}", f"unit:{old.leads}", f"field:{old.post}")
    _tell_reserve(state, step, new.id)


def with_board(report: str, units: tuple[str, ...]) -> str:
    if not units:
        return report
    return _.plural(
        "{report}; on the board: unit {units}",
        "{report}; on the board: units {units}",
        len(units),
        report=report,
        units=", ".join(units),
    )


def _tell_reserve(state: Division, step: Step, officer_id: str) -> None:
    officer = state.officers[officer_id]
    message = _.later_plural(
        "{name} is {where} with {n} piece",
        "{name} is {where} with {n} pieces",
        len(state.reserve(officer.id)),
        name=officer.name,
        where=AT_PLACE[officer.post],
    )
    step.tell(message, "§2.3", f"officer:{officer.id}", f"field:{officer.post}")


def _is_armed(step: Step, officer: Officer) -> bool:
    if officer.pistol is Pistol.FIRED:
        step.problem(_.later("{name} has fired his one shot", name=officer.name), "§4.1")
    elif officer.pistol is Pistol.TAKEN:
        message = _.later(
            "{name} gave up his pistol, and may not fire another's; `rearm {name}` returns it",
            name=officer.name,
        )
        step.problem(message, "§4.1", remedies=[f"rearm {officer.word}"])
    return officer.pistol is Pistol.LOADED
