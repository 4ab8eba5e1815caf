"""The officers of an invented division: their names, ranks and posts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain, cycle, islice

from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.text import printable
from gmkit.games.bely.facts.staffing import is_usable_name
from gmkit.games.bely.loading.officers import id_for
from gmkit.games.bely.rehearsal.batch import RANGE
from gmkit.games.bely.rehearsal.plan import Plan
from gmkit.games.bely.state.nouns import FIELDS, HQ, PLACE_NAMES
from gmkit.games.bely.state.scenario import Role

_ = Translator(__name__)

FEWEST, MOST = 2, 36  # One for each field; two units for each officer.
BALANCED = range(8, 21)  # The numbers of players at which the division was rehearsed.
_LONGEST_NAME = 40
_FOR_TWO_AT_A_FIELD = 6  # Fewer would leave HQ without a relief for each field.

# No two begin with the same two letters, so two letters name an officer.
_SURNAMES = """
    Орлов Громов Зуев Дронов Панин Седов Титов Климов Лапин Марков Носов Руднев Агеев Волков Ершов
    Жуков Исаев Фомин Хазов Цветков Чижов Шилов Юдин Яшин Уваров Бурцев Власов Гусев Демин Ефимов
    Козлов Лосев Мухин Нечаев Осипов Попов
""".split()  # noqa: SIM905
_FIELD_RANK = "капитан"
_SENIOR_RANKS = ("полковник", "подполковник", "майор", "майор")
_JUNIOR_RANKS = ("капитан", "старший лейтенант", "лейтенант")
_RANKS = (*_SENIOR_RANKS, *_JUNIOR_RANKS, "младший лейтенант", "политрук", "комиссар", "старшина")


def cast(players: int | None, written: Sequence[str]) -> list[Role]:
    """The first go to the fields. Players beyond those who are `written` get invented names."""
    given = [_rank_and_name(text) for text in written if text.strip()]
    count = len(given) if players is None else players
    if len(given) > count:
        raise BadInput(
            _("--officers names {named}, and --players says {n}", named=len(given), n=count)
        )
    if not FEWEST <= count <= MOST:
        message = _(
            "A division has from {low} to {high} officers, not {n}. Put commas between the names",
            low=FEWEST,
            high=MOST,
            n=count,
        )
        raise BadInput(message)
    ids = [id_for(name) for _rank, name in given]
    _check_names([name for _rank, name in given], ids)
    invented = (("", name) for name in _SURNAMES if id_for(name) not in ids)
    garrison = 2 if count >= _FOR_TWO_AT_A_FIELD else 1
    places = chain(
        ((field, _FIELD_RANK) for field in FIELDS for _officer in range(garrison)),
        ((HQ, rank) for rank in chain(_SENIOR_RANKS, cycle(_JUNIOR_RANKS))),
    )
    people = islice(chain(given, invented), count)
    return [
        Role(id_for(name), name, own_rank or rank, post, None)
        for (own_rank, name), (post, rank) in zip(people, places, strict=False)
    ]


def description(officers: Sequence[Role], file: str) -> Iterator[str]:
    """Who stands where, and how far the balance may be trusted."""
    for place in (*FIELDS, HQ):
        if names := [officer.name for officer in officers if officer.post == place]:
            yield f"{PLACE_NAMES[place]}: {', '.join(names)}"
    if len(officers) in BALANCED:
        yield _(
            "Bots hold both fields in {aim} of games at {n} moves a day.", aim=RANGE, n=Plan().pace
        )
    else:
        yield _(
            "The division is balanced for {low} to {high} players. For {n} it is a best guess.",
            low=BALANCED[0],
            high=BALANCED[-1],
            n=len(officers),
        )
    yield _(
        "To balance it at your own pace: gmkit rehearse --scenario {file} --pace N --fit FOLDER",
        file=file,
    )


def _rank_and_name(text: str) -> tuple[str, str]:
    text = " ".join(text.split())
    rank = next((rank for rank in _RANKS if text.lower().startswith(f"{rank} ")), "")
    return rank, text[len(rank) :].strip()


def _check_names(names: Sequence[str], ids: Sequence[str]) -> None:
    faults = []
    for n, name in enumerate(names):
        if len(name) > _LONGEST_NAME:
            start = name[:_LONGEST_NAME]
            faults.append(_("«{name}…» is longer than {n} letters", name=start, n=_LONGEST_NAME))
        elif not is_usable_name(name) or printable(name) != name:
            faults.append(
                _("«{name}» will not do: a name starts with a letter, and is no place", name=name)
            )
        elif ids[n] in ids[:n]:
            faults.append(_("«{name}» is there twice: add a first name or an initial", name=name))
    if faults:
        raise BadInput("\n".join(faults))
