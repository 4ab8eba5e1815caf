import json
import re
import shutil
from html import unescape
from importlib.util import find_spec
from pathlib import Path

import pytest

from gmkit.app.session import Session
from gmkit.core.bundle import DATA
from gmkit.core.language.line import Line
from gmkit.core.time.instant import Instant
from gmkit.games.bely.commands.verbs import GRAMMAR
from tests.machine import require
from tests.play import DRILL, Transcript, Watch

BOTH = pytest.mark.parametrize("language", ["en", "ru"])


def found(pattern, page):
    return [unescape(text) for text in re.findall(pattern, page, re.DOTALL)]


def figures(page, row):
    (cells,) = found(f'<tr id="{row}">.*?</th>(.*?)</tr>', page)
    return [int(number) for number in re.findall(r">(-?\d+)<", cells)]


def play(gmkit, script):
    Path("log.txt").write_text(script, "utf-8")
    gmkit("script", "log.txt")
    return json.loads(gmkit("status", "--json").out)


@BOTH
def test_the_page_has_every_piece_and_needs_no_network(gmkit, language):
    gmkit("new")
    page = gmkit("print", "--lang", language).out
    assert found(r'<div class="label[^>]*>\s*<small>[^<]*</small>\s*<b[^>]*>(\d+)', page) == [
        str(number) for number in range(1, 73)
    ]
    assert len(found('<div class="card">', page)) == 12
    assert figures(page, "stock") == [10054, 1652, 309]
    assert not re.search(r"https?:|src=|href=|url\(|@import|<script", page)


def test_each_technician_has_his_own_callsign_and_codes(gmkit):
    gmkit("new")
    assert "<kbd>" not in gmkit("print").out
    page = gmkit("print", "--keypad").out
    (sheet,) = found('<section id="technician-bridge"(.*?)</section>', page)
    assert "FIELD2" in sheet
    assert "FIELD1" not in sheet
    keys = ["*11NN#", "*12NN#", "*13NN#", "*14NN#", "*22#", "*32#", "*40#", "*99#"]
    assert found("<kbd>(.*?)</kbd>", sheet) == keys
    assert "*110708# is «place 7 8»" in sheet


def test_secrets_are_printed_only_on_request(gmkit):
    gmkit("new", "--seed", 1)
    play(gmkit, "start\n@1/00:10 note a traitor\norder")
    scenario = Transcript().state.scenario
    hidden = [*(order.text for order in scenario.orders[1:]), *scenario.rewards, "</b> air raid"]
    plain, full = unescape(gmkit("print").out), unescape(gmkit("print", "--secrets").out)
    assert [text for text in (*hidden, "a traitor") if text in plain] == []
    assert [text for text in hidden if text not in full] == []
    assert scenario.orders[0].text not in full


def test_the_snapshot_is_the_state_at_night(gmkit):
    gmkit("new", "--scenario", DRILL / "scenario.toml")
    status = play(gmkit, "start\n@1/01:00 wound 2 6\ntreat 2\nexhaust 3\n@1/21:00")
    page = gmkit("print", "--only", "state").out
    assert figures(page, "stock") == list(status["stock"].values())
    rows = re.findall(r'<tr class="(\w+)"><td class="n"><b>(\d+)', page)
    assert rows == [(unit["state"], unit["id"]) for unit in status["units"]]
    assert "Зуев owes 1 (barrage, 1/00:00)" in page
    assert 'id="labels"' not in page
    delivered = play(gmkit, "deliver")["stock"]
    assert figures(page, "due") == [delivered[good] - n for good, n in status["stock"].items()]


@BOTH
@pytest.mark.parametrize("typed", ["", "start\n@1/00:30"])
def test_a_paper_log_goes_back_in_with_only_its_own_attacks(gmkit, language, typed):
    gmkit("new", "--seed", 1)
    play(gmkit, typed)
    page = gmkit("print", "--secrets", "--lang", language).out
    written = """
        @1/01:00 wound 2 8 14 20
        @1/05:00 treat 2 8 14 20
        @1/07:00 raid panin
        @1/07:30 wound 25
        @1/12:00 exhaust 3 15
        @1/24:00 refit 3
        @2/01:00 wound 2 8 14 20
        @2/19:00
    """
    status = play(gmkit, "\n".join([*found('class="printed">(.*?)<', page), written]))
    assert (status["clock"]["time"], status["debts"]) == ("19:00", [])
    hurt = {unit["id"]: unit["state"] for unit in status["units"] if unit["state"] != "ready"}
    wounded = dict.fromkeys(["2", "8", "14", "20"], "wounded")
    assert hurt == {**wounded, "15": "exhausted", "25": "destroyed"}
    next_day = play(gmkit, "\n".join([*found('class="closing">(.*?)<', page), "@3/19:00"]))
    assert "raid" in [debt["cause"] for debt in next_day["debts"]]


@BOTH
def test_a_book_kept_on_the_printed_form_can_be_reconciled(gmkit, language):
    gmkit("new", "--scenario", DRILL / "scenario.toml")
    play(gmkit, (DRILL / "day-one.txt").read_text("utf-8"))
    page = gmkit("print", "--only", "books", "--lang", language).out
    (head,) = found('id="book">(.*?)</thead>', page)
    rows, left = "", [0, 0, 0]
    for row in [*(DRILL / "book.csv").read_text("utf-8").splitlines()[1:], "1,adjust,,,,-5"]:
        _day, entry, _unit, *amounts = row.split(",")
        sign = -1 if entry in ("treat", "refit") else 1
        left = [was + sign * int(amount or 0) for was, amount in zip(left, amounts, strict=True)]
        rows += ",".join([row, *map(str, left)]) + "\n"
    entries = ["opening", "delivery", "treat", "refit", "adjust"]
    for code, printed in zip(entries, found('class="entry">(.*?)<', page), strict=True):
        rows = rows.replace(code, printed)
    Path("book.csv").write_text(",".join(found("<th>(.*?)</th>", head)) + f"\n{rows}", "utf-8")
    gmkit("do", "adjust fuel -5 a leak")
    assert json.loads(gmkit("reconcile", "book.csv", "--json").out)["mismatches"] == []


def test_a_scenarios_words_stay_text(gmkit):
    text = (DATA / "bely" / "scenario.toml").read_text("utf-8").replace('roster = "', '# "')
    for words in ("Если дорог", "Орлов", "капитан", "Удерживать", "Захвачен"):
        text = text.replace(f'"{words}', f'"{words}<i>&\\u001b')
    Path("own.toml").write_text(text.replace("FIELD1", '"<i>"'), "utf-8")
    gmkit("new", "--scenario", "own.toml")
    page = gmkit("print", "--secrets").out
    assert "Орлов&lt;i&gt;&amp;␛" in page
    assert not re.search("<i>|\x1b", page)


def test_a_game_is_never_overwritten(gmkit):
    gmkit("new")
    before = Path("game.db").read_bytes()
    Path("twin.html").hardlink_to("game.db")
    for name in ("game.db", "twin.html"):
        assert "never overwritten" in gmkit("print", "-o", name, status=2).err
    assert Path("game.db").read_bytes() == before


def test_an_earlier_page_is_replaced(gmkit):
    gmkit("new")
    Path("paper.html").write_text("old")
    gmkit("print", "-o", "paper.html")
    assert Path("paper.html").read_text("utf-8") == gmkit("print").out


def test_what_cannot_be_printed(gmkit):
    assert "There is no game" in gmkit("print", status=2).err
    gmkit("new")
    assert "no such folder" in gmkit("print", "-o", "gone/paper.html", status=2).err
    assert "Did you mean labels?" in gmkit("print", "--only", "lables", status=2).err
    gmkit("-f", "gipf.db", "new", "--game", "gipf")
    assert "gipf.db holds gipf" in gmkit("-f", "gipf.db", "print", status=2).err


def test_a_paper_log_carries_on_from_where_a_dead_console_held_the_clock(gmkit):
    gmkit("new", "--seed", 1)
    watch = Watch()
    watch.instant = Instant.now().plus(-3600)
    console = Session.open(Path("game.db"), watch)
    console.attend()
    console.submit("start")
    watch.wait(40)
    console.tick()
    console.journal.close()
    page = gmkit("print", "--only", "state").out
    assert "The state: day 1, 00:40" in page
    lines = [*found('class="printed">(.*?)<', page), "@1/01:00 wound 2 8 14 20", "@1/19:00"]
    status = play(gmkit, "\n".join(lines))
    assert (status["clock"]["time"], status["debts"]) == ("19:00", [])


def test_hq_has_the_opening_figures_even_in_mid_game(gmkit):
    gmkit("new")
    play(gmkit, "start\nletter 60 22 18\ncapture 3\n@2/00:00")
    page = gmkit("print", "--only", "hq").out
    assert figures(page, "opening") == [10054, 1652, 309]
    assert {"0.97", "2.27", "4.85", "65", "25", "10"} <= set(found('class="n">([0-9.]+)<', page))
    assert "15004 roub." in page
    assert len(found('class="letter"', page)) == 3


def test_the_book_has_balances_and_numbers_no_day(gmkit):
    gmkit("new")
    page = gmkit("print", "--only", "books").out
    book = page[page.index('<section id="books">') :]
    assert found("<th>(.*?)</th>", book)[6:9] == ["Shells left", "Medicine left", "Fuel left"]
    assert not re.search(r"\d", unescape(re.sub("<.*?>", "", book)))


def test_each_order_is_a_page(gmkit):
    gmkit("new")
    pages = found('<section class="order">(.*?)</section>', gmkit("print", "--secrets").out)
    texts = [order.text for order in Transcript().state.scenario.orders]
    assert [found('class="text">(.*?)<', page) for page in pages] == [[text] for text in texts]


def test_the_technicians_rules_follow_the_settings(gmkit):
    gmkit("new")
    play(gmkit, "set germans.pieces 14\nset breakthroughs.defenders exhausted")
    page = gmkit("print", "--only", "technicians").out
    assert "made up to 14" in page
    assert "cancels one of yours, and is never given up.\nIt is then exhausted." in page


@BOTH
def test_the_console_reads_what_a_technician_is_told_to_say(gmkit, language):
    gmkit("new")
    page = gmkit("print", "--only", "technicians", "--lang", language).out
    verbs = "place exhaust capture wound empty lead relieve surrender reward fall pause"
    for words, verb in zip(found("<q>(.*?)</q>", page), verbs.split() * 2, strict=True):
        game = Transcript("start")
        game.play(f"force {words} because a drill")
        typed = [entry.line for entry in game.entries if entry.line][-1]
        assert GRAMMAR.verb(Line.parse(typed).command.split()[0]).term.code == verb


def test_a_units_own_type_is_printed(gmkit):
    gmkit("scenario", "--players", 9)
    roster = Path("roster.csv")
    roster.write_text(roster.read_text("utf-8").replace(";артиллерия;", ";миномёты;"), "utf-8")
    gmkit("new", "--scenario", "scenario.toml")
    assert gmkit("print", "--only", "labels").out.count("<small>миномёты</small>") == 8


# How far any line of a label's text reaches from its centre, in radii, and the labels' widths.
MEASURE = """() => {
  let reach = 0, widths = new Set();
  for (const label of document.querySelectorAll(".label")) {
    const box = label.getBoundingClientRect(), r = box.width / 2;
    widths.add(Math.round(box.width * 25.4 / 96));
    for (const text of label.querySelectorAll("small, b, strong")) {
      const range = document.createRange(), size = parseFloat(getComputedStyle(text).fontSize);
      range.selectNodeContents(text);
      for (const line of range.getClientRects()) {
        const x = Math.max(box.left + r - line.left, line.right - box.left - r);
        const y = Math.abs((line.top + line.bottom) / 2 - box.top - r) + size * 0.4;
        reach = Math.max(reach, Math.hypot(x, y) / r);
      }
    }
  }
  return [reach, [...widths]];
}"""


def test_a_long_name_stays_inside_a_label_of_any_diameter(gmkit):
    chromium = shutil.which("chromium")
    require(chromium and find_spec("playwright"), "Chromium and Playwright")
    from playwright.sync_api import sync_playwright

    names = "Римский-Корсаков,Анна Шушуновская-Жемчужникова,Гогоберидзе,ЩУМЖЮЩЕНКО,Ли"
    gmkit("scenario", "--officers", names)
    gmkit("new", "--scenario", "scenario.toml")
    pages = {n: gmkit("print", "--only", "labels", "--diameter", n).out for n in (16, 23, 40)}
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=chromium).new_page()
        for diameter, page in pages.items():
            tab.set_content(page)
            reach, widths = tab.evaluate(MEASURE)
            assert 0.7 < reach < 1
            assert widths == [diameter]
