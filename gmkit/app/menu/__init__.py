"""The start screen's logic: what it remembers, what it finds, and which commands it runs."""
