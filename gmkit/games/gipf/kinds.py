"""Every kind of fact that this game stores."""

from gmkit.core.history.stored_facts import kinds_of
from gmkit.games.gipf import match

KINDS = kinds_of(
    match.Push,
    match.Rematch,
    match.Computer,
)
