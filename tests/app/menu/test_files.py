"""Names and paths as a master types them."""

import pytest

from gmkit.app.menu.files import checked_name, contents, free_name, typed_path
from gmkit.core.errors import BadInput


@pytest.mark.parametrize("name", ["", "-f", "a/b", "a\\b", "9:00", "end.", "..", "NUL", "я" * 41])
def test_a_name_that_some_system_would_refuse_is_refused(tmp_path, name):
    with pytest.raises(BadInput, match="will not do"):
        checked_name(name, tmp_path, ".db")


@pytest.mark.parametrize("name", ["я", "9 мая (вечер)", "игра-09.05", "conflict"])
def test_an_everyday_name_is_taken(tmp_path, name):
    assert checked_name(f" {name} ", tmp_path, ".db") == name


def test_a_free_name_is_free_with_every_ending(tmp_path):
    (tmp_path / "may").mkdir()
    (tmp_path / "may-2.db").touch()
    assert free_name(tmp_path, "may", "", ".db") == "may-3"


def test_a_path_loses_its_quotes(tmp_path):
    assert typed_path(' "a b/../книга.xlsx" ', tmp_path) == tmp_path / "книга.xlsx"
    with pytest.raises(BadInput, match="empty"):
        typed_path('""', tmp_path)


def test_a_listing_leaves_out_locks_and_other_kinds(tmp_path):
    for name in ("BOOK.XLSX", "~$BOOK.XLSX", ".hidden.xlsx", "photo.jpg"):
        (tmp_path / name).touch()
    (tmp_path / "old.xlsx").mkdir()
    assert contents(tmp_path, [".xlsx"]) == ([tmp_path / "BOOK.XLSX"], [tmp_path / "old.xlsx"])
