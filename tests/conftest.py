import json
import os
import shutil
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from gmkit.app.example import example_game
from gmkit.cli import main
from gmkit.core.bundle import DATA
from gmkit.core.i18n import set_language
from tests.devices.radio.rigs import Cable

# A bug in a command is to fail its test, not to become a polite message.
os.environ["GMKIT_TRACEBACK"] = "1"
# Whatever the machine speaks, and for the fixtures that outlive a test too.
os.environ["LANGUAGE"] = "en"

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("deep", settings.get_profile("seeded"), max_examples=2000)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "seeded"))


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("GMKIT_LANG", "en")
    monkeypatch.delenv("GMKIT_FILE", raising=False)
    set_language("en")


@pytest.fixture
def cable(tmp_path):
    with Cable(tmp_path) as cable:
        yield cable


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def said(self):
        """Both streams, with the terminal's line breaks taken out."""
        return " ".join(f"{self.out} {self.err}".split())

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def gmkit(tmp_path, monkeypatch, capsysbinary):
    """Runs a command in an empty folder, and checks its exit status unless that is None."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GMKIT_COPIES", raising=False)

    def run(*words, status=0):
        exited = main([str(word) for word in words])
        ran = Ran(exited, *(text.decode(errors="replace") for text in capsysbinary.readouterr()))
        assert status in (None, exited), ran.err
        return ran

    return run


@pytest.fixture(scope="session")
def example():
    return example_game("bely")


@pytest.fixture(scope="session")
def example_file(tmp_path_factory):
    file = str(tmp_path_factory.mktemp("example") / "game.db")
    assert main(["-f", file, "new", "--seed", "1"]) == 0
    assert main(["-f", file, "script", str(DATA / "bely" / "example.txt")]) == 0
    return file


@pytest.fixture
def beside_example(example_file, gmkit):
    """Puts a copy of the example game in the folder where `gmkit` runs."""
    shutil.copy(example_file, "game.db")
