"""What each card asks of a player when it takes effect, and the line that says so."""

from __future__ import annotations

from gmkit.core.i18n import Translator
from gmkit.games.war_chest.state import headings

_ = Translator(__name__)

PRIEST = "warrior-priest"

PROMPTS = {
    "royal-guard": (
        _.later("Royal guard: lose a coin from the supply or the stack"),
        headings.ATTRIBUTES,
    ),
    "mercenary": (_.later("Mercenary: manoeuvre"), headings.ATTRIBUTES),
    "berserker": (
        _.later("Berserker: manoeuvre again, for a coin from the stack"),
        headings.ATTRIBUTES,
    ),
    "footman": (_.later("Footman: manoeuvre with each unit once"), headings.TACTICS),
    "swordsman": (_.later("Swordsman: move"), headings.ATTRIBUTES),
    PRIEST: (_.later("Warrior priest: play the coin just drawn"), headings.ATTRIBUTES),
    "bannerman": (_.later("Bannerman: push an adjacent enemy"), headings.ATTRIBUTES),
    "bishop recruits": (_.later("Bishop: recruit"), headings.TACTICS),
    "bishop": (_.later("Bishop: move or attack"), headings.TACTICS),
    "earl proclaims": (_.later("Earl: proclaim a decree, without a seal"), headings.TACTICS),
    "earl": (_.later("Earl: move"), headings.ATTRIBUTES),
    "herald": (_.later("Herald: manoeuvre"), headings.ATTRIBUTES),
    "sacrifice": (
        _.later("Sacrifice: attack with a friendly unit, which loses a coin"),
        headings.DECREES,
    ),
    "redeploy": (_.later("Redeploy: lift a friendly unit and deploy it again"), headings.DECREES),
    "reinforce": (_.later("Reinforce: return a lost coin to the supply"), headings.DECREES),
    "guard": (
        _.later("Guard: attack with a friendly unit on a controlled location"),
        headings.DECREES,
    ),
    "spy": (_.later("Spy: see an opponent's hand and discard a coin of it"), headings.DECREES),
    "march": (_.later("March: move a bolstered friendly unit"), headings.DECREES),
    "enlist": (_.later("Enlist: recruit, twice in all"), headings.DECREES),
}
