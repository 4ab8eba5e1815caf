"""The battle on the screen."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from gmkit.core.i18n import Joined, Translator
from gmkit.core.view import Audience, Cell, Panel, Slot, Span, Tone
from gmkit.games.disk_wars.facts.base import verdict
from gmkit.games.disk_wars.state import nouns
from gmkit.games.disk_wars.state.battle import Battle
from gmkit.games.disk_wars.state.nouns import ON, OVER, PHASE_NAMES, TERRAINS, Phase
from gmkit.games.disk_wars.state.scenario import Profile
from gmkit.games.disk_wars.state.table import Disk

_ = Translator(__name__)

_LONGEST_NAME = 16


def panels(state: Battle, audience: Audience) -> Iterator[Panel]:
    yield _standing(state)
    yield Panel(_("Round"), [[_phases(state)]], slot=Slot.STRIP)
    yield _table(state)
    yield _printed(state)
    if audience is Audience.MASTER:
        yield _stacks(state)


def _standing(state: Battle) -> Panel:
    goal = f"/{state.scenario.points}" if state.scenario.points else ""
    rows: list[list[Cell]] = [
        [
            Span(str(player.name), Tone.STRONG if player is state.turn else Tone.PLAIN),
            _("in stack {n}", n=len(player.stack)),
            _("spells {n}", n=len(player.spells)),
            _("points {n}", n=player.points) + goal,
        ]
        for player in state.players.values()
    ]
    return Panel(_("Armies"), rows, slot=Slot.HEAD if len(rows) <= 3 else Slot.MORE)


def _phases(state: Battle) -> list[Span]:
    if state.outcome:
        return [Span(str(verdict(state, state.outcome)), Tone.GOOD)]
    if state.first is None:
        return [Span(str(PHASE_NAMES[Phase.SETUP]), Tone.STRONG)]
    spans = [Span(_("Round {n}:", n=state.round), Tone.STRONG)]
    for phase in list(Phase)[1:]:
        name = PHASE_NAMES[phase]
        now = phase is state.phase
        spans.append(Span(f" [{name}]", Tone.WARN) if now else Span(f" {name}", Tone.FAINT))
    return [*spans, Span(" · " + _("first: {player}", player=state.players[state.first].name))]


def _table(state: Battle) -> Panel:
    rows: list[list[Cell]] = []
    for player in state.players.values():
        rows.append(["", Span(_short(player.name), Tone.STRONG)])
        for disk in state.disks_of(player.id):
            stats = state.table.stats(disk)
            figures = Span(str(stats)) if stats == disk.printed else Span(f"{stats}*", Tone.WARN)
            name = Span(_short(disk.profile.name), Tone.FAINT if disk.activated else Tone.PLAIN)
            rows.append([disk.id, name, figures, " ".join(_marks(disk))])
    return Panel(_("Table"), rows, figures=(0,), legend=_("√ activated −damage †wounds *modified"))


def _short(name: object) -> str:
    text = str(name)
    return text if len(text) <= _LONGEST_NAME else text[: _LONGEST_NAME - 1] + "…"


def _marks(disk: Disk) -> Iterator[str]:
    if disk.activated:
        yield "√"
    if disk.damage:
        yield f"−{disk.damage}"
    if disk.wounds:
        yield f"†{disk.wounds}/{disk.profile.wounds}"
    for term, lowers in ((ON, disk.on), (OVER, disk.over)):
        if lowers:
            yield f"{term} {','.join(lowers)}"
    yield from (str(TERRAINS[code]) for code in disk.terrain)


def _printed(state: Battle) -> Panel:
    kinds = {disk.profile.name: disk.profile for disk in state.in_play}
    rows = [
        [str(name), str(profile.speed), str(profile.cost), str(Joined(_properties(profile)))]
        for name, profile in kinds.items()
    ]
    columns = ("", _("speed"), _("cost"), _("properties"))
    return Panel(_("As printed"), rows, columns, Slot.MORE, figures=(1, 2))


def _properties(profile: Profile) -> Iterator[object]:
    yield nouns.ALIGNMENTS[profile.alignment]
    for code, figure in profile.traits.items():
        yield f"{nouns.POWERS[code]} {figure}" if code in nouns.POWERS else nouns.TRAITS[code]
    if profile.missiles:
        yield f"{nouns.MISSILES[profile.missile].term} ×{profile.missiles}"
    if profile.caster:
        yield _("caster {n}", n=profile.caster)
    if profile.wounds > 1:
        yield _("wounds {n}", n=profile.wounds)
    if profile.ability.text:
        yield _("special ability")


def _stacks(state: Battle) -> Panel:
    rows = []
    for player in state.players.values():
        spells = Counter(state.scenario.spells[code].name for code in player.spells)
        held = Joined(f"{name} ×{n}" for name, n in spells.items())
        lines = filter(None, map(str, (Joined(state.all_disks[id] for id in player.stack), held)))
        rows.append([str(player.name), str(Joined(lines, "; "))])
    return Panel(_("Reinforcements and spells"), rows, slot=Slot.SECRET)
