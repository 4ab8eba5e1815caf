"""The push that a player is picking out, by arrows, by typing or by clicking."""

from __future__ import annotations

from typing import NamedTuple

from gmkit.games.gipf.board import DOTS, LANES, Lane


class Selection(NamedTuple):
    typed: str = ""  # The start of a push's name, as in "a2-b".
    gipf: bool = False

    @property
    def lanes(self) -> list[Lane]:
        """Those that it may still mean."""
        return [lane for lane in LANES if self.typed and str(lane).startswith(self.typed)]

    @property
    def lane(self) -> Lane | None:
        return self.lanes[0] if len(self.lanes) == 1 else None

    @property
    def dot(self) -> str | None:
        return self.typed[:2] if len(self.typed) > 1 else None

    def at(self, name: str) -> Selection:
        return self._replace(typed=name)

    def stepped(self, step: int) -> Selection:
        """The next way in, clockwise or anticlockwise."""
        if self.lane:
            return self.at(str(LANES[(LANES.index(self.lane) + step) % len(LANES)]))
        return self.at(str((self.lanes or LANES)[0 if step > 0 else -1]))

    def with_key(self, character: str) -> Selection | None:
        """The dash types itself. A letter that cannot go on starts afresh."""
        attempts = self.typed + character, f"{self.typed}-{character}", character
        return next((selection for selection in map(self.at, attempts) if selection.lanes), None)

    def with_click(self, point: str) -> Selection:
        """A dot first, and then any spot on the line to push."""
        if point in DOTS:
            return self.at(point)
        through = [lane for lane in LANES if lane.dot == self.dot and point in lane.path]
        return self.at(str(through[0]) if through else "")
