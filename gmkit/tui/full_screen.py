"""What all of gmkit's screens do alike."""

from __future__ import annotations

import asyncio
import os
import signal
import sys
from typing import ClassVar, TypeVar

from textual.app import App
from textual.scrollbar import ScrollBar, ScrollBarRender

T = TypeVar("T")


class _WholeCells(ScrollBarRender):
    """The fonts of Windows' classic console have no eighths of a block."""

    VERTICAL_BARS: ClassVar = [" "]
    HORIZONTAL_BARS: ClassVar = [" "]


class FullScreenApp(App[T]):
    """It is whole again after a stop and `fg`.

    Textual's own handlers leave it blank then. After a stop that cannot be caught they also
    start a second reader of the keyboard, and they stay in force when the screen has closed.
    Ctrl+Z stops nothing, since a master who presses it means to undo.
    """

    ENABLE_COMMAND_PALETTE = False

    def __init__(self) -> None:
        super().__init__()
        ScrollBar.renderer = _WholeCells  # Textual has no such setting for one app alone.

    if sys.platform != "win32":

        def on_mount(self) -> None:
            if not self.is_headless:
                loop = asyncio.get_running_loop()
                loop.add_signal_handler(signal.SIGTSTP, self._stop_process)
                loop.add_signal_handler(signal.SIGCONT, self._take_terminal_anew)

        def on_unmount(self) -> None:
            for number in (signal.SIGTSTP, signal.SIGCONT):
                asyncio.get_running_loop().remove_signal_handler(number)

        def _stop_process(self) -> None:
            with self.suspend():
                os.kill(os.getpid(), signal.SIGSTOP)
                _wait_for_foreground()

        def _take_terminal_anew(self) -> None:
            _wait_for_foreground()
            with self.suspend():
                pass


def _wait_for_foreground() -> None:
    """After `bg`, this call stops the process again until `fg`."""
    if sys.platform != "win32":
        import termios

        termios.tcdrain(0)
