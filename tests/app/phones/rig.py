"""The drill's division with its phones, on a clock that the test turns by hand."""

from contextlib import closing, contextmanager
from itertools import count

from gmkit.app.new_game import new_game
from gmkit.app.phones.addresses import Bind
from gmkit.app.phones.phones import Phones
from gmkit.app.session import Session
from tests.play import DRILL, Watch


class Evening:
    def __init__(self, master, phones, watch):
        self.master, self.phones, self.watch = master, phones, watch
        self._ids = count()

    def link(self, scope):
        return next(link for link in self.master.journal.links() if link.scope == scope)

    def send(self, line, field="bridge", **more):
        return self.phones.report(
            self.link(field), {"id": str(next(self._ids)), "line": line} | more
        )

    def result(self, line, **more):
        return self.send(line, **more)["result"]

    def state(self, scope="bridge"):
        self.phones.look()
        return self.phones.state(self.link(scope))

    def do(self, *lines):
        for line in lines:
            self.master.submit(line)

    def unit(self, unit):
        return self.scene.state.pieces[str(unit)].state

    @property
    def scene(self):
        return self.master.look()

    @property
    def last(self):
        return self.scene.timeline.entries[-1]


@contextmanager
def evening(folder):
    """At dawn on the first day: Орлов (1–4) and Громов (5–8) in Bely, Зуев (9–12) at the bridge."""
    new_game(file := folder / "game.db", scenario=DRILL / "scenario.toml", seed=1)
    watch = Watch()
    with (
        Session.open(file, watch) as master,
        closing(Phones(file, Bind("127.0.0.1", 1), watch)) as phones,
    ):
        master.submit("start")
        yield Evening(master, phones, watch)
