"""One flipped bit, at seeded places. GMKIT_FLIPS=2000 is the long run of the rescues."""

import os
import random
from collections import Counter

import pytest

from gmkit.app.rescue import rescue
from gmkit.app.session import Session
from gmkit.core.errors import BadInput
from gmkit.journal.faults import FileLost
from tests.journal.damage import PAGE, contents, flipped, format_1, full_example
from tests.play import Watch

FLIPS = int(os.environ.get("GMKIT_FLIPS", "100"))


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    file = full_example(tmp_path_factory.mktemp("whole"))
    return file.read_bytes(), contents(file)


def anywhere(image):
    return range(len(image) * 8)


def in_the_structure(image):
    """Few bits in a hundred, but the ones that hide rows: the file's header and each page's."""
    starts = range(PAGE, len(image), PAGE)
    return [*range(120 * 8), *(start * 8 + bit for start in starts for bit in range(16 * 8))]


def opens_as(file, expected):
    """False if it is refused, which must be as damage."""
    try:
        found = contents(file)
    except FileLost as error:
        refusal = str(error)
    else:
        assert found == expected
        return True
    assert "damaged" in refusal
    assert "gmkit rescue" in refusal
    return False


def takes_a_line(file, expected):
    """A flip that reading passes over must not make a write spoil what was sound."""
    try:
        with Session.open(file, Watch()) as session:
            session.submit(f"note {'long ' * 700}")
    except FileLost:
        return False
    found = contents(file)
    assert found._replace(entries=found.entries[:-1]) == expected
    return True


def test_none_of_2000_flips_opens_as_another_game_or_raises_a_bug(whole, tmp_path):
    image, expected = whole
    file, opened = tmp_path / "game.db", 0
    for bit in random.Random(1941).sample(anywhere(image), 2000):
        print("bit", bit)
        file.write_bytes(flipped(image, bit))
        opened += opens_as(file, expected)
    assert 0 < opened < 2000


@pytest.mark.parametrize("places", [anywhere, in_the_structure])
def test_no_flip_costs_more_than_one_row(whole, places, tmp_path):
    image, expected = whole
    file, new, outcomes = tmp_path / "game.db", tmp_path / "new.db", Counter()
    for bit in random.Random(1941).sample(places(image), FLIPS):
        print("bit", bit)
        file.write_bytes(flipped(image, bit))
        if opens_as(file, expected):
            outcomes["harmless" if takes_a_line(file, expected) else "refused a write"] += 1
            continue
        lost = rescue(file, new).lost
        found = contents(new)
        pairs = zip(found.entries, expected.entries, strict=True)
        assert [ours.n for ours, theirs in pairs if ours != theirs] in ([], lost)
        assert found.header == expected.header
        others = [
            name for name in found._fields[2:] if getattr(found, name) != getattr(expected, name)
        ]
        assert len(lost) + len(others) <= 1
        assert found.links in ([], expected.links)
        outcomes["lost " + ("an entry" if lost else others[0] if others else "nothing")] += 1
        new.unlink()
    print(dict(outcomes))
    assert outcomes["harmless"]
    assert outcomes["lost nothing"]


def test_no_flip_in_format_1_raises_a_bug_or_passes_for_a_newer_gmkit(tmp_path):
    file, new = format_1(tmp_path), tmp_path / "new.db"
    image, whole, outcomes = file.read_bytes(), contents(file), Counter()
    count = len(whole.entries)
    for bit in random.Random(1941).sample(anywhere(image), FLIPS):
        print("bit", bit)
        file.write_bytes(flipped(image, bit))
        try:
            with Session.open(file, Watch()) as session:
                session.rules.report(session.look())
            outcomes["opened"] += 1
            continue
        except BadInput as error:
            refusal = str(error)
        assert "damaged" in refusal
        if "the scenario cannot be read" in refusal:  # Format 1 keeps no spare one.
            outcomes["no scenario"] += 1
            continue
        saved, found = rescue(file, new).saved, contents(new)
        # A unit that a flip has renamed in the scenario takes its entries with it.
        assert saved >= count - 1 or found.header != whole.header
        assert len(found.entries) in (count - 1, count)
        outcomes["rescued"] += 1
        new.unlink()
    print(dict(outcomes))
    assert outcomes["rescued"]
