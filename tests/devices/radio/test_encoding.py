import pytest

from gmkit.devices.radio import ENCODINGS
from gmkit.devices.radio.encoding import message_text
from tests.games.bely.phrasing.situation import cases

PHRASES = [
    *("да", "нет", "атака", "отбой", "приём", "штаб", "танк 3", "ранен 7 12", "поле 2 пало"),
    *("мост взят", "нужны снаряды", "всё тихо", "юг держим", "ёлкин убит", "ждём подвоз"),
    "взвод №3 — у «брода»",
    "ранен 7\a",
]


SENTENCES = [said for said, _means in cases() if 10 < len(said) < 60 and not said.isascii()]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_short_report_is_read_in_any_encoding(encoding):
    sent = [phrase.encode(encoding, "ignore") for phrase in PHRASES]
    assert [message_text(data) for data in sent] == [data.decode(encoding) for data in sent]


@pytest.mark.parametrize("style", [str.lower, str.capitalize, str.upper])
def test_utf8_is_never_misread(style):
    said = [style(text) for text in PHRASES + SENTENCES]
    assert [message_text(text.encode()) for text in said] == said


@pytest.mark.parametrize("encoding", ["cp1251", "koi8-r"])
@pytest.mark.parametrize(
    ("style", "share"), [(str.lower, 0.99), (str.capitalize, 0.99), (str.upper, 0.94)]
)
def test_a_code_page_is_seldom_misread(encoding, style, share):
    sent = [style(text).encode(encoding, "ignore") for text in PHRASES + SENTENCES]
    assert sum(message_text(data) == data.decode(encoding) for data in sent) >= share * len(sent)


def test_old_letters_that_happen_to_be_half_valid_utf8_are_not_taken_for_it():
    assert message_text("всё".encode("koi8-r")) == "всё"


@pytest.mark.parametrize("position", range(len("Мост взят".encode())))
def test_a_bad_byte_costs_one_letter_where_utf8_is_named(position):
    data = bytearray("Мост взят".encode())
    data[position] = 0xFF
    assert len(message_text(bytes(data), "utf-8").replace("\N{REPLACEMENT CHARACTER}", "")) == 8


def test_utf8_that_is_cut_in_mid_letter_loses_only_that_letter():
    data = "Мост взят, держимся".encode()
    assert message_text(data[1:-1]) == "\ufffdост взят, держимс\ufffd"


def test_a_named_encoding_is_obeyed():
    assert message_text("атака".encode("koi8-r"), "cp1251") == "БФБЛБ"
