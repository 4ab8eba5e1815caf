import re
from html import unescape

import pytest

from gmkit.app.example import example_game
from gmkit.core.i18n import speaking
from gmkit.reports.debrief import page
from gmkit.reports.debrief.charts import Scale, axis, charts
from tests.play import Transcript, drill


def words_of(html):
    body = re.sub(r"<[^>]+>", " ", html.partition("<body>")[2])
    return " ".join(unescape(body).split())


def test_it_tells_the_example(example):
    text = words_of(page(example))
    for expected in (
        "Victory",
        "7/14:47 Breakthrough at the bridge: 4 tanks → Титов dies under the tanks",
        "Officers lost 3 of 12",
        "Units destroyed 16 of 72",
        "Ольха: танки! Вижу 4",
        "Most likely, the books miss",
        "Shortage",
    ):
        assert expected in text


def test_it_needs_no_network(example):
    assert not re.search(
        r"<script|<link|<img|src=|url\(|@import|https?:|href=\"[^#]", page(example)
    )


def test_the_russian_page_has_no_english():
    with speaking("ru"):
        example = example_game("bely")
        assert set(re.findall(r"[A-Za-z]{2,}", words_of(page(example, secrets=True)))) == {"GIPF"}


def test_the_players_get_no_secret_by_any_road():
    scene = Transcript("""
        start
        note secret-1
        a: note secret-2
        void a
        restore a
        b: note secret-3
        amend b radio all quiet
        c: radio secret-4
        amend c note secret-5
        force treat 2 because secret-6
        reward secret-7
        set raids.per_day 3
        calloff
    """).scene
    players, master = page(scene), page(scene, secrets=True)
    unused = scene.state.scenario.rewards[1], scene.state.scenario.orders[0].text
    for secret in (*(f"secret-{n}" for n in range(1, 8)), "per_day", "Called off", *unused):
        assert secret in master
        assert secret not in players
    assert "all quiet" in players


def test_peoples_words_stay_text():
    tag = '<b/onclick="x">{{7*7}}'
    game = drill(
        f"start\nheard {tag} {tag}\\u202e\njoin Z{tag}\nraid\nforce raid Z{tag} because {tag}"
    )
    html = page(game.scene, secrets=True)
    assert "<b/" not in html
    assert "\u202e" not in html
    assert f"{tag}: {tag}" in words_of(html)


@pytest.mark.parametrize("script", ["", "start", "start\nforce adjust -99999 0 0 x because y"])
def test_a_game_barely_begun_has_a_page(script):
    assert "Undecided" in page(drill(script).scene)


def test_a_chart_steps_where_the_stock_did():
    scene = drill("start\n@1/05:00 adjust -5054 0 0 a fire\n@1/10:00").scene
    shells = charts(scene)[1]
    assert [value for _y, value in shells.ticks] == [0, 5000, 10000, 15000]
    assert shells.layers[0].outline == "M0 32.97H50V66.67H100"


def test_every_attack_is_marked(example):
    attacks = [mark.attack for mark in axis(example).marks]
    assert [attacks.count(kind) for kind in ("barrage", "raid", "breakthrough")] == [8, 8, 3]


@pytest.mark.parametrize("values", [[0], [72], [-30, 5], [-7], [20901]])
def test_a_scale_holds_its_values_and_zero(values):
    scale = Scale.of(values)
    assert all(0 <= scale.y(value) <= 100 for value in [0, *values])
