"""All that a field's page knows of the game. Every button comes with the line that it reports.

Lines are in the master's language, for the log. Labels are messages, and take the page's.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gmkit.core.history.effects import Weight
from gmkit.core.i18n import Translator, Words
from gmkit.core.rules import Timeline
from gmkit.core.time.calendar import minutes
from gmkit.games.bely.arguments.params import word_for
from gmkit.games.bely.commands.verbs import line
from gmkit.games.bely.facts.attacks import Breakthrough
from gmkit.games.bely.facts.debts import debtor_name
from gmkit.games.bely.phones import pieces
from gmkit.games.bely.phones.pieces import Document
from gmkit.games.bely.phones.scope import asked_of
from gmkit.games.bely.state.division import Division, Officer, debtor_of
from gmkit.games.bely.state.nouns import ATTACK_NAMES, HQ, PLACE_NAMES, PLACE_TERMS

_ = Translator(__name__)

_TO_HQ = PLACE_TERMS[0]


def field_view(timeline: Timeline[Division], field: str) -> Document:
    state = timeline.state
    return {
        "id": field,
        "name": PLACE_NAMES[field],
        "held": field not in state.fallen,
        "groups": pieces.groups(state, field),
        "reports": pieces.reports(),
        "owed": list(_owed(state, field)),
        "breakthroughs": list(_breakthroughs(timeline, field)),
        "questions": list(_questions(state, field)),
        "events": list(_events(state, field)),
        "lines": {"pause": line("pause"), "undo": line("undo"), "message": line("radio", "")},
    }


def _button(label: Words, report: str, board: Sequence[str] | None = None) -> Document:
    """With a `board` it is asked again, and those of these pieces that are chosen end the line."""
    return {"label": label, "line": report, "board": board}


def _menu(label: Words, title: Words, choices: list[Document]) -> Document:
    return {"label": label, "title": title, "choices": choices}


def _owed(state: Division, field: str) -> Iterator[Document]:
    """An officer's debt follows him (§2.5). An overdue one is for the master to back-date."""
    debtors = {field, *(officer.id for officer in state.posted(field))}
    for debt in state.debts:
        if not debt.overdue and (debtor := debtor_of(debt)) in debtors:
            name, attack = debtor_name(state, debtor), ATTACK_NAMES[debt.cause]
            text = _.later("{name} owes {n} ({attack})", name=name, n=debt.pieces, attack=attack)
            empty = _button(
                _.later("{name}: nothing to give", name=name),
                line("empty", word_for(state, debtor)),
                pieces.unlogged(state, field, debt.officer),
            )
            yield {"text": text, "empty": empty}


def _breakthroughs(timeline: Timeline[Division], field: str) -> Iterator[Document]:
    """Today's, once they have come: until then the master may still call one off."""
    state = timeline.state
    for step in reversed(timeline.steps) if state.by_day else ():
        if step.at.day < state.day:
            break
        if (attack := step.entry.find(Breakthrough)) and attack.field == field and step.effects:
            text = _.later_plural(
                "Breakthrough at {time}: {n} tank",
                "Breakthrough at {time}: {n} tanks",
                attack.tanks,
                time=minutes(step.at.second),
            )
            ours = (it for it in step.effects if it.rule == "§3.4" and it.weight is Weight.NOTABLE)
            yield {"key": str(step.at), "text": text, "ours": [it.message for it in ours]}


def _questions(state: Division, field: str) -> Iterator[Document]:
    for who, key in asked_of(state, field).items():
        if key not in state.denied:
            texts = {
                "officer": _.later("Is {name} dead?", name=state.name(who)),
                "field": _.later("Has your field fallen?"),
                "hq": _.later("Have the tanks got through to HQ?"),
            }
            word = word_for(state, who)
            yield {
                "text": texts[key.partition(":")[0]],
                "why": dict(state.alerts)[key],
                "yes": line("confirm", word),
                "no": line("no", word),
            }


def _events(state: Division, field: str) -> Iterator[Document]:
    """What is rarer than a move. A menu with nothing to choose is left out."""
    if field in state.fallen:
        return
    here, at_hq, place = state.posted(field), state.posted(HQ), word_for(state, field)

    def reliefs(old: Officer) -> Document:
        lines = [_button(new.name, line("relieve", old.word, new.word)) for new in at_hq]
        return _menu(old.name, _.later("Who relieves {name}?", name=old.name), lines)

    def surrender(officer: Officer) -> Document:
        board = pieces.unlogged(state, field, officer.id)
        return _button(officer.name, line("surrender", officer.word), board)

    menus = (
        _menu(_.later("Rotation"), _.later("Who leaves?"), [reliefs(o) for o in here if at_hq]),
        _menu(
            _.later("An officer has come"),
            _.later("Who has come from HQ?"),
            [_button(o.name, line("send", o.word, place)) for o in at_hq],
        ),
        _menu(
            _.later("An officer has left"),
            _.later("Who has gone to HQ?"),
            [_button(o.name, line("send", o.word, _TO_HQ)) for o in here if not o.leads],
        ),
        _menu(_.later("Surrender"), _.later("Who surrenders?"), list(map(surrender, here))),
    )
    yield from (menu for menu in menus if menu["choices"])
    yield _button(_.later("A German GIPF piece is taken"), line("reward"))
    yield _button(_.later("The field is lost"), line("fall", place), pieces.unlogged(state, field))
