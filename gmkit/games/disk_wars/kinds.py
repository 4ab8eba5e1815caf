"""Every kind of fact that this game stores."""

from gmkit.core.history.stored_facts import kinds_of
from gmkit.games.disk_wars.facts import activation, effects, fighting, rounds, shooting

KINDS = kinds_of(
    activation.Activate,
    activation.Place,
    activation.Move,
    activation.Ability,
    activation.Cast,
    effects.Modify,
    effects.Damage,
    effects.Destroy,
    effects.Heal,
    fighting.Fight,
    fighting.Resolve,
    rounds.Start,
    rounds.NextPhase,
    rounds.Reinforce,
    rounds.Pass,
    rounds.Win,
    shooting.Shoot,
)
