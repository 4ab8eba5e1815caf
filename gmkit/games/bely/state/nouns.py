"""The game's places, states and kinds: the codes that are stored, and their names."""

from __future__ import annotations

from enum import StrEnum

from gmkit.core.i18n import Translator
from gmkit.core.language.words import Term

_ = Translator(__name__)

HQ = "hq"
FIELDS = ("bely", "bridge")
FIELD_TERMS = (Term("bely белый город town"), Term("bridge мост"))
PLACE_TERMS = (Term("hq штаб"), *FIELD_TERMS)

PLACE_NAMES = {HQ: _.later("HQ"), "bely": _.later("Bely"), "bridge": _.later("Bridge")}
# Russian inflects a place, so each use of it is a message of its own.
FIELD_IN_SENTENCE = {"bely": PLACE_NAMES["bely"], "bridge": _.later("the bridge")}
AT_PLACE = {HQ: _.later("at HQ"), "bely": _.later("in Bely"), "bridge": _.later("at the bridge")}
TO_PLACE = {HQ: _.later("to HQ"), "bely": _.later("to Bely"), "bridge": _.later("to the bridge")}


class UnitState(StrEnum):
    """§3.2"""

    READY = "ready"
    EXHAUSTED = "exhausted"
    WOUNDED = "wounded"
    DESTROYED = "destroyed"


class Spot(StrEnum):
    """Where a unit's piece is."""

    RESERVE = "reserve"
    BOARD = "board"
    HQ = "hq"  # If it is ready, waiting there for its officer or for the night.
    AWAY = "away"  # Exhausted by day, and not at HQ before lights-out.


class Fate(StrEnum):
    ALIVE = "alive"
    DEAD = "dead"
    SURRENDERED = "surrendered"
    ABSENT = "absent"


class Pistol(StrEnum):
    """§4.1"""

    LOADED = "loaded"
    FIRED = "fired"
    TAKEN = "taken"


class Attack(StrEnum):
    """§2.5"""

    BARRAGE = "barrage"
    RAID = "raid"
    BREAKTHROUGH = "breakthrough"


TANK = "tank"
TYPE_TERMS = (
    Term("rifle стрелковое пехота"),
    Term("machine-gun пулемётное пулемёт"),
    Term("artillery артиллерия батарея"),
    Term("tank танк танковое"),
)
STATE_TERMS = (
    Term("ready готов"),
    Term("exhausted истощён"),
    Term("wounded ранен"),
    Term("destroyed уничтожен"),
)

TYPE_NAMES = {
    "rifle": _.later("rifle"),
    "machine-gun": _.later("machine-gun"),
    "artillery": _.later("artillery"),
    TANK: _.later("tank"),
}
STATE_NAMES = {
    UnitState.READY: _.later("ready"),
    UnitState.EXHAUSTED: _.later("exhausted"),
    UnitState.WOUNDED: _.later("wounded"),
    UnitState.DESTROYED: _.later("destroyed"),
}
FATE_NAMES = {
    Fate.ALIVE: _.later("alive"),
    Fate.DEAD: _.later("dead"),
    Fate.SURRENDERED: _.later("a prisoner"),
    Fate.ABSENT: _.later("absent"),
}
ATTACK_NAMES = {
    Attack.BARRAGE: _.later("barrage"),
    Attack.RAID: _.later("air raid"),
    Attack.BREAKTHROUGH: _.later("breakthrough"),
}
OUTCOME_NAMES = {"victory": _.later("Victory"), "defeat": _.later("Defeat")}
