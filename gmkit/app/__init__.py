"""A running game with no screen. Front ends draw it, and pass lines on to it."""
