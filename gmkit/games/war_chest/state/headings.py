"""The headings of the rules, by which messages cite them."""

from gmkit.core.i18n import Translator

_ = Translator(__name__)

SEQUENCE = _.later("«Sequence of play»")
ACTIONS = _.later("«Actions»")
ROYAL_COIN = _.later("«Royal coin»")
DEPLOY = _.later("«Deploy»")
BOLSTER = _.later("«Bolster»")
INITIATIVE = _.later("«Initiative»")
RECRUIT = _.later("«Recruit»")
PASS = _.later("«Pass»")
MOVE = _.later("«Move»")
CONTROL = _.later("«Control»")
ATTACK = _.later("«Attack»")
TACTICS = _.later("«Tactics»")
ATTRIBUTES = _.later("«Attributes»")
DRAFT = _.later("«Draft»")
FOUR_PLAYERS = _.later("«Four players»")
NOBILITY = _.later("«Nobility»")
PROCLAIMING = _.later("«Proclaiming»")
DECREES = _.later("«Decrees»")
REAL_BATTLES = _.later("«Real battles»")

# Cited in place of a heading that says otherwise.
PUBLISHED = _.later("as in the published game; the scenario's `as_written` follows the text")
