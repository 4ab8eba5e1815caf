"""The arguments of this game's verbs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Message, Translator
from gmkit.core.language.naming import Named, Names
from gmkit.core.language.params import Number, OneOf, Param, parse_integer
from gmkit.core.language.words import Cursor, Offer
from gmkit.games.afro_arub.facts.base import unit_label
from gmkit.games.afro_arub.state.campaign import Campaign, Unit
from gmkit.games.afro_arub.state.nouns import AMMO, ASSETS, GOODS, POINTS
from gmkit.games.afro_arub.state.scenario import (
    Item,
    Listed,
    named,
)

_ = Translator(__name__)

_HEX_DIGITS = 4


class ScenarioItem(Named):
    """One of a scenario's lists, offered by the name that suits the language."""

    def offers(self, state: Campaign) -> Iterable[Offer]:
        for code, others in self._names(state).items():
            shown = str(named(Item(code, others[0])))
            yield Offer(shown)
            yield from (Offer(it, only_if_begun=True) for it in (code, others[0]) if it != shown)


class Count(Number):
    """Never a hex, which may stand in its place."""

    def take(self, cursor: Cursor, state: Campaign) -> int:
        if len(word := cursor.peek()) == _HEX_DIGITS and word.isdecimal():
            raise BadInput(_no_hex(word, state))
        return super().take(cursor, state)


class UnitNumber(Param):
    label = _.later("UNIT")

    def __init__(self, fits: Callable[[Unit], object] = lambda unit: unit.hex) -> None:
        self._fits = fits

    def take(self, cursor: Cursor, state: Campaign) -> int:
        word = cursor.take()
        number = parse_integer(word)
        if number is None or number not in state.units or word in state.scenario.terrain:
            raise BadInput(_("There is no unit «{word}»: units go by their numbers", word=word))
        return number

    def offers(self, state: Campaign) -> Iterable[Offer]:
        units = filter(self._fits, state.units.values())
        return (Offer(str(unit.id), unit_label(state, unit.id)) for unit in units)


class Hex(Param):
    """Any hex of the map or, given a complaint, only one of the places that it offers."""

    label = _.later("HEX")

    def __init__(
        self, places: Callable[[Campaign], Mapping[str, object]], complaint: Message | None = None
    ) -> None:
        self._places = places
        self._complaint = complaint

    def take(self, cursor: Cursor, state: Campaign) -> str:
        word = cursor.take()
        if word not in state.scenario.terrain:
            raise BadInput(_no_hex(word, state))
        if self._complaint and word not in self._places(state):
            raise BadInput(f"{word}: {self._complaint}")
        return word

    def offers(self, state: Campaign) -> Iterable[Offer]:
        return (Offer(place, str(note)) for place, note in self._places(state).items())


def _no_hex(word: str, state: Campaign) -> str:
    last = max(state.scenario.terrain)
    return _(
        "«{word}» does not fit: a hex is its column and row, 0101 to {last}", word=word, last=last
    )


def _names(things: Mapping[str, Listed]) -> Names:
    return {code: [thing.name] for code, thing in things.items()}


def _for_sale(state: Campaign) -> Names:
    kinds = {code: kind for code, kind in state.scenario.troop_types.items() if not kind.issued}
    return {**_names(kinds), AMMO: ASSETS[AMMO].spellings[1:]}


def site_name(state: Campaign, place: str) -> str:
    province = state.scenario.sites[place]
    own = state.scenario.states[province.state]
    roles = (
        (_("capital"), [province.capital]),
        (_("village"), province.villages),
        (_("port"), [own.port]),
        (_("airport"), [own.airport]),
    )
    role = ", ".join(name for name, places in roles if place in places)
    return f"{state.ruler(province.letter).name}: {role}"


def _sites(state: Campaign) -> dict[str, object]:
    return {place: site_name(state, place) for place in sorted(state.scenario.sites)}


def _deposits(state: Campaign) -> dict[str, object]:
    return {place: ASSETS[good] for place, good in state.scenario.deposits.items()}


def _landmarks(state: Campaign) -> dict[str, object]:
    return _deposits(state) | _sites(state)


PLAYER = ScenarioItem(_.later("PLAYER"), lambda state: _names(state.scenario.starting_players))
ENEMY = ScenarioItem(_.later("BY-WHOM"), lambda state: _names(state.scenario.starting_players))
STATE = ScenarioItem(_.later("STATE"), lambda state: _names(state.scenario.states))
TROOPS = ScenarioItem(_.later("KIND"), lambda state: _names(state.scenario.troop_types))
WARES = ScenarioItem(_.later("KIND|ammo"), _for_sale)
IMPROVEMENT = ScenarioItem(
    _.later("IMPROVEMENT"), lambda state: _names(state.scenario.improvements)
)
ATTRIBUTE = ScenarioItem(_.later("ATTRIBUTE"), lambda state: _names(state.scenario.attributes))
GOOD = OneOf(*(ASSETS[good] for good in GOODS), label=_.later("GOOD"))
ASSET = OneOf(*ASSETS.values(), label=_.later("WHAT"))
CHATTEL = OneOf(*(term for code, term in ASSETS.items() if code != POINTS), label=ASSET.label)
UNIT = UnitNumber()
HEX = Hex(_landmarks)
SITE = Hex(_sites, _.later("no settlement, port or airport is there"))
DEPOSIT = Hex(_deposits, _.later("no deposit is there"))
LANDMARK = Hex(_landmarks, _.later("no settlement, port, airport or deposit is there"))
COUNT = Count(_.later("N"), 1, 99)
LOAD = Count(COUNT.label, 1, 999)
AMOUNT = Number(COUNT.label, 1, 99_999)
CHANGE = Number(_.later("±N"), -99_999, 99_999)
