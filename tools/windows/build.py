"""Builds dist/gmkit-windows.zip, which runs on Windows 10 and 11 with nothing installed."""

from __future__ import annotations

import argparse
import os
import shutil
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from tools.windows import archive, interpreter, licences, manual
from tools.windows.programs import ROOT, WORK, Host, need, run

PROGRAM = Path("program")
PYTHON = PROGRAM / "python"
_STAGE = WORK / "stage"
CONDA = _STAGE / "conda"
_LAUNCHERS = Path(__file__).with_name("launchers")
# This machine's scripts and paths, and what serves only to develop with a library.
_UNUSED = (
    *("bin", ".lock", "*/direct_url.json", "*/uv_cache.json", "**/*.pyi"),
    *("numpy/**/tests", "numpy/_core/include", "simpleaudio/test_audio"),
    *("onnxruntime/quantization", "onnxruntime/tools", "onnxruntime/transformers"),
)


def archive_path(*, speech: bool) -> Path:
    return ROOT / "dist" / f"gmkit-windows{'-speech' * speech}.zip"


def build(model: str | None) -> Path:
    """With a `model`, the archive can also transcribe the walkie-talkie."""
    need("micromamba")
    shutil.rmtree(_STAGE, ignore_errors=True)
    top = _STAGE / "gmkit"
    site_packages = top / PYTHON / interpreter.SITE_PACKAGES

    copy_launchers(top)
    manual.write(ROOT / "docs" / "manual", top, PROGRAM / "manual")

    print("Fetching Python")
    host = Host.fetch()
    interpreter.fetch(CONDA)
    interpreter.lay_out(CONDA, top / PYTHON, host)

    print("Installing gmkit")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(_STAGE), versions=["standard"])
    host.install(site_packages, f"{wheel}[simpleaudio{',speech' if model else ''}]")
    host.uninstall(site_packages, "pip", "setuptools")  # Asked for by libraries, and never used.
    parts = [p for p in licences.of_conda(CONDA) if p.name not in interpreter.UNUSED_PACKAGES]
    licences.write([*parts, *licences.of_wheels(site_packages)], top / PROGRAM / "licences")
    _remove_unused(site_packages)
    host.compile(site_packages)

    if model:
        print("Fetching the speech model")
        _add_model(host, wheel, model, top / PROGRAM / "models")

    print("Packing")
    target = archive_path(speech=bool(model))
    archive.publish(top, target, None if model else archive.MOST_MEGABYTES)
    return target


def copy_launchers(top: Path) -> None:
    """As cmd.exe reads them: in the code page that they name, and with carriage returns."""
    for file in _LAUNCHERS.rglob("*.cmd"):
        (copy := top / file.relative_to(_LAUNCHERS)).parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(file.read_text("utf-8"), "cp866", newline="\r\n")


def _remove_unused(site_packages: Path) -> None:
    for found in [found for pattern in _UNUSED for found in site_packages.glob(pattern)]:
        if found.is_dir():
            shutil.rmtree(found)
        else:
            found.unlink(missing_ok=True)


def _add_model(host: Host, wheel: str, model: str, target: Path) -> None:
    """It is fetched and converted here, as the laptop may never see a network."""
    gmkit = (host.uv, "tool", "run", "--python", host.python, "--from", f"{wheel}[speech]", "gmkit")
    run(*gmkit, "radio", "model", model, environment=os.environ | {"GMKIT_MODELS": str(target)})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--speech", metavar="MODEL", help="add transcripts, with this Whisper model"
    )
    target = build(parser.parse_args().speech)
    print(f"Wrote {target.relative_to(ROOT)}, {target.stat().st_size / 1_000_000:.1f} MB")


if __name__ == "__main__":
    main()
