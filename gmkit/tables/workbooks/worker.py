"""The process that reads one workbook. To die in any way is to say that the file is damaged."""

from __future__ import annotations

import pickle
import sys
from contextlib import suppress
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator, set_language
from gmkit.tables.limits import MAX_MEMORY_BYTES
from gmkit.tables.sheet import Sheet, Source
from gmkit.tables.workbooks import COMPOUND_FILE, ods, xlsx
from gmkit.tables.workbooks.survey import Survey, check_unpacked

_ = Translator("gmkit.tables")  # Its own name is __main__.


def main() -> None:
    _limit_memory()
    data, source, language = pickle.load(sys.stdin.buffer)
    set_language(language)
    answer: list[Sheet] | BadInput
    try:
        answer = _read(data, source)
    except BadInput as error:
        answer = error
    except ImportError as error:
        cause = _("{library} is not installed. Save the table as CSV", library=error.name)
        answer = source.fault(cause)
    pickle.dump(answer, sys.stdout.buffer)


def _read(data: bytes, source: Source) -> list[Sheet]:
    locked = source.fault(_("the workbook has a password. Save a copy without one"))
    foreign = source.fault(_("not a table. Save it as XLSX, XLS, ODS or CSV"))
    if data.startswith(COMPOUND_FILE):
        from gmkit.tables.workbooks import xls

        streams = xls.stream_names(data)
        if "encryptedpackage" in streams:
            raise locked
        if not streams & {"workbook", "book"}:
            raise foreign
        try:
            return xls.read(data, source)
        except PermissionError:
            raise locked from None

    archive = ZipFile(BytesIO(data))
    check_unpacked(sum(member.file_size for member in archive.infolist()), source)
    # A member that is larger than it claims fails its checksum here.
    if member := archive.testzip():
        raise BadZipFile(member)
    if xlsx.recognises(archive):
        return _fill(xlsx.survey(archive, source), data)
    if not ods.recognises(archive):
        raise foreign
    if ods.is_locked(archive):
        raise locked
    return _fill(ods.survey(archive, source), data)


def _fill(survey: Survey, data: bytes) -> list[Sheet]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    workbook = CalamineWorkbook.from_filelike(BytesIO(data))
    return [
        survey.sheets[about.name].fill(
            workbook.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
        )
        for about in workbook.sheets_metadata
        if about.name in survey.sheets and about.visible == SheetVisibleEnum.Visible
    ]


def _limit_memory() -> None:
    """A second fence behind the survey, on the system that honours it."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # The limit is lower already.
            resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))


if __name__ == "__main__":
    main()
