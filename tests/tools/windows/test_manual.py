import re
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit
from urllib.request import url2pathname

import pytest

from tools.windows import manual
from tools.windows.programs import ROOT, Failure

FOLDER = Path("program", "manual")


def convert(tmp_path, russian):
    pages = {"ru/README.md": russian, "en/README.md": "# Manual", "../speed.md": "# Speed"}
    for name, text in (pages | {"ru/ночь.md": "# Ночь\n## Что делать, если поздно?"}).items():
        (file := tmp_path / "manual" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8")
    manual.write(tmp_path / "manual", tmp_path, FOLDER)
    return (tmp_path / "Руководство.html").read_text("utf-8")


def test_every_link_and_picture_of_the_real_manual_leads_to_a_file(tmp_path):
    manual.write(ROOT / "docs" / "manual", tmp_path, FOLDER)
    followed = set()
    for page in tmp_path.rglob("*.html"):
        text, address = page.read_text("utf-8"), page.as_uri()
        if base := re.search(r'<base href="(.*?)">', text):
            address = urljoin(address, base[1])
        for link in re.findall(r'<(?:a href|img src)="(?!https?:)(.*?)"', text):
            file = Path(url2pathname(urlsplit(urljoin(address, link)).path))
            assert file.is_file(), f"{page}: {link}"
            followed.add(file.suffix)
    assert followed > {".html"}


def test_a_page_keeps_its_tables_and_headings_and_drops_links_that_leave_the_manual(tmp_path):
    links = "[поздно](ночь.md#что-делать-если-поздно) [скорость](../../speed.md)"
    page = convert(tmp_path, f"# Начало\n{links}\n\n| a |\n|---|\n| `<b>` |")
    assert "<title>Начало</title>" in page
    assert '<a href="../ru/ночь.html#что-делать-если-поздно">' in unquote(page)
    assert "<a>скорость</a>" in page
    assert "<td><code>&lt;b&gt;</code></td>" in page


@pytest.mark.parametrize(
    ("link", "fault"),
    [("[a](день.md)", "no file"), ("![a](b.png)", "no file"), ("[a](ночь.md#рано)", "no heading")],
)
def test_a_broken_link_fails_the_build(tmp_path, link, fault):
    with pytest.raises(Failure, match=fault):
        convert(tmp_path, f"# Начало\n{link}")
