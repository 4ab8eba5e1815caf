"""What is typed after `phones`. It is no line of the game, and never reaches the journal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gmkit.app.command_line.prompt import Prompt
from gmkit.core.errors import BadInput, GmkitError
from gmkit.core.i18n import Translator
from gmkit.core.language.words import Cursor, Term
from gmkit.core.view import Span, Tone

if TYPE_CHECKING:
    from gmkit.app.phones.codes import Codes

_ = Translator(__name__)

_PHONES = Term("phones телефоны телефон phone")


class PhoneWords:
    def __init__(self, prompt: Prompt, codes: Codes | None) -> None:
        self._prompt = prompt
        self._codes = codes
        self._refused = ""  # Its refusal is to stay on the screen.

    @property
    def typed(self) -> Cursor | None:
        """The words after `phones`, if the line begins with it."""
        cursor = Cursor(self._prompt.text)
        return cursor if cursor.take_term([_PHONES]) else None

    def foresee(self) -> None:
        if self._prompt.text != self._refused:
            hint = _("Enter. For a QR code, add: bely, bridge or wall")
            self._prompt.say(Span(hint, Tone.FAINT))

    def enter(self, words: Cursor) -> None:
        try:
            if self._codes is None:
                raise BadInput(
                    _("The phones are off. See the menu's settings, or `gmkit run --phones`")
                )
            said = self._codes.ask(words)
            self._prompt.put("")
            self._prompt.say(*said)
        except GmkitError as error:
            self._refused = self._prompt.text
            self._prompt.say(Span(f"× {error}", Tone.BAD))
