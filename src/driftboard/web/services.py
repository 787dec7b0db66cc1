"""What the routes work with."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from fastapi import Depends
from starlette.requests import HTTPConnection

from driftboard.engine.processes import cores
from driftboard.table.bots import BotRunner
from driftboard.table.cache import Recent
from driftboard.table.limits import Limits
from driftboard.table.notes import Journals
from driftboard.table.store import Store
from driftboard.table.story import Stories
from driftboard.table.tables import Tables
from driftboard.table.workers import BACKGROUND, SharedJobs, Workers
from driftboard.web.identity import Token as Token
from driftboard.web.live import Hub


@dataclass
class Services:
    limits: Limits
    store: Store
    tables: Tables
    bots: BotRunner
    hub: Hub
    public_url: str
    stories: Stories = field(default_factory=Stories)
    journals: Journals = field(default_factory=Journals)
    advisers: Workers = field(default_factory=lambda: Workers(max(2, cores() // 2), 120))
    # Reviews have workers of their own, so that a hint never queues behind one.
    reviewers: Workers = field(default_factory=lambda: Workers(max(2, cores() // 2), 120, BACKGROUND))
    lab: Workers = field(default_factory=lambda: Workers(1, 3600))
    hinting: SharedJobs = field(default_factory=SharedJobs)
    reviewing: SharedJobs = field(default_factory=SharedJobs)
    reviews: Recent[Any] = field(default_factory=lambda: Recent(200))

    def stop_workers(self) -> None:
        self.hinting.cancel()
        self.reviewing.cancel()
        for workers in (self.advisers, self.reviewers, self.lab):
            workers.stop()


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


Serving = Annotated[Services, Depends(_services)]
