"""The Python names that the manual shows are released, so its examples must go on working."""

import re
from pathlib import Path

import pytest

import gmkit.tables
from gmkit.core.errors import BadInput
from gmkit.games.gipf.position import GERMANS, SOVIETS

DOCS = Path(__file__).parent.parent / "docs"


def run(page, **names):
    (example,) = re.findall(r"```python\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)
    exec(example, names)
    return names


def test_the_gipf_example_plays_a_turn_and_its_reply():
    names = run("gipf.md")
    assert names["position"].reserve[SOVIETS] == 7
    assert names["position"].reserve[GERMANS] == 12
    assert names["reply"].mover is SOVIETS


def test_the_tables_example_reads_a_file_and_refuses_a_bad_row(tmp_path):
    path = tmp_path / "roster.csv"
    path.write_text("№;Топливо\n1;4\n", "utf-8")
    assert run("tables.md", path=path)["row"].integer("fuel") == 4
    path.write_text("№;Топливо\n1;4\n2;-3\n", "utf-8")
    with pytest.raises(BadInput, match="a norm cannot be negative"):
        run("tables.md", path=path)


def test_the_other_names_of_tables_are_there(tmp_path):
    path = tmp_path / "roster.csv"
    path.write_text("id,norm,side\n7,1.5,ours\n", "utf-8")
    columns = [gmkit.tables.Column(key, (key,)) for key in ("id", "norm", "side")]
    (row,) = gmkit.tables.read_table(path, columns)
    assert (row.number, row.identifier("id"), row.text("side")) == (2, "7", "ours")
    assert (row.decimal("norm"), row.choice("side", {"soviet": ("ours",)})) == (1.5, "soviet")
    assert gmkit.tables.read_text(path).startswith("id,norm")
