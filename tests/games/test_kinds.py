"""Facts are registered by hand, in each game's kinds.py."""

import inspect
import pkgutil
from importlib import import_module

import pytest

from gmkit.core.history.facts import Fact
from gmkit.core.history.stored_facts import kinds_of
from gmkit.games import GAMES, rule_set


def facts_in(package):
    """Every class of fact that has a kind of its own."""
    modules = pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
    return {
        fact
        for module in modules
        for _name, fact in inspect.getmembers(import_module(module.name), inspect.isclass)
        if issubclass(fact, Fact) and "kind" in vars(fact) and fact.__module__ == module.name
    }


@pytest.mark.parametrize("game", GAMES)
def test_no_fact_is_left_unregistered(game):
    own = facts_in(f"gmkit.games.{game.replace('-', '_')}")
    assert set(rule_set(game).kinds.values()) == own | facts_in("gmkit.core")


def test_a_repeated_kind_is_an_error():
    first, second = (type(name, (Fact,), {"kind": "march"}) for name in ("First", "Second"))
    assert kinds_of(first)["march"] is first
    with pytest.raises(TypeError, match="both of the kind 'march'"):
        kinds_of(first, second)


def test_a_game_cannot_take_a_kind_that_every_game_has():
    with pytest.raises(TypeError, match="both of the kind 'note'"):
        kinds_of(type("Memo", (Fact,), {"kind": "note"}))
