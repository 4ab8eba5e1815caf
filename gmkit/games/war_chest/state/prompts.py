"""What each card asks of a player when it takes effect, and the line that says so."""

from __future__ import annotations

from gmkit.core.i18n import Translator

_ = Translator(__name__)

PRIEST = "warrior-priest"

PROMPTS = {
    "royal-guard": (_.later("Royal guard: lose a coin from the supply or the stack"), "L326"),
    "mercenary": (_.later("Mercenary: manoeuvre"), "L327"),
    "berserker": (_.later("Berserker: manoeuvre again, for a coin from the stack"), "L330"),
    "footman": (_.later("Footman: manoeuvre with each unit once"), "L323"),
    "swordsman": (_.later("Swordsman: move"), "L335"),
    PRIEST: (_.later("Warrior priest: play the coin just drawn"), "L336"),
    "bannerman": (_.later("Bannerman: push an adjacent enemy"), "L380"),
    "bishop recruits": (_.later("Bishop: recruit"), "L374"),
    "bishop": (_.later("Bishop: move or attack"), "L374"),
    "earl proclaims": (_.later("Earl: proclaim a decree, without a seal"), "L375"),
    "earl": (_.later("Earl: move"), "L382"),
    "herald": (_.later("Herald: manoeuvre"), "L383"),
    "sacrifice": (_.later("Sacrifice: attack with a friendly unit, which loses a coin"), "L365"),
    "redeploy": (_.later("Redeploy: lift a friendly unit and deploy it again"), "L366"),
    "reinforce": (_.later("Reinforce: return a lost coin to the supply"), "L367"),
    "guard": (_.later("Guard: attack with a friendly unit on a controlled location"), "L368"),
    "spy": (_.later("Spy: see an opponent's hand and discard a coin of it"), "L369"),
    "march": (_.later("March: move a bolstered friendly unit"), "L370"),
    "enlist": (_.later("Enlist: recruit, twice in all"), "L371"),
}
