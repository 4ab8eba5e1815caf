import pytest

from tests.devices.radio.rigs import Inbox


@pytest.fixture
def inbox():
    return Inbox()
