"""The division, its scenario, and the game's nouns."""
