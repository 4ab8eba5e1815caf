"""An arena of three players in which each disk has a name of its own."""

from pathlib import Path

from gmkit.core.views.logbook import record
from tests.play import Transcript

ARENA = Path(__file__).parent / "arena" / "scenario.toml"
PHASES = ("reinforcement", "activation", "shooting", "melee", "cleanup")
ROUND = "next\n" * len(PHASES)


def bundled(script=""):
    return Transcript(script, game="disk-wars")


def arena(phase, script="", first="red"):
    opening = f"start {first}\n" + "next\n" * PHASES.index(phase)
    return Transcript(opening + script, game="disk-wars", scenario=ARENA)


def disk(game, name):
    """None once it is off the table."""
    return next((it for it in game.status["disks"] if it["name"] == name), None)


def figures(game, name):
    return tuple(disk(game, name)[key] for key in ("attack", "defence", "toughness"))


def player(game, name):
    return game.row("players", name)


def told(game, line):
    receipt = game.enter(line)
    return [str(it.message) for it in record(receipt.after.timeline, receipt.entry).effects]
