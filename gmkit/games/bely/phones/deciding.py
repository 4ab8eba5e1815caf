"""From a phone's report to the one line that the journal takes for it."""

from __future__ import annotations

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from gmkit.core.entering.proposals import escape, proposed_line
from gmkit.core.entering.refusals import BreaksLines, Forbidden
from gmkit.core.entering.transaction import Receipt
from gmkit.core.errors import Refusal
from gmkit.core.history.clock import Reading
from gmkit.core.history.common_facts import phone_of
from gmkit.core.i18n import Translator, speaking
from gmkit.core.rules import Scene
from gmkit.games.bely.commands.verbs import line
from gmkit.games.bely.facts.messages import CALLSIGNS
from gmkit.games.bely.phones import scope
from gmkit.games.bely.phones.history import TAKEN_BACK, Status, described, last_report, status
from gmkit.games.bely.phones.wording import told
from gmkit.games.bely.state.division import Division

_ = Translator(__name__)

TryLine = Callable[[str], Receipt[Division]]


class Result(StrEnum):
    ENTERED = "entered"
    PROPOSED = "proposed"
    REFUSED = "refused"


class Ruling(NamedTuple):
    result: Result
    text: str  # For the technician.
    line: str


class Decider:
    """It raises what refuses a report, and what it writes for the log is in `log_language`."""

    def __init__(
        self, scene: Scene[Division], preview: TryLine, field: str, log_language: str
    ) -> None:
        self._scene = scene
        self._preview = preview
        self._field = field
        self._log_language = log_language

    def decide(self, text: str, tapped: Reading, entry: int | None = None) -> Ruling:
        """`entry` is the one that an `undo` is meant for, if the phone says."""
        command = scope.read(self._scene.timeline.until(tapped.at).state, self._field, text)
        stamp = f"@{tapped.at}"
        match command.verb.term.code:
            case "undo":
                return self._take_back(entry)
            case "pause":
                return self._pause(command.text, tapped)
            case "reward":
                return self._proposed(command.text, stamp, repeats=True)
            case "no":
                return self._entered(self._tried(f"{stamp} denied {command.arguments[0]}"))
            case "confirm" | "radio":
                return self._entered(self._tried(f"{stamp} {command.text}"))
        try:
            receipt = self._tried(f"{stamp} {command.text}")
        except BreaksLines:  # Most often the master has had it by voice meanwhile.
            return self._proposed(command.text, stamp)
        if self._scene.state.settings.phones_propose or scope.needs_master(receipt, self._field):
            return self._proposed(command.text, stamp)
        return self._entered(receipt)

    def _pause(self, text: str, tapped: Reading) -> Ruling:
        """It is obeyed now, unless the master has worked the clock since the tap."""
        timeline, clock = self._scene
        receipt = self._tried(text)
        if clock.running and tapped.instant.since(timeline.index.anchor.instant) < 0:
            return self._proposed(text, f"@{tapped.at}")
        return self._entered(receipt)._replace(line=text)

    def _take_back(self, meant: int | None) -> Ruling:
        timeline = self._scene.timeline
        last = last_report(timeline, self._field)
        if last and meant not in (None, last.n):
            raise Refusal(_("Only your field's last report can be taken back. Tell the master"))
        found = last and status(timeline, last)
        if last is None or found in TAKEN_BACK:
            raise Refusal(_("There is no report of yours to take back"))
        with speaking(self._log_language):
            voiding, what = line("void", last.n), described(timeline, last)
            asking = line("radio", _("Please take back #{n}. {report}", n=last.n, report=what))
        try:
            simple = found is not Status.ACCEPTED and not scope.needs_master(
                self._tried(voiding), self._field
            )
        except BreaksLines:
            simple = False
        if simple:
            text = _("Taken back: {report}", report=described(timeline, last))
            return Ruling(Result.ENTERED, text, voiding)
        return Ruling(Result.PROPOSED, _("The master is asked to take it back"), asking)

    def _tried(self, text: str) -> Receipt[Division]:
        try:
            return self._preview(text)
        except Forbidden as error:  # Without its way out, which is the master's.
            raise Refusal("\n".join(error.causes)) from None

    def _entered(self, receipt: Receipt[Division]) -> Ruling:
        entry = receipt.entry
        text = entry.facts[0].describe(receipt.after.state)
        return Ruling(Result.ENTERED, text, f"@{entry.at} {entry.line}")

    def _proposed(self, text: str, stamp: str, *, repeats: bool = False) -> Ruling:
        """As a radio message, so that the master answers it as one and a script rebuilds it."""
        callsign = CALLSIGNS[self._field]
        waiting = (e for e in self._scene.timeline.index.proposals() if phone_of(e) == self._field)
        if not repeats and text in map(proposed_line, waiting):
            raise Refusal(_("That report waits for the master already"))
        answer = _("Waits for the master: {report}", report=told(self._scene.timeline, text))
        return Ruling(Result.PROPOSED, answer, f"{stamp} heard {callsign} {escape(text)}")
