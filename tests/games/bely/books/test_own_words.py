"""One right book, with each title and label in other words, or cut short."""

import pytest

from gmkit.core.i18n import speaking
from gmkit.games.bely.books.reading.words import Lexicon
from tests.games.bely.books.keeping import faults, save, sheets_of, two_days

BOOK = """{labels};{goods}
{first};{opening};;10054;1652;309
{first};{treat};14, 20, 26, 32;;715;55
{first};{delivery};;9084;1455;529
{first};отдых;15, 16, 27;3670;;94
{first};{received};;9084;1455;529
{first};итого расход;;3670;715;149
{first};{closing};;15468;2392;689
2;{carried};;15468;2392;689
2;{treat};17, 21, 28, 34;;620;180
2;{found};;500;;
2;{delivery};;9084;1455;529
2;отдых;18, 22;1410;;72
2;{closing};;23642;3227;966
"""
# The first of each is the usual one.
WORDS = {
    "labels": "День;Операция;Кому|Д;Оп.;Подр-е|Сут.;Опер-я;Получ-ль|Раунд;Повод;Объект",
    "goods": "Снаряды;Аптечки;Бензин|Сн.;Медик.;Горюч.|СН;МЕДИК;ГОРЮЧ|С;М;Т|Б;М;Г|с.;а.;б."
    "|Сн;Мд;Тп|Сн.;Ап.;Б-н"
    "|Снар-ды;Мед-ты;Топл-во|Б/п;Лек.;Г.С.М.|Снрд;Мдк;Тпл|С, шт;М, уп;Т, боч",
    "first": "1|перв.",
    "opening": "начальный запас|Приход на утро|Принял смену|Принято по акту",
    "treat": "лечение|Леч-е|выл.",
    "delivery": "поставка|подв.|Приход на утро|Сдано на склад",
    "found": "трофеи|троф.|Сдано на склад трофеев",
    "received": "итого приход|Общий приход|Σ прих.|Поступления|Приход дня",
    "closing": "остаток|Остал.|Сдал смену|Подбили|получилось|После подвоза и выдачи",
    "carried": "перенос|Смену принял|Приход на утро|Утро",
}
USUAL = {key: words.split("|")[0] for key, words in WORDS.items()}
OTHERS = [(key, word) for key, words in WORDS.items() for word in words.split("|")[1:]]


@pytest.fixture
def judge(tmp_path):
    def judge(right="", wrong="", **words):
        text = BOOK.format(**USUAL | words).replace(right, wrong, 1)
        return faults(save(tmp_path / "book", sheets_of(text)))

    return judge


@pytest.mark.parametrize(("key", "word"), OTHERS)
def test_other_words_change_no_verdict(key, word, judge):
    assert judge(**{key: word}) == []
    assert judge("1652", "1625", **{key: word}) == [["E2"]]
    assert judge("3227", "3272", **{key: word}) == [["E14"]]


@pytest.mark.parametrize("word", ["Подвоз", "Приход на утро", "Приход"])
def test_a_delivery_written_twice_is_no_total_or_balance(word, judge):
    twice = f"2;{word};;9084;1455;529\n2;отдых"
    assert judge("2;отдых", twice) == [["D13", "E13", "F13"]]


@pytest.mark.parametrize(
    ("title", "cell"),
    [("Медик", "Кузнецова"), ("Исх. №", "7"), ("Кол. раненых", "4"), ("Расписка", "есть")],
)
def test_a_further_column_changes_nothing(title, cell, tmp_path):
    head, *rows = BOOK.format(**USUAL).splitlines()
    text = "\n".join([f"{head};{title}", *(f"{row};{cell}" for row in rows)])
    assert faults(save(tmp_path / "book", sheets_of(text))) == []


@pytest.mark.parametrize("remark", ["Расх. большой!", "Исп. Кузнецова"])
def test_a_remark_above_the_table_gives_it_no_direction(remark, judge):
    assert judge("День", f"{remark}\nДень") == []


@pytest.mark.parametrize("goods", ["А;Б;В", "С;М;Х", "Б;М;Б"])
def test_letters_that_may_be_mistaken_are_refused(goods, judge):
    assert "no " in judge(goods=goods)


@pytest.mark.parametrize("flow", ["Расход", "Израсходовано", "Потрачено", "Приход", "Остаток"])
@pytest.mark.parametrize(("good", "word"), [(0, "снарядов"), (1, "аптечек"), (2, "бензина")])
def test_no_set_phrase_of_a_report_hides_a_title_s_good(flow, good, word):
    assert Lexicon(two_days())(f"{flow} {word}").goods == [good]


@pytest.mark.parametrize("text", ["№ п/п", "3 мин. батарея", "пришёл медик", "Мост."])
def test_what_is_no_abbreviation_of_a_good_or_a_flow(text):
    assert not Lexicon(two_days())(text).has("good", "role.out", "role.balance")


def test_a_russian_refusal_names_a_column_in_russian(judge):
    with speaking("ru"):
        assert judge(goods="Снаряды;Прочее;Бензин").endswith("нет столбца «Медикаменты»")
