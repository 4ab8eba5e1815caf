"""What the program loads."""

import subprocess
import sys
from importlib.util import find_spec


def test_writing_a_game_does_not_load_numpy_though_it_is_installed(tmp_path):
    assert find_spec("numpy")
    command = [sys.executable, "-X", "importtime", "-m", "gmkit", "-f", tmp_path / "game.db", "new"]
    imports = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stderr
    assert "sqlite_utils" in imports
    assert "numpy." not in imports
