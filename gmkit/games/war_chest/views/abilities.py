"""What each unit card does, in a line for the table."""

from __future__ import annotations

from gmkit.core.i18n import Translator

_ = Translator(__name__)

ABILITIES = {
    "archer": _.later("Attacks only by tactic: exactly two hexes away, over any unit"),
    "berserker": _.later("After a manoeuvre, may spend a coin of its stack on another"),
    "cavalry": _.later("Tactic: moves, then attacks"),
    "crossbowman": _.later("Tactic: attacks two hexes away, along a clear line"),
    "ensign": _.later("Tactic: moves a friend by a hex, all within two hexes"),
    "footman": _.later("May have two units. Tactic: each makes a manoeuvre"),
    "knight": _.later("Only a bolstered unit can attack it"),
    "lancer": _.later("Attacks only by tactic: after one or two hexes in a straight line"),
    "light-cavalry": _.later("Tactic: moves two hexes"),
    "marshal": _.later("Tactic: a friend within two hexes attacks"),
    "mercenary": _.later("May manoeuvre when its coin is recruited"),
    "pikeman": _.later("An adjacent attacker loses a coin too"),
    "royal-guard": _.later(
        "May lose coins from the supply. Tactic, for the royal coin: up to two hexes"
        " to a location of its faction"
    ),
    "scout": _.later("May be deployed next to any friend"),
    "swordsman": _.later("May move after attacking"),
    "warrior-priest": _.later("After an attack or control, draws a coin and plays it"),
    "bannerman": _.later("After a manoeuvre, may push an adjacent enemy by a hex"),
    "bishop": _.later("Safe from bolstered units. Tactic: recruits, then moves or attacks"),
    "earl": _.later("May move once deployed. Tactic: control, then a decree without a seal"),
    "herald": _.later(
        "May manoeuvre after your decree. Tactic: bolsters an adjacent single coin from the supply"
    ),
}
