"""The game's verbs, and the keypad codes that stand for them."""
