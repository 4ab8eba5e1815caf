"""The frame round a command: `[label:] [@stamp] [force] [keep|drop] COMMAND [because REASON]`."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.language.words import Cursor, Term
from gmkit.core.text import normalize, other_layout
from gmkit.core.time.calendar import (
    FIRST_DAWN,
    LAST_DAY,
    SETUP,
    Calendar,
    Moment,
    minutes,
    parse_minutes,
)

_ = Translator(__name__)

LONGEST_LINE = 4000
# An exported script adds a stamp to a line, and spells a message's control codes out.
LONGEST_SCRIPT_LINE = 8 * LONGEST_LINE

FORCE = Term("force силой")
KEEP = Term("keep оставить")
DROP = Term("drop убрать")
BECAUSE = Term("because причина --")
MODIFIERS = (FORCE, KEEP, DROP)
STAMP_MARKS = ("@", '"')
BETWEEN_REPORTS = ";"

STAMP_HELP = (
    (_.later("@2/05:30 LINE"), _.later("It happened on day 2 at 05:30")),
    (_.later("@5:30 LINE"), _.later('It happened today; " serves for @ on a Russian layout')),
    (_.later("@-2 LINE"), _.later("It happened two minutes ago")),
)
MODIFIER_HELP = (
    (_.later("force LINE because REASON"), _.later("It did happen, though the rules refuse it")),
    (_.later("drop LINE"), _.later("Void the later lines that this one breaks")),
    (_.later("keep LINE"), _.later("Let those lines stand, flagged")),
)

_LABEL = re.compile(r"[A-Za-z][A-Za-z0-9_]*:")
# The second and third of each set are what the key gives on the other keyboard layout.
_STAMP = re.compile(r"(?:(?P<day>[0-9]{1,3})[/.|](?=.*[:Жж^])|(?P<plain>[0-9]{1,3})/|(?P<ago>-))?")
_UNMARKED_STAMP = re.compile(r"[0-9]{1,3}/[0-9]{1,3}:[0-9]{2}")
_COLONS = str.maketrans("Жж^", ":::")
_WORD = re.compile(r"\S+")


class Stamp(NamedTuple):
    second: int
    day: int | None = None  # Today, if left out.
    ago: bool = False

    @classmethod
    def parse(cls, word: str) -> Stamp:
        text = word[1:] if word.startswith(STAMP_MARKS) else word
        head = _STAMP.match(text)
        second = parse_minutes(text[head.end() :].translate(_COLONS)) if head else None
        if head is None or second is None:
            raise BadInput(
                _(
                    "«{word}» is not a time. Write @2/05:30 for day 2, @5:30 for today,"
                    " or @-2 for two minutes ago",
                    word=word,
                )
            )
        day = head["day"] or head["plain"]
        return cls(second, int(day) if day else None, bool(head["ago"]))

    def __str__(self) -> str:
        day = "-" if self.ago else "" if self.day is None else f"{self.day}/"
        return f"@{day}{minutes(self.second)}"

    def resolve(self, now: Moment, calendar: Calendar | None) -> Moment:
        if calendar is None:
            raise BadInput(_("This game has no clock, so it takes no time stamps"))
        if self.ago:
            return min(now, calendar.moment(calendar.elapsed(now) - self.second))
        at = Moment(max(now.day, 1) if self.day is None else self.day, self.second)
        if at.day == 0 and at != SETUP:
            raise BadInput(_("The set-up has one moment, {at}", at=SETUP))
        last = Moment(min(at.day, LAST_DAY), calendar.lengths(at.day).whole - 1)
        if at > last:
            raise BadInput(_("There is no {at}: that day ends at {last}", at=at, last=last))
        return SETUP if now == SETUP and at == FIRST_DAWN else at


class Line(NamedTuple):
    command: str
    stamp: Stamp | None = None
    label: str | None = None
    reason: str | None = None  # Given with `force`.
    keep: bool = False
    drop: bool = False

    @classmethod
    def parse(cls, text: str, limit: int = LONGEST_LINE) -> Line:
        if len(text) > limit:
            raise BadInput(_("A line holds at most {limit} characters", limit=limit))
        # Bytes that the terminal could not decode cannot be stored as text either.
        cursor = Cursor(text.encode(errors="replace").decode())
        label = cursor.take()[:-1] if _LABEL.fullmatch(cursor.peek()) else None
        if _UNMARKED_STAMP.fullmatch(time := cursor.peek()):
            complaint = _("A time begins with @: `@{time}`", time=time)
            raise BadInput(complaint, text.strip().replace(time, f"@{time}", 1))
        stamp, modifiers = None, set()
        while True:
            if stamp is None and cursor.peek().startswith(STAMP_MARKS):
                stamp = Stamp.parse(cursor.take())
            elif modifier := cursor.take_term(MODIFIERS):
                modifiers.add(modifier)
            else:
                break
        command, reason = cursor.take_rest(), None
        if FORCE in modifiers:
            command, reason = _split_reason(command)
            if not reason:
                complaint = _("A forced line needs a reason: `force LINE because REASON`")
                asked = BECAUSE.has_form(text.split()[-1])
                raise BadInput(complaint, f"{text.strip()} " + f"{BECAUSE} " * (not asked))
        if KEEP in modifiers and DROP in modifiers:
            raise BadInput(_("Choose one of `{keep}` and `{drop}`", keep=KEEP, drop=DROP))
        if not command and (modifiers or stamp is None):
            raise BadInput(_("The line has no command"))
        return cls(command, stamp, label, reason, KEEP in modifiers, DROP in modifiers)

    @property
    def typed(self) -> str:
        """The line in full, with its own stamp."""
        return f"{self.stamp} {self.written()}" if self.stamp else self.written()

    def written(self, at: Moment | None = None) -> str:
        """The line in full, stamped with `at` if that is given."""
        words = (
            at and f"@{at}",
            self.reason is not None and FORCE,
            self.keep and KEEP,
            self.drop and DROP,
            self.command,
            self.reason is not None and f"{BECAUSE} {self.reason}",
        )
        return " ".join(str(word) for word in words if word)


def joined(lines: Iterable[str]) -> str:
    """Several lines as one, which enters them together."""
    return f"{BETWEEN_REPORTS} ".join(lines)


def _split_reason(text: str) -> tuple[str, str]:
    for word in _WORD.finditer(text):
        command, reason = text[: word.start()].rstrip(), text[word.end() :].strip()
        if reason and normalize(word[0]) in BECAUSE.normalized:
            return command, reason
        if reason and normalize(other_layout(word[0])) in BECAUSE.normalized:
            return command, other_layout(reason, like=word[0])
    return text, ""
