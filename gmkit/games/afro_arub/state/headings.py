"""The headings of the rules, by which messages cite them."""

from gmkit.core.i18n import Translator

_ = Translator(__name__)

PHASES = _.later("«Phases»")
PARTICIPANTS = _.later("«Participants»")
LEADERS = _.later("«Presidents, chiefs»")
STRATEGIC_PHASE = _.later("«Strategic phase»")
VICTORY_POINTS = _.later("«Victory points»")
SCORING = _.later("«Scoring»")
MAP = _.later("«Map»")
RESOURCES = _.later("«Resources»")
TROOPS = _.later("«Troops»")
PURCHASE = _.later("«Purchase»")
REPLENISHMENT = _.later("«Replenishment»")
