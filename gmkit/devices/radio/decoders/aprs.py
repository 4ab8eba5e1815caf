"""What a packet's payload says, by the conventions of APRS."""

from __future__ import annotations

import re

from gmkit.devices.radio.message import RadioMessage

# `{12}34` is message 12, which acknowledges message 34 on its way.
_MESSAGE = re.compile(
    r":[^:]{9}:(?P<text>.*?)(?:\{(?P<id>[A-Za-z0-9]{1,5})(?:\}[A-Za-z0-9]{0,5})?)?", re.DOTALL
)
# A gateway relays a packet inside one of its own: `}SOURCE>DESTINATION,PATH:payload`.
_RELAYED = re.compile(r"\}([A-Za-z0-9-]{1,9})>([A-Za-z0-9-]{1,9})(?:,[^:]*)?:(.*)", re.DOTALL)
_REPLY = re.compile(r"(?:ack|rej)[A-Za-z0-9]{1,5}(?:\}[A-Za-z0-9]{0,5})?")
_KEYS = re.compile(r"t([0-9A-D*#]+)")
_BEACON = re.compile(
    r"""
    (?: [!=] | [/@]\d{6}[zh/] | ;.{9}[*_]\d{6}[zh/] )  # a station or an object, and its position:
    (?: \d\d[\d ]{2}\.[\d ]{2}[NS]                     # in degrees and minutes,
      | [/\\][!-{]{8}[!-~][ -{]{3} )                   # or compressed
    | T\#\d | _\d{8} | \$G[PN][A-Z]{3},                # telemetry, weather, a GPS receiver
    """,
    re.VERBOSE,
)
# Handhelds send their position as Mic-E, with the latitude in place of the destination.
_MIC_E = re.compile(r"[`'].{8}", re.DOTALL)
_MIC_E_DESTINATION = re.compile(r"[0-9A-LP-Z]{3}[0-9LP-Z]{3}(?:-\d+)?")


def read(source: str, destination: str, payload: str, raw: bytes) -> RadioMessage | None:
    payload = payload.rstrip("\r\n\0")
    while relayed := _RELAYED.fullmatch(payload):
        source, destination, payload = relayed.groups()
    if not payload:
        return None
    if source == "DTMF" and (keys := _KEYS.fullmatch(payload)):
        return RadioMessage(keys[1], source, raw)
    if message := _MESSAGE.fullmatch(payload):
        is_reply = not message["id"] and bool(_REPLY.fullmatch(message["text"]))
        return RadioMessage(message["text"], source, raw, packet_id=message["id"], routine=is_reply)
    is_mic_e = _MIC_E.match(payload) and _MIC_E_DESTINATION.fullmatch(destination)
    return RadioMessage(payload, source, raw, routine=bool(is_mic_e or _BEACON.match(payload)))
