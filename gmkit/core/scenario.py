"""A scenario's TOML, read key by key. A fault names the file, the key, the cause and the line."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from gmkit.core.errors import BadInput
from gmkit.core.faults import toml
from gmkit.core.faults.collecting import Faults
from gmkit.core.i18n import Translator
from gmkit.core.language.words import Term, unknown
from gmkit.core.text import nearest, normalize, printable

_ = Translator(__name__)

T = TypeVar("T")

LONGEST_SCENARIO = 500_000
MOST_SECTIONS = 500


class Section:
    """A table of the file. A key asked for without a default is required."""

    def __init__(
        self,
        values: Mapping[str, Any],
        file: Path,
        name: str = "",
        lines: Callable[[], dict[str, int]] = dict,
    ) -> None:
        self.file = file
        self._values = values
        self._name = name
        self._lines = lines
        self._asked: set[str] = set()
        self._children: dict[str, Section] = {}

    @classmethod
    def parse(cls, text: str, file: Path, faults: Faults | None = None) -> Section:
        """Given `faults`, it notes TOML's own errors there if the rest can be read."""
        if len(text) > LONGEST_SCENARIO:
            cause = _("a scenario holds at most {limit} characters", limit=LONGEST_SCENARIO)
            raise BadInput(printable(f"{file}: {cause}"))
        values, slips, mended = toml.read(text)
        if slips:
            message = _(
                "{file} is not valid TOML: {cause}. Text and times go in straight quotes,"
                ' as in day = "20:00", and a fraction takes a point, as in 0.4',
                file=file,
                cause=", ".join(toml.at_line(slip.line) for slip in slips),
            )
            error = BadInput("\n".join(map(printable, [message, *(f"  {it}" for it in slips)])))
            if values is None or faults is None:
                raise error
            faults.add(error)
        return cls(values or {}, file, lines=cache(lambda: toml.key_lines(mended)))

    def __contains__(self, key: str) -> bool:
        self._asked.add(key)
        return key in self._values

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def text(self, key: str, default: str | None = None) -> str:
        """A whole number is taken for text too, as in `leads = 1`."""
        return str(self._get(key, default, (str, int), _("text in quotes"))).strip()

    def texts(self, key: str, default: Iterable[str] | None = None) -> list[str]:
        wanted = _('a list such as ["a", "b"]')
        items = self._get(key, None if default is None else list(default), (list,), wanted)
        if any(type(item) not in (str, int) for item in items):
            raise self.fault(key, _("write {wanted}", wanted=wanted))
        return [str(item).strip() for item in items]

    def integer(
        self, key: str, default: int | None = None, *, low: int = 0, high: int = 10**9
    ) -> int:
        wanted = _("a whole number from {low} to {high}", low=low, high=high)
        number: int = self._get(key, default, (int,), wanted)
        if not low <= number <= high:
            raise self.fault(key, _("write {wanted}", wanted=wanted))
        return number

    def flag(self, key: str, default: bool | None = None) -> bool:
        return bool(self._get(key, default, (bool,), _("true or false")))

    def choice(self, key: str, options: Iterable[str], default: str | None = None) -> str:
        word, known = self.text(key, default), {normalize(option): option for option in options}
        if normalize(word) in known:
            return known[normalize(word)]
        complaint = _.later("«{word}» does not fit here", word=word)
        raise self.fault(key, str(unknown(complaint, word, known.values())))

    def term(self, key: str, terms: Iterable[Term]) -> str:
        """The code of one of `terms`, however it is spelled."""
        codes = {spelling: term.code for term in terms for spelling in term.spellings}
        return codes[self.choice(key, codes)]

    def read(self, key: str, parse: Callable[[str], T], default: str | None = None) -> T:
        """Any plain value or list, spelled as on a command line, through that line's parser."""
        value = self._get(key, default, (str, int, float, bool, list), _("text in quotes"))
        try:
            return parse(" ".join(map(str, value)) if type(value) is list else str(value))
        except BadInput as error:
            raise self.fault(key, str(error)) from None

    def path(self, key: str, default: str | None = None) -> Path:
        """A file named from the scenario's own folder, with either kind of slash."""
        return self.file.parent / self.text(key, default).replace("\\", "/")

    def table(self, key: str) -> Section:
        """Empty if it is left out."""
        values = self._get(key, {}, (dict,), _("a section, [{key}]", key=self._full(key)))
        return self._child(key, values)

    def tables(self, key: str) -> list[Section]:
        """The `[[key]]` sections, which faults number from 1."""
        wanted = _("a section for each, [[{key}]]", key=self._full(key))
        items = self._get(key, [], (list,), wanted)
        if any(type(item) is not dict for item in items):
            raise self.fault(key, _("write {wanted}", wanted=wanted))
        if len(items) > MOST_SECTIONS:
            raise self.fault(key, _("there may be at most {limit} of them", limit=MOST_SECTIONS))
        return [self._child(f"{key}[{n}]", item) for n, item in enumerate(items, 1)]

    def finish(self, faults: Faults | None = None) -> None:
        """Refuses any key that nobody asked for, since a misspelt one would pass for a default.

        Given `faults`, it only notes them there.
        """
        found = Faults() if faults is None else faults
        for key in self._values:
            if key not in self._asked:
                guess = nearest(key, self._asked)
                cause = _("there is no such key")
                if guess:
                    cause = _("{complaint}. Did you mean {guess}?", complaint=cause, guess=guess)
                found.add(self.fault(key, cause))
        for child in self._children.values():
            child.finish(found)
        if faults is None:
            found.refuse()

    def fault(self, key: str, cause: str) -> BadInput:
        where = _("{file}, key {key}", file=self.file, key=self._full(key))
        line = toml.line_near(self._full(key), self._lines())
        return BadInput(
            printable(f"{where}: {cause}" + (f" ({toml.at_line(line)})" if line else ""))
        )

    def _full(self, key: str) -> str:
        return f"{self._name}.{key}" if self._name else key

    def _child(self, key: str, values: Mapping[str, Any]) -> Section:
        return self._children.setdefault(
            key, Section(values, self.file, self._full(key), self._lines)
        )

    def _get(self, key: str, default: object, types: tuple[type, ...], wanted: str) -> Any:
        if key in self:
            if type(self._values[key]) not in types:
                raise self.fault(key, _("write {wanted}", wanted=wanted))
            return self._values[key]
        if default is not None:
            return default
        if misspelt := nearest(key, self._values.keys() - self._asked):
            raise self.fault(key, _("it is missing. Is «{word}» meant for it?", word=misspelt))
        raise self.fault(key, _("it is missing"))
