"""Random lines, forced and corrected, never raise; and the game folds the same from scratch."""

import random

import pytest

from gmkit.core.i18n import LANGUAGES, speaking
from gmkit.core.language.completion import complete
from gmkit.core.language.params import Number
from gmkit.core.view import Audience, Slot
from gmkit.render import terminal
from tests.games.afro_arub.support import EXAMPLE, Game
from tests.random_play import assert_drawn, assert_rebuilt, assert_told, attempt


def random_line(game, dice):
    sections = list(game.rules.grammar.sections.values())[:-2]
    verb = dice.choice([verb for verbs in sections for verb in verbs])
    words = [verb.term.code]
    for param in verb.params:
        if param.optional and dice.random() < 0.5:
            continue
        offers = [offer.text for offer in param.offers(game.state)]
        others = ["1", "2", "9"] if isinstance(param, Number) else ["13", "0204", "d6"]
        words.append(dice.choice(offers or others))
    return " ".join(words)


@pytest.mark.parametrize("seed", range(8))
def test_random_campaigns(seed):
    dice, game, is_lawful = random.Random(seed), Game(), seed % 2
    for count in range(250):
        line, n = random_line(game, dice), dice.randint(1, len(game.entries) + 1)
        complete(game.rules.grammar, game.state, line[: dice.randrange(len(line))])
        mode = "drop" if is_lawful else "keep"
        choices = [line] * 12 + ["undo", f"{mode} void {n}", f"{mode} amend {n} {line}"]
        if not is_lawful:
            choices += [f"force {line} because so"] * 5 + [f"keep restore {n}"]
        attempt(game, dice.choice(choices))
        if count % 25 == 0:
            assert all(assert_drawn(game, language)[Audience.MASTER] for language in LANGUAGES)
            assert_told(game)
        assert all(0 <= it.strength <= it.kind.strength for it in game.state.units.values())
        if is_lawful:
            assert all(min(it.assets.values()) >= 0 for it in game.state.players.values())
    assert_rebuilt(game)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_main_panel_fits_the_smallest_window_all_through_the_example(language):
    game = Game()
    for line in EXAMPLE.splitlines():
        with speaking(language):
            panels = game.play(line).rules.panels(game.scene, Audience.MASTER)
        (main,) = (panel for panel in panels if panel.slot is Slot.MAIN)
        (head,) = (panel for panel in panels if panel.slot is Slot.HEAD)
        assert max(terminal.width(main), terminal.width(head)) <= 48
        assert len(main.rows) + bool(main.columns) <= 12
    assert game.status["outcome"] == "green"
    assert len(game.entries) >= 25
