from gmkit.core.i18n import set_language
from gmkit.devices.radio import PortSettings
from tests.tui.console.rig import console


async def test_keys_accept_and_dismiss_proposals_as_of_when_they_were_heard(tmp_path):
    script = "start\n@1/05:00 heard DTMF *1203#\nheard DTMF *1304#\n@1/21:00"
    async with console(tmp_path, script) as master:
        await master.sees("Radio #5: exhaust 3")
        assert master.units("exhausted") == []
        await master.press("r", "f4", "f4")
        await master.wait(1)
        await master.press("f5")
        assert (master.units("exhausted"), master.units("destroyed")) == ([3], [])
        assert str(master.live.session.timeline.entries[-2].at) == "1/05:00"
        assert master.line == "r"
        assert "Radio #" not in master.screen


async def test_the_console_shows_what_a_port_hears_and_the_state_of_the_link(tmp_path, cable):
    async with console(tmp_path, "start") as master:
        master.live.plug_radio(PortSettings(cable.port))
        await master.sees("radio on, nothing heard yet")
        cable.send("мост держится\n".encode() * 3)
        await master.sees("мост держится ×3")
        cable.unplug()
        await master.sees("RADIO DOWN, heard 00:")
        await master.enter("wound 2")
        assert master.units("wounded") == [2]


async def test_a_callsign_is_shown_as_its_field_in_the_language_of_the_screen(tmp_path):
    async with console(tmp_path, "start\nheard FIELD2 quiet", scenario=None) as master:
        await master.sees("Bridge: quiet")
    set_language("ru")
    async with console(tmp_path) as master:
        await master.sees("Мост: quiet")
