"""A walkie-talkie on a sound card, as a stream of transmissions, and their transcripts."""
