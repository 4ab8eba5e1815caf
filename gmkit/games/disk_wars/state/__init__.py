"""The state of a game, and the scenario and figures that it rests on."""
