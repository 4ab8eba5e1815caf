"""The set-up: players, decrees, armies and the initiative. It ends with the first draw."""

from __future__ import annotations

from collections.abc import Iterable

from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Step
from gmkit.core.i18n import Translator
from gmkit.games.war_chest.facts.base import BattleFact, Illegal, check_player, check_undecided
from gmkit.games.war_chest.state import headings
from gmkit.games.war_chest.state.battle import Army, Battle, Settings
from gmkit.games.war_chest.state.cards import DECREES, LINEUP_NAMES, UNITS, lineup, listed, who

_ = Translator(__name__)

DECREES_SHOWN = 3


def missing_setup(battle: Battle) -> Illegal | None:
    """What has to be settled next before the first draw."""
    if battle.round:
        return None
    if battle.settings.nobility and not battle.decrees:
        return Illegal(_.later("The decrees come first: `decrees`"), headings.NOBILITY, "decrees")
    if not battle.pool and not all(army.cards for army in battle.armies.values()):
        cause = _.later("Choose the armies: `lineup NAME`, `deal` or `draft`")
        return Illegal(cause, headings.SEQUENCE, "lineup ", "deal", "draft")
    if not battle.initiative:
        return Illegal(_.later("Toss the initiative marker: `toss`"), headings.SEQUENCE, "toss")
    if battle.pool:
        return Illegal(
            _.later("{who} picks a card: `pick UNIT`", who=who(battle.picker)),
            headings.DRAFT,
            "pick ",
        )
    return None


class SetupFact(BattleFact):
    def check(self, battle: Battle) -> None:
        check_undecided(battle)
        if battle.round:
            raise Illegal(
                _.later("The set-up ended with the first draw"), headings.SEQUENCE, "toss"
            )
        self.verify(battle)

    def verify(self, battle: Battle) -> None:
        pass


def _start_over(battle: Battle, settings: Settings, step: Step) -> None:
    if battle != Battle.of(battle.settings):
        step.tell(_.later("The set-up starts over"), "")
    vars(battle).update(vars(Battle.of(settings)))


def _check_cards(battle: Battle, units: tuple[str, ...], count: int) -> None:
    if battle.settings.nobility and not battle.decrees:
        raise Illegal(_.later("The decrees come first: `decrees`"), headings.NOBILITY, "decrees")
    for unit in units:
        if unit not in battle.deck:
            cause = _.later("{unit}: that card needs `nobility` first", unit=UNITS[unit])
            raise Illegal(cause, headings.NOBILITY, "nobility")
    if not len(units) == len(set(units)) == count:
        raise Illegal(_.later("Name {n} different cards", n=count), headings.SEQUENCE)


def _hand_out(battle: Battle, armies: Iterable[tuple[str, ...]]) -> None:
    battle.armies = {player: Army.of(cards) for player, cards in enumerate(armies, 1)}
    battle.pool, battle.drafted = (), False


class Players(SetupFact):
    kind = "players"

    count: int

    def perform(self, battle: Battle, step: Step) -> None:
        _start_over(battle, battle.settings._replace(players=self.count), step)

    def describe(self, state: Battle) -> str:
        return _("Players: {n}", n=self.count)


class Nobility(SetupFact):
    kind = "nobility"

    on: bool

    def perform(self, battle: Battle, step: Step) -> None:
        _start_over(battle, battle.settings._replace(nobility=self.on), step)

    def describe(self, state: Battle) -> str:
        return _("With Nobility") if self.on else _("Without Nobility")


class Decrees(SetupFact):
    kind = "decrees"

    decrees: tuple[str, ...]

    def verify(self, battle: Battle) -> None:
        if not battle.settings.nobility:
            raise Illegal(_.later("Decrees need `nobility` first"), headings.NOBILITY, "nobility")
        if battle.pool or any(army.cards for army in battle.armies.values()):
            raise Illegal(
                _.later("Decrees are laid out before the armies are chosen"), headings.NOBILITY
            )
        if not len(self.decrees) == len(set(self.decrees)) == DECREES_SHOWN:
            raise Illegal(_.later("Name {n} different cards", n=DECREES_SHOWN), headings.NOBILITY)

    def perform(self, battle: Battle, step: Step) -> None:
        battle.decrees = self.decrees

    def describe(self, state: Battle) -> str:
        return _("Decrees: {cards}", cards=listed(self.decrees, DECREES))


class Lineup(SetupFact):
    kind = "lineup"

    name: str

    def verify(self, battle: Battle) -> None:
        if battle.settings.players != 2:
            raise Illegal(_.later("The named line-ups are for two players"), headings.REAL_BATTLES)
        for cards in lineup(self.name, battle.settings.as_written):
            _check_cards(battle, cards, battle.cards_each)

    def perform(self, battle: Battle, step: Step) -> None:
        _hand_out(battle, lineup(self.name, battle.settings.as_written))
        if self.name == "crecy" and not battle.settings.as_written:
            message = _.later("The English have the Ensign, not the Bannerman")
            step.tell(message, headings.PUBLISHED, weight=Weight.NOTABLE)
        if self.name == "first":
            battle.initiative = 1
            step.tell(_.later("{who} has the initiative", who=who(1)), headings.SEQUENCE)

    def describe(self, state: Battle) -> str:
        first, second = map(listed, lineup(self.name, state.settings.as_written))
        name = LINEUP_NAMES[self.name]
        return _(
            "Line-up «{name}»: {first} against {second}", name=name, first=first, second=second
        )


class Enrol(SetupFact):
    kind = "army"

    player: int
    cards: tuple[str, ...]

    def verify(self, battle: Battle) -> None:
        check_player(battle, self.player)
        if battle.pool:
            raise Illegal(_.later("A draft is under way: `pick UNIT`"), headings.DRAFT, "pick ")
        _check_cards(battle, self.cards, battle.cards_each)
        for player, army in battle.armies.items():
            if player != self.player and (taken := set(army.cards) & set(self.cards)):
                unit = UNITS[min(taken)]
                raise Illegal(_.later("{unit}: {who} has that card", unit=unit, who=who(player)))

    def perform(self, battle: Battle, step: Step) -> None:
        battle.armies[self.player] = Army.of(self.cards)

    def describe(self, state: Battle) -> str:
        return f"{who(self.player)}: {listed(self.cards)}"


class Deal(SetupFact):
    kind = "deal"

    cards: tuple[str, ...]  # The first player's, then the second's, and so on.

    def verify(self, battle: Battle) -> None:
        _check_cards(battle, self.cards, battle.cards_each * battle.settings.players)

    def perform(self, battle: Battle, step: Step) -> None:
        each = battle.cards_each
        _hand_out(battle, (self.cards[n : n + each] for n in range(0, len(self.cards), each)))

    def describe(self, state: Battle) -> str:
        return _("Dealt: {cards}", cards=listed(self.cards))


class Draft(Deal):
    kind = "draft"

    def perform(self, battle: Battle, step: Step) -> None:
        _hand_out(battle, [()] * battle.settings.players)
        battle.pool = self.cards

    def describe(self, state: Battle) -> str:
        return _("To draft: {cards}", cards=listed(self.cards))


class Pick(SetupFact):
    kind = "pick"

    player: int
    unit: str

    def verify(self, battle: Battle) -> None:
        if not battle.pool:
            raise Illegal(_.later("No draft is under way"), headings.DRAFT)
        if not battle.initiative:
            raise Illegal(_.later("Toss the initiative marker: `toss`"), headings.DRAFT, "toss")
        if self.player != battle.picker:
            raise Illegal(
                _.later("{who} is to play", who=who(battle.picker)), headings.DRAFT, "pick "
            )
        if self.unit not in battle.pool:
            cause = _.later("{unit}: that card is not on the table", unit=UNITS[self.unit])
            raise Illegal(cause, headings.DRAFT)

    def perform(self, battle: Battle, step: Step) -> None:
        battle.armies[self.player] = Army.of((*battle.armies[self.player].cards, self.unit))
        battle.pool = tuple(unit for unit in battle.pool if unit != self.unit)
        battle.drafted = True
        if not battle.pool and battle.settings.players == 2:
            battle.initiative = battle.clockwise(battle.initiative)[1]
            step.tell(
                _.later("{who} has the initiative", who=who(battle.initiative)), headings.DRAFT
            )

    def describe(self, state: Battle) -> str:
        return _("{who} picks: {unit}", who=who(self.player), unit=UNITS[self.unit])


class Toss(SetupFact):
    kind = "toss"

    player: int

    def verify(self, battle: Battle) -> None:
        check_player(battle, self.player)
        if battle.drafted:
            raise Illegal(_.later("The draft has settled who starts"), headings.DRAFT)

    def perform(self, battle: Battle, step: Step) -> None:
        battle.initiative = self.player

    def describe(self, state: Battle) -> str:
        return _("{who} wins the toss", who=who(self.player))
