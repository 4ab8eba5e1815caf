"""One stack's fight, from the top down («Melee»)."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from gmkit.core.history.effects import Problem
from gmkit.core.i18n import Joined, Translator
from gmkit.core.language.words import Term
from gmkit.games.disk_wars.combat.harm import Blow, Harm
from gmkit.games.disk_wars.state import headings
from gmkit.games.disk_wars.state.nouns import (
    ATTACKS,
    CUTTHROAT,
    DEFENDS,
    FIRST_STRIKE,
    SLAYS,
    WAITS,
)
from gmkit.games.disk_wars.state.table import Disk, Kill, Table, connected

_ = Translator(__name__)


class Choice(NamedTuple):
    disk: str
    action: str  # The code of ATTACKS, DEFENDS or WAITS.
    other: str = ""


class Question(NamedTuple):
    """A choice that a player has to make."""

    disk: Disk
    action: Term
    options: Sequence[Disk]

    @property
    def problem(self) -> Problem:
        lines = (Joined((self.disk.tag, self.action, it.tag), " ") for it in self.options)
        message = _.later(
            "{disk} must choose. Add one of these to the line: {lines}",
            disk=self.disk,
            lines=Joined(lines, "; "),
        )
        return Problem(message, headings.MELEE, self.disk.id)


class Contact(NamedTuple):
    upper: Disk
    lower: Disk


class Stroke(NamedTuple):
    striker: Disk
    target: Disk
    is_attack: bool


def contacts(table: Table, disks: Collection[Disk]) -> list[Contact]:
    """Where one of `disks` has an attack yet to make."""
    return [
        Contact(upper, lower)
        for upper in disks
        if upper in table and not upper.attacked
        for lower in table.under(upper)
        if upper.can_attack(lower)
    ]


def fights(table: Table) -> list[list[Disk]]:
    return [stack for stack in table.stacks() if contacts(table, stack)]


def invalid_choices(stack: Sequence[Disk], choices: Sequence[Choice]) -> Iterator[Problem]:
    """The choices that the stack could never call for."""
    disks = {disk.id: disk for disk in stack}
    for choice in choices:
        disk, other = disks.get(choice.disk), disks.get(choice.other)
        if disk is None or (choice.other and other is None):
            yield Problem(
                _.later("A choice names a disk that is not in this fight"), headings.MELEE
            )
        elif other is None:
            if not disk.has(FIRST_STRIKE):
                yield Problem(
                    _.later("{disk} has no first strike", disk=disk), headings.MELEE, disk.id
                )
        else:
            upper, lower = (disk, other) if choice.action == ATTACKS.code else (other, disk)
            if lower.id not in (*upper.on, *upper.over) or not upper.can_attack(lower):
                message = _.later("{upper} is not attacking {lower}", upper=upper, lower=lower)
                yield Problem(message, headings.MELEE, disk.id)


class Melee:
    """Where a choice is missing it takes the first option, so that a forced line is played."""

    def __init__(self, harm: Harm, stack: Sequence[Disk], choices: Sequence[Choice]) -> None:
        self._harm = harm
        self._table = harm.table
        self._stack = stack
        self._choices = choices

    def fight(self) -> list[Question]:
        """Returns the first missing choices: later ones may depend on their answers."""
        self._explain_truces()
        unanswered: list[Question] = []
        while clash := self._next_clash():
            questions: list[Question] = []
            self._clash(clash, questions)
            unanswered = unanswered or questions
        return unanswered

    def _explain_truces(self) -> None:
        for upper in self._stack:
            for lower in self._table.under(upper):
                if not upper.can_attack(lower):
                    message = _.later(
                        "{upper} pins {lower}, and there is no fight", upper=upper, lower=lower
                    )
                    self._harm.tell(
                        message,
                        headings.ACTIVATION if upper.player == lower.player else headings.TERRAIN,
                    )

    def _next_clash(self) -> list[Contact]:
        """Contacts that share an attacker or a defender, with none left above them."""
        pending = contacts(self._table, self._stack)
        later = self._table.beneath((contact.upper.id for contact in pending), overhung=True)
        groups = connected((f"^{upper.id}", lower.id) for upper, lower in pending)
        clashes = [[it for it in pending if it.lower.id in group] for group in groups]
        ready = [[it for it in clash if it.upper.id not in later] for clash in clashes]
        # Only in a tangle does a joint attack go ahead without one of its members.
        return next((clash for clash in clashes if clash in ready), max(ready, key=len, default=[]))

    def _strokes(self, clash: list[Contact], questions: list[Question]) -> Iterator[Stroke]:
        for disk in dict.fromkeys(contact.upper for contact in clash):
            foes = [lower for upper, lower in clash if upper is disk]
            for target in self._chosen(Question(disk, ATTACKS, foes), questions):
                yield Stroke(disk, target, is_attack=True)
        for disk in dict.fromkeys(contact.lower for contact in clash):
            if disk.defended and not disk.has(CUTTHROAT):
                self._harm.tell(
                    _.later("{disk} has spent its defence", disk=disk), headings.MELEE, disk
                )
                continue
            foes = [upper for upper, lower in clash if lower is disk]
            for target in self._chosen(Question(disk, DEFENDS, foes), questions):
                yield Stroke(disk, target, is_attack=False)

    def _chosen(self, question: Question, questions: list[Question]) -> Sequence[Disk]:
        disk, action, options = question
        if len(options) == 1:
            return options
        if disk.has(CUTTHROAT):
            message = _.later("{disk} is a cutthroat, and strikes each in full", disk=disk)
            self._harm.tell(message, headings.MELEE, disk)
            return options
        for choice in self._choices:
            for option in options:
                if choice == (disk.id, action.code, option.id):
                    return [option]
        questions.append(question)
        return options[:1]

    def _clash(self, clash: list[Contact], questions: list[Question]) -> None:
        uppers, lowers = (dict.fromkeys(side) for side in zip(*clash, strict=True))
        heading = _.later(
            "{uppers} on {lowers}:", uppers=Joined(uppers, " + "), lowers=Joined(lowers, " + ")
        )
        self._harm.tell(heading, "")
        strokes = list(self._strokes(clash, questions))
        for disk in (*uppers, *lowers):
            self._explain(disk)
            disk.attacked |= disk in uppers
            disk.defended |= disk in lowers
        self._slay(strokes)
        first = [it for it in self._possible(strokes) if self._is_first(it.striker)]
        for disk in dict.fromkeys(stroke.striker for stroke in first):
            self._harm.tell(_.later("{disk} strikes first", disk=disk), headings.MELEE, disk)
        self._land(first)
        self._land([stroke for stroke in self._possible(strokes) if stroke not in first])
        self._harm.settle()

    def _explain(self, disk: Disk) -> None:
        if bonuses := list(self._table.bonuses(disk)):
            message = _.later(
                "{disk} fights as {stats}: printed {printed}, {bonuses}",
                disk=disk,
                stats=self._table.stats(disk),
                printed=disk.printed,
                bonuses=Joined(bonuses),
            )
            self._harm.tell(message, "", disk)

    def _slay(self, strokes: list[Stroke]) -> None:
        kills = {}
        for striker, target, is_attack in strokes:
            toughness = self._table.stats(target).toughness
            if is_attack and toughness <= striker.has(SLAYS):
                message = _.later(
                    "{disk}: toughness {toughness} ≤ {n}, so {slayer} destroys it at once",
                    disk=target,
                    toughness=toughness,
                    n=striker.has(SLAYS),
                    slayer=striker,
                )
                self._harm.tell(message, headings.OTHER_RULES, target)
                kills[target] = Kill(target, striker)
        self._harm.remove(list(kills.values()))

    def _possible(self, strokes: list[Stroke]) -> list[Stroke]:
        return [it for it in strokes if it.striker in self._table and it.target in self._table]

    def _is_first(self, disk: Disk) -> bool:
        return bool(disk.has(FIRST_STRIKE)) and Choice(disk.id, WAITS.code) not in self._choices

    def _land(self, strokes: list[Stroke]) -> None:
        blows: dict[Disk, list[Blow]] = {}
        for striker, target, is_attack in strokes:
            attack, defence, _toughness = self._table.stats(striker)
            own = blows.setdefault(target, [])
            if not is_attack:
                words = _.later("defence {n} ({disk})", n=defence, disk=striker)
                own.append(Blow(defence, words, striker))
                continue
            words = _.later("attack {n} ({disk})", n=attack, disk=striker)
            own.append(Blow(attack, words, striker))
            if extra := striker.has(f"vs-{target.profile.alignment}"):  # «Other rules»
                own.append(Blow(extra, _.later("{n} for its alignment", n=extra), striker))
        self._harm.strike(blows, headings.MELEE)
