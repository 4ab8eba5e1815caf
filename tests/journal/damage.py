"""A game that has a row in every table, and ways to spoil it."""

import shutil
from typing import NamedTuple

from gmkit.app.new_game import new_game
from gmkit.app.session import Session
from gmkit.core.bundle import DATA
from gmkit.core.history.common_facts import Heard
from gmkit.journal import Clip, Journal, PhoneLink, Report
from tests.golden.make import HERE
from tests.play import Watch

PAGE = 4096
BRIDGE, STOLEN = PhoneLink("t1", "bridge", "Мост"), PhoneLink("t2", "bely", "Белый")
MP3 = b"ID3 the voice " * 400
SOUNDS = {"barrage": b"RIFF the guns " * 400}


class Contents(NamedTuple):
    header: object
    entries: tuple
    heartbeat: object
    links: list
    reports: list
    sounds: dict
    clips: list


def attach(session):
    """Two links, of which one is withdrawn, and a transmission with its clip and a report."""

    def beside(entries):
        session.journal.add_clip(Clip(entries[0].n, 3.2, MP3))
        session.journal.add_report(Report("t1", "a1", {"result": "proposed"}, entries[0].n))

    session.journal.add_link(BRIDGE)
    session.journal.add_link(STOLEN)
    session.journal.withdraw_link(STOLEN)
    session.record(lambda timeline: [(session.now().wall, Heard("приём"))], attach=beside)


def full_example(folder):
    new_game(plain := folder / "plain.db", seed=1)
    with Session.open(plain) as session:
        Journal.create(file := folder / "whole.db", session.header, SOUNDS)
    with Session.open(file, Watch()) as session:
        session.script((DATA / "bely" / "example.txt").read_text(encoding="utf-8"))
        attach(session)
        session.journal.set_heartbeat(session.now())
    return file


def contents(file):
    with Session.open(file, Watch()) as session:
        journal = session.journal
        return Contents(
            session.header,
            session.timeline.entries,
            journal.heartbeat(),
            journal.links(),
            journal.reports("t1"),
            journal.sounds(),
            list(map(journal.clip, journal.clip_sizes())),
        )


def format_1(folder, name="bely"):
    return shutil.copy(HERE / "format1" / f"{name}.db", folder / "game.db")


def flipped(image, bit):
    spoilt = bytearray(image)
    spoilt[bit // 8] ^= 1 << bit % 8
    return bytes(spoilt)


def spoil(file, old, new):
    """In place, as a failing disk would, so that an open connection is none the wiser."""
    old, new = (text.encode() if isinstance(text, str) else text for text in (old, new))
    image = file.read_bytes()
    assert old in image
    assert len(old) == len(new)
    file.write_bytes(image.replace(old, new))
