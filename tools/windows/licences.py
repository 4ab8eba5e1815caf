"""The licence of everything in the archive, in one folder with a list."""

from __future__ import annotations

import json
import re
import shutil
from collections.abc import Iterable, Iterator
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

_LICENCE_FILE = re.compile(r"(?i:licen[cs]e)|COPYING|NOTICE|Notices")
_HEADING = """\
gmkit is under the MIT licence. This lists all that the archive holds, with its terms.
The full texts are in the folders of the same names. The Russian dictionary's data is
OpenCorpora's, under CC BY-SA 3.0. soundfile holds libsndfile, under the LGPL, as a DLL.
In the archive with speech, OpenAI's Whisper models are under MIT, and av holds, as DLLs,
FFmpeg under the LGPL 3 and x264 and x265 under the GPL 2 or later. Their sources are at
https://github.com/PyAV-Org/pyav-ffmpeg. The GPL 3 is in numpy's folder, and the LGPL 3
at https://www.gnu.org/licenses/lgpl-3.0.txt.
"""


class Part(NamedTuple):
    name: str
    version: str
    terms: str
    texts: dict[Path, Path]  # Each file, by its name in the part's folder.


def of_conda(environment: Path) -> Iterator[Part]:
    for file in (environment / "conda-meta").glob("*.json"):
        record = json.loads(file.read_bytes())
        folder = Path(record["extracted_package_dir"], "info", "licenses")
        texts = {text.relative_to(folder): text for text in folder.rglob("*") if text.is_file()}
        yield Part(record["name"], record["version"], record["license"], texts)


def of_wheels(site_packages: Path) -> Iterator[Part]:
    for wheel in distributions(path=[str(site_packages)]):
        about = wheel.metadata
        classes = [c for c in about.get_all("Classifier", []) if c.startswith("License ::")]
        terms = [
            *about.get_all("License-Expression", []),
            *(name.rpartition(" :: ")[2] for name in classes),
            *(text.partition("\n")[0] for text in about.get_all("License", [])),
        ]
        texts = {
            Path("-".join(file.parts[1:][-2:]).removeprefix("licenses-")): site_packages / file
            for file in wheel.files or ()
            if _LICENCE_FILE.search(str(file)) and not file.suffix.startswith(".py")
        }
        # A wheel with no such file names its authors and its terms in its description.
        described = (file for file in wheel.files or () if file.name == "METADATA")
        texts = texts or {Path("about.txt"): site_packages / next(described)}
        yield Part(wheel.name, wheel.version, next(iter(terms), "see its folder"), texts)


def write(parts: Iterable[Part], target: Path) -> None:
    lines = [_HEADING]
    for part in sorted(parts, key=lambda part: part.name.lower()):
        lines.append(f"{part.name} {part.version}: {part.terms}")
        for name, text in part.texts.items():
            (copy := target / part.name / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(text, copy)
    target.mkdir(exist_ok=True)
    (target / "README.txt").write_text("\n".join([*lines, ""]), "utf-8", newline="\r\n")
