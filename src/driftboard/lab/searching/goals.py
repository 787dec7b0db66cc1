"""What a design should achieve, and how near its games come."""

import math
from dataclasses import dataclass
from typing import Literal

from driftboard.drawing.widgets import count, listing
from driftboard.lab.statistics import Estimate

CHANGE = 0.06  # what one change costs, beside a goal that is just met, which costs 0.41
NEAR = 0.1  # of a length, the miss that counts as much as a limit that is just reached
Standing = Literal["met", "likely", "missed"]


@dataclass(frozen=True)
class Figures:
    """Of one design at one player count."""

    seats: dict[str, Estimate]
    stalls: Estimate
    length: Estimate

    @property
    def fair(self) -> float:
        return sum(found.value for found in self.seats.values()) / len(self.seats)

    @property
    def furthest(self) -> str:
        return max(self.seats, key=lambda seat: round(abs(self.seats[seat].value - self.fair), 9))


def _standing(found: Estimate, low: float, high: float) -> Standing:
    return "met" if low <= found.low and found.high <= high else "likely" if low <= found.value <= high else "missed"


def worst(standings: list[Standing]) -> Standing:
    return "missed" if "missed" in standings else "likely" if "likely" in standings else "met"


@dataclass(frozen=True)
class Goals:
    """None is no goal."""

    fair: float | None = 0.03  # the most that a seat's wins may be from a fair share
    stalls: float | None = 0.02  # the most games that may stall
    length: tuple[float, float] | None = None  # between which the mean lies
    changes: int | None = None  # the most. Fewer are always better

    def in_words(self, unit: str) -> str:
        phrases = []
        if self.fair is not None:
            phrases.append(f"no seat more than {100 * self.fair:g} points from a fair share")
        if self.stalls is not None:
            phrases.append(f"under {100 * self.stalls:g}% of games stalled")
        if self.length is not None:
            phrases.append(f"{self.length[0]:g} to {self.length[1]:g} {unit} on average")
        if self.changes is not None:
            phrases.append(f"at most {count(self.changes, 'change')}")
        return listing(phrases)

    def _strains(self, figures: Figures, benefit: float) -> dict[str, float]:
        """Each figure in times its limit, with the `benefit` of the doubt, in standard errors."""
        strains = {}
        if self.fair is not None:
            edges = (abs(seat.value - figures.fair) - benefit * seat.error for seat in figures.seats.values())
            strains["seats"] = max(edges) / self.fair
        if self.stalls is not None:
            strains["stalls"] = (figures.stalls.value - benefit * figures.stalls.error) / self.stalls
        if self.length is not None:
            (low, high), found = self.length, figures.length
            miss = max(low - found.value, found.value - high) - benefit * found.error
            strains["length"] = (1 + miss / (NEAR * high)) * (miss > 0)
        return {goal: max(0.0, strain) for goal, strain in strains.items()}

    def loss(self, figures: Figures, benefit: float = 0.0) -> float:
        """What the search makes small. It never levels off, so that no player count is given up for another."""
        strains = self._strains(figures, benefit)
        if "stalls" in strains:  # they can be dozens of times their limit, and would drown out all else
            strains["stalls"] = math.log2(1 + strains["stalls"])
        return sum(math.hypot(1, strain) - 1 for strain in strains.values())

    def shortfall(self, figures: Figures, benefit: float) -> float:
        """By how many times their limits the goals are missed."""
        return sum(max(0.0, strain - 1) for strain in self._strains(figures, benefit).values())

    def standings(self, figures: Figures) -> dict[str, Standing]:
        """A goal is met if the whole interval lies within it, and likely if the figure does."""
        found: dict[str, Standing] = {}
        if self.fair is not None:
            low, high = figures.fair - self.fair, figures.fair + self.fair
            found["seats"] = worst([_standing(seat, low, high) for seat in figures.seats.values()])
        if self.stalls is not None:
            found["stalls"] = _standing(figures.stalls, 0, self.stalls)
        if self.length is not None:
            found["length"] = _standing(figures.length, *self.length)
        return found
