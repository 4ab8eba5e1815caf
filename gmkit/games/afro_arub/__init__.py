"""The Afro-Arub wars. A citation in «quotes» is a heading of the rules."""
