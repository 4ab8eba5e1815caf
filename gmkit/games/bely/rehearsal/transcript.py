"""A rehearsed event as the lines that a master would have typed."""

from __future__ import annotations

from gmkit.core.history.facts import Fact, Origin
from gmkit.core.rules import Scene
from gmkit.core.time.calendar import SETUP
from gmkit.games.bely.arguments.params import word_for
from gmkit.games.bely.boards.following import Follow
from gmkit.games.bely.boards.moves import GermanTurn, SovietTurn
from gmkit.games.bely.boards.turns import resolve
from gmkit.games.bely.commands.verbs import line
from gmkit.games.bely.facts.days import Set
from gmkit.games.bely.facts.debts import Empty, Wound
from gmkit.games.bely.facts.fields import Confirm
from gmkit.games.bely.facts.officers import Lead, Relieve, Send
from gmkit.games.bely.facts.restoring import Restoring
from gmkit.games.bely.facts.supply import Letter
from gmkit.games.bely.facts.timekeeping import Start
from gmkit.games.bely.facts.units import Transfer
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.settings import SETTINGS
from gmkit.games.gipf.notation import write
from gmkit.games.gipf.position import GERMANS, SOVIETS


def transcript(scene: Scene[Division]) -> str:
    timeline, lines = scene.timeline, []
    for count, entry in enumerate(timeline.entries):
        if entry.origin is Origin.TYPED:
            typed = _typed(entry.facts[0], timeline.first(count).state)
            lines.append(typed if entry.at == SETUP else f"@{entry.at} {typed}")
    return "\n".join([*lines, f"@{scene.clock.at} {line('end')}"])


def _typed(fact: Fact[Division], state: Division) -> str:
    words: list[object]
    match fact:
        case Restoring():
            return str(fact)
        case Set(key, value):
            words = [SETTINGS[key].term, SETTINGS[key].kind.show(value)]
        case Letter(shares):
            words = [*shares]
        case Follow(field):
            words = [word_for(state, field)]
        case Start() | Confirm():
            words = []
        case Send(officer, place):
            words = [officer, word_for(state, place)]
        case Lead(officer, units):
            words = [officer, *units]
        case Relieve(old, new):
            words = [old, new]
        case Transfer(units, officer):
            words = [*units, officer]
        case Wound(units):
            words = [*units]
        case Empty(debtor, place):
            words = [debtor or word_for(state, place or "")]
        case GermanTurn(field):
            turn = resolve(state, field, GERMANS, fact.words(state))
            words = [word_for(state, field), write(turn)]
        case SovietTurn(field, units=units, officer=leader):
            turn = resolve(state, field, SOVIETS, fact.words(state))
            words = [word_for(state, field), *units, *filter(None, [leader]), write(turn)]
        case _:
            raise AssertionError(f"The staff has no line for {fact}")
    return line(fact.kind.removesuffix("-secret"), *words)
