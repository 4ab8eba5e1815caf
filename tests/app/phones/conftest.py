import pytest

from tests.app.phones.rig import evening


@pytest.fixture
def game(tmp_path):
    with evening(tmp_path) as game:
        yield game
