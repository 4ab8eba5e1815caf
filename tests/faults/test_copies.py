"""The copy that each lights-out saves, and the second laptop."""

import errno
import os
import shutil

import pytest

from gmkit.app.backup_keeper import RETRY_SECONDS
from gmkit.app.backups import save_copy
from gmkit.app.session import Session
from gmkit.cli import main
from gmkit.core.errors import NotSaved
from gmkit.core.time.instant import Instant
from tests.devices.sound.ear import until
from tests.devices.sound.samples import tone
from tests.faults.evening import evening
from tests.faults.rig import keys, make_game, saved
from tests.journal.damage import attach, contents, spoil
from tests.machine import skip_on_windows
from tests.play import Watch


@pytest.fixture
def file(tmp_path):
    return make_game(tmp_path, "start\nwound 2 6 10\ntreat 2\n@1/19:50")


def copy_in(folder, night=1):
    [copy] = until(lambda: list(folder.glob(f"*-night{night}.db")), "a copy")
    return copy


def report(master):
    return master.live.scene.rules.report(master.live.scene)


def test_a_second_laptop_carries_on_from_the_stick_with_the_masters_sounds(tmp_path):
    laptop, stick, watch = tmp_path / "laptop", tmp_path / "stick", Watch()
    laptop.mkdir()
    (laptop / "own.wav").write_bytes(own := tone(440, 0.2))
    rolled = [("per_day = 0", "per_day = 2")]
    file = make_game(
        laptop, "start\n@1/19:50", changes=rolled, more='[sounds]\nbarrage = "own.wav"'
    )
    with evening(file, watch, stick) as first:
        first.do("resume", 10)
        copy, at_lights_out = copy_in(stick), report(first)
        first.do(1800)
        assert keys(copy_in(stick, night=2))[-1] == "dusk:2"
        a_day_later = report(first)
    shutil.rmtree(laptop)

    watch.instant = Instant(watch.instant.wall - 86400, 7.0, "the second laptop")
    with evening(copy, watch, tmp_path / "spare") as second:
        assert second.clock == "1/20:00 lapsed"
        assert second.live.session.sounds() == {"barrage": own}
        second.do("resume")
        assert report(second) == at_lights_out
        second.do(1800)
        assert report(second) == a_day_later
        assert [cue for cue in second.cues if cue != "raid"] == ["barrage", "lights-out"]


def test_the_console_copies_a_lights_out_that_another_process_saved(file, tmp_path):
    assert main(["-f", str(file), "do", "note no copy yet"]) == 0
    with evening(file, Watch(), tmp_path / "stick") as master:
        assert main(["-f", str(file), "do", "skip"]) == 0
        master.do(1)
    assert saved(copy_in(tmp_path / "stick")) == saved(copy_in(tmp_path / "copies")) == saved(file)


def test_two_savers_of_one_copy_do_not_trouble_each_other(file, tmp_path):
    with evening(file, Watch()) as master:
        assert main(["-f", str(file), "do", "skip"]) == 0
        master.do(1)
    assert master.troubles == ""
    assert len(list((tmp_path / "copies").iterdir())) == 1


def test_a_missing_stick_is_warned_of_and_gets_its_copy_when_it_is_plugged_in(file, tmp_path):
    folder = tmp_path / "stick" / "gmkit"
    with evening(file, Watch(), folder) as master:
        master.do("resume", 10)
        assert "there is no such folder" in until(lambda: master.troubles, "a warning")
        master.do("note play goes on")
        folder.parent.mkdir()
        until(lambda: master.do(RETRY_SECONDS) and not master.troubles, "the warning to go")
    assert "dusk:1" in keys(copy_in(folder))


def test_a_full_stick_costs_only_the_copy_and_keeps_no_part_of_it(
    file, tmp_path, monkeypatch, capsys
):
    def no_room(handle):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", no_room)
    assert main(["-f", str(file), "--copies", str(tmp_path / "stick"), "do", "skip"]) == 0
    assert "No copy was saved" in (told := capsys.readouterr().err)
    assert "the disk is full" in told
    assert list((tmp_path / "stick").iterdir()) == []
    assert "dusk:1" in keys(file)


def test_a_stick_without_hard_links_takes_a_copy(file, tmp_path, monkeypatch):
    def no_links(*paths):
        raise PermissionError(errno.EPERM, os.strerror(errno.EPERM))

    monkeypatch.setattr(os, "link", no_links)
    assert main(["-f", str(file), "do", "skip"]) == 0
    [copy] = (tmp_path / "copies").iterdir()
    with Session.open(copy) as session:
        assert session.timeline.entries == saved(file)


def test_a_failed_rename_leaves_nothing_that_a_retry_takes_for_the_copy(file, monkeypatch):
    def refuse(*paths):
        raise PermissionError(errno.EPERM, os.strerror(errno.EPERM))

    lights_out = saved(file)[-1]
    monkeypatch.setattr(os, "link", refuse)
    with monkeypatch.context() as failing:
        failing.setattr(os, "rename", refuse)
        with pytest.raises(NotSaved, match="No copy was saved"):
            save_copy(file, None, lights_out)
    assert list((file.parent / "copies").iterdir()) == []
    assert saved(save_copy(file, None, lights_out)) == saved(file)


def test_a_bad_file_under_the_copys_name_is_set_aside(file):
    copy = save_copy(file, None, saved(file)[-1])
    copy.write_bytes(b"")
    assert saved(save_copy(file, None, saved(file)[-1])) == saved(file)
    assert copy.with_suffix(".damaged").exists()


def test_a_copy_that_reads_back_wrong_does_not_count(file, monkeypatch):
    def spoil_a_byte(handle):
        os.lseek(handle, 5000, os.SEEK_SET)
        os.write(handle, b"?")

    monkeypatch.setattr(os, "fsync", spoil_a_byte)
    with pytest.raises(NotSaved, match="the disk gave back other bytes"):
        save_copy(file, None, saved(file)[-1])
    assert list((file.parent / "copies").iterdir()) == []


def test_a_copy_carries_clips_links_and_reports(file):
    with Session.open(file) as session:
        attach(session)
    assert contents(save_copy(file, None, saved(file)[-1])) == contents(file)


def test_damage_that_play_does_not_meet_is_found_at_lights_out_and_costs_nothing(file, tmp_path):
    with evening(file, Watch()) as master:
        attach(master.live.session)
        master.do(*[f"note {'x' * 3000}"] * 2)  # Play has left the page that is to be spoilt.
        sound = contents(file)
        spoil(file, "wound 2 6 10", "wound 2 6 11")
        master.do("resume", 10)
        until(lambda: master.do(0) and "Play on" in master.troubles, "the game to be saved")
        master.do("note the last line")
    first, last = sorted((tmp_path / "copies").iterdir(), key=lambda copy: len(saved(copy)))
    assert "dusk:1" in keys(first)
    assert saved(last) == master.live.session.timeline.entries
    assert contents(last)[3:] == sound[3:]


def test_damage_is_looked_for_when_the_console_is_closed(file, tmp_path):
    with evening(file, Watch()) as master:
        spoil(file, "wound 2 6 10", "wound 2 6 11")
    [copy] = (tmp_path / "copies").glob("*-rescued.db")
    assert saved(copy) == master.live.session.timeline.entries


@pytest.mark.parametrize("fault", ["deleted", "overwritten", "spoilt at its start"])
def test_the_save_from_memory_carries_clips_links_and_reports(file, tmp_path, fault):
    with evening(file, Watch()) as master:
        attach(master.live.session)
        master.do(1)
        sound = contents(file)
        if fault == "deleted":
            skip_on_windows("way to remove an open file")
            file.unlink()
        elif fault == "overwritten":
            save_copy(file, None, saved(file)[-1])
            file.write_text("x" * 9999)
        else:
            file.write_bytes(bytes(4096) + file.read_bytes()[4096:])
        master.do(1)
        [copy] = (tmp_path / "copies").glob("*-rescued.db")
        assert contents(copy) == sound
