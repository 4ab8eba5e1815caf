"""A stack declared in words, as the rules' examples are: `C 2/2/2 on A 3/2/4 on B 5/2/3`."""

from __future__ import annotations

import re
from typing import Any

from gmkit.core.errors import BadInput
from gmkit.core.history.effects import Problem
from gmkit.core.i18n import Translator
from gmkit.core.language.naming import Named
from gmkit.core.language.params import Number
from gmkit.core.language.words import Cursor, Term, unknown
from gmkit.core.name import Name
from gmkit.core.text import normalize
from gmkit.games.disk_wars.combat import wording
from gmkit.games.disk_wars.combat.melee import Choice
from gmkit.games.disk_wars.combat.placing import lay, misplacements
from gmkit.games.disk_wars.state import nouns
from gmkit.games.disk_wars.state.battle import Battle
from gmkit.games.disk_wars.state.nouns import (
    ATTACKS,
    DEFENDS,
    MOST,
    ON,
    OVER,
    WAITS,
    spelled,
    words_for,
)
from gmkit.games.disk_wars.state.scenario import Profile
from gmkit.games.disk_wars.state.table import Disk

_ = Translator(__name__)

MOST_DISKS = 30

_FILLER = Term("disk диск disks диски причём")
_AND = Term("and и +")
_DAMAGE = Term("damage урон")
_WOUNDS = Term("wounds ран раны")  # That it still takes to kill it.
_SIDE = Term("side сторона")
_QUALITIES = (
    *nouns.TRAITS.values(),
    *nouns.POWERS.values(),
    *nouns.ALIGNMENTS.values(),
    *nouns.TERRAINS.values(),
    _DAMAGE,
    _WOUNDS,
    _SIDE,
)
_KEYWORDS = (ON, OVER, _AND, ATTACKS, DEFENDS, WAITS, *_QUALITIES)

_STATS = re.compile(r"([0-9]{1,2})/([0-9]{1,2})/(0?[1-9]|[1-9][0-9])")
_MARKS = re.compile(r"[+=]")
_SPACERS = re.compile(r"[(),;]|\.(?!\S)")
# The rules' own examples mix А, В and С with A, B and C.
_LOOKALIKES = str.maketrans("авсекмнортх", "abcekmhoptx")
_SHORTEST_NAME = 3  # Or a label whose figures were left out would pass for a name's start.
_FIGURE = Number("N", 1, MOST)
_PROFILE = Named(
    _.later("DISK"),
    lambda state: {code: words_for(it.name) for code, it in state.scenario.profiles.items()},
)


class Declaration:
    """Lays the disks on a copy of the table. Each new one is everybody's enemy, without `side`."""

    def __init__(self, text: str, state: Battle) -> None:
        self.table = state.table.copy()
        self.disks: dict[str, Disk] = {}  # Those that it names.
        self.choices: list[Choice] = []
        self.problems: list[Problem] = []
        self._state = state
        self._laid: set[Disk] = set()
        self._cursor = Cursor(_MARKS.sub(r" \g<0> ", _SPACERS.sub(" ", wording.plain(text))))
        for disk in self.table:
            disk.attacked = disk.defended = False
        self._sentence()
        while not self._cursor.done:
            self._sentence()
        for disk in self.disks.values():
            self.problems += misplacements(self.table, disk)

    def _sentence(self) -> None:
        uppers = self._group()
        if action := self._term(ATTACKS, DEFENDS, WAITS):
            other = "" if action is WAITS else self._disk().id
            self.choices += [Choice(disk.id, action.code, other) for disk in uppers]
            return
        while relation := self._term(ON, OVER):
            lowers = self._group()
            for disk in uppers:
                self._lay(disk, relation, tuple(lower.id for lower in lowers))
            uppers = lowers

    def _lay(self, disk: Disk, relation: Term, lowers: tuple[str, ...]) -> None:
        if relation is ON and disk not in self._laid and disk.id.isdecimal():
            disk.on = disk.over = ()  # A disk in play leaves the place where it really lies.
        self._laid.add(disk)
        on, over = (lowers, ()) if relation is ON else ((), lowers)
        self.problems += lay(self.table, disk, disk.on + on, disk.over + over)

    def _term(self, *terms: Term) -> Term | None:
        if term := spelled(self._cursor.peek(), terms):
            self._cursor.take()
        return term

    def _group(self) -> list[Disk]:
        disks = [self._disk()]
        while self._term(_AND):
            disks.append(self._disk())
        return disks

    def _disk(self) -> Disk:
        disk = self._named()
        self.disks[disk.id] = self.table.disks[disk.id] = disk
        if len(self.disks) > MOST_DISKS:
            raise BadInput(_("A declared stack holds at most {n} disks", n=MOST_DISKS))
        while quality := self._term(*_QUALITIES):
            self._qualify(disk, quality)
        return disk

    def _named(self) -> Disk:
        cursor = self._cursor
        start, word = cursor.position, cursor.take()
        while spelled(word, [_FILLER]) and not self._is_label(word):
            start, word = cursor.position, cursor.take()
        if stats := _STATS.fullmatch(cursor.peek()):
            cursor.take()
            return self._new(
                word, Profile(Name.parse(word), int(stats[1]), int(stats[2]), int(stats[3]))
            )
        if cursor.peek() == "=":
            cursor.take()
            return self._new(word, self._profile()._replace(name=Name.parse(word)))
        if disk := self.disks.get(_key(word)):
            return disk
        if word in self._state.all_disks:
            return self.table.disks.get(word) or self._state.fresh(word)
        words = f"{word} {cursor.peek()}".strip()
        if len(word) < _SHORTEST_NAME or "/" in words:
            raise BadInput(
                _(
                    "A disk is wanted at «{word}»: a label with attack/defence/toughness, as in"
                    " `A 3/2/4`, a number in play, or a name from the catalogue",
                    word=words or "…",
                )
            )
        cursor.position = start
        profile = self._profile()
        return self.disks.get(_key(profile.name.english)) or self._new(
            profile.name.english, profile
        )

    def _is_label(self, word: str) -> bool:
        following = self._cursor.peek()
        return _key(word) in self.disks or following == "=" or "/" in following

    def _profile(self) -> Profile:
        word, profiles = self._cursor.peek(), self._state.scenario.profiles
        try:
            return profiles[_PROFILE.take(self._cursor, self._state)]
        except BadInput:
            names = [handle for profile in profiles.values() for handle in words_for(profile.name)]
            if any(normalize(name).startswith(normalize(word)) for name in names):
                raise
            complaint = _.later("«{word}» is not known", word=word)
            raise unknown(complaint, word, [*map(str, _KEYWORDS), *names]) from None

    def _new(self, label: str, profile: Profile) -> Disk:
        if (key := _key(label)) in self.disks:
            raise BadInput(_("Two disks are called {label}", label=label))
        return Disk(key, key, profile)

    def _qualify(self, disk: Disk, quality: Term) -> None:
        code = quality.code
        printed: dict[str, Any] = {}
        if quality is _SIDE:
            disk.player = f"side {normalize(self._cursor.take())}"
        elif quality is _DAMAGE:
            disk.damage = self._figure()
        elif quality is _WOUNDS:
            printed["wounds"] = disk.wounds + self._figure()
        elif code in nouns.ALIGNMENTS:
            printed["alignment"] = code
        elif code in nouns.TERRAINS:
            disk.terrain = () if code == nouns.OPEN else (code,)
        else:
            figure = self._figure() if code in nouns.POWERS else 1
            printed["traits"] = {**disk.profile.traits, code: figure}
            disk.berserk |= code == nouns.BERSERKER
        disk.profile = disk.profile._replace(**printed)

    def _figure(self) -> int:
        return _FIGURE.take(self._cursor, None)


def _key(label: str) -> str:
    """Never the number of a disk in play."""
    return "@" + normalize(label).translate(_LOOKALIKES)
