"""Generated reports, inflected and in any order, give their line back; with «не», nothing."""

import re
from contextlib import suppress
from itertools import permutations, product
from random import Random

import pymorphy3
import pytest

from gmkit.core.errors import GmkitError
from tests.games.bely.phrasing.situation import cases, lines, outcome, situation

MORPH = pymorphy3.MorphAnalyzer()
OWNERS = {2: "Орлов", 3: "Орлов", 4: "Орлов", 8: "Громов", 10: "Зуев", 11: "Зуев"}
NICKNAMES = {2: "двойка", 3: "тройка", 4: "четвёрка", 8: "восьмёрка", 10: "десятка"}
ORDINALS = {
    2: "второй",
    3: "третий",
    4: "четвёртый",
    8: "восьмой",
    10: "десятый",
    11: "одиннадцатый",
}
VERBS = {
    "выставить": ["выставить", "ввести", "поставить"],
    "истощить": ["снять", "истощить", "отвести"],
    "захватить": ["захватить", "уничтожить", "потерять"],
    "ранить": ["ранить", "контузить"],
}
AT_HQ = ["Панин", "Седов", "Титов"]
AT_A_FIELD = ["Орлов", "Громов", "Зуев"]
# A surname in -ов or -ин, which the dictionary may take for a woman's.
ENDINGS = {"nomn": "", "gent": "а", "datv": "у", "accs": "а", "ablt": "ым"}


def inflected(lemma, *grammemes):
    parses = (it for it in MORPH.parse(lemma) if it.normal_form == lemma)
    return next(filter(None, (it.inflect(set(grammemes)) for it in parses))).word


def officer(random, name, case):
    rank = random.choice(["", "капитан", "майор", "лейтенант"])
    return f"{inflected(rank, case) if rank else ''} {name}{ENDINGS[case]}".strip()


def unit(random, number, case):
    piece = inflected("фишка", case)
    spellings = [f"{piece} {number}", f"{piece} №{number}"]
    spellings.append(f"{inflected(ORDINALS[number], 'femn', case)} {piece}")
    if number in NICKNAMES:
        spellings.append(inflected(NICKNAMES[number], case))
    return random.choice(spellings)


def about_a_unit(random):
    verb, number = random.choice(list(VERBS)), random.choice([2, 3, 4, 10, 11])
    lemma = random.choice(VERBS[verb])
    if random.random() < 0.5:
        parts = [inflected(lemma, "VERB", "past", "plur"), unit(random, number, "accs")]
    else:
        parts = [inflected(lemma, "PRTS", "past", "femn"), unit(random, number, "nomn")]
    owner = [f"у {officer(random, OWNERS[number], 'gent')}"] * random.randint(0, 1)
    return [*parts, *owner], f"{verb} {number}"


def about_two_officers(random):
    old, (new, other) = random.choice(AT_A_FIELD), random.sample(AT_HQ, 2)
    lemma, target, line = random.choice(
        [
            (random.choice(["сменить", "заменить"]), old, f"сменить {old} {new}"),
            ("застрелить", other, f"выстрел {new} {other}"),
        ]
    )
    form, doer, done = random.choice([("VERB", "nomn", "accs"), ("PRTS", "ablt", "nomn")])
    verb = inflected(lemma, form, "past", "masc")
    return [verb, officer(random, new, doer), officer(random, target, done)], line


def about_a_move(random):
    name = random.choice(AT_HQ)
    goal, place = random.choice([("на мост", "мост"), ("к мосту", "мост"), ("в город", "белый")])
    verb, case = random.choice([("ушёл", "nomn"), ("идёт", "nomn"), ("отправили", "accs")])
    return [verb, officer(random, name, case), goal], f"отправить {name} {place}"


def about_a_transfer(random):
    number, taker = random.choice(list(OWNERS)), random.choice(AT_HQ)
    verb = inflected(random.choice(["передать", "отдать"]), "VERB", "past", "masc")
    giver = officer(random, OWNERS[number], "nomn")
    parts = [verb, giver, unit(random, number, "accs"), officer(random, taker, "datv")]
    return parts, f"передать {number} {taker}"


def report(seed):
    """Its parts in some order, the place of its verb among them, and its line."""
    random = Random(seed)
    kinds = [about_a_unit, about_a_unit, about_two_officers, about_a_move, about_a_transfer]
    parts, line = random.choice(kinds)(random)
    shuffled = random.sample(parts, len(parts))
    return shuffled, shuffled.index(parts[0]), line


@pytest.mark.parametrize("first", range(0, 600, 100))
def test_a_report_gives_its_line_back(first):
    for parts, _verb, line in map(report, range(first, first + 100)):
        assert lines(situation(), " ".join(parts)) == [line], parts


@pytest.mark.parametrize("first", range(0, 600, 100))
def test_a_negation_anywhere_changes_nothing(first):
    for parts, _verb, _line in map(report, range(first, first + 100)):
        for place in range(len(parts) + 1):
            situation().refused(" ".join([*parts[:place], "не", *parts[place:]]), GmkitError)


def test_two_reports_after_a_comma_are_both_entered_or_neither():
    """They are of different verbs, and share no name, so that neither is a part of the other."""
    verbs = ("place", "exhaust", "capture", "wound", "kill", "send", "relieve", "fall", "empty")
    short = [it for it in cases() if it[1].startswith(verbs) and re.fullmatch(r"[\w ]{,25}", it[0])]
    random, entered = Random(1), 0
    for _pair in range(1500):
        (first, one), (second, other) = random.sample(short, 2)
        if set(one.split()).isdisjoint(other.split()):
            with suppress(GmkitError):
                meant = outcome(*f"{one} ; {other}".split(" ; "))
                assert outcome(f"{first}, {second}") == meant, (first, second)
                entered += 1
    assert entered > 700


def test_any_jumble_of_its_words_is_read_or_refused_in_words():
    random, words = Random(1), [word for said, _means in cases() for word in said.split()]
    entered = 0
    for _jumble in range(3000):
        with suppress(GmkitError):
            entered += bool(situation().enter(" ".join(random.sample(words, random.randint(1, 5)))))
    assert 0 < entered < 300


def test_a_word_that_is_not_accounted_for_is_named():
    for parts, verb, _line in map(report, range(200)):
        words = [*parts[:verb], "крокодил", *parts[verb:]]
        assert "крокодил" in situation().misread(" ".join(words))


@pytest.mark.parametrize("second", ["4 истощена", "фишка 4 истощена", "батарея Орлова истощена"])
def test_the_last_unit_of_a_list_never_joins_the_next_report(second):
    units = {"2": 2, "фишку 3": 3, "третью роту": 5, "батарею Громова": 8, "десятку": 10}
    entered = 0
    for (one, other), joint in product(permutations(units, 2), (" и", ",")):
        with suppress(GmkitError):
            meant = outcome(f"capture {units[one]} {units[other]}", "exhaust 4")
            assert outcome(f"съели {one}{joint} {other}, {second}") == meant, (one, other)
            entered += 1
    assert entered >= 10


@pytest.mark.parametrize("mark", [". ", ", а ", " — ", ", "])
def test_two_lists_part_where_they_are_parted_most_firmly(mark):
    units = {"2": 2, "у Орлова 4": 4, "вторую батарею": 8, "десятку": 10, "11 у Зуева": 11}
    entered = 0
    for a, b, c, d in permutations(units, 4):
        said = f"съели {a} и {b}{mark}{c} и {d} выставили"
        with suppress(GmkitError):
            meant = [f"захватить {units[a]} {units[b]}", f"выставить {units[c]} {units[d]}"]
            assert lines(situation(), said) == meant, said
            entered += 1
    assert entered >= 20
