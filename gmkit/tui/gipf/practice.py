"""A turn in the making. Whole turns go to the journal as the lines that a player could type."""

from __future__ import annotations

from gmkit.app.session import Session
from gmkit.core.errors import GmkitError, Refusal
from gmkit.core.history.effects import Weight
from gmkit.core.i18n import Message, Translator
from gmkit.games.gipf import notation
from gmkit.games.gipf.board import Lane, Spots
from gmkit.games.gipf.bots import Bot, Strength
from gmkit.games.gipf.match import Match, Opponent
from gmkit.games.gipf.position import Position
from gmkit.games.gipf.turns import Choice, Move, Turn, endings, next_choice

_ = Translator(__name__)


class Practice:
    def __init__(self, session: Session[Match]) -> None:
        self._session = session
        self.match = session.look().state
        # Until the player says otherwise he has the move, so merely looking writes nothing.
        self._assumed = Opponent(self.match.position.turn.other, Strength.EASY)
        self.choice: Choice | None = None  # What a person has to decide before the turn can end.

    @property
    def opponent(self) -> Opponent:
        return self.match.opponent or self._assumed

    @property
    def position(self) -> Position:
        """What is on the board: during a choice, the rows still stand."""
        return self.unfinished.pushed if self.unfinished else self.match.position

    @property
    def unfinished(self) -> Turn | None:
        return next(iter(self.choice.options.values()))[0] if self.choice else None

    @property
    def awaits_push(self) -> bool:
        return self.choice is None and self.match.position.winner is None

    @property
    def computer_moves(self) -> bool:
        return self.awaits_push and self.match.position.turn is self.opponent.side

    @property
    def person_moves(self) -> bool:
        return self.awaits_push and not self.computer_moves

    @property
    def news(self) -> list[Message]:
        """What the last turn of each side brought about, short of the end of the game."""
        recent = {played.entry for played in self.match.played[-2:]}
        steps = (step for step in self._session.timeline.steps if step.entry.n in recent)
        return [e.message for step in steps for e in step.effects if e.weight < Weight.TURNING]

    def bot(self) -> Bot:
        """Seeded by the entry that its turn will take, so reopening the game changes nothing."""
        timeline = self._session.timeline
        return Bot(self.opponent.strength, f"{timeline.seed}/{timeline.next_number}")

    def is_stale(self) -> bool:
        """Whether another terminal has changed the game."""
        try:
            return self._session.look().state != self.match
        except GmkitError:
            return True  # `catch_up` will say why.

    def catch_up(self) -> None:
        old, self.match = self.match, self._session.look().state
        if self.match.played != old.played or self.match.position != old.position:
            self.choice = None
        if self.match.opponent is None and self.match.played != old.played:
            self._assumed = self._assumed._replace(side=self.match.position.turn.other)

    def push(self, lane: Lane, *, gipf: bool) -> None:
        position = self.match.position
        move = notation.legal_move(position, notation.TypedTurn(lane.dot, lane.path[0], gipf))
        self.play(move)

    def play(self, move: Move) -> None:
        self._settle(endings(self.match.position, move))

    def take(self, option: Spots) -> None:
        assert self.choice is not None
        self._settle(self.choice.options[option])

    def take_push_back(self) -> bool:
        """Only a person's own push, whose rows he has not chosen yet."""
        if self.unfinished is None or self.unfinished.mover is self.opponent.side:
            return False
        self.choice = None
        return True

    def undo(self) -> None:
        """Back to before the last turn that a person played."""
        if self.take_push_back():
            return
        lines = []
        for entry, turn in reversed(self.match.played):
            lines.append(f"void {entry}")
            if turn.mover is not self.opponent.side:
                self._enter(*lines)
                return
        raise Refusal(_("You have no turn to take back"))

    def start(self, variant: str, opponent: Opponent) -> None:
        self._enter(f"rematch {variant}", _seating(opponent))
        self.choice = None

    def set_strength(self, strength: Strength) -> None:
        self._enter(_seating(self.opponent._replace(strength=strength)))

    def _settle(self, turns: list[Turn]) -> None:
        while (choice := next_choice(turns)) and choice.side is self.opponent.side:
            turns = self.bot().choose(choice.side, list(choice.options.values()))
        if choice is None:
            seating = [] if self.match.opponent else [_seating(self.opponent)]
            self._enter(*seating, f"{notation.PUSH} {notation.write(turns[0])}")
        self.choice = choice

    def _enter(self, *lines: str) -> None:
        if self.is_stale():
            self.catch_up()
            raise Refusal(_("The game has just been changed from another terminal"))
        self._session.script("\n".join(lines))
        self.catch_up()


def _seating(opponent: Opponent) -> str:
    return f"computer {'off' if opponent.side is None else opponent.side.code} {opponent.strength}"
