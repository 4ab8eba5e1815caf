"""A game's one SQLite file. Nothing else in gmkit knows SQLite."""

from gmkit.journal.file import Journal
from gmkit.journal.records import Clip, Header, PhoneLink, Report
from gmkit.journal.schema import FORMAT

__all__ = ["FORMAT", "Clip", "Header", "Journal", "PhoneLink", "Report"]
