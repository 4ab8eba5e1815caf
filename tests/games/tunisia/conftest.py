from itertools import count

import pytest

from tests.games.tunisia.ground import Game, scenario


@pytest.fixture
def ground(tmp_path):
    """`ground("base base", "small")` stands a1 and a2 at base, and x1 at small."""
    numbers = count()

    def start(allies="base", axis="goal", script="", *, head="", seed=1, **changes):
        path = tmp_path / f"{next(numbers)}.toml"
        path.write_text(scenario(allies, axis, changes, head), encoding="utf-8")
        return Game(script, scenario=path, seed=seed)

    return start
