"""The routes that run a small lab study and show its report."""

import asyncio
import base64
import contextlib
import functools
import hashlib
import secrets
import tempfile
from collections.abc import AsyncIterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, FastAPI, Request, Response
from pydantic import BaseModel, Field

from driftboard.bots.levels import ALL_LEVELS
from driftboard.engine import setting
from driftboard.engine.edits import checked_changes
from driftboard.engine.errors import Error, OptionError, unknown
from driftboard.engine.processes import remove_if_orphaned
from driftboard.engine.records import Record
from driftboard.engine.typed import as_text
from driftboard.lab import report, study
from driftboard.table.errors import NotFound, TooMuch
from driftboard.web.advice import analyze
from driftboard.web.services import Services, Serving


class Desk:
    """What a server's studies must not leave behind: their tasks, and the one folder that holds all of theirs."""

    def __init__(self) -> None:
        self.tasks: dict[str, asyncio.Task[None]] = {}  # of the studies under way, by id
        self._root: tempfile.TemporaryDirectory[str] | None = None

    def new_folder(self) -> tempfile.TemporaryDirectory[str]:
        if self._root is None or not Path(self._root.name).exists():  # systems clear out old temporary folders
            self._root = tempfile.TemporaryDirectory(prefix="driftboard-", ignore_cleanup_errors=True)
        return tempfile.TemporaryDirectory(dir=self._root.name, ignore_cleanup_errors=True)

    async def clear(self, services: Services) -> None:
        for task in self.tasks.values():
            task.cancel()
        await asyncio.gather(*self.tasks.values(), return_exceptions=True)
        services.lab.stop()
        if self._root is not None:
            self._root.cleanup()


@contextlib.asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.desk = desk = Desk()
    try:
        yield
    finally:
        await desk.clear(app.state.services)


router = APIRouter(prefix="/api", lifespan=_lifespan)
MOST_VALUES = 6


class NewStudy(BaseModel):
    game: str
    players: int | None = None
    options: dict[str, Any] = {}
    bot: str = "easy"
    games: Annotated[int, Field(ge=1)] = 100
    seed: Annotated[int, Field(ge=0, lt=2**48)] = 1
    vary: str = Field("", description="An option or a path to vary.")
    values: Annotated[list[Any], Field(max_length=MOST_VALUES)] = []
    typed: Annotated[str, Field(max_length=2000, description="In place of `values`, as `--vary` takes them.")] = ""

    def texts(self) -> list[str]:
        texts = setting.texts_to_vary(self.game, self.vary, self.typed) if self.typed else []
        if len(texts) > MOST_VALUES:
            raise OptionError(
                f"a study here compares at most {MOST_VALUES} values; `driftboard lab report` has no limit"
            )
        return texts


@dataclass
class Running:
    total: int
    folder: tempfile.TemporaryDirectory[str]
    task: asyncio.Task[None] | None = None


def _design(new: NewStudy) -> study.Study:
    report.check_extras()
    if new.bot not in ALL_LEVELS:
        raise OptionError(unknown("bot", new.bot, ALL_LEVELS))
    is_path = setting.option_named(new.game, new.vary) is None
    values = checked_changes({"values": new.values}, "values")["values"] if is_path else []
    changes = [
        (f"{new.vary}={text}", setting.variant(new.game, new.options, [(new.vary, text)], None))
        for text in new.texts() or [as_text(value) for value in values]
    ]
    if not changes:
        names = [value.get("name") if isinstance(value, dict) else value for value in new.values]
        changes = [(f"{new.vary}={name}", {new.vary: value}) for name, value in zip(names, new.values, strict=True)]
    budget = (None, 1 if new.bot == "master" else None)  # the lab's master does not search
    return study.design(new.game, new.players, new.options, changes, [new.bot], new.games, new.seed, None, budget)


def _play(design: study.Study, folder: Path) -> None:
    remove_if_orphaned(folder.parent)
    report.run_and_write(design, folder)


@router.post("/studies", status_code=201)
async def start(new: NewStudy, services: Serving, request: Request) -> dict[str, str]:
    limits = services.limits
    if new.games * max(1, len(new.texts() or new.values)) > limits.study_games:
        raise OptionError(f"the study limit here is {limits.study_games} games; `driftboard lab report` has none")
    design = await asyncio.to_thread(_design, new)
    if services.lab.jobs >= limits.studies:
        raise TooMuch(f"the limit of {limits.studies} studies at one time is reached: stop one, or wait for one to end")
    desk: Desk = request.app.state.desk
    running, key = Running(design.total, desk.new_folder()), secrets.token_urlsafe(16)
    running.task = asyncio.create_task(services.lab.run(_play, design, Path(running.folder.name)))
    for other in desk.tasks:
        services.studies.get(other)  # so that it is not the one forgotten, after which nobody could stop it
    desk.tasks[key] = running.task
    running.task.add_done_callback(lambda _: desk.tasks.pop(key))
    services.studies.put(key, running)
    return {"id": key}


def _running(services: Services, study_id: str) -> Running:
    running: Running | None = services.studies.get(study_id)
    if running is None:
        raise NotFound("there is no such study; the server keeps only its latest, until it stops")
    return running


@router.get("/studies/{study_id}")
async def progress(study_id: str, services: Serving) -> dict[str, Any]:
    running = _running(services, study_id)
    assert running.task is not None
    stopped = running.task.cancelled()
    failure = Error("the study was stopped") if stopped else running.task.exception() if running.task.done() else None
    cause = "" if failure is None else str(failure) if isinstance(failure, Error) else "the study could not be finished"
    played = study.games_played(Path(running.folder.name))
    ready = running.task.done() and not failure
    return {"played": played, "total": running.total, "ready": ready, "error": cause, "stopped": stopped}


@router.post("/studies/{study_id}/stop")
async def stop(study_id: str, services: Serving) -> dict[str, Any]:
    """Free a study's place and its worker, and answer with its progress. One that has ended stays as it is."""
    task = _running(services, study_id).task
    assert task is not None
    task.cancel()
    await asyncio.wait([task])
    return await progress(study_id, services)


def _file(services: Services, study_id: str, name: str) -> bytes:
    running = _running(services, study_id)
    path = Path(running.folder.name, name)
    if not path.exists():
        stopped = running.task is not None and running.task.cancelled()
        raise NotFound("the study was stopped" if stopped else "the study is still running")
    return path.read_bytes()


@functools.cache
def _report_policy() -> str:
    style = base64.b64encode(hashlib.sha256(report.style().encode()).digest()).decode()
    return f"default-src 'none'; img-src data:; style-src 'sha256-{style}'; base-uri 'none'; frame-ancestors 'none'"


@router.get("/studies/{study_id}/report.html")
def read_report(study_id: str, services: Serving) -> Response:
    policy = {"Content-Security-Policy": _report_policy()}
    return Response(_file(services, study_id, "report.html"), media_type="text/html", headers=policy)


@router.get("/studies/{study_id}/games.csv")
def read_rows(study_id: str, services: Serving) -> Response:
    return Response(_file(services, study_id, "games.csv"), media_type="text/csv")


@router.get("/studies/{study_id}/games/{row}")
async def read_game(study_id: str, row: int, services: Serving) -> dict[str, Any]:
    """The record of the game in a row of games.csv."""
    folder = Path(_running(services, study_id).folder.name)
    record: Record = await analyze(services, study.remake, folder, row)
    return record.to_dict()
