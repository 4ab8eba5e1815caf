"""What happened to the radio link, as codes to store and as words to show."""

from __future__ import annotations

import time
from dataclasses import field
from typing import Any

from gmkit.core.history.facts import CommonFact
from gmkit.core.history.voice import notices as of_sound
from gmkit.core.i18n import Translator, Words
from gmkit.core.text import printable

_ = Translator(__name__)


class Notice(CommonFact):
    kind = "link"

    code: str
    port: str
    # A group's name, a protocol and speed, a message, or an error in the system's or radio's words.
    detail: str | None = None
    # How long nothing could be heard.
    seconds: int | None = None
    # How many messages were not logged.
    dropped: int | None = None
    at: float = field(default_factory=time.time, compare=False)

    def describe(self, state: Any) -> str:
        return str(describe(self))


def describe(notice: Notice) -> Words:
    port, detail = printable(notice.port), printable(notice.detail or "")
    match notice.code:
        case "opened":
            return _.later("Listening to the radio on {port} ({detail}).", port=port, detail=detail)
        case "lost":
            return _.later(
                "The radio on {port} is disconnected. Check its cable: "
                "listening will resume by itself.",
                port=port,
            )
        case "slept":
            return _.later(
                "The computer was asleep and did not hear the radio. Reopening {port}.", port=port
            )
        case "back":
            return _.later(
                "The radio on {port} is back after {seconds} s. "
                "Ask for anything sent meanwhile to be repeated.",
                port=port,
                seconds=notice.seconds,
            )
        case "missing":
            return _.later(
                "There is no port {port}. Plug the radio in, "
                "or find its port in the menu's settings or with `gmkit radio ports`.",
                port=port,
            )
        case "busy":
            return _.later(
                "Port {port} is in use. Close the program that holds it: "
                "another gmkit, a serial monitor or the radio's own app.",
                port=port,
            )
        case "forbidden" if detail:
            return _.later(
                "No permission to open {port}. Run `sudo usermod -aG {group} $USER`, then log "
                "out and in. Or, until it is unplugged: `sudo chown $USER {port}`.",
                port=port,
                group=detail,
            )
        case "forbidden":
            return _.later(
                "No permission to open {port}. To allow it until it is unplugged, "
                "run `sudo chown $USER {port}`.",
                port=port,
            )
        case "not_serial":
            return _.later(
                "{port} is not a serial port. Find the radio's with `gmkit radio ports`.", port=port
            )
        case "failed":
            return _.later(
                "Port {port} does not open: {detail}. Unplug the radio and plug it in again.",
                port=port,
                detail=detail,
            )
        case "garbled":
            return _.later(
                "What comes from {port} cannot be read ({detail}). "
                "Check the protocol and the speed.",
                port=port,
                detail=detail,
            )
        case "silent":
            return _.later(
                "The node on {port} does not answer. Check the port and the speed; "
                "some boards, such as RAK, answer only with DTR on.",
                port=port,
            )
        case "damaged":
            return _.later(
                "A message reached the radio on {port} damaged. Ask for it to be repeated.",
                port=port,
            )
        case "cut":
            return _.later(
                "«{detail}» may be only a piece of a message, so it proposes nothing. "
                "Ask for it to be repeated.",
                detail=detail,
            )
        case "device_error":
            return _.later(
                "The radio on {port} reports {detail}. Its manual explains the code.",
                port=port,
                detail=detail,
            )
        case "flood":
            return _.later(
                "The radio on {port} sends too much, and not all of it is logged. "
                "Look for a stuck transmitter or a wrong speed.",
                port=port,
            )
        case "flood_over":
            return _.later_plural(
                "{n} message of the flood on {port} was not logged.",
                "{n} messages of the flood on {port} were not logged.",
                notice.dropped or 0,
                port=port,
            )
        case "unsaved":
            return _.later_plural(
                "{n} message from {port} could not be saved: {detail}",
                "{n} messages from {port} could not be saved: {detail}",
                notice.dropped or 0,
                port=port,
                detail=detail,
            )
    if words := of_sound.describe(notice.code, port, detail):
        return words
    # A journal may hold the code of a newer gmkit.
    return _.later("The radio on {port}: {code}", port=port, code=printable(notice.code))
