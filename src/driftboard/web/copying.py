"""What the people at a real table are to copy onto the cardboard: the bots' moves, and what the server has rolled."""

from typing import Any

from driftboard.web.moments import Moment


def to_copy(moment: Moment, seats: list[int]) -> list[dict[str, Any]]:
    return []
