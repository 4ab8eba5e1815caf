"""What happened to the radio link, as codes to store and as words to show."""

from __future__ import annotations

import time
from dataclasses import field
from typing import Any

from gmkit.core.history.facts import CommonFact
from gmkit.core.i18n import Translator, Words
from gmkit.core.text import printable

_ = Translator(__name__)

# By code. `describe` fills in the port, the detail and the seconds.
_SENTENCES = {
    "opened": _.later("Listening to the radio on {port} ({detail})."),
    "lost": _.later(
        "The radio on {port} is disconnected. Check its cable: listening will resume by itself."
    ),
    "slept": _.later("The computer was asleep and did not hear the radio. Reopening {port}."),
    "back": _.later(
        "The radio on {port} is back after {seconds} s. "
        "Ask for anything sent meanwhile to be repeated."
    ),
    "missing": _.later(
        "There is no port {port}. Plug the radio in, "
        "or find its port in the menu's settings or with `gmkit radio ports`."
    ),
    "busy": _.later(
        "Port {port} is in use. Close the program that holds it: "
        "another gmkit, a serial monitor or the radio's own app."
    ),
    "forbidden": _.later(
        "No permission to open {port}. To allow it until it is unplugged, "
        "run `sudo chown $USER {port}`."
    ),
    "not_serial": _.later(
        "{port} is not a serial port. Find the radio's with `gmkit radio ports`."
    ),
    "failed": _.later(
        "Port {port} does not open: {detail}. Unplug the radio and plug it in again."
    ),
    "garbled": _.later(
        "What comes from {port} cannot be read ({detail}). Check the protocol and the speed."
    ),
    "silent": _.later(
        "The node on {port} does not answer. Check the port and the speed; "
        "some boards, such as RAK, answer only with DTR on."
    ),
    "damaged": _.later("A message reached the radio on {port} damaged. Ask for it to be repeated."),
    "cut": _.later(
        "«{detail}» may be only a piece of a message, so it proposes nothing. "
        "Ask for it to be repeated."
    ),
    "device_error": _.later("The radio on {port} reports {detail}. Its manual explains the code."),
    "flood": _.later(
        "The radio on {port} sends too much, and not all of it is logged. "
        "Look for a stuck transmitter or a wrong speed."
    ),
    # The port of the rest is a sound input.
    "recording": _.later("Recording the walkie-talkie on «{port}»."),
    "no_input": _.later(
        "There is no sound input «{port}». Plug it in, "
        "or find it in the menu's settings or with `gmkit radio ports`."
    ),
    "many_inputs": _.later(
        "Several sound inputs fit «{port}», so none is recorded. "
        "Give a whole name from `gmkit radio ports`, or unplug the others."
    ),
    "stuck": _.later(
        "The walkie-talkie on «{port}» hisses without a break. "
        "Turn its squelch up, or its volume down."
    ),
    "long": _.later(
        "A transmission on «{port}» was cut off at the limit. Look for a talk button that is stuck."
    ),
    "audio_full": _.later(
        "The game holds all the sound that it may, {detail} MB. "
        "Transmissions and keypad codes are still logged, without their sound."
    ),
}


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
        case "forbidden" if detail:
            return _.later(
                "No permission to open {port}. Run `sudo usermod -aG {group} $USER`, then log "
                "out and in. Or, until it is unplugged: `sudo chown $USER {port}`.",
                port=port,
                group=detail,
            )
        case "no_sound":
            return _.later(
                "«{port}» gives no sound ({detail}). Plug it in again, and let programs use "
                "the microphone in the system's settings.",
                port=port,
                detail=detail or "—",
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
    if sentence := _SENTENCES.get(notice.code):
        return sentence._replace(values={"port": port, "detail": detail, "seconds": notice.seconds})
    # A journal may hold the code of a newer gmkit.
    return _.later("The radio on {port}: {code}", port=port, code=printable(notice.code))
