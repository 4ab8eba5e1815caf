"""Disk Wars (1999), refereed. A citation in «quotes» is a heading of the rules."""
