"""The whole command language, typed by chance: nothing may go wrong but a refusal in words."""

import json
from contextlib import suppress
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from gmkit.core.entering.refusals import BreaksLines, Forbidden
from gmkit.core.entering.transaction import Transaction
from gmkit.core.errors import GmkitError
from gmkit.core.history.facts import Origin
from gmkit.core.i18n import LANGUAGES, speaking
from gmkit.core.language.completion import complete
from gmkit.core.language.line import BECAUSE, MODIFIERS
from gmkit.core.text import other_layout
from gmkit.core.view import Audience
from gmkit.core.views.agenda import agenda
from gmkit.core.views.logbook import record
from gmkit.games.bely.commands.verbs import GRAMMAR
from gmkit.games.bely.state.settings import SETTINGS
from tests.games.bely.lines import Master, random_game
from tests.play import NOON, Watch, drill

# Hypothesis draws only a seed for each line, since its own small choices would play few real games.
CHANCE = st.integers(0, 2**32).map(Random)


class Evening(RuleBasedStateMachine):
    """Each line has a transaction of its own under a clock that runs, as at the console."""

    @initialize(random=CHANCE, lines=st.sampled_from([0, 10, 60]))
    def play_a_while(self, random, lines):
        self.watch = Watch()
        self.timeline = random_game(random, lines)[0].scene.timeline
        self.sit()
        self.enter("resume")

    @rule(seconds=st.sampled_from([0.4, 30, 180, 600, 1200]))
    def wait(self, seconds):
        self.watch.wait(seconds)
        self.sit()

    @rule(random=CHANCE)
    def report(self, random):
        for _line in range(3):
            master = Master(random, self.scene)
            self.enter(master.framed(master.past() + master.report()))

    @rule(random=CHANCE)
    def correct(self, random):
        master = Master(random, self.scene)
        self.enter(master.framed(master.correction()))

    @rule(random=CHANCE)
    def work_the_clock(self, random):
        self.enter(Master(random, self.scene).clock())

    def sit(self):
        transaction = Transaction(self.timeline, self.watch())
        self.scene, self.timeline = transaction.scene, transaction.scene.timeline
        return transaction

    def enter(self, line):
        transaction = self.sit()
        try:
            transaction.enter(line)
        except GmkitError as error:
            refusal = error
        else:
            self.scene = transaction.finish()
            self.timeline = self.scene.timeline
            return
        assert transaction.scene is self.scene
        self.check_the_way_out(refusal)

    def check_the_way_out(self, refusal):
        if isinstance(refusal, BreaksLines):
            self.sit().enter(refusal.remedies[-1])
        elif isinstance(refusal, Forbidden):
            try:
                self.sit().enter(refusal.remedies[-1] + "I saw it")
            except BreaksLines as further:
                self.check_the_way_out(further)

    @invariant()
    def the_division_makes_sense(self):
        state, clock = self.scene.state, self.scene.clock
        assert (state.day, state.night) == (clock.day, state.calendar.phase(clock.at) == "night")
        for piece in state.pieces.values():
            assert (piece.spot == "board") == (piece.field in state.held)
            assert piece.state == "ready" or piece.spot in ("hq", "away")
        leaders = [officer for officer in state.officers.values() if officer.leads]
        assert all(o.alive and state.pieces[o.leads].field == o.post for o in leaders)
        assert len({officer.leads for officer in leaders}) == len(leaders)
        assert not any(state.posted(field) for field in state.fallen)
        assert not state.day or all(state.commanders(field) for field in state.held)
        for debt in state.debts:
            assert state.officers[debt.officer].alive if debt.officer else debt.field in state.held

    @invariant()
    def no_line_stands_in_the_future_and_nothing_due_is_left(self):
        steps = [step for step in self.timeline.steps if step.effects]
        assert all(step.at <= self.scene.clock.at for step in steps)
        assert self.scene.rules.due(self.scene, skipping=False) is None

    @rule(language=st.sampled_from(LANGUAGES))
    def look(self, language):
        with speaking(language):
            show(self.scene)

    def teardown(self):
        for language in LANGUAGES if hasattr(self, "scene") else ():
            with speaking(language):
                show(self.scene)
                read_the_log(self.scene)


def show(scene):
    rules = scene.rules
    json.dumps(rules.report(scene))
    for audience in Audience:
        for panel in rules.panels(scene, audience):
            assert str(panel.title)
        assert all(item.text for item in agenda(scene, audience, NOON))
    rules.reminders(scene)
    rules.announcements(scene)


def read_the_log(scene):
    timeline = scene.timeline
    for entry in timeline.entries:
        told = record(timeline, entry)
        assert all(map(str, (told.text, *told.effects, *told.problems)))
        assert (entry.line is not None) == (entry.origin is Origin.TYPED)
    for step in timeline.steps[:: len(timeline.steps) // 2 + 1]:
        show(scene.rewound(step.at))
        show(scene.rewound(step.at, as_known=True))


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=settings().max_examples // 2)

VERBS = [spelling for verb in GRAMMAR for spelling in verb.term.spellings]
WORDS = st.one_of(
    st.sampled_from([word for term in (*MODIFIERS, BECAUSE) for word in term.spellings]),
    st.sampled_from(
        [*SETTINGS, "orlov", "Панину", "bely", "штаб", "all", "double", "fuel", "tank"]
    ),
    st.integers(-3, 30).map(str),
    st.text('0123456789-,.:/@"?#№%=+d²٣', min_size=1, max_size=8),
    st.text(st.characters(), max_size=6),
)


@settings(max_examples=settings().max_examples * 10)
@given(
    st.lists(WORDS, max_size=1), st.sampled_from(VERBS), st.lists(WORDS, max_size=5), st.booleans()
)
def test_any_words_are_entered_or_turned_down_in_words(before, verb, after, swapped):
    game, line = drill("start\nwound 2\nexhaust 3"), " ".join([*before, verb, *after])
    line = other_layout(line) if swapped else line
    assert line.startswith(complete(GRAMMAR, game.state, line).stem)
    with suppress(GmkitError):
        entry = game.enter(line).entry
        # It can be stored, shown, and typed again as it was stored.
        assert record(game.scene.timeline, entry).text.encode() or entry.kind == "radio"
        assert GRAMMAR.verb(entry.line.split()[0])
