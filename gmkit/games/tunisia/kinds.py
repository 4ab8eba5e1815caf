"""Every kind of fact that this game stores."""

from gmkit.core.history.stored_facts import kinds_of
from gmkit.games.tunisia.facts import battles, bombing, initiative, moving, repairs, turns

KINDS = kinds_of(
    battles.Battle,
    battles.Loss,
    bombing.Bomb,
    initiative.Pin,
    initiative.Mission,
    initiative.Order,
    moving.Move,
    moving.Retreat,
    repairs.Repair,
    repairs.PortRepair,
    turns.Return,
    turns.EndTurn,
)
