"""The pages that a notice's links lead to, and the service worker. Mail scanners open links, so a GET only asks."""

from pathlib import Path

from fastapi import APIRouter, Request
from fastapi.responses import FileResponse, HTMLResponse

from driftboard.notices.addresses import masked
from driftboard.notices.links import Deed
from driftboard.table.errors import NotFound
from driftboard.web.notices import Notices
from driftboard.web.pages import page

router = APIRouter(include_in_schema=False)


@router.get("/notices/{deed}/{ticket}")
def ask(request: Request, deed: Deed, ticket: str, office: Notices) -> HTMLResponse:
    channel = office.linked(deed, ticket)
    if deed == "confirm" and (channel is None or channel.state == "stopped"):
        raise NotFound("this link has expired. To get a new one, add the address again under Notices")
    is_done = channel is None or channel.state == ("active" if deed == "confirm" else "stopped")
    address = masked(channel.service, channel.address) if channel else "this address"
    return page(request, "notice_link.html", deed=deed, is_done=is_done, address=address)


@router.post("/notices/{deed}/{ticket}")
def follow(request: Request, deed: Deed, ticket: str, office: Notices) -> HTMLResponse:
    """Also a mail program's one click (RFC 8058), which brings no cookie and must get no redirect."""
    office.follow(deed, ticket)
    return ask(request, deed, ticket, office)


@router.get("/service-worker.js")
def service_worker() -> FileResponse:
    """A worker's scope reaches no higher than its own address."""
    return FileResponse(Path(__file__).parent / "static/service-worker.js")
