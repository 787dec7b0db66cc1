"""The HTML pages."""

import functools
from pathlib import Path
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from fastapi.templating import Jinja2Templates
from markupsafe import Markup

from driftboard.bots.levels import bot_maker, strategy_of
from driftboard.bots.play import play_game
from driftboard.bots.strategy import Strategy
from driftboard.engine import registry
from driftboard.engine.box import Edition
from driftboard.table import guides
from driftboard.table.deletions import Deleted
from driftboard.table.errors import Conflict, NotFound
from driftboard.web.services import Serving

router = APIRouter(include_in_schema=False)
templates = Jinja2Templates(Path(__file__).parent / "templates")


def page(request: Request, name: str, **context: Any) -> HTMLResponse:
    editors = {game: kind.editor_title for game, kind in registry.content_formats().items() if kind.editor}
    return templates.TemplateResponse(request, name, {"editors": editors, **context})


def cards() -> list[tuple[str, Edition]]:
    """Each edition with its game's name, followed by its further boards."""
    editions = registry.editions()
    return [(name, card) for name, edition in editions for card in (edition, *map(edition.on, edition.boards))]


def find_edition(game: str, key: str) -> Edition:
    for name, edition in cards():
        if (name, edition.key) == (game, key):
            return edition
    raise NotFound("there is no such game")


@router.get("/")
def home(request: Request) -> HTMLResponse:
    return page(request, "home.html", editions=cards())


@router.get("/table/{match_id}")
def table(request: Request, match_id: str, services: Serving) -> HTMLResponse:
    try:
        services.store.peek(match_id)
    except Deleted:
        raise
    except NotFound as error:
        raise NotFound("there is no such table. It may have been deleted, or its link was not copied whole") from error
    except Conflict:
        pass  # the table's own page says why, and offers its record
    return page(request, "table.html")


@router.get("/lab")
def lab(request: Request) -> HTMLResponse:
    return page(request, "lab.html")


@router.get("/editor/{game}")
def editor(request: Request, game: str) -> HTMLResponse:
    if game not in registry.game_names():
        raise NotFound("there is no such game")
    kind = registry.content_formats().get(game)
    if kind is None or kind.editor is None:
        raise NotFound("that game has no editor")
    return page(request, "editor.html", game=game, body=Markup((kind.editor / "page.html").read_text("utf-8")))


@functools.cache
def _cover(game: str, key: str) -> str:
    """A position from the guided game, or else the end of a game between the quickest bots that make sense."""
    edition = find_edition(game, key)
    if edition.guide:
        state = guides.cover(game, edition).replay()
    else:
        made = registry.configure(game, None, edition.options, None)
        level = "random" if type(strategy_of(made)) is Strategy else "easy"
        state = play_game(made, [bot_maker(level, made)] * made.players, 1)
    return str(registry.view_of(state.game).picture(state))


@router.get("/covers/{game}/{key}.svg")
def cover(game: str, key: str) -> Response:
    return Response(_cover(game, key), media_type="image/svg+xml")


@router.get("/styles/games.css")
def game_styles() -> Response:
    sheets = (registry.box(name).styles for name in registry.game_names())
    return Response("\n".join(sheet.read_text("utf-8") for sheet in sheets if sheet), media_type="text/css")
