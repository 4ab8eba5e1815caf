"""Who stands where on a followed field.

The ledger stays the authority: it says which units are on the board, who leads them and what is
in reserve. A board adds only the spots, and the Germans.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

NAMELESS = "?"  # A Soviet piece whose unit is not known.


class Board(NamedTuple):
    ours: Mapping[str, str]  # From a spot to its unit.
    theirs: Mapping[str, bool]  # From a spot to whether it holds a GIPF piece.
    their_reserve: int
    day: int  # The last for whose dawn the Germans were made up.
    our_turn: bool = False
    quiet: bool = False  # The Germans are beaten, until dawn.

    @property
    def their_gipfs(self) -> int:
        return sum(self.theirs.values())

    def made_up(self, pieces: int) -> Board:
        """§2.2: a German GIPF piece is two of their pieces."""
        return self._replace(their_reserve=max(pieces - len(self.theirs) - self.their_gipfs, 0))

    def at_dawn(self, day: int, pieces: int) -> Board:
        """§1.2: the Germans move first. With nothing to move, they take their plain pieces off."""
        board = self._replace(day=day, our_turn=False).made_up(pieces)
        if not board.their_reserve:
            gipfs = {spot: gipf for spot, gipf in self.theirs.items() if gipf}
            board = board._replace(theirs=gipfs).made_up(pieces)
        return board._replace(quiet=not board.their_reserve)

    def document(self) -> dict[str, Any]:
        return {
            "units": dict(sorted(self.ours.items())),
            "germans": {spot: 1 + gipf for spot, gipf in sorted(self.theirs.items())},
            "german_reserve": self.their_reserve,
            "turn": None if self.quiet else "soviets" if self.our_turn else "germans",
        }
