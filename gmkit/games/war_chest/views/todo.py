"""The to-do list: the next step of the set-up, or the moves that the viewer may see."""

from __future__ import annotations

from collections.abc import Iterator

from gmkit.core.i18n import Translator
from gmkit.core.view import Todo, Urgency
from gmkit.games.war_chest.commands.params import COIN, word
from gmkit.games.war_chest.commands.verbs import GRAMMAR
from gmkit.games.war_chest.facts.action import Action, legal_moves, takes_coin
from gmkit.games.war_chest.facts.rounds import verdict
from gmkit.games.war_chest.facts.setup import missing_setup
from gmkit.games.war_chest.state.battle import Battle
from gmkit.games.war_chest.state.cards import LINEUP_NAMES, UNITS, who
from gmkit.games.war_chest.state.prompts import prompt
from gmkit.games.war_chest.views.abilities import ABILITIES

_ = Translator(__name__)


def line_of(action: Action, battle: Battle) -> str:
    return GRAMMAR.line(action.kind, *map(word, action.words(battle)))


def _depends_on_hand(battle: Battle) -> bool:
    """If not, the legal moves are for everyone to see."""
    return takes_coin(battle) or battle.cause == "spy"


def todo(battle: Battle, viewer: int | None) -> Iterator[Todo]:
    if battle.outcome:
        yield Todo(Urgency.DONE, str(verdict(battle.outcome)))
    elif missing_setup(battle):
        yield from _setup(battle)
    elif (actor := battle.actor) is None:
        drawers = ", ".join(str(who(player)) for player in battle.draws_due)
        yield Todo(Urgency.NOW, _("Draw coins: {who}", who=drawers), GRAMMAR.line("draw"))
    else:
        task = prompt(battle.cause, battle.settings) if battle.cause else _("Play a coin")
        sees_moves = viewer == actor or not _depends_on_hand(battle)
        yield Todo(Urgency.NOW, f"{who(actor)}. {task}" + ":" * sees_moves)
        if sees_moves:
            yield from _moves(battle)
        elif viewer is None:
            hint = _("The hand and its moves: F2, or `gmkit status --as {n}`", n=actor)
            yield Todo(Urgency.LATER, hint)


def _moves(battle: Battle) -> Iterator[Todo]:
    """One item for the moves that differ only in their last word, or in a face-down coin.

    That coin is left for the player to type: the command line outlasts his private look.
    """
    groups: dict[tuple[str, bool], dict[str, None]] = {}
    for action in legal_moves(battle):
        has_coin = action.hides_line and _depends_on_hand(battle)
        words = [word(argument) for argument in action.words(battle)[: -1 if has_coin else None]]
        ends = groups.setdefault((GRAMMAR.line(action.kind, *words[:-1]), has_coin), {})
        ends.update(dict.fromkeys(words[-1:]))
    for (start, has_coin), ends in groups.items():
        text = f"{start} {' | '.join(ends)}".rstrip()
        line = f"{start} " if len(ends) > 1 else text + " " * has_coin
        yield Todo(Urgency.STEP, f"{text} {COIN.usage}" if has_coin else text, line)


def _setup(battle: Battle) -> Iterator[Todo]:
    def step(text: str, verb: str, *words: object, urgency: Urgency = Urgency.STEP) -> Todo:
        return Todo(urgency, text, line := GRAMMAR.line(verb, *words), line.rstrip())

    players, nobility = battle.settings.players, battle.settings.nobility
    waiting = [player for player, army in battle.armies.items() if not army.cards]
    if nobility and not battle.decrees:
        yield step(_("Lay out three decrees"), "decrees")
    elif waiting and not battle.pool:
        if players == 2 and not nobility:
            yield step(_("Armies for a first game"), "lineup", LINEUP_NAMES["first"].term)
        yield step(_("Draft the armies"), "draft")
        if not nobility:
            yield step(_("Deal the armies"), "deal")
        if players == 2:
            yield step(_("A historical battle"), "lineup", "")
        yield step(_("Name a player's cards"), "army", waiting[0], "")
    elif not battle.initiative:
        yield step(_("Toss the initiative marker"), "toss")
    else:
        yield Todo(Urgency.NOW, _("{who} picks a card", who=who(battle.picker)))
        for unit in battle.pool:
            line = GRAMMAR.line("pick", UNITS[unit].term)
            yield Todo(Urgency.STEP, line, line, str(ABILITIES[unit]))
    if battle == Battle.of(battle.settings):
        if players == 2:
            yield step(_("Four players"), "players", 4, urgency=Urgency.LATER)
        if not nobility:
            yield step(_("With Nobility"), "nobility", urgency=Urgency.LATER)
