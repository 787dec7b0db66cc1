"""The rules pages with their pictures, and the options in force at a table."""

import functools
import gzip
import hashlib

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from driftboard.engine import registry
from driftboard.engine.values import content_name, differences, warnings_in_play
from driftboard.table.errors import NotFound, Refused
from driftboard.table.terms import Term, own_terms, terms_of
from driftboard.web.pages import find_edition, page
from driftboard.web.rulebooks import find_figure, rules_text
from driftboard.web.services import Serving

router = APIRouter()


@router.get("/api/matches/{match_id}/options")
def options(match_id: str, services: Serving) -> dict[str, list[Term] | list[str]]:
    match, position = services.store.load(match_id)
    game = position.state.game
    return {"options": terms_of(match, game), "warnings": warnings_in_play(game)}


@router.get("/rules/{name}/{key}", include_in_schema=False)
def rules(request: Request, name: str, key: str, services: Serving, table: str = "") -> HTMLResponse:
    edition = find_edition(name, key)
    game, terms, trouble = registry.configure(name, None, edition.options | edition.offered, None), [], ""
    if table:
        try:
            match, position = services.store.load(table)
            if registry.edition_of(position.state.game) is not registry.edition_of(game):
                raise NotFound(f"that table plays {match.title}")
            game, terms = position.state.game, terms_of(match, position.state.game)
            edition = next((edition.on(one) for one in edition.boards if one.title == content_name(game)), edition)
        except Refused as error:
            trouble = str(error)
    text = rules_text(edition, game)
    at_table = {"table": table, "terms": terms, "trouble": trouble, "is_changed": bool(table and differences(game))}
    own = {"own_terms": own_terms(game), "content_name": content_name(game) or edition.title}
    return page(request, "rules.html", edition=edition, text=text, **at_table, **own)


@functools.cache
def _packed(svg: str) -> tuple[bytes, str]:
    """A picture holds a whole board, which packs to a fraction. With it comes its ETag."""
    return gzip.compress(svg.encode()), f'W/"{hashlib.sha256(svg.encode()).hexdigest()[:20]}"'


@router.get("/rules/{name}/{key}/{figure_name}/{number}.svg", include_in_schema=False)
def picture(request: Request, name: str, key: str, figure_name: str, number: int) -> Response:
    figure = find_figure(find_edition(name, key), figure_name)
    if figure is None or not 1 <= number <= len(figure.files()):
        raise NotFound("there is no such picture")
    svg = figure.files()[number - 1].svg
    packed, version = _packed(svg)
    headers = {"ETag": version, "Vary": "Accept-Encoding"}
    if request.headers.get("If-None-Match") == version:
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return Response(packed, media_type="image/svg+xml", headers=headers | {"Content-Encoding": "gzip"})
    return Response(svg, media_type="image/svg+xml", headers=headers)
