"""The page that shows a map or a component file as sheets to proofread and print, and the routes that draw them."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Body, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from driftboard.drawing import paper
from driftboard.drawing.printing import printed
from driftboard.engine import registry, uploads
from driftboard.engine.content import resolve
from driftboard.engine.records import Record
from driftboard.web.pages import page

router = APIRouter()


class Sheets(BaseModel):
    title: str
    html: str = Field(description="An element, for a page that has /styles/games.css and /styles/sheets.css.")
    warnings: list[str]


def _sheets(content: uploads.Content) -> Sheets:
    drawn = printed(content)
    return Sheets(title=drawn.title, html=drawn.body, warnings=content.kind.warnings(content.data))


@router.post("/api/content/sheets")
def of_content(data: Annotated[dict[str, Any], Body()]) -> Sheets:
    """The sheets of a map or of components, sent as their keys."""
    return _sheets(uploads.read_content(data))


@router.post("/api/files/sheets")
async def of_file(request: Request) -> Sheets:
    """The same for a file, sent as it was saved. Those of a record are of what it was played with."""
    raw = await request.body()

    def read() -> Sheets:
        found = uploads.read_any(raw, None)
        return _sheets(uploads.content_of(found.game) if isinstance(found, Record) else found)

    return await asyncio.to_thread(read)


@router.get("/sheets", include_in_schema=False)
def sheets(request: Request) -> HTMLResponse:
    kinds = [kind for kind in registry.content_formats().values() if kind.sheets]
    shipped = {key: resolve(kind, key, None)["name"] for kind in kinds for key in kind.shipped()}
    return page(request, "sheets.html", shipped=shipped)


@router.get("/styles/sheets.css", include_in_schema=False)
def styles() -> Response:
    own = [kind.sheet_styles for kind in registry.content_formats().values() if kind.sheet_styles]
    return Response("\n".join(sheet.read_text("utf-8") for sheet in [*own, paper.STYLES]), media_type="text/css")
