import pytest

from gmkit.devices.voice.events import sender_and_code


@pytest.mark.parametrize(
    ("keys", "sender", "code"),
    [
        ("", None, ""),
        ("* 1 2 07 #", None, "*1207#"),
        ("101", "101", ""),
        ("101 101", "101", ""),
        ("101*1207#", "101", "*1207#"),
        ("* 1 2 0 7 # 101", "101", "*1207#"),
        ("101 *12 *1307# 101", "101", "*12*1307#"),
        ("101 *12 07", "101", "*1207"),
        ("*12 07", None, "*1207"),
        ("1207#", None, "1207#"),
        ("1 2 0 7", None, "1207"),
        ("101 *1207# 102", None, "101*1207#102"),
        ("0123456789", None, "0123456789"),
    ],
)
def test_an_id_code_is_told_from_what_was_keyed_by_hand(keys, sender, code):
    assert sender_and_code(keys) == (sender, code)
