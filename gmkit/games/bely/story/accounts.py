"""Why an officer was lost or a field fell: about three sentences, each with its entries."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from gmkit.core.history.effects import Weight
from gmkit.core.history.facts import Entry, Step
from gmkit.core.i18n import Translator
from gmkit.core.rules import Timeline
from gmkit.core.view import Account, Audience, Statement
from gmkit.games.bely.facts.fields import Fall, Retake
from gmkit.games.bely.facts.losses import NO_COMMANDER
from gmkit.games.bely.facts.units import Exhaust
from gmkit.games.bely.state.division import Division, Officer
from gmkit.games.bely.state.nouns import AT_PLACE, FIELD_IN_SENTENCE, FIELDS, HQ, Fate
from gmkit.games.bely.story import causes, wording
from gmkit.games.bely.story.causes import said
from gmkit.games.bely.story.past import Cause, Change, Grounds, with_grounds

_ = Translator(__name__)


def losses_in(step: Step) -> list[str]:
    """The officers and fields that it lost, as subjects. Such an effect names that first."""
    turning = (it for it in step.effects if it.weight is Weight.TURNING and it.subjects)
    retaken = (retake := step.entry.find(Retake)) and f"field:{retake.field}"
    return [
        effect.subjects[0]
        for effect in turning
        if effect.subjects[0].startswith("officer:")
        or (effect.rule == "§2.2" and effect.subjects[0] != retaken)
    ]


def accounts(
    timeline: Timeline[Division], entries: Iterable[Entry], audience: Audience
) -> list[Account]:
    """Of these entries' losses, in order of game time, a fall first. It takes one pass."""
    steps = filter(None, map(timeline.step, entries))
    wanted = {step.entry.n: step.entry.order for step in steps if losses_in(step)}
    if not wanted:
        return []
    found: list[Account] = []
    last = max(wanted.values())
    for change, grounds in with_grounds(timeline):
        if change.entry.order > last:
            break
        if change.entry.n in wanted:
            found += (of_field(change, grounds, field, audience) for field in change.fallen)
            found += (of_officer(change, grounds, officer, audience) for officer in change.lost)
    return found


def of_officer(change: Change, grounds: Grounds, officer: Officer, audience: Audience) -> Account:
    sentences = [*causes.of_loss(change, grounds, officer, audience)]
    sentences.append(_posting(change, grounds, officer))
    if change.cause not in (Cause.BARRAGE, Cause.TANKS):
        sentences.append(_aftermath(change, grounds, officer))
    if change.cause is Cause.SURRENDER:
        title = _("{name} is taken prisoner", name=officer.name)
    else:
        title = _("Why {name} died", name=officer.name)
    return Account(change.entry.n, f"officer:{officer.id}", title, sentences)


def _posting(change: Change, grounds: Grounds, officer: Officer) -> Statement:
    name, where = officer.name, AT_PLACE[officer.post]
    posting, command = grounds.posts.get(officer.id), grounds.commands.get(officer.id)
    since = _since(posting)
    if change.cause is Cause.TANKS:
        words = _("{name} had been there {since}, and died under the tanks", name=name, since=since)
    elif change.cause is Cause.CAPTURE:
        posting = command if officer.leads else change.entry
        words = _("{name} had led that unit {since}", name=name, since=_since(posting))
    else:
        words = _("{name} had been {where} {since}", name=name, where=where, since=since)
    return said(words, posting or grounds.start or change.entry)


def _since(entry: Entry | None) -> str:
    return _("since {at}", at=entry.at) if entry and entry.at.day else _("from the start")


def _aftermath(change: Change, grounds: Grounds, officer: Officer) -> Statement:
    state, where = change.after, AT_PLACE[officer.post]
    if officer.post == HQ:
        left = len(state.surviving(officer.id))
        if not left:
            return said(_("no unit was left without an officer"), change.entry)
        words = _.plural(
            "{units} was left without an officer",
            "{units} were left without an officer",
            left,
            units=wording.units(left),
        )
        return said(words, change.entry)
    if commanders := state.commanders(officer.post):
        names = wording.series(it.name for it in commanders)
        if len(commanders) == 1:
            words = _("one commander was left {where}: {names}", where=where, names=names)
        else:
            words = _("{names} were left in command {where}", where=where, names=names)
        return said(words, change.entry, *(grounds.commands.get(it.id) for it in commanders))
    return said(_("no commander was left {where}", where=where), change.entry)


def of_field(change: Change, grounds: Grounds, field: str, audience: Audience) -> Account:
    sentences = [*_before_the_fall(change, grounds, field, audience), _fall(change, grounds, field)]
    title = _("Why {field} fell", field=FIELD_IN_SENTENCE[field])
    return Account(change.entry.n, f"field:{field}", title, sentences)


def _before_the_fall(
    change: Change, grounds: Grounds, field: str, audience: Audience
) -> Iterator[Statement]:
    where, commanders = AT_PLACE[field], change.before.commanders(field)
    lost = [officer for officer in change.lost if officer in commanders]
    if lost and change.cause is Cause.TANKS:
        yield from causes.of_tanks(change, grounds, field)
    elif _had_commander(change, field):
        if isinstance(change.fact, Fall):
            words = _("the defence {where} was reported to have failed", where=where)
        else:
            words = _("it was our turn {where}, and there was no piece to move", where=where)
        yield said(words, change.entry)
        yield causes.of_reserves(change, grounds, field)
    else:
        if len(commanders) == len(lost) == 1:
            yield from causes.of_loss(change, grounds, lost[0], audience)
        elif commanders:
            yield said(_last_commanders(change, commanders), change.entry)
        if lost and len(commanders) > 1 and change.cause is Cause.BARRAGE:
            yield causes.of_reserves(change, grounds, field)
        yield _other_commanders(change, grounds, field)


def _had_commander(change: Change, field: str) -> bool:
    """Whether one was still on the board when it fell, so that it fell for another reason."""
    falls = (it for it in change.effects if it.subjects == (f"field:{field}",))
    return all(effect.message.template != NO_COMMANDER.template for effect in falls)


def _last_commanders(change: Change, commanders: Sequence[Officer]) -> str:
    first, names = commanders[0], wording.series(officer.name for officer in commanders)
    where, unit = AT_PLACE[first.post], change.after.pieces[first.leads or ""].unit
    if all(officer in change.lost for officer in commanders):
        if change.cause is Cause.BARRAGE:
            return _("{names} died together in the barrage {where}", names=names, where=where)
        return _("the Germans took all the GIPF pieces, and {names} died", names=names)
    if len(commanders) == 1 and isinstance(change.fact, Exhaust):
        return _(
            "unit {unit} was withdrawn exhausted, and {name} left the board with it",
            unit=unit,
            name=first.name,
        )
    return wording.series(_exit(change, officer) for officer in commanders)


def _exit(change: Change, commander: Officer) -> str:
    """How he ceased to be a commander."""
    name, fate = commander.name, change.after.officers[commander.id].fate
    if fate is Fate.ALIVE:
        return _("{name} left the board", name=name)
    if fate is Fate.SURRENDERED:
        return _("{name} surrendered", name=name)
    if fate is Fate.ABSENT:
        return _("{name} left the game", name=name)
    if change.cause is Cause.BARRAGE:
        return _("{name} died in the barrage", name=name)
    if change.cause is Cause.CAPTURE:
        return _("{name} died in battle", name=name)
    return _("{name} died", name=name)


def _other_commanders(change: Change, grounds: Grounds, field: str) -> Statement:
    where, former = AT_PLACE[field], grounds.former[field]
    exits = [
        f"{_exit(earlier, earlier.before.officers[officer])} ({earlier.entry.at})"
        for officer, earlier in former.items()
    ]
    if exits:
        words = _("no other commander was left by then: {exits}", exits=wording.series(exits))
    else:
        words = _("nobody else had a GIPF piece {where}", where=where)
    bystanders = [it for it in change.before.posted(field) if not it.leads]
    if bystanders := [it for it in bystanders if it not in change.lost and it.id not in former]:
        names = wording.series(officer.name for officer in bystanders)
        if len(bystanders) == 1:
            words = _("{words}; {name} was there, but not on the board", words=words, name=names)
        else:
            words = _("{words}; {names} were there, but not on the board", words=words, names=names)
    entries = [earlier.entry for earlier in former.values()]
    postings = (grounds.posts.get(officer.id) for officer in bystanders)
    return said(words, *(entries or [change.entry]), *postings)


def _fall(change: Change, grounds: Grounds, field: str) -> Statement:
    name, commanders = FIELD_IN_SENTENCE[field], change.before.commanders(field)
    if _had_commander(change, field):
        words = _("{field} fell", field=name)
    elif change.cause is Cause.TANKS:
        dead = [officer.name for officer in change.lost]
        if len(dead) == 1:
            words = _("{name} died, and {field} fell", name=dead[0], field=name)
        else:
            words = _("{names} died, and {field} fell", names=wording.series(dead), field=name)
    else:
        words = _("without a commander, {field} fell", field=name)
    if count := len(change.lost_with(field)):
        words = _(
            "{words}, and with it {units} on the board", words=words, units=wording.units(count)
        )
    if change.after.fallen.issuperset(FIELDS):
        words = _("{words}; both fields were now lost, which is defeat", words=words)
    return said(words, change.entry, *(grounds.commands.get(it.id) for it in commanders))
