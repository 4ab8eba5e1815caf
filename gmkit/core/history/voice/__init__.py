"""What a journal holds of the walkie-talkies, beside their messages."""
