"""Positions in few words."""

from gmkit.games.gipf.bots import Bot, play_turn
from gmkit.games.gipf.position import BLACK, WHITE, Position

# Two GIPF pieces that are out of the way, so that the game is not over.
BYSTANDERS = {"h2": "W", "h5": "B"}


def position(*, bystanders=BYSTANDERS, w="", b="", white_gipfs="", black_gipfs="", **rest):
    lists = {"w": w, "b": b, "W": white_gipfs, "B": black_gipfs}
    board = {spot: letter for letter, spots in lists.items() for spot in spots.split()}
    return Position.of(bystanders | board, **rest)


def wins(strength, opponent, games):
    """How many of these games `strength` wins, playing each colour in turn."""
    seats = [((strength, opponent), WHITE), ((opponent, strength), BLACK)] * (games // 2)
    ends = ((list(game(*pair, seed))[-1].after, side) for seed, (pair, side) in enumerate(seats))
    return sum(end.winner is side for end, side in ends)


def game(white, black, seed, start=None):
    """The turns of a whole game between two strengths."""
    bots = Bot(white, f"{seed}/white"), Bot(black, f"{seed}/black")
    now = start or Position.of()
    while now.winner is None:
        yield (turn := play_turn(now, bots))
        now = turn.after
