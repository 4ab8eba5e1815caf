"""Each officer's evening as a short story: posts, battles, losses and fate."""

from __future__ import annotations

from collections.abc import Iterator

from gmkit.core.history.clock import Mode
from gmkit.core.i18n import Translator
from gmkit.core.rules import Scene
from gmkit.core.view import Audience
from gmkit.games.bely.facts.fields import Retake
from gmkit.games.bely.facts.officers import Relieve
from gmkit.games.bely.facts.staffing import Join, standing
from gmkit.games.bely.state.division import Division, Officer
from gmkit.games.bely.state.nouns import AT_PLACE, HQ, PLACE_NAMES, TO_PLACE, Fate
from gmkit.games.bely.story import causes, wording
from gmkit.games.bely.story.evenings import Evening, Loss, evenings
from gmkit.games.bely.story.past import Cause, Change
from gmkit.games.bely.story.wording import series, when

_ = Translator(__name__)

_MOST_LISTED = 4  # Of tours, breakthroughs, events or units. Past that, a story only counts.
_LOSSES = {
    Loss.BATTLE: _.later("in battle"),
    Loss.ATTACK: _.later("to shells and bombs"),
    Loss.UNTREATED: _.later("for want of treatment"),
    Loss.FIELD: _.later("with a fallen field"),
    Loss.RULING: _.later("by the master's ruling"),
}


def stories(scene: Scene[Division], audience: Audience) -> dict[str, str]:
    """By officer, for all who have played. Only the master's tell who fired."""
    state, told = scene.state, {}
    for code, evening in evenings(scene.timeline).items():
        if entrance := evening.entrance:
            officer = state.officers[code]
            sentences = [
                _entrance(entrance, entrance.after.officers[code]),
                *_tours(evening, officer),
                *_battles(evening, officer),
                *_events(evening, officer, audience),
                *_transfers(evening, officer),
                _losses(state, evening, officer),
                _fate(scene, evening, officer, audience),
            ]
            told[code] = " ".join(map(wording.sentence, sentences))
    return told


def _entrance(change: Change, officer: Officer) -> str:
    who, where = f"{officer.title} {officer.name}".strip(), AT_PLACE[officer.post]
    if isinstance(change.fact, Join) or change.before.day:
        words = _("{when}, {who} joined the division", when=when(change), who=who)
    elif officer.post != HQ:
        words = _("{who} met the first dawn in the line, {where}", who=who, where=where)
    else:
        words = _("{who} met the first dawn {where}", who=who, where=where)
    if count := len(standing(change.after, officer.id)):
        return _("{words}, with {units}", words=words, units=wording.units(count))
    return _("{words}, with no units as yet", words=words)


def _tours(evening: Evening, officer: Officer) -> Iterator[str]:
    """His first in full, and the others in brief."""
    name, tours = officer.name, evening.tours
    if evening.began_at_field(officer.id):
        if evening.relief:
            yield _relieved(evening.relief, name)
    elif tours:
        first, *tours = tours
        yield _first_tour(first, officer)
        if evening.relief and when(evening.relief) == when(first):
            yield _("{name} was back at HQ the same day", name=name)
        elif evening.relief:
            yield _("{name} was back at HQ {when}", name=name, when=when(evening.relief))
    elif not any(isinstance(event.fact, Retake) for event in evening.events):
        yield _("{name} never went out to a field", name=name)
    goings = [(when(it), TO_PLACE[it.after.officers[officer.id].post]) for it in tours]
    if len(goings) == 1:
        at, to = goings[0]
        yield _("{when}, {name} went out again, {to}", when=at, name=name, to=to)
    elif goings:
        words = _("{name} went out {times} more", name=name, times=wording.times(len(goings)))
        each = series(_("{to} {when}", when=at, to=to) for at, to in dict.fromkeys(goings))
        yield f"{words}: {each}" if len(goings) <= _MOST_LISTED else words


def _first_tour(change: Change, officer: Officer) -> str:
    name, place, at = officer.name, change.after.officers[officer.id].post, when(change)
    if isinstance(change.fact, Relieve):
        old, where = change.before.name(change.fact.officer), AT_PLACE[place]
        return _("{when}, {name} relieved {old} {where}", when=at, name=name, old=old, where=where)
    return _("{when}, {name} went {to}", when=at, name=name, to=TO_PLACE[place])


def _relieved(change: Change, name: str) -> str:
    at = when(change)
    if isinstance(change.fact, Relieve):
        new = change.before.name(change.fact.other)
        return _("{when}, {new} took over, and {name} went to HQ", when=at, new=new, name=name)
    return _("{when}, {name} went {to}", when=at, name=name, to=TO_PLACE[HQ])


def _battles(evening: Evening, officer: Officer) -> Iterator[str]:
    barrages, raids, name = evening.barrages, evening.raids, officer.name
    attacks = []
    if barrages:
        count = wording.number(barrages)
        attacks.append(_.plural("{count} barrage", "{count} barrages", barrages, count=count))
    if raids:
        count = wording.number(raids)
        attacks.append(_.plural("{count} air raid", "{count} air raids", raids, count=count))
    if attacks:
        yield _("{name} lived through {attacks}", name=name, attacks=series(attacks))
    met = [
        {
            "when": when(it),
            "where": AT_PLACE[it.after.officers[officer.id].post],
            "tanks": wording.tanks(vars(it.fact)["tanks"]),
        }
        for it in evening.breakthroughs
    ]
    if len(met) == 1:
        yield _("{when}, {name} stopped {tanks} {where}", name=name, **met[0])
    elif met:
        words = _("{name} beat off tanks {times}", name=name, times=wording.times(len(met)))
        each = series(_("{where} {when} ({tanks})", **it) for it in met)
        yield f"{words}: {each}" if len(met) <= _MOST_LISTED else words


def _transfers(evening: Evening, officer: Officer) -> Iterator[str]:
    name, taken, given = officer.name, len(evening.taken), len(evening.given)
    if taken and given:
        yield _(
            "by order, {name} took over {units} and handed over {count}",
            name=name,
            units=wording.units(taken),
            count=wording.of_units(given),
        )
    elif taken:
        yield _("by order, {name} took over {units}", name=name, units=wording.units(taken))
    elif given:
        yield _("by order, {name} handed over {units}", name=name, units=wording.units(given))


def _events(evening: Evening, officer: Officer, audience: Audience) -> Iterator[str]:
    name = officer.name
    for change in evening.events[-_MOST_LISTED:]:
        fact, old, at = change.fact, change.before.officers[officer.id], when(change)
        if not old.alive:
            yield _("{name} was given up for lost, but came back {when}", name=name, when=at)
        elif isinstance(fact, Retake):
            field = PLACE_NAMES[fact.field]
            yield _("{when}, {name} retook {field}", when=at, name=name, field=field)
        else:
            field = PLACE_NAMES[old.post]
            yield _(
                "{when}, {field} fell, and {name} fell back to HQ", when=at, field=field, name=name
            )
    if (shot := evening.shot) and audience is Audience.MASTER:
        victim = shot.lost[0].name
        yield _("{when}, {name} shot {victim} dead", when=when(shot), name=name, victim=victim)


def _losses(state: Division, evening: Evening, officer: Officer) -> str:
    if not evening.losses:
        return _("{name} lost no unit", name=officer.name)
    groups = []
    for loss in sorted(set(evening.losses.values())):
        lost = [state.pieces[unit].unit for unit, how in evening.losses.items() if how is loss]
        naming = wording.unit_name if len(lost) <= _MOST_LISTED else wording.unit_number
        groups.append((wording.of_units(len(lost)), _LOSSES[loss], series(map(naming, lost))))
    name, units = officer.name, wording.units(len(evening.losses))
    if len(groups) == 1:
        _count, how, names = groups[0]
        return _(
            "{name} lost {units} {how} ({names})", name=name, units=units, how=how, names=names
        )
    each = series(f"{count} {how} ({names})" for count, how, names in groups)
    return _("{name} lost {units}: {each}", name=name, units=units, each=each)


def _fate(scene: Scene[Division], evening: Evening, officer: Officer, audience: Audience) -> str:
    name, where = officer.name, AT_PLACE[officer.post]
    if officer.fate is Fate.ABSENT:
        return _("{name} left the game before its end", name=name)
    if evening.exit and not officer.alive:
        how = _exit(evening.exit, officer, audience)
        return _("{when}, {how}", when=when(evening.exit), how=how)
    if scene.state.outcome == "victory":
        return _("{name} lived to see the victory, {where}", name=name, where=where)
    if scene.state.outcome or scene.clock.mode is Mode.ENDED:
        return _("{name} was alive at the end, {where}", name=name, where=where)
    return _("{name} is now {where}", name=name, where=where)


def _exit(change: Change, officer: Officer, audience: Audience) -> str:
    if change.cause is Cause.SHOT:
        return causes.shot(change, officer, audience)
    exits = {
        Cause.BARRAGE: _.later("{name} died {where} in the barrage, with no piece in reserve"),
        Cause.TANKS: _.later("{name} died {where} under the tanks, with too few to stop them"),
        Cause.CAPTURE: _.later("{name} died in battle {where}, at the head of a unit"),
        Cause.SURRENDER: _.later("{name} surrendered {where}"),
        Cause.UNSTATED: _.later("{name} died {where}"),
    }
    values = {"name": officer.name, "where": AT_PLACE[officer.post]}
    return str(exits[change.cause]._replace(values=values))
