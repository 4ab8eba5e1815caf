"""Positions for tests, and games played at random through the command language.

The board for two, with Raven's starts in [] and Wolf's in <>:

             1     2    (3)    4
          5    (6)    7     8    <9>
      [10]   11    12   (13)   14    15
    16    17    18    19    20    21    22
       23    24   (25)   26    27   <28>
         [29]   30    31   (32)   33
             34   (35)   36    37
"""

import random
from collections import Counter

from gmkit.core.entering.transaction import Transaction
from gmkit.core.rules import Timeline
from gmkit.games.war_chest.facts.action import legal_moves
from gmkit.games.war_chest.rules import WarChest
from gmkit.games.war_chest.state.battle import Army, Battle, Settings, Troop
from gmkit.games.war_chest.state.cards import ROYAL, UNITS, faction
from gmkit.games.war_chest.views.todo import line_of
from tests.play import NOON, Transcript


class Game(Transcript):
    def __init__(self, script="", **options):
        super().__init__(script, game="war-chest", **options)

    def seen_by(self, player):
        scene = self.scene.seen_by(str(player))
        return scene.rules.report(scene)["you"]

    @property
    def legal(self):
        return self.seen_by(self.state.actor)["legal"]

    @property
    def board(self):
        """Such as `archer@19 knight@20x2`, in order of hexes."""
        return " ".join(
            f"{it['unit']}@{it['hex']}" + f"x{it['coins']}" * (it["coins"] > 1)
            for it in self.status["units"]
        )

    @property
    def waits(self):
        return self.status["turn"], self.status["awaiting"]

    def army(self, player):
        return self.state.armies[player]


def table(*armies, decrees="", held=(), **settings):
    """A round with player 1 to move, who also controls `held`.

    An army is `UNIT@HEX[xCOINS]... | HAND`; a unit without a hex is only a card. A hand left out
    is the royal coin. Coins come from the supply first, so the bag stays as full as it can.
    """
    battle = Battle.of(Settings(len(armies), bool(decrees), **settings))
    battle.round = battle.turn = battle.initiative = 1
    battle.decrees = tuple(decrees.split())
    battle.markers |= dict.fromkeys(held, "raven")
    for player, text in enumerate(armies, 1):
        units, _, hand = text.partition("|")
        placed = [word.partition("@")[::2] for word in units.split()]
        army = battle.armies[player] = Army.of(tuple(dict(placed)))
        army.hand = hand.split() or [ROYAL]
        for coin in army.hand:
            (army.bag if coin in army.bag else army.supply).remove(coin)
        for unit, where in filter(all, placed):
            hex, _, height = where.partition("x")
            battle.deployed += 1
            troop = Troop(battle.deployed, unit, player, int(hex), int(height or 1))
            battle.troops[troop.hex] = troop
            for _ in range(troop.height):
                (army.supply if unit in army.supply else army.bag).remove(unit)
    game = Game()
    game.rules = WarChest(battle.settings)
    game.rules.begin = battle.copy
    game.transaction = Transaction(Timeline(game.rules, 1), NOON, scripted=True)
    return game


def assert_conserved(battle):
    for player, army in battle.armies.items():
        coins = Counter(army.supply + army.bag + army.hand + army.lost)
        coins.update(army.face_up + army.face_down)
        for troop in battle.troops.values():
            coins[troop.unit] += troop.height * (troop.owner == player)
        assert +coins == {ROYAL: 1, **{unit: UNITS[unit].coins for unit in army.cards}}


def keen(battle, action):
    """How much a player who wants to win likes a move."""
    board, side = battle.board, faction(action.player)
    goals = [hex for hex in board.locations if battle.markers.get(hex) != side]
    if action.kind == "move":
        before, after = (
            min(board.distance(hex, goal) for goal in goals) for hex in (action.at, *action.hexes)
        )
        return 40 if after < before else 0.2
    likings = {"control": 2000, "deploy": 40, "proclaim": 60, "attack": 30, "tactic": 8}
    return likings.get(action.kind, 1)


def play_out(seed, *, most_lines=600, try_all_every=10, **options):
    """Every offered move is tried at some positions, and the one chosen at all of them."""
    chance = random.Random(seed)
    setup = ["players 4"] * (seed % 2) + ["nobility", "decrees"] * (seed % 4 > 1)
    game = Game("\n".join([*setup, "toss", chance.choice(["deal", "draft"])]), seed=seed, **options)
    while game.state.pool:
        game.enter(f"pick {chance.choice(game.state.pool)}")
    while not (battle := game.state).outcome and len(game.entries) < most_lines:
        if battle.actor is None:
            game.enter("draw")
        else:
            moves = legal_moves(battle)
            for move in moves if chance.randrange(try_all_every) == 0 else ():
                trial = Transaction(game.scene.timeline, NOON)
                assert trial.enter(line_of(move, battle)).entry.kind == move.kind
                assert_conserved(trial.scene.state)
            (move,) = chance.choices(moves, [keen(battle, move) for move in moves])
            game.enter(line_of(move, battle))
        assert_conserved(game.state)
    return game
