"""A walkie-talkie in a running game: its clips, their transcripts, and playing them again."""
