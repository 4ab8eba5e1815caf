"""Lines as people type them: stamps, names, ranges, either language and either layout."""

import pytest

from gmkit.core.errors import BadInput
from gmkit.core.i18n import speaking
from gmkit.core.language.completion import complete
from tests.games.bely.support import drill_with, expect, offered
from tests.play import drill


@pytest.mark.parametrize(
    ("stamp", "at"),
    [
        ("@1/05:30", "1/05:30"),
        ("@1/5", "1/05:00"),
        ("@0:30", "2/00:30"),
        ("@-0:20", "2/00:40"),
        ("@-2", "1/29:00"),
        ("@-99", "1/00:00"),
        ('"1/05:30', "1/05:30"),
        ('"1.05Ж30', "1/05:30"),
        ("@0/00:00", "0/00:00"),
    ],
)
def test_stamps(stamp, at):
    assert str(drill("start\n@2/01:00").enter(f"{stamp} note then").entry.at) == at


@pytest.mark.parametrize(
    "line",
    [
        "exhaust 3 4 10-11",
        "exhaust 3,4,10–11",
        "EXHAUST 3, 4 ,10 , 11",
        "ex №3 04 10-11",
        "истощить 3-4 10 11",
        "bcnjobnm 3 4 10-11",
        "учрфгые 3 4 10-11",
    ],
)
def test_one_report_in_many_spellings(line):
    expect(f"start\n{line}", exhausted=[3, 4, 10, 11])


@pytest.mark.parametrize(
    "line",
    [
        "send panin bridge",
        "send Панин мост",
        "отправить P Bridge",
        "отправить Панина мост",
        "jnghfdbnm gfybyf vjcn",
        "ыутв зфтшт икшвпу",
        "send gfyby bridge",
    ],
)
def test_one_order_in_many_spellings(line):
    assert drill(line).state.officers["panin"].post == "bridge"


def test_yo_never_matters():
    game = drill("join Ёлкин\nsend елк bely\nstart\nналет")
    assert game.state.officers["елкин"].post == "bely"


def test_a_line_typed_on_the_wrong_layout_is_stored_put_right():
    entry = drill().enter("pfvtnrf ghbdtn").entry
    assert (entry.line, entry.facts[0].text) == ("заметка привет", "привет")


def test_free_text_is_stored_as_it_was_typed():
    text = 'ghbdtn  because "3" @5:00 -- [b]#1'
    assert drill().enter(f"radio {text}").entry.facts[0].text == text


def test_a_whole_name_wins_over_a_part_of_another(tmp_path):
    toml = "".join(
        f'[[officers]]\nid = "{code}"\nname = "{name}"\n'
        for code, name in (("elder", "Пётр Иванов"), ("younger", "Иванов"))
    )
    game = drill_with(tmp_path, toml, "send Иванов bely\nsend петр иванов bridge")
    assert [game.state.officers[code].post for code in ("younger", "elder")] == ["bely", "bridge"]
    assert "could be any of: Пётр Иванов, Иванов" in game.misread("kill Ива")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("traet 2", "no command «traet». Did you mean treat?"),
        ("настроит 2", "Did you mean настроить?"),
        ("treat 99", "no unit 99; the nearest is 24"),
        ("treat 1-999999999", "the nearest is 24"),
        ("treat 7-3", "runs backwards"),
        ("treat", "UNITS is missing. Write `treat UNITS [double]`"),
        ("treat 2 duble", "Did you mean double?"),
        ("kill pamin", "no officer «pamin». Did you mean panin?"),
        ("kill panin kettle", "«kettle» is left over"),
        ("send panin brige", "Did you mean bridge?"),
        ("tanks hq 2", "«hq» does not fit here"),
        ("tanks bely 0", "not a whole number from 1 to 99"),
        ("extend soon", "not a length of time"),
        ("set clock.dai 5:00", "Did you mean clock.day?"),
        ("set clock.day", "clock.day is 20:00 now"),
        ("set breakthroughs.chance 2", "not a chance from 0 to 1"),
        ("join bridge", "is no name"),
        ("@5:61 note x", "is not a time"),
        ("@1/30:00 note x", "that day ends at 1/29:59"),
        ("", "has no command"),
        pytest.param("note " + "x" * 40000, "A line holds at most", id="long"),
    ],
)
def test_what_cannot_be_read_is_told_apart_from_a_refusal(line, cause):
    assert cause in drill("start").misread(line)
    assert BadInput.exit_status == 2


def test_a_russian_refusal_offers_lines_that_work():
    game = drill("старт\nистощить 3\n@1/20:00 поправка топливо -300 утечка")
    with speaking("ru"):
        double, forced = offered(game.refused("пополнить 3"))
    assert double == "пополнить 3 вдвойне"
    expect(game.play(double), exhausted=[])
    expect(game.play(f"отмена\n{forced}"), stock=[9227, 1652, -26])


@pytest.mark.parametrize(
    ("typed", "offers"),
    [
        ("tre", ["treat"]),
        ("леч", ["лечить"]),
        ("ktxb", ["лечить"]),
        ("treat ", ["2", "6", "all"]),
        ("@1:00 force treat 2,", ["6", "all", "double"]),
        ("treat 2 d", ["double"]),
        ("wound ", ["10", "11", "12"]),
        ("relieve orlov ", ["Панин", "Седов", "Титов"]),
        ("send pa", ["panin"]),
        ("send panin b", ["bely", "bridge"]),
        ("amend 5 empty ", ["Зуев"]),
        ("set raids.p", ["raids.per_day"]),
        ("note tre", []),
        ("nonsense ", []),
    ],
)
def test_completion_offers_what_fits_now(typed, offers):
    game = drill("start\nwound 2 6")
    completion = complete(game.rules.grammar, game.state, typed)
    assert [offer.text for offer in completion.offers] == offers
    assert typed.startswith(completion.stem)


@pytest.mark.parametrize("line", ["1/00:30 exhaust 3", "1/00:30 поп 3", "1/24:00"])
def test_a_stamp_without_its_mark_is_offered_with_it(line):
    with pytest.raises(BadInput, match="A time begins with @") as refusal:
        drill("start\n@1/01:00").enter(line)
    assert refusal.value.remedies == (f"@{line}",)
