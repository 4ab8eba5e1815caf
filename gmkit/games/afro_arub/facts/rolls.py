"""Dice for the table's own combat and random events. They are recorded, and decide nothing here."""

from __future__ import annotations

import re

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.language.params import Param
from gmkit.core.language.words import Cursor
from gmkit.core.rules import LineContext
from gmkit.core.text import normalize
from gmkit.games.afro_arub.facts.base import CampaignFact
from gmkit.games.afro_arub.state.campaign import Campaign

_ = Translator(__name__)

_DICE = re.compile(r"(?P<count>[1-9][0-9]?)?[dдкв](?P<sides>[2-9]|[1-9][0-9]|100)")


class DiceGroup(Param):
    label = _.later("DICE")

    def take(self, cursor: Cursor, state: Campaign) -> tuple[int, int]:
        word = cursor.take()
        if found := _DICE.fullmatch(normalize(word)):
            return int(found["count"] or 1), int(found["sides"])
        raise BadInput(_("«{word}» is not dice such as d6 or 2d6", word=word))


class Roll(CampaignFact):
    kind = "roll"

    sides: int
    faces: tuple[int, ...]
    text: str | None

    def describe(self, state: Campaign) -> str:
        faces = " + ".join(map(str, self.faces))
        total = f" = {sum(self.faces)}" if len(self.faces) > 1 else ""
        text = _("Roll {n}d{sides}: {faces}", n=len(self.faces), sides=self.sides, faces=faces)
        return f"{text}{total} ({self.text})" if self.text else text + total


def roll(
    context: LineContext[Campaign],
    group: tuple[int, int],
    faces: tuple[int, ...] | None,
    text: str | None,
) -> Roll:
    count, sides = group
    if faces is None:
        dice = context.dice(Roll.kind)
        faces = tuple(dice.between(1, sides) for _die in range(count))
    elif len(faces) != count or not all(1 <= face <= sides for face in faces):
        raise BadInput(_("Give a number from 1 to {sides} for each die, or none", sides=sides))
    return Roll(sides, faces, text)
