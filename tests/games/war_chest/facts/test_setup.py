import pytest

from gmkit.core.errors import BadInput
from gmkit.games.war_chest.rules import WarChest
from gmkit.games.war_chest.state.board import board_for
from gmkit.games.war_chest.state.cards import BASE, NOBILITY
from tests.games.war_chest.support import Game


def cards(game):
    return [" ".join(player["cards"]) for player in game.status["players"]]


def test_the_box_holds_what_the_rules_list():
    assert (len(BASE), sum(card.coins for card in BASE.values())) == (16, 74)
    assert (len(NOBILITY), sum(card.coins for card in NOBILITY.values())) == (4, 19)
    fours = [unit for unit, card in (BASE | NOBILITY).items() if card.coins == 4]
    assert " ".join(fours) == "archer cavalry knight lancer pikeman warrior-priest bannerman"


@pytest.mark.parametrize(
    ("players", "hexes", "raven", "wolf", "neutral"),
    [(2, 37, set(), set(), set()), (4, 47, {(-4, 1)}, {(4, -1)}, {(-5, 3), (5, -3)})],
)
def test_the_boards(players, hexes, raven, wolf, neutral):
    board = board_for(players)
    found = {"raven": set(), "wolf": set(), None: set()}
    for hex in board.locations:
        found[board.starts.get(hex)].add(board.places[hex])
    assert len(board.places) == hexes
    assert found == {
        "raven": {(-1, -2), (2, -3)} | raven,
        "wolf": {(1, 2), (-2, 3)} | wolf,
        None: {(-2, 0), (2, 0), (1, -1), (-1, 1), (3, -2), (-3, 2)} | neutral,
    }


def test_the_first_game():
    game = Game("lineup first")
    assert cards(game) == [
        "swordsman pikeman crossbowman light-cavalry",
        "archer cavalry lancer scout",
    ]
    piles = [(it["bag"], sum(it["supply"].values())) for it in game.status["players"]]
    assert piles == [(9, 11), (9, 9)]
    assert " ".join(game.seen_by(2)["bag"]) == (
        "archer archer cavalry cavalry lancer lancer royal scout scout"
    )
    assert game.play("draw").waits == (1, "coin")


@pytest.mark.parametrize(
    ("name", "first", "second"),
    [
        (
            "gaugamela",
            "knight light-cavalry pikeman marshal",
            "cavalry footman royal-guard mercenary",
        ),
        (
            "bannockburn",
            "archer cavalry lancer footman",
            "light-cavalry pikeman warrior-priest swordsman",
        ),
        ("креси", "archer ensign knight royal-guard", "cavalry crossbowman lancer scout"),
    ],
)
def test_historical_battles(name, first, second):
    game = Game(f"lineup {name}")
    assert cards(game) == [first, second]
    assert "`toss`" in game.refused("draw")
    assert game.play("toss wolf\ndraw").waits == (2, "coin")


def test_bosworth_needs_nobility_and_its_decrees_come_first():
    game = Game()
    assert "`nobility`" in game.refused("lineup bosworth")
    assert "`nobility`" in game.refused("decrees")
    game.play("nobility")
    assert "decrees come first" in game.refused("draft")
    assert "3 different" in game.refused("decrees spy spy march")
    game.play("decrees\nlineup bosworth")
    assert len(game.status["decrees"]) == 3
    assert cards(game) == ["earl herald mercenary pikeman", "bannerman cavalry knight swordsman"]
    assert "before the armies" in game.refused("decrees")


@pytest.mark.parametrize(
    ("players", "first", "order", "starts"),
    [
        (2, 1, "12211221", 2),
        (2, 2, "21122112", 1),
        (4, 1, "123443212341", 1),
        (4, 3, "341221434123", 3),
    ],
)
def test_drafts(players, first, order, starts):
    game, pickers = Game(f"players {players}\ndraft\ntoss {first}"), ""
    assert "picks a card" in game.refused("draw")
    for unit in game.status["draft"]:
        pickers += str(game.status["turn"])
        game.enter(f"pick {unit}")
        assert "table" in game.refused(f"pick {unit}") or not game.status["draft"]
    assert "has settled" in game.refused("toss")
    assert (pickers, game.play("draw").status["turn"]) == (order, starts)


@pytest.mark.parametrize(("players", "each", "starts"), [(2, 4, 2), (4, 3, 3)])
def test_a_deal(players, each, starts):
    game = Game(f"players {players}\ndeal")
    dealt = [army.split() for army in cards(game)]
    assert [len(army) for army in dealt] == [each] * players
    assert len({unit for army in dealt for unit in army} & set(BASE)) == each * players
    assert [len(held) for held in game.status["control"].values()] == [starts] * 2
    assert cards(Game(f"players {players}\ndeal", seed=2)) != cards(game)


def test_armies_by_name():
    game = Game("армия 1 лучники, лёгкая кавалерия, королевская гвардия, воин-священник")
    assert cards(game)[0] == "archer light-cavalry royal-guard warrior-priest"
    assert "Raven 1 has that card" in game.refused("army 2 archer scout knight ensign")
    assert "4 different" in game.refused("army 2 scout knight")
    assert "Did you mean knight?" in game.misread("army 2 knihgt")
    assert "Choose the armies" in game.refused("draw")


def test_the_set_up_starts_over_with_other_players_and_ends_with_the_draw():
    game = Game("lineup first\nplayers 4")
    assert cards(game) == [""] * 4
    assert "for two players" in game.refused("lineup first")
    assert "ended with the first draw" in game.play("deal\ntoss\ndraw").refused("players 2")


def test_a_scenario(tmp_path):
    (file := tmp_path / "four.toml").write_text("players = 4\nnobility = true")
    status = Game(scenario=file).status
    assert (len(status["players"]), status["nobility"]) == (4, True)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("players = 3", "key players"),
        ('nobility = "yes"', "key nobility: write true or false"),
        ("nobilty = true", "Did you mean nobility"),
    ],
)
def test_bad_scenarios(tmp_path, text, fault):
    (file := tmp_path / "bad.toml").write_text(text)
    with pytest.raises(BadInput, match=f"bad.toml.*{fault}"):
        WarChest.read_setup(file, None)
