"""Workbooks for the players: a blank book to keep, and their own with its faults marked."""
