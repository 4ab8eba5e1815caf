"""From the user's files to a new journal. Every file is checked before anything is written."""

from __future__ import annotations

import secrets
from pathlib import Path

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.time.calendar import minutes
from gmkit.core.view import Tone
from gmkit.devices.sound import SoundInfo, inspect
from gmkit.devices.sound.recording import MAX_MEGABYTES
from gmkit.games import rule_set
from gmkit.games.files import game_of
from gmkit.journal import Header, Journal, faults

_ = Translator(__name__)


def new_game(
    path: Path,
    game: str | None = None,
    scenario: Path | None = None,
    roster: Path | None = None,
    seed: int | None = None,
) -> list[str]:
    """Returns what to tell the master: a review of his own files, and how long his sounds play."""
    rules = rule_set(game or game_of(scenario))
    setup = rules.read_setup(scenario, roster)
    bound = rules.from_scenario(setup.scenario)
    review = bound.review(bound.begin()) if scenario or roster else ()
    sounds, remarks = {}, ["! " * (tone is Tone.WARN) + text for text, tone in review]
    for cue, file in setup.sounds.items():
        sounds[cue], info = read_sound(file)
        length = minutes(round(info.seconds))
        remarks.append(_("{cue}: {file} will play for {length}", cue=cue, file=file, length=length))
    seed = secrets.randbelow(10**9) if seed is None else seed
    Journal.create(path, Header(rules.game, rules.version, seed, setup.scenario), sounds)
    return remarks


def read_sound(path: Path) -> tuple[bytes, SoundInfo]:
    try:
        with path.open("rb") as file:
            # One byte past the limit is enough for `inspect` to refuse it.
            data = file.read(MAX_MEGABYTES * 1_000_000 + 1)
        return data, inspect(data)
    except OSError as error:
        raise faults.unreadable(path, error) from None
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
