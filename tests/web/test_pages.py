"""The pages in real Chromium, at a phone's size and at an address that is no secure context."""

import signal
import time

import pytest

from gmkit.devices.sound import bundled, inspect
from gmkit.render.script import rebuilds, script
from tests.bench.terminal import SMALL, Terminal
from tests.machine import require
from tests.web.rig import CHROMIUM, Phone, Server, call, chromium, drill_game, links_on, until

# The phone's calendar is wrong by whatever its storage says, so that a test can change it.
WRONG_CALENDAR = """
const trueNow = Date.now;
Date.now = () => trueNow() + 1000 * Number(localStorage.getItem("wrong by") ?? 5e5);
"""


@pytest.fixture(scope="module")
def browser():
    require(CHROMIUM, "Chromium")
    with chromium() as browser:
        yield browser


@pytest.fixture
def phone(browser):
    opened = []

    def phone(link, *arguments, **options):
        opened.append(Phone(browser, link, *arguments, **options))
        opened[-1].page.locator("#link.online").wait_for(state="attached")
        return opened[-1]

    yield phone
    for each in opened:
        each.context.close()
        assert each.faults == []


def played(phone):
    """The cues that it has started, known by their lengths."""
    lengths = {cue: inspect(bundled(cue)).seconds for cue in ("barrage", "warning", "lights-out")}
    started = (sound["seconds"] for sound in phone.heard if sound["verb"] == "start")
    return [min(lengths, key=lambda cue: abs(lengths[cue] - seconds)) for seconds in started]


def test_a_days_reports(tmp_path, phone):
    with Server(drill_game(tmp_path, "")) as server:
        bridge = phone(server.links["bridge"])
        assert not bridge.page.evaluate("isSecureContext")
        bridge.turn_sound_on()
        server.do("start")
        bridge.sees("Зуев owes 1 (barrage)")
        bridge.report(10, "Given up")
        bridge.report(11, "Placed")
        bridge.report(12, "Captured")
        bridge.tap("Take back", "Take back")
        bridge.tap("More", "Rotation", "Зуев", "Панин")
        bridge.report(11, "Taken off")
        bridge.tap("More", "An officer has come", "Седов")
        bridge.report(17, "GIPF piece: Седов")
        bridge.tap("More", "Surrender", "Седов", "18", "Report it")
        bridge.tap("More", "A German GIPF piece is taken")
        bridge.sees("A German GIPF piece is taken", "#last .waiting")
        server.do("accept", "dismiss", "tanks bridge 2")
        bridge.sees("turned down by the master", ".alarm")
        bridge.sees("Breakthrough at")
        bridge.tap("Nothing to give", "Bridge", "Report it")
        bridge.sees("has no piece to give", "#last .waiting")
        server.do("accept")
        bridge.sees("Is Панин dead?")
        bridge.tap("No")
        bridge.tap("Pause", "Stop the game")
        bridge.sees("PAUSED")
        assert [entry.line.removeprefix("heard phone:bridge ") for entry in server.reported] == [
            *("wound 10", "place 11", "capture 12", "void 7", "relieve Зуев Панин", "exhaust 11"),
            *("send Седов bridge", "lead Седов 17", "surrender Седов 18", "reward"),
            *("empty bridge", "denied panin", "pause"),
        ]
        assert rebuilds(server.scene, script(server.scene))
        assert played(bridge) == ["barrage"]
        assert bridge.heard[-1]["verb"] == "stop"


def test_offline_the_clock_and_lights_out_run_on_and_reports_keep_their_time(tmp_path, phone):
    with Server(drill_game(tmp_path, "start\n@1/19:52")) as server:
        bridge = phone(server.links["bridge"], WRONG_CALENDAR)
        bridge.turn_sound_on()
        bridge.context.set_offline(True)
        bridge.report(10, "Given up")
        bridge.context.set_offline(False)
        until(lambda: server.reported)
        dusk = server.do("resume").after.clock.instant.wall + 8
        bridge.sees_no("PAUSED", "#note")
        bridge.context.set_offline(True)
        bridge.page.evaluate("localStorage.setItem('wrong by', -3600)")
        bridge.report(11, "Placed")
        bridge.report(11, "Taken off")
        bridge.sees("Not delivered yet: 2")
        bridge.sees("Night 1")
        assert played(bridge) == ["lights-out"]
        assert bridge.heard[0]["at"] + 3600 - bridge.heard[0]["offset"] == pytest.approx(
            dusk, abs=1
        )
        assert len(server.reported) == 1
        bridge.context.set_offline(False)
        bridge.sees("Exhausted: unit 11", "#last .entered")
        _wound, placed, exhausted = server.reported
        assert (placed.line, exhausted.line) == ("place 11", "exhaust 11")
        assert placed.at <= exhausted.at < (1, 20 * 60) <= exhausted.entered


def test_a_cue_that_was_missed_is_not_played_late(tmp_path, phone):
    with Server(drill_game(tmp_path, "start\n@1/05:00")) as server:
        bridge = phone(server.links["bridge"])
        bridge.turn_sound_on()
        server.stop(signal.SIGKILL)
        server.do("resume", "skip")
        time.sleep(2)
        server.start()
        bridge.sees("Night 1")
        server.do("skip")
        bridge.sees("Day 2")
        assert played(bridge) == ["barrage"]


def test_reports_wait_through_a_reload_with_no_network(tmp_path, phone):
    with Server(drill_game(tmp_path, "start\n@1/05:00")) as server:
        bridge = phone(server.links["bridge"], WRONG_CALENDAR)
        server.do("resume")
        bridge.sees_no("PAUSED", "#note")
        server.stop(signal.SIGKILL)  # Chromium's make-believe outage lapses as a page opens.
        before = server.scene.clock.at
        for what in ("Placed", "Taken off", "Captured"):
            bridge.report(10, what)
        bridge.report(11, "Placed")
        bridge.tap("Take back", "Take back")
        after = server.scene.clock.at
        bridge.page.evaluate("location.reload()")
        bridge.page.locator("#pieces").wait_for(state="detached")  # The browser's own error.
        bridge.page.close()
        bridge.open()  # From its cache.
        bridge.sees("Not delivered yet: 5")
        bridge.sees("Day 1")
        bridge.page.evaluate("localStorage.setItem('wrong by', 0)")
        bridge.page.close()
        server.start()
        bridge.open()
        bridge.page.locator("#last .void").wait_for()
        bridge.page.reload()
        bridge.sees("is exhausted, not ready", ".alarm")
        lines = [entry.line for entry in server.reported]
        assert lines == ["place 10", "exhaust 10", "place 11", "void 9"]
        assert all(before <= entry.at <= after for entry in server.reported[:3])


def test_a_server_that_is_killed_before_it_answers_enters_the_report_once(tmp_path, phone):
    def lose_the_answer(route):
        call(server.links["bridge"] + "/reports", route.request.post_data_json)
        server.stop(signal.SIGKILL)
        route.abort()

    with Server(drill_game(tmp_path)) as server:
        links, bridge = server.links, phone(server.links["bridge"])
        bridge.page.route("**/reports?*", lose_the_answer, times=1)
        bridge.report(10, "Taken off")
        bridge.sees("NO LINK")
        bridge.report(11, "Taken off")
        bridge.tap("New move", "Pause", "Stop the game")
        bridge.sees("THE PAUSE HAS NOT GONE THROUGH")
        server.do("resume")
        server.start()
        bridge.sees("waits for the master", "#last")
        assert server.links == links
        lines = [entry.line for entry in server.reported]
        assert lines == ["exhaust 10", "exhaust 11", "heard phone:bridge pause"]
        assert bridge.page.locator(".alarm").count() == 0
        until(lambda: call(links["bridge"] + "/state").json["move"]["left"])
        bridge.page.locator("#move.counting").wait_for()


def test_words_stay_words_both_ways_and_on_the_wall(tmp_path, phone):
    markup = "<img src=x onerror=alert(1)><b>чай</b>"
    with Server(drill_game(tmp_path), "ru") as server:
        bely, wall = phone(server.links["bely"]), phone(server.links["wall"])
        server.do(f"tell bely {markup}?", f"announce {markup}")
        wall.sees(markup, "#panels")
        wall.sees("20:00", "#left")
        bely.sees(markup, "#notices")
        bely.tap("Нет", "Ещё", "Написать мастеру")
        bely.write("фишки <i>мокрые</i>")
        bely.sees("фишки <i>мокрые</i>", "#last .sent")
        told = [entry.facts[0].text for entry in server.reported]
        assert told == [f"{markup}? — Нет", "фишки <i>мокрые</i>"]
        assert bely.page.locator("img").count() == wall.page.locator("img").count() == 0


def test_two_phones_and_the_console_at_once(tmp_path, phone):

    with Terminal(drill_game(tmp_path), "--mute", "--bind", "127.0.0.1:0", size=SMALL) as console:
        links = links_on(console, tmp_path / "game.db")
        bely, bridge = phone(links["bely"]), phone(links["bridge"])
        console.sees("Мост √")
        bely.report(2, "Ранена")
        console.type("истощить 3\r")
        console.sees("√ #")
        bridge.report(10, "Ранена")
        bridge.report(9, "Захвачена")
        console.sees("Телефон #")
        bely.piece(3).filter(has_text="не здесь").wait_for()
        console.type("отмена\r")
        bely.piece(3).filter(has_text="в запасе").wait_for()
        console.type("принять\r")
        bridge.sees("Ваше поле потеряно?")
        assert "потеряно" not in bely.page.locator("body").inner_text()
        assert "не здесь" in bely.piece(2).inner_text()
