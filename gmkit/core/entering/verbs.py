"""The verbs that every game has."""

from __future__ import annotations

from functools import partial
from typing import Any, NoReturn

from gmkit.core.entering import corrections, proposals, transcripts
from gmkit.core.errors import BadInput
from gmkit.core.history.common_facts import Bookmark, Heard, Note
from gmkit.core.i18n import Translator
from gmkit.core.language.grammar import Verb
from gmkit.core.language.params import ENTRY, LINE, TEXT, OneOf, Text, Word
from gmkit.core.language.words import Term
from gmkit.core.rules import LineContext

_ = Translator(__name__)

REPEAT = Term("repeat повтор")
ROUTINE = Term("routine служебное")
DRAFT = Term("draft черновик")

# No radio message may propose any of these verbs.
_master_verb = partial(Verb, by_radio=False)


class _ForScripts(OneOf):
    """A keyword that an exported script needs, and that Tab does not offer."""

    def offers(self, state: Any) -> tuple[()]:
        return ()


def _nested(context: LineContext[Any], *arguments: str | None) -> NoReturn:
    """`amend` and `accept` wrap another line, which the drafter unwraps, but only one deep."""
    raise BadInput(_("A correction cannot hold another correction"))


AMEND = _master_verb(
    Term("amend исправить"),
    (ENTRY, LINE),
    _nested,
    _.later("Put another line in an entry's place, at the same moment unless it is stamped"),
    _.later("amend 7 note all is quiet"),
)
ACCEPT = _master_verb(
    Term("accept принять"),
    (ENTRY.maybe,),
    _nested,
    _.later("Enter the line that a radio message proposes, as of when it was heard"),
    _.later("accept 7"),
)
UNDO = _master_verb(
    Term("undo отмена"),
    (),
    corrections.undo,
    _.later("Void the last typed line"),
    _.later("undo"),
)
VOID = _master_verb(
    Term("void вычеркнуть"),
    (ENTRY,),
    corrections.void,
    _.later("Void an entry, by its number in the log"),
    _.later("void 7"),
)
RESTORE = _master_verb(
    Term("restore восстановить"),
    (ENTRY,),
    corrections.restore,
    _.later("Bring a voided entry back"),
    _.later("restore 7"),
)
DISMISS = _master_verb(
    Term("dismiss отклонить"),
    (ENTRY.maybe,),
    proposals.dismiss,
    _.later("Turn a radio proposal down"),
    _.later("dismiss 7"),
)
HEARD = _master_verb(
    Term("heard эфир"),
    (OneOf(REPEAT).maybe, OneOf(ROUTINE).maybe, Word(_.later("SENDER")), Text(TEXT.label).maybe),
    proposals.heard,
    _.later("Type in a message as the port would have logged it; - is an unknown sender"),
    _.later("heard FIELD2 all quiet"),
)
SAID = _master_verb(
    Term("said сказано"),
    (ENTRY, _ForScripts(DRAFT).maybe, Text(TEXT.label).maybe),
    transcripts.said,
    _.later("Write down or correct what a recorded transmission says"),
    _.later("said 7 the bridge holds"),
)
NOTE = _master_verb(
    Term("note заметка"),
    (TEXT,),
    Note,
    _.later("The master's own note, hidden from the players"),
    _.later("note check the batteries"),
)

COMMON = {
    _.later("Radio and notes"): (
        _master_verb(
            Term("radio радио"),
            (TEXT,),
            Heard,
            _.later("Log a voice message"),
            _.later("radio we need help"),
        ),
        HEARD,
        SAID,
        ACCEPT,
        DISMISS,
        NOTE,
        _master_verb(
            Term("bookmark закладка"),
            (TEXT.maybe,),
            Bookmark,
            _.later("Mark this moment for the replay"),
            _.later("bookmark the quarrel"),
        ),
    ),
    _.later("Corrections"): (UNDO, VOID, AMEND, RESTORE),
}
