"""The routes and their limits, on loopback."""

import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
import uvicorn

from gmkit.app.phones.addresses import Bind
from gmkit.app.session import Session
from gmkit.web import limits
from gmkit.web.server import serving
from tests.machine import skip_on_windows
from tests.web.rig import PATIENCE, Server, call, drill_game, until

REPORT = {"id": "a1", "line": "exhaust 10", "ago": 0}


@pytest.fixture
def serve(tmp_path):
    faults = []
    with ExitStack() as stack:

        def serve():
            served = serving(drill_game(tmp_path), Bind("127.0.0.1", 0), faults.append)
            return stack.enter_context(served).urls("127.0.0.1")

        yield serve
    assert faults == []


def connected(link):
    parts = urlsplit(link)
    return socket.create_connection((parts.hostname, parts.port), PATIENCE)


def test_a_report_sent_many_times_at_once_is_entered_once(serve, gmkit):
    link = serve()["bridge"]
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: call(f"{link}/reports", REPORT).json, range(8)))
    assert answers == [{"result": "entered", "text": "Exhausted: unit 10", "entry": 5}] * 8
    assert [it["line"] for it in gmkit("log", "--json").json[4:]] == ["exhaust 10"]
    assert call(f"{link}/state").json["clock"] == gmkit("status", "--json").json["clock"]


def test_a_wrong_link_gets_nothing_and_the_walls_writes_nothing(serve):
    links = serve()
    for wrong in (links["bely"][:-1], links["bely"] + "%D1%8F"):
        paths = ("", "/state", "/static/field.js", "/sounds/barrage")
        assert {call(wrong + path).status for path in paths} == {404}
        assert call(f"{wrong}/reports", REPORT).status == 404
    assert {call(f"{links['wall']}/{it}", REPORT).status for it in ("reports", "move")} == {403}
    assert {call(f"{links['bely']}/{it}").status for it in ("sounds/tanks", "static/..")} == {404}


def test_a_malformed_or_large_report_is_refused(serve):
    url = serve()["bridge"] + "/reports"
    for body in (b"", b"{", b"[]", b"\xff", b"[" * 9000, b'{"id": "a"}', b"9" * 9000):
        assert call(url, body).status == 400
    assert call(url, REPORT | {"more": "x" * 16_400}).status == 413
    assert call(url, iter([b" " * 9000] * 2)).status == 413
    assert call(url, REPORT | {"more": "x" * 16_000}).json["result"] == "entered"


def test_a_page_allows_nothing_from_elsewhere_and_speaks_as_asked(serve):
    link = serve()["bridge"]
    page = call(f"{link}?lang=ru")
    policy = page.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy
    assert "Пауза" in page.body.decode()
    assert "По записям" in call(f"{link}/reports?lang=ru", REPORT | {"line": "wo 2"}).json["text"]


def test_one_link_that_floods_is_refused_and_the_others_are_not(serve, monkeypatch):
    monkeypatch.setattr(limits, "WRITES", (3, 0))
    links = serve()
    assert [call(links["bridge"] + "/reports", REPORT).status for _ in range(4)][2:] == [200, 429]
    assert call(links["bely"] + "/reports", REPORT).status == 200


def test_too_many_pages_and_connections_are_refused_until_the_idle_are_dropped(serve, monkeypatch):
    for limit, value in {"MOST_WAITING_PAGES": 0, "MOST_CONNECTIONS": 4, "IDLE_SECONDS": 2}.items():
        monkeypatch.setattr(limits, limit, value)
    link = serve()["wall"]
    assert call(f"{link}/state?since=x").status == 429
    with ExitStack() as stack:
        idle = [stack.enter_context(connected(link)) for _ in range(4)]
        assert call(link).status == 503
        assert {it.recv(1) for it in idle} == {b""}
        assert call(link).status == 200


def test_a_waiting_page_is_told_of_another_windows_line_and_of_its_withdrawal(serve, gmkit):
    link = serve()["bridge"]
    with ThreadPoolExecutor(1) as pool:

        def after(*words):
            version = call(f"{link}/state").json["version"]
            waiting = pool.submit(call, f"{link}/state?since={version}")
            gmkit(*words)
            return waiting.result()

        assert after("do", "resume").json["clock"]["running"]
        assert after("phones", "--withdraw", "bridge").status == 404


def test_without_a_console_it_ticks_keeps_the_heartbeat_and_saves_copies(tmp_path):
    with Server(file := drill_game(tmp_path, "start\n@1/19:59\n")) as server:
        server.do("resume")
        until(lambda: list(tmp_path.glob("copies/*.db")))
        with Session.open(file) as session:
            assert "dusk" in [entry.kind for entry in session.timeline.entries]
            assert session.journal.heartbeat()
            skip_on_windows("signal for one process")
            assert server.stop(signal.SIGINT) == 0
            assert session.journal.heartbeat() is None


def test_a_busy_port_and_another_game_are_refused_in_words(serve, gmkit):
    address = urlsplit(serve()["wall"]).netloc
    command = [sys.executable, "-m", "gmkit", "phones", "--bind", address]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert (ran.returncode, f"cannot be served at {address}" in ran.stderr) == (2, True)
    gmkit("-f", "gipf.db", "new", "--game", "gipf")
    assert "bely" in gmkit("-f", "gipf.db", "phones", "--bind", address, status=2).said


def test_a_server_that_fails_says_so_and_frees_its_port(tmp_path, monkeypatch):
    async def fail(server, sockets):
        raise RuntimeError

    monkeypatch.setattr(uvicorn.Server, "startup", fail)
    faults = []
    with serving(drill_game(tmp_path), Bind("127.0.0.1", 0), faults.append) as phones:
        (item,) = until(lambda: list(phones.todo(phones.scene)))
        assert ("has stopped" in item.text, len(faults)) == (True, 1)
        socket.create_server(phones.bind).close()


def test_a_plain_console_loads_none_of_it():
    program = "import sys, gmkit.cli.console, gmkit.tui.console; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    ours = ("gmkit.web", "gmkit.app.phones", "gmkit.games.bely.phones")
    assert "textual" in loaded
    assert not [it for it in loaded if it.startswith((*ours, "starlette", "uvicorn", "segno"))]
