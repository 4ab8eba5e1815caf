"""Which port to listen to, and how."""

from __future__ import annotations

import re
from dataclasses import dataclass

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.text import nearest, printable

_ = Translator(__name__)

_USUAL_BAUD = {"lines": 9600, "reyax": 115200, "kiss": 57600, "meshtastic": 115200}
PROTOCOLS = tuple(_USUAL_BAUD)
ENCODINGS = ("utf-8", "cp1251", "koi8-r")
BAUDS = (
    *(300, 600, 1200, 2400, 4800, 9600, 14400, 19200, 28800, 38400, 57600),
    *(74880, 115200, 230400, 250000, 460800, 576000, 921600),
)
_ENCODING_SPELLINGS = {
    "utf8": "utf-8",
    "cp1251": "cp1251",
    "win1251": "cp1251",
    "windows1251": "cp1251",
    "koi8": "koi8-r",
    "koi8r": "koi8-r",
}


@dataclass(frozen=True)
class PortSettings:
    """With no `baud`, the protocol's usual; with no `encoding`, each message's own."""

    port: str
    protocol: str = "lines"
    baud: int | None = None
    encoding: str | None = None
    dtr: bool = False
    rts: bool = False

    def __post_init__(self) -> None:
        _check_device_name(self.port)
        object.__setattr__(self, "protocol", _protocol(self.protocol))
        if self.encoding is not None:
            object.__setattr__(self, "encoding", _encoding(self.encoding))
        if self.baud is not None:
            _check_baud(self.baud)

    @property
    def speed(self) -> int:
        return self.baud or _USUAL_BAUD[self.protocol]

    @property
    def summary(self) -> str:
        return f"{self.protocol}, {self.speed}"


def _check_device_name(port: str) -> None:
    if not port.strip() or "://" in port or printable(port) != port:
        raise BadInput(
            _(
                "“{port}” is not the name of a serial port, such as COM3 or /dev/ttyUSB0. "
                "`gmkit radio ports` lists them.",
                port=printable(port),
            )
        )


def _protocol(name: str) -> str:
    if name.lower() in PROTOCOLS:
        return name.lower()
    problem = _("There is no radio protocol “{name}”.", name=printable(name))
    raise BadInput(f"{problem} {_advice(name, PROTOCOLS)}")


def _encoding(name: str) -> str:
    if known := _ENCODING_SPELLINGS.get(re.sub("[-_ ]", "", name.lower())):
        return known
    problem = _("The radio cannot read the encoding “{name}”.", name=printable(name))
    raise BadInput(f"{problem} {_advice(name, ENCODINGS)}")


def _advice(name: str, known: tuple[str, ...]) -> str:
    if match := nearest(name, known):
        return _("Did you mean {match}?", match=match)
    return _("Choose from: {known}.", known=", ".join(known))


def _check_baud(baud: int) -> None:
    if baud not in BAUDS:
        by_size = min(BAUDS, key=lambda known: abs(known - baud))
        # A digit dropped or doubled is a likelier slip than a speed slightly off.
        by_digits = (known for known in BAUDS if str(known).rstrip("0") == str(baud).rstrip("0"))
        problem = _("A serial port has no speed of {baud} baud.", baud=baud)
        advice = _("Did you mean {match}?", match=next(by_digits, by_size))
        raise BadInput(f"{problem} {advice}")
