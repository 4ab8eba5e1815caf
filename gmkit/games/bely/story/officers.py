"""Each officer's evening as a short story: posts, battles, losses and fate."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from gmkit.core.history.clock import Mode
from gmkit.core.i18n import Translator
from gmkit.core.rules import Scene
from gmkit.core.view import Audience
from gmkit.games.bely.facts.fields import Retake
from gmkit.games.bely.facts.officers import Relieve
from gmkit.games.bely.state.division import Division, Officer
from gmkit.games.bely.state.nouns import AT_PLACE, FIELD_IN_SENTENCE, HQ, TO_PLACE, Fate
from gmkit.games.bely.story import causes, wording
from gmkit.games.bely.story.evenings import Evening, Loss, evenings
from gmkit.games.bely.story.past import Cause, Change
from gmkit.games.bely.story.wording import Dates, number, series

_ = Translator(__name__)

_MOST_LISTED = 4  # Of tours, breakthroughs, events or units. Past that, a story only counts.
_LOSSES = {
    Loss.BATTLE: _.later("in battle"),
    Loss.ATTACK: _.later("to shells and bombs"),
    Loss.UNTREATED: _.later("for want of treatment"),
    Loss.FIELD: _.later("with a fallen field"),
    Loss.RULING: _.later("by the master's ruling"),
}
_EXITS = {
    Cause.BARRAGE: _.later("{name} died {where} in the barrage, with no piece in reserve"),
    Cause.TANKS: _.later("{name} died {where} under the tanks, with too few to stop them"),
    Cause.CAPTURE: _.later("{name} died in battle {where}, at the head of a unit"),
    Cause.SURRENDER: _.later("{name} surrendered {where}"),
    Cause.UNSTATED: _.later("{name} died {where}"),
}


def stories(scene: Scene[Division], audience: Audience) -> dict[str, str]:
    """By officer, for all who have played. Only the master's tell who fired."""
    return {
        code: _Story(scene, scene.state.officers[code], evening, audience).told(evening.entrance)
        for code, evening in evenings(scene.timeline).items()
        if evening.entrance
    }


class _Story:
    def __init__(
        self, scene: Scene[Division], officer: Officer, evening: Evening, audience: Audience
    ) -> None:
        self.scene = scene
        self.officer = officer
        self.name = officer.name
        self.evening = evening
        self.audience = audience
        self.when = Dates()

    def told(self, entrance: Change) -> str:
        sentences = [
            self._entrance(entrance),
            *self._tours(),
            *self._attacks(),
            *self._breakthroughs(),
            *self._events(),
            *self._transfers(),
            self._losses(),
            self._fate(),
        ]
        return " ".join(map(wording.sentence, sentences))

    def _post(self, change: Change) -> str:
        return change.after.officers[self.officer.id].post

    def _entrance(self, change: Change) -> str:
        who, post = f"{self.officer.title} {self.name}".strip(), self._post(change)
        if change.before.day:
            words = _("{when}, {who} joined the division", when=self.when(change), who=who)
        elif post == HQ:
            words = _("{who} met the first dawn {where}", who=who, where=AT_PLACE[post])
        else:
            words = _(
                "{who} met the first dawn in the line, {where}", who=who, where=AT_PLACE[post]
            )
        if count := len(change.after.surviving(self.officer.id)):
            return _("{words}, with {units}", words=words, units=wording.units(count))
        return _("{words}, with no units as yet", words=words)

    def _tours(self) -> Iterator[str]:
        """The first in full, and the others in brief."""
        evening, name, tours = self.evening, self.name, self.evening.tours
        if evening.began_at_field(self.officer.id):
            if evening.relief:
                yield self._going(evening.relief)
        elif tours:
            first, *tours = tours
            yield self._going(first)
            if evening.relief:
                yield _("{name} was back at HQ {when}", name=name, when=self.when(evening.relief))
        elif not any(isinstance(event.fact, Retake) for event in evening.events):
            yield _("{name} never went out to a field", name=name)
        goings = ({"when": self.when(it), "to": TO_PLACE[self._post(it)]} for it in tours)
        if len(tours) == 1:
            yield _("{when}, {name} went out again, {to}", name=name, **next(goings))
        elif tours:
            words = _("{name} went out {times} more", name=name, times=wording.times(len(tours)))
            yield _detailed(words, len(tours), (_("{to} {when}", **it) for it in goings))

    def _going(self, change: Change) -> str:
        name, post, when, fact = self.name, self._post(change), self.when(change), change.fact
        if not isinstance(fact, Relieve):
            return _("{when}, {name} went {to}", when=when, name=name, to=TO_PLACE[post])
        old, new, where = (
            change.before.name(fact.officer),
            change.before.name(fact.other),
            AT_PLACE[post],
        )
        if post == HQ:
            return _(
                "{when}, {new} took over, and {name} went to HQ", when=when, new=new, name=name
            )
        return _(
            "{when}, {name} relieved {old} {where}", when=when, name=name, old=old, where=where
        )

    def _attacks(self) -> Iterator[str]:
        attacks = []
        if n := self.evening.barrages:
            attacks.append(_.plural("{count} barrage", "{count} barrages", n, count=number(n)))
        if n := self.evening.raids:
            attacks.append(_.plural("{count} air raid", "{count} air raids", n, count=number(n)))
        if attacks:
            yield _("{name} lived through {attacks}", name=self.name, attacks=series(attacks))

    def _breakthroughs(self) -> Iterator[str]:
        name, count = self.name, len(self.evening.breakthroughs)
        met = (
            {"when": self.when(it), "where": AT_PLACE[self._post(it)], "tanks": wording.tanks(n)}
            for it, n in self.evening.breakthroughs
        )
        if count == 1:
            yield _("{when}, {name} stopped {tanks} {where}", name=name, **next(met))
        elif count:
            words = _("{name} beat off tanks {times}", name=name, times=wording.times(count))
            yield _detailed(words, count, (_("{where} {when} ({tanks})", **it) for it in met))

    def _events(self) -> Iterator[str]:
        name = self.name
        for change in self.evening.events[-_MOST_LISTED:]:
            old, when = change.before.officers[self.officer.id], self.when(change)
            if not old.alive:
                yield _("{name} was given up for lost, but came back {when}", name=name, when=when)
            elif isinstance(change.fact, Retake):
                field = FIELD_IN_SENTENCE[change.fact.field]
                yield _("{when}, {name} retook {field}", when=when, name=name, field=field)
            else:
                yield _(
                    "{when}, {field} fell, and {name} fell back to HQ",
                    when=when,
                    field=FIELD_IN_SENTENCE[old.post],
                    name=name,
                )
        if (shot := self.evening.shot) and self.audience is Audience.MASTER:
            when, victim = self.when(shot), shot.lost[0].name
            yield _("{when}, {name} shot {victim} dead", when=when, name=name, victim=victim)

    def _transfers(self) -> Iterator[str]:
        name, taken, given = self.name, len(self.evening.taken), len(self.evening.given)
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

    def _losses(self) -> str:
        name, losses, groups = self.name, self.evening.losses, []
        if not losses:
            return _("{name} lost no unit", name=name)
        for loss in sorted(set(losses.values())):
            lost = [self.scene.state.pieces[it].unit for it, how in losses.items() if how is loss]
            naming = wording.unit_name if len(lost) <= _MOST_LISTED else wording.unit_number
            groups.append((wording.of_units(len(lost)), _LOSSES[loss], series(map(naming, lost))))
        units = wording.units(len(losses))
        if len(groups) == 1:
            _count, how, names = groups[0]
            return _(
                "{name} lost {units} {how} ({names})", name=name, units=units, how=how, names=names
            )
        each = series(f"{count} {how} ({names})" for count, how, names in groups)
        return _("{name} lost {units}: {each}", name=name, units=units, each=each)

    def _fate(self) -> str:
        officer, name, where = self.officer, self.name, AT_PLACE[self.officer.post]
        if officer.fate is Fate.ABSENT:
            return _("{name} left the game before its end", name=name)
        if (change := self.evening.exit) and not officer.alive:
            if change.cause is Cause.SHOT:
                how = causes.shot(change, officer, self.audience)
            else:
                how = str(_EXITS[change.cause]._replace(values={"name": name, "where": where}))
            return _("{when}, {how}", when=wording.date(change), how=how)
        if self.scene.state.outcome == "victory":
            return _("{name} lived to see the victory, {where}", name=name, where=where)
        if is_over(self.scene):
            return _("{name} was alive at the end, {where}", name=name, where=where)
        return _("{name} is now {where}", name=name, where=where)


def is_over(scene: Scene[Division]) -> bool:
    return scene.clock.mode is Mode.ENDED or scene.state.outcome is not None


def _detailed(words: str, count: int, details: Iterable[str]) -> str:
    return f"{words}: {series(details)}" if count <= _MOST_LISTED else words
