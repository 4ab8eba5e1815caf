"""The facts that a journal stores, and what each does to the state."""
