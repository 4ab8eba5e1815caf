import random
from pathlib import Path

import pytest

from gmkit.core.errors import BadInput
from gmkit.tables import decode_text, read_text
from gmkit.tables.limits import MAX_FILE_BYTES
from tests.machine import skip_on_windows

DATA = Path(__file__).parents[2] / "data"
SCRIPT = "# Учёт, № 1\nлечить 2\nnote Зуев у моста\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251", "cp866"],
)
def test_every_way_of_saving_gives_the_same_text(saved, encoding, newline):
    assert read_text(saved(SCRIPT.replace("\n", newline).encode(encoding))) == SCRIPT


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("пауза\n", "utf-16-le"),
        ("пауза\n", "utf-16-be"),
        ("«да» 1\xa0124", "cp1251"),
        ("", "utf-8"),
    ],
)
def test_short_texts_without_a_mark(text, encoding):
    assert decode_text(text.encode(encoding), "script") == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "cp1251", "cp866"])
def test_each_bundled_file_reads_with_no_mark(encoding):
    files = [it for it in DATA.glob("*/*") if it.suffix in (".csv", ".toml", ".txt")]
    assert files
    for file in files:
        data = file.read_text("utf-8").encode(encoding, "ignore")
        assert decode_text(data, file.name) == data.decode(encoding), file


def test_a_lone_word_in_utf16_with_no_mark_or_line_end_is_refused():
    with pytest.raises(BadInput, match="is not a text file"):
        decode_text("пауза".encode("utf-16-le"), "script")


def test_utf8_is_told_by_the_whole_of_a_long_file():
    text = "exhaust 3\n" * 30_000 + "note мост\n"
    assert (
        decode_text(text.encode(), "script") == decode_text(text.encode("cp1251"), "script") == text
    )


@pytest.mark.parametrize("head", ["№;fuel", "id;fuel\n1;1\xa0124"])
def test_one_sign_above_rows_of_figures(head):
    text = head + "\n" + "12;345\n" * 58
    assert decode_text(text.encode("cp1251"), "book") == text


def test_files_joined_by_copy():
    assert decode_text("start\n".encode("utf-8-sig") * 2 + b"\x1a", "script") == "start\nstart\n"


def test_mixed_encodings_name_the_line():
    with pytest.raises(BadInput, match="script, line 4: the text is damaged"):
        decode_text(SCRIPT.encode() + "пауза\n".encode("cp1251"), "script")


@pytest.mark.parametrize(
    "junk", [b"SQLite format 3\0", bytes(64), random.Random(1).randbytes(999).replace(b"\0", b"")]
)
def test_binary_junk(junk):
    with pytest.raises(BadInput, match="is not a text file"):
        decode_text(junk, "script")


def test_missing_file_and_folder(tmp_path):
    with pytest.raises(BadInput, match=r"There is no file .*absent"):
        read_text(tmp_path / "absent")
    with pytest.raises(BadInput, match="is a folder"):
        read_text(tmp_path)


def test_no_permission(saved, monkeypatch):
    def refuse(*_args):
        raise PermissionError

    path = saved("start")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        with pytest.raises(BadInput, match="No permission"):
            read_text(path)


def test_the_size_limit_is_exact(saved):
    assert len(read_text(saved(b"a" * MAX_FILE_BYTES))) == MAX_FILE_BYTES
    with pytest.raises(BadInput, match="too large: the limit is 10 MB"):
        read_text(saved(b"a" * (MAX_FILE_BYTES + 1)))


def test_an_endless_file():
    skip_on_windows("/dev/zero")
    with pytest.raises(BadInput, match="too large"):
        read_text(Path("/dev/zero"))


@pytest.mark.parametrize("encoding", ["cp1251", "cp866"])
@pytest.mark.parametrize("word", ["мост", "старт", "Ким"])
def test_one_russian_word_at_the_end_of_a_long_file(word, encoding):
    text = "exhaust 3\n" * 30_000 + f"note {word}\n"
    assert decode_text(text.encode(encoding), "script") == text
