import numpy as np
import pytest

from gmkit.devices.voice.capture.samples import RATE
from gmkit.devices.voice.capture.segmenter import Segmenter
from gmkit.devices.voice.events import LONGEST_CLIP_SECONDS, Cut
from tests.devices.voice.traffic import (
    babble,
    channel,
    dull_noise,
    joined,
    noise,
    on_air,
    silence,
    tones,
    traffic,
)

# The speech's level and the cable's noise, for ten minutes each.
CONDITIONS = [(-12, -60), (-20, -100), (-20, -45), (-30, -70), (-30, -52), (-45, -75)]


def segments(sound, block=16_384):
    segmenter = Segmenter()
    blocks = (sound[at : at + block] for at in range(0, len(sound), block))
    return [*(it for part in blocks for it in segmenter.hear(part)), *segmenter.finish()]


def seconds(segment):
    return len(segment.samples) / RATE


def test_in_an_hour_of_traffic_each_transmission_is_one_clip():
    right = count = stray = 0
    for seed, (level, floor) in enumerate(CONDITIONS):
        sound, sent = traffic(10, level=level, floor=floor, seed=seed)
        found = segments(sound)
        for began, ended in sent:
            own = [it for it in found if began - 0.1 < it.began < ended]
            # Neither split, nor cut short, nor run together with the next.
            right += len(own) == 1 and -0.5 < seconds(own[0]) - (ended - began) < 0.9
        count += len(sent)
        stray += sum(not any(a - 0.1 < it.began < b for a, b in sent) for it in found)
    print(f"{right} of {count} are one clip; {stray} clips are stray")
    assert count > 300
    assert right >= 0.99 * count
    assert stray <= 0.01 * count


@pytest.mark.parametrize("block", [97, 800, 10**6])
def test_a_clip_keeps_a_faint_first_syllable_and_loses_the_tail(block):
    sound = channel(joined(babble(0.2, -66), babble(2), noise(0.2, -10)))
    (clip,) = segments(sound, block)
    assert clip.began == pytest.approx(1.7, abs=0.03)
    assert seconds(clip) == pytest.approx(2.3, abs=0.04)
    assert np.abs(clip.samples).max() < 1.1 * np.abs(babble(2)).max()


def test_a_tail_that_is_dull_and_dies_away_is_trimmed_too():
    dying = np.minimum(np.linspace(4, 0, RATE // 4), 1)
    sounds = (joined(babble(1), dull_noise(0.25, -10, seed) * dying) for seed in range(20))
    assert [seconds(it) for it in segments(channel(*sounds))] == pytest.approx([1.3] * 20, abs=0.08)


def test_without_a_tail_the_last_word_is_kept():
    (clip,) = segments(channel(joined(babble(1), noise(0.15, -28))))
    assert seconds(clip) > 0.3 + 1.15


def test_a_pause_is_bridged_but_a_tail_ends_a_transmission():
    assert len(segments(channel(joined(babble(1), silence(0.9), babble(1))))) == 1
    assert len(segments(channel(on_air(babble(1)), on_air(babble(1)), gap=0.4))) == 2


def test_clicks_and_a_bare_tail_are_dropped_but_one_word_is_not():
    click = noise(0.005, -5)
    assert not segments(channel(click, click, noise(0.06, -10), noise(0.25, -10), gap=0.5))
    assert len(segments(channel(babble(0.2)))) == 1


@pytest.mark.parametrize("tail", [0, 0.2])
def test_a_code_that_is_keyed_slowly_is_one_clip(tail):
    presses = (on_air(tones(key), tail=tail) for key in "*1207#")
    (clip,) = segments(channel(*presses, gap=2.5))
    assert clip.keys == "* 1 2 0 7 #"


def test_a_code_that_is_left_unfinished_ends_all_the_same():
    assert [it.keys for it in segments(channel(tones("*12"), babble(1), gap=5))] == ["*12", ""]


@pytest.mark.parametrize("hiss", [noise, dull_noise])
def test_a_stuck_squelch_is_cut_off_and_what_follows_is_heard(hiss):
    stuck, after = segments(channel(hiss(200, -15), babble(1, -35), gap=1))
    assert (stuck.cut, after.cut) == (Cut.STUCK, None)
    assert seconds(stuck) < 5
    assert after.began == pytest.approx(202, abs=0.05)


def test_a_channel_that_never_falls_quiet_is_cut_at_the_limit():
    first, *_rest = segments(channel(np.tile(joined(babble(2), silence(0.5)), 80)))
    assert first.cut is Cut.LONG
    assert seconds(first) == pytest.approx(LONGEST_CLIP_SECONDS, abs=0.6)


def test_the_floor_follows_a_cable_that_grows_noisier_and_quieter():
    floors = [-70, -64, -58, -52, -46, -40, -70]
    sound = joined(*(channel(babble(1, floor + 20), floor=floor, gap=3) for floor in floors))
    assert [round(it.began) for it in segments(sound)] == list(range(3, 49, 7))


def test_sound_from_the_first_sample_to_the_last_is_a_clip():
    (clip,) = segments(tones("*1207#"))
    assert (clip.began, clip.keys) == (0, "*1207#")
    assert not segments(silence(0.001))
