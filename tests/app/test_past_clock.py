"""What comes late from a radio or a phone is stamped with what the clock read then."""

import pytest

from gmkit.app.past_clock import reading_at
from gmkit.app.session import Session
from gmkit.core.history.common_facts import Heard
from gmkit.core.history.facts import Entry
from tests.faults.rig import make_game
from tests.play import Watch


@pytest.mark.parametrize("ago", [0, 12])
@pytest.mark.parametrize("script", ["start\n@1/05:00 wound 2", "start\n@1/05:00"])
def test_a_clock_that_a_script_moved_has_always_stood_there(tmp_path, script, ago):
    with Session.open(make_game(tmp_path, script)) as session:
        assert str(reading_at(session.look(), session.now().plus(-ago)).at) == "1/05:00"


def test_a_message_that_a_node_kept_is_stamped_before_later_lines_and_pauses(tmp_path):
    with Session.open(make_game(tmp_path), watch := Watch()) as session:
        session.submit("start")
        watch.wait(60)
        heard = watch().wall
        for line in ("wound 2", "pause", "resume"):
            watch.wait(300)
            session.submit(line)
        (entry,) = session.record(lambda timeline: [(heard, Heard("kept"))])
        assert (str(entry.at), str(entry.entered)) == ("1/01:00", "1/11:00")


def test_a_late_message_is_stamped_without_a_look_at_the_others(tmp_path, monkeypatch):
    with Session.open(make_game(tmp_path, "start")) as session:
        session.record(lambda timeline: [(session.now().wall, Heard("chatter"))] * 100)
        scene, looked_at = session.look(), []
        monkeypatch.setattr(Entry, "find", lambda entry, kind: looked_at.append(entry))
        assert str(reading_at(scene, session.now().plus(-1)).at) == "1/00:00"
        assert len(looked_at) < 10
