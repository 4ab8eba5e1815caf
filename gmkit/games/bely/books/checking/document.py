"""The document of `reconcile BOOK --json`."""

from __future__ import annotations

from gmkit.core.rules import Scene
from gmkit.games.bely.books.checking.comparison import Comparison
from gmkit.games.bely.books.checking.mismatch import Mismatch
from gmkit.games.bely.books.checking.sentences import balance_counts, described, reading
from gmkit.games.bely.books.document import Document, ledger_fields
from gmkit.games.bely.books.reading.book import Place
from gmkit.games.bely.state.division import Division


def book_document(scene: Scene[Division], comparison: Comparison) -> Document:
    book = comparison.book
    return {
        "read": {
            "days": sorted({entry.day for entry in book.entries}),
            "rows": book.rows,
            "balances": balance_counts(book),
            "skipped": [_place(it.place) for it in (*book.skipped, *book.remarks)],
            "text": list(reading(comparison)),
        },
        "difference": comparison.difference._asdict(),
        "explanations": [],
        "mismatches": list(map(_mismatch, comparison.mismatches)),
        "first_day": comparison.parting_day,
        **ledger_fields(scene),
    }


def _place(place: Place) -> Document:
    return {"sheet": place.source.sheet, "cell": place.cell}


def _mismatch(mismatch: Mismatch) -> Document:
    return {
        "kind": mismatch.kind,
        "day": mismatch.day,
        "unit": mismatch.unit,
        "entry": mismatch.entry,
        "row": mismatch.places[0].row if mismatch.places else None,
        "cells": list(map(_place, mismatch.places)),
        "effect": mismatch.effect._asdict(),
        "text": described(mismatch),
    }
