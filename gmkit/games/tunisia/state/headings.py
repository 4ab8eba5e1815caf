"""The headings of the rules, by which messages cite them."""

from gmkit.core.i18n import Translator

_ = Translator(__name__)

GOAL = _.later("«Goal»")
TERRITORIES = _.later("«Territories»")
FACILITIES = _.later("«Facilities»")
AIR_SUPPORT = _.later("«Air support»")
MOVEMENT = _.later("«Movement»")
HOLDING = _.later("«Holding»")
REPAIRS = _.later("«Repairs»")
INITIATIVE = _.later("«Initiative»")
ANNIHILATION = _.later("«Annihilated armies»")
