"""The screens, in Textual."""

import gc


def shorten_pauses() -> None:
    """For a screen that has loaded much: a look for garbage in all of that would take 65 ms."""
    gc.freeze()
