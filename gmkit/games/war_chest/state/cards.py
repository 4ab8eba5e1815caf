"""The box: unit cards, decrees and the line-ups that the rules name."""

from __future__ import annotations

from typing import NamedTuple

from gmkit.core.i18n import Message, Translator, language
from gmkit.core.language.words import Term
from gmkit.games.war_chest.state.board import FACTIONS, RAVEN, WOLF

_ = Translator(__name__)


class Card(NamedTuple):
    term: Term
    badges: str = ""  # Two letters for the board, in English and then in Russian.
    coins: int = 0

    @property
    def badge(self) -> str:
        return self.badges.split()[language() == "ru"]

    def __str__(self) -> str:
        return str(self.term).replace("-", " ").capitalize()


def _deck(*cards: Card) -> dict[str, Card]:
    return {card.term.code: card for card in cards}


BASE = _deck(  # «Components»
    Card(Term("archer лучники"), "AR ЛУ", 4),
    Card(Term("berserker берсерки"), "BE БЕ", 5),
    Card(Term("cavalry кавалерия"), "CA КА", 4),
    Card(Term("crossbowman арбалетчики"), "CR АР", 5),
    Card(Term("ensign энсины"), "EN ЭН", 5),
    Card(Term("footman пехотинцы пехота"), "FO ПЕ", 5),
    Card(Term("knight рыцари"), "KN РЫ", 4),
    Card(Term("lancer уланы"), "LA УЛ", 4),
    Card(Term("light-cavalry лёгкая-кавалерия"), "LC ЛК", 5),
    Card(Term("marshal маршал"), "MA МА", 5),
    Card(Term("mercenary наёмники"), "ME НА", 5),
    Card(Term("pikeman копейщики"), "PI КО", 4),
    Card(Term("royal-guard гвардия guard королевская-гвардия"), "RG ГВ", 5),
    Card(Term("scout разведчики"), "SC РА", 5),
    Card(Term("swordsman мечники"), "SW МЕ", 5),
    Card(Term("warrior-priest священник priest воин-священник"), "WP СВ", 4),
)
NOBILITY = _deck(  # «Components»
    Card(Term("bannerman знаменосец"), "BA ЗН", 4),
    Card(Term("bishop епископ"), "BI ЕП", 5),
    Card(Term("earl граф"), "EA ГР", 5),
    Card(Term("herald глашатай"), "HE ГЛ", 5),
)
UNITS = BASE | NOBILITY
ROYAL = "royal"
COINS = UNITS | _deck(Card(Term("royal королевский король")))
DECREES = _deck(  # «Decrees»
    Card(Term("sacrifice жертва")),
    Card(Term("redeploy перегруппировка")),
    Card(Term("reinforce подкрепление")),
    Card(Term("guard страж")),
    Card(Term("spy шпионаж")),
    Card(Term("march марш")),
    Card(Term("enlist призыв")),
)
SIDES = {RAVEN: Card(Term("raven Ворон")), WOLF: Card(Term("wolf Волк"))}
PILES = _deck(Card(Term("supply запас")), Card(Term("stack стопка")))
WITH = Card(Term("with за"))  # Before the coin that pays for a tactic.

LINEUP_NAMES = _deck(
    Card(Term("first первая")),
    Card(Term("gaugamela Гавгамелы")),
    Card(Term("bannockburn Бэннокберн")),
    Card(Term("crecy Креси crécy")),
    Card(Term("bosworth Босворт")),
)
LINEUPS = {  # «Sequence of play», «Real battles»
    "first": (
        ("swordsman", "pikeman", "crossbowman", "light-cavalry"),
        ("archer", "cavalry", "lancer", "scout"),
    ),
    "gaugamela": (
        ("knight", "light-cavalry", "pikeman", "marshal"),
        ("cavalry", "footman", "royal-guard", "mercenary"),
    ),
    "bannockburn": (
        ("archer", "cavalry", "lancer", "footman"),
        ("light-cavalry", "pikeman", "warrior-priest", "swordsman"),
    ),
    "crecy": (
        ("archer", "ensign", "knight", "royal-guard"),
        ("cavalry", "crossbowman", "lancer", "scout"),
    ),
    "bosworth": (
        ("earl", "herald", "mercenary", "pikeman"),
        ("bannerman", "cavalry", "knight", "swordsman"),
    ),
}


def lineup(name: str, as_written: bool) -> tuple[tuple[str, ...], ...]:
    """At Crécy the text has the Bannerman, and the published game the Ensign."""
    swapped = {"ensign": "bannerman"} if as_written and name == "crecy" else {}
    return tuple(tuple(swapped.get(unit, unit) for unit in army) for army in LINEUPS[name])


def faction(player: int) -> str:
    """Allies sit opposite each other, so the factions alternate («Four players»)."""
    return FACTIONS[(player - 1) % 2]


def who(player: int) -> Message:
    return _.later("{side} {n}", side=SIDES[faction(player)], n=player)


def listed(codes: tuple[str, ...] | list[str], deck: dict[str, Card] = COINS) -> str:
    return ", ".join(str(deck[code]) for code in codes) or "—"
