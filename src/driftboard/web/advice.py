"""The routes for hints and reviews."""

import asyncio
import functools
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from fastapi import APIRouter

from driftboard.bots import advice
from driftboard.drawing.charts import chances_chart
from driftboard.engine.game import OVER
from driftboard.table.errors import Conflict, Forbidden, TooMuch
from driftboard.table.position import CHOSEN, FOLLOWS, Position
from driftboard.table.tables import check_turn
from driftboard.web.naming import html
from driftboard.web.services import Services, Serving, Token
from driftboard.web.suggestions import described

router = APIRouter(prefix="/api")
REVIEW_SECONDS = 8.0


def chosen_steps(position: Position, seats: list[int]) -> set[int]:
    """The numbers of the steps in these seats' own gestures: none by a script, an opened record or a deputy."""
    chosen: set[int] = set()
    for number, step in enumerate(position.steps):
        goes_on = step.kind == FOLLOWS and number - 1 in chosen
        if step.seat in seats and (step.kind == CHOSEN or goes_on):
            chosen.add(number)
    return chosen


async def analyze(services: Services, job: Any, *args: Any) -> Any:
    if services.advisers.jobs >= services.limits.analyses:
        raise TooMuch(f"the bot work limit is reached: {services.limits.analyses} hints and reviews are under way")
    try:
        return await services.advisers.run(job, *args)
    except (BrokenProcessPool, TimeoutError):
        raise TooMuch("the analysis did not finish within the bot work limit; try again") from None


@router.post("/matches/{match_id}/hint")
async def hint(match_id: str, token: Token, services: Serving) -> dict[str, Any]:
    match, position = await asyncio.to_thread(services.store.load, match_id)
    check_turn(match, match.seat_of(token))
    if not match.allows_hints():
        raise Forbidden("hints are off at this table")
    actions, reason = await analyze(services, advice.hint, position.state, match.version)
    return described(match, position.state, actions) | {"reason": reason, "version": match.version}


@router.post("/matches/{match_id}/review")
async def review(match_id: str, services: Serving) -> dict[str, Any]:
    match, position = await asyncio.to_thread(services.store.load, match_id)
    if match.to_move != OVER:
        raise Conflict("a game is reviewed once it is over")
    key = f"{match_id} {match.version}"
    seats = match.owned_seats() or list(range(len(match.seats)))
    judged = chosen_steps(position, seats)
    if (found := services.reviews.get(key)) is None:
        actions = [step.action for step in position.steps]
        job = functools.partial(advice.review, judged=judged)
        found = await analyze(services, job, position.state.game, actions, seats, REVIEW_SECONDS)
        services.reviews.put(key, found)
    mistakes = [
        {
            "step": mistake.step,
            "seat": mistake.seat,
            "loss": mistake.loss,
            "played": described(match, state, mistake.played),
            "better": described(match, state, mistake.better),
        }
        for mistake in found.mistakes
        for state in [position.state_at(mistake.step)]
    ]
    chart = html(chances_chart(found.chances), match)
    return {"chances": found.chances, "chart": chart, "mistakes": mistakes, "judged": len(judged)}
