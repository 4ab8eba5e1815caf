"""Where one report's list runs into the next one's: «съели 3 и 4, 10 и 11 ранены»."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise, takewhile

from gmkit.core.phrasing.tokens import BLANK, Gap, Token, having, stretches
from gmkit.games.bely.phrasing.meaning import Meaning
from gmkit.games.bely.phrasing.unit_phrases import UNIT_WORDS, may_be_listed


def joints_in(tokens: Sequence[Token]) -> dict[int, Gap]:
    """The index of each token that opens a list's next item, and how firmly it is parted."""
    joints = {}
    for index in range(1, len(tokens)):
        lead, before, token, following = [BLANK, *tokens, BLANK][index - 1 : index + 3]
        pairs = (lead, before), (token, following)
        if any(number.counts(noun) and noun.is_a("type.tank") for number, noun in pairs):
            continue  # «3 танка» are the Germans'.
        # Whether the name before belongs to the last item, and whether «у Зуева» heads the next.
        follows = lead.is_a(*UNIT_WORDS) or (lead.is_a("person") and before.must_be("datv"))
        his = before.is_a("person") and follows and not (before.gap or index - 1 in joints)
        heads = token.preposition == "у" and following.is_a(*UNIT_WORDS) and not following.gap
        heads &= bool(token.gap) or not following.dashed
        units = (before.is_a(*UNIT_WORDS) or his) and (may_be_listed(token) or heads)
        officers = all(it.is_a("person") and not it.preposition for it in (before, token))
        numbers = before.is_a("number") and token.is_a("number")
        of_an_attack = token.dashed and having((before, token), "attack")
        if not (units or (officers and not his) or of_an_attack):
            continue
        # A taker's name closes a list as a comma does: «13 Орлову 4 и 10 ранены».
        if token.dashed or (his and before.must_be("datv")):
            joints[index] = max(token.gap, Gap.COMMA)
        elif token.gap or his or heads or officers or numbers:
            joints[index] = max(token.gap, Gap.AND)
    return joints


def may_be_cut_amiss(
    tokens: Sequence[Token], joints: dict[int, Gap], start: int, end: int, meaning: Meaning
) -> bool:
    """Whether punctuation or grammar would give an item at a report's edge to its neighbour."""
    own = tokens[start:end]
    # «Ранена 3 | на мосту, Зуев сдался»
    opening, *others = stretches(own)
    stranded = others and all(it.preposition or it.parts or it.is_a("stamp") for it in opening)
    if start and stranded and not (own[0].gap or having(opening, "attack", *UNIT_WORDS)):
        return True
    # «Идут 3 танка, 3 | и 4 ранены»
    if meaning.verb == "tanks" and len(numbers := having(own, "number")) > 1:
        return (start > 0 and own[0] in numbers) or (end < len(tokens) and own[-1] in numbers)
    for cut in joints.keys() & {start, end}:
        item = [tokens[cut], *takewhile(lambda it: not it.gap, tokens[cut + 1 :])]
        rivals = _rivals(tokens, joints, cut)
        # In «съели 2, 3 и 4 ранена» the verb has only one subject.
        single = any(it.must_be("PRTS", "intr") and it.must_be("masc", "femn") for it in item)
        firmer = any(start < it < end and joints[it] > joints[cut] for it in rivals)
        # «3 ранена, а 4 | и 10 съедены»
        firmer |= any(a.must_be("VERB", "PRTS") and b.gap is Gap.STOP for a, b in pairwise(own))
        # «Съели 2 | и 4 истощены», but «…, обе захвачены» does speak of the item before.
        states = [it for it in own if it.must_be("PRTS") and "оба" not in it.after]
        several = cut == start and any(it.must_be("plur") for it in states)
        in_doubt = rivals or several or not meaning.units
        if (firmer and not single) or (in_doubt and _disagrees(own, meaning)):
            return True
    return False


def _rivals(tokens: Sequence[Token], joints: dict[int, Gap], cut: int) -> list[int]:
    """The other joints of the list that is cut at this token."""

    def is_in_it(index: int) -> bool:
        named = all(it.is_a(*UNIT_WORDS, "person") for it in tokens[index - 1 : index + 1])
        return index in joints or (named and not tokens[index].gap)

    ways = range(cut - 1, 0, -1), range(cut + 1, len(tokens))
    return [it for way in ways for it in takewhile(is_in_it, way) if it in joints]


def _disagrees(tokens: Sequence[Token], meaning: Meaning) -> bool:
    """«4 истощены», «3 и 4 ранена», «тройку ранены», «съели тройка»."""
    verbs = [it for it in tokens if it.must_be("VERB", "PRTS")]
    nouns = [it for it in having(tokens, *UNIT_WORDS) if not it.preposition]
    if len(verbs) != 1 or (nouns and not meaning.units):
        return False
    takes_objects = not verbs[0].must_be("PRTS", "intr")
    if any(it.must_be("nomn" if takes_objects else "accs") for it in nouns):
        return True
    if len(meaning.units or meaning.lines) > 1:
        return not takes_objects and verbs[0].must_be("sing") and verbs[0] is tokens[-1]
    plural = any(it.may_be("plur", "nomn") for it in nouns)
    return not takes_objects and verbs[0].must_be("plur") and not plural
