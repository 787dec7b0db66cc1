"""The named numbers in which a seat sees a position."""

from __future__ import annotations

from typing import Final

LEAD: Final = 0  # every game's first feature
QUARTERS: Final = 4  # features are whole numbers, so a finer amount is counted in quarters
MEASURED: Final = 0  # in place of a feature's `high`: training finds its range


class Feature:
    """The network can give each of `parts` stretches from `low` to `high` a slope of its own.

    Values beyond them go on at the slope of the nearest. `topic` is what a hint would call it, or "".
    """

    def __init__(self, name: str, low: int, high: int, parts: int, topic: str) -> None:
        self.name = name
        self.low = low
        self.high = high
        self.parts = parts
        self.topic = topic


class Features:
    """A game's list. A network's file knows them by name, so their order is free, and more can be added later."""

    def __init__(self, usual_lead: int = 1) -> None:
        """The first is the seat's lead over its rivals' mean, in quarter points. Networks learn how it will change."""
        self.all: list[Feature] = []
        self.add("lead", usual_lead * QUARTERS, parts=4, low=-usual_lead * QUARTERS)

    def add(self, name: str, high: int = 1, parts: int = 1, low: int = 0, topic: str = "") -> int:
        """Its place in what a seat sees."""
        assert all(feature.name != name for feature in self.all), name
        self.all.append(Feature(name, low, high, parts, topic))
        return len(self.all) - 1

    def blank(self) -> list[int]:
        return [0] * len(self.all)
