"""The command language: its verbs, and their kinds of argument."""
