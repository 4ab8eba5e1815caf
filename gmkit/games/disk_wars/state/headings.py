"""The headings of the rules, by which messages cite them."""

from gmkit.core.i18n import Translator

_ = Translator(__name__)

PLACING = _.later("«Placing disks»")
SETUP = _.later("«Set-up»")
ARMY = _.later("«Army»")
GAME = _.later("«The game»")
REINFORCEMENT = _.later("«Reinforcement»")
ACTIVATION = _.later("«Activation»")
SHOOTING = _.later("«Shooting»")
WOUNDS = _.later("«Wound markers»")
MELEE = _.later("«Melee»")
OTHER_RULES = _.later("«Other rules»")
TERRAIN = _.later("«Terrain»")
