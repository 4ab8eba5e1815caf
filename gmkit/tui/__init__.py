"""The screens, in Textual."""

import gc


def shorten_pauses() -> None:
    """For a screen about to open: a look for garbage in all that is loaded would take 65 ms."""
    gc.freeze()
