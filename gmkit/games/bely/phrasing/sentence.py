"""From a sentence's tokens to the reports that account for them all."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from gmkit.core.language.words import Term
from gmkit.core.phrasing.clauses import readings
from gmkit.core.phrasing.tokens import Gap, Token, having
from gmkit.games.bely.phrasing.admission import as_seen_by, verbs_accounting_for
from gmkit.games.bely.phrasing.clause import Clause
from gmkit.games.bely.phrasing.joints import joints_in, may_be_cut_amiss
from gmkit.games.bely.phrasing.lexicon import vocabulary
from gmkit.games.bely.phrasing.meaning import Meaning, Spoken, Unclear
from gmkit.games.bely.phrasing.mood import is_an_order, is_in_doubt
from gmkit.games.bely.phrasing.reports import MEANINGS
from gmkit.games.bely.phrasing.second_reports import holds_another_report
from gmkit.games.bely.phrasing.stamps import NOW, parts_a_list, stamps_left_to
from gmkit.games.bely.phrasing.unit_phrases import UNIT_WORDS, closes_range, may_be_listed
from gmkit.games.bely.state.division import Division, Officer
from gmkit.games.bely.state.nouns import HQ, Attack

Paraphrase = tuple[Meaning, ...]

# How far-fetched a clause is, beside the costs of cutting a sentence.
_AMISS, _LEANING, _UNSURE = 1, 2, 10
_MOST_WORDS = 40


class Sentence:
    def __init__(
        self, text: str, tokens: Sequence[Token], state: Division, caller: str | None
    ) -> None:
        self._text, self._state, self._caller = text, state, caller
        self._joints = joints_in(tokens)
        # As they are parted for cutting. A clause sees only what is written.
        self._parted = [it._replace(gap=self._joints.get(n, it.gap)) for n, it in enumerate(tokens)]
        self._tokens = [
            parted if it.dashed else it for it, parted in zip(tokens, self._parted, strict=True)
        ]
        self._verbs: list[frozenset[str]] = []  # Those that can account for each token.
        self._tried: dict[tuple[str, int, int, Paraphrase], list[tuple[Meaning, int]]] = {}
        self._widest = 0
        self.fault: Unclear | None = None  # That of the longest clause which had one.

    def readings(self) -> list[Paraphrase]:
        """The best ways to read it."""
        if len(self._tokens) > _MOST_WORDS:
            return []
        found: list[Paraphrase] = []
        listed = set(filter(self._is_listed, range(1, len(self._tokens))))
        for with_scenery in (False, True):
            verbs = [verbs_accounting_for(it, with_scenery=with_scenery) for it in self._tokens]
            if not found and verbs != self._verbs and all(verbs):
                self._verbs = verbs
                found = readings(self._parted, self._ends, self._meanings, listed)
        settled = (it for reading in found for it in _with_attacks_settled(reading, self._state))
        return [_without_repeats(reading, self._state) for reading in settled]

    def _is_listed(self, index: int) -> bool:
        before, token = self._tokens[index - 1 : index + 1]
        goes_on = may_be_listed(token) and before.is_a(*UNIT_WORDS, "person")
        return token.gap < Gap.STOP and (goes_on or index in self._joints)

    def _may_part(self, cut: int, end: int) -> bool:
        """Whether a report may end before the cut. In «отдал 18 и 19 Титову» the list goes on."""
        before, token = self._parted[cut - 1 : cut + 1]
        listed = before.is_a("number") and token.is_a("number") and token.gap < Gap.STOP
        rest = self._tokens[cut:end]
        bare = rest == having(rest, "number", "person", "order_word", "transfer.beside")
        return bool(token.gap or token.dashed) and not (listed and bare)

    def _ends(self, start: int) -> Iterator[int]:
        verbs = self._verbs[start]
        for end in range(start + 1, len(self._tokens) + 1):
            if not (verbs := verbs & self._verbs[end - 1]):
                return
            if end == len(self._tokens) or not _are_bound(*self._tokens[end - 1 : end + 1]):
                yield end

    def _meanings(self, start: int, end: int, earlier: Paraphrase) -> list[tuple[Meaning, int]]:
        """What a stretch may mean, unless a comma or «и» parts it into reports that stand alone."""
        found = list(self._as_any(start, end, earlier))
        cuts = (cut for cut in range(start + 1, end) if self._may_part(cut, end))
        for cut in cuts if found else ():
            before = () if self._opens_a_list(start, cut, end) else earlier
            if (first := self._alone(start, cut, before)) and (second := self._alone(cut, end, ())):
                # An adjustment's reason may read like a report: «разбомбили склад, минус 500».
                verbs = {it.verb for it in first} & {it.verb for it in second}
                # «Сняли 3, минуту назад сняли 4» are of two moments.
                if {it.stamp for it in first} != {it.stamp for it in second}:
                    verbs &= {a.verb for a, b in product(first, second) if a.lines == b.lines}
                found = [it for it in found if it[0].verb in {*verbs, "adjust"}]
        return [
            (it._replace(sure=False), strain + _AMISS)
            if may_be_cut_amiss(self._tokens, self._joints, start, end, it)
            else (it, strain)
            for it, strain in found
        ]

    def _opens_a_list(self, start: int, cut: int, end: int) -> bool:
        """In «съели 2, потом 3, 4 и 8 сняли» the 3 does not lean on the report before."""
        gaps = [self._joints.get(it) for it in range(cut, end)]
        goes_on = gaps[0] in (Gap.AND, Gap.COMMA) and Gap.AND in gaps
        return goes_on and self._tokens[start].gap is Gap.THEN

    def _alone(self, start: int, end: int, earlier: Paraphrase) -> list[Meaning]:
        found = (it for it, _strain in self._as_any(start, end, earlier) if it.sure)
        return [it for it in found if it.verb != "order"]  # «Приказ: передать 14» only heads it.

    def _as_any(self, start: int, end: int, earlier: Paraphrase) -> Iterator[tuple[Meaning, int]]:
        tokens = self._tokens[start:end]
        stamps = having(tokens, "stamp")
        is_put_off = having(tokens, "let_us") and any(it.preposition == "после" for it in tokens)
        if len(stamps) > 1 or is_put_off or (stamps and parts_a_list(stamps[0], tokens)):
            return
        if stamps and self._turns_to_the_present(start, end):
            return
        for verb in sorted(frozenset.intersection(*self._verbs[start:end])):
            if (key := (verb, start, end, earlier)) not in self._tried:
                try:
                    self._tried[key] = list(self._as(verb, tokens, stamps, earlier))
                except Unclear as fault:
                    self._tried[key] = []
                    if end - start > self._widest:
                        self._widest, self.fault = end - start, fault
            yield from self._tried[key]

    def _turns_to_the_present(self, start: int, end: int) -> bool:
        """«Минуту назад сняли 3 и только что 4»"""
        items = (self._tokens[it - 1 : it + 1] for it in self._joints if start < it < end)
        return any(NOW.search(self._text, one.end, other.start) for one, other in items)

    def _as(
        self, verb: str, tokens: Sequence[Token], stamps: Sequence[Token], earlier: Paraphrase
    ) -> Iterator[tuple[Meaning, int]]:
        """What the tokens mean as a report of this verb, and how far-fetched that is."""
        settings = vocabulary().settings[verb]
        if settings.get("alone") and (stamps or tokens != self._tokens):
            return
        if settings.get("last") and not self._may_close(tokens, earlier):
            return
        told = [it for it in tokens if not it.is_a("stamp")] if stamps else tokens
        own, had_scenery = as_seen_by(verb, told)
        clause = Clause(verb, own, self._state, self._text, self._caller, earlier)
        if not own or (had_scenery and not _states_the_event(clause)):
            return
        if settings.get("happens") and is_an_order(clause):
            return
        meanings = list(MEANINGS[verb](clause))
        if not meanings or holds_another_report(verb, tokens):
            return
        times = [stamps[0].value] if stamps else stamps_left_to(clause, self._tokens)
        for meaning, stamp in product(meanings, times):
            strained = had_scenery and (clause.leans or _has_an_object(tokens, own))
            sure = meaning.sure and not (strained or is_in_doubt(clause))
            strain = _LEANING * clause.leans + _UNSURE * (not sure)
            yield meaning._replace(stamp=stamp, sure=sure), strain

    def _may_close(self, tokens: Sequence[Token], earlier: Paraphrase) -> bool:
        """The clock's verbs take no stamp, not even that of the report before."""
        stamped = having(tokens, "stamp") or any(it.stamp for it in earlier)
        apart = not earlier or bool(tokens[0].gap)
        return tokens[-1] is self._tokens[-1] and apart and not stamped


def _states_the_event(clause: Clause) -> bool:
    """Whether a verb says that it happened, or its figures leave no doubt of what it is."""
    if clause.verb in ("tanks", "letter", "count"):
        return clause.has(".says", "attack.breakthrough", "tanks.hints")
    lists = vocabulary().settings["scenery"]["stating"]
    words = clause.all(*lists, *["move"] * (clause.verb == "send"))
    if clause.verb == "wound" and clause.has("attack"):  # «Поворчал и отдал за обстрел»
        words += clause.all(".hints")
    return any(
        it.may_be("VERB", "indc") or it.must_be("PRTS", "ADJS", "PREP") or bool(it.parts)
        for it in words
    )


def _has_an_object(tokens: Sequence[Token], own: Sequence[Token]) -> bool:
    """Whether scenery completes the verb, as in «накрылся шинелью» and «захватила высоту»."""
    kept = {it.start for it in own}
    return any(
        verb.start in kept
        and verb.must_be("VERB", "PRTS", "ADJS")
        and not (noun.start in kept or noun.gap or noun.preposition or noun.parts)
        and noun.must_be("NOUN")
        and noun.must_be("inan")
        and not noun.is_a("attack")
        for verb, noun in pairwise(tokens)
    )


def _are_bound(first: Token, second: Token) -> bool:
    """Whether two words belong together, as «вторая батарея» and «60 бочек» do."""
    if first.is_a("number") and second.is_a("number") and closes_range(second):
        return not (second.gap or second.dashed)
    if second.gap or second.preposition:
        return False
    # In «выставили 3, партия проиграна» the verb has a subject of its own.
    opens = first.gap and not first.preposition and first.may_be("NOUN", "nomn")
    if opens and first.is_a("board", "scenery") and second.must_be("VERB", "PRTS", "ADJS"):
        return True
    if first.gap and first.preposition == "у" and second.is_a(*UNIT_WORDS):
        return True
    if first.is_a("unit.label", "their") and second.is_a("number", "unit", "type"):
        return True
    describes = first.may_be("ADJF", "femn") or first.may_be("PRTF", "femn")
    if describes and second.is_a("nickname", "unit.piece", "unit.formation"):  # «Раненую роту»
        return True
    if first.is_a(*UNIT_WORDS) and second.is_a("person"):
        return second.must_be("gent", "accs")
    return (
        first.is_a("number")
        and second.is_a("unit", "type", "good")
        and not second.is_a("unit.label", "unit.gipf")
    )


def _with_attacks_settled(reading: Paraphrase, state: Division) -> Iterator[Paraphrase]:
    """«Налёт, Седов отдал 18» names the victim, and may speak of a raid that is already owed."""
    if len(reading) < 2 or not (reading[1].verb == "wound" and reading[1].units):
        yield reading
        return
    attack, *rest = reading
    verb, owner = attack.verb, state.officers[state.pieces[rest[0].units[0]].officer]
    if attack.lines == (("raid",),) and owner.post == HQ:
        attack = attack._replace(lines=(("raid", owner),))
    owed = {("raid", debt.officer) for debt in state.debts if debt.cause is Attack.RAID}
    owed |= {("tanks", debt.field) for debt in state.debts if debt.cause is Attack.BREAKTHROUGH}
    if owed & {(verb, owner.id), (verb, owner.post)}:
        yield tuple(rest)
    yield attack, *rest


def _without_repeats(reading: Paraphrase, state: Division) -> Paraphrase:
    """Without what is said twice, or follows anyway: «взяли 9, Зуев погиб, мост пал»."""
    lines = [line for meaning in reading for line in meaning.lines]
    seen: set[Spoken] = set()
    kept = []
    for meaning in reading:
        fresh = tuple(it for it in meaning.lines if not (it in seen or _follows(it, lines, state)))
        seen.update(fresh)
        kept.append(meaning._replace(lines=fresh))
    return tuple(kept)


def _follows(line: Spoken, lines: Sequence[Spoken], state: Division) -> bool:
    match line:
        case "kill", Officer() as officer:
            return _dies_of(officer, lines)
        case "send", Officer() as officer, Term(code=place) if place == HQ:
            return any(it[:2] == ("relieve", officer) for it in lines)
        case "fall", Term(code=field):
            lines = lines[: lines.index(line)]
            gone = [it[1] for it in lines if it[0] in ("kill", "surrender")]
            commanders = state.commanders(field)
            return bool(commanders) and all(it in gone or _dies_of(it, lines) for it in commanders)
    return False


def _dies_of(officer: Officer, lines: Sequence[Spoken]) -> bool:
    for verb, *words in lines:
        if verb == "capture" and officer.leads in words:
            return True
        if (verb == "shot" or (verb == "empty" and officer.post != HQ)) and words[-1] == officer:
            return True
    return False
