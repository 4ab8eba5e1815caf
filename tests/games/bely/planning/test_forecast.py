from itertools import cycle, islice

import pytest

from gmkit.core.view import Audience
from gmkit.core.views.agenda import agenda
from gmkit.games.bely.arguments import offers
from gmkit.games.bely.planning.advice import best_plan
from gmkit.games.bely.planning.forecast import NIGHTS_AHEAD, forecast, outlook, shortage
from tests.play import Transcript

QUIET = "set raids.per_day 0\nset breakthroughs.chance 0\n"
AT_HQ = [str(n) for n in range(25, 72) if n not in (36, 54)]


class Evening:
    """Each day wounds and exhausts so many units, and the staff restores all that it can."""

    def __init__(self, wounded, exhausted, setup=""):
        self.game = Transcript(f"{QUIET}{setup}\nstart")
        self.losses = {"wounded": wounded, "exhausted": exhausted}
        self.units = cycle(AT_HQ[::2] + AT_HQ[1::2])
        self.day = 0

    def next_night(self):
        """Whether everybody was restored."""
        self.day += 1
        restored = True
        for time, (state, count) in zip(("05:00", "24:00"), self.losses.items(), strict=True):
            units = " ".join(islice(self.units, count))
            self.game.play(f"@{self.day}/{time} force mark {units} {state} x because a drill")
            waiting = offers.wounded(self.game.state), offers.refittable(self.game.state)
            for deed in best_plan(self.game.state.stock, *([p.unit for p in w] for w in waiting)):
                self.game.enter(str(deed))
            restored &= not (offers.wounded(self.game.state) or offers.refittable(self.game.state))
        return restored

    def first_shortage(self):
        while self.next_night() and self.day < 12:
            pass
        return self.day


def told(game, audience=Audience.MASTER):
    return [item for item in agenda(game.scene, audience) if item.text.startswith("Forecast")]


@pytest.mark.parametrize(("wounded", "exhausted"), [(6, 13), (4, 14), (9, 10)])
def test_it_names_the_night_on_which_such_days_run_short(wounded, exhausted):
    evening = Evening(wounded, exhausted)
    evening.next_night()
    evening.next_night()
    foretold = forecast(evening.game.state).night
    assert abs(evening.first_shortage() - foretold) <= 1


def test_its_letter_does_put_the_shortage_off():
    heeded = Evening(5, 13)
    heeded.next_night()
    (item,) = told(heeded.game)
    heeded.game.enter(item.line)
    assert heeded.first_shortage() > Evening(5, 13).first_shortage()


@pytest.mark.parametrize(("wounded", "exhausted"), [(6, 13), (3, 16), (10, 11), (8, 15)])
def test_no_whole_percents_last_longer_than_its_letter(wounded, exhausted):
    evening = Evening(wounded, exhausted)
    evening.next_night()
    state = evening.game.state
    ahead = outlook(state)
    splits = ((s, m, 100 - s - m) for s in range(101) for m in range(101 - s))
    longest = max(shortage(ahead, [split] * NIGHTS_AHEAD).night for split in splits)
    assert (forecast(state).night_with_letter or state.day + NIGHTS_AHEAD + 1) == longest


def test_light_days_need_no_letter():
    evening = Evening(1, 3)
    evening.next_night()
    (item,) = told(evening.game)
    assert (item.text, item.line) == ("Forecast: no shortage by night 9", "")


def test_a_letter_that_comes_too_late_is_not_offered():
    evening = Evening(5, 15, "set supply.letter_delay 8")
    evening.next_night()
    (item,) = told(evening.game)
    assert (item.line, item.detail) == ("", "no letter puts it off")


def test_nothing_stands_in_for_a_tanks_fuel():
    game = Transcript(f"{QUIET}start\n@1/24:00 adjust fuel -600 a fire\nmark 25 exhausted x")
    assert forecast(game.state).night != 1
    game.enter("mark 36 exhausted x")
    assert told(game)[0].text == "Forecast: short already tonight"


def test_the_room_sees_no_forecast():
    game = Transcript("start\n@1/21:00")
    assert told(game)
    assert told(game, Audience.ROOM) == []
