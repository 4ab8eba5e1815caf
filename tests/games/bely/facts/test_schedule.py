"""What the passing of time brings: rolled and scripted attacks, and never a roll made twice."""

import pytest

from gmkit.core.time.calendar import Moment
from gmkit.games.bely.facts.schedule import coming_attacks
from tests.games.bely.support import drill_with, expect, last, of_kind
from tests.play import drill

RAIDS = "set raids.per_day 1\n"
RAID_AT_FIVE = RAIDS + "set raids.from 5:00\nset raids.to 5:00\nstart\n"
TANKS = "set breakthroughs.chance 1\nset breakthroughs.first_day 1\n"


def times(game, kind):
    return [str(entry.at) for entry in of_kind(game, kind) if game.scene.timeline.stands(entry)]


def rolls(game):
    return [(entry.at, entry.facts) for entry in game.entries if entry.kind in ("raid", "tanks")]


@pytest.mark.parametrize(("day", "earliest", "latest"), [("20:00", 120, 900), ("2:00", 12, 90)])
def test_one_raid_a_day_falls_in_a_window_that_scales_with_the_day(day, earliest, latest):
    raids = of_kind(drill(f"{RAIDS}set clock.day {day}\nstart\n@61/00:00"), "raid")
    assert [raid.at.day for raid in raids] == list(range(1, 61))
    seconds, tenth = [raid.at.second for raid in raids], (latest - earliest) / 10
    assert earliest <= min(seconds) < earliest + tenth
    assert latest - tenth < max(seconds) <= latest


def test_several_raids_may_share_a_second():
    game = drill(RAID_AT_FIVE + "set raids.per_day 3\n@1/20:00")
    assert times(game, "raid") == ["1/05:00"] * 3


def test_the_seed_decides_the_rolls_however_the_time_passes():
    script = RAIDS + TANKS + "start\n"
    by_minutes = "\n".join(f"@{day}/{minute}:00" for day in (1, 2, 3) for minute in range(30))
    assert rolls(drill(script + by_minutes)) == rolls(drill(script + "@3/29:00"))
    assert rolls(drill(script + "@3/29:00", seed=2)) != rolls(drill(script + "@3/29:00"))


def test_a_raid_is_rolled_against_who_is_really_there():
    game = drill(RAID_AT_FIVE + "@1/04:59 send panin bely\nsend sedov bely\n@1/05:00")
    assert of_kind(game, "raid")[0].facts[0].officer == "titov"


def test_a_stored_roll_holds_through_a_late_report():
    game = drill(RAID_AT_FIVE + "@1/06:00")
    before = rolls(game)
    game.play(f"@1/01:00 kill {before[0][1][0].officer}\n@1/19:00")
    assert rolls(game) == before


def test_a_voided_roll_does_not_come_again():
    game = drill(RAID_AT_FIVE + "@1/06:00")
    assert times(game.play(f"void {last(game)}\n@2/00:00"), "raid") == []


def test_a_typed_raid_is_one_more_and_rolls_afresh_after_a_void():
    game = drill(RAID_AT_FIVE + "raid\nundo\n" * 12 + "raid\n@1/06:00")
    assert len({entry.facts[0].officer for entry in of_kind(game, "raid")[:12]}) > 1
    assert times(game, "raid") == ["1/00:00", "1/05:00"]


def test_breakthroughs_keep_to_their_first_day_window_field_and_dice():
    settings = "first_day 3", "from 7:00", "to 7:00", "field bely", "tanks 1d2"
    script = TANKS + "".join(f"set breakthroughs.{setting}\n" for setting in settings)
    game = drill(script + "start\n@23/00:00")
    assert times(game, "tanks") == [f"{day}/07:00" for day in range(3, 23)]
    struck = {(facts[0].field, facts[0].tanks) for _at, facts in rolls(game)}
    assert struck == {("bely", 1), ("bely", 2)}


def test_the_chance_of_a_breakthrough_is_a_chance():
    script = TANKS + "set breakthroughs.chance 25%\nstart\n@1/20:00"
    assert 80 < sum(len(of_kind(drill(script, seed=seed), "tanks")) for seed in range(400)) < 120


def test_a_breakthrough_strikes_only_a_held_field():
    game = drill(TANKS + "set breakthroughs.tanks 1\nstart\nfall bely\n@9/00:00")
    assert {facts[0].field for _at, facts in rolls(game)} == {"bridge"}


def test_a_rolled_breakthrough_never_stands_in_the_way_of_a_late_report():
    game = drill(TANKS + "set breakthroughs.field bely\nstart\n@1/19:00\n@1/00:30 fall bely")
    assert "breakthrough" not in {debt["cause"] for debt in game.status["debts"]}


def test_scripted_attacks_come_before_the_lines_of_their_second(tmp_path):
    toml = """
        [[raids.scripted]]
        at = "1/07:30"
        officer = "Седов"
        [[breakthroughs.scripted]]
        at = "1/09:00"
        field = "bely"
        tanks = 2
    """
    game = drill_with(tmp_path, toml, "start\nwound 2 6 10\n@1/07:30 wound 17\n@1/09:00 wound 3")
    expect(game, debts=["breakthrough bely 1"])


def test_skip_logs_the_attacks_that_were_not_played():
    game = drill(TANKS + RAID_AT_FIVE + "skip")
    assert (rolls(game), len(of_kind(game, "skipped"))) == ([], 2)


def test_skipping_the_night_spares_nobody_an_attack_at_dawn(tmp_path):
    game = drill_with(tmp_path, '[[raids.scripted]]\nat = "2/00:00"', "start\nskip\nskip")
    assert times(game, "raid") == ["2/00:00"]


def test_an_undone_skip_brings_the_attack_back():
    assert times(drill(RAID_AT_FIVE + "skip\nundo\n@1/06:00"), "raid") == ["1/05:00"]


def test_an_attack_is_put_off_by_two_minutes_unless_told():
    game = drill(RAID_AT_FIVE + "postpone\npostpone 0:30")
    assert [plan.at for plan in coming_attacks(game.scene.timeline)] == [Moment(1, 450)]
    assert "past lights-out; `calloff`" in game.refused("postpone 12:30")
    assert times(game.play("@2/06:00"), "raid") == ["1/07:30", "2/05:00"]


def test_an_attack_called_off_never_comes():
    game = drill(RAID_AT_FIVE + "@1/01:00 calloff")
    assert "No more attacks are coming today" in game.refused("calloff")
    assert "only now" in game.refused("@1/00:30 postpone")
    assert times(game.play("@2/06:00"), "raid") == ["2/05:00"]


@pytest.mark.parametrize("line", ["postpone", "calloff"])
@pytest.mark.parametrize(("undone", "comes"), [("1/04:00", "1/05:00"), ("1/06:00", "1/06:00")])
def test_an_attack_is_not_lost_with_the_line_that_held_it_back(line, undone, comes):
    assert times(drill(f"{RAID_AT_FIVE}{line}\n@{undone} undo\n@1/20:00"), "raid") == [comes]


def test_a_new_setting_brings_no_attack_in_the_past():
    game = drill("start\n@1/16:00 set raids.per_day 1\n@2/20:00")
    assert [raid.at.day for raid in of_kind(game, "raid")] == [2]


def test_reminders_come_at_their_parts_of_the_day():
    def reminders(at):
        return " ".join(told.text for told in game.rules.reminders(game.play(f"@{at}").scene))

    game = drill("start\nwound 2")
    assert reminders("1/09:59") == ""
    assert "wounded must have reached HQ" in reminders("1/10:00")
    assert "Still untreated: unit 2" in reminders("1/15:00")
    assert "Lights-out in 01:00" in reminders("1/19:00")
    assert "Dawn in 01:00" in reminders("1/29:00")
