"""Bytes as each kind of radio sends them, and a way to read them."""

import struct
from pathlib import Path

from gmkit.devices.radio import PortSettings
from gmkit.devices.radio.decoders import decoder_for


def capture(name):
    return (Path(__file__).parent / "captures" / f"{name}.bin").read_bytes()


def decode(protocol, *chunks, encoding=None):
    decoder = decoder_for(PortSettings("COM3", protocol, encoding=encoding))
    return [event for chunk in chunks for event in decoder.feed(chunk)] + decoder.flush()


def line(text):
    return text.encode() + b"\r\n"


def reyax(text):
    return b"+RCV=50,%d,%b,-99,40\r\n" % (len(text.encode()), text.encode())


def kiss(text, source="FIELD1", destination="APZGMK", command=0):
    def address(callsign, last):
        return bytes(byte << 1 for byte in callsign.ljust(6).encode()) + bytes([0x60 | last])

    packet = address(destination, False) + address(source, True) + b"\x03\xf0" + text.encode()
    escaped = packet.replace(b"\xdb", b"\xdb\xdd").replace(b"\xc0", b"\xdb\xdc")
    return b"\xc0%c%b\xc0" % (command, escaped)


def varint(value):
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + varint(value >> 7)


def field(number, value):
    if isinstance(value, int):
        return varint(number << 3) + varint(value)
    return varint(number << 3 | 2) + varint(len(value)) + value


def from_radio(number, value):
    body = field(number, value)
    return b"\x94\xc3" + len(body).to_bytes(2) + body


def mesh_packet(app, payload, packet_id=1, node=0xA1B2C3D4, extra=b""):
    head = struct.pack("<BIBI", 0x0D, node, 0x35, packet_id)
    return from_radio(2, head + extra + field(4, field(1, app) + field(2, payload)))


def meshtastic(text, **packet):
    return mesh_packet(1, text.encode(), **packet)


FRAMES = {"lines": line, "reyax": reyax, "kiss": kiss, "meshtastic": meshtastic}
