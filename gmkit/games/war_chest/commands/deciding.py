"""From a line's arguments to its fact. No line can be forced: an illegal one is refused."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from gmkit.core.errors import BadInput, Refusal, SecretRefusal
from gmkit.core.history.effects import Problem
from gmkit.core.i18n import Translator
from gmkit.core.rules import LineContext
from gmkit.games.war_chest.commands.params import HexOrUnit
from gmkit.games.war_chest.facts import combat, setup
from gmkit.games.war_chest.facts.action import Action, check_turn, playable, takes_coin
from gmkit.games.war_chest.facts.base import BattleFact, Illegal, SecretlyIllegal, check_undecided
from gmkit.games.war_chest.facts.decrees import Discard, Proclaim, opponents, spied_hand
from gmkit.games.war_chest.facts.face_down import FaceDown, Recruit
from gmkit.games.war_chest.facts.manoeuvres import Order, Push, UseTactic, commanded
from gmkit.games.war_chest.facts.rounds import Draw, Resign
from gmkit.games.war_chest.state import headings
from gmkit.games.war_chest.state.battle import Battle
from gmkit.games.war_chest.state.cards import DECREES, UNITS

_ = Translator(__name__)

Decider = Callable[..., BattleFact]
AnOrder = TypeVar("AnOrder", bound=Order)


def refusal(illegal: Illegal) -> Refusal:
    kind = SecretRefusal if isinstance(illegal, SecretlyIllegal) else Refusal
    return kind(str(Problem(illegal.cause, illegal.rule)), *illegal.remedies)


def checked(read: Decider) -> Decider:
    """A verb's `decide`: it checks the fact that `read` makes of the turn and the arguments."""

    def decide(context: LineContext[Battle], *arguments: object) -> BattleFact:
        try:
            fact = read(context, *arguments)
            fact.check(context.state)
        except Illegal as illegal:
            raise refusal(illegal) from None
        # A preview that approved of the line would show that its coin is in the hand.
        context.rolled |= fact.hides_line or (
            isinstance(fact, Action) and takes_coin(context.state)
        )
        return fact

    return decide


def plain(kind: type[Action]) -> Decider:
    """For an action whose arguments are its fields."""
    make: Decider = kind
    return checked(
        lambda context, *arguments: make(check_turn(context.state, kind.kind), *arguments)
    )


def _order(
    kind: type[AnOrder], battle: Battle, subject: HexOrUnit, *aims: HexOrUnit | None
) -> AnOrder:
    player = check_turn(battle, kind.kind)
    troop = combat.troop_at(battle, _hex(battle, subject), kind.rule)
    hexes = tuple(_hex(battle, aim) for aim in aims if aim is not None)
    return kind(player, troop.unit, troop.hex, hexes)


def order(kind: type[Order]) -> Decider:
    return checked(lambda context, *arguments: _order(kind, context.state, *arguments))


@checked
def tactic(
    context: LineContext[Battle],
    subject: HexOrUnit,
    first: HexOrUnit | None,
    second: HexOrUnit | None,
    coin: str | None,
) -> UseTactic:
    battle = context.state
    if subject == "footman" and (footmen := battle.troops_of("footman")):
        # Their tactic is for both, so either will do that may be given the order.
        subject = min(footmen, key=lambda it: it not in commanded(battle, it.owner)).hex
    return replace(_order(UseTactic, battle, subject, first, second), coin=coin)


def face_down(kind: type[FaceDown]) -> Decider:
    def read(context: LineContext[Battle], coin: HexOrUnit | None) -> FaceDown:
        return kind(check_turn(context.state, kind.kind), _coin(playable(context.state), coin))

    return checked(read)


@checked
def recruit(context: LineContext[Battle], unit: str, coin: HexOrUnit | None) -> Recruit:
    battle = context.state
    player = check_turn(battle, Recruit.kind)
    if takes_coin(battle):
        return Recruit(player, _coin(playable(battle), coin), unit)
    if coin is not None:
        raise Illegal(_.later("This recruit costs no coin: leave the coin out"), Recruit.rule)
    return Recruit(player, None, unit)


@checked
def push(context: LineContext[Battle], target: HexOrUnit, to: int) -> Push:
    return Push(check_turn(context.state, Push.kind), _hex(context.state, target), to)


@checked
def discard(context: LineContext[Battle], coin: HexOrUnit | None) -> Discard:
    return Discard(check_turn(context.state, Discard.kind), _coin(spied_hand(context.state), coin))


@checked
def proclaim(context: LineContext[Battle], decree: str, victim: int | None) -> Proclaim:
    player = check_turn(context.state, Proclaim.kind)
    if decree != "spy" and victim:
        raise BadInput(_("Only the decree «Spy» names a player"))
    if decree == "spy" and not victim and len(others := opponents(context.state, player)) == 1:
        victim = others[0]
    return Proclaim(player, decree, victim or 0)


@checked
def draw(context: LineContext[Battle], player: int | None, coins: tuple[str, ...] | None) -> Draw:
    if coins is None:
        return Draw.rolled(context.state, context.dice(Draw.kind), player)
    Draw.check_due(context.state, player)
    first, *others = [player] if player else context.state.draws_due
    if others:
        raise BadInput(_("Say who drew them: `draw PLAYER COINS`"))
    return Draw((first,) * len(coins), coins)


@checked
def resign(context: LineContext[Battle], player: int | None) -> Resign:
    check_undecided(context.state)
    if player := player or context.state.actor:
        return Resign(player)
    raise BadInput(_("Say who resigns: `resign PLAYER`"))


@checked
def decrees(context: LineContext[Battle], cards: tuple[str, ...] | None) -> setup.Decrees:
    count = setup.DECREES_SHOWN
    return setup.Decrees(cards or context.dice("decrees").sample(DECREES, count))


def dealt(kind: type[setup.Deal]) -> Decider:
    def read(context: LineContext[Battle], cards: tuple[str, ...] | None) -> setup.Deal:
        count = context.state.cards_each * context.state.settings.players
        return kind(cards or context.dice(kind.kind).sample(context.state.deck, count))

    return checked(read)


@checked
def pick(context: LineContext[Battle], unit: str) -> setup.Pick:
    return setup.Pick(context.state.picker, unit)


@checked
def toss(context: LineContext[Battle], player: int | None) -> setup.Toss:
    return setup.Toss(player or context.dice("toss").pick(list(context.state.armies)))


def _hex(battle: Battle, spot: HexOrUnit) -> int:
    if isinstance(spot, int):
        return spot
    hexes = sorted(troop.hex for troop in battle.troops_of(spot))
    if not hexes:
        raise Illegal(_.later("{unit}: not on the board", unit=UNITS[spot]), headings.DEPLOY)
    if len(hexes) > 1:
        raise BadInput(_("Name the unit by its hex: {a} or {b}", a=hexes[0], b=hexes[1]))
    return hexes[0]


def _coin(hand: Sequence[str], coin: HexOrUnit | None) -> str:
    """A sole coin needs no naming."""
    if isinstance(coin, str):
        return coin
    if coin is None and len(hand) == 1:
        return hand[0]
    if coin is None or not 1 <= coin <= len(hand):
        raise BadInput(_("Name the coin, or its number in the hand: 1 to {n}", n=len(hand)))
    return hand[coin - 1]
