"""Writing a scenario and its roster: for a list of players, or as a balanced copy."""
