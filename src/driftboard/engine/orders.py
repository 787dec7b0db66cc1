"""Standing orders: what a player may decide about a step before it comes. A step declares its own."""

from __future__ import annotations

from typing import Generic, TypeVar

from mypy_extensions import mypyc_attr

from driftboard.engine.game import State

P = TypeVar("P", bound=State)


@mypyc_attr(allow_interpreted_subclasses=True)
class Order(Generic[P]):
    """A kind of order. The player picks one of its `choices`, or several in a row if it is `ranked`."""

    def __init__(self, title: str, ranked: bool = False, lasts: bool = False, may_repeat: bool = False) -> None:
        self.title = title
        self.ranked = ranked
        self.lasts = lasts  # it makes all of the player's moves on its occasion, and not just the first
        self.may_repeat = may_repeat  # the player can have it stand for every occasion

    def occasion(self, position: P, seat: int) -> str:
        """When the seat will next be at this step, as in "round 3", or "" if never. An order ends with its occasion."""
        raise NotImplementedError

    def choices(self, position: P, seat: int) -> dict[int, str]:
        """The actions that can be ordered, each with a label."""
        raise NotImplementedError

    def words(self, labels: list[str]) -> str:
        """The order with these choices, as a sentence."""
        raise NotImplementedError

    def situation(self, position: P, seat: int) -> dict[str, str]:
        """What the player may have counted on. Each key is the clause that says that its value has changed."""
        return {}

    def move(self, position: P, chosen: list[int]) -> int:
        """For the player who is at the step. If it is illegal, the order lapses with the step's refusal."""
        for action in chosen:
            if position.is_legal(action):
                return action
        return chosen[0]

    def doubt(self, position: P, action: int) -> str:
        """Why a legal move that was ordered earlier should be left to the player after all, or ""."""
        return ""
