"""The routes that show a table."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute

from driftboard.web.asking import Asking
from driftboard.web.moments import log_entries
from driftboard.web.services import Serving
from driftboard.web.studio import Studio

router = APIRouter(prefix="/api")


@router.get("/matches/{match_id}/log")
def log(match_id: str, services: Serving) -> JSONResponse:
    """The whole log. A scene has only its latest lines."""
    match, position = services.store.load(match_id)
    lines = services.stories.lines(match_id, position)
    return JSONResponse({"version": match.version, "log": log_entries(lines, 0, match.names(), position)})


async def scene(match_id: str, request: Request) -> Response:
    """Everything that a browser shows of a table."""
    studio: Studio = request.app.state.studio
    return Response(await studio.scene(match_id, Asking.read(request.query_params)), media_type="application/json")


class _Direct(APIRoute):
    """Spares the busiest route FastAPI's search for dependencies and a body."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        async def handle(request: Request) -> Response:
            return await scene(request.path_params["match_id"], request)

        return handle


router.add_api_route(
    "/matches/{match_id}/scene", scene, route_class_override=_Direct, openapi_extra={"parameters": Asking.parameters()}
)
