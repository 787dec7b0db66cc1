"""Putting the server together."""

import asyncio
import contextlib
import mimetypes
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exception_handlers import http_exception_handler
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from driftboard.engine import registry
from driftboard.engine.errors import Error
from driftboard.engine.models import explain
from driftboard.notices.links import Links
from driftboard.notices.office import Office
from driftboard.notices.sender import Sender
from driftboard.notices.settings import NoticeSettings
from driftboard.table.bots import BotRunner
from driftboard.table.database import Database
from driftboard.table.dice import Dice
from driftboard.table.errors import NoToken, Refused, TooMuch
from driftboard.table.limits import Limits
from driftboard.table.people import People
from driftboard.table.pulse import supervise
from driftboard.table.store import Store
from driftboard.table.tables import Tables
from driftboard.web import (
    advice,
    desks,
    guides,
    health,
    levels,
    library,
    matches,
    notices,
    notices_pages,
    pages,
    people,
    refereeing,
    reviews,
    rules,
    scenes,
    seats,
    setups,
    sheets,
    studies,
    values,
)
from driftboard.web.dead_ends import or_page
from driftboard.web.guard import HEADERS, Guard
from driftboard.web.identity import Identities
from driftboard.web.live import Hub
from driftboard.web.services import Services
from driftboard.web.studio import Studio
from driftboard.web.study_desk import LabSettings, StudyDesk

mimetypes.add_type("text/javascript", ".js")  # some Windows machines say otherwise, and modules then do not load
TABLE_ROUTES = (scenes, matches, people, seats, desks, refereeing, guides, advice, reviews)
PAGES = (notices_pages, pages, rules, sheets)
ROUTES = (*TABLE_ROUTES, health, library, setups, levels, values, studies, notices, *PAGES)


async def _refusal(request: Request, error: Any) -> JSONResponse:
    headers = {"WWW-Authenticate": "Bearer"} if isinstance(error, NoToken) else {}
    if isinstance(error, TooMuch) and error.retry_after:
        headers["Retry-After"] = str(error.retry_after)
    return JSONResponse({"detail": str(error)}, error.status if isinstance(error, Refused) else 422, headers)


async def _bad_request(request: Request, error: Any) -> JSONResponse:
    faults = [fault | {"loc": fault["loc"][1:] or fault["loc"]} for fault in error.errors()]
    return JSONResponse({"detail": explain(faults, error.body)}, 422)


async def _failure(request: Request, error: Any) -> JSONResponse:
    """A fault of ours, which is still logged. This answer does not pass the guard, so it brings its own headers."""
    headers = {name.decode(): value.decode() for name, value in HEADERS.items()}
    return JSONResponse({"detail": "something went wrong on the server, and its log says what"}, 500, headers)


def create_app(
    database_url: str,
    loopback_only: bool = True,
    public_url: str = "",
    limits: Limits | None = None,
    seed: int | None = None,
    notice_settings: NoticeSettings | None = None,
    lab_settings: LabSettings | None = None,
) -> FastAPI:
    """`public_url` is the address that others use, which invitations carry. A `seed` fixes dice and bots."""
    limits = limits or Limits.from_environment()
    store = Store(Database(database_url))
    tables = Tables(store, limits, Dice(seed))
    services = Services(limits, store, tables, BotRunner(tables), Hub(), public_url.rstrip("/"))
    store.watchers.append(services.hub.changed)
    studio = Studio(services, database_url)
    identities = Identities(store, People(store.database, limits), services.public_url)
    notice_settings = notice_settings or NoticeSettings()
    links = Links(services.public_url or notice_settings.own_url, identities.sign)
    office = Office(store, identities.people, services.stories, limits, notice_settings, links)
    runners: list[BotRunner | Sender] = [services.bots, office.sender] if office.is_open else [services.bots]

    @contextlib.asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        listening = store.database.listen(services.hub.hear)
        tasks = [asyncio.create_task(supervise(runner.run, runner.pulse)) for runner in runners]
        app.state.health.pulses = [runner.pulse for runner in runners] + ([listening] if listening else [])
        yield
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        services.stop_workers()
        studio.stop()
        store.database.close()

    app = FastAPI(title="Driftboard", lifespan=lifespan, docs_url=None, redoc_url=None)
    app.state.services = services
    app.state.studio = studio
    is_private = loopback_only and not public_url
    app.state.desk = StudyDesk(store.database, services.lab, lab_settings or LabSettings(), is_private)
    app.state.identities = identities
    app.state.notices = office
    app.state.health = health.Health(store)
    for routes in ROUTES:
        app.include_router(routes.router)
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    for name, kind in registry.content_formats().items():
        if kind.editor:
            app.mount(f"/editors/{name}", StaticFiles(directory=kind.editor))
    app.add_exception_handler(Error, or_page(_refusal))
    app.add_exception_handler(RequestValidationError, or_page(_bad_request))
    app.add_exception_handler(HTTPException, or_page(http_exception_handler))
    app.add_exception_handler(Exception, or_page(_failure))
    app.add_middleware(GZipMiddleware, minimum_size=1000, compresslevel=1)
    app.add_middleware(Guard, limits=limits, loopback_only=loopback_only, public_url=public_url)
    return app
