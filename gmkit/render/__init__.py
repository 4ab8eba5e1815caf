"""Any game as text: for a terminal, as a script, in a search, in a playback."""
