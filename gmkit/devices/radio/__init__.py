"""A transceiver on a serial port, as a stream of messages and notices."""

from gmkit.core.history.link_notices import Notice, describe
from gmkit.devices.radio.link import Link, LinkState
from gmkit.devices.radio.message import RadioMessage
from gmkit.devices.radio.ports import PortInfo, check_port, list_ports
from gmkit.devices.radio.settings import ENCODINGS, PROTOCOLS, PortSettings

__all__ = [
    "ENCODINGS",
    "PROTOCOLS",
    "Link",
    "LinkState",
    "Notice",
    "PortInfo",
    "PortSettings",
    "RadioMessage",
    "check_port",
    "describe",
    "list_ports",
]
