"""Why each death and each fall came about."""

from contextlib import suppress
from random import Random

import pytest

from gmkit.core.errors import GmkitError, Refusal
from gmkit.core.i18n import LANGUAGES, speaking
from gmkit.core.view import Audience
from gmkit.games.bely.story.officers import stories
from tests.games.bely.support import QUIET
from tests.play import drill


def accounts(scene, audience=Audience.MASTER):
    return scene.rules.accounts(scene.timeline, scene.timeline.entries, audience)


def told(game, subject, audience=Audience.MASTER):
    """Each sentence of the latest account, with the lines or the kinds of its entries."""
    account = [it for it in accounts(game.scene, audience) if it.subject == subject][-1]
    entry = game.scene.timeline.entry
    return {
        text: [entry(n).line or entry(n).kind for n in entries]
        for text, entries in account.sentences
    }


def test_the_bridge_fell_because_four_tanks_met_one_piece(example):
    with speaking("ru"):
        [fall] = (it for it in accounts(example) if it.subject == "field:bridge")
    assert fall.title == "Почему пал мост"
    assert [text for text, _entries in fall.sentences] == [
        "На мосту прорываются четыре немецких танка, а в запасе у защитников всего одна фишка.",
        "Запас так мал, потому что остальных подразделений нет под рукой: четыре стоят на доске,"
        " одно истощено, одно ждёт в штабе, три остались без командира и три уничтожены.",
        "Титов гибнет под танками, и мост потерян, а с ним и четыре подразделения на доске.",
    ]
    lines = [example.timeline.entry(n).line for n in fall.sentences[1].entries]
    assert {"capture 13", "place 37 42", "exhaust 16 38"} <= set(lines)


def test_a_death_in_the_barrage_says_where_each_unit_was():
    game = drill("start\nwound 2\ntransfer 3 panin\nplace 4\n@2/00:01")
    assert told(game, "officer:orlov") == {
        "The barrage took a piece from each officer in Bely, and Орлов, with none to give, died.": [
            "barrage"
        ],
        "The reserve was empty because, of all the units, two were on the board, one had been"
        " destroyed and one had been handed over.": [
            "wound 2",
            "transfer 3 panin",
            "place 4",
            "dusk",
        ],
        "Орлов had been in Bely from the start.": ["dawn"],
    }


@pytest.mark.parametrize(
    ("night", "words", "last"),
    [
        ("", "three had not been refitted overnight", "exhaust 2 3 4"),
        ("adjust -19700 0 0 fire", "three could not be refitted for want of stock", "dawn"),
    ],
)
def test_it_tells_a_shortage_from_an_oversight(night, words, last):
    game = drill(f"{QUIET}@1/20:01 force exhaust 2 3 4 because x\n@1/25:00 {night}\n@2/00:01")
    text, entries = list(told(game, "officer:orlov").items())[1]
    assert words in text
    assert last in entries[-1]


@pytest.mark.parametrize(
    ("script", "subject", "words"),
    [
        ("tanks bridge 9", "field:bridge", "Nine German tanks broke through at the bridge; our"),
        ("tanks bely 2\ntanks bely 5", "officer:orlov", "two pieces owed to an earlier attack"),
        ("tanks bely 2\nempty bely 3 4", "field:bely", "the field reported that it had no piece"),
        ("fall bely 3", "field:bely", "Bely fell, and with it three units on the board"),
        ("capture 1 5", "field:bely", "all the GIPF pieces, and Орлов and Громов died"),
        ("surrender gromov\ncapture 1", "field:bely", "by then: Громов surrendered (1/02:00)"),
        ("send panin bridge\nexhaust 9", "field:bridge", "Панин was there, but not on the board"),
        (
            "fall bely\nforce retake bely zuev 10 because x",
            "field:bridge",
            "Зуев left the board",
        ),
        ("fall bely\nfall bridge", "field:bridge", "which is defeat"),
        ("relieve orlov panin\ncapture 1", "officer:panin", "had led that unit since 1/02:00"),
        ("capture 1", "officer:orlov", "One commander was left in Bely: Громов"),
        ("kill sedov", "officer:sedov", "Four units were left without an officer"),
        ("surrender orlov 3", "officer:orlov", "surrendered in Bely, with one piece in reserve"),
    ],
)
def test_each_kind_of_loss_has_its_own_cause(script, subject, words):
    assert words in " ".join(told(drill(QUIET + script), subject))


def test_the_fields_word_is_set_beside_the_ledger():
    sentences = told(drill("start\nempty orlov 2"), "officer:orlov")
    assert list(sentences.values())[:2] == [["barrage", "empty orlov 2"], ["empty orlov 2"]]
    assert "The ledger still showed two pieces in reserve" in list(sentences)[1]


def test_a_correction_changes_the_account_or_takes_it_away():
    game = drill(f"{QUIET}a: capture 1")
    assert [it.subject for it in accounts(game.scene)] == ["officer:orlov"]
    assert [it.subject for it in accounts(game.play("b: amend a capture 5").scene)] == [
        "officer:gromov"
    ]
    assert accounts(game.play("void b").scene) == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_room_learns_neither_who_fired_nor_whether_anybody_else_did(code):
    murder, suicide = (drill(f"start\nshot {who} zuev").scene for who in ("panin", "zuev"))
    with speaking(code):
        assert accounts(murder, Audience.ROOM) == accounts(suicide, Audience.ROOM)
        assert "Панин" not in str(accounts(murder, Audience.ROOM))
        assert "Панин" in str(accounts(murder))


def random_game(seed):
    """Mostly losses, a third of them forced or reported late."""
    game, dice = drill("start"), Random(seed)
    for minute in range(1, 90):
        state = game.state
        one, other = dice.choices(list(state.officers), k=2)
        unit, field = dice.choice(list(state.pieces)), dice.choice(["bely", "bridge"])
        lines = [f"{verb} {unit}" for verb in ("place", "exhaust", "capture", "wound", "refit")]
        lines += [f"{verb} {one}" for verb in ("empty", "surrender", "kill", "absent", "raid")]
        lines += [f"relieve {one} {other}", f"send {one} {field}", f"lead {one} {unit}"] * 2
        lines += [f"retake {field} {one} {unit}", f"revive {one} x"] * 3
        lines += [f"tanks {field} {dice.randint(1, 7)}", f"empty {field}", f"fall {field}"]
        lines += [f"shot {one} {other}", f"transfer {unit} {one}", f"join N{minute} {unit}"]
        lines += [f"mark {unit} ready x", f"reinforce {one} tank", "undo"]
        frame = dice.choice(["{}"] * 4 + ["force keep {} because x", "@-9 keep {}"])
        with suppress(GmkitError):
            game.play(f"@{minute // 30 + 1}/{minute % 30}:00")
            game.enter(frame.format(dice.choice(lines)))
    return game


@pytest.mark.parametrize("seed", range(12))
def test_every_loss_of_a_random_game_is_accounted_for(seed):
    game = random_game(seed)
    timeline, state = game.scene.timeline, game.state
    for code in LANGUAGES:
        with speaking(code):
            found, evenings = accounts(game.scene), stories(game.scene, Audience.MASTER)
        assert set(evenings) == set(state.officers)
    losses = [(step.entry.n, it) for step in timeline.steps for it in game.rules.losses(step)]
    assert sorted((it.n, it.subject) for it in found) == sorted(set(losses))
    lost = (it.id for it in state.officers.values() if it.fate in ("dead", "surrendered"))
    subjects = {*(f"officer:{it}" for it in lost), *(f"field:{it}" for it in state.fallen)}
    assert subjects <= {it.subject for it in found}
    for account in found:
        assert 2 <= len(account.sentences) <= 4
        for _text, entries in account.sentences:
            orders = [timeline.step(timeline.entry(n)).entry.order for n in entries]
            assert orders
            assert max(orders) <= timeline.entry(account.n).order
    if state.alerts:
        with pytest.raises(Refusal, match="It rests on these entries"):
            game.enter("no")
