"""What a line would do, did, or was turned down for, in a few rows for the given audience."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from gmkit.app.command_line import pastes, suggestions
from gmkit.app.command_line.meaning import LineMeaning
from gmkit.app.command_line.outbox import Unconfirmed
from gmkit.core.entering.refusals import Forbidden
from gmkit.core.entering.transaction import Receipt
from gmkit.core.errors import Answer, BadInput, GmkitError, ScriptFailed, SecretRefusal
from gmkit.core.history.common_facts import is_retraction
from gmkit.core.history.effects import Problem, Weight
from gmkit.core.i18n import Translator
from gmkit.core.language.completion import Completion, complete
from gmkit.core.language.words import Offer
from gmkit.core.rules import Scene
from gmkit.core.text import normalize
from gmkit.core.view import Audience, Cell, Span, Tone, dotted, spans_of
from gmkit.core.views.logbook import record
from gmkit.render.terminal import phase_name

_ = Translator(__name__)

_MOST_OFFERS = 24
_OFFERS_WITH_NOTES = 2


class Preview(NamedTuple):
    rows: Sequence[Cell] = ()
    choices: Sequence[str] = ()  # The lines that it suggests, for Tab.
    brief: bool = False  # It is not worth covering the log for.


def foresee(
    scene: Scene[Any],
    text: str,
    meant: LineMeaning | GmkitError,
    audience: Audience,
    cautions: Sequence[Problem] = (),
) -> Preview:
    """While the line is still being typed, what could come next matters more than its faults."""
    grammar = scene.rules.grammar
    completion = Completion(text, [], None)
    if pastes.BREAK not in text:
        completion = complete(grammar, scene.state, text)
    choices = suggestions.completions(completion)
    words = [offer for offer in completion.offers if completion.stem + offer.text != text]
    offers = [_offers(words)] if words else []
    if isinstance(meant, LineMeaning):
        doubts = _doubts(scene, [*meant.doubts, *cautions])
        rows = [*_would(meant, text, audience), *doubts.rows]
        return Preview([*rows, *offers] if len(rows) == 1 else rows, [*doubts.choices, *choices])
    remedies = suggestions.remedies(grammar, meant.remedies)
    if isinstance(meant.error if isinstance(meant, ScriptFailed) else meant, SecretRefusal):
        return Preview([_unforeseeable(), *offers], choices)
    if isinstance(meant, Answer):
        return Preview(str(meant).split("\n"), [*remedies, *choices])
    if isinstance(meant, BadInput) and offers:
        usage = [Span(completion.verb.usage, Tone.FAINT)] if completion.verb else []
        return Preview([*usage, *offers], choices)
    if isinstance(meant, BadInput):
        faint = [Span(line, Tone.FAINT) for line in str(meant).split("\n")]
        return Preview(faint, [*remedies, *choices])
    causes = meant.causes if isinstance(meant, Forbidden) else str(meant).split("\n")
    rows = [*(Span(f"× {cause}", Tone.WARN) for cause in causes), *offers]
    return Preview(rows, [*choices, *remedies] if offers else [*remedies, *choices])


def recount(saved: LineMeaning, text: str, audience: Audience) -> Preview:
    parts = saved.receipt.parts
    if len(parts) == 1:
        rows = _rows(saved, text, audience, f"√ #{parts[0].entry.n} ")
        return Preview(rows, brief=not _is_read_whole(parts[0], audience))
    numbers = Span(f"√ #{parts[0].entry.n}–#{parts[-1].entry.n} ", Tone.GOOD)
    texts = (Span(_words(part, audience), Tone.STRONG) for part in parts)
    return Preview([[numbers, *dotted(texts)]], brief=True)


def _is_read_whole(part: Receipt[Any], audience: Audience) -> bool:
    """A game without a clock can wait while its turning point covers the foot of the log."""
    timeline = part.after.timeline
    effects = record(timeline, part.entry, audience).effects
    return timeline.calendar is None and any(it.weight is Weight.TURNING for it in effects)


def complaint(
    scene: Scene[Any], text: str, error: GmkitError, audience: Audience, key: str = "Enter"
) -> Preview:
    """`key` is the one that would enter the line again."""
    if isinstance(error, Unconfirmed):
        again = _("Not saved yet. If that is right, press {key} again", key=key)
        again += _("; if not, Esc") * (key == "Enter")
        doubts = _doubts(scene, error.doubts)
        rows = [*[changed()] * error.changed, *doubts.rows, *_would(error.meaning, text, audience)]
        return Preview([Span(f"? {again}", Tone.BAD), *rows], doubts.choices)
    first, *rest = str(error).split("\n")
    lines = [[Span(f"× {first}", Tone.BAD)], *([Span(f"  {line}", Tone.WARN)] for line in rest)]
    if remedies := suggestions.remedies(scene.rules.grammar, error.remedies):
        hint = _("(Tab types it)") if len(remedies) == 1 else f"(Tab: {remedies[0].strip()})"
        lines[-1].append(Span(f" {hint}", Tone.FAINT))
    return Preview(lines, remedies)


def changed() -> Span:
    return Span("! " + _("The game has moved on since this was typed. Now it means:"), Tone.WARN)


def _unforeseeable() -> Span:
    return Span(_("Enter shows what comes of it"), Tone.FAINT)


def _would(meaning: LineMeaning, text: str, audience: Audience) -> list[Cell]:
    if any(part.rolled for part in meaning.receipt.parts):
        lines = (Span(f"→ {part.entry.line}", Tone.GOOD) for part in meaning.receipt.parts)
        plain = len(meaning.receipt.parts) == 1 and _is_as_typed(meaning.receipt, text)
        return [*(() if plain else lines), _unforeseeable()]
    return _rows(meaning, text, audience, "→ ", typing=True)


def _rows(
    meaning: LineMeaning, text: str, audience: Audience, mark: str, *, typing: bool = False
) -> list[Cell]:
    """A row for each line, and one for what follows from them all."""
    parts, rows = meaning.receipt.parts, []
    for part in parts:
        entry = part.entry
        # A secret that is on the command line already is not worth withholding.
        reader = Audience.MASTER if typing and not is_retraction(entry) else audience
        row = [Span(mark, Tone.GOOD)]
        line = record(part.after.timeline, entry, reader).line
        if line and (len(parts) > 1 or not _is_as_typed(part, text)):
            row.append(Span(f"{line} — ", Tone.GOOD))
        if entry.at < entry.entered:
            row.append(Span(f"@{entry.at} ", Tone.WARN))
        rows.append([*row, Span(_words(part, reader), Tone.STRONG)])
    rows[-1] += _figures(parts[0].before, parts[-1].after, audience)
    withheld = not typing and record(parts[-1].after.timeline, parts[-1].entry, audience).hidden
    consequences = [] if withheld else dotted(meaning.consequences)
    return [*rows, consequences] if consequences else list(rows)


def _words(part: Receipt[Any], audience: Audience) -> str:
    entry, told = part.entry, record(part.after.timeline, part.entry, audience)
    if told.hidden:
        hint = entry.facts[0].public_text(part.after.state)
        return ". ".join(filter(None, [hint, _("A secret: F2 shows it in the log")]))
    if told.withheld or len(entry.facts) > 1:
        return told.text
    return entry.facts[0].read_back(part.before.timeline.before(entry.order).state) or told.text


def _is_as_typed(part: Receipt[Any], text: str) -> bool:
    return normalize(part.entry.line or "") in normalize(text)


def _doubts(scene: Scene[Any], doubts: Sequence[Problem]) -> Preview:
    rows: list[Cell] = []
    choices: list[str] = []
    for doubt in doubts:
        lines = suggestions.remedies(scene.rules.grammar, doubt.remedies)
        offered = [Span(" Tab: ", Tone.FAINT), *dotted(Span(line, Tone.GOOD) for line in lines)]
        rows.append([Span(f"? {doubt}", Tone.WARN), *(offered if lines else ())])
        choices += lines
    return Preview(rows, choices)


def _figures(before: Scene[Any], after: Scene[Any], audience: Audience) -> Iterator[Span]:
    """The phase and the figures at the head of the screen, where the line changes them."""
    if (was := phase_name(before)) != (will_be := phase_name(after)):
        yield Span(f" · {was}→{will_be}", Tone.WARN)
    old, new = (
        {
            title: "".join(span.text for span in spans_of(cell))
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
