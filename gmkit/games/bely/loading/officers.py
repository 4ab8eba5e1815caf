"""Reading a scenario's officers, and checking the units that they lead (§2.2)."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from gmkit.core.faults.collecting import Faults
from gmkit.core.i18n import Translator
from gmkit.core.scenario import Section
from gmkit.core.text import normalize
from gmkit.games.bely.facts.staffing import is_usable_name
from gmkit.games.bely.state.nouns import HQ, PLACE_TERMS
from gmkit.games.bely.state.scenario import Role, Unit
from gmkit.games.bely.state.values import one_of

_ = Translator(__name__)


def id_for(name: str) -> str:
    return "-".join(normalize(name).split())


def read_officers(file: Section, faults: Faults) -> dict[Section, Role]:
    """One who has a fault is kept, so that his rows of the roster are not blamed for it."""
    roles: dict[Section, Role] = {}
    for section in faults.tried(file.tables, "officers") or ():
        key = "id" if "id" in section or "name" not in section else "name"
        name, title, leads = (
            faults.tried(section.text, each, "") or "" for each in ("name", "title", "leads")
        )
        post = faults.tried(section.read, "post", one_of(*PLACE_TERMS).parse, HQ) or ""
        if (code := faults.tried(section.text, key)) is not None:
            role = Role(
                code if key == "id" else id_for(code), name or code, title, post, leads or None
            )
            faults.tried(_check_name, section, key, role, roles.values())
            roles[section] = role
    return roles


def _check_name(section: Section, key: str, role: Role, others: Iterable[Role]) -> None:
    if not is_usable_name(role.id) or len(role.id.split()) > 1:
        raise section.fault(key, _("write one word that starts with a letter and is no place"))
    spellings = {normalize(role.id), normalize(role.name)}
    for other in others:
        if spellings & {normalize(other.id), normalize(other.name)}:
            raise section.fault(key, _("there is an officer {name} already", name=other.name))


def check_leads(roles: Mapping[Section, Role], units: Sequence[Unit], faults: Faults) -> None:
    """A post, a number or an owner that could not be read has been told of already."""
    owners = {unit.id: unit.officer for unit in units}
    posts = {officer.id: officer.post for officer in roles.values()}
    led: set[str] = set()
    for section, officer in roles.items():
        if (unit := officer.leads) is None or not officer.post:
            continue
        with faults.noted():
            if officer.post == HQ:
                raise section.fault("leads", _("an officer at HQ leads no unit; give him a post"))
            if unit not in owners and "" not in owners:
                raise section.fault("leads", _("the roster has no unit {unit}", unit=unit))
            if unit in led or posts.get(owners.get(unit, ""), "") not in (officer.post, ""):
                cause = _("unit {unit} is in no reserve at his field", unit=unit)
                raise section.fault("leads", cause)
            led.add(unit)
