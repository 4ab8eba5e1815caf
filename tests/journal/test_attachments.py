"""Authors, and what is kept beside the entries: clips, phones' links and answered reports."""

import pytest

from gmkit.app.session import Session
from gmkit.core.errors import NotSaved, Refusal
from gmkit.core.history.common_facts import Heard
from gmkit.core.history.facts import phone_author
from gmkit.journal import Clip, PhoneLink, Report
from gmkit.journal.faults import Damaged
from tests.faults.evening import evening
from tests.faults.rig import make_game, saved
from tests.play import Watch

BRIDGE, WALL = PhoneLink("t1", "bridge", "Мост"), PhoneLink("t2", "wall", "")
MP3 = b"ID3 the voice " * 900


@pytest.fixture
def file(tmp_path):
    return make_game(tmp_path, "start")


def hear(session, mp3=MP3):
    def attach(entries):
        session.journal.add_clip(Clip(entries[0].n, 3, mp3))

    session.record(lambda timeline: [(session.now().wall, Heard(""))], attach=attach)
    return session.timeline.entries[-1].n


def test_each_entry_has_its_author(file, gmkit):
    with evening(file, Watch()) as master:
        master.do("note at the console")
        master.live.session.submit("skip", author=phone_author("Мост"))
        hear(master.live.session)
        assert master.live.session.timeline.entries == saved(file)
    gmkit("do", "note from a shell")
    log = gmkit("log", "--json").json
    assert [(entry["kind"], entry["author"]) for entry in log[-5:]] == [
        ("note", "console"),
        ("skip", "phone:Мост"),
        ("dusk", "console"),
        ("radio", "port"),
        ("note", "command line"),
    ]


def test_a_clip_is_saved_with_its_entry(file):
    with Session.open(file) as session:
        n = hear(session)
    with Session.open(file) as session:
        assert session.journal.clip(n) == Clip(n, 3.0, MP3)
        assert session.journal.clip(n - 1) is None
        assert session.journal.clip_sizes() == {n: len(MP3)}


def test_an_entry_whose_clip_does_not_fit_is_not_saved(file, monkeypatch):
    monkeypatch.setattr("gmkit.journal.faults.MOST_MEGABYTES", 1)
    before = saved(file)
    with Session.open(file) as session, pytest.raises(NotSaved, match="too large"):
        hear(session, bytes(10**6))
    assert saved(file) == before


def test_a_damaged_clip_does_not_stop_the_game(file):
    with Session.open(file) as session:
        n = hear(session)
    file.write_bytes(file.read_bytes().replace(b"the voice", b"the noise", 1))
    with Session.open(file) as session:
        session.submit("note play goes on")
        for read in (lambda: session.journal.clip(n), session.journal.check):
            with pytest.raises(Damaged, match=f"the recording of entry #{n}"):
                read()


def test_a_link_lasts_until_it_is_withdrawn(file):
    with Session.open(file) as session:
        session.journal.add_link(BRIDGE)
        session.journal.add_link(WALL)
    with Session.open(file) as session:
        assert session.journal.links() == [BRIDGE, WALL]
        session.journal.withdraw_link(BRIDGE)
    with Session.open(file) as session:
        assert session.journal.links() == [WALL]


def test_a_report_is_saved_with_its_entry_or_not_at_all(file):
    def answer(receipt):
        session.journal.add_report(Report("t1", "a1", {"text": "принято"}, receipt.entry.n))
        if receipt.entry.line == "wound 6":
            raise Refusal("on second thoughts")

    with Session.open(file) as session:
        with pytest.raises(Refusal):
            session.submit("wound 6", check=answer)
        assert session.journal.report("t1", "a1") is None
        n = session.submit("wound 2", check=answer).entry.n
        with pytest.raises(NotSaved):
            session.submit("wound 10", check=answer)
    with Session.open(file) as session:
        assert session.timeline.entries[-1].line == "wound 2"
        stored = Report("t1", "a1", {"text": "принято"}, n)
        assert (session.journal.report("t1", "a1"), session.journal.reports("t1")) == (
            stored,
            [stored],
        )
        assert session.journal.report("t2", "a1") is None
