"""Reports that the rules allow, but that are more likely a slip of the ear or of the finger."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection

from gmkit.core.history.common_facts import Accept, Cause, voided_by
from gmkit.core.history.facts import Origin, Step
from gmkit.core.i18n import Joined, Message, Translator
from gmkit.games.bely.facts.lookalikes import lookalikes
from gmkit.games.bely.state.division import Division, Piece
from gmkit.games.bely.state.nouns import AT_PLACE, FIELDS, PLACE_NAMES, UnitState

_ = Translator(__name__)


def doubt(step: Step, message: Message, subject: str = "", *mended: str) -> None:
    """`mended` are lines to take the place of this one. Whoever forces a line has thought twice."""
    entry = step.entry
    if entry.forced is None and entry.origin is Origin.TYPED:
        step.doubt(message, subject, remedies=[in_place_of(step, line) for line in mended])


def in_place_of(step: Step, line: str) -> str:
    """`line` as the same amendment as the step's own, or else with the same stamp."""
    entry = step.entry
    if amended := voided_by(entry, Cause.AMENDED):
        return f"amend {amended[0]} {line}"
    return f"@{entry.at} {line}" if entry.at < entry.entered and line[0] != "@" else line


def speakers_field(state: Division, step: Step) -> str | None:
    """Where the radio message came from, if the line is an accepted proposal of a field."""
    accepted = step.entry.find(Accept) if len(step.entry.facts) > 1 else None
    if accepted is None:
        return None
    posts = (o.post for o in state.officers.values() if accepted.speaker in (o.id, o.name))
    place = next(posts, accepted.speaker)
    return place if place in FIELDS else None


def doubt_speaker(state: Division, step: Step, field: str, verb: str = "") -> None:
    """A field reports on itself. `verb` makes a line with a field's name alone."""
    speaker = speakers_field(state, step)
    if speaker and speaker != field:
        message = _.later(
            "The message is from {speaker}, but this is {where}",
            speaker=PLACE_NAMES[speaker],
            where=AT_PLACE[field],
        )
        doubt(step, message, field, *[f"{verb} {speaker}"] * bool(verb))


def doubt_units(
    state: Division, step: Step, start: str, units: tuple[str, ...], field: str | None
) -> None:
    """Units said to be at `field`, or else at any one field. `start` begins their line."""
    fields = {
        unit: state.fields_of(piece)
        for unit in units
        if (piece := state.pieces[unit]).state is UnitState.READY
    }
    if field is None:
        if any(all(held in found for found in fields.values()) for held in FIELDS):
            return
        # Where the fields are named equally often, the first unit is taken to be right.
        named = Counter(each for found in fields.values() for each in found)
        field = named.most_common(1)[0][0] if named else None
    for unit, found in fields.items():
        if field not in found:
            message = _why_not_there(state, state.pieces[unit], found, field)
            likely = _likely(state, unit, units, [field] if field else FIELDS)
            if likely:
                guesses = Joined((state.pieces[it].unit for it in likely), " / ")
                message = _.later("{doubt}. Was it {units}?", doubt=message, units=guesses)
            lines = ([it if each == unit else each for each in units] for it in likely)
            doubt(step, message, unit, *(" ".join([start, *line]) for line in lines))


def doubt_hour(state: Division, step: Step, verb: str, units: tuple[str, ...]) -> None:
    """§1.2: after lights-out a move is finished, and then the boards stand until dawn."""
    if not state.day and verb != "place":
        doubt(step, _.later("The game has not begun, and the clock is not running"), "", "start")
    elif state.night:
        dusk = state.calendar.dusk(state.day)
        if step.at.second > dusk.second + state.settings.clock_move:
            by_day = dusk._replace(second=dusk.second - 1)
            message = _.later("There is no fighting at night. Is it a late report of the day?")
            doubt(step, message, "", " ".join([f"@{by_day}", verb, *units]))


def _why_not_there(
    state: Division, piece: Piece, found: tuple[str, ...], field: str | None
) -> Message:
    unit, owner = piece.unit, state.officers[piece.officer]
    if found and field:
        return _.later(
            "{unit} is {where}, but this report is from {field}",
            unit=unit,
            where=AT_PLACE[found[0]],
            field=PLACE_NAMES[field],
        )
    if owner.post in state.held:
        return _.later("{unit} waits at HQ, and has not reached a field", unit=unit)
    return _.later("{unit} is with {name}, who is at HQ", unit=unit, name=owner.name)


def _likely(
    state: Division, heard: str, named: Collection[str], fields: Collection[str]
) -> list[str]:
    """Those that are known to be on a board come first."""
    there = [
        piece
        for unit, piece in state.pieces.items()
        if unit not in named and any(field in fields for field in state.fields_of(piece))
    ]
    there.sort(key=lambda piece: piece.field is None)
    return lookalikes(heard, [piece.unit for piece in there])
