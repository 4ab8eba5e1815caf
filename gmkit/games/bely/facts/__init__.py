"""The rules: each fact that can be reported or rolled, and what follows from it."""
