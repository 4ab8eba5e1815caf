"""The drill's first day closes with 17483 shells, 2808 medicine and 537 fuel."""

from random import Random

import pytest

from gmkit.core.i18n import speaking
from gmkit.core.view import Audience, worked_out
from gmkit.games.bely.books import verdicts
from gmkit.games.bely.books.days import days as balances
from gmkit.games.bely.books.document import count_document
from gmkit.games.bely.books.findings import _find, findings, latest_finding
from tests.games.bely.books.planting import SLIPS, counted, days, plant
from tests.play import DRILL, drill

DAY_ONE = (DRILL / "day-one.txt").read_text(encoding="utf-8")
DAY_TWO = "@2/05:00 exhaust 4 7\n@2/24:10 refit 4 7"
MISSED_3 = (827, 0, 35)
MISSED_4 = (1028, 0, 52)


def count(game, *effects):
    game.enter("count {} {} {}".format(*map(sum, zip(game.state.stock, *effects, strict=True))))
    return count_document(game.scene)


def named(slips):
    return sorted((slip["kind"], slip["unit"]) for slip in slips)


def first(document):
    return named(document["explanations"][0]["slips"])


def steps(game, audience=Audience.ROOM):
    return {todo.text: todo for todo in worked_out(game.rules.todo(game.scene, audience))}


@pytest.mark.parametrize(
    ("effect", "kind", "unit", "words"),
    [
        (MISSED_3, "missed", "3", "the books miss the refit of 3 (827 shells, 35 fuel) at 1/24:00"),
        ((0, -114, -23), "twice", "2", "treatment of 2 (114 medicine, 23 fuel) at 1/05:00 twice"),
        ((-827, 0, 35), "method", "3", "written as 1654 shells: at a double norm"),
        ((899, 0, -39), "method", "11", "written as 899 shells, 39 fuel: with fuel"),
        ((0, 130, 0), "mixed", "10", "written as 130 medicine"),
        ((-36, 0, -2), "norm", "3", "863 shells, 37 fuel: the norm of unit 7"),
        ((827, -827, 0), "column", "3", "827 medicine, 35 fuel: the wrong column"),
        ((684, 0, 0), "column", "3", "143 shells, 35 fuel: the wrong column"),
        ((1654, 0, 70), "sign", "3", "with the wrong sign"),
        ((540, 0, 0), "digits", "3", "287 shells, 35 fuel: two digits are swapped"),
        ((360, 0, 0), "digits", None, "closing figure: 17843 for 17483"),
        ((0, -2271, 2271), "column", None, "changed places: medicine ↔ fuel"),
        ((0, -100, 0), "carry", None, "a slip in carrying: medicine -100"),
        ((-1028, 0, -52), "extra", "4", "the refit of 4 (1028 shells, 52 fuel), which the ledger"),
        ((-10054, -1652, -309), "missed", None, "(10054 shells, 1652 medicine, 309 fuel)"),
    ],
)
def test_one_slip_is_named(effect, kind, unit, words):
    game = drill(DAY_ONE)
    document = count(game, effect)
    assert tuple(document["difference"].values()) == effect
    assert first(document) == [(kind, unit)]
    assert words in verdicts(game.state)[0].text
    assert game.state.stock == (17483, 2808, 537)
    with speaking("ru"):
        assert "Скорее всего" in verdicts(game.state)[0].text


@pytest.mark.parametrize(
    ("lines", "effect", "kind", "words"),
    [
        ("capture 4", (510, 84, 16), "supply", "a supply of 15004 roub."),
        ("letter 60 22 18", (774, 198, -247), "shares", "the shares 65/25/10"),
        ("letter 60 22 18", (1, 0, 1), "rounding", "to the nearest"),
    ],
)
def test_a_delivery_worked_out_wrongly(lines, effect, kind, words):
    game = drill(f"start\n{lines}\n@1/24:00")
    assert first(count(game, effect)) == [(kind, None)]
    assert words in verdicts(game.state)[0].text


def test_two_slips_three_slips_and_a_whole_line():
    two = [("missed", "3"), ("twice", "2")]
    assert first(count(drill(DAY_ONE), MISSED_3, (0, -114, -23))) == two
    three = count(drill(DAY_ONE), MISSED_3, (0, -114, -23), (899, 0, -39))
    assert first(three) == [("method", "11"), *two]
    game = drill("start\nexhaust 2 3 4 6\n@1/24:00 refit 2 3 4 6")
    assert first(count(game, (3143, 0, 133))) == [("missed", unit) for unit in "2346"]


def test_units_of_equal_norms_are_grouped(tmp_path):
    roster = (DRILL / "roster.csv").read_text(encoding="utf-8").replace("666,122", "622,114")
    (tmp_path / "twins.csv").write_text(roster, encoding="utf-8")
    game = drill(DAY_ONE, roster=tmp_path / "twins.csv")
    (slip,) = count(game, (0, 114, 23))["explanations"][0]["slips"]
    assert (slip["unit"], slip["also"]) == ("2", ["6"])
    assert first(count(game, (0, 228, 46))) == [("missed", "2"), ("missed", "6")]


def test_nothing_explains_it():
    game = drill(DAY_ONE)
    assert count(game, (13, 7, 3))["explanations"] == []
    assert verdicts(game.state)[0].text.startswith("No slip explains the difference: shells +13")


def test_one_figure_is_enough():
    game = drill(f"{DAY_ONE}\ncount shells 18310")
    assert first(count_document(game.scene)) == [("missed", "3")]
    game.play("count 17483")
    assert verdicts(game.state)[-1].text == "The books agree in what was counted: shells"


def test_what_was_agreed_is_not_searched_again():
    game = drill(f"{DAY_ONE}\ncount 17483 2808 537\n{DAY_TWO}")
    assert count(game, MISSED_3)["explanations"] == []


def test_agreed_shells_do_not_clear_a_treatment():
    game = drill(f"{DAY_ONE}\ncount 17483\n{DAY_TWO}")
    assert first(count(game, (0, 114, 23))) == [("missed", "2")]


def test_a_count_taken_again_replaces_the_first():
    game = drill(DAY_ONE)
    count(game, MISSED_3)
    assert first(count(game, MISSED_3)) == [("missed", "3")]
    assert first(count(game, (0, 114, 23))) == [("missed", "2")]
    assert len(verdicts(game.state)) == 1


@pytest.mark.parametrize(
    ("old", "standing"), [(MISSED_3, ("missed", "3")), ((13, 7, 3), ("unexplained", None))]
)
def test_a_slip_left_standing_is_not_reported_anew(old, standing):
    game = drill(DAY_ONE)
    count(game, old)
    same = count(game.play(DAY_TWO), old)
    assert (same["explanations"], named(same["standing"])) == ([], [standing])
    assert "No new slip: the books differ by what was found before" in steps(game)
    more = count(game, old, MISSED_4)
    assert (first(more), named(more["standing"])) == ([("missed", "4")], [standing])
    mended = count(game, MISSED_4)
    assert (first(mended), mended["standing"]) == ([("missed", "4")], [])


def test_a_difference_too_tangled_to_name_is_named_once_most_of_it_is_mended():
    game = drill(DAY_ONE)
    assert count(game, MISSED_3, (13, 7, 3))["explanations"] == []
    later = count(game.play(DAY_TWO), MISSED_3)
    assert (first(later), later["standing"]) == ([("missed", "3")], [])


def test_a_slip_found_tonight_stays_on_tonights_checklist():
    game = drill(DAY_ONE)
    count(game, MISSED_3)
    count(game.play("exhaust 4\nrefit 4"), MISSED_3)
    assert any("miss the refit of 3" in todo.detail for todo in steps(game).values())


def test_a_late_report_changes_the_finding():
    game = drill(DAY_ONE)
    count(game, (-1028, 0, -52))
    game.play("@1/13:00 exhaust 4\n@1/24:30 refit 4")
    assert verdicts(game.state)[0].agreed


def test_a_delivery_written_before_it_came_is_settled_by_its_coming():
    game = drill("start\n@1/21:00")
    assert first(count(game, (10054, 1652, 309))) == [("early", None)]
    assert not any(count_document(game.play("deliver").scene)["difference"].values())


@pytest.mark.parametrize("language", ["en", "ru"])
def test_accepting_the_players_figure_is_a_logged_adjustment(language):
    game = drill(DAY_ONE)
    count(game, MISSED_3)
    with speaking(language):
        (line,) = (todo.line for todo in steps(game).values() if "+827" in todo.line)
    assert game.enter(line).entry.kind == "adjust"
    assert game.state.stock == (18310, 2808, 572)
    assert steps(game)["The players' figure is accepted"].ticked
    assert [remark["kind"] for remark in count_document(game.scene)["audit"]] == ["adjust"]
    # The players never write that adjustment, so they cannot have missed it.
    assert (
        count(game.play(DAY_TWO), (-827, 0, -35))["explanations"][0]["slips"][0]["kind"] == "extra"
    )


def test_the_night_shows_the_slip_and_the_days_but_keeps_a_secret_stock():
    def shown(audience):
        panels = [p for p in game.rules.panels(game.scene, audience) if p.title == "The books"]
        return repr([panels, steps(game, audience)])

    game = drill(DAY_ONE)
    count(game, MISSED_3)
    telling = ("the books miss the refit of 3", "'10054', '10054', '2625'", "17483", "+827")
    assert all(words in shown(Audience.ROOM) for words in telling)
    game.play("set screens.secret_stock true")
    assert all(words in shown(Audience.MASTER) for words in telling)
    assert not any(words in shown(Audience.ROOM) for words in telling)


def test_a_count_is_searched_once_however_the_game_goes_on():
    game = drill(DAY_ONE)
    count(game, MISSED_3)
    searches = _find.cache_info().misses
    verdicts(game.play(f"@2/01:00 capture 8\n{DAY_TWO}").state)
    assert _find.cache_info().misses == searches


def test_the_to_do_list_leaves_the_search_for_later():
    def search():
        (item,) = (todo for todo in game.rules.todo(game.scene, Audience.ROOM) if todo.search)
        return item.search

    game = drill(DAY_ONE)
    game.enter("count {} {} {}".format(*game.state.stock.plus(MISSED_3)))
    _find.cache_clear()
    first = search()
    assert _find.cache_info().misses == 0
    assert "miss the refit of 3" in first.run()[0].text
    game.enter("note nothing to do with the books")
    assert search().inputs == first.inputs
    game.enter(first.run()[0].tick)
    assert search().inputs != first.inputs
    assert [todo.ticked for todo in search().run()] == [True, True]


def test_every_explanation_is_exact_and_the_planted_slip_is_among_them():
    random = Random(1)
    for game in days(1, last=3):
        for planted in filter(None, (plant(slip, game.state, random) for slip in SLIPS)):
            found = count_document(counted(game, planted.effect))["explanations"]
            for explanation in found:
                effects = (slip["effect"].values() for slip in explanation["slips"])
                assert tuple(map(sum, zip(*effects, strict=True))) == planted.effect
            slips = (slip for explanation in found for slip in explanation["slips"])
            assert any(planted.unit in (slip["unit"], *slip["also"]) for slip in slips)


def test_the_latest_finding_and_days_are_those_of_the_whole_history():
    random = Random(1)
    for game in days(1):
        for slip in filter(None, (plant(kind, game.state, random) for kind in SLIPS)):
            state = counted(game, slip.effect).state
            assert latest_finding(state) == findings(state)[-1]
        count(game, MISSED_3)
    assert list(balances(game.state, 3)) == list(balances(game.state))[2:]
