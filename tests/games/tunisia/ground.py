"""A proving ground, on which each test stands its own armies.

home - base - small - rear - goal      Armies a1, a2… are Allied, and x1, x2… Axis.
         |  \\- medium -/                Each has tanks (150), guns (200) and rifles (400).
         \\--- large --/
"""

import json

from tests.play import Transcript

STATION, AIRFIELD, PORT = {"station": True}, {"airfield": True}, {"port": True}
TERRITORIES = {
    "home": {"size": "large", "owner": "allies", "rails": ["halt"], **STATION, **PORT},
    "halt": {"size": "small", "owner": "allies", "rails": ["base"]},
    "base": {
        "size": "medium",
        "owner": "allies",
        "roads": ["home", "small", "medium", "large"],
        "rails": ["small"],
        **STATION,
    },
    "small": {"size": "small", "owner": "axis", "rails": ["rear"], **STATION},
    "medium": {"size": "medium", "owner": "axis", **AIRFIELD},
    "large": {"size": "large", "owner": "axis", **AIRFIELD},
    "rear": {
        "size": "medium",
        "owner": "axis",
        "roads": ["small", "medium", "large", "goal"],
        **STATION,
        **PORT,
    },
    "goal": {"size": "large", "owner": "axis", **AIRFIELD},
}
UNITS = """[{id = "tanks", cost = 150}, {id = "guns", cost = 200}, {id = "rifles", cost = 400}]"""


def scenario(allies, axis, changes, head):
    lines = [head, 'turns = 5\ngoal = "goal"\nbase = "base"']
    for code, keys in TERRITORIES.items():
        lines.append(f'[[territories]]\nid = "{code}"')
        lines += (f"{k} = {json.dumps(v)}" for k, v in (keys | changes.get(code, {})).items())
    for letter, side, places in (("a", "allies", allies), ("x", "axis", axis)):
        for n, place in enumerate(places.split(), 1):
            lines.append(f'[[armies]]\nid = "{letter}{n}"\nside = "{side}"')
            lines.append(f'territory = "{place}"\nunits = {UNITS}')
    lines += (f'[[missions]]\nid = "{name}"' for name in ("assault", "ambush", "raid"))
    return "\n".join(lines)


class Game(Transcript):
    def __init__(self, script="", **options):
        super().__init__(script, game="tunisia", **options)

    def owner(self, territory):
        return self.territory(territory)["owner"]

    def territory(self, code):
        return self.row("territories", code)

    def army(self, code):
        return self.row("armies", code)

    def place(self, army):
        return self.army(army)["territory"]

    def units(self, army):
        return " ".join(self.army(army)["units"].values())

    def left(self, army):
        return self.army(army)["repair_left"]

    @property
    def last(self):
        return self.entries[-1].facts[0]
