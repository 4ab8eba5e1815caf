"""`phones`, which serves the fields without the console."""

import signal
import sys
from collections.abc import Callable
from threading import Event
from typing import TYPE_CHECKING, Annotated, Any

import typer

from gmkit.app.session import Session
from gmkit.cli.common import complain, opened, options, show, show_json
from gmkit.core.history.clock import Mode
from gmkit.core.i18n import Translator
from gmkit.render import terminal

if TYPE_CHECKING:
    from gmkit.app.live_game import LiveGame
    from gmkit.app.phones.phones import Phones

_ = Translator(__name__)

app = typer.Typer()

Address = Annotated[
    str | None,
    typer.Option(
        help=_("Where to serve the phones; else every network, port 8765"), metavar="HOST:PORT"
    ),
]

_TICK_SECONDS = 0.5


@app.command(help=_("Serve the fields' phones and the wall, without the console, until Ctrl+C."))
def phones(
    context: typer.Context,
    bind: Address = None,
    withdraw: Annotated[
        str | None,
        typer.Option(help=_("Only put a new link in place of this one"), metavar=_("FIELD|wall")),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help=_("Print the links as JSON"))] = False,
) -> None:
    # Here, so that neither `run` nor the help loads a web server.
    from gmkit.app.live_game import LiveGame
    from gmkit.app.phones import links
    from gmkit.app.phones.addresses import Bind
    from gmkit.web.server import serving

    address = Bind.parse(bind)
    with opened(context) as session:
        links.check_game(session.rules)
        if withdraw is not None:
            links.provide(session.journal, links.scope_named(withdraw))
            complain(_("The link is withdrawn. `gmkit phones` or the console shows the new one"))
            return
        stop = Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_arguments: stop.set())
        with LiveGame(session, options(context).copies) as live:
            live.keep_awake()
            served = live.plug_phones(serving(session.journal.path, address, live.crash_log.record))
            _announce(served, as_json=as_json)
            told: set[str] = set()
            while True:
                live.tick()
                news = {item.text for item in live.troubles()} | set(served.presence.summary())
                if live.scene.clock.mode is Mode.LAPSED:
                    news.add(_("The clock is held: `gmkit do resume`, or `resume elapsed`"))
                for text in sorted(news - told):
                    complain(text)
                told = news
                if stop.wait(_TICK_SECONDS):
                    break


def beside_console(session: Session[Any], bind: str | None) -> Callable[["LiveGame"], None]:
    """Bad usage is refused here. Whatever fails later, the console plays on."""
    from gmkit.app.phones import links
    from gmkit.app.phones.addresses import Bind
    from gmkit.web.server import serving

    links.check_game(session.rules)
    game, address = session.journal.path, Bind.parse(bind)
    return lambda live: live.try_phones(serving(game, address, live.crash_log.record))


def _announce(served: "Phones", *, as_json: bool) -> None:
    from gmkit.app.phones.codes import caption
    from gmkit.render.qr import qr_rows

    host, *others = served.bind.hosts()
    if as_json:
        show_json({"links": served.urls(host)})
    else:
        for scope, url in served.urls(host).items():
            show("", *map(terminal.text, caption(served, scope, host)), *qr_rows(url))
        if others:
            addresses = ", ".join(others)
            show(_("If a link does not open, try `--bind` with: {others}", others=addresses))
    sys.stdout.flush()
