"""What the verbs take: units, officers, places and figures."""
