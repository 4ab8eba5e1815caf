import pytest

from gmkit.app.new_game import new_game
from gmkit.app.session import Session
from gmkit.core.bundle import DATA
from gmkit.core.errors import BadInput
from gmkit.core.i18n import speaking
from gmkit.core.language.completion import complete
from gmkit.core.view import Audience
from gmkit.games.gipf.match import Settings
from gmkit.games.gipf.rules import RULES
from tests.play import Transcript

EXAMPLE = (DATA / "gipf" / "example.txt").read_text("utf-8").splitlines()
# White's next e1-e2 makes a row that ends in his GIPF piece.
BEFORE_A_CHOICE = "push e1-e2\npush a3-b3\npush e1-e2\npush i3-h3"


def gipf(script="", **options):
    return Transcript(script, game="gipf", **options)


@pytest.fixture
def scenario(tmp_path):
    def written(text):
        (path := tmp_path / "gipf.toml").write_text(text, "utf-8")
        return path

    return written


def test_the_opening():
    assert gipf().status == {
        "game": "gipf",
        "outcome": None,
        "variant": "standard",
        "turn": "white",
        "board": {"b2": "B", "b5": "W", "e2": "W", "e8": "B", "h2": "B", "h5": "W"},
        "reserve": {"white": 12, "black": 12},
        "lost": {"white": 0, "black": 0},
    }


def test_the_bundled_scenario_states_the_defaults():
    assert gipf().rules.settings == Settings()


def test_the_last_line_of_the_example_decides_it():
    game = gipf("\n".join(EXAMPLE[:-1]))
    assert game.status["outcome"] is None
    assert game.play(EXAMPLE[-1]).status["outcome"] == "white"
    assert "over" in game.refused("push a1-b2")


def test_a_game_is_the_same_when_its_file_is_opened_again(tmp_path):
    new_game(path := tmp_path / "game.db", "gipf")
    with Session.open(path) as session:
        before = session.script("\n".join(["computer black hard", "rematch", *EXAMPLE])).state
    with Session.open(path) as session:
        assert session.look().state == before
    assert before.position.winner is not None


def test_malformed_illegal_and_ambiguous_turns_are_told_apart():
    game = gipf(BEFORE_A_CHOICE)
    assert "not on the board" in game.misread("push e1-z2")
    assert "e1-e2" in game.refused("push e1-d2")
    assert game.refused("push e1-e2").splitlines()[1:] == [
        "  push e1-e2 x e2 e3 e4",
        "  push e1-e2 x e2 e3 e4 e5",
    ]
    assert "next spot" in game.refused("force push e1-d2 because it happened")


@pytest.mark.parametrize(
    "line", ["ход e1-e2 х e2 e3 e4", "згыр у1-у2 ч у2 у3 у4", "ход у1-у2 ч у2 у3 у4"]
)
def test_a_turn_in_russian_or_on_a_russian_layout(line):
    game = gipf(BEFORE_A_CHOICE).play(line)
    assert game.status == gipf(BEFORE_A_CHOICE).play("push e1-e2 x e2 e3 e4").status
    assert "e1-e2" in game.entries[-1].line


def test_the_choices_offered_in_russian_can_be_typed():
    with speaking("ru"):
        _, *offered = gipf(BEFORE_A_CHOICE).refused("ход e1-e2").splitlines()
    assert [gipf(BEFORE_A_CHOICE).play(line).status["reserve"]["white"] for line in offered] == [
        12,
        14,
    ]
    assert offered[0].split()[0] == "ход"


def test_undo_takes_a_turn_back():
    assert gipf("push a1-b2\npush e1-e2\nundo").status == gipf("push a1-b2").status


def test_voiding_an_early_turn_never_hands_a_move_to_the_other_side():
    game = gipf("push a3-b3\npush i3-h3")
    assert "Out of turn" in game.refused("void 1")
    assert game.play("keep void 1").status == gipf().status


def test_an_amendment_that_spoils_a_later_removal_is_refused():
    game = gipf(BEFORE_A_CHOICE).play("push e1-e2 x e2 e3 e4")
    assert "no row" in game.refused("amend 1 push a4-b4")
    assert "b4" in game.play("amend 2 push a4-b4").status["board"]


def test_soviet_pieces_come_back_at_night_and_the_germans_open_the_day(scenario):
    game = gipf(scenario=scenario('variant = "event"\nmoves_a_day = 4'))
    game.play("push a3-b3\npush e9-e8\npush i3-h3\npush e9-e8\npush a4-b4 gipf")
    status = game.play("push e9-e8 x e6 e7 e8").status
    assert (status["day"], status["reserve"]["black"], status["exhausted"]["black"]) == (1, 9, 3)
    status = game.play("push i4-h4\npush c1-c2").status
    assert (status["day"], status["reserve"]["black"], status["exhausted"]["black"]) == (2, 11, 0)
    assert (status["turn"], status["board"]["b4"]) == ("white", "W")


def test_a_rematch_keeps_the_variant_unless_it_names_one():
    game = gipf("push a1-b2\nзаново полигон\npush a1-b2 гипф\nrematch")
    assert (game.status["variant"], game.status["reserve"]["white"]) == ("event", 12)
    assert game.play("rematch standard").status == gipf().status


def test_a_bad_scenario_names_the_key(scenario):
    with pytest.raises(BadInput, match="moves_a_day"):
        RULES.read_setup(scenario("moves_a_day = 0"), None)
    with pytest.raises(BadInput, match="roster"):
        RULES.read_setup(None, scenario(""))


def test_the_board_is_drawn_without_colour():
    game = gipf("push a3-b3")
    board, _ = game.rules.panels(game.scene, Audience.PLAYERS)
    lines = ["".join(span.text for span in row[0]).split() for row in board.rows]
    assert (lines[0], lines[2], lines[9]) == (["e9"], ["c7", "((B))", "g7"], ["(W)", "·", "·", "·"])
    assert board.title == "Black to move"


def test_completion_offers_the_pushes_from_a_dot():
    game = gipf()
    offers = complete(game.rules.grammar, game.state, "push a2").offers
    assert [offer.text for offer in offers] == ["a2-b3", "a2-b2"]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_each_verbs_example_works_and_is_described(language):
    game = gipf()
    with speaking(language):
        for verb in next(iter(RULES.grammar.sections.values())):
            assert game.enter(str(verb.example)).entry.facts[0].describe(game.state)
