"""A book that has been read, against the ledger and against its own arithmetic."""
