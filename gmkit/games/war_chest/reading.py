"""From a line's arguments to its fact. No line can be forced: an illegal one is refused."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from gmkit.core.errors import BadInput, Refusal, SecretRefusal
from gmkit.core.history.effects import Problem
from gmkit.core.i18n import Translator
from gmkit.core.rules import LineContext
from gmkit.games.war_chest import combat, muster
from gmkit.games.war_chest.action import Action, check_turn, playable, takes_coin
from gmkit.games.war_chest.battle import Battle
from gmkit.games.war_chest.cards import DECREES, UNITS
from gmkit.games.war_chest.decrees import Discard, Proclaim, opponents, spied_hand
from gmkit.games.war_chest.face_down import FaceDown, Recruit
from gmkit.games.war_chest.manoeuvres import Order, Push, UseTactic
from gmkit.games.war_chest.params import Spot
from gmkit.games.war_chest.rounds import Draw, Resign
from gmkit.games.war_chest.rulings import Hidden, Illegal, Ruled, check_undecided

_ = Translator(__name__)

Reader = Callable[..., Ruled]


def refusal(illegal: Illegal) -> Refusal:
    kind = SecretRefusal if isinstance(illegal, Hidden) else Refusal
    return kind(str(Problem(illegal.cause, illegal.rule, "")))


def ruled(read: Reader) -> Reader:
    """A verb's `decide`: it checks the fact that `read` makes of the turn and the arguments."""

    def decide(context: LineContext[Battle], *arguments: object) -> Ruled:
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


def plain(kind: type[Action]) -> Reader:
    """For an action whose arguments are its fields."""
    make: Reader = kind
    return ruled(lambda context, *arguments: make(check_turn(context.state, kind.kind), *arguments))


def order(kind: type[Order]) -> Reader:
    def read(context: LineContext[Battle], subject: Spot, *aims: Spot | None) -> Order:
        battle = context.state
        player = check_turn(battle, kind.kind)
        if kind is UseTactic and subject == "footman" and battle.troops_of("footman"):
            subject = battle.troops_of("footman")[0].hex  # Their tactic is for both.
        troop = combat.troop_at(battle, _hex(battle, subject), kind.rule)
        hexes = tuple(_hex(battle, aim) for aim in aims if aim is not None)
        return kind(player, troop.unit, troop.hex, hexes)

    return ruled(read)


def face_down(kind: type[FaceDown]) -> Reader:
    def read(context: LineContext[Battle], coin: Spot | None) -> FaceDown:
        return kind(check_turn(context.state, kind.kind), _coin(playable(context.state), coin))

    return ruled(read)


@ruled
def recruit(context: LineContext[Battle], unit: str, coin: Spot | None) -> Recruit:
    battle = context.state
    player = check_turn(battle, Recruit.kind)
    if takes_coin(battle):
        return Recruit(player, _coin(playable(battle), coin), unit)
    if coin is not None:
        raise Illegal(_.later("This recruit costs no coin: leave the coin out"), Recruit.rule)
    return Recruit(player, None, unit)


@ruled
def push(context: LineContext[Battle], target: Spot, to: int) -> Push:
    return Push(check_turn(context.state, Push.kind), _hex(context.state, target), to)


@ruled
def discard(context: LineContext[Battle], coin: Spot | None) -> Discard:
    return Discard(check_turn(context.state, Discard.kind), _coin(spied_hand(context.state), coin))


@ruled
def proclaim(context: LineContext[Battle], decree: str, victim: int | None) -> Proclaim:
    player = check_turn(context.state, Proclaim.kind)
    if decree != "spy" and victim:
        raise BadInput(_("Only the decree «Spy» names a player"))
    if decree == "spy" and not victim and len(others := opponents(context.state, player)) == 1:
        victim = others[0]
    return Proclaim(player, decree, victim or 0)


@ruled
def draw(context: LineContext[Battle], player: int | None, coins: tuple[str, ...] | None) -> Draw:
    if coins is None:
        return Draw.rolled(context.state, context.dice(Draw.kind), player)
    Draw.check_due(context.state, player)
    first, *others = [player] if player else context.state.draws_due
    if others:
        raise BadInput(_("Say who drew them: `draw PLAYER COINS`"))
    return Draw((first,) * len(coins), coins)


@ruled
def resign(context: LineContext[Battle], player: int | None) -> Resign:
    check_undecided(context.state)
    if player := player or context.state.actor:
        return Resign(player)
    raise BadInput(_("Say who resigns: `resign PLAYER`"))


@ruled
def decrees(context: LineContext[Battle], cards: tuple[str, ...] | None) -> muster.Decrees:
    count = muster.DECREES_SHOWN
    return muster.Decrees(cards or context.dice("decrees").sample(DECREES, count))


def dealt(kind: type[muster.Deal]) -> Reader:
    def read(context: LineContext[Battle], cards: tuple[str, ...] | None) -> muster.Deal:
        count = context.state.cards_each * context.state.settings.players
        return kind(cards or context.dice(kind.kind).sample(context.state.deck, count))

    return ruled(read)


@ruled
def pick(context: LineContext[Battle], unit: str) -> muster.Pick:
    return muster.Pick(context.state.picker, unit)


@ruled
def toss(context: LineContext[Battle], player: int | None) -> muster.Toss:
    return muster.Toss(player or context.dice("toss").pick(list(context.state.armies)))


def _hex(battle: Battle, spot: Spot) -> int:
    if isinstance(spot, int):
        return spot
    hexes = sorted(troop.hex for troop in battle.troops_of(spot))
    if not hexes:
        raise Illegal(_.later("{unit}: not on the board", unit=UNITS[spot]), "L287")
    if len(hexes) > 1:
        raise BadInput(_("Name the unit by its hex: {a} or {b}", a=hexes[0], b=hexes[1]))
    return hexes[0]


def _coin(hand: Sequence[str], coin: Spot | None) -> str:
    """A sole coin needs no naming."""
    if isinstance(coin, str):
        return coin
    if coin is None and len(hand) == 1:
        return hand[0]
    if coin is None or not 1 <= coin <= len(hand):
        raise BadInput(_("Name the coin, or its number in the hand: 1 to {n}", n=len(hand)))
    return hand[coin - 1]
