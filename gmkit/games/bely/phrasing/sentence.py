"""From a sentence's tokens to the reports that account for them all."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache

from gmkit.core.phrasing.clauses import readings
from gmkit.core.phrasing.tokens import Token, having, taken_apart
from gmkit.games.bely.phrasing.clause import Clause, Line, Meaning, Unclear
from gmkit.games.bely.phrasing.lexicon import vocabulary
from gmkit.games.bely.phrasing.reports import MEANINGS
from gmkit.games.bely.phrasing.unit_phrases import UNIT_WORDS
from gmkit.games.bely.state.division import Division, Officer
from gmkit.games.bely.state.nouns import HQ, Attack

Reading = tuple[Meaning, ...]

# How far-fetched a clause is, beside the costs of cutting a sentence.
_LEANING, _UNSURE = 2, 10


class Sentence:
    def __init__(
        self, text: str, tokens: Sequence[Token], state: Division, caller: str | None
    ) -> None:
        self._text, self._tokens, self._state, self._caller = text, tokens, state, caller
        self._verbs = [_verbs_accounting_for(token) for token in tokens]
        self._widest = 0
        self.fault: Unclear | None = None  # That of the longest clause which had one.

    def readings(self) -> list[Reading]:
        """The best ways to read it."""
        found = readings(self._tokens, self._ends, self._meanings)
        settled = (it for reading in found for it in _with_attacks_settled(reading, self._state))
        return [_without_repeats(reading) for reading in settled]

    def _ends(self, start: int) -> Iterator[int]:
        verbs = self._verbs[start]
        for end in range(start + 1, len(self._tokens) + 1):
            if not (verbs := verbs & self._verbs[end - 1]):
                return
            if end == len(self._tokens) or not _are_bound(*self._tokens[end - 1 : end + 1]):
                yield end

    def _meanings(self, start: int, end: int, earlier: Reading) -> Iterator[tuple[Meaning, int]]:
        stamps = having(self._tokens[start:end], "stamp")
        tokens = [token for token in self._tokens[start:end] if not token.is_a("stamp")]
        if len(stamps) > 1 or not tokens:
            return
        stamp = stamps[0].value if stamps else earlier[-1].stamp if earlier else ""
        for verb in sorted(frozenset.intersection(*self._verbs[start:end])):
            settings = vocabulary().settings[verb]
            own = [word for token in tokens for word in _as_seen_by(verb, token)]
            clause = Clause(verb, own, self._state, self._text, self._caller, earlier)
            if settings.get("alone") and end - start < len(self._tokens):
                continue
            if settings.get("happens") and _is_an_order(clause):
                continue
            try:
                for meaning in list(MEANINGS[verb](clause)):
                    strain = _LEANING * clause.leans + _UNSURE * (not meaning.sure)
                    yield meaning._replace(stamp=stamp), strain
            except Unclear as fault:
                if end - start > self._widest:
                    self._widest, self.fault = end - start, fault


def _verbs_accounting_for(token: Token) -> frozenset[str]:
    """A phrase may be taken word by word as well, unless it reports an event."""
    verbs = _verbs_admitting(token.tags)
    if token.parts and not any(tag.endswith((".says", ".future")) for tag in token.tags):
        words = [_verbs_admitting(word.tags) for word in taken_apart(token)]
        verbs |= frozenset.intersection(*words) if words else frozenset()
    return verbs


def _as_seen_by(verb: str, token: Token) -> list[Token]:
    return [token] if verb in _verbs_admitting(token.tags) else taken_apart(token)


@cache
def _verbs_admitting(tags: frozenset[str]) -> frozenset[str]:
    if "veto.future" in tags:
        return frozenset()
    settings = vocabulary().settings
    return frozenset(it for it in MEANINGS if tags & {it, "stamp", *settings[it]["admits"]})


def _are_bound(first: Token, second: Token) -> bool:
    """Whether two words belong together, as «вторая батарея» and «60 бочек» do."""
    if second.gap or second.preposition:
        return False
    if first.is_a("unit.label", "their") and second.is_a("number", "unit", "type"):
        return True
    if first.is_a(*UNIT_WORDS) and second.is_a("person"):
        return second.must_be("gent", "accs")
    return (
        first.is_a("number")
        and second.is_a("unit", "type", "good")
        and not second.is_a("unit.label", "unit.gipf")
    )


def _is_an_order(clause: Clause) -> bool:
    """«Снимайте 4» and «сдавайся» are said to a field, and «сними 4» to the program."""
    for cue in clause.all(".says"):
        if cue.must_be("impr") and (clause.caller or cue.must_be("plur", "intr")):
            return True
        if cue.must_be("INFN") and clause.caller == HQ:
            return True
    return False


def _with_attacks_settled(reading: Reading, state: Division) -> Iterator[Reading]:
    """«Налёт, Седов отдал 18» names the victim, and may speak of a raid that is already owed."""
    if len(reading) < 2 or not (reading[1].lines[0][0] == "wound" and reading[1].units):
        yield reading
        return
    attack, *rest = reading
    verb, owner = attack.lines[0][0], state.officers[state.pieces[rest[0].units[0]].officer]
    if attack.lines == (("raid",),) and owner.post == HQ:
        attack = attack._replace(lines=(("raid", owner),))
    owed = {("raid", debt.officer) for debt in state.debts if debt.cause is Attack.RAID}
    owed |= {("tanks", debt.field) for debt in state.debts if debt.cause is Attack.BREAKTHROUGH}
    if owed & {(verb, owner.id), (verb, owner.post)}:
        yield tuple(rest)
    yield attack, *rest


def _without_repeats(reading: Reading) -> Reading:
    """Without what is said twice, or follows anyway: «взяли 9, Зуев погиб»."""
    lines = [line for meaning in reading for line in meaning.lines]
    seen: set[Line] = set()
    kept = []
    for meaning in reading:
        fresh = tuple(it for it in meaning.lines if it not in seen and not _follows(it, lines))
        seen.update(fresh)
        kept.append(meaning._replace(lines=fresh))
    return tuple(kept)


def _follows(line: Line, lines: Sequence[Line]) -> bool:
    verb, officer = (*line, None)[:2]
    if verb != "kill" or not isinstance(officer, Officer):
        return False
    return any(
        (other == "capture" and officer.leads in words)
        or (
            other in ("shot", "empty")
            and words[-1] == officer
            and (other == "shot" or officer.post != HQ)
        )
        for other, *words in lines
    )
