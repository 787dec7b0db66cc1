"""The route for hints, and what it shares with those for reviews."""

import asyncio
import functools
from collections.abc import Callable, Coroutine, Hashable
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from fastapi import APIRouter

from driftboard.bots import advice
from driftboard.bots.hints import Hint
from driftboard.table.errors import Forbidden, TooMuch
from driftboard.table.position import CHOSEN, FOLLOWS, Position
from driftboard.table.tables import check_turn
from driftboard.table.workers import SharedJobs
from driftboard.web.services import Services, Serving, Token
from driftboard.web.suggestions import side_by_side

T = TypeVar("T")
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


async def shared(services: Services, jobs: SharedJobs, key: Hashable, start: Callable[[], Coroutine[Any, Any, T]]) -> T:
    """Joining a job costs nothing, so only a new one counts. Hints and reviews count apart."""
    if key not in jobs and len(jobs) >= services.limits.analyses:
        kind = "hints" if jobs is services.hinting else "reviews"
        raise TooMuch(f"the bot work limit is reached: {services.limits.analyses} {kind} are under way")
    try:
        return await jobs.result(key, start)
    except (BrokenProcessPool, TimeoutError):
        raise TooMuch("the analysis did not finish within the bot work limit; try again") from None


async def analyze(services: Services, job: Any, *args: Hashable) -> Any:
    """Any other long job, which counts as a review."""
    start = functools.partial(services.reviewers.run, job, *args)
    return await shared(services, services.reviewing, (job, args), start)


@router.post("/matches/{match_id}/hint")
async def hint(match_id: str, token: Token, services: Serving) -> dict[str, Any]:
    """Master's best choice, and under `choices` that and the next best, each with the player's chance of winning."""
    match, position = await asyncio.to_thread(services.store.load, match_id)
    check_turn(match, match.seat_of(token))
    if not match.allows_hints():
        raise Forbidden("hints are off at this table")
    think = functools.partial(services.advisers.run, advice.choices, position.state, match.version)
    found: Hint = await shared(services, services.hinting, f"{match_id} {match.version}", think)
    columns = zip(*((choice.actions, choice.chance, choice.reason) for choice in found.choices), strict=True)
    choices = await asyncio.to_thread(side_by_side, match, position.state, *columns)
    return choices[0] | {"choices": choices, "remark": found.remark, "version": match.version}
