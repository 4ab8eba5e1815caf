"""The verbs with which the master answers the to-do list."""

from gmkit.core.i18n import Translator
from gmkit.core.language.grammar import Verb
from gmkit.core.language.words import Term
from gmkit.games.bely.arguments import offers
from gmkit.games.bely.arguments.params import OfficerOrField
from gmkit.games.bely.facts import fields

_ = Translator(__name__)

VERBS = (
    Verb(
        Term("confirm подтвердить ok да"),
        (OfficerOrField(offers.unconfirmed).maybe,),
        fields.confirm,
        _.later("The field confirms a death or a fall that gmkit worked out"),
        _.later("confirm zuev"),
        by_radio=False,
    ),
)
