"""People's names in any case. They are declined by rule, since no dictionary has everybody."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from gmkit.core.language.morphology import Form
from gmkit.core.text import is_cyrillic, normalize, one_slip_from

CASES = ("nomn", "gent", "datv", "accs", "ablt", "loct")
POSSESSIVE = "Poss"  # «Орловская рота», "Orlov's company".

# How a name ends, and what takes the place of that ending in each case after the nominative.
_DECLENSIONS = (
    (r"(?:(?<=[ое]в)|(?<=[иы]н))", "а у а ым/ом е"),
    (r"(?:(?<=[ое]в)|(?<=[иы]н))а", "ой/ы ой/е у ой ой/е"),
    (r"[иыо]й", "ого/его/ия/оя ому/ему/ию/ою ого/его/ия/оя им/ым/ием/оем ом/ем"),
    (r"ая", "ой/ей ой/ей ую ой/ей ой/ей"),
    (r"а", "ы/и е у ой/ей е"),
    (r"я", "и е/и ю ей е/и"),
    (r"[ьй]", "я ю я ем е"),
    (r"(?<=[бвгджзклмнпрстфхцчшщ])", "а у а ом/ем е"),
)
_ADJECTIVE_ENDINGS = "ий ая ое ие ого ому им ом ой ую их ими"
_WORD = re.compile(r"[^\W_]+")


class Surnames:
    """`people` gives each one's id and name."""

    def __init__(self, people: Mapping[str, str]) -> None:
        self._forms: dict[str, list[Form]] = defaultdict(list)
        for code, name in people.items():
            # Initials would be taken for prepositions.
            parts = [part for part in _WORD.findall(normalize(name)) if len(part) > 1]
            for part in dict.fromkeys([*parts, normalize(code)]):
                for word, case in _declined(part):
                    self._forms[word].append(Form(code, frozenset({case})))
        self._words = list(self._forms)

    def forms(self, word: str) -> tuple[Form, ...]:
        """Whom a normalized word may name, as the lemma, and in which case."""
        return tuple(self._forms.get(word, ()))

    def abbreviated(self, word: str) -> tuple[Form, ...]:
        """As `forms`, for the start of a name, which shows no case."""
        begun = (self._forms[name] for name in self._words if name.startswith(word))
        people = dict.fromkeys(form.lemma for forms in begun for form in forms)
        return tuple(Form(code, frozenset({case})) for code in people for case in CASES)

    def misspelt(self, word: str) -> list[str]:
        """«Клим» is no slip for Ким: too many names are as near to so short a one."""
        return [it for it in one_slip_from(word, self._words) if len(it) > 3]


def _declined(name: str) -> Iterator[tuple[str, str]]:
    yield name, "nomn"
    yield f"{name}'s", POSSESSIVE
    # Гогоберидзе never changes, nor does Ким if she is a woman.
    if not re.search("(?:[ое]в|[иы]н|[ая]|[иыо]й)$", name):
        yield from ((name, case) for case in CASES[1:])
    for ending, endings in _DECLENSIONS if is_cyrillic(name) else ():
        if found := re.search(f"{ending}$", name):
            for stem in _stems(name[: found.start()]):
                for case, choices in zip(CASES[1:], endings.split(), strict=True):
                    yield from ((stem + choice, case) for choice in choices.split("/"))
                yield from ((f"{stem}ск{it}", POSSESSIVE) for it in _ADJECTIVE_ENDINGS.split())
            break


def _stems(stem: str) -> list[str]:
    """With and without a fleeting vowel: Кравец, Кравца; Заяц, Зайца."""
    fleeting = re.sub("[ео]([цк])$", r"\1", stem), re.sub("(?<=[аеиоу])[ея]ц$", "йц", stem)
    return list(dict.fromkeys((stem, *fleeting)))
