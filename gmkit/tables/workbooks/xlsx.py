"""The survey of an XLSX workbook: its size, and its formulas that have no value.

openpyxl would find them too, but it gives up on styles and packages that calamine reads.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from itertools import product
from posixpath import dirname, join, normpath, split
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from gmkit.tables.sheet import Broken
from gmkit.tables.workbooks.survey import Survey, attribute, elements

_REFERENCE = re.compile(r"([A-Z]+)([0-9]+)")


def recognises(archive: ZipFile) -> bool:
    main = _main_part(archive)
    return main.endswith(".xml") and bool(_links(archive, main, "worksheet"))


def survey(archive: ZipFile, workbook: Survey) -> None:
    part, main = partial(_part, archive), _main_part(archive)
    links = _links(archive, main, "worksheet")
    strings = join(dirname(main), "sharedStrings.xml")
    lengths = [_length(text) for text in part(strings, "si")]
    # A program that cannot compute formulas stores 0 for each, and asks for them to be redone.
    stale = any(calc.get("fullCalcOnLoad") in ("1", "true") for calc in part(main, "calcPr"))
    for entry in part(main, "sheet"):
        if path := links.get(attribute(entry, "id")):
            sheet = workbook.sheet(entry.attrib["name"])
            for row, column, cell in _cells(part(path, "row")):
                value = cell.findtext("v")
                length = lengths[int(value)] if value and cell.get("t") == "s" else _length(cell)
                sheet.add_cell(row, column, length)
                if _is_uncomputed(cell, stale):
                    for place in _filled_by(cell, row, column):
                        sheet.add_cell(*place, 0, Broken())


def _cells(rows: Iterator[Element]) -> Iterator[tuple[int, int, Element]]:
    row = 0
    for cells in rows:
        row, column = int(cells.get("r", row + 1)), 0
        for cell in cells.iterfind("c"):
            row, column = _position(cell.attrib["r"]) if cell.get("r") else (row, column + 1)
            if len(cell):  # Not one that has only a border or a colour.
                yield row, column, cell


def _is_uncomputed(cell: Element, stale: bool) -> bool:
    if cell.find("f") is None or cell.find("is") is not None:
        return False
    value = cell.findtext("v")
    is_empty_text = value == "" and cell.get("t") == "str"
    return (not value and not is_empty_text) or (stale and value == "0")


def _filled_by(cell: Element, row: int, column: int) -> Iterator[tuple[int, int]]:
    """An array formula stands only in the first cell of its range."""
    array = cell.find("f[@t='array'][@ref]")
    corner = (row, column) if array is None else _position(array.attrib["ref"].split(":")[-1])
    return product(range(row, corner[0] + 1), range(column, corner[1] + 1))


def _main_part(archive: ZipFile) -> str:
    return next(iter(_links(archive, "", "officeDocument").values()), "")


def _links(archive: ZipFile, path: str, kind: str) -> dict[str, str]:
    """From each id to the part of this kind that `path` refers to. "" is the package itself."""
    folder, name = split(path)
    return {
        link.attrib["Id"]: normpath(join("/", folder, link.attrib["Target"]))[1:]
        for link in _part(archive, join(folder, "_rels", f"{name}.rels"), "Relationship")
        if link.attrib["Type"].endswith(f"/{kind}")
    }


def _part(archive: ZipFile, path: str, name: str) -> Iterator[Element]:
    for member in archive.namelist():
        if member.lower().replace("\\", "/") == path.lower():
            yield from elements(archive.open(member), name)


def _length(element: Element) -> int:
    return sum(map(len, element.itertext()))


def _position(reference: str) -> tuple[int, int]:
    [(letters, row)] = _REFERENCE.findall(reference.upper())
    column = 0
    for letter in letters:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(row), column
