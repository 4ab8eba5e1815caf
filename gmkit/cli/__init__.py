"""The `gmkit` command. Only the module of the command that is asked for is imported.

Help imports them all, so the slow libraries (Textual, Jinja, XlsxWriter) wait for their function.
"""

from gmkit.cli.app import main

__all__ = ["main"]
