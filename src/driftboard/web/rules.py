"""The rules pages, and the options in force at a table."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from markdown_it import MarkdownIt
from markupsafe import Markup

from driftboard.table.terms import Term, terms_of
from driftboard.web.pages import find_edition, page
from driftboard.web.services import Serving

router = APIRouter()


@router.get("/api/matches/{match_id}/options")
def options(match_id: str, services: Serving) -> dict[str, list[Term]]:
    match, position = services.store.load(match_id)
    return {"options": terms_of(match, position.state.game)}


@router.get("/rules/{game}/{key}", include_in_schema=False)
def rules(request: Request, game: str, key: str) -> HTMLResponse:
    edition = find_edition(game, key)
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    text = "".join(markdown.render(file.read_text("utf-8")) for file in edition.rules_pages)
    for mark in ("Ruling", "House"):
        text = text.replace(f"<strong>{mark}:</strong>", f'<strong class="{mark.lower()}">{mark}:</strong>')
    return page(request, "rules.html", edition=edition, text=Markup(text))
