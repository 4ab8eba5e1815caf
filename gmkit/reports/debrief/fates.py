"""What became of each officer and each field, and why."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from gmkit.core.history.facts import Entry
from gmkit.core.i18n import Message
from gmkit.core.rules import Scene
from gmkit.core.time.calendar import Moment
from gmkit.core.view import Account, Audience
from gmkit.games.bely.facts.officers import Shot
from gmkit.games.bely.state.division import Division
from gmkit.games.bely.state.nouns import AT_PLACE, FATE_NAMES, Fate
from gmkit.games.bely.story.officers import is_over, stories
from gmkit.render.accounts import GROUNDS, cited, telling_effects


class Why(NamedTuple):
    at: Moment
    title: str
    text: str
    grounds: Sequence[tuple[Moment, str]]
    heading: Message = GROUNDS


class Person(NamedTuple):
    name: str
    title: str
    fate: str
    lost: bool
    story: str
    losses: Sequence[Why]  # More than one if the master brought him back.


def _audience(scene: Scene[Division], *, secrets: bool) -> Audience:
    """The players learn who fired once the game is over."""
    return Audience.MASTER if secrets or is_over(scene) else Audience.ROOM


def players_words(scene: Scene[Division], entry: Entry) -> str:
    """What an entry says, without the master's remarks on it."""
    fact = entry.facts[0]
    if isinstance(fact, Shot) and _audience(scene, secrets=False) is Audience.ROOM:
        return fact.public_text(scene.state)
    return fact.describe(scene.state)


def fates(scene: Scene[Division], *, secrets: bool) -> tuple[list[Why], list[Person]]:
    """Every fall; and those who played, the lost first and in the order of their loss."""
    timeline, audience = scene.timeline, _audience(scene, secrets=secrets)
    falls: list[Why] = []
    losses: dict[str, list[Why]] = defaultdict(list)
    for account in scene.rules.accounts(timeline, timeline.entries, audience):
        sort, _colon, who = account.subject.partition(":")
        (falls if sort == "field" else losses[who]).append(_why(scene, account, secrets=secrets))
    told, people = stories(scene, audience), []
    for code, it in scene.state.officers.items():
        if it.fate is not Fate.ABSENT or code in told:
            fate = (
                f"{FATE_NAMES[it.fate]}, {AT_PLACE[it.post]}" if it.alive else FATE_NAMES[it.fate]
            )
            lost = it.fate in (Fate.DEAD, Fate.SURRENDERED)
            people.append(
                Person(it.name, it.title, str(fate), lost, told.get(code, ""), losses[code])
            )
    dead = sorted((it for it in people if it.lost), key=lambda it: it.losses[-1].at)
    return falls, [*dead, *(it for it in people if not it.lost)]


def _why(scene: Scene[Division], account: Account, *, secrets: bool) -> Why:
    grounds, at = [], scene.clock.at
    for told in cited(scene.timeline, [account], Audience.MASTER):
        entry = told.entry
        words = f"#{entry.n} {told.text}" if secrets else players_words(scene, entry)
        if secrets or not told.secret:
            grounds.append((entry.at, " → ".join([words, *map(str, telling_effects(told))])))
        if entry.n == account.n:
            at = entry.at
    return Why(at, account.title, " ".join(it.text for it in account.sentences), grounds)
