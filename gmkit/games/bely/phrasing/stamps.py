"""Which of a sentence's reports a time belongs to."""

from __future__ import annotations

import re
from collections.abc import Sequence

from gmkit.core.phrasing.tokens import Token, having
from gmkit.games.bely.phrasing.clause import Clause
from gmkit.games.bely.phrasing.unit_phrases import UNIT_WORDS

NOW = re.compile(r"\b(сейчас|щас|теперь|только что|now)\b", re.IGNORECASE)

_PRESENT = "@-0:00"  # A line with no stamp would take that of the line before.
_PARTING = re.compile(r"[,.;!]| [-–—иа] ")


def stamps_left_to(clause: Clause, sentence: Sequence[Token]) -> list[str]:
    """Those that a report with no time of its own may have: the last one's, or the present."""
    if not (clause.earlier and (stamp := clause.earlier[-1].stamp)):
        return [""]
    told = [it for it in having(sentence, "stamp") if it.end <= clause.tokens[0].start][-1]
    rest = _PARTING.split(clause.text[clause.tokens[-1].end :])[0]
    since = clause.text[told.end : clause.tokens[-1].end] + rest
    if stamp == _PRESENT or NOW.search(since):
        return [_PRESENT]
    # In «ранена 3 минуту назад, Панин на мост» the time may be the first report's alone.
    closes = told is not sentence[0] and _PARTING.match(since)
    likewise = clause.leans or clause.ends_with("тоже")
    return [stamp, _PRESENT] if (closes or ". " in since) and not likewise else [stamp]


def parts_a_list(stamp: Token, tokens: Sequence[Token]) -> bool:
    """In «сняли 3, минуту назад 4» and «сняли 3 минуту назад, 4 сейчас» it is not of both."""
    index = tokens.index(stamp)
    before, after = tokens[:index], tokens[index + 1 :]
    split = any(having(before, *it) and having(after, *it) for it in (UNIT_WORDS, ("person",)))
    listed = split and after[0].is_a(*UNIT_WORDS, "person")
    return listed and bool(stamp.gap or after[0].gap or before[-1].is_a(*UNIT_WORDS))
