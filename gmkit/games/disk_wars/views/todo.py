"""The list that leads the referee through a round."""

from __future__ import annotations

from collections.abc import Iterator

from gmkit.core.i18n import Joined, Translator
from gmkit.core.view import Todo, Urgency
from gmkit.games.disk_wars.combat.harm import Harm
from gmkit.games.disk_wars.combat.melee import Melee, fights
from gmkit.games.disk_wars.commands.verbs import GRAMMAR
from gmkit.games.disk_wars.facts.rounds import FOLLOWING
from gmkit.games.disk_wars.state import nouns
from gmkit.games.disk_wars.state.battle import Battle, Player
from gmkit.games.disk_wars.state.nouns import PHASE_NAMES, Phase

_ = Translator(__name__)


def todo(state: Battle) -> list[Todo]:
    if state.outcome:
        return []
    if state.phase is Phase.SETUP:
        return list(_setting_up())
    steps, turn = [], state.turn
    if state.phase is Phase.REINFORCEMENT:
        steps = list(_reinforcing(state))
    elif state.phase is Phase.CLEANUP:
        steps = [Todo(Urgency.SOON, _("Take off markers, spells and missiles; wounds stay"))]
    elif turn and state.phase is Phase.MELEE:
        if steps := list(_fighting(state, turn)):
            return steps
    elif turn:
        steps = list(_acting(state, turn))
    following = _("Next phase: {phase}", phase=PHASE_NAMES[FOLLOWING[state.phase]])
    return [*steps, _item(Urgency.STEP if steps else Urgency.NOW, following, "next")]


def _item(urgency: Urgency, text: str, verb: str, *words: object) -> Todo:
    line = GRAMMAR.line(verb, *words)
    return Todo(urgency, text, line, line.strip())


def _setting_up() -> Iterator[Todo]:
    yield Todo(Urgency.STEP, _("Lay the terrain, 6″ or more apart, and number the disks"))
    yield _item(Urgency.STEP, _("Draw the first player"), "start")
    example = _("resolve A 3/2/4 on B 5/2/3")
    yield Todo(Urgency.LATER, _("Settle any stack"), example, example)


def _reinforcing(state: Battle) -> Iterator[Todo]:
    for player in (state.players[code] for code in state.clockwise):
        if player.may_bring:
            text = _(
                "{player}: up to {n}, clear of enemies", player=player.name, n=player.may_bring
            )
            yield _item(Urgency.NOW, text, "reinforce", player.name)


def _acting(state: Battle, player: Player) -> Iterator[Todo]:
    ready = state.ready(player.id)
    if state.phase is Phase.ACTIVATION:
        text = _(
            "{player}: activate up to {n} of {disks}",
            player=player.name,
            n=min(state.activations_left, len(ready)),
            disks=Joined(disk.id for disk in ready),
        )
        yield _item(Urgency.NOW, text, "move", "")
    else:
        for disk in ready:
            missile = nouns.MISSILES[disk.profile.missile].term
            text = f"{disk}: {missile} ×{disk.profile.missiles}, {disk.reach}″"
            yield _item(Urgency.NOW, text, "shoot", disk.id, nouns.AT, "")
    yield _item(Urgency.STEP, _("{player}: no more in this phase", player=player.name), "pass")


def _fighting(state: Battle, chooser: Player) -> Iterator[Todo]:
    """Each fight is tried on a copy, to learn whether it calls for a choice."""
    table = state.table.copy()
    stacks = fights(table)
    if len(stacks) > 1:
        yield Todo(Urgency.NOW, _("{player}: pick the next fight", player=chooser.name))
    for stack in stacks:
        text = _("Fight: {disks}", disks=Joined(disk.id for disk in stack))
        if questions := Melee(Harm(table, lambda *told, weight: None), stack, ()).fight():
            disk, action, options = questions[0]
            choice = _("{disk} chooses among {x}", disk=disk, x=Joined(it.id for it in options))
            yield _item(Urgency.NOW, f"{text}; {choice}", "melee", disk.id, action, "")
        else:
            yield _item(Urgency.NOW, text, "melee", stack[0].id)
