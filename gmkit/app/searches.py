"""Works out the to-do list's slow items in a thread, so that no redraw waits for them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from threading import Timer

from gmkit.core.view import Search, Todo

# Python's threads share one processor, so the redraw, and the rest of a burst of lines, go first.
_AFTER_THE_REDRAW = 0.15
_KEPT = 4


class Searches:
    def __init__(self, on_found: Callable[[], object]) -> None:
        self._on_found = on_found
        self._found: Sequence[tuple[object, Sequence[Todo]]] = ()
        self._thread: Timer | None = None

    def work_out(self, items: Iterable[Todo]) -> list[Todo]:
        """As `worked_out`, but an item stands in for its search until that is done."""
        return [each for item in items for each in self._result(item)]

    def _result(self, item: Todo) -> Sequence[Todo]:
        if item.search is None:
            return [item]
        for inputs, found in self._found:
            if inputs == item.search.inputs:
                return found
        stand_in = item._replace(search=None)
        if self._thread is None:
            self._thread = Timer(_AFTER_THE_REDRAW, self._run, [item.search, stand_in])
            self._thread.daemon = True
            self._thread.start()
        return [stand_in]

    def _run(self, search: Search, stand_in: Todo) -> None:
        found: Sequence[Todo] = [stand_in]  # A search that fails is not tried again.
        try:
            found = search.run()
        finally:
            self._found = [(search.inputs, found), *self._found[: _KEPT - 1]]
            self._thread = None
            self._on_found()
