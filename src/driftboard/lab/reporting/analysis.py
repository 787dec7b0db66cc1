"""All of a study's questions, put to its games."""

from collections.abc import Iterable
from typing import Any

from driftboard.lab.reporting import edges
from driftboard.lab.reporting.contrasts import Comparer, Contrast, Group, contrasts
from driftboard.lab.reporting.evidence import EXAMPLES, Evidence
from driftboard.lab.reporting.naming import Naming
from driftboard.lab.results import Results
from driftboard.lab.statistics import FEWEST_GAMES


class Analysis:
    """Without the single `games`, comparisons are unpaired and figures have no examples."""

    def __init__(self, results: Results, games: Iterable[dict[str, Any]] = ()) -> None:
        self.results = results
        self.variants = results.variants
        self.naming = Naming(results.variants)
        self.evidence = Evidence(results, games)
        self.comparer = Comparer(results, self.evidence)
        self.contrasts = contrasts(self.comparer, self.naming)
        seats = edges.seat_edges(self.comparer, self.naming)
        self.seats, self.seats_together = seats[: len(self.variants)], seats[len(self.variants) :]
        self.associations = edges.associations(self.comparer, self.naming)
        self.causes = edges.causes(results, self.naming)
        self.skills = edges.skills(results, self.naming)

    @property
    def is_too_small(self) -> bool:
        return self.results.study.games < FEWEST_GAMES

    @property
    def has_mixed_bots(self) -> bool:
        return any(len(set(variant.bots)) > 1 for variant in self.variants)

    def compared(self, key: str) -> list[Contrast]:
        return [one for one in self.contrasts if one.measure.key == key]

    def differences(self, key: str) -> list[Contrast]:
        return [one for one in self.compared(key) if one.is_supported]

    def examples(self, key: str, label: str, *groups: Group) -> list[int]:
        """Rows of games that show a figure: a few of one group, or one of each of several."""
        return [
            row for group in groups for row in self._typical(key, label, group)[: EXAMPLES if len(groups) == 1 else 1]
        ]

    def _typical(self, key: str, label: str, group: Group) -> list[int]:
        """From the variant that is most like the group as a whole."""
        mean, figures = self.comparer.mean(key, label, group), self.results.sections[key].rows[label]
        misfits = {n: abs(found.value - mean.value) for n in group.variants if mean and (found := figures[n])}
        return [row for n in sorted(misfits, key=misfits.__getitem__) for row in self.evidence.examples(key, label, n)]

    def never_taken(self, variant: int) -> list[str]:
        taken = self.results.column("taken", variant)
        return [kind for kind, share in taken.items() if not share.value and share.games >= FEWEST_GAMES]
