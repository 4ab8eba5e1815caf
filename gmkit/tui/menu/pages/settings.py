"""The pages on which the radios, the phones and the folder for copies are chosen."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from importlib.util import find_spec
from typing import Any

from gmkit.app.menu import equipment, files
from gmkit.app.menu.commands import MenuCommand, on_game
from gmkit.app.menu.games import current_file
from gmkit.app.menu.settings import Settings
from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.core.view import Span, Tone
from gmkit.devices.radio import list_ports
from gmkit.devices.radio.settings import BAUDS, PROTOCOLS
from gmkit.devices.voice.sources import list_inputs
from gmkit.devices.voice.speech.models import model_in_use
from gmkit.tui.menu.menu import Menu
from gmkit.tui.menu.page import Action, Choice, Page, TextField

_ = Translator(__name__)

_ON_A_STICK = "gmkit-copies"
_MODEMS = {
    "lines": _.later("HC-12, Ebyte, or any modem that passes lines of text"),
    "reyax": _.later("Reyax RYLR896 or RYLR998"),
    "kiss": _.later("An APRS modem: Mobilinkd, NinoTNC, Dire Wolf"),
    "meshtastic": _.later("Only a Meshtastic node: another modem would transmit"),
}


def summary(chosen: Settings) -> str:
    radios = ", ".join(filter(None, [chosen.audio, chosen.port]))
    return _(
        "Radio: {radios}. Phones: {phones}. Copies: {copies}.",
        radios=radios or _("no"),
        phones=_yes_or_no(chosen.phones),
        copies=chosen.copies or _("beside the game"),
    )


def settings(menu: Menu) -> Page:
    chosen = menu.settings
    choices = [
        Choice(
            _("Folder for copies"),
            menu.link(_copies),
            _("Each lights-out saves a copy of the game. On a stick it outlives the laptop."),
            chosen.copies or _("beside the game"),
        ),
        Choice(
            _("Technicians' phones"),
            partial(menu.change, phones=not chosen.phones),
            _("A page with the clock and quick reports. It needs Wi-Fi, but no internet."),
            _yes_or_no(chosen.phones),
        ),
        Choice(
            _("Record the walkie-talkie"),
            menu.link(_sound_inputs),
            _("Through a cable from its earphone socket. Tell everybody that it is recorded."),
            chosen.audio or _("no"),
        ),
        _transcripts(menu),
        Choice(
            _("Text radio"),
            menu.link(_text_radio),
            _("A modem on a USB port, such as a Meshtastic node."),
            f"{chosen.port}, {chosen.protocol}" if chosen.port else _("no"),
        ),
        Choice("Язык / Language", menu.switch_language, value=_("English")),
    ]
    lines = [Span(str(trouble), Tone.WARN) for trouble in menu.settings_file.troubles()]
    return Page(_("Settings"), choices, [_("They are remembered for the next time."), *lines])


def _yes_or_no(flag: bool) -> str:
    return _("yes") if flag else _("no")


def _set(menu: Menu, **changes: Any) -> Action:
    def change() -> None:
        menu.change(**changes)
        menu.go_back()

    return change


def _one_of(
    menu: Menu,
    title: str,
    key: str,
    labels: Mapping[Any, str],
    lines: Sequence[str] = (),
    more: Sequence[Choice] = (),
    **with_it: Any,
) -> Page:
    """The cursor begins on the present value, so that a hasty Enter changes nothing."""
    present = getattr(menu.settings, key)
    if present not in labels:
        labels = {**labels, present: _("{name} (not plugged in)", name=present)}
    choices = [
        Choice(label, menu.go_back if value == present else _set(menu, **{key: value}, **with_it))
        for value, label in labels.items()
    ]
    return Page(title, [*choices, *more], lines, start=list(labels).index(present))


def _look_again() -> Choice:
    """Any choice has the page made anew, and this one does no more."""
    return Choice(_("Look again"), lambda: None, _("After you have plugged it in."))


def _copies(menu: Menu) -> Page:
    folders = [str(disk / _ON_A_STICK) for disk in files.other_disks(menu.folder)]
    if menu.settings.copies and not equipment.copies_fault(menu.settings.copies):
        folders.append(menu.settings.copies)
    labels = {"": _("Beside the game")} | {folder: folder for folder in folders}
    lines = [_("Plug the stick in, and choose it here.")]
    typed = Choice(
        _("Type or paste a path"), menu.link(_copies_path, TextField(menu.settings.copies))
    )
    return _one_of(menu, _("Folder for copies"), "copies", labels, lines, [typed, _look_again()])


def _copies_path(menu: Menu, field: TextField) -> Page:
    def take() -> None:
        folder = str(files.typed_path(field.text, menu.folder))
        if fault := equipment.copies_fault(folder):
            raise BadInput(fault)
        menu.go_back()
        _set(menu, copies=folder)()

    lines = [_("The path of a folder. You can drag it into this window.")]
    return Page(_("Folder for copies"), [Choice(_("Next"), take)], lines, field)


def _sound_inputs(menu: Menu) -> Page:
    labels = {"": _("Do not record")} | {name: name for name in list_inputs()}
    lines = [
        _("Choose the sound input that the walkie-talkie's cable is plugged into."),
        _("The laptop's own microphone would record the whole room."),
    ]
    return _one_of(menu, _("Record the walkie-talkie"), "audio", labels, lines, [_look_again()])


def _transcripts(menu: Menu) -> Choice:
    label, on = _("Transcripts of the walkie-talkie"), menu.settings.transcribe
    switch = partial(menu.change, transcribe=not on)
    if not (on or find_spec("faster_whisper")):
        return Choice(label, None, value=_("not installed"))
    if on or _has_speech_model():
        return Choice(label, switch, _("A machine takes down what is said."), _yes_or_no(on))
    fetch = partial(menu.run, MenuCommand(["radio", "model"]), switch)
    return Choice(
        label,
        fetch,
        _("Fetches the speech model, about 1 GB. It needs the internet once."),
        _("no"),
    )


def _has_speech_model() -> bool:
    try:
        return bool(model_in_use())
    except BadInput:
        return False


def _text_radio(menu: Menu) -> Page:
    chosen, game = menu.settings, current_file(menu.folder, menu.settings.game)
    listen = game and on_game(game, "radio", "listen", *equipment.modem_options(chosen))
    choices = [
        Choice(_("Port"), menu.link(_ports), value=chosen.port or _("no")),
        Choice(
            _("Protocol"), menu.link(_protocols), str(_MODEMS[chosen.protocol]), chosen.protocol
        ),
        Choice(_("Speed"), menu.link(_speeds), value=str(chosen.baud or _("the usual"))),
        Choice(
            _("Raise DTR"),
            partial(menu.change, dtr=not chosen.dtr),
            _("Some boards, such as RAK, are mute without it. On an AIOC cable this transmits!"),
            _yes_or_no(chosen.dtr),
        ),
        Choice(
            _("Listen for a test message"),
            partial(menu.run, listen) if listen and chosen.port else None,
            _("Send one from the field. It is shown, and saved in the game's log."),
        ),
    ]
    return Page(_("Text radio"), choices)


def _ports(menu: Menu) -> Page:
    labels = {"": _("No text radio")}
    labels |= {port.device: f"{port.device}  {port.description}".strip() for port in list_ports()}
    if equipment.has_port(menu.settings.port):
        labels.setdefault(menu.settings.port, menu.settings.port)
    lines = [_("Plug the modem in, and choose it here.")]
    # DTR was allowed for another device, and may key this one.
    return _one_of(menu, _("Port"), "port", labels, lines, [_look_again()], dtr=False)


def _protocols(menu: Menu) -> Page:
    labels = {name: f"{name:11} {_MODEMS[name]}" for name in PROTOCOLS}
    return _one_of(menu, _("Protocol"), "protocol", labels)


def _speeds(menu: Menu) -> Page:
    labels = {0: _("The usual for the protocol")} | {baud: str(baud) for baud in BAUDS}
    return _one_of(menu, _("Speed"), "baud", labels)
