"""From the master's scenario and roster to the form that a journal embeds."""
