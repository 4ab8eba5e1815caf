"""Reports and questions in plain words. docs/phrasing.md says how a sentence is read."""
