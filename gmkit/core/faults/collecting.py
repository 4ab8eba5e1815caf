"""Going on after a fault, so that the user mends them all before the next run."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import ParamSpec, TypeVar

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator

_ = Translator(__name__)

P = ParamSpec("P")
T = TypeVar("T")

MOST_FAULTS = 50


class Faults:
    def __init__(self) -> None:
        self._found: dict[str, None] = {}  # In order, and each once.

    def __bool__(self) -> bool:
        return bool(self._found)

    def add(self, fault: BadInput) -> None:
        if len(self._found) == MOST_FAULTS:
            raise BadInput("\n".join([*self._found, _("There are more. Mend these first")]))
        self._found[str(fault)] = None

    @contextmanager
    def noted(self) -> Iterator[None]:
        """A fault ends only this block."""
        try:
            yield
        except BadInput as fault:
            self.add(fault)

    def tried(self, read: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T | None:
        """None after a fault."""
        with self.noted():
            return read(*args, **kwargs)
        return None

    def refuse(self) -> None:
        """Raises one error with a line for each fault, if there are any."""
        if self._found:
            raise BadInput("\n".join(self._found))
