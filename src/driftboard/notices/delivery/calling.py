"""The one place from which the server calls out by HTTP.

It uses `http.client`, which connects to just the host that it is given: it knows no redirect, proxy or .netrc, and
logs nothing. An answer's body is never read.
"""

import contextlib
import functools
import http.client
import socket
import ssl
import threading
import time
from email.utils import parsedate_to_datetime
from typing import NamedTuple

import certifi

from driftboard import __version__
from driftboard.notices.hosts import Origin, Service
from driftboard.notices.message import Undelivered
from driftboard.table.texts import DAY

CONNECT_SECONDS = 8
ANSWER_SECONDS: float = 12  # for the whole exchange, however slowly the answer trickles
# What says that an address is no more (RFC 8030, 7.3). Discord bans a server that goes on calling such.
# Somebody's own server may well answer 404 while it is being restarted.
_GONE: dict[Service, set[int]] = {"push": {404, 410}, "discord": {401, 404, 410}, "slack": {404, 410}}


class Post(NamedTuple):
    target: str  # the path and the query
    headers: dict[str, str]
    body: bytes


@functools.cache
def _tls() -> ssl.SSLContext:
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())  # Python on macOS may find no authorities of its own
    return context


def _hang_up(link: socket.socket) -> None:
    with contextlib.suppress(OSError):
        socket.socket.shutdown(link, socket.SHUT_RDWR)  # beneath any TLS, which another thread is using


def _exchange(post: Post, origin: Origin) -> tuple[int, str]:
    """The answer's status and its Retry-After."""
    connection = (
        http.client.HTTPSConnection(origin.host, origin.port, timeout=CONNECT_SECONDS, context=_tls())
        if origin.scheme == "https"
        else http.client.HTTPConnection(origin.host, origin.port, timeout=CONNECT_SECONDS)
    )
    with contextlib.closing(connection):
        connection.connect()
        connection.sock.settimeout(ANSWER_SECONDS)
        watchdog = threading.Timer(ANSWER_SECONDS, _hang_up, [connection.sock])
        watchdog.daemon = True
        watchdog.start()
        try:
            connection.request(
                "POST", post.target, post.body, {"User-Agent": f"Driftboard/{__version__}"} | post.headers
            )
            with connection.getresponse() as answer:
                return answer.status, answer.getheader("Retry-After", "")
        finally:
            watchdog.cancel()


def _seconds(retry_after: str) -> float:
    """It is a number or a date."""
    for read in (float, lambda date: parsedate_to_datetime(date).timestamp() - time.time()):
        with contextlib.suppress(ValueError, OverflowError):
            return min(DAY, max(0.0, read(retry_after)))
    return 0


def send(post: Post, service: Service, origin: Origin) -> None:
    try:
        status, retry_after = _exchange(post, origin)
    except ssl.SSLCertVerificationError:
        raise Undelivered("the service's certificate is not valid", may_pass=True) from None
    except (OSError, http.client.HTTPException):
        raise Undelivered("the service could not be reached, or did not answer in time", may_pass=True) from None
    if 200 <= status < 300:
        return
    if 300 <= status < 400:
        raise Undelivered(f"the service answered with a redirect ({status}), and this server follows none")
    if status in _GONE.get(service, {410}):
        raise Undelivered(f"the service no longer knows this address ({status})", is_gone=True)
    if status in (404, 408, 429) or status >= 500:
        cause = "asks for fewer messages" if status == 429 else "answered with an error"
        raise Undelivered(f"the service {cause} ({status})", may_pass=True, wait=_seconds(retry_after))
    raise Undelivered(f"the service refused the notice ({status})")
