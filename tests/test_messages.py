from io import BytesIO

import pytest
from babel.messages.mofile import write_mo

from tools import messages

SOURCES = messages.sources()


@pytest.mark.parametrize("file", SOURCES, ids=lambda file: file.parent.name)
def test_a_catalogue_is_complete_and_compiled(file):
    """`make messages` mends the second, and lists what the first lacks."""
    catalogue, compiled = messages.catalogue(file, SOURCES[file]), BytesIO()
    assert messages.untranslated(catalogue) == []
    write_mo(compiled, catalogue)
    is_fresh = compiled.getvalue() == file.with_suffix(".mo").read_bytes()
    assert is_fresh
