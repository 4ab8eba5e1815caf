"""The campaign's kinds of argument."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from gmkit.core.errors import BadInput, Refusal
from gmkit.core.i18n import Translator, Words
from gmkit.core.language.naming import Named, Several
from gmkit.core.language.params import OneOf, Param
from gmkit.core.language.words import Cursor, Offer, Term
from gmkit.core.name import Name
from gmkit.games.tunisia.state.campaign import Army, Campaign
from gmkit.games.tunisia.state.nouns import ALL, STRENGTH_TERMS, Strength

_ = Translator(__name__)


def spellings(things: Mapping[str, Any]) -> dict[str, tuple[str, ...]]:
    """For things that have a `name`; the one in the language that is spoken comes first."""
    return {code: _spelled(thing.name) for code, thing in things.items()}


def _spelled(name: Name) -> tuple[str, ...]:
    return tuple(dict.fromkeys((str(name), *name.spellings)))


def an_army(fits: Callable[[Campaign, Army], object] | None = None) -> Named:
    """Any army is read, so that the rules can say why not; those that fit are offered."""
    return Named(
        _.later("ARMY"),
        lambda state: spellings(state.armies),
        lambda state: [it.id for it in state.armies.values() if fits is None or fits(state, it)],
    )


def a_territory(fits: Callable[[Campaign, str], object] | None = None) -> Named:
    return Named(
        _.later("TERRITORY"),
        lambda state: spellings(state.scenario.territories),
        lambda state: [code for code in state.owners if fits is None or fits(state, code)],
    )


A_MISSION = Named(
    _.later("MISSION"),
    lambda state: {code: _spelled(name) for code, name in state.scenario.missions.items()},
)


def _is_next(cursor: Cursor, terms: Iterable[Term]) -> bool:
    return Cursor(cursor.peek()).take_term(terms) is not None


class Armies(Several):
    """Armies up to one of the `until` words, so that a misspelt one is named as such."""

    def __init__(self, each: Named, *until: Term) -> None:
        super().__init__(each, _.later("ARMIES"))
        self._until = until

    def take(self, cursor: Cursor, state: Campaign) -> tuple[str, ...]:
        armies = [self._each.take(cursor, state)]
        while not cursor.done and not _is_next(cursor, self._until):
            armies.append(self._each.take(cursor, state))
        return tuple(dict.fromkeys(armies))


class UnitWords(Param):
    """Kept as typed for `read_units`, since the army decides which units there are."""

    repeats = True

    def __init__(self, label: Words, fits: Callable[[Campaign, Army], object], *more: Term) -> None:
        self.label = label
        self._fits = fits
        self._terms = (*more, ALL, *STRENGTH_TERMS)

    def take(self, cursor: Cursor, state: Campaign) -> str:
        return cursor.take_rest()

    def offers(self, state: Campaign) -> Iterable[Offer]:
        armies = [army for army in state.armies.values() if self._fits(state, army)]
        names = {str(unit.name): None for army in armies for unit in army.starting.units.values()}
        return [*map(Offer, names), *(Offer(str(term)) for term in self._terms)]


def read_units(words: str, army: Army, *, repairing: bool) -> dict[str, Strength]:
    """Reads `tanks guns half rifles destroyed`. A repair defaults to all, and to full."""
    cursor, a_unit = Cursor(words.replace(",", " ")), Named(str(army.name), spellings)
    read: dict[str, Strength] = {}
    while not read or not cursor.done:
        units = []
        while not cursor.done and not _is_next(cursor, (ALL, *STRENGTH_TERMS)):
            units.append(a_unit.take(cursor, army.starting.units))
        everything = cursor.take_term([ALL]) or (repairing and not units and not read)
        if not (units or everything) or (cursor.done and not repairing):
            raise BadInput(
                _(
                    "Name units and then their state, one of: {states}",
                    states=", ".join(map(str, STRENGTH_TERMS)),
                )
            )
        to = Strength.FULL if cursor.done else Strength(OneOf(*STRENGTH_TERMS).take(cursor, None))
        if everything:
            units += [unit for unit in army.units if _would_change(army.units[unit], to, repairing)]
        if not units:
            raise Refusal(_("{army}: that changes no unit («Repairs»)", army=army.name))
        read |= dict.fromkeys(units, to)
    return read


def _would_change(now: Strength, to: Strength, repairing: bool) -> bool:
    return now.is_below(to) if repairing else to.is_below(now)
