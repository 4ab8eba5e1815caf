"""The verbs with which the master answers the to-do list."""

from gmkit.core.i18n import Translator
from gmkit.core.language.grammar import Verb
from gmkit.core.language.params import TEXT, Number, OneOf
from gmkit.core.language.words import Term
from gmkit.core.time.calendar import LAST_DAY
from gmkit.games.bely.arguments import offers
from gmkit.games.bely.arguments.params import FIELD, OfficerOrField
from gmkit.games.bely.facts import fields, messages, ticks
from gmkit.games.bely.story import denial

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
    Verb(
        Term("no нет"),
        (OfficerOrField(offers.unconfirmed).maybe,),
        denial.deny,
        _.later("The field denies it: list the reports that it rests on, to correct one"),
        _.later("no zuev"),
        by_radio=False,
    ),
    Verb(
        Term("denied отрицают"),
        (OfficerOrField(offers.unconfirmed),),
        messages.denied,
        _.later("Log that the field denies it, as its phone does"),
        _.later("denied zuev"),
        by_radio=False,
    ),
    Verb(
        Term("tell телефонограмма смс sms"),
        (FIELD, TEXT),
        messages.Tell,
        _.later("Send words to a field's phone; a question gets yes and no buttons"),
        _.later("tell bridge is 12 on the board?"),
        by_radio=False,
    ),
    Verb(
        Term("release огласить"),
        (OfficerOrField(fields.unreleased).maybe,),
        fields.release,
        _.later("Let deaths, surrenders and falls onto the players' screen: all, or one"),
        _.later("release zuev"),
        by_radio=False,
    ),
    Verb(
        ticks.TICK,
        (
            OneOf(*ticks.ITEMS.values(), label=_.later("ITEM")).maybe,
            Number(_.later("N"), 1, LAST_DAY).maybe,
        ),
        ticks.tick,
        _.later("Tick off a night's item or a card, with nothing to enter; alone, the first"),
        _.later("tick letter"),
        by_radio=False,
    ),
)
