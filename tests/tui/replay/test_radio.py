from gmkit.core.history.common_facts import Heard
from gmkit.core.history.facts import Entry, Origin
from gmkit.core.time.calendar import Moment
from gmkit.tui.replay import Replay
from tests.devices.voice.loudspeaker import Loudspeaker
from tests.play import Watch, drill


def with_clips(*seconds):
    scene = drill("start\n@1/05:00").scene
    facts, first = (Heard("", seconds=2.0, clip=True),), scene.timeline.next_number
    entries = [
        Entry(n, Moment(1, second), scene.clock.at, 0, Origin.PORT, facts, n)
        for n, second in enumerate(seconds, first)
    ]
    return scene._replace(timeline=scene.timeline.extended(entries))


async def test_the_replay_waits_for_each_transmission_in_its_place():
    watch = Watch()
    app = Replay(with_clips(40, 41), {}, sound_of=lambda it: str(it.at), now=lambda: watch().steady)
    app.speaker.play = lambda cue: None
    app.clip_player = player = Loudspeaker()

    def seconds_pass(count):
        for _second in range(count):
            watch.wait(1)
            app.advance()
        return str(app.playback.at), player.heard

    async with app.run_test() as pilot:
        await pilot.press("m", "space")
        assert seconds_pass(4) == ("1/00:40", ["1/00:40"])
        player.silence()
        assert seconds_pass(4) == ("1/00:41", ["1/00:40", "1/00:41"])
        await pilot.press("left")
        assert player.heard[2:] == ["1/00:40"]
        await pilot.press("m", "space")
        assert seconds_pass(1)[0] == "1/01:10"
        await pilot.press("r")
        assert player.heard[3:] == ["1/00:41"]
