"""A study's tallies as estimates, measure by measure."""

import re
from dataclasses import dataclass

from driftboard.engine import registry
from driftboard.engine.measures import Measure
from driftboard.lab import tally
from driftboard.lab.statistics import Estimate, estimate
from driftboard.lab.study import Study
from driftboard.lab.watching import COMMON, DUEL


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
        measuring = [registry.box(variant.name).part("measures")(variant.game()) for variant in study.variants]
        self.unit: str = measuring[0].unit
        declared = tuple(dict.fromkeys(measure for measures in measuring for measure in measures.declared))
        sections = (_section(measure, tallies[: len(self.variants)]) for measure in COMMON + declared)
        self.sections = {section.measure.key: section for section in sections if section.rows}
        duels = zip(study.duels, tallies[len(self.variants) :], strict=True)
        rows = {lineup.label: _section(DUEL[0], [one]).rows[lineup.bots[0]] for lineup, one in duels if one}
        about = "One bot against a table of the level below, with seats rotated, in the first variant."
        self.skill = Section(Measure("skill", "Skill against luck", "win", about), rows)

    def column(self, key: str, variant: int) -> dict[str, Estimate]:
        rows = self.sections[key].rows if key in self.sections else {}
        return {label: found for label, row in rows.items() if (found := row[variant]) is not None}
