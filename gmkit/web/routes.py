"""The routes. All of them lie under a link, so whoever has none learns nothing."""

from __future__ import annotations

import asyncio
import json
import time
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from gmkit.app.phones.links import NAMES, WALL
from gmkit.app.phones.phones import Phones
from gmkit.app.phones.presence import POLL_SECONDS
from gmkit.app.phones.reports import LONGEST_LINE, Malformed
from gmkit.core.errors import GmkitError
from gmkit.core.i18n import LANGUAGES, Translator, language, speaking
from gmkit.games.bely.phones.schedule import CUES
from gmkit.journal import PhoneLink
from gmkit.web import limits
from gmkit.web.watcher import Watcher

_ = Translator(__name__)

Handler = Callable[[Request, PhoneLink], Awaitable[Response]]
OnFault = Callable[[Exception], object]

_HERE = Path(__file__).parent
# Named here, since Windows' registry often calls a script plain text.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self';"
    " img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none';"
    " frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
# Plain HTTP has no service worker. From its cache a browser can still open a page with no network.
_KEPT = {"Cache-Control": f"private, max-age={12 * 60 * 60}"}


class Site:
    def __init__(self, phones: Phones, on_fault: OnFault) -> None:
        self.watcher = Watcher(phones)
        self._phones = phones
        self._on_fault = on_fault
        self._files = {file.name: file for file in (_HERE / "static").iterdir()}
        self._templates = Environment(
            loader=FileSystemLoader(_HERE / "templates"), autoescape=True, undefined=StrictUndefined
        )
        self._reads = defaultdict[str, limits.Allowance](lambda: limits.Allowance(*limits.READS))
        self._writes = defaultdict[str, limits.Allowance](lambda: limits.Allowance(*limits.WRITES))
        self._waiting = Counter[str]()
        self.app = Starlette(
            routes=[
                self._route("", self._page),
                self._route("/state", self._state),
                self._route("/reports", self._report, "POST"),
                self._route("/move", self._move, "POST"),
                self._route("/sounds/{name}", self._sound),
                self._route("/static/{name}", self._static),
            ]
        )

    def _route(self, path: str, handler: Handler, method: str = "GET") -> Route:
        async def endpoint(request: Request) -> Response:
            asked = request.query_params.get("lang", "")
            with speaking(asked if asked in LANGUAGES else self._phones.log_language):
                response = await self._answer(request, handler)
            for name, value in _HEADERS.items():
                response.headers.setdefault(name, value)
            return response

        return Route(f"/p/{{token}}{path}", endpoint, methods=[method])

    async def _answer(self, request: Request, handler: Handler) -> Response:
        try:
            return await handler(request, await self._admit(request))
        except HTTPException as error:
            status, text = error.status_code, error.detail
        except Malformed as error:
            status, text = HTTPStatus.BAD_REQUEST, str(error)
        except GmkitError:  # Its text names the master's files.
            status, text = HTTPStatus.SERVICE_UNAVAILABLE, _("The laptop cannot save just now")
        except Exception as error:
            self._on_fault(error)
            status, text = HTTPStatus.INTERNAL_SERVER_ERROR, _("gmkit hit a fault")
        return JSONResponse({"error": text}, status)

    async def _admit(self, request: Request) -> PhoneLink:
        await self.watcher.look()
        link, writes = self._link(request), request.method == "POST"
        if writes and link.scope == WALL:
            raise HTTPException(HTTPStatus.FORBIDDEN, _("The wall's link writes nothing"))
        if not (self._writes if writes else self._reads)[link.token].take():
            raise HTTPException(HTTPStatus.TOO_MANY_REQUESTS, _("Too many requests at once"))
        self._phones.presence.note(link.scope)
        return link

    def _link(self, request: Request) -> PhoneLink:
        if link := self._phones.link(request.path_params["token"]):
            return link
        raise HTTPException(HTTPStatus.NOT_FOUND, _("No such link. Ask the master for a new one"))

    async def _page(self, request: Request, link: PhoneLink) -> Response:
        template = self._templates.get_template(
            f"{'wall' if link.scope == WALL else 'field'}.jinja"
        )
        page = template.render(
            _=_,
            language=language(),
            base=f"/p/{link.token}",
            name=NAMES[link.scope],
            cues=CUES,
            longest_message=LONGEST_LINE // 2,
        )
        return HTMLResponse(page, headers=_KEPT)

    async def _state(self, request: Request, link: PhoneLink) -> Response:
        """With `since`, the version that the page has, it waits a while for another."""
        began, since = time.monotonic(), request.query_params.get("since")
        if since is None:
            await self.watcher.look(afresh=True)
        elif self._waiting[link.token] >= limits.MOST_WAITING_PAGES:
            raise HTTPException(HTTPStatus.TOO_MANY_REQUESTS, _("Too many pages are open"))
        self._waiting[link.token] += 1
        try:
            while since == self._phones.version(self._link(request)) and not self.watcher.closing:
                if (left := began + POLL_SECONDS - time.monotonic()) <= 0:
                    break
                await self.watcher.news(left)
        finally:
            self._waiting[link.token] -= 1
        state = self._phones.state(link)
        timed = {"now": self._phones.now().wall, "waited": time.monotonic() - began}
        return JSONResponse(state | timed)

    async def _report(self, request: Request, link: PhoneLink) -> Response:
        return JSONResponse(
            await run_in_threadpool(self._phones.report, link, await _json(request))
        )

    async def _move(self, request: Request, link: PhoneLink) -> Response:
        await run_in_threadpool(self._phones.restart_move, link, await _json(request))
        return JSONResponse({})

    async def _sound(self, request: Request, link: PhoneLink) -> Response:
        if (sound := self._phones.sound(request.path_params["name"])) is None:
            raise HTTPException(HTTPStatus.NOT_FOUND)
        return Response(sound, media_type="application/octet-stream", headers=_KEPT)

    async def _static(self, request: Request, link: PhoneLink) -> Response:
        file = self._files.get(request.path_params["name"])
        if file is None or file.suffix not in _TYPES:
            raise HTTPException(HTTPStatus.NOT_FOUND)
        return Response(file.read_bytes(), media_type=_TYPES[file.suffix], headers=_KEPT)


async def _json(request: Request) -> object:
    too_large = HTTPException(
        HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
        _("A report holds at most {n} bytes", n=limits.LARGEST_BODY),
    )
    if int(request.headers.get("content-length", 0)) > limits.LARGEST_BODY:
        raise too_large
    body = b""
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limits.LARGEST_BODY:
                    raise too_large
        return json.loads(body)
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(HTTPStatus.REQUEST_TIMEOUT) from None
    except (ValueError, RecursionError):
        raise Malformed(_("That is not JSON")) from None
