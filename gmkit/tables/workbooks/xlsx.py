"""The survey of an XLSX workbook.

openpyxl would find the error cells too, but it gives up on styles and packages that calamine reads.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import partial
from posixpath import dirname, join, normpath, split
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from gmkit.tables.sheet import Broken, Source
from gmkit.tables.workbooks.survey import SheetSurvey, Survey, attribute, elements

_REFERENCE = re.compile(r"([A-Z]+)([0-9]+)")


def recognises(archive: ZipFile) -> bool:
    main = _main_part(archive)
    return main.endswith(".xml") and bool(_links(archive, main, "worksheet"))


def survey(archive: ZipFile, source: Source) -> Survey:
    part, main = partial(_part, archive), _main_part(archive)
    links = _links(archive, main, "worksheet")
    strings = join(dirname(main), "sharedStrings.xml")
    lengths = [_length(text) for text in part(strings, "si")]
    # A program that cannot compute formulas stores 0 for each, and asks for them to be redone.
    stale = any(calc.get("fullCalcOnLoad") in ("1", "true") for calc in part(main, "calcPr"))
    workbook = Survey(source)
    for entry in part(main, "sheet"):
        if path := links.get(attribute(entry, "id")):
            sheet = workbook.add_sheet(entry.attrib["name"])
            _survey_sheet(part(path, "row", "mergeCell"), sheet, lengths, stale)
    return workbook


def _survey_sheet(
    parts: Iterator[Element], sheet: SheetSurvey, lengths: Sequence[int], stale: bool
) -> None:
    row = 0
    for part in parts:
        if part.tag == "mergeCell":
            first, _colon, last = part.attrib["ref"].partition(":")
            top, column = _position(first)
            sheet.add_merge(top, _position(last or first)[0], column)
            continue
        row, column = int(part.get("r", row + 1)), 0
        for cell in part.iterfind("c"):
            row, column = _position(cell.attrib["r"]) if cell.get("r") else (row, column + 1)
            if len(cell):  # Not one that has only a border or a colour.
                value = cell.findtext("v")
                length = lengths[int(value)] if value and cell.get("t") == "s" else _length(cell)
                sheet.add_cell(row, column, length, _broken(cell, stale))


def _broken(cell: Element, stale: bool) -> Broken | None:
    value = cell.findtext("v")
    if cell.get("t") == "e":
        return Broken(value or "")
    if cell.find("f") is None or cell.find("is") is not None:
        return None
    is_empty_text = value == "" and cell.get("t") == "str"
    return Broken() if (not value and not is_empty_text) or (stale and value == "0") else None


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


def _part(archive: ZipFile, path: str, *names: str) -> Iterator[Element]:
    for member in archive.namelist():
        if member.lower().replace("\\", "/") == path.lower():
            yield from elements(archive.open(member), *names)


def _length(element: Element) -> int:
    return sum(map(len, element.itertext()))


def _position(reference: str) -> tuple[int, int]:
    [(letters, row)] = _REFERENCE.findall(reference.upper())
    column = 0
    for letter in letters:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(row), column
