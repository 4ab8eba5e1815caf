"""Where the server listens, and the addresses at which a phone may find it."""

from __future__ import annotations

from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple, Self

import ifaddr

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator

_ = Translator(__name__)

_LAST_PORT = 65535
# The hotspots of Windows and of Linux, an iPhone's, and then a home router: the likeliest first.
_LIKELY = [
    IPv4Network(network)
    for network in ("192.168.137.0/24", "10.42.0.0/24", "172.20.10.0/28", "192.168.0.0/23")
]


class Bind(NamedTuple):
    host: str = "0.0.0.0"  # Every network, since a hotspot may be turned on later.
    port: int = 8765  # Always the same, since a phone keeps its reports by address.

    @classmethod
    def parse(cls, text: str | None) -> Self:
        if text is None:
            return cls()
        host, colon, port = text.rpartition(":")
        try:
            host = str(IPv4Address("127.0.0.1" if host == "localhost" else host))
            if colon and 0 <= int(port) <= _LAST_PORT:
                return cls(host, int(port))
        except ValueError:
            pass
        raise BadInput(_("«{text}» is not an address such as 192.168.137.1:8765", text=text))

    def hosts(self) -> list[str]:
        """The likeliest first. A laptop on no network has only its own."""
        if not IPv4Address(self.host).is_unspecified:
            return [self.host]
        found = (IPv4Address(ip.ip) for it in ifaddr.get_adapters() for ip in it.ips if ip.is_IPv4)
        usable = {ip for ip in found if not (ip.is_loopback or ip.is_link_local)}
        return [str(ip) for ip in sorted(usable, key=_rank)] or ["127.0.0.1"]

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


def _rank(ip: IPv4Address) -> tuple[object, ...]:
    return [ip not in network for network in _LIKELY], not ip.is_private, -int(ip)
