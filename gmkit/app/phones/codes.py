"""The master's side of the links: which code is shown, and what is said beside it."""

from __future__ import annotations

from typing import NamedTuple

from gmkit.app.phones.links import NAMES, TERMS, WALL, scope_named
from gmkit.app.phones.phones import Phones
from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.language.words import Cursor, Term
from gmkit.core.view import Cell, Span, Tone

_ = Translator(__name__)

SHOWN_SECONDS = 60
WITHDRAW = Term("withdraw отозвать")


class Code(NamedTuple):
    url: str
    caption: list[Cell]


class Codes:
    """A code is a secret, so it goes from the screen by itself."""

    def __init__(self, phones: Phones) -> None:
        self._phones = phones
        self._scope: str | None = None
        self._until = 0.0
        self._hosts: list[str] = []
        self._chosen: str | None = None  # The address that the master has turned to.

    def ask(self, words: Cursor) -> list[Cell]:
        """Does what follows the word `phones`, and says what came of it."""
        phones = self._phones
        withdraws = words.take_term([WITHDRAW])
        if words.done and withdraws:
            raise BadInput(_("Name the link: {links}", links=", ".join(map(str, TERMS))))
        if words.done:
            self.close()
            rows: list[Cell] = [[Span(f"{n}: "), phones.presence.told(s)] for s, n in NAMES.items()]
            hint = _("A QR code: `phones bely`, `phones bridge`, `phones wall`")
            return [*rows, hint, _("A new link for a leaked one: `phones withdraw bridge`")]
        scope = scope_named(words.take_rest())
        if withdraws:
            phones.renew_links(withdraw=scope)
        self._scope, self._hosts = scope, phones.bind.hosts()
        self.turn(0)
        return [_("The old link is withdrawn. This is the new one")] * bool(withdraws)

    def turn(self, step: int) -> None:
        """To another of the laptop's addresses."""
        place = self._hosts.index(self._chosen) if self._chosen in self._hosts else 0
        self._chosen = self._hosts[(place + step) % len(self._hosts)]
        self._until = self._phones.now().steady + SHOWN_SECONDS

    def close(self) -> None:
        self._scope = None

    def shown(self) -> Code | None:
        left = round(self._until - self._phones.now().steady)
        if self._scope is None or self._chosen is None or left <= 0:
            return None
        rows = caption(self._phones, self._scope, self._chosen)
        rows += ["", self._phones.presence.told(self._scope), ""]
        if len(self._hosts) > 1:
            rows.append(Span(_("It does not open? PgDn: another address"), Tone.WARN))
        rows.append(Span(_("Esc closes it; so will {n} s", n=left), Tone.FAINT))
        return Code(self._phones.urls(self._chosen)[self._scope], rows)


def caption(phones: Phones, scope: str, host: str) -> list[Cell]:
    if scope == WALL:
        whose = Span(_("For a television or a tablet. It changes nothing."))
    else:
        whose = Span(_("A SECRET: for this field's technician alone."), Tone.BAD)
    if host.startswith("127."):
        how = Span(_("Only this laptop can open it: it is on no network."), Tone.WARN)
    else:
        how = Span(_("Join the laptop's Wi-Fi, then point the camera here."))
    return [Span(str(NAMES[scope]).upper(), Tone.STRONG), whose, how, "", phones.urls(host)[scope]]
