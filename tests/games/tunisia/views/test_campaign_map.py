import pytest

from gmkit.core.errors import BadInput
from gmkit.games.tunisia.views.campaign_map import campaign_map
from gmkit.games.tunisia.views.layout import layout, touch
from tests.games.tunisia.ground import Game

MAP = r"""
 ○Tabarka═══○Sedjenane════●Mateur════●Bizerte
     ║        □Rangers  ■Bersaglieri     │
     ║     /           /     ║×          │
   ○Beja     ●Tebourba═══●Djedeida════●Tunis♦
  □Zouaves    □Guards                 ■Panzers
              ■Jaegers
           \\    ║                 /
         ○Medjez el-Bab─○Massicault
                          □Lancers
"""[1:]


def drawn(game):
    rows = campaign_map(game.state).rows
    return "".join("".join(span.text for span in line).rstrip() + "\n" for (line,) in rows)


def test_the_bundled_map_with_its_owners_and_armies():
    assert drawn(Game("move guards tebourba\nmove lancers massicault")) == MAP


def test_a_link_that_the_grid_cannot_show_is_written_out(ground):
    """No five squares all touch one another."""
    five = ["base", "small", "medium", "large", "rear"]
    roads = {code: {"roads": five[:n]} for n, code in enumerate(five)}
    last = drawn(ground(**roads)).splitlines()[-1]
    assert len([code for code in five if code in last]) == 2
    assert "───" in last


@pytest.mark.parametrize("count", [1, 2, 7, 12, 60])
def test_every_territory_has_a_square_of_its_own(count):
    chain = tuple((f"t{n}", (f"t{n - 1}", f"t{n + 1}")) for n in range(count))
    squares = layout(chain)
    assert len(set(squares.values())) == count
    apart = [n for n in range(1, count) if not touch(squares[f"t{n - 1}"], squares[f"t{n}"])]
    assert len(apart) <= count // 20


def test_the_territories_that_a_map_leaves_out_are_placed_by_their_links():
    links = (("a", ("b",)), ("b", ("a", "c")), ("c", ("b",)))
    squares = layout(links, (("a", ".", ".", "."), (".", ".", "c", ".")))
    assert (squares["a"], squares["c"]) == ((0, 0), (1, 2))
    assert touch(squares["a"], squares["b"])
    assert touch(squares["b"], squares["c"])


@pytest.mark.parametrize(
    ("rows", "cause"),
    [("home smal", "«smal»"), ("home home", "drawn twice"), (". " * 21, "at most 20")],
)
def test_a_faulty_map(ground, rows, cause):
    with pytest.raises(BadInput, match=cause):
        ground(head=f'map = "{rows}"')
