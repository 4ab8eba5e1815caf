"""The worked cases of drill/cases.toml, each in a game file of its own."""

import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.games.bely.support import summary
from tests.play import DRILL

CASES = tomllib.loads((DRILL / "cases.toml").read_text(encoding="utf-8"))["case"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_case(case, gmkit):
    def script(text, status=0):
        Path("lines.txt").write_text(text, encoding="utf-8")
        return gmkit("script", "lines.txt", status=status)

    gmkit("new", "--seed", "1", "--scenario", DRILL / "scenario.toml")
    script(case["script"])
    played = gmkit("status", "--json").json
    got = summary(SimpleNamespace(status=played))
    assert {key: got[key] for key in case["expect"]} == case["expect"]
    for line in case.get("refused", []):
        assert line in script(line, status=1).err
        assert gmkit("status", "--json").json == played
