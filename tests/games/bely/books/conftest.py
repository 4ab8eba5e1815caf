import shutil

import pytest

from tests.play import DRILL


@pytest.fixture
def day_one(gmkit, tmp_path):
    """Runs a command among the drill's files, once its first day is played."""
    shutil.copytree(DRILL, tmp_path, dirs_exist_ok=True)
    gmkit("new", "--scenario", "scenario.toml")
    gmkit("script", "day-one.txt")
    return gmkit
