"""Short ways to read a game's status, and to follow what a refusal offers."""

import re

from tests.play import DRILL, Transcript, drill

OPENING = [10054, 1652, 309]
# The first barrage, paid for and treated: the day has nothing left open.
QUIET = "start\n@1/01:00 wound 2 6 10\n@1/02:00 treat 2 6 10\n"


def summary(game):
    """The status in the terms of drill/cases.toml."""
    status = game.status
    units, officers, fields = status["units"], status["officers"], status["fields"]
    return {
        "time": "{day}/{time}".format(**status["clock"]),
        "stock": list(status["stock"].values()),
        "supply": status["supply_kopecks"],
        **{
            state: sorted(int(unit["id"]) for unit in units if unit["state"] == state)
            for state in ("exhausted", "wounded", "destroyed")
        },
        **{
            fate: sorted(officer["id"] for officer in officers if officer["fate"] == fate)
            for fate in ("dead", "surrendered")
        },
        "commanders": sorted(officer for field in fields for officer in field["commanders"]),
        "fallen": sorted(field["id"] for field in fields if not field["held"]),
        "debts": sorted(
            f"{debt['cause']} {debt['officer'] or debt['field']} {debt['pieces']}"
            for debt in status["debts"]
        ),
        "gaps": [list(gap.values()) for gap in status["delivery_gaps"]],
        "outcome": status["outcome"] or "",
    }


def expect(game, **expected):
    """`game` is a transcript, or the script of a drill."""
    game = drill(game) if isinstance(game, str) else game
    got = summary(game)
    assert {key: got[key] for key in expected} == expected
    return game


def unit(game, number):
    return game.row("units", str(number))


def officer(game, name):
    return game.row("officers", name)


def offered(words):
    """The lines that a message puts in backquotes."""
    return re.findall("`([^`]+)`", words)


def of_kind(game, kind):
    return [entry for entry in game.entries if entry.kind == kind]


def last(game):
    return game.entries[-1].n


def drill_with(folder, toml, script="", **options):
    """The drill, with more sections in its scenario."""
    scenario = folder / "scenario.toml"
    text = (DRILL / "scenario.toml").read_text(encoding="utf-8")
    scenario.write_text(f"{text}\n{toml}", encoding="utf-8")
    return Transcript(script, scenario=scenario, roster=DRILL / "roster.csv", **options)
