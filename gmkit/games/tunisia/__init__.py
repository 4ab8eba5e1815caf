"""The Tunisia map campaign. A citation in «quotes» is a heading of the rules."""
