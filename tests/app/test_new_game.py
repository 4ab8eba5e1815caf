from gmkit.app.new_game import new_game
from tests.devices.sound.samples import tone
from tests.play import DRILL


def test_it_says_how_long_a_masters_own_sound_will_play_though_the_file_is_cut(tmp_path):
    whole = tone(seconds=10)
    (sound := tmp_path / "own.wav").write_bytes(whole[: len(whole) // 2])
    text = (DRILL / "scenario.toml").read_text("utf-8") + '\n[sounds]\nbarrage = "own.wav"\n'
    (scenario := tmp_path / "scenario.toml").write_text(text, "utf-8")
    said = new_game(tmp_path / "game.db", scenario=scenario, roster=DRILL / "roster.csv")
    assert said[-1] == f"barrage: {sound} will play for 00:05"
    assert not any("will play" in line for line in new_game(tmp_path / "plain.db"))
