"""Failures that are told to the user in words, never as a traceback."""


class GmkitError(Exception):
    """Its text is ready to show, in the user's language.

    `remedies` are lines to offer in place of the one that failed. Their verbs may be in English,
    and one that ends in a space waits for more words.
    """

    exit_status = 2

    def __init__(self, text: str, *remedies: str) -> None:
        super().__init__(text)
        self.remedies = remedies

    def __reduce__(self) -> tuple[object, ...]:
        """For another process. It skips the constructor, whose arguments differ by subclass."""
        return Exception.__new__, (type(self), *self.args), vars(self)


class BadInput(GmkitError):
    """A line, an option or a file that cannot be understood."""


class Refusal(GmkitError):
    """A line that was understood, and that the rules do not allow."""

    exit_status = 1


class SecretRefusal(Refusal):
    """Its cause lies in a player's hand, so a preview must not tell it."""


class Answer(GmkitError):
    """The line was a question, so nothing is entered. Its text is the answer."""

    exit_status = 0


class NotSaved(GmkitError):
    """The journal could not be written. Nothing of the attempt was kept."""


class FileBusy(NotSaved):
    """Another program is holding the journal, so waiting may be enough."""


class ScriptFailed(GmkitError):
    """One line of a script failed, so none of it is entered."""

    def __init__(self, where: str, error: GmkitError) -> None:
        super().__init__(f"{where}: {error}")
        self.error = error
        self.exit_status = error.exit_status or BadInput.exit_status
