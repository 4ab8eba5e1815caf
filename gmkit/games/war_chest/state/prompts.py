"""What each card asks of a player when it takes effect, and the heading that says so."""

from __future__ import annotations

from gmkit.core.i18n import Message, Translator
from gmkit.games.war_chest.state import headings
from gmkit.games.war_chest.state.battle import Settings
from gmkit.games.war_chest.state.cards import DECREES

_ = Translator(__name__)

PRIEST = "warrior-priest"

_PROMPTS = {
    "royal-guard": _.later("Royal guard: lose a coin from the supply or the stack"),
    "mercenary": _.later("Mercenary: manoeuvre"),
    "berserker": _.later("Berserker: manoeuvre again, for a coin from the stack"),
    "footman": _.later("Footman: manoeuvre with each unit once"),
    "swordsman": _.later("Swordsman: move"),
    PRIEST: _.later("Warrior priest: play the coin just drawn"),
    "bannerman": _.later("Bannerman: push an adjacent enemy"),
    "bishop recruits": _.later("Bishop: recruit"),
    "bishop": _.later("Bishop: move or attack"),
    "earl proclaims": _.later("Earl: proclaim a decree, without a seal"),
    "earl": _.later("Earl: move"),
    "herald": _.later("Herald: manoeuvre"),
    "sacrifice": _.later("Sacrifice: attack with a friendly unit, which loses a coin"),
    "redeploy": _.later("Redeploy: lift a friendly unit and deploy it again"),
    "reinforce": _.later("Reinforce: return a lost coin to the supply"),
    "guard": _.later("Guard: attack with a friendly unit on a controlled location"),
    "spy": _.later("Spy: see an opponent's hand and discard a coin of it"),
    "march": _.later("March: move a bolstered friendly unit"),
    "enlist": _.later("Enlist: recruit, twice in all"),
}
_OF_TACTICS = ("footman", "bishop recruits", "bishop", "earl proclaims")


def prompt(cause: str, settings: Settings) -> Message:
    if cause == "march" and settings.as_written:
        return _.later("March: manoeuvre with a bolstered friendly unit")
    return _PROMPTS[cause]


def heading(cause: str) -> Message:
    if cause in DECREES:
        return headings.DECREES
    return headings.TACTICS if cause in _OF_TACTICS else headings.ATTRIBUTES
