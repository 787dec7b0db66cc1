"""What the box and a map say of the actions that players choose among."""

from __future__ import annotations

from typing import Any


class OwnAction:
    """An action that a map adds. `use` completes "Lets you ...", and `worth` is what bots take it for, in points."""

    def __init__(self, name: str, use: str, worth: float = 2.0, rounds: list[int] | None = None) -> None:
        self.name = name
        self.use = use
        self.worth = worth
        self.rounds = rounds  # in which it can be chosen, if not in all


def rounds_of(setting: Any, rounds: int) -> list[int]:
    """The rounds in which an action can be chosen, from true, false or a list of them."""
    return [number for number in range(1, rounds + 1) if setting is True or (setting and number in setting)]


class Engineer:
    """What the engineer is allowed."""

    def __init__(self, numbers: dict[str, Any]) -> None:
        self.extra_tiles: int = numbers["extra_tiles"]
        self.dollars_off: int = numbers["dollars_off"]
        self.percent_off: int = numbers["percent_off"]
        self.dearest_only: bool = numbers["dearest_only"]
        self.has_discount = self.dollars_off > 0 or self.percent_off > 0

    def discount(self, cost: int, had: int) -> int:
        """The dollars off a tile, after so many `had` in this turn. A dearer tile tops up the one discount."""
        off = min(cost, cost * self.percent_off // 100 + self.dollars_off)
        return max(0, off - had) if self.dearest_only else off
