"""The command language."""

from __future__ import annotations

from gmkit.core.entering.verbs import COMMON
from gmkit.core.errors import BadInput, Refusal
from gmkit.core.i18n import Translator
from gmkit.core.language.grammar import Grammar, Verb
from gmkit.core.language.naming import Several
from gmkit.core.language.params import REASON, TEXT, Number, OneOf, Text
from gmkit.core.language.words import Term
from gmkit.core.rules import LineContext
from gmkit.games.afro_arub.commands import params as p
from gmkit.games.afro_arub.facts import (
    battlefield,
    deposits,
    leaders,
    peace,
    rolls,
    trade,
    troops,
    war,
)
from gmkit.games.afro_arub.facts.base import CampaignFact
from gmkit.games.afro_arub.state import headings
from gmkit.games.afro_arub.state.campaign import Campaign
from gmkit.games.afro_arub.state.nouns import AMMO, ASSETS, TURNS

_ = Translator(__name__)

_WORK = Term("work добывать --work")
_UPGRADE = Term("upgrade улучшить --upgrade")
_DIGGER = p.UnitNumber(lambda unit: unit.hex and unit.kind.digs)


def _buy(
    context: LineContext[Campaign], player: str, kind: str, n: int | None, place: str | None
) -> CampaignFact:
    if kind != AMMO:
        return troops.Purchase(player, kind, troops.numbers(context, n), place)
    if place not in (None, depot := context.state.players[player].province.capital):
        context.problem(_.later("The depot is at {hex}", hex=depot), headings.TROOPS)
    return trade.AmmoPurchase(player, n or 1)


def _grant(
    context: LineContext[Campaign], player: str, kind: str, n: int | None, place: str | None
) -> CampaignFact:
    return troops.Grant(player, kind, troops.numbers(context, n), place)


def _sell(
    context: LineContext[Campaign], player: str, good: str, n: int | None, place: str | None
) -> CampaignFact:
    seller = context.state.players[player]
    if n is None and seller.assets[good] <= 0:
        raise Refusal(_("{player} has no {good} to sell", player=seller.name, good=ASSETS[good]))
    return trade.Sale(player, good, n or seller.assets[good], place)


def _replenish(context: LineContext[Campaign], number: int, n: int | None) -> CampaignFact:
    unit = context.state.units[number]
    return troops.Replenishment(number, n or max(unit.kind.strength - unit.strength, 1))


def _deposit(
    context: LineContext[Campaign], place: str, action: str, unit: int | None
) -> CampaignFact:
    if (unit is None) != (action == _UPGRADE.code):
        raise BadInput(_("Write `deposit HEX work UNIT` or `deposit HEX upgrade`"))
    return deposits.Upgrade(place) if unit is None else battlefield.DepositWork(unit, place)


_WAR = (
    Verb(
        Term("start начать"),
        (),
        war.WarStart,
        _.later("Begin a war, once the armies are raised"),
        _.later("start"),
    ),
    Verb(
        Term("next дальше end-turn конец-хода"),
        (Number(p.COUNT.label, 1, TURNS).maybe,),
        lambda context, n: war.TurnEnd(n or 1),
        _.later("End the turn, or N turns: deposits yield, and troops arrive"),
        _.later("next"),
    ),
    Verb(
        Term("settle мир"),
        (p.STATE.maybe,),
        war.PeaceSettlement,
        _.later("Count the points and make peace; in a tie, name the winner"),
        _.later("settle"),
    ),
)
_ECONOMY = (
    Verb(
        Term("buy купить"),
        (p.PLAYER, p.WARES, p.COUNT.maybe, p.HEX.maybe),
        _buy,
        _.later("Buy troops or ammunition"),
        _.later("buy acacia militia 2"),
    ),
    Verb(
        Term("sell продать"),
        (p.PLAYER, p.GOOD, p.LOAD.maybe, p.HEX.maybe),
        _sell,
        _.later("Sell goods that have reached a market; without N, all of them"),
        _.later("sell acacia diamonds 7"),
    ),
    Verb(
        Term("work добывать"),
        (_DIGGER, p.DEPOSIT),
        battlefield.DepositWork,
        _.later("Put ragamuffins or militia on a deposit"),
        _.later("work 1 0101"),
    ),
    Verb(
        Term("upgrade улучшить"),
        (p.DEPOSIT,),
        deposits.Upgrade,
        _.later("Raise a deposit by a level; its holder pays"),
        _.later("upgrade 0101"),
    ),
    Verb(
        Term("deposit месторождение"),
        (p.DEPOSIT, OneOf(_WORK, _UPGRADE), _DIGGER.maybe),
        _deposit,
        _.later("Either of those two lines, with the deposit first"),
        _.later("deposit 0101 upgrade"),
    ),
    Verb(
        Term("transfer передать"),
        (p.PLAYER, p.PLAYER, p.AMOUNT, p.CHATTEL),
        trade.Transfer,
        _.later("Hand either currency, ammunition or goods to another player"),
        _.later("transfer acacia baobab 20 money"),
    ),
    Verb(
        Term("adjust поправить"),
        (p.PLAYER, p.CHANGE, p.ASSET, REASON),
        trade.Adjustment,
        _.later("Change a player's ledger by the referee's decision"),
        _.later("adjust acacia -3 diamonds the boat sank"),
    ),
)
_TROOPS = (
    Verb(
        Term("replenish пополнить"),
        (p.UnitNumber(lambda unit: 0 < unit.strength < unit.kind.strength), p.COUNT.maybe),
        _replenish,
        _.later("Pay for replacements or repairs; without N, up to full strength"),
        _.later("replenish 1 2"),
    ),
    Verb(
        Term("deploy выставить"),
        (p.UnitNumber(lambda unit: unit.is_ordered), p.SITE),
        troops.Deployment,
        _.later("Choose where a unit appears, when the capital is taken or isolated"),
        _.later("deploy 1 0102"),
    ),
    Verb(
        Term("grant выдать"),
        (p.PLAYER, p.TROOPS, p.COUNT.maybe, p.HEX.maybe),
        _grant,
        _.later("Give troops free and at once: a random event, a loser's bonus"),
        _.later("grant acacia mercenaries"),
    ),
    Verb(
        Term("load погрузить"),
        (p.UnitNumber(lambda unit: unit.hex and unit.kind.truck and not unit.loaded),),
        trade.AmmoLoading,
        _.later("A truck takes one load of ammunition from its depot"),
        _.later("load 1"),
    ),
    Verb(
        Term("unload разгрузить"),
        (p.UnitNumber(lambda unit: unit.loaded),),
        trade.AmmoUnloading,
        _.later("A truck hands its load out"),
        _.later("unload 1"),
    ),
)
_TABLE = (
    Verb(
        Term("move переместить идти"),
        (Several(p.UNIT, _.later("UNITS")), p.HEX),
        battlefield.Move,
        _.later("Where one or more units now stand"),
        _.later("move 1 0302"),
    ),
    Verb(
        Term("loss потери"),
        (p.UNIT, p.COUNT, p.ENEMY.maybe),
        battlefield.Loss,
        _.later("A unit loses strength"),
        _.later("loss 1 2"),
    ),
    Verb(
        Term("destroy уничтожить"),
        (p.UNIT, p.ENEMY.maybe),
        lambda context, unit, victor: battlefield.Loss(unit, None, victor),
        _.later("A unit is destroyed; name the enemy who scores"),
        _.later("destroy 1 fig"),
    ),
    Verb(
        Term("occupy занять"),
        (p.LANDMARK, p.ENEMY),
        battlefield.Occupation,
        _.later("A settlement, port, airport or deposit is taken, or taken back"),
        _.later("occupy 0102 fig"),
    ),
    Verb(
        Term("isolate изолировать"),
        (p.SITE,),
        lambda context, place: battlefield.Isolation(place, True),
        _.later("The referee rules a place isolated"),
        _.later("isolate 0202"),
    ),
    Verb(
        Term("relieve деблокировать"),
        (p.SITE,),
        lambda context, place: battlefield.Isolation(place, False),
        _.later("Its isolation ends"),
        _.later("relieve 0202"),
    ),
    Verb(
        Term("raze разрушить"),
        (p.DEPOSIT, p.ENEMY.maybe),
        deposits.Razing,
        _.later("A deposit is destroyed"),
        _.later("raze 0611 fig"),
    ),
    Verb(
        Term("reopen отстроить"),
        (p.DEPOSIT,),
        deposits.Reopening,
        _.later("The referee brings a destroyed deposit back"),
        _.later("reopen 0611"),
    ),
    Verb(
        Term("mission задание"),
        (p.PLAYER, p.COUNT, TEXT),
        battlefield.Mission,
        _.later("Victory points for a personal mission"),
        _.later("mission acacia 4 held the ford"),
    ),
    Verb(
        Term("roll бросок"),
        (rolls.DiceGroup(), Several(Number(_.later("FACES"), 0, 999)).maybe, TEXT.maybe),
        rolls.roll,
        _.later("Roll dice for the log, or type in what the table rolled"),
        _.later("roll 2d6 random event"),
    ),
)
_LEADERS = (
    Verb(
        Term("train развить"),
        (p.PLAYER, p.ATTRIBUTE, p.COUNT),
        leaders.Training,
        _.later("Put a leader's points into an attribute"),
        _.later("train acacia courage 3"),
    ),
    Verb(
        Term("kill убить"),
        (p.PLAYER, p.ENEMY.maybe),
        leaders.Killing,
        _.later("A player's chief is killed"),
        _.later("kill acacia fig"),
    ),
    Verb(
        Term("capture пленить"),
        (p.PLAYER, p.UNIT),
        leaders.Capture,
        _.later("A unit destroys a president's headquarters and takes him captive"),
        _.later("capture baobab 7"),
    ),
    Verb(
        Term("rescue отбить"),
        (p.PLAYER,),
        leaders.Rescue,
        _.later("His army wins him back"),
        _.later("rescue baobab"),
    ),
    Verb(
        Term("deliver доставить"),
        (p.PLAYER,),
        leaders.CaptiveDelivery,
        _.later("His captors bring him to their state's capital"),
        _.later("deliver baobab"),
    ),
    Verb(
        Term("heir наследник"),
        (p.PLAYER, Text(_.later("NAME")).maybe),
        leaders.Succession,
        _.later("Appoint an heir to a dead chief or a lost president"),
        _.later("heir acacia"),
    ),
)
_PEACE = (
    Verb(
        Term("cede уступить"),
        (p.Hex(peace.cedable), p.PLAYER),
        peace.Cession,
        _.later("A hex that is owed goes to one of the winners"),
        _.later("cede 0303 fig"),
    ),
    Verb(
        Term("improve построить"),
        (p.PLAYER, p.IMPROVEMENT, p.HEX.maybe),
        peace.Improving,
        _.later("Spend victory points on the province, the yacht or the gun-cart"),
        _.later("improve acacia bunker 0303"),
    ),
    Verb(
        Term("defect перебежать"),
        (p.PLAYER, p.PLAYER),
        peace.Defection,
        _.later("Two players of different states change places"),
        _.later("defect acacia fig"),
    ),
)

GRAMMAR = Grammar(
    {
        _.later("The war"): _WAR,
        _.later("The economy"): _ECONOMY,
        _.later("Troops"): _TROOPS,
        _.later("From the table"): _TABLE,
        _.later("Leaders"): _LEADERS,
        _.later("Between wars"): _PEACE,
        **COMMON,
    }
)
