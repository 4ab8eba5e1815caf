"""War Chest, with Nobility. A citation in «quotes» is a heading of the rules."""
