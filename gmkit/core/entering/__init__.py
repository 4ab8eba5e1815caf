"""A line's way to an entry."""
