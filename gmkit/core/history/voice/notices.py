"""The words for those notices of the link that only a sound input gives."""

from __future__ import annotations

from gmkit.core.i18n import Translator, Words

_ = Translator(__name__)


def describe(code: str, source: str, detail: str) -> Words | None:
    match code:
        case "recording":
            return _.later("Recording the walkie-talkie on «{source}».", source=source)
        case "no_input":
            return _.later(
                "There is no sound input «{source}». Plug it in, "
                "or find it in the menu's settings or with `gmkit radio ports`.",
                source=source,
            )
        case "many_inputs":
            return _.later(
                "Several sound inputs fit «{source}», so none is recorded. "
                "Give a whole name from `gmkit radio ports`, or unplug the others.",
                source=source,
            )
        case "no_sound":
            return _.later(
                "«{source}» gives no sound ({detail}). Plug it in again, and let programs use "
                "the microphone in the system's settings.",
                source=source,
                detail=detail or "—",
            )
        case "stuck":
            return _.later(
                "The walkie-talkie on «{source}» hisses without a break. "
                "Turn its squelch up, or its volume down.",
                source=source,
            )
        case "long":
            return _.later(
                "A transmission on «{source}» was cut off at the limit. "
                "Look for a talk button that is stuck.",
                source=source,
            )
        case "audio_full":
            return _.later(
                "The game holds all the sound that it may, {detail} MB. "
                "Transmissions and keypad codes are still logged, without their sound.",
                detail=detail,
            )
    return None
