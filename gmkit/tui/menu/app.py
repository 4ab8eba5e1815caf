"""Draws the menu's pages. It ends with a command to run, or with none when the master quits."""

from __future__ import annotations

from typing import ClassVar

from rich.cells import cell_len
from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.events import Click, Paste
from textual.widgets import Button, Input, OptionList, Static, TextArea
from textual.widgets.option_list import Option

from gmkit.app.menu.commands import MenuCommand
from gmkit.app.menu.settings import LONGEST_TEXT
from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator, language
from gmkit.core.view import Span, Tone, spans_of
from gmkit.render import terminal
from gmkit.tui.full_screen import FullScreenApp
from gmkit.tui.keys import bind, clipboard
from gmkit.tui.menu.menu import Menu
from gmkit.tui.menu.page import Action, Choice, Page

_ = Translator(__name__)

_DIGITS = "1234567890"  # They are the same keys on every layout.
_OTHER_LANGUAGE = {"en": "Русский", "ru": "English"}


class Choices(OptionList):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(digit, f"app.choose({index})") for index, digit in enumerate(_DIGITS)
    ]

    def on_click(self, event: Click) -> None:
        """The second half of a double click would choose from the next page."""
        if event.chain > 1:
            event.prevent_default()


class About(VerticalScroll):
    def allow_focus(self) -> bool:
        """Tab comes here only if there is something to scroll, such as a long list of faults."""
        return self.show_vertical_scrollbar


class Key(Button, can_focus=False):
    def __init__(self, action: str) -> None:
        super().__init__(id=action, action=f"app.{action}", compact=True)


class MenuApp(FullScreenApp[MenuCommand]):
    CSS_PATH = "menu.tcss"
    AUTO_FOCUS = None
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("escape", "go_back"),
        bind("f2", "language"),
        bind("ctrl+c", "cancel"),
        bind("ctrl+q", "quit"),
        bind("ctrl+v,shift+insert", "paste"),
    ]

    def __init__(self, menu: Menu) -> None:
        super().__init__()
        self.menu = menu
        self.page = Page("", ())
        self._choices = Choices(id="choices")
        self._line = Input(id="line", max_length=LONGEST_TEXT)
        self._lines = TextArea(id="lines")

    def compose(self) -> ComposeResult:
        yield Static(id="title")
        with Vertical(id="body"):
            with About(id="about"):
                yield Static(id="text")
            yield from (self._line, self._lines, self._choices)
        yield Static(id="hint")
        with Horizontal(id="keys"):
            yield from (Static(id="how"), Key("go_back"), Key("language"), Key("quit"))

    def on_mount(self) -> None:
        self._show()

    def action_choose(self, index: int) -> None:
        if index < len(self.page.choices) and (action := self.page.choices[index].action):
            self._choices.highlighted = index
            self._act(action)

    def action_go_back(self) -> None:
        self._act(self.menu.go_back)

    def action_language(self) -> None:
        self._act(self.menu.switch_language)

    def action_cancel(self) -> None:
        if len(self.menu.trail) > 1:
            self.action_go_back()
        else:
            self.exit()

    def action_paste(self) -> None:
        try:
            self.post_message(Paste(clipboard()))
        except BadInput as error:
            self._write("hint", str(error))

    @on(OptionList.OptionSelected)
    def _chosen(self, event: OptionList.OptionSelected) -> None:
        if event.option in self._choices.options:  # And not on a page that has gone since.
            self.action_choose(event.option_index)

    @on(Input.Submitted)
    def _submitted(self) -> None:
        if self.page.field:
            self.action_choose(0)

    @on(OptionList.OptionHighlighted)
    def _show_hint(self) -> None:
        index = self._choices.highlighted
        self._write("hint", "" if index is None else self.page.choices[index].hint)

    def _act(self, action: Action) -> None:
        if self.menu.command:  # A key that came while the screen was closing.
            return
        self.menu.trail[-1].cursor = self._choices.highlighted
        if field := self.page.field:
            field.text = self._lines.text if field.many_lines else self._line.value
        self.menu.act(action)
        if self.menu.command:
            self.exit(self.menu.command)
        else:
            self._show()

    def _show(self) -> None:
        self.page = page = self.menu.page()
        self._write("title", f"gmkit · {page.title}")
        lines = [terminal.paragraph(self.menu.complaint, Tone.BAD)] * bool(self.menu.complaint)
        lines += map(terminal.text, page.lines)
        self.query_one("#text", Static).update(Text("\n").join(lines))
        self.query_one("#about").display = bool(lines)
        self.query_one("#about").scroll_home(animate=False)
        self._show_choices()
        self._show_field()
        self._show_keys()

    def _show_choices(self) -> None:
        choices, cursor = self.page.choices, self.menu.trail[-1].cursor
        width = max((cell_len(choice.label) for choice in choices if choice.value), default=0)
        self._choices.set_options(_option(n, choice, width) for n, choice in enumerate(choices))
        usable = [n for n, choice in enumerate(choices) if choice.action]
        wanted = (cursor, self.page.start, *usable)
        self._choices.highlighted = next((n for n in wanted if n in usable), None)
        self._show_hint()

    def _show_field(self) -> None:
        field = self.page.field
        self._lines.display = bool(field and field.many_lines)
        self._line.display = bool(field and not field.many_lines)
        if field is None:
            self.set_focus(self._choices)
        elif field.many_lines:
            self._lines.text = field.text
            self._lines.move_cursor(self._lines.document.end)
            self.set_focus(self._lines)
        else:
            self._line.value = field.text
            self._line.select_all()
            self.set_focus(self._line)

    def _show_keys(self) -> None:
        if self.page.field is None:
            self._write("how", _("↑ ↓ and Enter, or a digit"))
        elif self.page.field.many_lines:
            self._write("how", _("Tab, then Enter"))
        else:
            self._write("how", _("Enter, or Tab to the list"))
        self.query_one("#go_back").display = len(self.menu.trail) > 1
        self.query_one("#go_back", Key).label = _("Esc Back")
        self.query_one("#language", Key).label = f"F2 {_OTHER_LANGUAGE[language()]}"
        self.query_one("#quit", Key).label = _("Ctrl+Q Quit")

    def _write(self, name: str, words: str) -> None:
        self.query_one(f"#{name}", Static).update(terminal.paragraph(words))


def _option(index: int, choice: Choice, width: int) -> Option:
    digit = Span(f" {_DIGITS[index : index + 1]:1}  ", Tone.STRONG)
    label = Span(choice.label.ljust(width + 2) if choice.value else choice.label)
    prompt = terminal.text([digit, label, *spans_of(choice.value)])
    return Option(prompt, disabled=choice.action is None)
