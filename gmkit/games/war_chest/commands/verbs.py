"""War Chest's command language."""

from __future__ import annotations

from gmkit.core.entering.verbs import COMMON
from gmkit.core.i18n import Translator
from gmkit.core.language.grammar import Decision, Grammar, Verb
from gmkit.core.language.naming import Several
from gmkit.core.language.params import OneOf, Param, Text
from gmkit.core.language.words import Term
from gmkit.core.rules import LineContext
from gmkit.games.war_chest.commands import deciding
from gmkit.games.war_chest.commands.deciding import checked, face_down, order, plain
from gmkit.games.war_chest.commands.params import (
    COIN,
    HEX,
    PLAYER,
    TARGET,
    TROOP,
    UNIT,
    CardName,
    OfAction,
    PaidWith,
)
from gmkit.games.war_chest.facts import setup
from gmkit.games.war_chest.facts.base import Illegal
from gmkit.games.war_chest.facts.decrees import Reinforce
from gmkit.games.war_chest.facts.face_down import Initiative, Pass
from gmkit.games.war_chest.facts.manoeuvres import Attack, Control, Defend, Move, Skip, wrong_coin
from gmkit.games.war_chest.facts.placing import Bolster, Deploy, Redeploy
from gmkit.games.war_chest.facts.rounds import Tie
from gmkit.games.war_chest.facts.tactics import TACTICS
from gmkit.games.war_chest.state import headings
from gmkit.games.war_chest.state.battle import Battle
from gmkit.games.war_chest.state.cards import COINS, DECREES, LINEUP_NAMES, PILES, ROYAL, WITH

_ = Translator(__name__)

_DECREE = CardName(_.later("DECREE"), DECREES)
_CARDS = Several(UNIT, _.later("UNITS"))
_NAMED_COIN = CardName(_.later("COIN"), COINS, lambda battle: ())
_PAID_WITH = PaidWith(WITH.term, _NAMED_COIN)


def _of(kind: str, *params: Param) -> tuple[Param, ...]:
    return tuple(OfAction(kind, param) for param in params)


_COIN_VERBS = (
    Verb(
        Term("deploy вывести"),
        _of("deploy", UNIT, HEX),
        plain(Deploy),
        _.later("Put a coin on an empty location of your faction"),
        _.later("deploy pikeman 10"),
    ),
    Verb(
        Term("bolster усилить"),
        _of("bolster", TROOP),
        order(Bolster),
        _.later("Add a coin to its unit's stack"),
        _.later("bolster pikeman"),
    ),
    Verb(
        Term("move ход переместить"),
        _of("move", TROOP, HEX),
        order(Move),
        _.later("Move a unit by one hex. A unit is named by its type or its hex"),
        _.later("move pikeman 11"),
    ),
    Verb(
        Term("attack атака атаковать"),
        _of("attack", TROOP, TARGET),
        order(Attack),
        _.later("Take a coin from an adjacent enemy"),
        _.later("attack pikeman scout"),
    ),
    Verb(
        Term("control контроль"),
        _of("control", TROOP),
        order(Control),
        _.later("Take the location under a unit"),
        _.later("control pikeman"),
    ),
    Verb(
        Term("tactic тактика"),
        (
            OfAction("tactic", TROOP),
            *(aim.maybe for aim in _of("tactic", TARGET, TARGET)),
            _PAID_WITH.maybe,
        ),
        deciding.tactic,
        _.later("Use a card's tactic; the table of cards gives its words"),
        _.later("tactic cavalry 19 pikeman"),
    ),
    Verb(
        Term("recruit призвать"),
        (OfAction("recruit", UNIT), COIN.maybe),
        deciding.recruit,
        _.later("Take a coin from the supply, for one face down: by name, or its number in hand"),
        _.later("recruit pikeman 2"),
    ),
    Verb(
        Term("initiative инициатива перехват"),
        (COIN.maybe,),
        face_down(Initiative),
        _.later("Play first from the next round on, for a coin face down"),
        _.later("initiative 1"),
    ),
    Verb(
        Term("pass пас"),
        (COIN.maybe,),
        face_down(Pass),
        _.later("Discard a coin face down"),
        _.later("pass 3"),
    ),
    Verb(
        Term("proclaim огласить"),
        (OfAction("proclaim", _DECREE), PLAYER.maybe),
        deciding.proclaim,
        _.later("Use a decree, for the royal coin; the next line carries it out"),
        _.later("proclaim march"),
    ),
)


def _decided(context: LineContext[Battle], *words: object) -> Decision:
    command = GRAMMAR.parse(" ".join(map(str, filter(None, words))), context.state)
    return command.verb.decide(context, *command.arguments)


def _pays_for_another(battle: Battle, coin: str) -> bool:
    """Whether a coin can pay only for another unit's tactic, which the line then names."""
    if coin not in TACTICS:
        return coin != ROYAL
    return battle.settings.as_written and (coin == "royal-guard" or not battle.troops_of(coin))


def _play(context: LineContext[Battle], coin: str, kind: str, rest: str | None) -> Decision:
    if kind in ("recruit", "initiative", "pass"):
        return _decided(context, kind, rest, coin)
    if coin == ROYAL and kind in ("proclaim", "tactic"):
        return _decided(context, kind, kind == "tactic" and "royal-guard", rest)
    if kind == "tactic" and rest and _pays_for_another(context.state, coin):
        return _decided(context, kind, rest, WITH.term, coin)
    if coin == ROYAL or kind == "proclaim" or (coin, kind) == ("royal-guard", "tactic"):
        raise deciding.refusal(wrong_coin(headings.ROYAL_COIN))
    return _decided(context, kind, coin, rest)


def _choose(context: LineContext[Battle], option: str) -> Decision:
    grant, verb = context.state.grant, GRAMMAR.verb(option.split()[0])
    if grant is None:
        raise deciding.refusal(Illegal(_.later("No choice is awaited")))
    is_line = verb is not None and verb.term.code in (*grant.kinds, Skip.kind)
    return _decided(context, None if is_line else grant.kinds[0], option)


_ANSWERS = (
    Verb(
        Term("skip пропустить"),
        (),
        plain(Skip),
        _.later("Decline what a card offers"),
        _.later("skip"),
    ),
    Verb(
        Term("defend защита"),
        (CardName(_.later("supply|stack"), PILES),),
        plain(Defend),
        _.later("Choose which coin the attacked Royal guard loses"),
        _.later("defend supply"),
    ),
    Verb(
        Term("push оттеснить"),
        _of("push", TARGET, HEX),
        deciding.push,
        _.later("After the Bannerman's manoeuvre, move an adjacent enemy"),
        _.later("push scout 20"),
    ),
    Verb(
        Term("redeploy перегруппировать"),
        _of("redeploy", TROOP, HEX),
        order(Redeploy),
        _.later("By decree, deploy a friendly unit again"),
        _.later("redeploy pikeman 10"),
    ),
    Verb(
        Term("reinforce вернуть"),
        _of("reinforce", UNIT),
        plain(Reinforce),
        _.later("By decree, return a lost coin to the supply"),
        _.later("reinforce pikeman"),
    ),
    Verb(
        Term("discard сбросить"),
        (COIN.maybe,),
        deciding.discard,
        _.later("By decree, discard a coin from the hand that you spy on"),
        _.later("discard 2"),
    ),
    Verb(
        Term("choose выбрать"),
        (Text(_.later("OPTION")),),
        _choose,
        _.later("Any of these answers, without its verb"),
        _.later("choose supply"),
    ),
)

_SETUP = (
    Verb(
        Term("players игроки"),
        (OneOf(Term("2 2"), Term("4 4")),),
        checked(lambda context, count: setup.Players(int(count))),
        _.later("Two players, or two teams: 1 and 3 against 2 and 4"),
        _.later("players 4"),
    ),
    Verb(
        Term("nobility аристократия"),
        (OneOf(Term("on да"), Term("off нет")).maybe,),
        checked(lambda context, switch: setup.Nobility(switch != "off")),
        _.later("Play with the Nobility expansion"),
        _.later("nobility"),
    ),
    Verb(
        Term("decrees указы"),
        (Several(_DECREE, _.later("DECREES")).maybe,),
        deciding.decrees,
        _.later("Lay out three decrees: at random, or those named"),
        _.later("decrees"),
    ),
    Verb(
        Term("lineup состав preset"),
        (CardName(_.later("NAME"), LINEUP_NAMES),),
        checked(lambda context, name: setup.Lineup(name)),
        _.later("Armies from the rules: first, gaugamela, bannockburn, crecy, bosworth"),
        _.later("lineup first"),
    ),
    Verb(
        Term("deal раздать"),
        (_CARDS.maybe,),
        deciding.dealt(setup.Deal),
        _.later("Deal the armies at random"),
        _.later("deal"),
    ),
    Verb(
        Term("army армия"),
        (PLAYER, _CARDS),
        checked(lambda context, player, cards: setup.Enrol(player, cards)),
        _.later("Give a player the cards named"),
        _.later("army 1 archer knight scout marshal"),
    ),
    Verb(
        Term("draft отбор"),
        (_CARDS.maybe,),
        deciding.dealt(setup.Draft),
        _.later("Lay out cards to pick from: at random, or those named"),
        _.later("draft"),
    ),
    Verb(
        Term("pick взять"),
        (UNIT,),
        deciding.pick,
        _.later("Take a card in the draft"),
        _.later("pick knight"),
    ),
    Verb(
        Term("toss жребий"),
        (PLAYER.maybe,),
        deciding.toss,
        _.later("Toss the initiative marker, or name who won it"),
        _.later("toss"),
    ),
)

GRAMMAR: Grammar = Grammar(
    {
        _.later("A round"): (
            Verb(
                Term("draw тянуть"),
                (PLAYER.maybe, Several(_NAMED_COIN, _.later("COINS")).maybe),
                deciding.draw,
                _.later("Draw the coins that are due; with real bags, name the player and coins"),
                _.later("draw"),
            ),
            *_COIN_VERBS,
            Verb(
                Term("play сыграть"),
                (
                    _NAMED_COIN,
                    OneOf(*(verb.term for verb in _COIN_VERBS), label=_.later("ACTION")),
                    Text(_.later("WORDS")).maybe,
                ),
                _play,
                _.later("Any of these actions, with its coin named first"),
                _.later("play pikeman move 11"),
            ),
        ),
        _.later("When a card asks"): _ANSWERS,
        _.later("Before the first draw"): _SETUP,
        _.later("Ending early"): (
            Verb(
                Term("resign сдаться"),
                (PLAYER.maybe,),
                deciding.resign,
                _.later("Give the game up, for one's whole faction"),
                _.later("resign 2"),
            ),
            Verb(
                Term("tie ничья"),
                (),
                checked(lambda context: Tie()),
                _.later("Agree to a draw"),
                _.later("tie"),
            ),
        ),
        **COMMON,
    }
)
