"""What every request passes first: its origin, rate, size and nesting. Answers get the security headers here."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from driftboard.engine.errors import Error
from driftboard.engine.files import parse_json
from driftboard.table.allowances import Allowances
from driftboard.table.limits import Limits
from driftboard.web.dead_ends import for_reader
from driftboard.web.visitors import address_of, host_name
from driftboard.web.visitors import is_loopback as is_loopback

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; connect-src 'self'; "
    "manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
HEADERS = {
    b"content-security-policy": POLICY.encode(),
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"same-origin",
    b"cross-origin-resource-policy": b"same-origin",
    b"cache-control": b"no-cache",
}
UPLOADS = "/api/files"  # takes files as they were saved; every other body is JSON
STOP_LINKS = "/notices/stop/"  # but for the form that a mail program posts from anywhere. The link is its only proof


class Guard:
    def __init__(self, app: ASGIApp, limits: Limits, loopback_only: bool, public_url: str) -> None:
        self.app = app
        self.limits = limits
        self.loopback_only = loopback_only
        self.public_host = urlsplit(public_url).netloc.lower()
        self._requests = Allowances(limits.request_burst, limits.requests_per_second)

    def _stranger(self, path: str, headers: Headers) -> str:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        # A page elsewhere can point its own name at this machine, and would then be of the same origin.
        if self.loopback_only and host and not is_loopback(host_name(host)) and host != self.public_host:
            return "this server answers only as localhost; to use another name, start it with --public-url"
        if origin is None or path.startswith(STOP_LINKS):
            return ""
        if origin.lower().partition("://")[2] not in {host, self.public_host} - {""}:
            return "a page from another origin cannot use this server"
        return ""

    async def _body(self, headers: Headers, receive: Receive) -> bytes | None:
        """None if it is too large."""
        declared = headers.get("content-length", "")
        if declared.isdecimal() and int(declared) > self.limits.body_bytes:
            return None
        body = bytearray()
        while len(body) <= self.limits.body_bytes:
            message = await receive()
            body += message.get("body", b"")
            if not message.get("more_body") and len(body) <= self.limits.body_bytes:
                return bytes(body)
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = list((HEADERS | dict(message["headers"])).items())
            await send(message)

        async def refuse(status: int, cause: str) -> None:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close", "code": 1008, "reason": cause})
            answer = for_reader(Request(scope), JSONResponse({"detail": cause}, status), Error(cause))
            await answer(scope, receive, send_guarded)

        headers = Headers(scope=scope)
        if cause := self._stranger(scope["path"], headers):
            return await refuse(403, cause)
        if self._requests.take(address_of(scope, headers)):
            return await refuse(429, f"the request rate limit is {self.limits.requests_per_second} a second")
        if scope["type"] == "websocket" or scope["method"] in ("GET", "HEAD"):
            return await self.app(scope, receive, send_guarded)
        body = await self._body(headers, receive)
        if body is None:
            return await refuse(413, f"the body size limit is {self.limits.body_bytes:,} bytes")
        if body and not scope["path"].startswith((UPLOADS, STOP_LINKS)):
            try:
                parse_json(body)
            except Error as error:
                return await refuse(422, f"the request {error}")
        unread = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self.app(scope, receive_again, send_guarded)
