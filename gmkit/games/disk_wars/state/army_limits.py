"""Whether an army may be fielded («Set-up», «Army»)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from gmkit.core.history.effects import Problem
from gmkit.core.i18n import Joined, Translator
from gmkit.core.name import Name
from gmkit.games.disk_wars.state import headings
from gmkit.games.disk_wars.state.nouns import CHAMPION, EVIL, GOOD, UNIQUE
from gmkit.games.disk_wars.state.scenario import Army

_ = Translator(__name__)


def summary(army: Army) -> str:
    race, share = _main_race(army)
    return _(
        "{player}: cost {cost} of {budget}; disks: {disks}, spells: {spells};"
        " race {race}: {share} of {whole}",
        player=army.player,
        cost=_cost(army),
        budget=army.budget,
        disks=len(army.disks),
        spells=len(army.spells),
        race=race,
        share=share,
        whole=_disk_cost(army),
    )


def faults(army: Army) -> Iterator[str]:
    return (f"{army.player}: {problem}" for problem in _problems(army))


def _problems(army: Army) -> Iterator[Problem]:
    if (cost := _cost(army)) > army.budget:
        message = _.later("the army costs {cost}, over {budget}", cost=cost, budget=army.budget)
        yield Problem(message, headings.SETUP)

    kinds = {profile.name: profile for profile in army.disks}.values()
    good, evil = ([it.name for it in kinds if it.alignment == side] for side in (GOOD, EVIL))
    if good and evil:
        message = _.later(
            "good disks ({good}) cannot serve with evil ones ({evil})",
            good=Joined(good),
            evil=Joined(evil),
        )
        yield Problem(message, headings.ARMY)

    race, share = _main_race(army)
    if 2 * share < _disk_cost(army):
        message = _.later(
            "one race must make up half the disks' cost; the largest, {race}, has {share} of {all}",
            race=race,
            share=share,
            all=_disk_cost(army),
        )
        yield Problem(message, headings.ARMY)

    copies = Counter(profile.name for profile in army.disks)
    for kind in kinds:
        name, n = kind.name, copies[kind.name]
        if UNIQUE in kind.traits and n > 1:
            yield Problem(_.later("{name} is unique; copies: {n}", name=name, n=n), headings.ARMY)
        elif 0 < kind.limit < n:
            message = _.later(
                "{name} is limited to {limit}; copies: {n}", name=name, limit=kind.limit, n=n
            )
            yield Problem(message, headings.ARMY)
        strangers = [it.name for it in kinds if it.race.text and it.race != kind.race]
        if CHAMPION in kind.traits and strangers:
            message = _.later(
                "{name} is a champion, and serves with no other race: {strangers}",
                name=name,
                strangers=Joined(strangers),
            )
            yield Problem(message, headings.ARMY)


def _disk_cost(army: Army) -> int:
    return sum(profile.cost for profile in army.disks)


def _cost(army: Army) -> int:
    return _disk_cost(army) + sum(spell.cost for spell in army.spells)


def _main_race(army: Army) -> tuple[Name, int]:
    shares = Counter[Name]()
    for profile in army.disks:
        if profile.race.text:
            shares[profile.race] += profile.cost
    return shares.most_common(1)[0] if shares else (Name.parse("—"), 0)
