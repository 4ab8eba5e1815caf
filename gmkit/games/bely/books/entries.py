"""The ledger's movements as a book writes them, and as a sentence names them."""

from __future__ import annotations

from gmkit.core.i18n import Translator
from gmkit.games.bely.state.division import Movement
from gmkit.games.bely.state.goods import Goods

_ = Translator(__name__)

ENTRY_NAMES = {
    "opening": _.later("opening"),
    "delivery": _.later("delivery"),
    "treat": _.later("treat"),
    "refit": _.later("refit"),
    "adjust": _.later("adjust"),
}
_TITLES = {
    "opening": _.later("the opening stock"),
    "delivery": _.later("the delivery"),
    "settle": _.later("the settled gap"),
    "loss": _.later("the loss to the tanks"),
    "adjust": _.later("the adjustment"),
}


def entry_of(movement: Movement) -> str:
    """A book has no word but `adjust` for a settled gap or a loss."""
    return movement.kind if movement.kind in ENTRY_NAMES else "adjust"


def unsigned(goods: Goods) -> Goods:
    return Goods(*map(abs, goods))


def signed(figure: int) -> str:
    return f"{figure:+}" if figure else "0"


def title(kind: str, unit: str | None) -> str:
    if kind == "treat":
        return _("the treatment of {unit}", unit=unit)
    if kind == "refit":
        return _("the refit of {unit}", unit=unit)
    return str(_TITLES[kind])


def amounts(movement: Movement, change: Goods) -> Goods:
    """As people say them: a cost has no minus."""
    return unsigned(change) if movement.unit else change


def named(movement: Movement) -> str:
    return _(
        "{entry} ({goods}) at {at}",
        entry=title(movement.kind, movement.unit),
        goods=amounts(movement, movement.change),
        at=movement.at,
    )
