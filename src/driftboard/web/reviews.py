"""The routes for the review of a finished game, its decisions, and tries at them."""

import asyncio
import bisect
import functools
from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from driftboard.bots import advice
from driftboard.bots.grading import Decision
from driftboard.drawing.charts import chances_chart
from driftboard.drawing.widgets import with_names
from driftboard.engine import registry
from driftboard.engine.game import OVER, State
from driftboard.table import puzzles
from driftboard.table.errors import Conflict, NotFound, Refused
from driftboard.table.match import Match
from driftboard.table.position import Position
from driftboard.web.advice import REVIEW_SECONDS, chosen_steps, shared
from driftboard.web.asking import Moves
from driftboard.web.naming import html
from driftboard.web.services import Services, Serving
from driftboard.web.suggestions import described, side_by_side

router = APIRouter(prefix="/api/matches/{match_id}/review")


class Try(BaseModel):
    moves: Annotated[Moves, Field(description="A whole decision, in place of the one that was made.")] = []


def _seats(match: Match) -> list[int]:
    return match.owned_seats() or list(range(len(match.seats)))


async def _reviewed(services: Services, match_id: str) -> tuple[Match, Position, advice.Review]:
    match, position = await asyncio.to_thread(services.store.load, match_id)
    if match.to_move != OVER:
        raise Conflict("a game is reviewed once it is over")
    key = f"{match_id} {match.version}"

    async def think() -> advice.Review:
        actions = [step.action for step in position.steps]
        job = functools.partial(advice.review, judged=chosen_steps(position, _seats(match)))
        found = await services.reviewers.run(job, position.state.game, actions, _seats(match), REVIEW_SECONDS)
        services.reviews.put(key, found)
        return found

    return match, position, services.reviews.get(key) or await shared(services, services.reviewing, key, think)


def _graded(decision: Decision) -> dict[str, Any]:
    """`points` are given only where the game was decided, and they made the grade."""
    return {
        "step": decision.step,
        "seat": decision.seat,
        "grade": decision.grade,
        "loss": decision.loss,
        "points": decision.points if decision.is_by_points else None,
    }


def _drawn(services: Services, match: Match, position: Position, found: advice.Review) -> dict[str, Any]:
    lines = services.stories.lines(match.id, position)

    def listed(decision: Decision) -> dict[str, Any]:
        """With the heading that the log has it under."""
        after = bisect.bisect_right(lines, decision.step, key=lambda entry: entry[0])
        turn = "".join(line.turn for _, line in lines[after : after + 1])
        return _graded(decision) | {"turn": with_names(turn, match.names())}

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
    return {
        "chances": found.chances,
        "chart": html(chances_chart(found.chances), match),
        "mistakes": mistakes,
        "skipped": found.skipped,
        "judged": len(chosen_steps(position, _seats(match))),
        "decisions": list(map(listed, found.decisions)),
        "puzzles": list(map(listed, found.puzzles())),
    }


@router.post("")
async def review(match_id: str, services: Serving) -> dict[str, Any]:
    return await asyncio.to_thread(_drawn, services, *await _reviewed(services, match_id))


def _compared(match: Match, state: State, decision: Decision, tried: Decision | None) -> dict[str, Any]:
    """Master's choice, what was played, and any try. Each of the two has its own grade."""
    own = [decision, tried] if tried else [decision]
    plans = [decision.best.actions, *(one.played.actions for one in own)]
    reasons, latest = registry.view_of(state.game).reasons(), own[-1]
    if latest.played.actions == decision.best.actions:
        others = [decision.played.actions] * (decision.played != decision.best)
        best_reason = reasons.of_choices(state, [plans[0], *others], decision.topics, "the move played")[0]
    else:
        other = "your try" if tried else "the move played"
        best_reason = reasons.of_choices(state, [plans[0], plans[-1]], latest.topics, other)[0]
    told = [best_reason, *reasons.of_choices(state, plans, {})[1:]]
    # A choice that master ranks lower never shows the better chance.
    chances = [one.played.chance if one.played is one.best else decision.best.chance - one.loss for one in own]
    best, *rest = side_by_side(match, state, plans, [decision.best.chance, *chances], told)
    graded = [shown | _graded(one) for shown, one in zip(rest, own, strict=True)]
    return {"best": best} | dict(zip(("played", "tried"), graded, strict=False))


@router.post("/{step}")
async def decision(match_id: str, step: int, services: Serving, body: Try | None = None) -> dict[str, Any]:
    """One decision of the review beside master's choice. With `moves`, also how good those would have been."""
    match, position, found = await _reviewed(services, match_id)
    first = next((decision for decision in found.decisions if decision.step == step), None)
    if first is None:
        raise NotFound(f"the review has graded no decision after step {step}")
    again = await asyncio.to_thread(puzzles.attempt, position, step, body.moves if body else [])
    tried = None
    if again.actions and again.is_open:
        raise Refused("these moves leave the decision unfinished")
    if again.actions:
        think = functools.partial(services.advisers.run, advice.retry, again.start, first, again.actions)
        tried = await shared(services, services.hinting, (match_id, match.version, step, *again.actions), think)
    return await asyncio.to_thread(_compared, match, again.start, first, tried)
