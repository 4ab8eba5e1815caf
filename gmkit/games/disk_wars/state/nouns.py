"""The game's nouns, as they are typed and as they are shown."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from gmkit.core.i18n import Translator
from gmkit.core.language.words import Term, terms_by_code
from gmkit.core.name import Name
from gmkit.core.text import normalize

_ = Translator(__name__)


class Phase(StrEnum):
    SETUP = "setup"
    REINFORCEMENT = "reinforcement"
    ACTIVATION = "activation"
    SHOOTING = "shooting"
    MELEE = "melee"
    CLEANUP = "cleanup"


PHASE_NAMES = {
    Phase.SETUP: _.later("set-up"),
    Phase.REINFORCEMENT: _.later("reinforcement"),
    Phase.ACTIVATION: _.later("activation"),
    Phase.SHOOTING: _.later("shooting"),
    Phase.MELEE: _.later("melee"),
    Phase.CLEANUP: _.later("cleanup"),
}


def words_for(name: Name) -> list[str]:
    """What a line may call it: the name as shown, in the other language, or by one word."""
    words = (word for spelling in name.spellings for word in spelling.split())
    return list(dict.fromkeys([str(name), *name.spellings, *words]))


def spelled(word: str, terms: Iterable[Term]) -> Term | None:
    """On this keyboard layout only: a disk may be called B, which is «и» on the other."""
    typed = normalize(word)
    return next((term for term in terms if typed in term.normalized), None)


GOOD, NEUTRAL, EVIL = "good", "neutral", "evil"
ALIGNMENTS = terms_by_code(
    "good добрый добрая добро", "neutral нейтральный нейтральная", "evil злой злая зло"
)

OPEN, FOREST, LAKE, MOUNTAINS, RUINS = "open", "forest", "lake", "mountains", "ruins"
VALLEY = "valley"  # Anywhere within 6″ of it, so a disk may be in another terrain as well.
TEMPLES = {"good-temple": GOOD, "evil-temple": EVIL}
TERRAINS = terms_by_code(
    "open поле",
    "forest лес лесу",
    "lake озеро озере",
    "mountains горы горах",
    "ruins руины руинах",
    "good-temple добрый-храм добром-храме",
    "evil-temple злой-храм злом-храме",
    "valley долина долине долины долину",
)

FLYING, FIRST_STRIKE, BERSERKER, CUTTHROAT = "flying", "first-strike", "berserker", "cutthroat"
RESURRECTING, UNIQUE, CHAMPION = "resurrecting", "unique", "champion"
SWIMMER, CLIMBER = "swimmer", "climber"
TRAITS = terms_by_code(
    "flying летающий",
    "first-strike первый-удар",
    "berserker берсеркер берсерк berserk",
    "cutthroat головорез",
    "resurrecting воскресающий",
    "unique уникальный",
    "champion чемпион",
    "swimmer водоход",
    "climber скалолаз",
)
# The special abilities that «Other rules» gives as examples. Each takes a figure.
DRAINS, SLAYS = "drains", "slays"
POWERS = terms_by_code(
    "drains отнимает", "slays уничтожает", "vs-evil против-злых", "vs-good против-добрых"
)

STATS = terms_by_code(
    "attack атака",
    "defence защита defense",
    "toughness живучесть",
    "speed скорость",
    "range дальность",
)


class Missile(NamedTuple):
    term: Term
    inches: int
    strength: int


MISSILES = {  # «Kinds of disk»
    "arrow": Missile(Term("arrow стрела стрелы стрел arrows"), 12, 2),
    "bolt": Missile(Term("bolt болт болта болты болтов bolts"), 12, 3),
    "fireball": Missile(
        Term("fireball огненный-шар огненных-шара огненных-шаров шар шара шаров fireballs"), 6, 4
    ),
    "boulder": Missile(Term("boulder булыжник булыжника булыжников boulders"), 6, 5),
}

ON = Term("on на --on")
OVER = Term("over над --over")
AT = Term("at по")
HIT = Term("hit попал hits --hit")
ATTACKS = Term("attacks атакует")
DEFENDS = Term("defends отбивает against")
WAITS = Term("waits ждёт")


DRAW = Term("draw ничья")
MOST = 99  # Of any figure on a disk.
