"""The printed form of the division's book, for a staff that has a laptop."""

from __future__ import annotations

import io
from decimal import Decimal
from typing import Any

from xlsxwriter import Workbook

from gmkit.core.i18n import Translator
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.goods import TITLES, Goods, buy, roubles
from gmkit.games.bely.state.nouns import UnitState
from gmkit.reports.workbooks.writing import fit_to_paper, put

_ = Translator(__name__)

_HEADER, _BLANK_ROWS = 4, 500  # The header's row counts from 0.


def blank_book(state: Division) -> bytes:
    """It has no formulas: the sums are the players' part of the game (§3.3)."""
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        styles = {
            "title": workbook.add_format({"bold": True, "font_size": 14}),
            "caption": workbook.add_format({"bold": True}),
            "head": workbook.add_format(
                {"bold": True, "border": 1, "bg_color": "#E7E6E6", "align": "center"}
            ),
            "cell": workbook.add_format({"border": 1}),
            # As a number, «14,20» would lose its nought, and «1-2» would become a date.
            "text": workbook.add_format({"border": 1, "num_format": "@"}),
            "note": workbook.add_format({"text_wrap": True, "valign": "top"}),
        }
        _book(workbook.add_worksheet(_("Book")), state, styles)
        _norms(workbook.add_worksheet(_("Norms")), state, styles)
    return file.getvalue()


def _opening(state: Division) -> Goods:
    """Never today's stock, which is for the players to work out."""
    posted = next((it.change for it in state.movements if it.kind == "opening"), None)
    return posted or buy(state.supply, state.shares(0), state.settings.prices)


def _book(sheet: Any, state: Division, styles: dict[str, Any]) -> None:
    entries = [_("opening"), _("delivery"), _("treat"), _("refit"), _("adjust")]
    put(sheet, 0, 0, _("The division's book"), styles["title"])
    put(sheet, 1, 0, _("Every receipt and payment, a row each"), styles["caption"])
    put(sheet, 2, 0, _("The entry is one of:") + f" {', '.join(entries)}.")
    put(sheet, 3, 0, _("The unit is its number. Only an adjustment needs a sign."))
    left = _("Shells left"), _("Medicine left"), _("Fuel left")
    first = [1, entries[0], "", *_opening(state), *_opening(state)]
    for column, head in enumerate([_("Day"), _("Entry"), _("Unit"), *TITLES, *left]):
        put(sheet, _HEADER, column, head, styles["head"])
        sheet.set_column(column, column, 18 if column == 1 else len(str(head)) + 5)
        for row in range(_BLANK_ROWS):
            style = styles["text" if column == 2 else "cell"]
            put(sheet, _HEADER + 1 + row, column, "" if row else first[column], style)
    choice = {"validate": "list", "source": entries, "show_error": False}
    sheet.data_validation(_HEADER + 1, 1, _HEADER + _BLANK_ROWS, 1, choice)
    sheet.freeze_panes(_HEADER + 1, 0)
    sheet.repeat_rows(_HEADER)
    fit_to_paper(sheet)


def _norms(sheet: Any, state: Division, styles: dict[str, Any]) -> None:
    prices = state.settings.prices
    notes = (
        _(
            "Treat: medicine + fuel, or twice the medicine. Refit: shells + fuel, or twice the "
            "shells; a tank (▲) always needs fuel."
        ),
        _(
            "A delivery of each good is the supply × its share ÷ its price, rounded down. A shell "
            "costs {shells} roub., a medical kit {medicine}, a barrel of fuel {fuel}.",
            shells=roubles(prices.shells),
            medicine=roubles(prices.medicine),
            fuel=roubles(prices.fuel),
        ),
    )
    heads = ["№", _("Unit"), _("Officer"), _("Roub."), *TITLES]
    put(sheet, 0, 0, _("The division's norms"), styles["title"])
    for row, note in enumerate(notes, 1):
        sheet.merge_range(row, 0, row, len(heads) - 1, note, styles["note"])
        sheet.set_row(row, 32)
    for column, head in enumerate(heads):
        put(sheet, 3, column, head, styles["head"])
    standing = (it for it in state.pieces.values() if it.state is not UnitState.DESTROYED)
    for row, piece in enumerate(standing, 4):
        unit = piece.unit
        names = unit.id, unit.name + " ▲" * unit.is_tank, state.name(piece.officer)
        norms = Decimal(unit.supply) / 100, unit.shells, unit.medicine or "", unit.fuel
        for column, value in enumerate((*names, *norms)):
            put(sheet, row, column, value, styles["cell"])
    for column, width in enumerate((5, 30, 20, 10, 14, 14, 14)):
        sheet.set_column(column, column, width)
    sheet.ignore_errors({"number_stored_as_text": "A:A"})
    sheet.freeze_panes(4, 0)
    fit_to_paper(sheet)
