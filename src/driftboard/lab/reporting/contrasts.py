"""Comparing variants, and the values of each varied key, on the seeds that they share."""

import itertools
import math
from dataclasses import dataclass, replace

import numpy as np

from driftboard.engine.measures import Measure
from driftboard.lab.reporting.evidence import Evidence
from driftboard.lab.reporting.naming import Key, Naming
from driftboard.lab.results import Results, Section
from driftboard.lab.statistics import FEWEST_GAMES, LEVEL, Estimate, Z, p_value, supported
from driftboard.lab.withholding import LEAD_GAINED, WITH, WITHOUT

CHIEF = ("seats", "length", "endings")  # the measures that a designer asks about first
NOT_COMPARED = ("lengths", WITH, WITHOUT, LEAD_GAINED)


@dataclass(frozen=True)
class Group:
    """One variant, or all that have one value of a key."""

    name: str
    variants: tuple[int, ...]


@dataclass(frozen=True)
class Contrast:
    """The two groups that differ most surely in one figure."""

    measure: Measure
    label: str
    key: Key | None  # whose main effect this is
    low: Group
    high: Group
    gap: float  # in wins, between the edges over a fair share
    error: float
    reach: float  # the largest difference between any two groups that the 95% intervals allow
    pairs: int
    p_value: float  # allowing for the number of pairs
    risk: float = LEVEL  # of a false claim, for this figure alone
    is_supported: bool = False

    @property
    def in_order(self) -> list[Group]:
        """As the study has them."""
        return sorted((self.low, self.high), key=lambda group: group.variants)

    @property
    def least(self) -> float:
        return max(0.0, self.gap - Z * self.error)


def groups_of(naming: Naming, key: Key | None) -> list[Group]:
    if key is None:
        return [Group(name, (n,)) for n, name in enumerate(naming.names)]
    return [Group(f"{key.title}: {value}", tuple(variants)) for value, variants in key.levels().items()]


class Comparer:
    def __init__(self, results: Results, evidence: Evidence) -> None:
        self.results = results
        self.evidence = evidence

    def _error(self, key: str, label: str, weights: dict[int, float]) -> float:
        """Of a weighted sum of the variants' figures."""
        row, chosen = self.results.sections[key].rows[label], list(weights)
        errors = np.array([weights[n] * found.error for n in chosen if (found := row[n])])
        return math.sqrt(max(0.0, errors @ self.evidence.correlation(key, label)[np.ix_(chosen, chosen)] @ errors))

    def fair(self, group: Group) -> float:
        return sum(1 / self.results.variants[n].players for n in group.variants) / len(group.variants)

    def mean(self, key: str, label: str, group: Group) -> Estimate | None:
        """Of a group's variants, each of which counts the same."""
        row = self.results.sections[key].rows[label]
        own = [found for n in group.variants if (found := row[n])]
        if len(own) < len(group.variants):
            return None
        if len(own) == 1:
            return own[0]
        value, games, share = sum(one.value for one in own) / len(own), min(one.games for one in own), own[0].share
        error = self._error(key, label, dict.fromkeys(group.variants, 1 / len(own))) if games > 1 else math.inf
        low, high = value - Z * error, value + Z * error
        if not share:
            return Estimate(value, low, high, games, error, False)
        trials = value * (1 - value) / error**2 if error else 0.0
        return Estimate(value, max(0.0, low), min(1.0, high), games, error, True, trials)

    def contrast(self, measure: Measure, label: str, key: Key | None, groups: list[Group]) -> Contrast | None:
        means = {group: self.mean(measure.key, label, group) for group in groups}
        values = {
            group: found.value - self.fair(group) * (measure.kind == "win")
            for group, found in means.items()
            if found and found.games >= FEWEST_GAMES
        }
        pairs = list(itertools.combinations(sorted(values, key=values.__getitem__), 2))
        found = []
        for low, high in pairs:
            weights = {n: sign / len(group.variants) for sign, group in ((-1, low), (1, high)) for n in group.variants}
            gap, error = round(values[high] - values[low], 12), self._error(measure.key, label, weights)
            chance = min(1.0, p_value(gap, error) * len(pairs))
            found.append(Contrast(measure, label, key, low, high, gap, error, gap + Z * error, len(pairs), chance))
        if not found:
            return None
        surest = max(found, key=lambda one: (one.least, -p_value(one.gap, one.error), one.error))
        return replace(surest, reach=max(one.reach for one in found))


def _labels(section: Section) -> list[str]:
    """Of two shares that add up to 1, the second says nothing new."""
    rows = list(section.rows.values())
    if len(rows) == 2 and (section.measure.key == "seats" or section.measure.kind == "spread"):
        if all(
            first and second and math.isclose(first.value + second.value, 1)
            for first, second in zip(*rows, strict=True)
        ):
            return list(section.rows)[-1:] if section.measure.key == "endings" else list(section.rows)[:1]
    return list(section.rows)


def _judged(family: list[Contrast], risk: float) -> list[Contrast]:
    verdicts = supported([one.p_value for one in family], risk)
    return [
        replace(one, risk=risk / len(family) / one.pairs, is_supported=verdict)
        for one, verdict in zip(family, verdicts, strict=True)
    ]


def contrasts(comparer: Comparer, naming: Naming) -> list[Contrast]:
    """Two questions, each with its own risk: what became of a card that was changed, and whether anything else did.

    Of the second one's risk, the chief measures share one half equally, and the others the rest.
    """
    axes = [(key, groups_of(naming, key)) for key in [*naming.factors, None]]
    changed: list[Contrast] = []
    by_measure: dict[str, list[Contrast]] = {}
    for section in comparer.results.sections.values():
        measure = section.measure
        for label in _labels(section) if measure.kind != "heat" and measure.key not in NOT_COMPARED else []:
            found = list(filter(None, (comparer.contrast(measure, label, key, groups) for key, groups in axes)))
            if measure.verb and naming.is_changed(label):
                changed += found
            elif found:
                by_measure.setdefault(measure.key, []).extend(found)
    judged = _judged(changed, LEVEL)
    for key, family in by_measure.items():
        judged += _judged(family, LEVEL / 2 / sum((other in CHIEF) == (key in CHIEF) for other in by_measure))
    return judged
