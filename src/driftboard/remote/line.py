"""The connection to one table, which may be lost at any time."""

import contextlib
import logging
import time
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

import requests
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from driftboard.engine.errors import Error
from driftboard.remote.links import Link

ANSWER_SECONDS = 15.0
PING_SECONDS = 5.0  # and as long again for the answer, so that a silent drop is noticed
QUIET_SECONDS = 25.0  # longer than the server's heartbeat
POLL_SECONDS = 1.0  # where WebSockets do not get through
WORTH_REPEATING = (408, 429)  # and every 5xx
OWN_MACHINE = ("localhost", "127.0.0.1", "::1")  # which no proxy can reach for us

_SILENT = logging.Logger("driftboard.remote", logging.CRITICAL)  # websockets logs a traceback for each drop


class Lost(Error):
    """No answer came from the table's server. The request may still have been carried out."""


class Refusal(Error):
    def __init__(self, status: int, cause: str) -> None:
        super().__init__(cause)
        self.status = status


def _cause(error: requests.RequestException) -> str:
    if isinstance(error, requests.exceptions.SSLError):
        return "its certificate or TLS is at fault"
    return "it does not answer" if isinstance(error, requests.Timeout) else "the server cannot be reached"


class Line:
    def __init__(self, link: Link) -> None:
        self.link = link
        self.token = link.token
        self._url = f"{link.server}/api/matches/{link.table}"
        self._session = requests.Session()
        self._session.trust_env = urlsplit(link.server).hostname not in OWN_MACHINE
        self._session.auth = self._sign  # or a .netrc would replace the token
        self._news: ClientConnection | None = None
        self._open = contextlib.ExitStack()

    def _sign(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        if self.token:
            request.headers["Authorization"] = f"Bearer {self.token}"
        return request

    def get(self, path: str) -> Any:
        return self._ask("GET", path, None)

    def post(self, path: str, **body: Any) -> Any:
        return self._ask("POST", path, body)

    def _ask(self, method: str, path: str, body: dict[str, Any] | None) -> Any:
        try:
            answer = self._session.request(
                method, self._url + path, json=body, timeout=ANSWER_SECONDS, allow_redirects=False
            )
        except requests.RequestException as error:
            raise Lost(_cause(error)) from None
        if answer.is_redirect:
            raise Lost(f"it redirects to {answer.headers['Location']}")
        try:
            data = {} if answer.status_code == HTTPStatus.NO_CONTENT else answer.json()
        except ValueError:
            data = None
        if not isinstance(data, dict):  # a proxy's page, while the server behind it is away
            raise Lost(f"what answers there, with status {answer.status_code}, is not Driftboard")
        cause = str(data.get("detail", answer.reason))
        if answer.status_code >= 500 or answer.status_code in WORTH_REPEATING:
            raise Lost(cause)
        if not answer.ok:
            raise Refusal(answer.status_code, cause)
        return data

    def wait_for_news(self) -> None:
        """Return when the table may have changed."""
        try:
            if self._news is None:
                self._news = self._listen()  # and return, since news may have come before it
                return
            self._news.recv(QUIET_SECONDS)
            with contextlib.suppress(TimeoutError):
                while True:
                    self._news.recv(0)  # one look answers all that has come
        except (OSError, WebSocketException):
            self.hang_up()
            time.sleep(POLL_SECONDS)

    def _listen(self) -> ClientConnection:
        listening = connect(
            f"ws{self._url.removeprefix('http')}/live",
            open_timeout=PING_SECONDS,
            ping_interval=PING_SECONDS,
            ping_timeout=PING_SECONDS,
            close_timeout=0.2,
            proxy=self._session.trust_env or None,
            logger=_SILENT,
        )
        return self._open.enter_context(listening)

    def hang_up(self) -> None:
        """The next request or wait connects anew."""
        self._news = None
        self._open.close()
        self._session.close()
