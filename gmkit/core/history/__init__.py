"""Facts, the entries that hold them, and the fold from entries to a state."""
