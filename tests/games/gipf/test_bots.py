import pytest

from gmkit.games.gipf.bots import Bot, Strength, play_turn
from gmkit.games.gipf.position import BLACK, EVENT, WHITE, Position
from gmkit.games.gipf.turns import endings, legal_moves
from tests.games.gipf.positions import game, position, wins

THINKING = [Strength.EASY, Strength.MEDIUM, Strength.HARD]


@pytest.mark.parametrize("strength", THINKING)
def test_a_bot_captures_the_last_gipf_piece(strength):
    start = position(bystanders={"h2": "W"}, w="e3 e4 e5", black_gipfs="e6")
    assert play_turn(start, [Bot(strength)] * 2).after.winner is WHITE


@pytest.mark.parametrize("strength", THINKING)
def test_a_bot_saves_its_last_gipf_piece(strength):
    start = position(bystanders={"h2": "W"}, w="c2 c3 c4", black_gipfs="c5", turn=BLACK)
    after = play_turn(start, [Bot(strength)] * 2).after
    replies = [turn for move in legal_moves(after) for turn in endings(after, move)]
    assert replies
    assert all(turn.after.winner is None for turn in replies)


def test_a_bot_replaces_a_lost_gipf_piece_only_with_pieces_to_spare():
    assert Bot().move(position(variant=EVENT)).gipf
    assert not Bot().move(position(variant=EVENT, reserve=(3, 3))).gipf
    assert not Bot().move(position()).gipf


@pytest.mark.parametrize("strength", list(Strength))
def test_a_seed_gives_one_game(strength):
    start = Position.of(reserve=(2, 2))
    assert list(game(strength, "easy", 1, start)) == list(game(strength, "easy", 1, start))


def test_a_bot_tries_another_push_when_a_position_comes_round_again():
    bot = Bot(Strength.MEDIUM)
    assert len({bot.move(Position.of()) for _ in range(10)}) == 10


def test_other_seeds_give_other_games():
    assert len({tuple(game("easy", "easy", seed)) for seed in range(10)}) == 10


def test_each_strength_beats_the_one_below():
    assert wins(Strength.EASY, Strength.RANDOM, 50) >= 48
    assert wins(Strength.MEDIUM, Strength.EASY, 20) >= 15
