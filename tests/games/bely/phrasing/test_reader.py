"""The reader among the rest: frames, corrections, the radio, questions, and other rosters."""

import pytest

from gmkit.core.entering.rewording import preload
from gmkit.core.errors import Answer, BadInput, GmkitError
from gmkit.core.history.common_facts import Heard
from gmkit.core.i18n import speaking
from gmkit.games.bely.phrasing.lexicon import vocabulary
from gmkit.games.bely.phrasing.reports import MEANINGS
from gmkit.render.script import rebuilds, script
from tests.games.bely.phrasing.situation import cases, lines, situation
from tests.games.bely.support import drill_with, expect, last
from tests.play import Transcript, drill


def remedies(game, said):
    with pytest.raises(BadInput) as caught:
        game.enter(said)
    return caught.value.remedies


def answer(game, question):
    return game.refused(question, Answer)


@pytest.mark.parametrize(
    ("said", "line"),
    [
        ("поправка +60 бочек обоз", "поправка топливо +60 обоз"),
        ("награда 2 Зуеву", "награда 2"),
        ("награда вторая Зуеву", "награда 2"),
        ("приказ 2 Седову", "приказ 2"),
        ("вручил приказ", "приказ"),
        ("зах T18", "захватить 18"),
        ("ран 14-я рота", "ранить 14"),
        ("ран батарея Орлова", "ранить 6"),
        ("ист 2 фишки", "истощить ?2"),
        ("передать все Орлова Панину", "передать 2 3 4 5 6 Панин"),
        ("отложить на 5 минут", "отложить 5:00"),
        ("подкрепление Панину рота", "подкрепление Панин стрелковое"),
        ("Панин сдал пистолет", "разоружить Панин"),
        ("Zuev killed", "kill zuev"),
    ],
)
def test_the_strict_line_is_stored_in_the_language_of_the_sentence(said, line):
    assert lines(Transcript("start\n@1/00:10"), said) == [line]


def test_a_bundled_unit_has_its_piece_s_number_in_its_name():
    units = Transcript().state.scenario.units
    assert [unit.name.partition("-")[0] for unit in units] == [unit.id for unit in units]


def test_an_officer_who_arrives_is_no_newcomer():
    game = situation().play("send panin bridge")
    assert lines(game, "прибыл Панина") == ["отправить Панин штаб"]


def test_several_reports_are_entered_together_or_not_at_all():
    assert lines(situation(), "ранена 3, сняли 10") == ["ранить 3", "истощить 10"]
    assert "лечить 2" in situation().refused("ранена 3, вылечили 2", GmkitError)


@pytest.mark.parametrize(
    "said",
    [
        "ранена десятка, тройка в порядке",
        "сняли 10, а 11 в резерве",
        "съели 10 и атакуют 11",
        "погиб Зуев, а Громов здесь",
        "погиб Зуев, докладывает Громов",
        "погиб Зуев и Панин пришёл",
        "Громов, Зуев погиб",
        "Громов, Зуева убили",
        "спасибо Панину, тройка снята",
        "потеряли 3 и Орлова",
        "немцы взяли 10 и мост",
        "Панин застрелил Седова и погиб",
        "на мост Панин, Седов в резерв",
    ],
)
def test_a_report_swallows_no_other_name_or_number(said):
    situation().refused(said, GmkitError)


def test_a_sentence_takes_the_frame_of_any_line():
    game = situation()
    forced = game.enter("@1/02:00 силой вылечили двойку причина так было").entry
    assert (str(forced.at), forced.line, forced.forced) == ("1/02:00", "лечить 2", "так было")
    wounded = game.enter("ранена тройка").entry.n
    assert lines(game, f"исправить {wounded} ранена четвёрка") == [f"исправить {wounded} ранить 4"]
    game.play("вылечили четвёрку\nубрать @1/05:00 немцы съели четвёрку")
    expect(game, wounded=[6], destroyed=[4])
    assert rebuilds(game.scene, script(game.scene))


def test_a_stamped_amendment_is_offered_with_the_stamp_in_its_place():
    game = situation().play("wound 3")
    with pytest.raises(GmkitError) as caught:
        game.enter(f"@1/02:00 amend {last(game)} wound 4")
    assert caught.value.remedies == (f"amend {last(game)} @1/02:00 wound 4",)


def test_an_amendment_holds_one_report():
    game = situation().play("wound 3")
    assert "several" in game.misread(f"amend {last(game)} ранена 2, сняли 10")


@pytest.mark.parametrize(
    ("said", "offered"),
    [
        ("зах 7-я", ("захватить 7", "захватить 13")),
        ("@-1 ранено три", ("@-01:00 ранить 3", "@-01:00 ранить ?3")),
        ("захвачен Орлов", ("захватить 1",)),
        ("прибыл капитан Ершов", ("прибыл Ершов",)),
        ("force ранена 3", ("force ранена 3 because ",)),
        ("@-1 kill pamin", ("@-01:00 kill panin",)),
        ("выстрел Седова Панин", ("выстрел Седов Панин",)),
        ("Зуев решил сдаться", ("плен Зуев",)),
        ("тройку взяли", ("захватить 3",)),
        ("Панин за Орлова", ("сменить Орлов Панин",)),
        ("ошибся", ("отмена",)),
        ("ещё минуту", ("продлить 1:00",)),
        ("Zuve killed", ("kill zuev",)),
        ("Zuev filled", ("kill zuev",)),
        ("Панин ушёл", ("отправить Панин ",)),
        ("сняли 3, ранена рота Зуева", ("истощить 3; ранить 10",)),
    ],
)
def test_what_is_ambiguous_or_lacking_is_offered_as_whole_lines(said, offered):
    assert remedies(situation(), said) == offered


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("Зуев не погиб", "«не» denies it"),
        ("Зуев погибнет", "«погибнет» speaks of what has not happened yet"),
        ("Зуев пьёт", "Understood: «Зуев». Not understood: «пьёт»"),
        ("Панин", "It does not say what happened"),
        ("выстрел в Седова", "It does not say who shot whom"),
        ("Зуев снял 3", "is with Орлов, not with Зуев"),
        ("я мост, сняли 3", "is in Bely, not at the bridge"),
        ("ранена не 6 а 3", "is recorded as wounded"),
        ("истощена 8, а не 7", "is recorded as exhausted"),
        ("нем выставил 3", "The Germans' pieces"),
        ("немцы потеряли 3", "The Germans' pieces"),
        ("ранена 3 " * 50, "at most 400 characters"),
    ],
)
def test_a_refusal_names_its_cause(said, cause):
    assert cause in situation().misread(said)


def test_a_death_that_was_worked_out_is_confirmed_by_its_report():
    assert lines(situation().play("capture 9"), "Зуев погиб") == ["подтвердить Зуев"]


def test_a_raid_that_is_owed_is_not_made_twice_in_silence():
    game = situation().play("raid sedov")
    assert remedies(game, "налёт, Седов отдал 18") == ("ранить 18", "налёт Седов; ранить 18")


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("где 15", "15 «4-й пулемётный взвод»: Панин, ready, at HQ"),
        ("сколько стоит 6", "To treat: 122 medicine, 23 fuel; or 244 medicine"),
        ("кто на мосту", "Bridge: Зуев; on the board: 9; in reserve: 10 11 12"),
        ("что у Громова", "ready: 5 8; exhausted: 7; wounded: 6"),
        ("кто ранен?", "wounded: 6"),
        ("что у Громова ранено", "wounded: 6"),
        ("что потерял Громов", "wounded: 6"),
        ("когда ранен 6", "wounded"),
        ("кто должен", "Зуев owes 1 for the barrage"),
        ("сколько снарядов", "10054 shells"),
        ("когда будет налёт", "a secret"),
        ("where is 99", "no unit «99»"),
        ("помощь", "Type what has happened"),
        ("?", "Type what has happened"),
    ],
)
def test_a_question_is_answered_and_writes_nothing(question, words):
    assert words in answer(situation(), question)


@pytest.mark.parametrize(
    ("said", "line"),
    [
        ("какая досада, Зуев погиб", "погиб Зуев"),
        ("что за невезуха, ранен 3", "ранить 3"),
        ("что ж, Белый пал", "пал белый"),
        ("ранен 3, сколько стоит лечение?", "ранить 3"),
    ],
)
def test_a_report_beside_a_question_is_offered_and_not_answered(said, line):
    assert list(remedies(situation(), said)) == [line]


def test_a_question_s_word_that_joins_two_clauses_gets_no_answer():
    with pytest.raises(BadInput) as caught:
        situation().enter("Зуев сдался когда кончились фишки")
    assert not isinstance(caught.value, Answer)


def test_a_secret_stock_is_not_told():
    game = situation().play("set screens.secret_stock yes")
    with speaking("ru"):
        assert answer(game, "сколько снарядов") == "В этой игре запасы — тайна"


@pytest.mark.parametrize(
    ("message", "proposal"),
    [
        ("Штаб, я мост. Зуев сдался. Приём.", "плен Зуев"),
        ("две минуты назад сняли 3 и ранена 4", "@-02:00 истощить 3; ранить 4"),
        ("wound 3; exhaust 4", "wound 3; exhaust 4"),
        ("я мост, сняли 3", None),
        ("отмени последнюю запись", None),
        ("где 15", None),
        ("Petd gjub,", None),
        ("пришлите чаю", None),
    ],
)
def test_the_radio_proposes_what_a_sentence_means(message, proposal):
    assert situation().enter(f"heard - {message}").entry.find(Heard).proposal == proposal


def test_reports_in_one_message_are_accepted_together_and_exported():
    game = situation().play("heard - Панин прибыл на мост и возглавил 13, ранена 10\naccept")
    expect(game, wounded=[6, 10], commanders=["gromov", "orlov", "panin", "zuev"])
    assert rebuilds(game.scene, script(game.scene))
    expect(game.play("undo"), wounded=[6], commanders=["gromov", "orlov", "zuev"])


OWN_OFFICERS = {
    "kuznetsova": "Кузнецова",
    "kim": "Ким",
    "gogo": "Гогоберидзе",
    "ivanov": "Иванов",
    "ivanchenko": "Иванченко",
    "rimsky": "Римский-Корсаков",
    "zayats": "Заяц",
    "moroz": "Мороз",
}


def with_own_officers(folder):
    rows = (f'[[officers]]\nid = "{it}"\nname = "{name}"\n' for it, name in OWN_OFFICERS.items())
    return drill_with(folder, "".join(rows), "start")


@pytest.mark.parametrize(
    ("said", "line"),
    [
        ("Кузнецову отправили на мост", "отправить Кузнецова мост"),
        ("Зуев сменён Кузнецовой", "сменить Зуев Кузнецова"),
        ("Кима застрелила Кузнецова", "выстрел Кузнецова Ким"),
        ("Ким застрелил Гогоберидзе", "выстрел Ким Гогоберидзе"),
        ("Гогоберидзе застрелен Кимом", "выстрел Ким Гогоберидзе"),
        ("Гогоберидзе застрелил Иванов", "выстрел Иванов Гогоберидзе"),
        ("Орлова меняет Иванченко", "сменить Орлов Иванченко"),
        ("Орлов отдал 3 Гогоберидзе", "передать 3 Гогоберидзе"),
        ("выстрел Иванченко Кимом", "выстрел Ким Иванченко"),
        ("выстрел Кузнецову Ким", "выстрел Ким Кузнецова"),
        ("Гогоберидзе отправил Иванченко на мост", "отправить Иванченко мост"),
        ("Панин застрелен Кузнецовой", "выстрел Кузнецова Панин"),
        ("Кузнецовой убит Ким", "выстрел Кузнецова Ким"),
        ("Гогоберидзе убил снайпер", "погиб Гогоберидзе"),
        ("Панин погиб от руки Ким", "выстрел Ким Панин"),
        ("Панин убит Гогоберидзе", "выстрел Гогоберидзе Панин"),
        ("убили Иванова", "погиб Иванов"),
        ("тройку Римскому-Корсакову", "передать 3 Римский-Корсаков"),
        ("Зайца в город", "отправить Заяц белый"),
        ("Мороз погиб", "погиб Мороз"),
        ("Волга, я Дон, Ким на мсот", "отправить Ким мост"),
        ("Иванченко мастеру: Иванов убт", "погиб Иванов"),
        ("Кузнецова подвернула лодыжку, останови часы", "пауза"),
        ("Гогоберидзе подал письмо 60 20 20", "письмо 60 20 20"),
        ("Кузнецова забрала 13 и ушла на мост", "передать 13 Кузнецова; отправить Кузнецова мост"),
    ],
)
def test_a_master_s_own_officers(tmp_path, said, line):
    assert lines(with_own_officers(tmp_path), said) == line.split("; ")


@pytest.mark.parametrize(
    "said",
    [
        "Ким убил",
        "Иванченко отправил на мост",
        "Клим погиб",
        "расстрел Ким Кузнецовой",
        "Зуев сменил Гогоберидзе",
    ],
)
def test_a_name_that_shows_no_case_is_not_given_the_wrong_part(tmp_path, said):
    with_own_officers(tmp_path).refused(said, GmkitError)


@pytest.mark.parametrize(
    ("said", "line"), [("Ланин погиб", "погиб Панин"), ("на мосту мороз", "отправить Мороз мост")]
)
def test_what_may_not_be_an_officer_s_name_is_only_offered(tmp_path, said, line):
    assert remedies(with_own_officers(tmp_path), said) == (line,)


def test_a_tank_has_no_price_without_fuel():
    with pytest.raises(Answer, match=r"To refit: 1124 shells, 107 fuel$"):
        situation().enter("сколько стоит 12")


def test_namesakes_are_told_apart_by_the_verb_or_offered():
    game = situation().play("join Кузнецов\njoin Кузнецова")
    assert remedies(game, "убили Кузнецова") == ("убили кузнецов", "убили кузнецова")
    assert lines(game, "Кузнецова погибла") == ["погиб Кузнецова"]


def test_each_verb_has_its_words_and_exists():
    grammar = situation().rules.grammar
    preload(grammar)
    assert {verb for verb, it in vocabulary().settings.items() if "admits" in it} == set(MEANINGS)
    assert all(map(grammar.verb, MEANINGS))


@pytest.mark.parametrize("said", ["лечить всех", "пополнить всех", "лечить всех Орлова"])
def test_restoring_all_says_when_no_unit_needs_it(said):
    assert drill("start").misread(said) == "No unit needs it"


def test_what_can_mean_nothing_else_is_taken():
    assert lines(drill(""), "начинаем") == ["старт"]
    assert lines(Transcript("start"), "взяли немецкую гипф") == ["награда"]
    assert remedies(Transcript("start"), "немецкая гипф съела") == ("награда",)


def test_a_real_word_that_may_be_a_slip_is_only_offered():
    assert remedies(situation(), "Зуев сжался") == ("плен Зуев",)


@pytest.mark.parametrize("played", ["", "start\nskip"])
def test_a_question_is_answered_in_the_set_up_and_at_night(played):
    game = Transcript(played)
    asking = ("где ", "кто ", "сколько ", "что у ")
    questions = [
        said for said, means in cases() if means == "-" and said.lower().startswith(asking)
    ]
    assert questions
    assert all(answer(game, question) for question in questions)


@pytest.mark.parametrize(
    ("message", "proposal"),
    [
        ("Панин прибыл", "отправить Панин мост"),
        ("прорвались два танка", "танки мост 2"),
        ("я Белый, сняли 3", "истощить 3"),
        ("сняли 3", None),
    ],
)
def test_a_field_s_callsign_tells_the_field_as_a_call_up_does(tmp_path, message, proposal):
    game = drill_with(tmp_path, '[radio.callsigns]\nR2 = "bridge"\n', "start")
    assert game.enter(f"heard R2 {message}").entry.find(Heard).proposal == proposal


def test_a_word_that_only_shares_letters_with_a_name_does_not_suggest_it():
    assert "Did you mean" not in situation().misread("налёт отбит")


def test_a_report_that_asks_whether_it_is_written_down_is_offered():
    assert "`ранить 3`" in situation().misread("ранена 3. Записали?")
