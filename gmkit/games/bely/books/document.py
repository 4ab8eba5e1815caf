"""The document of `reconcile --json`, for a count."""

from __future__ import annotations

from typing import Any

from gmkit.core.rules import Scene
from gmkit.games.bely.books.audit import purchases, remarks
from gmkit.games.bely.books.days import Day, days
from gmkit.games.bely.books.entries import entry_of
from gmkit.games.bely.books.findings import latest_finding
from gmkit.games.bely.books.slips import Slip
from gmkit.games.bely.books.wording import other_units, sentence
from gmkit.games.bely.state.division import Division, Tally
from gmkit.games.bely.state.goods import NOTHING, Goods

Document = dict[str, Any]


def count_document(scene: Scene[Division]) -> Document:
    state = scene.state
    last = latest_finding(state)
    return {
        "difference": (last.difference if last else NOTHING)._asdict(),
        "explanations": [
            {"slips": list(map(_slip, slips))} for slips in (last.explanations if last else ())
        ],
        "mismatches": [],
        "standing": list(map(_slip, last.standing if last else ())),
        "count": last and {"at": str(last.counted.at), **_figures(last.counted.figures)},
        "tally": _tally(state.tallies[-1]) if state.tallies else None,
        **ledger_fields(scene),
    }


def _figures(figures: tuple[int | None, ...]) -> Document:
    return dict(zip(Goods._fields, figures, strict=True))


def _slip(slip: Slip) -> Document:
    movement = slip.movement
    return {
        "kind": slip.kind,
        "unit": slip.unit,
        "also": other_units(slip),
        "entry": movement and entry_of(movement),
        "day": movement and movement.at.day,
        "effect": slip.effect._asdict(),
        "text": sentence(slip),
    }


def _tally(tally: Tally) -> Document:
    return {"at": str(tally.at), "difference": dict(tally.surplus), "doubted": tally.doubted}


def _day(day: Day) -> Document:
    sums = {head: goods._asdict() for head, goods in day._asdict().items() if type(goods) is Goods}
    players = tuple(count and count.figures[good] for good, count in enumerate(day.counts))
    return {"day": day.day, **sums, "players": _figures(players)}


def ledger_fields(scene: Scene[Division]) -> Document:
    return {
        "days": list(map(_day, days(scene.state))),
        "deliveries": [
            {
                "night": purchase.number,
                "money_kopecks": purchase.night.money,
                "cost_kopecks": purchase.cost,
                "due": purchase.night.due._asdict(),
                "posted": purchase.posted._asdict(),
            }
            for purchase in purchases(scene.state)
        ],
        "audit": [{**remark._asdict(), "at": str(remark.at)} for remark in remarks(scene)],
    }
