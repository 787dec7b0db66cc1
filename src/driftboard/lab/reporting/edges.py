"""Who wins more or less than their share: seats, the holders of a card, and better bots. Each is a question apart."""

import math
from dataclasses import dataclass, replace

from driftboard.engine.measures import Measure
from driftboard.lab.reporting.contrasts import Comparer, Group, groups_of
from driftboard.lab.reporting.naming import Naming
from driftboard.lab.results import Results
from driftboard.lab.statistics import FEWEST_GAMES, LEVEL, Estimate, differs_from, discoveries, p_value, supported
from driftboard.lab.withholding import WINS_GAINED, WITH, WITHOUT

NO_CHOICE = ("seats", "half", WITH, WITHOUT)  # wins that go with nothing that a player picks


@dataclass(frozen=True)
class Edge:
    """A figure beside the one that it would be if nothing were at work."""

    measure: Measure
    label: str
    group: Group
    found: Estimate
    fair: float
    p_value: float
    is_supported: bool = False

    @property
    def size(self) -> float:
        return self.found.value - self.fair

    @property
    def least(self) -> float:
        """Of the sizes within the interval."""
        return max(0.0, self.found.low - self.fair, self.fair - self.found.high)

    @property
    def reach(self) -> float:
        return max(self.found.high - self.fair, self.fair - self.found.low)


def _judged(edges: list[Edge], verdicts: list[bool]) -> list[Edge]:
    return [replace(edge, is_supported=verdict) for edge, verdict in zip(edges, verdicts, strict=True)]


def _furthest_seat(comparer: Comparer, group: Group) -> Edge:
    section = comparer.results.sections["seats"]
    seats = {label: found for label in section.rows if (found := comparer.mean("seats", label, group))}
    fair = sum(found.value for found in seats.values()) / len(seats)  # less where some games have no winner
    asked = list(seats)[: 1 if len(seats) == 2 else None]  # one of two seats tells of both
    edges = [
        Edge(section.measure, label, group, seats[label], fair, min(1.0, differs_from(seats[label], fair) * len(asked)))
        for label in asked
    ]
    surest = min(edges, key=lambda edge: (edge.p_value, -abs(edge.size)))
    if len(seats) == 2 and surest.size < 0:
        return replace(surest, label=list(seats)[1], found=seats[list(seats)[1]])
    return surest


def seat_edges(comparer: Comparer, naming: Naming) -> list[Edge]:
    """The seat that is furthest from fair in each variant, and then in all variants of each player count together."""
    variants = comparer.results.variants
    tables = {
        one.players: tuple(n for n, other in enumerate(variants) if other.players == one.players) for one in variants
    }
    together = [
        Group("all variants" if len(tables) == 1 else f"all variants for {players}", chosen)
        for players, chosen in tables.items()
        if len(chosen) > 1
    ]
    edges = [_furthest_seat(comparer, group) for group in groups_of(naming, None) + together]
    return _judged(edges, discoveries([edge.p_value for edge in edges]))


def _of_each_variant(results: Results, naming: Naming, key: str) -> list[tuple[str, Group, Estimate]]:
    groups = groups_of(naming, None)
    return [(label, group, found) for n, group in enumerate(groups) for label, found in results.column(key, n).items()]


def associations(comparer: Comparer, naming: Naming) -> list[Edge]:
    """What goes with winning or losing. The measures share the risk equally."""
    sections = comparer.results.sections.values()
    measures = [one.measure for one in sections if one.measure.kind == "win" and one.measure.key not in NO_CHOICE]
    judged = []
    for measure in measures:
        edges = [
            Edge(measure, label, group, found, comparer.fair(group), differs_from(found, comparer.fair(group)))
            for label, group, found in _of_each_variant(comparer.results, naming, measure.key)
        ]
        judged += _judged(edges, supported([edge.p_value for edge in edges], LEVEL / len(measures)))
    return judged


def causes(results: Results, naming: Naming) -> list[Edge]:
    """What each card or action adds to its first user's chance, in points."""
    edges = []
    for label, group, found in _of_each_variant(results, naming, WINS_GAINED):
        error = math.hypot(found.error, 100 / found.games)  # as if one more game had turned, so that none proves 0
        if math.isfinite(error) and found.error:
            margin = (found.high - found.value) * error / found.error
        else:
            margin = 3 * error  # the rule of three
        widened = replace(found, low=found.value - margin, high=found.value + margin, error=error)
        chance = p_value(found.value, error) if found.games >= FEWEST_GAMES else 1.0
        edges.append(Edge(results.sections[WINS_GAINED].measure, label, group, widened, 0.0, chance))
    return _judged(edges, supported([edge.p_value for edge in edges]))


def skills(results: Results, naming: Naming) -> list[Edge]:
    fair, first = 1 / results.variants[0].players, groups_of(naming, None)[0]
    edges = [
        Edge(results.skill.measure, label, first, won, fair, differs_from(won, fair) if won.value > fair else 1.0)
        for label, (won,) in results.skill.rows.items()
        if won
    ]
    return _judged(edges, supported([edge.p_value for edge in edges]))
