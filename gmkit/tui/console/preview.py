"""What a line would do, or did, in a few lines above the command line."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from rich.text import Text
from textual.strip import Strip

from gmkit.app.session import Session
from gmkit.core.entering.changes import changes
from gmkit.core.entering.refusals import Forbidden
from gmkit.core.entering.transaction import Receipt
from gmkit.core.errors import BadInput, GmkitError, SecretRefusal
from gmkit.core.i18n import Translator
from gmkit.core.language.completion import complete
from gmkit.core.language.words import Offer
from gmkit.core.rules import Scene
from gmkit.core.text import normalize
from gmkit.core.view import Audience, Cell, Span, Tone
from gmkit.core.views.logbook import record
from gmkit.render import terminal
from gmkit.tui.panes import Pane

_ = Translator(__name__)

_USUAL_ROWS = 2
_EXTRA_ROWS = 5
_TALL_SCREEN = 36
_MOST_OFFERS = 24
_OFFERS_WITH_NOTES = 2


class PreviewPane(Pane[Sequence[Cell]]):
    _most_rows = _USUAL_ROWS

    def tell(self, lines: Sequence[Cell], *, brief: bool = False) -> None:
        """It grows for what the master has to read whole, and shrinks once that is done with."""
        usual = _USUAL_ROWS + 2 * (self.screen.size.height >= _TALL_SCREEN)
        self._most_rows = usual if brief else usual + _EXTRA_ROWS
        self.show(lines)
        self.fit_height(max(len(self.lines), usual))

    def draw(self, shown: Sequence[Cell]) -> list[Strip]:
        return self.cut(self.strips(Text("\n").join(map(terminal.text, shown))), self._most_rows)


def foresee(session: Session[Any], scene: Scene[Any], line: str, audience: Audience) -> list[Cell]:
    """While the line is still being typed, what could come next matters more than its faults."""
    completion = complete(scene.rules.grammar, scene.state, line)
    words = [offer for offer in completion.offers if completion.stem + offer.text != line]
    offers = [_offers(words)] if words else []
    try:
        receipt = session.preview(line)
    except BadInput as error:
        if offers and completion.verb:
            return [Span(completion.verb.usage, Tone.FAINT), *offers]
        return [*offers] or [Span(str(error), Tone.FAINT)]
    except SecretRefusal:
        receipt = None
    except GmkitError as error:
        causes = error.causes if isinstance(error, Forbidden) else str(error).split("\n")
        return [*(Span(f"× {cause}", Tone.WARN) for cause in causes), *offers]
    if receipt is None or receipt.rolled:
        return [Span(_("Enter shows what comes of it"), Tone.FAINT), *offers]
    told = list(_tell(receipt, line, Audience.MASTER if _is_own(receipt) else audience, "→ "))
    return [*told, *offers] if len(told) < _USUAL_ROWS else told


def recount(receipt: Receipt[Any], line: str, audience: Audience) -> list[Cell]:
    return list(_tell(receipt, line, audience, f"√ #{receipt.entry.n} "))


def complaint(error: GmkitError, *, has_remedies: bool) -> list[Cell]:
    first, *rest = str(error).split("\n")
    lines = [[Span(f"× {first}", Tone.BAD)], *([Span(f"  {line}", Tone.WARN)] for line in rest)]
    if has_remedies:
        lines[-1].append(Span(" " + _("(Tab types it)"), Tone.FAINT))
    return list(lines)


def _is_own(receipt: Receipt[Any]) -> bool:
    """A note's words are on the command line already."""
    return receipt.entry.kind == "note"


def _tell(receipt: Receipt[Any], line: str, audience: Audience, mark: str) -> Iterator[Cell]:
    entry, before, after = receipt.entry, receipt.before, receipt.after
    told = record(after.timeline, entry)
    if told.secret and audience is not Audience.MASTER:
        hint = (
            [Span(f"{words}. ", Tone.STRONG)]
            if (words := entry.facts[0].public_text(after.state))
            else []
        )
        yield [
            Span(mark, Tone.GOOD),
            *hint,
            Span(_("A secret: F2 shows it in the log"), Tone.FAINT),
        ]
        return
    head = [Span(mark, Tone.GOOD)]
    if entry.open_line and normalize(entry.open_line).split()[0] not in normalize(line):
        head.append(Span(f"{entry.line} — ", Tone.GOOD))  # It was typed in the wrong layout.
    if entry.at < entry.entered:
        head.append(Span(f"@{entry.at} ", Tone.WARN))
    yield [*head, Span(told.text, Tone.STRONG), *_figures(before, after, audience)]
    gained, lost = changes(before.timeline, after.timeline, entry)
    spans = [Span(str(effect.message), _tone(effect.weight)) for effect in gained]
    spans += (Span(_("no longer: {what}", what=effect.message), Tone.WARN) for effect in lost)
    if spans:
        yield [part for span in dict.fromkeys(spans) for part in (Span(" · ", Tone.FAINT), span)][
            1:
        ]


def _tone(weight: int) -> Tone:
    return (Tone.PLAIN, Tone.WARN, Tone.BAD)[weight]


def _figures(before: Scene[Any], after: Scene[Any], audience: Audience) -> Iterator[Span]:
    """The figures at the head of the screen that the line changes."""
    old, new = (
        {
            title: terminal.text(cell).plain
            for panel in scene.rules.head(scene, audience)
            for row in panel.rows[:1]
            for title, cell in zip(panel.columns, row, strict=False)
        }
        for scene in (before, after)
    )
    for title, figure in new.items():
        if title in old and figure != old[title]:
            yield Span(f" · {title} {old[title]}→{figure}", Tone.FAINT)


def _offers(offers: list[Offer]) -> list[Span]:
    spans = [Span("Tab: ", Tone.FAINT)]
    for offer in offers[:_MOST_OFFERS]:
        spans.append(Span(f"{offer.text} ", Tone.GOOD))
        if offer.note and len(offers) <= _OFFERS_WITH_NOTES:
            spans.append(Span(f"{offer.note}  ", Tone.FAINT))
    return spans + [Span("…", Tone.FAINT)] * (len(offers) > _MOST_OFFERS)
