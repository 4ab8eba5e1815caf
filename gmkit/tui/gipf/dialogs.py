"""The options of a new game, and the page of help."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar, Generic, NamedTuple, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.events import Click
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Button, Label

from gmkit.core.i18n import Translator, Words
from gmkit.games.gipf import wording
from gmkit.games.gipf.match import Opponent
from gmkit.games.gipf.position import BLACK, WHITE

_ = Translator(__name__)

T = TypeVar("T")


class Options(NamedTuple):
    variant: str
    opponent: Opponent


class Question(Widget, Generic[T], can_focus=True):
    """Unlike a RadioSet, it shows its answer without colour, and leaves Enter alone."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down,right,space", "step(1)"),
        Binding("up,left", "step(-1)"),
    ]

    def __init__(self, title: str, answers: Mapping[T, Words], answer: T) -> None:
        super().__init__()
        self.border_title = title
        self._answers = answers
        self.answer = answer

    def render(self) -> Text:
        marks = {self.answer: "•"}
        return Text("\n".join(f"({marks.get(k, ' ')}) {text}" for k, text in self._answers.items()))

    def action_step(self, step: int) -> None:
        self._choose(list(self._answers).index(self.answer) + step)

    def on_click(self, event: Click) -> None:
        if (offset := event.get_content_offset(self)) is not None:
            self._choose(offset.y)

    def _choose(self, index: int) -> None:
        self.answer = list(self._answers)[index % len(self._answers)]
        self.refresh()


class NewGame(ModalScreen[Options]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss"),
        Binding("enter", "start"),
    ]

    def __init__(self, options: Options) -> None:
        super().__init__()
        seats = {
            BLACK: _("White (the Germans), who move first"),
            WHITE: _("Black (the Soviets)"),
            None: _("both sides, with no computer"),
        }
        side, strength = options.opponent
        self._variant = Question(_("Rules"), wording.VARIANTS, options.variant)
        self._side = Question(_("You play"), seats, side)
        self._strength = Question(_("The computer's strength"), wording.STRENGTHS, strength)

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title = _("New game")
            yield from (self._variant, self._side, self._strength)
            yield Label(_("↑ ↓ choose, Tab goes to the next question"))
            with Horizontal():
                yield Button(_("Start (Enter)"), "primary", action="screen.start", compact=True)
                yield Button(_("Cancel (Esc)"), action="screen.dismiss", compact=True)

    def action_start(self) -> None:
        opponent = Opponent(self._side.answer, self._strength.answer)
        self.dismiss(Options(self._variant.answer, opponent))


class Help(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,enter,f1,q,й", "dismiss")]

    def compose(self) -> ComposeResult:
        paragraphs = (
            _(
                "Push a piece in from a dot on the edge; it shifts the pieces ahead of it."
                " A full line cannot be pushed. Four of your colour in a row come off, with every"
                " piece that extends the row: yours go back to your reserve, and the enemy's are"
                " captured. A GIPF piece, drawn with two rims, may be left where it is."
                " You lose with no GIPF piece on the board, or no reserve on your turn."
            ),
            _(
                "In the event's variant the Germans move first, Soviet pieces that come off are"
                " exhausted until night, and + makes your next piece a new GIPF piece."
            ),
            _(
                "To push, click a dot and then a spot on its line; or type a2b3, or step round the"
                " board with the arrows, and press Enter. * marks the last push, and × what came"
                " off. Every turn is saved at once."
            ),
        )
        with VerticalScroll(classes="dialog wide") as dialog:
            dialog.border_title = _("How to play")
            yield Label("\n\n".join(paragraphs))
            yield Button(_("Close (Esc)"), action="screen.dismiss", compact=True)
