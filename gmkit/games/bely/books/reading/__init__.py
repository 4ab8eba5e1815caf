"""From a players' book, in whatever layout, to its entries, balances and totals.

`layout` finds the tables, `titles` says what their columns hold, and `rows` what each row says.
Nothing here looks at the ledger. See docs/books.md.
"""
