"""The routes that run a small lab study and show its report."""

import asyncio
import base64
import contextlib
import hashlib
import itertools
import re
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, Query, Request, Response

from driftboard.engine.errors import Error, OptionError
from driftboard.engine.records import Record
from driftboard.lab import forecast, rows, study
from driftboard.lab.reporting.naming import Naming
from driftboard.lab.reporting.page import GAME_LINK, own_style
from driftboard.lab.shelf import Card
from driftboard.table.errors import NotFound, TooMuch
from driftboard.web.advice import analyze, shared
from driftboard.web.services import Services, Serving
from driftboard.web.study_desk import StudyDesk
from driftboard.web.study_requests import NewStudy as NewStudy
from driftboard.web.study_requests import designed


@contextlib.asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.desk.take_up()
    try:
        yield
    finally:
        await app.state.desk.close()


async def _desk(request: Request) -> StudyDesk:
    desk: StudyDesk = request.app.state.desk
    return desk


router = APIRouter(prefix="/api", lifespan=_lifespan)
AtDesk = Annotated[StudyDesk, Depends(_desk)]
MOST_ROWS = 200  # in one answer


def _check_room(desk: StudyDesk, services: Services) -> None:
    if len(desk.tasks) >= (most := services.limits.studies):
        raise TooMuch(f"the limit of {most} studies at one time is reached: stop one, or wait for one to end")


@router.post("/studies", status_code=201)
async def start(new: NewStudy, services: Serving, desk: AtDesk) -> dict[str, str]:
    design = await asyncio.to_thread(designed, new, services.limits)
    _check_room(desk, services)
    desk.begin(key := desk.shelf.add(design, new.title or f"{new.game}, {new.games} games"))
    if not desk.is_private:
        await asyncio.to_thread(desk.shelf.keep_latest, services.limits.kept_studies)
    return {"id": key}


@router.post("/study-estimates")
async def estimate(new: NewStudy, services: Serving, desk: AtDesk) -> dict[str, Any]:
    """What a study would come to, and about how many seconds it would take once it is its turn."""
    design = await asyncio.to_thread(designed, new, services.limits)
    seconds = await shared(
        services,
        services.reviewing,
        new.model_dump_json(exclude={"title"}),
        lambda: services.reviewers.run(forecast.seconds_for, design, desk.scheduler),
    )
    return {"variants": len(design.variants), "each": design.games, "games": design.total, "seconds": seconds}


def _card(desk: StudyDesk, study_id: str) -> Card:
    if (card := desk.shelf.card(study_id)) is None:
        raise NotFound("there is no such study. It may have been deleted, or its link was not copied whole")
    return card


def _standing(desk: StudyDesk, study_id: str, card: Card) -> dict[str, Any]:
    played = 0
    with contextlib.suppress(Error):  # a damaged study is still listed, so that it can be deleted
        played = study.games_played(desk.shelf.folder(study_id))
    return {
        "id": study_id,
        "title": card.title,
        "started": card.started,
        "played": played,
        "total": card.total,
        "ready": card.state == "ready",
        "error": "the study was stopped" if card.state == "stopped" else card.error,
        "stopped": card.state == "stopped",
        "waiting": study_id in list(desk.tasks)[1:],
    }


@router.get("/studies")
def listing(desk: AtDesk) -> list[dict[str, Any]]:
    """All of them, the newest first. A server that others can reach lists none, since an id lets anybody in."""
    return [_standing(desk, key, card) for key, card in (desk.shelf.cards() if desk.is_private else {}).items()]


@router.get("/studies/{study_id}")
async def progress(study_id: str, desk: AtDesk) -> dict[str, Any]:
    return _standing(desk, study_id, _card(desk, study_id))


@router.post("/studies/{study_id}/stop")
async def stop(study_id: str, desk: AtDesk) -> dict[str, Any]:
    """Free a study's place and its worker, and answer with its progress. One that has ended stays as it is."""
    await desk.stop(study_id)
    return await progress(study_id, desk)


@router.post("/studies/{study_id}/resume")
async def resume(study_id: str, services: Serving, desk: AtDesk) -> dict[str, Any]:
    """Go on with one that was stopped or has failed."""
    if _card(desk, study_id).state in ("stopped", "failed") and study_id not in desk.tasks:
        _check_room(desk, services)
        desk.shelf.mark(study_id, "running")
        desk.begin(study_id)
    return await progress(study_id, desk)


@router.delete("/studies/{study_id}", status_code=204)
async def delete(study_id: str, desk: AtDesk) -> None:
    _card(desk, study_id)
    await desk.stop(study_id)
    await asyncio.to_thread(desk.shelf.remove, study_id)


def _file(desk: StudyDesk, study_id: str, name: str) -> bytes:
    card, path = _card(desk, study_id), desk.shelf.folder(study_id) / name
    if not path.exists():
        causes = {"running": "is still running", "stopped": "was stopped", "failed": f"failed: {card.error}"}
        raise NotFound(f"the study {causes.get(card.state, f'has no {name}')}")
    return path.read_bytes()


@router.get("/report.css", include_in_schema=False)
def read_style() -> Response:
    return Response(own_style(), media_type="text/css")


@router.get("/studies/{study_id}/report.html")
def read_report(study_id: str, desk: AtDesk) -> Response:
    """Here a figure's link opens its game. The style is allowed by its hash, whichever release wrote it."""
    page = _file(desk, study_id, "report.html").decode(errors="replace").replace("\r\n", "\n")
    style = re.search("<style>(.*?)</style>", page, re.DOTALL)
    digest = base64.b64encode(hashlib.sha256((style[1] if style else "").encode()).digest()).decode()
    policy = f"default-src 'none'; img-src data:; style-src 'sha256-{digest}'; base-uri 'none'; frame-ancestors 'none'"
    linked = page.replace(f'href="{GAME_LINK}', f'href="/lab#{study_id}/')
    return Response(linked, media_type="text/html", headers={"Content-Security-Policy": policy})


@router.get("/studies/{study_id}/findings.json")
def read_findings(study_id: str, desk: AtDesk) -> Response:
    return Response(_file(desk, study_id, "findings.json"), media_type="application/json")


@router.get("/studies/{study_id}/games.csv")
def read_rows(study_id: str, desk: AtDesk) -> Response:
    return Response(_file(desk, study_id, "games.csv"), media_type="text/csv")


def _folder(desk: StudyDesk, study_id: str) -> Path:
    _card(desk, study_id)
    return desk.shelf.folder(study_id)


@router.get("/studies/{study_id}/games")
def list_games(
    study_id: str,
    desk: AtDesk,
    variant: Annotated[int | None, Query(ge=0, description="Only this one's, counted from 0.")] = None,
    start: Annotated[int, Query(ge=0, le=10**9)] = 0,
    count: Annotated[int, Query(ge=1, le=MOST_ROWS)] = 20,
) -> dict[str, Any]:
    """The variants' names, and some of the games that they have played."""
    folder = _folder(desk, study_id)
    design = study.read_study(folder, with_networks=False)
    variants = len(design.variants)
    played = range(min(study.games_played(folder), design.games * variants))
    chosen = played if variant is None else played[variant::variants] if variant < variants else range(0)
    page = chosen[start : start + count]
    games = [
        {
            "row": index + 1,
            "variant": index % variants,
            "ending": row["ending"],
            "length": int(row["length"]),
            "winners": [int(winner.removeprefix("p")) - 1 for winner in row["winners"].split()],
            "scores": [int(score) for score in rows.scores_in(row)],
        }
        for index, row in zip(page, itertools.islice(rows.read_rows(folder), page.start, None, page.step), strict=False)
    ]
    return {"variants": Naming(design.variants).names, "total": len(chosen), "games": games}


@router.get("/studies/{study_id}/games/{row}")
async def read_game(
    study_id: str,
    row: int,
    services: Serving,
    desk: AtDesk,
    without: Annotated[int, Query(ge=0, description="As it went without this card or action, from 1.")] = 0,
) -> dict[str, Any]:
    """The record of the game in a row of games.csv."""
    folder = _folder(desk, study_id)
    things = ["", *study.read_study(folder, with_networks=False).without]
    if without >= len(things):
        raise OptionError(f"this study does without {len(things) - 1} cards and actions, not {without}")
    record: Record = await analyze(services, study.remake, folder, row, things[without])
    name = f"Game {row}" + f", without {things[without]}" * bool(without)
    return record.to_dict() | {"table": {"name": name[: services.limits.name_length]}}
