"""The whole game as one line: its days and nights, its turning points, and the place in it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from textual.events import Click
from textual.message import Message
from textual.strip import Strip

from gmkit.core.time.calendar import Moment, Phase
from gmkit.core.view import Span, Tone
from gmkit.render import terminal
from gmkit.render.playback import Playback
from gmkit.tui.panes import Pane


class Scrubber(Pane[tuple[bool, int]]):
    @dataclass
    class Clicked(Message):
        second: float

    def __init__(self, playback: Playback[Any]) -> None:
        super().__init__()
        self._playback = playback
        self._background = lru_cache(maxsize=2)(self._days)

    def follow(self) -> None:
        self.show((self._playback.as_known, int(self._playback.second)))

    def draw(self, shown: tuple[bool, int]) -> list[Strip]:
        as_known, second = shown
        line, here = self._background(as_known, self.size.width), self._column(second)
        (cursor,) = self.strips(terminal.text(Span("█", Tone.GOOD)), 1)
        return [line.crop(0, here) + cursor + line.crop(here + 1)]

    def _days(self, as_known: bool, width: int) -> Strip:
        playback, calendar = self._playback, self._playback.game.timeline.calendar
        cells = [Span("─", Tone.FAINT)] * width
        if calendar:
            for column in range(len(cells)):
                if calendar.phase(calendar.moment(int(self._second(column)))) is Phase.NIGHT:
                    cells[column] = Span("·", Tone.FAINT)
        for position in playback.track.turning_points:
            cells[self._column(playback.second_of(position))] = Span("♦", Tone.WARN)
        for day in range(1, playback.game.clock.day + 1):
            column = self._column(playback.second_at(Moment(day, 0)))
            tone = Tone.WARN if cells[column].tone is Tone.WARN else Tone.STRONG
            cells[column] = Span(str(day % 10), tone)
        return self.strips(terminal.text(cells))[0]

    def on_click(self, event: Click) -> None:
        if offset := event.get_content_offset(self):
            self.post_message(self.Clicked(self._second(offset.x)))

    def _second(self, column: int) -> float:
        return column * self._playback.length / max(self.size.width - 1, 1)

    def _column(self, second: float) -> int:
        return round(max(second, 0) * (self.size.width - 1) / max(self._playback.length, 1))
