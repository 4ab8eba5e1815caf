"""Random lines over the whole command language. Most fit the game as it stands; some do not."""

from gmkit.core.time.calendar import SETUP
from gmkit.games.bely.arguments import offers
from gmkit.games.bely.commands.verbs import GRAMMAR
from gmkit.games.bely.state.nouns import FIELDS, HQ, UnitState
from tests.play import drill
from tests.random_play import attempt

ROLLED = """
    set raids.per_day 1
    set breakthroughs.chance 0.5
    set breakthroughs.first_day 1
    set breakthroughs.tanks 1d2
"""
_SETTINGS = {
    "clock.day": ("0:02", "10:00", "25:00"),
    "clock.night": ("0:02", "4:00", "15:00"),
    "supply.shares": ("50 30 20",),
    "supply.delivery": ("0:00", "9:00", "auto"),
    "supply.remainder": ("lost", "carried"),
    "supply.letter_delay": (0, 1),
    "prices.fuel": ("1.50", "9"),
    "wounded.deadline": ("dawn", "lights-out"),
    "wounded.treated": ("ready", "exhausted"),
    "losses.dead_reserve": ("ready", "exhausted"),
    "losses.fallen_board": ("destroyed", "exhausted"),
    "raids.per_day": (0, 3),
    "raids.from": ("0:00", "30:00"),
    "breakthroughs.field": ("any", "bridge"),
    "breakthroughs.defenders": ("ready", "exhausted"),
    "breakthroughs.stock_lost": (0, 50),
    "breakthroughs.defeat": ("true", "false"),
    "screens.secret_stock": ("true", "false"),
    "screens.wall_losses": ("true", "false"),
    "screens.wall_delivery": ("true", "false"),
    "phones.propose": ("true", "false"),
    "screens.wall_stock": ("true", "false"),
}
# A line's shape, and how often it comes. A {hole} is filled by the method of that name.
_USUAL = {
    "wound {payers}": 8,
    "treat {wounded} {double}": 8,
    "refit {refittable} {double}": 6,
    "exhaust {fighting}": 4,
    "place {fighting}": 3,
    "capture {fighting}": 2,
    "transfer {fighting} {officer}": 3,
    "send {officer} {place}": 3,
    "lead {officer} {unit}": 3,
    "relieve {officer} {officer}": 3,
    "set {setting}": 2,
    "settle {night}": 2,
}
_RARE = """
    exhaust ?2; surrender {officer}; shot {officer} {officer}; kill {officer}; disarm {officer};
    rearm {officer}; raid; raid {officer}; tanks {field} {night}; postpone; calloff;
    empty {officer}; empty {field} {unit}; fall {field} {unit}; retake {field} {officer} {unit};
    tell bridge hello; denied zuev;
    confirm; reward Bravo; order Hold; letter 60 22 18; letter 50 60 -5; deliver; deliver 1 - 3;
    count 9404 - 281; adjust fuel -250 fire; adjust 900 90 9 found; waive {officer} why;
    waive {night} why; mark {unit} {state} why; revive {officer} why; absent {officer};
    absent {officer} {officer}; join Ершов {unit}; succeed {officer} Фомин;
    reinforce {officer} tank; heard FIELD1 exhaust {unit}; heard - pause; accept; dismiss
"""
CLOCK = ("start", "pause", "resume", "extend 1:00", "skip", "skip", "end", "end victory")
CORRECTIONS = ("undo", "undo", "void {entry}", "restore {voided}", "amend {entry} {past}{report}")
_SHAPES = _USUAL | dict.fromkeys(map(str.strip, _RARE.split(";")), 1)
_SHAPED = {shape.split()[0] for shape in (*_SHAPES, *CLOCK, *CORRECTIONS)}
# Any other verb is typed as its example.
REPORTS = _SHAPES | {verb.example.template: 1 for verb in GRAMMAR if verb.term.code not in _SHAPED}


class Master:
    """Makes lines up for a scene, from a `random.Random`."""

    def __init__(self, random, scene):
        self._random, self._scene, self._state = random, scene, scene.state

    def __getitem__(self, hole):
        return getattr(self, hole)()

    def report(self):
        return self._random.choices(list(REPORTS), REPORTS.values())[0].format_map(self)

    def correction(self):
        return self._pick(CORRECTIONS).format_map(self)

    def clock(self):
        return self._pick(CLOCK)

    def framed(self, line):
        line = self._pick(("", "", "keep ", "drop ")) + line
        return f"force {line} because I saw it" if self._random.random() < 0.2 else line

    def past(self):
        return self._pick(["", "", "", "", "@-1 ", "@-9 ", "@-31 ", f"@{SETUP} "])

    def later(self):
        calendar, now = self._state.calendar, self._scene.clock.at
        ahead = (calendar.moment(calendar.elapsed(now) + gap) for gap in (1, 60, 200))
        return f"@{self._pick([*ahead, calendar.next_phase(now)])}" if now.day else "start"

    def any_line(self):
        chance = self._random.random()
        if chance < 0.2:
            return self.later()
        if chance < 0.22:
            return self.clock()
        return self.framed(self.correction() if chance < 0.35 else self.past() + self.report())

    def payers(self):
        return self._units(offers.able_to_pay)

    def wounded(self):
        return self._units(offers.wounded)

    def refittable(self):
        return self._units(offers.refittable)

    def fighting(self):
        return self._units(offers.in_battle)

    def unit(self):
        return self._pick(self._state.pieces)

    def officer(self):
        return self._pick(self._state.officers)

    def double(self):
        return self._pick(("", "double"))

    def field(self):
        return self._pick(FIELDS)

    def place(self):
        return self._pick((HQ, *FIELDS))

    def state(self):
        return self._pick(UnitState)

    def night(self):
        return self._random.randint(1, 3)

    def setting(self):
        key = self._pick(_SETTINGS)
        return f"{key} {self._pick(_SETTINGS[key])}"

    def entry(self):
        return max(self._scene.timeline.next_number - self._pick((1, 2, 3, 5, 8, 13, 21)), 1)

    def voided(self):
        return self._pick(sorted(self._scene.timeline.index.void) or [1])

    def _pick(self, options):
        return self._random.choice(list(options))

    def _units(self, fitting):
        units = [piece.unit.id for piece in fitting(self._state)]
        if not units or self._random.random() < 0.1:
            return self.unit()
        return " ".join(self._random.sample(units, min(len(units), self._pick((1, 1, 2)))))


def random_game(random, lines):
    """A drill with rolled attacks, and the lines that it took."""
    game, taken = drill(ROLLED), [ROLLED]
    for _turn in range(lines):
        if attempt(game, line := Master(random, game.scene).any_line()):
            taken.append(line)
    return game, taken
