import json
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

import pytest

from gmkit.core.i18n import speaking
from gmkit.core.name import Name
from gmkit.core.stored_scenario import from_stored, to_stored
from gmkit.core.time.calendar import Moment


class Side(StrEnum):
    OURS = "ours"


class Unit(NamedTuple):
    name: Name
    side: Side | None
    arrives: Moment | None = None


class Army(NamedTuple):
    units: tuple[Unit, ...]
    by_id: Mapping[str, Unit]
    budget: int = 50


def test_a_record_comes_back_from_json_as_it_was():
    units = Unit(Name.parse("Бард / Bard"), Side.OURS, Moment(2, 30)), Unit(Name.parse("X"), None)
    army = from_stored(Army, json.loads(json.dumps(to_stored(Army(units, {}, 7)))))
    assert army == Army(units, {}, 7)
    assert army.units[0].side is Side.OURS


def test_a_list_is_read_by_its_ids_and_a_field_may_be_given_or_left_out():
    stored = {"units": "unread", "by_id": [{"id": "a", "name": ["Bard", "Бард"], "side": None}]}
    army = from_stored(Army, stored, units=())
    assert army == Army((), {"a": Unit(Name("Bard", "Бард"), None)}, 50)


@pytest.mark.parametrize(
    ("text", "english", "russian"),
    [("Бард / Bard", "Bard", "Бард"), ("Бард", "Бард", "Бард"), ("Orc / Ork", "Orc", "Orc")],
)
def test_a_name_is_shown_in_the_language_that_is_spoken(text, english, russian):
    name = Name.parse(text)
    assert (str(name), name.text) == (english, text)
    with speaking("ru"):
        assert str(name) == russian
