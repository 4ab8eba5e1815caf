"""Campaigns on the bundled scenario, whose units 1-12 are issued: the first bought is 13."""

from gmkit.core.bundle import DATA
from tests.play import Transcript

SCENARIO = (DATA / "afro-arub" / "scenario.toml").read_text(encoding="utf-8")
EXAMPLE = (DATA / "afro-arub" / "example.txt").read_text(encoding="utf-8")


class Game(Transcript):
    """Semicolons part a script's lines."""

    def __init__(self, script="", **options):
        super().__init__(script, game="afro-arub", **options)

    def play(self, script):
        return super().play(script.replace(";", "\n"))

    def told(self, line):
        entry = self.enter(line).entry
        return "\n".join(map(str, self.scene.timeline.step(entry).effects))

    def player(self, name):
        return self.row("players", name)

    def purse(self, name):
        return self.player(name)["mbubuz"], self.player(name)["money"]

    def leader(self, name):
        return self.player(name)["leader"]

    def unit(self, number):
        return self.row("units", number)

    def deposit(self, place):
        return self.row("deposits", place, "hex")

    def morale(self, state):
        return self.row("states", state)["morale"]

    def scores(self, name):
        return {it["cause"]: it["points"] for it in self.status["scores"] if it["player"] == name}

    @property
    def todo(self):
        return [item.line for item in self.rules.todo(self.scene, None)]


def edited(folder, *changes):
    """The bundled scenario with each (old, new) replaced."""
    text = SCENARIO
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    path = folder / "mine.toml"
    path.write_text(text, encoding="utf-8")
    return path
