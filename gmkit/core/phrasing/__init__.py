"""Plain Russian and English for any game: words, numerals, surnames, times and clauses.

`Scanner` turns text into tagged tokens and knows nothing of sentences; `clauses` cuts tokens into
reports. What a report means is for a game's own `phrasing` package. See docs/phrasing.md.
"""
