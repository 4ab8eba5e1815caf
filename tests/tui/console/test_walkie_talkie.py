import pytest

from gmkit.app.radio_log import RadioLog
from gmkit.app.voice.clip_log import ClipLog
from gmkit.core.i18n import set_language
from gmkit.devices.voice.events import Transmission
from tests.devices.voice.loudspeaker import Loudspeaker
from tests.tui.console.rig import console


async def recorded(master, *sounds):
    """They are entries 5, 6 and so on."""
    with RadioLog(master.live.session.journal.path, lambda *saved: None) as log:
        ClipLog(log, "cable", float).deliver([Transmission(0, 2.0, mp3) for mp3 in sounds])
    master.live.walkie_talkie.player = player = Loudspeaker()
    await master.wake()
    return player.heard


async def test_one_key_plays_the_last_clip_or_the_chosen_one_which_takes_words(tmp_path):
    async with console(tmp_path, "start") as master:
        await master.press("f10")
        await master.sees("No transmission has been recorded")
        heard = await recorded(master, b"first", b"second")
        await master.press("f10", "pageup", "pageup", "f10")
        assert heard == [b"second", b"first"]
        assert master.sounds == []
        await master.press(*"ok", "enter")
        await master.sees("♪ 2 s: ok")


async def test_a_draft_is_confirmed_after_hearing_its_own_clip(tmp_path):
    async with console(tmp_path, "start") as master:
        heard = await recorded(master, b"report", b"chatter")
        master.live.session.submit("said 5 draft exhaust 3")
        await master.wake()
        await master.sees("♪ 2 s, machine's draft:")
        assert "transcribed" not in master.screen
        await master.press("f4")
        await master.sees("may have misheard")
        await master.press("f10")
        assert (heard, master.units("exhausted")) == ([b"report"], [])
        await master.wait(1)
        await master.reads()
        await master.press("f4")
        assert master.units("exhausted") == [3]


@pytest.mark.parametrize("script", ["start", "start\nheard - exhaust 3"])
async def test_the_keys_fit_eighty_columns_in_russian(tmp_path, script):
    set_language("ru")
    async with console(tmp_path, script) as master:
        await recorded(master, b"clip")
        assert master.screen.splitlines()[-1].endswith("F10 Эфир F12 Шторка")
