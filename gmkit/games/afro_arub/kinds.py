"""Every kind of fact that this game stores."""

from gmkit.core.history.stored_facts import kinds_of
from gmkit.games.afro_arub import battlefield, deposits, leaders, peace, rolls, trade, troops, war

KINDS = kinds_of(
    battlefield.Move,
    battlefield.Working,
    battlefield.Loss,
    battlefield.Occupation,
    battlefield.Isolation,
    battlefield.Mission,
    deposits.Upgrade,
    deposits.Razing,
    deposits.Reopening,
    leaders.Killing,
    leaders.Capture,
    leaders.Rescue,
    leaders.Delivery,
    leaders.Succession,
    leaders.Training,
    peace.Cession,
    peace.Improving,
    peace.Defection,
    rolls.Roll,
    trade.Sale,
    trade.Transfer,
    trade.Adjustment,
    trade.AmmoPurchase,
    trade.Loading,
    trade.Unloading,
    troops.Purchase,
    troops.Grant,
    troops.Deployment,
    troops.Replenishment,
    war.Outbreak,
    war.TurnEnd,
    war.Settlement,
)
