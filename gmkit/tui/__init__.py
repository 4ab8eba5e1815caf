"""The screens, in Textual."""

import gc


def shorten_pauses() -> None:
    """For a screen about to open. Seeking garbage in all that is loaded would stall it."""
    gc.freeze()
