import pytest

from gmkit.devices.radio import ENCODINGS
from gmkit.devices.radio.encoding import TextReader

PHRASES = [
    *("да", "нет", "атака", "отбой", "приём", "штаб", "танк 3", "ранен 7 12", "поле 2 пало"),
    *("мост взят", "нужны снаряды", "всё тихо", "юг держим", "ёлкин убит", "ждём подвоз"),
    "взвод №3 — у «брода»",
]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("style", [str.lower, str.capitalize])
def test_a_short_report_is_read_in_any_encoding(encoding, style):
    sent = [style(phrase).encode(encoding, "ignore") for phrase in PHRASES]
    assert [TextReader().read(data) for data in sent] == [data.decode(encoding) for data in sent]


def test_what_came_before_settles_a_doubtful_word_but_not_a_clear_one():
    reader = TextReader()
    for encoding in ("cp1251", "koi8-r", "utf-8", "cp1251"):
        for text in ("ПРОСИМ ПОДКРЕПЛЕНИЕ", "НЕТ", "ОК", "В ПЛЕН", "РАНЕН 7", "они"):
            assert reader.read(text.encode(encoding)) == text


def test_old_letters_that_happen_to_be_half_valid_utf8_are_not_taken_for_it():
    assert TextReader().read("всё".encode("koi8-r")) == "всё"


@pytest.mark.parametrize("position", range(len("Мост взят".encode())))
def test_a_bad_byte_in_utf8_costs_one_letter(position):
    data = bytearray("Мост взят".encode())
    data[position] = 0xFF
    assert len(TextReader().read(bytes(data)).replace("\N{REPLACEMENT CHARACTER}", "")) == 8


def test_a_named_encoding_is_obeyed():
    assert TextReader("cp1251").read("атака".encode("koi8-r")) == "БФБЛБ"
