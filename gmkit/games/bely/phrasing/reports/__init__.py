"""What a clause may mean: a function for each verb, with its words in the TOML file beside it.

In a verb's section, `says` names the event by itself, `hints` does so in the right company, and
`beside` may stand in the report and adds nothing. `admits` lists the other tags that it accounts
for. A verb that `happens` at a field is never ordered; one that stands `alone` shares no sentence.
"""

from gmkit.games.bely.phrasing.reports import battle, clock, officers, staff, supply, units

MEANINGS = {
    meaning.__name__: meaning
    for module in (units, officers, staff, battle, supply, clock)
    for meaning in module.MEANINGS
}
