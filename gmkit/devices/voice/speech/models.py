"""Where speech models are kept, and which of them is in use."""

from __future__ import annotations

import os
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_data_path

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator

_ = Translator(__name__)

DEFAULT_MODEL = "openai/whisper-small"
WEIGHTS = "model.bin"  # As CTranslate2 runs them.
PUBLISHED_WEIGHTS = "model.safetensors"
_CHOICE = "in-use.txt"


def models_folder() -> Path:
    return Path(
        os.environ.get("GMKIT_MODELS") or user_data_path("gmkit", appauthor=False) / "models"
    )


def check_extra() -> None:
    if not find_spec("faster_whisper"):
        raise BadInput(
            _(
                "Transcripts need the extra `speech`. With a network, run"
                ' `pip install ".[speech]"` in gmkit\'s folder, and then `gmkit radio model`.'
                " On Windows, unpack gmkit-windows-speech.zip instead, which has it all"
            )
        )


def model_in_use() -> Path:
    """Raises BadInput, which says how to get what is missing."""
    check_extra()
    with suppress(OSError, ValueError):
        model = models_folder() / (models_folder() / _CHOICE).read_text("utf-8").strip()
        if (model / WEIGHTS).is_file():
            return model
    raise BadInput(
        _("Transcripts need a speech model. With a network, run `gmkit radio model` once")
    )


def use(model: Path) -> None:
    (models_folder() / _CHOICE).write_text(model.name, "utf-8")
