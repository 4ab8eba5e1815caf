"""What a page is told."""

import json

import pytest

from gmkit.core.i18n import speaking


def places(game):
    groups = game.state()["field"]["groups"]
    return {it["title"]: {p["id"]: p["where"] for p in it["pieces"]} for it in groups}


def buttons(events):
    for event in events:
        yield from buttons(event["choices"]) if "choices" in event else [event["line"]]


def test_nothing_that_happens_elsewhere_or_in_secret_changes_a_page(game):
    game.do("wound 10")
    before = game.state()
    game.do("note hush", "capture 1", "tanks bely 1", "tell bely hush", "treat 10", "raid")
    game.do("reward hush", "order hush", "letter 60 22 18", "set raids.per_day 3")
    game.send("radio hush", "bely")
    assert game.state() == before
    told = json.dumps(before, ensure_ascii=False)
    assert not [word for word in ("Орлов", "orlov", "Громов", "10054", "Bely") if word in told]


def test_the_wall_is_told_of_a_loss_only_once_it_is_released(game):
    before = game.state("wall")
    game.do("note hush", "surrender gromov", "tell bely hush")
    assert game.state("wall") == before
    assert not {"field", "history", "move"} & set(before)
    game.do("release")
    assert "Громов has surrendered" in json.dumps(game.state("wall"), ensure_ascii=False)


def test_pieces_are_by_officer_and_those_left_behind_stay_in_reach(game):
    game.do("place 10", "wound 11")
    assert places(game) == {"Зуев": {"9": "board", "10": "board", "11": "away", "12": "reserve"}}
    game.do("relieve zuev panin")
    assert places(game) == {
        "Панин": {"9": "board"} | dict.fromkeys(["13", "14", "15", "16"], "reserve"),
        "Left on the board": {"10": "board"},
        "Of those who have gone, if still on the board": {"12": "unsure"},
    }


def test_every_button_reports_a_line_that_is_taken(game):
    game.do("send panin bridge")
    field = game.state()["field"]
    lines = [*buttons(field["events"]), *(debt["empty"]["line"] for debt in field["owed"])]
    lines += [it["line"] + "10" for it in [*field["reports"], field["groups"][1]["lead"]]]
    assert len(lines) == 17
    for line in lines:
        assert (game.result(line) != "refused", game.result("undo")) == (True, "entered"), line


def test_labels_are_in_the_pages_language_and_lines_in_the_masters(game):
    with speaking("ru"):
        report = game.state()["field"]["reports"][0]
    assert (report["label"], report["line"]) == ("Выставлена", "place ")


def test_debts_and_a_breakthrough_are_shown_until_the_night(game):
    game.do("tanks bridge 2")
    field = game.state()["field"]
    owed = [debt["text"] for debt in field["owed"]]
    assert owed == ["Зуев owes 1 (barrage)", "Bridge owes 1 (breakthrough)"]
    (notice,) = field["breakthroughs"]
    assert notice["text"] == "Breakthrough at 00:00: 2 tanks"
    assert notice["ours"] == ["12 «1-й танковый взвод» cancels an enemy tank"]
    game.do("skip")
    field = game.state()["field"]
    assert field["owed"] == field["breakthroughs"] == []


def test_the_history_says_what_came_of_each_report(game):
    for line, answer in {
        "place 10": "note x",
        "place 11": "void 7",
        "place 12": "amend 9 place 11",
        "kill zuev": "dismiss",
        "radio hello": "tell bridge hi",
        "fall bridge": "accept",
    }.items():
        game.send(line)
        game.do(answer)
    assert [(it["text"], it["status"]) for it in reversed(game.state()["history"])] == [
        ("Placed: unit 10", "entered"),
        ("Placed: unit 11", "void"),
        ("Placed: unit 12", "amended"),
        ("Death reported: Зуев", "dismissed"),
        ("hello", "sent"),
        ("hi", "received"),
        ("Bridge has fallen", "accepted"),
    ]


def test_cues_are_listed_ahead_but_none_that_is_past_or_paused(game):
    def cues():
        return [(it["cue"], it["at"]) for it in game.state()["timing"]["cues"]]

    assert cues()[:5] == [
        *(("barrage", 0), ("warning", 1140), ("lights-out", 1200)),
        *(("warning", 1740), ("barrage", 1800)),
    ]
    game.watch.wait(100)
    game.do("extend 2:00", "raid", "tanks bridge 1")
    assert cues()[:2] == [("warning", pytest.approx(1160)), ("lights-out", pytest.approx(1220))]
    game.do("pause")
    assert cues() == []
    assert game.state()["clock"] == {"day": 1, "phase": "day", "time": "01:40", "running": False}


def test_a_message_is_on_the_masters_list_until_he_answers_or_it_is_old(game):
    def listed():
        return [(item.text, item.line) for item in game.phones.todo(game.scene)]

    game.send("radio cold", "bely")
    game.send("radio wet")
    game.send("place 10")
    game.do("tell bely hold on")
    assert listed() == [("Bridge: wet", "tell bridge ")]
    game.watch.wait(100)
    assert listed() == []


def test_the_masters_message_is_not_in_the_players_debrief(game, gmkit):
    game.do("tell bridge go easy on them", "pause")
    assert "go easy" not in gmkit("export", "html").out
    assert "go easy" in gmkit("export", "html", "--secrets").out
