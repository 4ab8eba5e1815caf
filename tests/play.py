"""Games for tests: a transcript of typed lines in memory, and a clock turned by hand."""

from functools import cache
from pathlib import Path

import pytest

from gmkit.core.entering.transaction import Transaction
from gmkit.core.errors import BadInput, Refusal
from gmkit.core.rules import Timeline
from gmkit.core.time.instant import Instant
from gmkit.games import rule_set

DRILL = Path(__file__).parent / "drill"
NOON = Instant(1_800_000_000.0, 5_000.0, "test")


class Watch:
    """Stands in for `Instant.now`."""

    def __init__(self):
        self.instant = NOON

    def __call__(self):
        return self.instant

    def wait(self, seconds):
        self.instant = self.instant.plus(seconds)


@cache
def rules_of(game, scenario=None, roster=None):
    rules = rule_set(game)
    return rules.from_scenario(rules.read_setup(scenario, roster).scenario)


class Transcript:
    """Lines are entered as a script enters them, so a later stamp moves the clock."""

    def __init__(self, script="", *, game="bely", scenario=None, roster=None, seed=1):
        self.rules = rules_of(game, scenario, roster)
        self.transaction = Transaction(Timeline(self.rules, seed), NOON, scripted=True)
        self.play(script)

    def play(self, script):
        self.transaction.play(script)
        return self

    def enter(self, line):
        return self.transaction.enter(line)

    @property
    def scene(self):
        return self.transaction.scene

    @property
    def state(self):
        return self.scene.state

    @property
    def entries(self):
        return self.scene.timeline.entries

    @property
    def status(self):
        return self.rules.report(self.scene)

    def row(self, table, value, key="id"):
        """One record of a list in the status."""
        return next(row for row in self.status[table] if row[key] == value)

    def refused(self, line, error=Refusal):
        """The words with which `line` is turned down, having changed nothing."""
        before = self.status
        with pytest.raises(error) as caught:
            self.enter(line)
        assert self.status == before
        return str(caught.value)

    def misread(self, line):
        return self.refused(line, BadInput)


def drill(script="", **options):
    """The small division of tests/drill, in which nothing is rolled."""
    return Transcript(script, scenario=DRILL / "scenario.toml", **options)
