import pytest

pytestmark = pytest.mark.usefixtures("beside_example")


def entries(gmkit, *options):
    return gmkit("log", "--json", *options).json


def test_filters_narrow_each_other(gmkit):
    found = entries(gmkit, "--day", "7", "--kind", "tanks", "--kind", "raid")
    assert [(e["at"], e["kind"]) for e in found] == [("7/10:43", "raid"), ("7/14:47", "tanks")]


@pytest.mark.parametrize("word", ["letter", "ПИСЬМО", "gbcmvj"])
def test_a_kind_is_named_as_its_verb_is(gmkit, word):
    assert [e["line"] for e in entries(gmkit, "--kind", word)] == ["letter 68 15 17"]


@pytest.mark.parametrize("words", ["замёрзли", "ЧАЮ ЗАМЕРЗЛИ"])
def test_search_minds_neither_case_nor_yo_nor_order(gmkit, words):
    assert [e["sender"] for e in entries(gmkit, "--search", words)] == ["FIELD2"]


def test_search_finds_what_followed_from_an_entry_in_either_language(gmkit):
    found = entries(gmkit, "--search", "under the tanks")
    assert [e["at"] for e in found] == ["7/14:47"]
    assert entries(gmkit, "--search", "под танками") == found


def test_a_fields_story_says_why_it_fell(gmkit):
    story = gmkit("log", "--field", "мост", "--day", "7").out
    assert "Breakthrough at the bridge: 4 tanks" in story
    assert "Bridge falls: no commander is left (§2.2)" in story
    assert "Bely" not in story


def test_a_units_story_runs_in_game_time_with_its_own_changes_only(gmkit):
    lines = gmkit("log", "--unit", "38", "--day", "2").out.splitlines()
    assert [line.split()[1] for line in lines if "→" not in line] == ["2/00:26", "2/18:30"]
    assert any("is wounded (§2.5)" in line for line in lines)
    assert not any("22 «" in line for line in lines)


def test_an_officer_is_named_as_in_a_line(gmkit):
    assert entries(gmkit, "--officer", "тит") == entries(gmkit, "--officer", "titov") != []


@pytest.mark.parametrize(
    ("option", "word"), [("unit", "99"), ("officer", "zzz"), ("field", "hq"), ("kind", "trat")]
)
def test_an_unknown_name_is_an_error_and_no_empty_log(gmkit, option, word):
    assert word in gmkit("log", f"--{option}", word, status=2).err
