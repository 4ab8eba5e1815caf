"""Games played at random through the real write path, on a running clock."""

from contextlib import closing, contextmanager, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from gmkit.app.new_game import new_game
from gmkit.app.session import Session
from gmkit.core.bundle import DATA
from gmkit.core.entering.proposals import interpret
from gmkit.core.errors import GmkitError
from gmkit.core.history.common_facts import Heard
from gmkit.core.history.link_notices import Notice
from gmkit.games.bely.arguments import offers
from tests.play import DRILL, Watch

EXAMPLES = sorted(path.parent.name for path in DATA.glob("*/example.txt"))
SENDERS = (None, "FIELD1", "-", "repeat", "Два слова", "ghjdthrf\\u0041")
CHATTER = ("Ёлки, танки!", "", " a\nb\x1b[2J\u202e ", "# \\u0041", "pause", "treat all")
SETTINGS = ("raids.per_day 3", "breakthroughs.chance 1", "clock.night 4:00", "supply.delivery 0:05")
CLOCK_LINES = ("pause", "resume", "resume", "skip", "extend 1:00", "end", "postpone", "calloff")


class Evening:
    """A console, a radio and a master who types whatever comes to mind."""

    def __init__(self, session, watch, seed, console):
        self.session, self.watch, self.dice = session, watch, Random(seed)
        self.glance = session.tick if console else session.look
        self.scenes = []  # The live game, after each thing that was done.

    def type(self, line):
        with suppress(GmkitError):
            self.session.submit(line)

    def hear(self, text, sender=None, *, delay=0, **marks):
        message, wall = Heard(text, sender, **marks), self.watch().wall - delay
        self.session.record(lambda timeline: [(wall, interpret(timeline, message))])

    def lose_link(self):
        self.session.record(lambda timeline: [(self.watch().wall, Notice("lost", "COM3"))])

    def wait(self, seconds):
        """With the console, if there is one, awake."""
        for part in [50] * (seconds // 50) + [seconds % 50]:
            self.watch.wait(part)
            self.glance()

    def play(self, moves):
        doings = [self._report] * 5 + [self._correct] * 3 + [self._radio] * 2
        doings += [self._wait, self._wait, self._clock, self._clock, self._sleep]
        for move in range(moves):
            self.type("start") if move in (2, 12) else self.dice.choice(doings)()
            self.scenes.append(self.glance())

    def _report(self):
        stamp = self.dice.choice(["", "", "", "@-1", "@-12", "@0/00:00"])
        self.type(f"{stamp} {self._framed(self._line())}")

    def _correct(self):
        n = max(1, len(self.session.timeline.entries) - int(self.dice.expovariate(0.25)))
        lines = ("undo", f"void {n}", f"restore {n}", f"amend {n} {self._line()}")
        lines += (f"amend {n} @-3 {self._line()}", f"amend {n} dismiss")
        self.type(self._framed(self.dice.choice(lines)))

    def _radio(self):
        dice = self.dice
        if dice.random() < 0.15:
            self.lose_link()
            return
        text = dice.choice([self._line(), f"@-1 {self._line()}", dice.choice(CHATTER)])
        marks = {"duplicate": dice.random() < 0.1, "routine": dice.random() < 0.1}
        self.hear(text, dice.choice(SENDERS), delay=dice.choice([0, 0, 7]), **marks)
        self.wait(dice.randrange(20))
        self.type(self._framed(dice.choice(["accept", "accept", "dismiss"])))

    def _wait(self):
        self.wait(self.dice.choice([3, 40, 300, 700]))

    def _clock(self):
        self.type(self.dice.choice(CLOCK_LINES))
        self._maybe_take_back()

    def _sleep(self):
        self.watch.wait(self.dice.choice([90, 1300]))
        self.type(self.dice.choice(["resume", "resume elapsed", "resume elapsed"]))
        self._maybe_take_back()

    def _maybe_take_back(self):
        if self.dice.random() < 0.5:
            self.wait(self.dice.randrange(30))
            if self.dice.random() < 0.3:
                self.hear("слышно?")
            self.type("undo")

    def _framed(self, line):
        frames = ("{}", "{}", "keep {}", "drop {}", "force keep {} because так было")
        return self.dice.choice(frames).format(line)

    def _line(self):
        state, pick = self.session.look().state, self.dice.choice

        def unit(fitting):
            return pick([piece.unit.id for piece in fitting(state)] or ["1"])

        officer, other = pick(list(state.officers)), pick(list(state.officers))
        return pick(
            [
                f"place {unit(offers.in_field_reserves)}",
                f"ист {unit(offers.in_battle)}",
                f"capture {unit(offers.in_battle)}",
                f"wound {unit(offers.able_to_pay)}",
                f"wound {unit(offers.able_to_pay)}",
                f"treat {unit(offers.wounded)}",
                f"refit {unit(offers.refittable)} double",
                f"relieve {officer} {other}",
                f"reinforce {officer} rifle",
                f"set {pick(SETTINGS)}",
                pick(["raid", "tanks bridge 2", "deliver", "settle 1", "letter 60 22 18"]),
                pick(["note две\nстроки", "radio слышу", "bookmark", "count 1 2 3", "reward x"]),
            ]
        )


@contextmanager
def evening(seed=1, *, console=True):
    """Without a console, nothing that comes due is saved until a line is typed."""
    with TemporaryDirectory() as folder:
        file, watch = Path(folder) / "game.db", Watch()
        new_game(file, scenario=DRILL / "scenario.toml", seed=seed)
        with closing(Session.open(file, watch)) as session:
            session.journal._connection.execute("PRAGMA synchronous = OFF")
            if console:
                session.attend()
            yield Evening(session, watch, seed, console)
