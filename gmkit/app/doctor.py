"""The checks before a game. None of them changes anything, asks, or waits without a limit."""

from __future__ import annotations

import errno
import json
import os
import shutil
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from gmkit.app.backups import copies_folder
from gmkit.app.new_game import read_sound
from gmkit.app.session import Session
from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.rules import RuleSet
from gmkit.core.time.calendar import minutes
from gmkit.core.view import Tone
from gmkit.devices.radio import PortSettings, check_port, list_ports
from gmkit.devices.sound import CUE_NAMES, CUES, Speaker, bundled, inspect
from gmkit.devices.sound.speaker import NO_PLAYER
from gmkit.games import rule_set
from gmkit.games.files import game_of

_ = Translator(__name__)

TEST_CUE = "warning"
LEAST_FREE_MEGABYTES = 200
_QUIET_PEAK = 0.1
_SPEAKER_SECONDS = 20  # To decode the cues and wake a Bluetooth speaker.


class Verdict(NamedTuple):
    tone: Tone  # GOOD, WARN, or BAD for input that cannot be read.
    text: str


class SetupFiles(NamedTuple):
    """The files that `gmkit new` would be given."""

    game: str | None = None
    scenario: Path | None = None
    roster: Path | None = None


class Doctor:
    """Check the scenario first: it says which sounds there are."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._sounds: dict[str, bytes] = {}
        self._sound_files: Mapping[str, Path] = {}
        self._has_clock = True
        self._in_play = False

    def scenario(self, source: SetupFiles) -> Iterator[Verdict]:
        try:
            if os.path.lexists(self._file) and not any(source):
                yield from self._game()
            else:
                yield from self._files(source)
        except BadInput as error:
            yield Verdict(Tone.BAD, str(error))

    def sounds(self) -> Iterator[Verdict]:
        for cue in CUES if self._has_clock else ():
            try:
                if cue in self._sound_files:
                    self._sounds[cue], _info = read_sound(self._sound_files[cue])
                yield _sound(cue, self._sounds.get(cue))
            except (BadInput, OSError) as error:
                self._sounds.pop(cue, None)
                remedy = _("Replace the file, or remove its line under [sounds].")
                if cue not in self._sound_files:
                    remedy = _("Install gmkit again, and make the game anew.")
                yield Verdict(Tone.BAD, f"{CUE_NAMES[cue]}: {error}. {remedy}")

    def speaker(self, cue: str | None) -> Iterator[Verdict]:
        """Plays `cue` as the game would, or else a short bundled one."""
        if not (cue or self._has_clock):
            return
        with Speaker(self._sounds if cue else {}) as speaker:
            _wait(lambda: speaker.ready or speaker.trouble, _SPEAKER_SECONDS)
            if not speaker.ready:
                yield Verdict(Tone.WARN, str(speaker.trouble or NO_PLAYER))
                return
            if self._in_play and not cue:
                yield Verdict(Tone.GOOD, _("It is there. No test plays while the clock runs."))
                return
            speaker.play(cue or TEST_CUE)
            yield Verdict(
                Tone.GOOD,
                _(
                    "Playing «{cue}». If you hear nothing, turn the volume up,"
                    " or choose the speaker in the system's sound settings.",
                    cue=CUE_NAMES[cue or TEST_CUE],
                ),
            )
            length = inspect(self._sounds.get(cue or "") or bundled(cue or TEST_CUE)).seconds
            _wait(lambda: not speaker.playing, length + _SPEAKER_SECONDS)
            if speaker.trouble:
                yield Verdict(Tone.WARN, str(speaker.trouble))

    def disk(self, copies: Path | None) -> Iterator[Verdict]:
        home, spare = self._file.absolute().parent, copies_folder(self._file, copies).absolute()
        if self._file.is_file() and not _opens(self._file, os.O_WRONLY):
            text = _("{file} is read-only. Allow writing to it.", file=self._file)
            yield Verdict(Tone.WARN, text)
        if fault := folder_fault(home):
            yield Verdict(Tone.WARN, _("{fault} Or name another game file with -f.", fault=fault))
        else:
            free = shutil.disk_usage(home).free // 1_000_000
            yield Verdict(Tone.GOOD, _("{n} MB are free in {folder}", n=free, folder=home))
        # The first copy makes its folder, but not the folders above it.
        nearest = spare if os.path.lexists(spare) else spare.parent
        if fault := folder_fault(nearest):
            text = _(
                "No copy can be saved. {fault}"
                " Or choose another folder, in the menu's settings or with --copies.",
                fault=fault,
            )
            yield Verdict(Tone.WARN, text)
        elif self._has_clock:
            text = _("Each lights-out saves a copy in {folder}", folder=spare)
            if home.is_dir() and nearest.stat().st_dev == home.stat().st_dev:
                text += _(
                    ". That is the same disk: choose a USB stick"
                    " in the menu's settings, or with --copies"
                )
            yield Verdict(Tone.GOOD, text)

    def _game(self) -> Iterator[Verdict]:
        with Session[Any].open(self._file) as session:
            session.journal.check()
            scene, self._sounds = session.look(), session.sounds()
        self._in_play = scene.clock.running
        yield from self._review(self._file, scene.rules, scene.state)
        if session.journal.checksummed:
            yield Verdict(Tone.GOOD, _("The file is whole: every checksum is right"))
        else:
            text = _(
                "The file reads well. It is of an older format, and its first write adds checksums"
            )
            yield Verdict(Tone.GOOD, text)

    def _files(self, source: SetupFiles) -> Iterator[Verdict]:
        kind = rule_set(source.game or game_of(source.scenario))
        self._has_clock = any(verb.sets_clock for verb in kind.grammar)
        setup = kind.read_setup(source.scenario, source.roster)
        rules, self._sound_files = kind.from_scenario(setup.scenario), setup.sounds
        yield from self._review(source.scenario or _("The bundled scenario"), rules, rules.begin())
        if os.path.lexists(self._file):
            with Session[Any].open(self._file) as session:
                session.journal.check()
                self._in_play = session.look().clock.running
            if session.header.scenario != json.loads(json.dumps(setup.scenario)):
                text = _(
                    "{file} holds another scenario, and edits never reach a game that is made."
                    " Move it away, or name a new file with -f, and run `gmkit new` again.",
                    file=self._file,
                )
                yield Verdict(Tone.WARN, text)
        elif not any(source) and Path("scenario.toml").is_file():
            text = _(
                "scenario.toml in this folder is not used unless you name it:"
                " `gmkit doctor --scenario scenario.toml`, and likewise for `gmkit new`."
            )
            yield Verdict(Tone.WARN, text)

    def _review(self, name: object, rules: RuleSet[Any], state: object) -> Iterator[Verdict]:
        self._has_clock = rules.calendar(state) is not None
        yield Verdict(Tone.GOOD, f"{name}: «{rules.title}»")
        yield from (Verdict(tone, text) for text, tone in rules.review(state))


def radio(settings: PortSettings | None) -> Iterator[Verdict]:
    """Only a port that is named is opened, since opening one may key a transmitter."""
    if settings is None:
        found = ", ".join(port.device for port in list_ports()) or _("none")
        text = _(
            "Not checked: no port is chosen, in the menu's settings or with --port."
            " Ports here: {ports}",
            ports=found,
        )
        yield Verdict(Tone.GOOD, text)
    elif fault := check_port(settings):
        yield Verdict(Tone.WARN, str(fault))
    else:
        text = _(
            "{port} opens ({how}). Listen for a test message"
            " in the menu's settings, or with `gmkit radio listen`",
            port=settings.port,
            how=settings.summary,
        )
        yield Verdict(Tone.GOOD, text)


def _sound(cue: str, own: bytes | None) -> Verdict:
    sound = inspect(bundled(cue) if own is None else own)
    whose = _("bundled") if own is None else _("your own")
    text = f"{CUE_NAMES[cue]}: {minutes(round(sound.seconds))}, {whose}"
    if sound.peak < _QUIET_PEAK:
        remedy = _("It is silent or very quiet. Unless you mean it, make the file louder.")
        return Verdict(Tone.WARN, f"{text}. {remedy}")
    return Verdict(Tone.GOOD, text)


def folder_fault(folder: Path) -> str | None:
    if not os.path.isdir(folder):  # noqa: PTH112, which raises for a folder that is barred.
        return _("There is no folder {folder}: make it, or plug its disk in.", folder=folder)
    if not _takes_a_file(folder):
        return _("{folder} is read-only: allow writing to it.", folder=folder)
    if (free := shutil.disk_usage(folder).free // 1_000_000) < LEAST_FREE_MEGABYTES:
        return _(
            "Only {n} MB are free in {folder}: clear at least {least} MB.",
            n=free,
            folder=folder,
            least=LEAST_FREE_MEGABYTES,
        )
    return None


def _takes_a_file(folder: Path) -> bool:
    """Only a trial tells: on Windows, `os.access` says yes of every folder."""
    trial = folder / f".gmkit.{os.getpid()}.trial"
    try:
        return _opens(trial, os.O_WRONLY | os.O_CREAT)
    finally:
        with suppress(OSError):
            trial.unlink()


def _opens(file: Path, flags: int) -> bool:
    try:
        os.close(os.open(file, flags))
    except OSError as error:
        return error.errno == errno.ENOSPC  # Which is told apart, with its figure.
    return True


def _wait(done: Callable[[], object], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while not done() and time.monotonic() < deadline:
        time.sleep(0.02)
