"""A rule set's views as Rich renderables, for the command line and the console alike.

Everything goes through `printable` into `Text`, so nobody's words are read as markup or escapes.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import zip_longest
from typing import Any

from rich.cells import cell_len
from rich.console import (
    Console,
    ConsoleOptions,
    Group,
    OverflowMethod,
    RenderableType,
    RenderResult,
)
from rich.measure import Measurement
from rich.segment import Segment, SegmentLines
from rich.style import Style
from rich.text import Text

from gmkit.core.history.clock import Mode
from gmkit.core.history.common_facts import Heard
from gmkit.core.i18n import Translator
from gmkit.core.language.grammar import Grammar
from gmkit.core.language.line import MODIFIER_HELP, STAMP_HELP
from gmkit.core.rules import Scene
from gmkit.core.text import printable
from gmkit.core.time.calendar import Phase, minutes
from gmkit.core.view import Cell, Panel, Span, Todo, Tone, Urgency, spans_of
from gmkit.core.views.logbook import Record

_ = Translator(__name__)

STYLES = {
    Tone.PLAIN: "",
    Tone.FAINT: "dim",
    Tone.STRONG: "bold",
    Tone.GOOD: "green",
    Tone.WARN: "yellow",
    Tone.BAD: "bold red",
    Tone.GONE: "dim strike",
}
_SEGMENT_STYLES = {tone: Style.parse(style) if style else None for tone, style in STYLES.items()}
_SPACE = Segment(" ")
# A mark as well as a colour, for eyes and screens that tell no colours apart.
_URGENCIES = {
    Urgency.ALARM: Span("‼", Tone.BAD),
    Urgency.NOW: Span("!", Tone.WARN),
    Urgency.SOON: Span("•", Tone.PLAIN),
    Urgency.STEP: Span("□", Tone.PLAIN),
    Urgency.LATER: Span("·", Tone.FAINT),
    Urgency.DONE: Span("√", Tone.GOOD),
}


def text(cell: Cell) -> Text:
    return Text.assemble(*((printable(words), STYLES[tone]) for words, tone in spans_of(cell)))


def paragraph(words: object, tone: Tone = Tone.PLAIN) -> Text:
    """Like `text`, but line breaks are kept."""
    return Text("\n".join(map(printable, str(words).split("\n"))), STYLES[tone])


def width(panel: Panel) -> int:
    """How wide its table is with nothing wrapped."""
    widths = _column_widths(panel)
    return sum(widths) + len(widths) - 1


def height(panel: Panel) -> int:
    """How many rows its table has with nothing wrapped."""
    return len(panel.rows) + bool(panel.columns)


def _column_widths(panel: Panel) -> list[int]:
    columns = zip_longest(panel.columns, *panel.rows, fillvalue="")
    return [max(sum(cell_len(s.text) for s in spans_of(cell)) for cell in it) for it in columns]


def table(panel: Panel) -> RenderableType:
    return _Grid(panel)


class _Grid:
    def __init__(self, panel: Panel) -> None:
        self.panel = panel

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement(0, min(width(self.panel), options.max_width))

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield SegmentLines(table_lines(console, self.panel, options.max_width), new_lines=True)


def table_lines(
    console: Console, panel: Panel, room: int, *, wrap: bool = True
) -> Iterator[list[Segment]]:
    """Most rows need only padding. Rich's table wraps every cell, and takes 20 times as long."""
    widths = _column_widths(panel)
    for _excess in range(sum(widths) + len(widths) - 1 - room):
        widest = max(range(len(widths)), key=widths.__getitem__)
        widths[widest] = max(widths[widest] - 1, 1)
    heading = [[Span(title, Tone.FAINT) for title in panel.columns]] * bool(panel.columns)
    for row in (*heading, *panel.rows):
        cells = (
            _cell_lines(console, tuple(spans_of(cell or "")), widths[n], n in panel.figures, wrap)
            for n, (cell, _width) in enumerate(zip_longest(row, widths))
        )
        for parts in zip_longest(*cells):
            line: list[Segment] = []
            for part, blank in zip(parts, widths, strict=True):
                line += _SPACE, *(part or [Segment(" " * blank)])
            yield list(Segment.simplify(line[1:]))


@lru_cache(maxsize=1024)  # From one redraw to the next, few cells change.
def _cell_lines(
    console: Console, spans: tuple[Span, ...], room: int, right: bool, wrap: bool
) -> list[list[Segment]]:
    if sum(cell_len(span.text) for span in spans) <= room:
        lines = [[Segment(printable(words), _SEGMENT_STYLES[tone]) for words, tone in spans]]
    else:
        overflow: OverflowMethod = "fold" if wrap else "ellipsis"
        wrapped = text(list(spans)).wrap(console, room, overflow=overflow, no_wrap=not wrap)
        lines = [list(line.render(console)) for line in wrapped]
    gaps = (Segment(" " * (room - Segment.get_line_length(line))) for line in lines)
    return [[gap, *line] if right else [*line, gap] for gap, line in zip(gaps, lines, strict=True)]


def todo_line(item: Todo) -> Text:
    mark = _URGENCIES[Urgency.DONE if item.ticked else item.urgency]
    tone = Tone.FAINT if item.ticked else mark.tone if item.urgency is Urgency.ALARM else Tone.PLAIN
    detail = [Span(f" · {item.detail}", Tone.FAINT)] if item.detail else []
    line = text([mark, Span(f" {item.text}", tone), *detail])
    return line + "\n" + text(Span(f"» {item.say}", Tone.GOOD)) if item.say else line


def record_text(record: Record, *, details: bool = False, hint: str = "") -> Text:
    """The entry's words, then what followed from it and what is wrong with it."""
    if record.hidden:
        return text(Span(record.text, Tone.FAINT))
    if record.void:
        return text([Span(_("void") + " ", Tone.FAINT), Span(record.text, Tone.GONE)])
    lines = [text([Span(record.text), *[Span(f" · {hint}", Tone.FAINT)] * bool(hint)])]
    if isinstance(message := record.entry.facts[0], Heard) and message.duplicate:
        lines[0] += text(Span(" " + _("(a repeat)"), Tone.FAINT))
    for effect in record.effects if details else record.notable:
        lines.append(text(Span(f"→ {effect}", Tone.WARN if effect.weight else Tone.FAINT)))
    lines += (text(Span(f"! {problem}", Tone.BAD)) for problem in record.problems)
    lines += (text(Span(f"? {doubt}", Tone.WARN)) for doubt in record.doubts if details)
    return Text("\n").join(lines)


def explained(record: Record) -> Panel:
    """An entry in full, with all that followed from it."""
    lines = record_text(record, details=True).plain.split("\n")
    return Panel(f"#{record.entry.n}", [[line] for line in lines], legend="Esc")


def verb_panels(grammar: Grammar) -> list[Panel]:
    """Every verb with an example, a panel for each section."""

    def row(example: object, meaning: object, short: str = "") -> list[Cell]:
        abbreviation = [Span(f" ({short})", Tone.FAINT)] * bool(short)
        return [[Span(str(example), Tone.GOOD), *abbreviation], str(meaning)]

    panels = [
        Panel(str(section), [row(v.example, v.summary, v.term.shortest) for v in verbs])
        for section, verbs in grammar.sections.items()
    ]
    stamps = STAMP_HELP if any(verb.sets_clock for verb in grammar) else ()
    return [*panels, Panel(_("Before any line"), [row(*it) for it in (*stamps, *MODIFIER_HELP)])]


def titled(panel: Panel) -> Group:
    """For a plain terminal, where a frame would only get in the way of copying."""
    legend = [Span(f"  {it}", Tone.FAINT) for it in (panel.legend, panel.more_legend) if it]
    return Group("", text([Span(panel.title, Tone.STRONG), *legend]), table(panel))


def phase_name(scene: Scene[Any]) -> str:
    calendar, at = scene.timeline.calendar, scene.clock.at
    if calendar is None or calendar.phase(at) is Phase.SETUP:
        return _("Set-up")
    if calendar.phase(at) is Phase.DAY:
        return _("Day {day}", day=at.day)
    return _("Night {day}", day=at.day)


def clock_note(scene: Scene[Any]) -> Span:
    """Why the clock stands, or how long its phase has left."""
    calendar, clock = scene.timeline.calendar, scene.clock
    if calendar is None or clock.day == 0:
        return Span(_("not started"), Tone.FAINT)
    if clock.mode is Mode.ENDED:
        return Span(_("GAME OVER"), Tone.STRONG)
    if clock.mode is Mode.LAPSED:
        return Span(_("CLOCK HELD"), Tone.BAD)
    if clock.mode is Mode.STOPPED:
        return Span(_("PAUSED"), Tone.BAD)
    left = minutes(-(-clock.left(calendar) // 1))
    if calendar.phase(clock.at) is Phase.DAY:
        return Span(_("lights-out in {left}", left=left))
    return Span(_("dawn in {left}", left=left))
