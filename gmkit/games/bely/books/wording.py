"""Slips and findings in sentences."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from gmkit.core.i18n import Translator
from gmkit.core.time.calendar import Moment
from gmkit.games.bely.books.entries import amounts, named, signed, title
from gmkit.games.bely.books.findings import Finding, findings
from gmkit.games.bely.books.slips import Kind, Slip
from gmkit.games.bely.state.division import Division, Movement
from gmkit.games.bely.state.goods import GOODS, NOTHING, Goods, Roubles

_ = Translator(__name__)

SEARCHING = _.later("Comparing the books…")


class Verdict(NamedTuple):
    at: Moment
    agreed: bool  # When they were counted, whatever the master accepted afterwards.
    text: str


def verdicts(state: Division) -> list[Verdict]:
    return [
        Verdict(f.counted.at, f.counted.difference == NOTHING, verdict(f)) for f in findings(state)
    ]


def verdict(finding: Finding) -> str:
    if finding.agrees and finding.settled_by:
        return _(
            "The books differed ({goods}); entry #{n} brought the ledger to their figure",
            goods=differences(finding.counted.difference),
            n=finding.settled_by[-1].n,
        )
    if finding.agrees:
        if None not in finding.counted.figures:
            return _("The books agree")
        pairs = zip(GOODS, finding.counted.figures, strict=True)
        goods = ", ".join(str(good) for good, figure in pairs if figure is not None)
        return _("The books agree in what was counted: {goods}", goods=goods)
    if finding.explanations:
        return _("Most likely, {slips}", slips=explanation(finding.explanations[0]))
    if finding.new == NOTHING:
        return _("No new slip: the books differ by what was found before")
    return _("No slip explains the difference: {goods}", goods=differences(finding.new))


def differences(goods: Goods) -> str:
    return ", ".join(f"{good} {signed(n)}" for good, n in zip(GOODS, goods, strict=True) if n)


def explanation(slips: Sequence[Slip]) -> str:
    return _("; and ").join(map(sentence, slips))


def sentence(slip: Slip) -> str:
    text = _in_movement(slip, slip.movement) if slip.movement else _in_balance(slip)
    places = [place for place in dict.fromkeys(map(_place, slip.also)) if place != _place(slip)]
    if places:
        return _("{slip} (or {others})", slip=text, others=", ".join(places))
    return text


def other_units(slip: Slip) -> list[str]:
    units = dict.fromkeys(twin.unit for twin in slip.also)
    return [unit for unit in units if unit and unit != slip.unit]


def _place(slip: Slip) -> str:
    """Where else to look for it."""
    if slip.movement is None:
        return _("the closing figure")
    entry = title(slip.movement.kind, slip.unit)
    if slip.kind is Kind.EXTRA:
        return entry
    return _("{entry} at {at}", entry=entry, at=slip.movement.at)


def _in_movement(slip: Slip, movement: Movement) -> str:
    entry, written = named(movement), amounts(movement, slip.written)
    match slip.kind:
        case Kind.MISSED:
            return _("the books miss {entry}", entry=entry)
        case Kind.TWICE:
            return _("the books have {entry} twice", entry=entry)
        case Kind.SIGN:
            return _("the books have {entry} with the wrong sign", entry=entry)
        case Kind.EARLY:
            return _("the books have tonight's delivery ({goods}) before it came", goods=written)
        case Kind.EXTRA:
            return _(
                "the books have {entry} ({goods}), which the ledger lacks",
                entry=title(movement.kind, movement.unit),
                goods=written,
            )
    return _(
        "{entry} is written as {goods}: {cause}", entry=entry, goods=written, cause=cause(slip)
    )


def cause(slip: Slip) -> str:
    """Why a movement's amounts were written wrongly."""
    match slip.kind, slip.used:
        case Kind.METHOD, None if slip.movement and slip.movement.double:
            return _("with fuel, not at a double norm")
        case Kind.METHOD, None:
            return _("at a double norm, not with fuel")
        case Kind.NORM, str(unit):
            return _("the norm of unit {unit}", unit=unit)
        case Kind.SUPPLY, int(supply):
            return _("worked out from a supply of {sum} roub.", sum=Roubles(supply))
        case Kind.SHARES, tuple(shares):
            return _("worked out from the shares {shares}", shares="/".join(shares))
    return str(_CAUSES[slip.kind])


_CAUSES = {
    Kind.MISSED: _.later("the amounts are left out"),
    Kind.TWICE: _.later("the amounts are doubled"),
    Kind.SIGN: _.later("the wrong sign"),
    Kind.MIXED: _.later("the two ways of paying are mixed"),
    Kind.COLUMN: _.later("the wrong column"),
    Kind.DIGITS: _.later("two digits are swapped"),
    Kind.ROUNDING: _.later("rounded to the nearest, not down"),
}


def _in_balance(slip: Slip) -> str:
    match slip.kind, slip.used:
        case Kind.DIGITS, int(figure):
            return _(
                "two digits are swapped in the closing figure: {figure} for {meant}",
                figure=figure,
                meant=figure - sum(slip.effect),
            )
        case Kind.COLUMN, None:
            goods = " ↔ ".join(str(good) for good, n in zip(GOODS, slip.effect, strict=True) if n)
            return _("two closing figures have changed places: {goods}", goods=goods)
        case Kind.CARRY, None:
            return _("a sum has a slip in carrying: {goods}", goods=differences(slip.effect))
    return _("a difference that no slip explains: {goods}", goods=differences(slip.effect))
