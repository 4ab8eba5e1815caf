"""What a clause may mean: a function for each verb, with its words in the TOML file beside it.

In a verb's section, `says` names the event by itself, `hints` does so in the right company, and
`beside` may stand in the report and adds nothing. `admits` lists the other tags that it accounts
for. What `happens` at a field is never ordered, what may be `requested` is not yet done when it is
asked for, and the lists in `decided` may be said as «продлим». A verb that stands `alone` shares no
sentence, and one that comes `last` may only close one. A `loose` word has an everyday sense too, so
its report is only offered, unless another word has one of the tags in `firm`.
"""

from gmkit.games.bely.phrasing.reports import (
    attacks,
    clock,
    fates,
    fields,
    pieces,
    posts,
    restoring,
    staff,
    supply,
    transfer,
)

_MODULES = (pieces, restoring, transfer, posts, fates, staff, attacks, fields, supply, clock)
MEANINGS = {meaning.__name__: meaning for module in _MODULES for meaning in module.MEANINGS}
