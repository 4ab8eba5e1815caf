"""Game time and real time."""
