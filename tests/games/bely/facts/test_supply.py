"""§3.3, §4.2: deliveries and their gaps, letters, the master's adjustments, and papers."""

import pytest

from tests.games.bely.support import OPENING, drill_with, expect, last, of_kind, offered
from tests.play import drill

AFTER_THE_LETTER = (9280, 1454, 556)  # 15004 roubles at 60/22/18.
LATE_TREATMENT = "start\nwound 2\n@1/25:00\n@1/19:00 treat 2\n"


def deliveries(game):
    timeline = game.scene.timeline
    return [entry.facts[0].goods for entry in of_kind(game, "delivery") if timeline.stands(entry)]


def test_the_stock_comes_with_start_and_accumulates_without_upkeep():
    game = expect("", stock=[0, 0, 0], supply=1500400)
    expect(game.play("start\n@3/22:59"), stock=[3 * count for count in OPENING])
    expect(game.play("@3/23:00"), stock=[4 * count for count in OPENING])


def test_a_delivery_is_worked_out_at_lights_out():
    game = drill("start\n@1/20:00 capture 3\n@2/23:00")
    assert deliveries(game) == [tuple(OPENING), (9638, 1584, 296)]


@pytest.mark.parametrize(
    ("lines", "first_night"),
    [
        ("letter 60 22 18\nstart", 1),
        ("start\n@1/19:59 letter 60 22 18", 1),
        ("start\n@1/20:00 letter 60 22 18", 2),
        ("set supply.letter_delay 1\nstart\nletter 60 22 18", 2),
        ("set supply.letter_delay 1\nstart\n@1/20:00 letter 60 22 18", 3),
        ("start\nletter 0 0 100\nletter 60 22 18", 1),
    ],
)
def test_a_letter_works_from_its_night_until_the_next(lines, first_night):
    expected = [AFTER_THE_LETTER if n >= first_night else tuple(OPENING) for n in (1, 2, 3)]
    assert deliveries(drill(f"{lines}\n@4/00:00")) == expected


@pytest.mark.parametrize(
    ("shares", "goods"),
    [
        ("0 0 100", (0, 0, 3093)),
        ("33.3 33.3 33.4", (5150, 2201, 1033)),
        ("33,3 33,3 33,4", (5150, 2201, 1033)),
        ("60% 22% 18%", AFTER_THE_LETTER),
        ("60/22/18", AFTER_THE_LETTER),
    ],
)
def test_shares_may_be_zero_or_decimal(shares, goods):
    assert deliveries(drill(f"start\nletter {shares}\n@1/23:00")) == [goods]


def test_a_letter_spends_exactly_all_of_the_money():
    game = drill("start")
    assert "add up to 99.9, and must make exactly 100 (§3.3)" in game.refused("letter 60 22 17.9")
    assert "cannot be negative" in game.refused("letter 110 -10 0")
    assert "not three percentages" in game.misread("letter 9000")


def test_a_scenario_may_carry_the_remainder():
    # The opening stock leaves 293 kopecks.
    game = drill("set supply.remainder carried\nstart\n@1/23:00")
    assert (game.state.nights[1].carried, deliveries(game)) == (293, [(10056, 1652, 309)])


def test_a_scenario_sets_the_opening_shares_and_the_prices():
    prices = "set prices.shells 1\nset prices.medicine 2\nset prices.fuel 0.5\n"
    expect(prices + "set supply.shares 50 25 25\nstart", stock=[7502, 1875, 7502])


@pytest.mark.parametrize(
    ("lines", "at"),
    [
        ("start", "1/23:00"),
        ("set clock.night 5:00\nstart", "1/21:30"),
        ("set supply.delivery 0:00\nstart", "1/20:00"),
        ("set supply.delivery 8:00\nstart", "1/28:00"),
        ("start\n@1/20:10 deliver", "1/20:10"),
        ("start\n@1/22:00 set supply.delivery 0:00", "1/22:00"),
        ("start\n@1/22:00 set clock.night 3:00", "1/22:00"),
    ],
)
def test_the_delivery_is_posted_once_at_its_moment(lines, at):
    game = expect(f"{lines}\n@2/00:00", gaps=[], stock=[2 * count for count in OPENING])
    assert [str(entry.at) for entry in of_kind(game, "delivery")] == [at]


def test_not_even_force_delivers_twice_or_by_day():
    game = drill("start")
    assert "at night (§3.3); lights-out is at 1/20:00" in game.refused("force deliver because yes")
    game.play("@1/24:00")
    assert "happened already" in game.refused("force deliver because yes")
    assert "happened already" in game.refused("@1/21:00 deliver")


def test_an_early_delivery_that_is_undone_comes_at_its_own_time():
    game = drill("start\n@1/20:10 deliver\n@1/25:00 undo")
    assert deliveries(game) == [tuple(OPENING)]


def test_a_delivery_that_comes_due_late_still_goes_before_the_lines_of_its_second():
    game = drill("start\nearly: @1/20:10 deliver\n@1/23:00 adjust shells -20108 all of them")
    expect(game.play("@1/25:00 void early"), stock=[0, 3304, 618])


def test_a_voided_delivery_does_not_come_again_but_shows_as_a_gap():
    game = drill("start\n@1/23:00")
    expect(game.play(f"void {last(game)}\n@2/00:00"), stock=OPENING, gaps=[[1, *OPENING]])


def test_a_paper_logs_figures_are_posted_as_they_were():
    expect("start\n@1/21:00 deliver 10000 - 300", stock=[20054, 3304, 609], gaps=[[1, 54, 0, 9]])


def test_a_late_loss_leaves_an_excess_on_every_night_since():
    game = drill("start\n@3/00:00\n@1/05:00 capture 2")
    expect(game, gaps=[[1, -347, -57, -11], [2, -347, -57, -11]])
    expect(game.play("settle 2"), gaps=[[1, -347, -57, -11]], stock=[29815, 4899, 916])


def test_a_gap_may_be_waived():
    expect(LATE_TREATMENT + "waive 1 too late", gaps=[], stock=[19761, 3133, 584])


def test_a_settled_gap_opens_again_if_its_cause_is_voided():
    game = drill(LATE_TREATMENT)
    expect(game.play(f"settle 1\nvoid {last(game)}"), gaps=[[1, -347, -57, -11]])


def test_only_a_gap_can_be_settled():
    assert "night 1 has no gap (§3.3)" in drill("start\n@1/25:00").refused("settle 1")


def test_an_adjustment_needs_a_reason_and_stays_above_zero_unless_forced():
    game = expect("start\nadjust 10 - -9 found and lost", stock=[10064, 1652, 300])
    assert "REASON is missing" in game.misread("adjust fuel -20")
    words = game.refused("adjust fuel -301 because a fire")
    assert "below zero" in words
    expect(game.play(offered(words)[-1]), stock=[10064, 1652, -1])


def test_one_reason_serves_an_adjustment_and_its_force():
    game = expect("start\nforce adjust fuel -310 because a fire", stock=[10054, 1652, -1])
    assert game.entries[-1].facts[0].reason == game.entries[-1].forced == "a fire"


def test_an_overdrawn_good_stands_in_the_way_only_of_what_needs_it():
    game = drill("start\nwound 2\nforce adjust fuel -310 because a fire")
    game.refused("treat 2")
    expect(game.play("treat 2 double"), wounded=[])


def test_a_count_never_changes_the_stock():
    game = expect("start\ncount 9404 - 281", stock=OPENING)
    assert game.state.counts[-1].difference == (-650, 0, -28)


@pytest.mark.parametrize("verb", ["order", "reward"])
def test_papers_go_out_in_order_or_by_number_or_in_the_masters_words(verb, tmp_path):
    toml = "".join(f'[[{verb}s]]\ntext = "{text}"\n' for text in "ABC")
    game = drill_with(tmp_path, toml, f"start\n{verb} 2\n{verb}\n{verb} Hold on\n{verb}")
    assert [entry.facts[0].text for entry in of_kind(game, verb)] == ["B", "A", "Hold on", "C"]
    assert "no more of these" in game.refused(verb)
    assert "already" in game.refused(f"{verb} 1")
    assert "has 3 of these" in game.misread(f"{verb} 4")


def test_an_announcement_reaches_the_players_and_a_note_does_not():
    game = drill("start\nannounce Tea is ready\nnote tanks at five\nbookmark\nradio all quiet")
    assert [text for _at, text in game.rules.announcements(game.scene)] == ["Tea is ready"]
