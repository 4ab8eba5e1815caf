"""One decoder a protocol: bytes in, messages out, with no port and no clock."""

from gmkit.devices.radio.decoders.decoder import Decoder, RadioEvent
from gmkit.devices.radio.decoders.kiss import KissDecoder
from gmkit.devices.radio.decoders.lines import LinesDecoder
from gmkit.devices.radio.decoders.meshtastic import MeshtasticDecoder
from gmkit.devices.radio.decoders.reyax import ReyaxDecoder
from gmkit.devices.radio.settings import PortSettings

__all__ = ["Decoder", "RadioEvent", "decoder_for"]

_DECODERS: dict[str, type[Decoder]] = {
    "lines": LinesDecoder,
    "reyax": ReyaxDecoder,
    "kiss": KissDecoder,
    "meshtastic": MeshtasticDecoder,
}


def decoder_for(settings: PortSettings) -> Decoder:
    return _DECODERS[settings.protocol](settings)
