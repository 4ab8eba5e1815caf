"""uvicorn in a thread beside the console, which plays on whatever becomes of it."""

from __future__ import annotations

import asyncio
import logging
import socket
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Thread

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from gmkit.app.phones.addresses import Bind
from gmkit.app.phones.phones import Phones
from gmkit.core.errors import BadInput
from gmkit.core.i18n import Translator
from gmkit.web import limits
from gmkit.web.routes import OnFault, Site

_ = Translator(__name__)

_CLOSING_SECONDS = 2


class _Protocol(H11Protocol):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        """uvicorn times only a connection that has asked something; a phone may drop out before."""
        super().connection_made(transport)
        self.timeout_keep_alive_task = self.loop.call_later(
            self.timeout_keep_alive, self.timeout_keep_alive_handler
        )


class _Server(uvicorn.Server):
    site: Site

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.site.watcher.close()
        await super().shutdown(sockets)


@contextmanager
def serving(game: Path, bind: Bind, on_fault: OnFault) -> Iterator[Phones]:
    """Listens while it is open. `on_fault` is called in the server's thread."""
    with _listen(bind) as listener:
        bound = bind._replace(port=listener.getsockname()[1])
        with closing(Phones(game, bound)) as phones:
            server = _server(phones, on_fault)
            thread = Thread(
                target=_run, args=[server, listener, phones, on_fault], name="phones", daemon=True
            )
            thread.start()
            try:
                yield phones
            finally:
                server.should_exit = True
                thread.join(_CLOSING_SECONDS + 1)


def _server(phones: Phones, on_fault: OnFault) -> _Server:
    site = Site(phones, on_fault)
    # Anything that they wrote to the terminal would land across the console.
    for name in ("uvicorn", "asyncio"):
        logging.getLogger(name).addHandler(logging.NullHandler())
    server = _Server(
        uvicorn.Config(
            site.app,
            http=_Protocol,
            # Windows' usual loop stops listening for good if a phone drops out as it connects.
            loop="asyncio:SelectorEventLoop",
            ws="none",
            lifespan="off",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            limit_concurrency=limits.MOST_CONNECTIONS,
            timeout_keep_alive=limits.IDLE_SECONDS,
            timeout_graceful_shutdown=_CLOSING_SECONDS,
        )
    )
    server.site = site
    return server


def _run(
    server: _Server,
    listener: socket.socket,
    phones: Phones,
    on_fault: OnFault,
) -> None:
    try:
        server.run([listener])
    except Exception as error:
        on_fault(error)
    if not server.should_exit:
        listener.close()
        phones.fault = _("The phones' server has stopped. Reports go by radio")


def _listen(bind: Bind) -> socket.socket:
    try:
        listener = socket.create_server(bind)
    except OSError as error:
        raise BadInput(
            _(
                "The phones cannot be served at {address}: {cause}."
                " Is gmkit serving them already? `--bind` names another address",
                address=bind,
                cause=(error.strerror or str(error)).partition(" (")[0],
            )
        ) from None
    # asyncio sets this only on a socket that it has made, and an answer would wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener
