"""The process that reads one workbook. To die is to say that it is damaged or too large."""

from __future__ import annotations

import pickle
import sys
from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator, set_language
from gmkit.tables.limits import MAX_MEMORY_BYTES
from gmkit.tables.sheet import Sheet, Source
from gmkit.tables.workbooks import ZIP, ods, xlsx
from gmkit.tables.workbooks.survey import Survey, check_unpacked

_ = Translator("gmkit.tables")  # Its own name is __main__.

_LOCKED = _.later("the workbook has a password. Save a copy without one")
_FOREIGN = _.later("not a table. Save it as XLSX, XLS, ODS or CSV")


def main() -> None:
    _limit_memory()
    path, source, language = pickle.load(sys.stdin.buffer)
    set_language(language)
    answer: list[Sheet] | BadInput
    try:
        answer = _read(path, source)
    except BadInput as error:
        answer = error
    pickle.dump(answer, sys.stdout.buffer)


def _read(path: Path, source: Source) -> list[Sheet]:
    data, survey = path.read_bytes(), Survey(source)
    kind = _survey_package(ZipFile(BytesIO(data)), survey) if data.startswith(ZIP) else "xls"
    try:
        # Without a suffix, calamine does not say why it cannot open a file.
        workbook = CalamineWorkbook.from_path(path.rename(path.with_suffix(f".{kind}")))
    except CalamineError as error:
        # A locked XLSX and a Word document come in the container of an XLS.
        if isinstance(error, PasswordError) or "EncryptedPackage".encode("utf-16-le") in data:
            raise source.fault(str(_LOCKED)) from None
        if "WordDocument".encode("utf-16-le") in data:
            raise source.fault(str(_FOREIGN)) from None
        raise
    return [
        _sheet(workbook, about.name, kind, survey)
        for about in workbook.sheets_metadata
        if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible
    ]


def _sheet(workbook: CalamineWorkbook, name: str, kind: str, survey: Survey) -> Sheet:
    sheet, gives_merges = survey.sheet(name), kind != "ods"
    read = workbook.get_sheet_by_name(name, load_merged_cells=gives_merges)
    values: Sequence[Sequence[object]] = read.to_python(skip_empty_area=False, preserve_errors=True)
    if kind == "xls":  # Not measured beforehand: a sheet of this format takes 512 MB at most.
        for row, cells in enumerate(values, 1):
            for column, value in enumerate(cells, 1):
                if value != "":
                    sheet.add_cell(row, column, len(str(value)))
    if gives_merges:
        for (top, column), (bottom, _right) in read.merged_cell_ranges:
            sheet.add_merge(top + 1, bottom + 1, column + 1)
    return sheet.fill(values)


def _survey_package(archive: ZipFile, survey: Survey) -> str:
    """Says which format it is."""
    check_unpacked(sum(member.file_size for member in archive.infolist()), survey.source)
    # A member that is larger than it claims fails its checksum here.
    if member := archive.testzip():
        raise BadZipFile(member)
    if xlsx.recognises(archive):
        xlsx.survey(archive, survey)
        return "xlsx"
    if not ods.recognises(archive):
        raise survey.source.fault(str(_FOREIGN))
    if ods.is_locked(archive):
        raise survey.source.fault(str(_LOCKED))
    ods.survey(archive, survey)
    return "ods"


def _limit_memory() -> None:
    """A second fence behind the survey, on the system that honours it."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # The limit is lower already.
            resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))


if __name__ == "__main__":
    main()
