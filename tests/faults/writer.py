"""An evening that always goes the same way, and a process that enters it until it is killed."""

from gmkit.app.session import Session
from tests.play import Watch

# Rolls, deliveries, corrections, and text enough to split a page.
STEPS = [
    step
    for day in range(1, 9)
    for step in (
        f"@{day}/16:00 note day {day}\nadjust fuel -1 spilt\nnote {'long ' * 700}end",
        "raid",
        "undo",
        "skip",
        f"count 1 2 {day}",
        "skip",
    )
]


def enter(session, step):
    return session.script(step) if "\n" in step else session.submit(step)


def write(file, first, acknowledgements):
    with Session.open(file, Watch()) as session:
        for index in range(first, len(STEPS)):
            enter(session, STEPS[index])
            acknowledgements.send(index + 1)


def write_one(file, line):
    with Session.open(file, Watch()) as session:
        session.submit(line)
