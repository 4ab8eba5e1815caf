"""The master's answers to the to-do list: «нет», `release` and `tick`; and refusals' remedies."""

import pytest

from gmkit.core.errors import Refusal
from gmkit.core.view import Audience, Urgency
from tests.play import Transcript, drill

NIGHT = "start\nwound 2 6 10\ntreat 2 6 10\nexhaust 3\n@1/20:30"


def refusal(game, line):
    entries = game.entries
    with pytest.raises(Refusal) as caught:
        game.enter(line)
    assert game.entries == entries
    return caught.value


def listed(error):
    return [row.split(maxsplit=2)[2] for row in str(error).splitlines() if row.startswith("#")]


def test_no_offers_the_capture_and_the_relief_that_put_him_there():
    game = drill("start\n@1/02:00 relieve orlov panin\nexhaust 13\n@1/05:00 capture 1")
    error = refusal(game, "нет")
    assert listed(error) == ["Captured: unit 1", "Панин relieves Орлов"]
    assert error.remedies == (
        "amend 7 capture ",
        "void 7",
        "amend 5 ",
        "void 5",
        "@1/04:59 relieve Панин ",
    )
    game.enter(error.remedies[0] + "14")
    assert game.state.officers["panin"].alive
    assert not game.state.alerts


def test_no_offers_what_emptied_the_reserve_but_never_to_void_the_barrage():
    game = drill("start\nwound 2\nwound 6\nplace 3 4\n@2/00:01")
    error = refusal(game, "no orlov")
    assert listed(error)[1:] == ["Placed: units 3, 4", "Given to an attack: unit 2"]
    assert f"void {game.entries[-1].n}" not in error.remedies
    game.enter(next(line for line in error.remedies if "relieve" in line) + "panin")
    assert game.state.officers["orlov"].alive


def test_no_to_a_fall_offers_each_commanders_loss_without_telling_who_fired():
    error = refusal(drill("start\nshot panin gromov\nexhaust 3\ncapture 1"), "no bely")
    assert listed(error) == ["Captured: unit 1", "A shot: Громов is killed"]


def test_no_to_a_raid_offers_to_roll_again():
    game = drill("start\n@1/05:00 raid panin\n@1/04:00 send panin bely")
    assert {"void 5", "void 6", "@1/05:00 raid"} <= set(refusal(game, "no").remedies)


def test_no_needs_a_question():
    assert "Nothing waits" in drill("start").refused("no")


def wall(game):
    return [text for _at, text in game.rules.announcements(game.scene)]


@pytest.mark.parametrize(
    ("script", "news"),
    [
        ("kill panin", ["Панин is killed"]),
        ("shot panin sedov", ["Седов is killed"]),
        ("surrender gromov", ["Громов has surrendered"]),
        ("capture 1\nconfirm", ["Орлов is killed"]),
        ("fall bridge\nretake bridge panin 13", ["Bridge has fallen", "Bridge is ours again"]),
    ],
)
def test_a_loss_reaches_the_wall_when_it_is_released_or_at_once_by_a_setting(script, news):
    game = drill(f"start\n{script}")
    assert wall(game) == []
    assert "release" in [todo.line for todo in game.rules.todo(game.scene, Audience.ROOM)]
    assert wall(game.play("release")) == news
    game.refused("release")
    assert wall(drill(f"set screens.wall_losses true\nstart\n{script}")) == news


def test_one_loss_is_released_alone_and_as_the_latest_news():
    game = drill("start\nkill panin\nkill sedov\nannounce tea\nогласить Панина")
    assert wall(game) == ["tea", "Панин is killed"]


def test_a_death_is_not_released_unconfirmed_or_once_he_is_back():
    game = drill("start\ncapture 1\nkill panin\nrevive panin he was stunned")
    assert refusal(game, "release").remedies == ("confirm",)
    assert wall(game.play("confirm\nrelease")) == ["Орлов is killed"]


def open_ticks(game):
    return [todo.tick for todo in game.rules.todo(game.scene, Audience.ROOM) if todo.tick]


def test_a_bare_tick_takes_the_nights_items_in_order_and_changes_nothing():
    game = drill(NIGHT)
    status, ticks = game.status, open_ticks(game)
    items = ["reports", "refits", "count", "letter", "bely", "bridge"]
    assert ticks == [f"tick {item}" for item in items]
    for done in range(1, len(ticks) + 1):
        assert open_ticks(game.play("готово")) == ticks[done:]
    game.refused("tick")
    assert game.status == status
    steps = [it for it in game.rules.todo(game.scene, Audience.ROOM) if it.urgency is Urgency.STEP]
    assert [step.line for step in steps if not step.ticked] == ["deliver"]


def test_a_tick_holds_for_its_night_and_can_be_undone():
    game = drill(f"{NIGHT}\ntick letter")
    assert "tick letter" not in open_ticks(game)
    assert "tick letter" in open_ticks(game.play("undo"))
    assert "tick letter" in open_ticks(game.play("tick letter\n@2/20:30"))


def test_a_count_that_differs_opens_its_item_again():
    game = drill(f"{NIGHT}\ntick count\ncount 9000 - -\ntally bely 1")
    assert {"tick count", "tick pieces"} <= set(open_ticks(game))
    assert not {"tick count", "tick pieces"} & set(open_ticks(game.play("tick count\ntick pieces")))


@pytest.mark.parametrize(
    ("script", "line", "remedies"),
    [
        ("", "skip", ["start"]),
        ("", "raid", ["start"]),
        ("", "fall bely", ["start"]),
        ("exhaust 9", "start", ["send ", "lead "]),
        ("start", "start", ["resume"]),
        ("start", "extend 999", ["pause"]),
        ("start\nend", "pause", ["void 5"]),
        ("start", "raid orlov", ["raid"]),
        ("start", "send orlov hq", ["relieve Орлов "]),
        ("start", "place 13", ["send Панин ", "transfer 13 "]),
        ("start", "empty bely", ["fall bely"]),
        ("start", "succeed panin Ершов", ["absent Панин"]),
        ("start\nkill orlov", "place 2", ["transfer 2 "]),
        ("start\ndisarm panin", "shot panin sedov", ["rearm Панин"]),
        ("start\n@1/21:00", "wound 2", ["@1/00:00 wound 2"]),
        ("start\n@1/21:00", "empty orlov", ["@1/00:00 empty Орлов", "waive Орлов "]),
        ("start\nwound 2\n@1/21:00", "treat 2", ["@1/19:59 treat 2"]),
        ("start\nexhaust 12\n@1/22:00", "@1/21:00 refit 12 double", ["@1/21:00 refit 12"]),
        ("start\nwound 2\nadjust fuel -309 fire", "treat 2", ["treat 2 double"]),
        ("start\n@1/05:00", "@1/04:00 calloff", ["void "]),
        ("set raids.per_day 1\nstart", "postpone 30:00", ["calloff"]),
    ],
)
def test_a_refusal_carries_its_ways_out(script, line, remedies):
    offered = refusal(drill(script), line).remedies
    assert [remedy for remedy in offered if "force" not in remedy] == remedies


def test_a_bare_tick_never_turns_a_card_down():
    game = Transcript("start\nreward 2\n@1/21:00").play("tick")
    assert "tick card 2" in open_ticks(game)
