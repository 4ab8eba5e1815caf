"""`status`: the state of the game, now or at a moment. And `commands`, its language."""

from typing import Annotated, Any

import typer
from rich.text import Text

from gmkit.cli import flags
from gmkit.cli.common import opened, options, show, show_json
from gmkit.core.errors import Refusal
from gmkit.core.i18n import Translator
from gmkit.core.language.line import Stamp
from gmkit.core.rules import Scene
from gmkit.core.time.calendar import minutes
from gmkit.core.time.instant import Instant
from gmkit.core.view import Audience, Span, Tone
from gmkit.core.views.agenda import agenda
from gmkit.games import DEFAULT_GAME, rule_set
from gmkit.render import terminal

_ = Translator(__name__)

app = typer.Typer()


@app.command(help=_("Show the state of the game."))
def status(
    context: typer.Context,
    at: Annotated[
        str | None, typer.Option(help=_("At a past moment, such as 2/05:30"), metavar=_("TIME"))
    ] = None,
    as_known: Annotated[
        bool, typer.Option("--as-known", help=_("As it was known then, not as corrected since"))
    ] = False,
    secrets: Annotated[
        bool, typer.Option("--secrets", help=_("With what the players should not see"))
    ] = False,
    player: Annotated[
        str | None,
        typer.Option("--as", help=_("With one player's own hand and moves"), metavar=_("PLAYER")),
    ] = None,
    json: flags.Json = False,
) -> None:
    with opened(context) as session:
        scene = session.look()
    if at is not None:
        scene = _rewound(scene, at, as_known=as_known)
    if player is not None:
        scene = scene.seen_by(player)
    if json:
        show_json(scene.rules.report(scene))
    else:
        _show(scene, Audience.MASTER if secrets else Audience.ROOM)


@app.command(help=_("List the lines that a game understands, with examples."))
def commands(
    context: typer.Context,
    game: Annotated[
        str | None, typer.Option(help=_("Else the game in the file"), metavar=_("GAME"))
    ] = None,
) -> None:
    if game is None and options(context).file.exists():
        with opened(context) as session:
            game = session.rules.game
    show(*map(terminal.titled, terminal.verb_panels(rule_set(game or DEFAULT_GAME).grammar)))


def _rewound(scene: Scene[Any], time: str, *, as_known: bool) -> Scene[Any]:
    now = scene.clock.at
    at = Stamp.parse(time).resolve(now, scene.timeline.calendar)
    if at > now:
        raise Refusal(_("The game has not reached {at}: its clock reads {now}", at=at, now=now))
    return scene.rewound(at, as_known=as_known)


def _show(scene: Scene[Any], audience: Audience) -> None:
    heading = [Span(scene.rules.title, Tone.STRONG)]
    if scene.timeline.calendar:
        time = f" · {terminal.phase_name(scene)}, {minutes(scene.clock.second)} · "
        heading += [Span(time), terminal.clock_note(scene)]
    parts: list[Any] = [terminal.text(heading)]
    parts += map(terminal.titled, scene.rules.panels(scene, audience))
    if items := agenda(scene, audience, Instant.now()):
        lines = Text("\n").join(map(terminal.todo_line, items))
        parts += ["", terminal.text(Span(_("To do"), Tone.STRONG)), lines]
    show(*parts)
