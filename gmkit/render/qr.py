"""A QR code in a terminal, two modules to a character."""

from __future__ import annotations

from itertools import zip_longest

import segno
from rich.text import Text

_QUIET_ZONE = 4
# These blocks are in code pages 437 and 866, so even a Windows raster font has them. A full one
# is painted behind too, or a gap between rows would stripe the code.
_ON_WHITE = "#000000 on #ffffff"
_CELLS = {
    (0, 0): (" ", _ON_WHITE),
    (1, 0): ("▀", _ON_WHITE),
    (0, 1): ("▄", _ON_WHITE),
    (1, 1): ("█", "#000000 on #000000"),
}


def qr_rows(link: str) -> list[Text]:
    """A link of up to 53 characters takes 19 rows of 37."""
    modules = list(segno.make_qr(link, error="L").matrix_iter(border=_QUIET_ZONE))
    pairs = zip_longest(modules[::2], modules[1::2], fillvalue=modules[0])
    return [Text.assemble(*map(_CELLS.__getitem__, zip(*pair, strict=True))) for pair in pairs]
