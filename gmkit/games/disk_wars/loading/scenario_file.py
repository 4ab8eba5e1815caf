"""Reading a scenario and its army lists into the form that a journal embeds."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from gmkit.core.bundle import DATA
from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.language.params import OneOf
from gmkit.core.language.words import Cursor, unknown
from gmkit.core.name import Name
from gmkit.core.scenario import Section
from gmkit.core.text import normalize, printable
from gmkit.games.disk_wars.loading.catalogue import (
    figure,
    first_like,
    name_in,
    read_profiles,
    read_spells,
)
from gmkit.games.disk_wars.state import army_limits
from gmkit.games.disk_wars.state.nouns import DRAW, MOST, OPEN, TERRAINS, spelled
from gmkit.games.disk_wars.state.scenario import Army, Profile, Scenario, Spell
from gmkit.games.files import open_scenario
from gmkit.tables import Column, Row, read_table

_ = Translator(__name__)

MOST_PLAYERS = 8
MOST_PIECES = 200  # Disks and spells in one army.

_BUNDLED = DATA / "disk-wars"
_COLUMNS = (
    Column("player", ("player", "Игрок", "армия", "army"), required=False),
    Column("name", ("name", "Название", "диск", "disk")),
    Column("count", ("count", "Количество", "кол-во", "число", "штук", "copies", "qty")),
)
_USUAL = Army(Name.parse(""), (), (), budget=50, starting=0, reinforcements=3, home=OPEN)

Piece = Profile | Spell


def read_scenario(path: Path | None, roster: Path | None) -> Scenario:
    """A table that the scenario does not name is the bundled one."""
    file = open_scenario("disk-wars", path)
    disk_file, spell_file, army_file = (
        file.path(key, str(_BUNDLED / f"{key}.csv")) for key in ("disks", "spells", "armies")
    )
    army_file = roster or army_file
    profiles, spells = read_profiles(disk_file), read_spells(spell_file)
    lists = _read_lists(army_file, _by_spelling(file, [*profiles.values(), *spells.values()]))
    armies = _armies(file, lists)
    victory = file.table("victory")
    scenario = Scenario(
        Name.parse(file.text("title", "Disk Wars")),
        profiles,
        spells,
        {army.player.english: army for army in armies},
        victory.flag("last_standing", False),
        victory.integer("points", 0),
    )
    is_strict = file.flag("check_armies", True)
    file.finish()
    faults = [fault for army in armies for fault in army_limits.faults(army)]
    if faults and is_strict:
        heading = _("{file}: the rules do not allow this list", file=army_file)
        raise BadInput("\n".join(map(printable, [heading, *faults])))
    return scenario


def _by_spelling(file: Section, pieces: list[Piece]) -> dict[str, Piece]:
    known: dict[str, Piece] = {}
    for piece in pieces:
        for spelling in piece.name.spellings:
            if known.setdefault(normalize(spelling), piece) is not piece:
                raise file.fault("spells", _("{name} is a disk's name too", name=piece.name))
    return known


def _read_lists(path: Path, known: Mapping[str, Piece]) -> dict[Name, list[Piece]]:
    """A blank player is the one above. A list that names none is one army, named for its file."""
    lists: dict[Name, list[Piece]] = {}
    player = Name.parse(path.stem)
    for row in read_table(path, _COLUMNS):
        if (named := name_in(row, "player")).text:
            player = first_like(named, lists)
        if any(spelled(spelling, [DRAW]) for spelling in player.spellings):
            raise row.fault("player", _("«{name}» cannot be a player's name", name=player))
        pieces = lists.setdefault(player, [])
        pieces += [_piece(row, known)] * figure(row, "count", 1)
        if len(lists) > MOST_PLAYERS:
            raise row.fault("player", _("there may be at most {n} players", n=MOST_PLAYERS))
        if len(pieces) > MOST_PIECES:
            raise row.fault("count", _("an army holds at most {n} pieces", n=MOST_PIECES))
    for owner in lists or [player]:
        if not any(isinstance(piece, Profile) for piece in lists.get(owner, ())):
            raise BadInput(printable(_("{file}: {player} has no disks", file=path, player=owner)))
    return lists


def _piece(row: Row, known: Mapping[str, Piece]) -> Piece:
    name = name_in(row, "name")
    if not name.text:
        raise row.fault("name", _("the cell is empty"))
    if piece := known.get(normalize(name.spellings[0])):
        return piece
    complaint = _.later("the catalogues have no «{word}»", word=name.text)
    names = [spelling for piece in known.values() for spelling in piece.name.spellings]
    raise row.fault("name", str(unknown(complaint, name.spellings[0], names)))


def _armies(file: Section, lists: Mapping[Name, list[Piece]]) -> list[Army]:
    common, players = _terms(file, _USUAL), file.table("players")
    own = {}
    for key in players:
        player = first_like(Name.parse(key), lists)
        if player not in lists:
            complaint = _.later("the army lists have no player «{word}»", word=key)
            raise players.fault(key, str(unknown(complaint, key, map(str, lists))))
        own[player] = _terms(players.table(key), common)
    return [
        own.get(player, common)._replace(
            player=player,
            disks=tuple(piece for piece in pieces if isinstance(piece, Profile)),
            spells=tuple(piece for piece in pieces if isinstance(piece, Spell)),
        )
        for player, pieces in lists.items()
    ]


def _terms(section: Section, usual: Army) -> Army:
    terrain = OneOf(*TERRAINS.values())
    return usual._replace(
        budget=section.integer("budget", usual.budget, low=1),
        starting=section.integer("starting", usual.starting, high=MOST_PIECES),
        reinforcements=section.integer("reinforcements", usual.reinforcements, high=MOST),
        home=section.read("home", lambda word: terrain.take(Cursor(word), None), usual.home),
    )
