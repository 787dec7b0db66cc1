"""The page for an address that leads nowhere. Programs, which ask under /api/, get JSON instead."""

from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError

from driftboard.engine.errors import Error
from driftboard.table.deletions import Deleted
from driftboard.web.pages import page

Handler = Callable[[Request, Any], Awaitable[Response]]


def _words(request: Request, error: Exception, status: int) -> tuple[str, str]:
    """A heading, and the cause."""
    if status == HTTPStatus.METHOD_NOT_ALLOWED:
        return "This page can only be read", f"It does not take a {request.method} request."
    heading = "Page not found" if status == HTTPStatus.NOT_FOUND else "This page cannot be shown"
    heading = "This table has been deleted" if isinstance(error, Deleted) else heading
    if isinstance(error, Error):
        return heading, f"{str(error)[:1].upper()}{str(error)[1:]}."
    if status == HTTPStatus.INTERNAL_SERVER_ERROR:
        return heading, "Something went wrong on the server, and its log says what. Try again in a moment."
    if status == HTTPStatus.NOT_FOUND or isinstance(error, RequestValidationError):
        return heading, "There is nothing at this address. If you followed a link, check that all of it was copied."
    return heading, f"{HTTPStatus(status).phrase}."


def for_reader(request: Request, answer: Response, error: Exception) -> Response:
    """An error's answer as it is under /api/, and elsewhere a page with its status and headers."""
    if f"{request.scope['path']}/".startswith("/api/") or request.scope["type"] != "http":
        return answer
    heading, cause = _words(request, error, answer.status_code)
    shown = page(request, "dead_end.html", heading=heading, cause=cause)
    shown.status_code = answer.status_code
    shown.headers.update({name: value for name, value in answer.headers.items() if name not in shown.headers})
    return shown


def or_page(handler: Handler) -> Handler:
    """An error handler that answers as this one does under /api/, and elsewhere with a page."""

    async def handle(request: Request, error: Any) -> Response:
        return for_reader(request, await handler(request, error), error)

    return handle
