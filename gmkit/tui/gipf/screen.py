"""The screen at which one plays."""

from __future__ import annotations

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widgets import Button, Static

from gmkit.core.errors import GmkitError
from gmkit.core.i18n import Translator
from gmkit.core.text import other_layout, printable
from gmkit.games.gipf import notation, wording
from gmkit.games.gipf.board import BITS, COLUMNS, Spots, names
from gmkit.tui.gipf.board import Board, Mark, aim_marks, choice_marks, turn_marks
from gmkit.tui.gipf.dialogs import Help, NewGame, Options
from gmkit.tui.gipf.practice import Practice
from gmkit.tui.gipf.selection import Selection
from gmkit.tui.gipf.sidebar import Sidebar

_ = Translator(__name__)


def _keys(key: str) -> str:
    """A key in either case, on either keyboard layout."""
    both = key + other_layout(key)
    return ",".join(dict.fromkeys(both + both.upper()))


class PracticeScreen(Screen[None]):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,down", "step(1)"),
        Binding("left,up", "step(-1)"),
        Binding("enter,space", "confirm"),
        Binding("escape,backspace", "cancel"),
        Binding("plus,equals_sign", "gipf"),
        Binding(_keys("u"), "undo"),
        Binding(_keys("s"), "strength"),
        Binding(_keys("n"), "new_game"),
        Binding("f1,question_mark", "help"),
        Binding(_keys("q"), "app.quit"),
        *(Binding(_keys(key), f"type({key!r})") for key in f"{COLUMNS}123456789"),
    ]

    def __init__(self, practice: Practice, pause: float) -> None:
        super().__init__()
        self.practice = practice
        self._pause = pause
        self._selection = Selection()
        self._option = 0
        self._complaint = ""
        self._thinking = False

    def compose(self) -> ComposeResult:
        yield Static(id="standing", markup=False)
        with Horizontal(id="play"):
            yield Board()
            yield Sidebar()
        yield Static(id="prompt", markup=False)
        with Horizontal(id="turn"):
            yield _key("previous", "←", "step(-1)")
            yield _key("next", "→", "step(1)")
            yield _key("confirm", _("Enter Confirm"), "confirm")
            yield _key("cancel", _("Esc Cancel"), "cancel")
            yield _key("gipf", _("+ GIPF piece"), "gipf")
        with Horizontal(id="game"):
            yield _key("undo", _("U Undo"), "undo")
            yield _key("strength", _("S Strength"), "strength")
            yield _key("new", _("N New game"), "new_game")
            yield _key("help", _("F1 Help"), "help")
            yield _key("quit", _("Q Quit"), "app.quit")

    def on_mount(self) -> None:
        self.set_interval(1, self._poll)
        self.call_after_refresh(self._go_on)

    def action_type(self, key: str) -> None:
        if self.practice.person_moves:
            with self._acting():
                if selection := self._selection.with_key(key):
                    self._selection = selection
                else:
                    self._selection = self._selection.at("")
                    self._complaint = _("No push goes like that. One that does: a2b3")

    def on_board_clicked(self, event: Board.Clicked) -> None:
        with self._acting():
            if self.practice.choice:
                self._toggle(BITS.get(event.point, 0))
            elif self.practice.person_moves:
                self._selection = self._selection.with_click(event.point)
                if event.point in BITS:
                    self._push()

    def action_step(self, step: int) -> None:
        with self._acting():
            if self.practice.choice:
                self._option = (self._option + step) % len(self._options)
            elif self.practice.person_moves:
                self._selection = self._selection.stepped(step)

    def action_confirm(self) -> None:
        with self._acting():
            if self.practice.choice:
                self.practice.take(self._options[self._option])
            elif self.practice.person_moves:
                self._push()

    def action_cancel(self) -> None:
        with self._acting():
            self._selection = Selection()
            self.practice.take_push_back()

    def action_gipf(self) -> None:
        if self.practice.person_moves:
            with self._acting():
                if self.practice.position.may_enter_gipf:
                    self._selection = self._selection._replace(gipf=not self._selection.gipf)
                else:
                    self._complaint = str(notation.why_no_gipf(self.practice.position))

    def action_undo(self) -> None:
        with self._acting():
            self.practice.undo()

    def action_strength(self) -> None:
        strengths = list(wording.STRENGTHS)
        with self._acting():
            following = strengths.index(self.practice.opponent.strength) + 1
            self.practice.set_strength(strengths[following % len(strengths)])

    def action_new_game(self) -> None:
        def start(options: Options | None) -> None:
            if options:
                with self._acting():
                    self.practice.start(*options)

        usual = Options(self.practice.match.variant, self.practice.opponent)
        self.app.push_screen(NewGame(usual), start)

    def action_help(self) -> None:
        self.app.push_screen(Help())

    @property
    def _options(self) -> list[Spots]:
        return list(self.practice.choice.options) if self.practice.choice else []

    def _push(self) -> None:
        if lane := self._selection.lane:
            self.practice.push(lane, gipf=self._selection.gipf)
        else:
            self._complaint = _("Choose a dot on the edge, and then a spot on its line")

    def _toggle(self, spot: Spots) -> None:
        """To the most similar option that treats this spot the other way."""
        now = self._options[self._option]
        if others := [option for option in self._options if (option ^ now) & spot]:
            nearest = min(others, key=lambda option: (option ^ now).bit_count())
            self._option = self._options.index(nearest)

    @contextmanager
    def _acting(self) -> Iterator[None]:
        """Shows a failure instead of raising it, and afterwards lets the game go on."""
        practice, self._complaint = self.practice, ""
        position, choice = practice.match.position, practice.choice
        try:
            yield
        except GmkitError as error:
            self._complaint = printable(str(error))
        if practice.match.position != position or practice.choice != choice:
            self._selection, self._option = Selection(), 0
        self._go_on()

    def _poll(self) -> None:
        if self.practice.is_stale():
            with self._acting():
                self.practice.catch_up()

    def _go_on(self) -> None:
        self._draw()
        if self.practice.computer_moves and not self._thinking:
            self._thinking = True
            self._think()

    @work
    async def _think(self) -> None:
        # After a turn that could not be saved, try again without spinning.
        await asyncio.sleep(max(self._pause, 1) if self._complaint else self._pause)
        match, move = self.practice.match, None
        if self.practice.computer_moves:
            move = await asyncio.to_thread(self.practice.bot().move, match.position)
        self._thinking = False
        with self._acting():
            # The player may have taken his turn back, or begun again, in the meantime.
            if move and self.practice.match == match:
                self.practice.play(move)

    def _draw(self) -> None:
        practice = self.practice
        match = practice.match
        self.query_one(Board).show(practice.position, self._marks())
        self.query_one(Sidebar).show(match, practice.opponent)
        standing = wording.standing(match.position)
        if practice.choice:
            standing = _.later("{side} to choose", side=match.name(practice.choice.side))
        self.query_one("#standing", Static).update(f"GIPF · {standing}")
        self.query_one("#prompt", Static).update(f"{self._news()}\n{self._prompt()}")
        self.query_one("#prompt").set_class(bool(self._complaint), "complaint")
        self.query_one("#gipf").display = match.is_event

    def _marks(self) -> dict[str, Mark]:
        practice = self.practice
        if practice.choice and practice.unfinished:
            pushed_from = turn_marks(practice.unfinished._replace(taken=(0, 0)))
            return pushed_from | choice_marks(self._options[self._option])
        if self._selection.dot:
            return aim_marks(self._selection.lanes)
        return turn_marks(practice.match.played[-1].turn) if practice.match.played else {}

    def _news(self) -> str:
        match = self.practice.match
        if self._complaint:
            return f"! {self._complaint}"
        if turn := self.practice.unfinished:
            return f"{match.name(turn.mover)}: {turn.move.lane}"
        return "; ".join(map(str, self.practice.news[-2:]))

    def _prompt(self) -> str:
        practice, selection = self.practice, self._selection
        if practice.choice:
            return _(
                "Take off {spots}? Choice {n} of {total}: ← → or a click on a piece for another",
                spots=" ".join(names(self._options[self._option])) or _("nothing"),
                n=self._option + 1,
                total=len(self._options),
            )
        if practice.computer_moves:
            return _("The computer is thinking…")
        if not practice.person_moves:
            return _("N starts a new game")
        kind = _("A new GIPF piece") if selection.gipf else _("Your push")
        if selection.lane:
            return _("{kind}: {push}. Enter plays it", kind=kind, push=selection.lane)
        if selection.dot:
            ways = " / ".join(map(str, selection.lanes))
            return _("{kind}: {ways}? Click or type the spot", kind=kind, ways=ways)
        if selection.typed:
            return f"{kind}: {selection.typed}…"
        return _("{kind}: click a dot and a spot, type a2b3, or use the arrows", kind=kind)


def _key(name: str, label: str, action: str) -> Button:
    """A key's reminder, which a mouse can press. It never takes the keys from the board."""
    target = action if action.startswith("app.") else f"screen.{action}"
    button = Button(label, id=name, action=target, compact=True)
    button.can_focus, button.active_effect_duration = False, 0
    return button
