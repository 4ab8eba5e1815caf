"""The engine against a second, naive one, against recorded games, and against its invariants."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gmkit.games.gipf.board import BITS, LANES
from gmkit.games.gipf.notation import IllegalTurn, play, write
from gmkit.games.gipf.position import BLACK, EVENT, STANDARD, Position, Side
from gmkit.games.gipf.turns import endings, legal_moves
from tests.games.gipf.positions import position

RECORDED = os.environ.get("GMKIT_GIPF_GAMES")


def every_turn(position):
    return [turn for move in legal_moves(position) for turn in endings(position, move)]


def naive_push(board, path, letter):
    gap = next((i for i, spot in enumerate(path) if spot not in board), None)
    if gap is None:
        return None
    return board | {path[0]: letter} | {path[i + 1]: board[path[i]] for i in range(gap)}


def naive_removals(board, colour):
    """Every board that `colour` can leave, from the rules' words and with no bit in sight."""
    runs = []
    for lane in LANES:
        text = "".join(board.get(spot, " ") for spot in lane.path)
        if (start := text.lower().find(colour * 4)) >= 0:
            runs.append(lane.path[text.rfind(" ", 0, start) + 1 : f"{text} ".find(" ", start)])
    found = [] if any(board[spot].islower() for run in runs for spot in run) else [board]
    for run in {frozenset(run) for run in runs}:
        takings = [{spot for spot in run if board[spot].islower()}]
        for gipf in run - takings[0]:
            takings += [taken | {gipf} for taken in takings]
        for taken in filter(None, takings):
            found += naive_removals({s: p for s, p in board.items() if s not in taken}, colour)
    return found


def naive_boards(board, mover, other):
    return {
        (str(lane), frozenset(first.items()), frozenset(second.items()))
        for lane in LANES
        if (pushed := naive_push(board, lane.path, mover))
        for first in naive_removals(pushed, mover)
        for second in naive_removals(first, other)
    }


def perft(position, depth):
    turns = every_turn(position)
    return len(turns) if depth == 1 else sum(perft(turn.after, depth - 1) for turn in turns)


def naive_perft(board, depth, mover="w", other="b"):
    if not {"W", "B"} <= set(board.values()):
        return 0
    boards = [dict(after) for _, _, after in naive_boards(board, mover, other)]
    if depth == 1:
        return len(boards)
    return sum(naive_perft(after, depth - 1, other, mover) for after in boards)


@pytest.mark.parametrize(("depth", "count"), [(1, 42), (2, 1764), (3, 73_800)])
def test_perft_from_the_opening(depth, count):
    assert perft(Position.of(), depth) == count


def test_perft_where_rows_and_choices_abound_and_some_turns_end_the_game():
    crowded = position(
        bystanders={},
        w="d6 d7 h2 h5",
        b="b2 c3 d5 f6 g3 h3",
        white_gipfs="e2 e5 g5",
        black_gipfs="d4 f4 f5",
        turn=BLACK,
    )
    for depth, count in [(1, 64), (2, 3342)]:
        assert perft(crowded, depth) == naive_perft(crowded.board, depth, "b", "w") == count


@settings(max_examples=60)
@given(st.randoms(use_true_random=True))
def test_a_crowded_board_has_the_same_turns_as_in_the_naive_engine(random):
    board = {spot: random.choice("wwwwwwWbbbbbbB") for spot in random.sample(list(BITS), 22)}
    board |= {"h2": "W", "b5": "B"}
    turns = every_turn(Position.of(board))

    def between(turn):
        return frozenset(i for i in turn.pushed.board.items() if not BITS[i[0]] & turn.taken[0])

    ours = [(str(t.move.lane), between(t), frozenset(t.after.board.items())) for t in turns]
    assert len(ours) == len(set(ours))
    assert set(ours) == naive_boards(board, "w", "b")


def total(position, side):
    off_board = position.reserve[side] + position.exhausted[side] + position.lost[side]
    return position.count(side) + off_board


@given(st.sampled_from([STANDARD, EVENT]), st.randoms(use_true_random=True))
def test_pieces_are_conserved_tracked_and_written_back(variant, random):
    now = Position.of(variant=variant)
    totals = [18, 18 if variant is STANDARD else 15]
    tracked = now.board
    while now.winner is None:
        turn = random.choice(endings(now, random.choice(legal_moves(now))))
        assert play(now, write(turn)) == turn
        tracked, gone = turn.track(tracked, turn.pushed.board[turn.entry])
        now = turn.after if random.random() < 0.9 else turn.after.after_night()
        assert [total(now, side) for side in Side] == totals
        assert min(now.reserve) >= 0
        assert tracked == now.board
        assert all(letter == ("wW", "bB")[left.owner][left.gipf] for letter, left in gone)


@pytest.mark.skipif(not RECORDED, reason="GMKIT_GIPF_GAMES names no file of recorded games")
def test_games_recorded_by_another_engine_end_the_same():
    games = [json.loads(line) for line in Path(RECORDED).read_text("utf-8").splitlines()]
    assert games
    for game in games:
        positions = [Position.of()]
        for line in game["moves"]:
            positions.append(play(positions[-1], line.removeprefix("push ")).after)
        for played, line in game["illegal"]:
            with pytest.raises(IllegalTurn, match="full"):
                play(positions[played], line.removeprefix("push "))
        end = positions[-1]
        assert end.board == game["board"]
        assert {side.code: end.reserve[side] for side in Side} == game["reserve"]
        assert end.winner.code == game["outcome"]


def test_the_engine_imports_alone():
    code = "import sys, gmkit.games.gipf.bots; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"gmkit.games.gipf.rules", "rich", "sqlite3", "textual", "typer"} & set(loaded)
