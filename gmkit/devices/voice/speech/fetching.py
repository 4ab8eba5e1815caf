"""Getting a Whisper model from Hugging Face or a folder, and making it ready for use offline."""

from __future__ import annotations

import re
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from gmkit.core.errors import BadInput, NotSaved
from gmkit.core.i18n import Translator
from gmkit.core.text import printable
from gmkit.devices.voice.speech.models import (
    PUBLISHED_WEIGHTS,
    WEIGHTS,
    check_extra,
    models_folder,
    use,
)
from gmkit.devices.worker import Worker, WorkerFailed

_ = Translator(__name__)

_SIZE = re.compile(r"(?:whisper-)?((?:tiny|base|small|medium|large)[-\w.]*)")
_REPOSITORY = re.compile(r"\w[-\w.]{0,95}/\w[-\w.]{0,95}", re.ASCII)
_SETTINGS = ("config.json", "generation_config.json", "preprocessor_config.json", "tokenizer.json")
_CONVERTED = (WEIGHTS, "vocabulary.json", "vocabulary.txt")


def fetch(name: str, say: Callable[[str], object]) -> Path:
    """Makes it the model in use, whole or not at all. One that is here needs no network."""
    check_extra()
    folder = Path(name).expanduser()
    local = bool(name) and folder.is_dir()
    name = folder.resolve().name if local else _repository(name)
    model = models_folder() / (f"from-{name}" if local else name.replace("/", "--"))
    download, draft = (model.with_name(f"{model.name}.{end}") for end in ("download", "part"))
    try:
        if local or not (model / WEIGHTS).is_file():
            models_folder().mkdir(parents=True, exist_ok=True)
            if not local:
                say(_("Fetching {name} from huggingface.co", name=name))
                _download(name, download)
            say(_("Making the model ready; this may take a minute"))
            shutil.rmtree(draft, ignore_errors=True)
            _prepare(folder if local else download, draft, name)
            shutil.rmtree(model, ignore_errors=True)
            draft.rename(model)
            shutil.rmtree(download, ignore_errors=True)
        use(model)
    except OSError as error:
        raise NotSaved(
            _(
                "Cannot keep the model in {folder}: {cause}",
                folder=model.parent,
                cause=error.strerror,
            )
        ) from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return model


def _repository(name: str) -> str:
    if size := _SIZE.fullmatch(name):
        return f"openai/whisper-{size[1]}"
    if _REPOSITORY.fullmatch(name):
        return name
    raise BadInput(
        _(
            "«{name}» is no folder, and no name of a model, such as small or openai/whisper-medium",
            name=printable(name[:100]),
        )
    )


def _download(repository: str, folder: Path) -> None:
    """The library draws the progress bar."""
    from huggingface_hub import hf_hub_download, model_info

    try:
        offered = {file.rfilename for file in model_info(repository).siblings or ()}
        for file in filter(offered.__contains__, (*_SETTINGS, *_CONVERTED, PUBLISHED_WEIGHTS)):
            hf_hub_download(repository, file, local_dir=folder)
    except Exception as error:  # Its own, its HTTP client's, or the disk's.
        # It calls a refusal a fault of the connection.
        cause = str(error.__cause__ or error).strip().partition("\n")[0]
        raise BadInput(
            _(
                "Cannot fetch {name}: {cause}. Check the name and the network,"
                " or bring the model in a folder: `gmkit radio model FOLDER`",
                name=repository,
                cause=printable(cause.rstrip(".")),
            )
        ) from None


def _prepare(source: Path, target: Path, name: str) -> None:
    try:
        job = "gmkit.devices.voice.speech.converting:prepare"
        with Worker(job, source, target) as worker, suppress(EOFError):
            while True:
                worker.receive(1)
    except WorkerFailed as error:
        raise BadInput(
            _(
                "{name} cannot be made ready ({cause}). It must be a Whisper model with"
                " tokenizer.json, and model.safetensors or model.bin",
                name=printable(name),
                cause=printable(str(error)),
            )
        ) from None
