"""Random play, and what must hold of any game however its lines were forced and corrected."""

import json

from gmkit.core.errors import GmkitError
from gmkit.core.history.common_facts import Heard
from gmkit.core.history.stored_facts import decode, encode
from gmkit.core.i18n import LANGUAGES, speaking
from gmkit.core.rules import Scene, Timeline
from gmkit.core.view import Audience
from gmkit.core.views.logbook import record
from gmkit.render import terminal
from gmkit.render.script import rebuilds, script


def attempt(game, line):
    """Whether the line was taken."""
    try:
        game.enter(line)
    except GmkitError:
        return False
    return True


def assert_drawn(game, language):
    """Gives each audience's to-do list, since games differ in when that may be empty."""
    json.dumps(game.status)
    with speaking(language):
        for audience in Audience:
            panels = game.rules.panels(game.scene, audience)
            assert panels
            assert all(map(terminal.width, panels))
        return {audience: game.rules.todo(game.scene, audience) for audience in Audience}


def assert_told(game):
    for language in LANGUAGES:
        with speaking(language):
            for entry in game.entries:
                said = record(game.scene.timeline, entry)
                # A radio message may have no text.
                assert all(it.describe(game.state) for it in entry.facts if type(it) is not Heard)
                assert all(map(str, [said.text, *said.effects, *said.problems]))
                assert terminal.record_text(said, details=True)


def assert_rebuilt(game):
    """From its stored facts, by a fold from scratch, and from its script."""
    scene, kinds = game.scene, game.rules.kinds
    for fact in (fact for entry in game.entries for fact in entry.facts if fact.kind in kinds):
        assert decode(json.loads(json.dumps(encode(fact))), kinds) == fact
    refolded = Timeline(game.rules, scene.timeline.seed).extended(game.entries)
    assert game.rules.report(Scene(refolded, scene.clock)) == game.status
    assert rebuilds(scene, script(scene))
