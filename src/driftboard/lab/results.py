"""A study's tallies as estimates, measure by measure."""

import re
from dataclasses import dataclass

from driftboard.engine import registry
from driftboard.engine.measures import Measure
from driftboard.lab import tally
from driftboard.lab.design import Study
from driftboard.lab.statistics import Estimate, estimate, share_of
from driftboard.lab.watching import COMMON, DUEL
from driftboard.lab.withholding import CAUSES


@dataclass
class Section:
    measure: Measure
    rows: dict[str, list[Estimate | None]]  # by label, then by variant


def _natural(label: str) -> list[tuple[int, str]]:
    return [(int(part), "") if part.isdecimal() else (-1, part) for part in re.split(r"(\d+)", label)]


def _section(measure: Measure, tallies: list[tally.Tally]) -> Section:
    labels = sorted({label for one in tallies for label in one.get(measure.key, {})} - {tally.ALL}, key=_natural)
    sums = {label: [tally.sums_of(one, measure, label) for one in tallies] for label in labels}
    return Section(
        measure, {k: [estimate(s, measure.kind != "mean") if s else None for s in v] for k, v in sums.items()}
    )


class Results:
    def __init__(self, study: Study, tallies: list[tally.Tally]) -> None:
        self.study = study
        self.variants = study.variants
        self.tallies = tallies
        measuring = [registry.box(variant.name).part("measures")(variant.game()) for variant in study.variants]
        self.unit: str = measuring[0].unit
        self.stalls: tuple[str, ...] = measuring[0].stalls
        declared = tuple(dict.fromkeys(measure for measures in measuring for measure in measures.declared))
        sections = (_section(measure, tallies[: len(self.variants)]) for measure in COMMON + CAUSES + declared)
        self.sections = {section.measure.key: section for section in sections if section.rows}
        duels = zip(study.duels, tallies[len(self.variants) :], strict=True)
        rows = {lineup.label: _section(DUEL[0], [one]).rows[lineup.bots[0]] for lineup, one in duels if one}
        about = "One bot against a table of the level below, with seats rotated, in the first variant."
        self.skill = Section(Measure("skill", "Skill against luck", "win", about), rows)

    def stalled(self, variant: int) -> Estimate:
        """The share of games that came to any of the endings at which a game has broken down."""
        endings = self.tallies[variant]["endings"]
        return share_of(sum(endings[kind][1] for kind in self.stalls if kind in endings), endings[tally.ALL][0])

    def column(self, key: str, variant: int) -> dict[str, Estimate]:
        rows = self.sections[key].rows if key in self.sections else {}
        return {label: found for label, row in rows.items() if (found := row[variant]) is not None}
