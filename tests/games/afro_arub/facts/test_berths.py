"""The capacity of ports and airports."""

import pytest

from gmkit.core.bundle import DATA
from gmkit.core.errors import BadInput
from tests.games.afro_arub.support import EXAMPLE, Game, edited


@pytest.mark.parametrize(("kind", "base"), [("gunboat", "0603"), ("aeroplane", "0602")])
def test_a_state_shares_one_place_at_each_base(kind, base):
    game = Game(f"buy acacia {kind}; buy fig {kind}")
    assert f"at {base}, whose capacity is 1 («Map»)" in game.refused(f"buy cedar {kind}")
    assert "(«Map»)" in game.refused(f"grant cedar {kind} {base}")
    assert "(«Map»)" in game.refused(f"buy ivy {kind} 2")


def test_small_ships_and_helicopters_need_no_place():
    game = Game("buy acacia gunboat; buy acacia boat 2; buy cedar helicopter 2")
    assert [game.unit(n)["hex"] for n in (14, 15, 16, 17)] == ["0603", "0603", "0602", "0602"]


def test_a_ship_waits_for_the_berth_and_then_keeps_the_other_out():
    game = Game("buy acacia gunboat; start; buy cedar gunboat; next")
    assert "isolated or full" in game.told("next")
    assert game.play("move 13 0603; move 13 0604; next").unit(14)["hex"] == "0603"
    assert "no room for gunboat 13" in game.refused("move 13 0603")


def test_an_improvement_enlarges_one_base_of_one_state():
    game = Game("adjust baobab +5 points won; improve baobab berth; buy acacia gunboat 2")
    assert "capacity is 2" in game.refused("buy cedar gunboat")
    assert "capacity is 1" in game.refused("buy cedar aeroplane 2")
    assert "capacity is 1" in game.refused("buy fig gunboat 2")


def test_only_a_port_or_an_airport_can_be_enlarged(tmp_path):
    with pytest.raises(BadInput, match="enlarges"):
        Game(scenario=edited(tmp_path, ('enlarges = "port"', 'enlarges = "capital"')))


def test_the_example_goes_on_to_a_second_war_with_a_larger_port():
    game = Game()
    game.play(EXAMPLE.replace(";", ","))
    sequel = (DATA / "afro-arub" / "between-wars.txt").read_text(encoding="utf-8")
    status = game.play(sequel.replace(";", ",")).status
    assert (status["outcome"], status["winners"]) == (None, ["green"])
    assert game.unit(18)["hex"] == game.unit(31)["hex"] == "0603"
