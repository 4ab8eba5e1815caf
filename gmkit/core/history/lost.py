"""What a rescued game holds in place of an entry that could not be read."""

from __future__ import annotations

from typing import Any

from gmkit.core.history.facts import CommonFact
from gmkit.core.i18n import Translator

_ = Translator(__name__)


class Lost(CommonFact):
    """It keeps the number, so that every later entry keeps its own."""

    kind = "lost"

    def describe(self, state: Any) -> str:
        return _("This entry was lost when the file was damaged")
