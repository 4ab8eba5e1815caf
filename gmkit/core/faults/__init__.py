"""Finding all the faults of a user's file in one run, each with its line."""
