"""The command language: lines, verbs, arguments and their completion."""
