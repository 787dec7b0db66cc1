"""A whole search: the race, the confirmation on fresh seeds, and the answer."""

from dataclasses import dataclass
from pathlib import Path

from driftboard.engine.errors import OptionError
from driftboard.lab import confirming, locking, report, study
from driftboard.lab.design import Study
from driftboard.lab.reporting.page import Told
from driftboard.lab.results import Results
from driftboard.lab.runner import Machines
from driftboard.lab.searching import telling
from driftboard.lab.searching.goals import Figures, Goals
from driftboard.lab.searching.race import Candidate, Race
from driftboard.lab.searching.space import Space
from driftboard.lab.trials import Progress, bench_in

LEDGER = "search.jsonl"


@dataclass(frozen=True)
class Effort:
    trials: int = 120
    games: int = 400  # for each design and player count, unless it is dropped
    finalists: int = 2
    confirmation: int = 2000  # games, for each finalist and player count
    seed: int = 0


def _confirm(
    finalists: list[Candidate], effort: Effort, folder: Path, machines: Machines, progress: Progress
) -> tuple[list[list[Figures]], Path]:
    variants = [lineup for finalist in finalists for lineup in finalist.lineups]
    design, path = confirming.placed(Study(variants, effort.confirmation, [], 0, effort.seed), folder)
    with locking.claimed(path):
        tallies = study.play(design, path, machines, lambda played: progress("Confirming", played, design.total))
        report.answer(design, tallies, path)
    results = Results(design, tallies)
    figures = (
        Figures(results.column("seats", n), results.stalled(n), results.column("length", n)[results.unit])
        for n in range(len(variants))
    )
    return [[next(figures) for _ in finalist.lineups] for finalist in finalists], path


def search(space: Space, goals: Goals, effort: Effort, folder: Path, machines: Machines, progress: Progress) -> Told:
    with bench_in(folder, LEDGER, "a search", machines, progress) as bench:
        race = Race(space, goals, bench, effort.games, effort.seed)
        race.explore(effort.trials)
        if not (finalists := race.finalists(effort.finalists)):
            faults = [one.fault for one in race.candidates.values() if one.fault]
            raise OptionError(f"none of the designs that were tried can be played: {faults[0]}")
        bench.rest()
        confirmed, path = _confirm(finalists, effort, folder, machines, progress)
        outcomes = [
            telling.Outcome(one.design, figures, goals) for one, figures in zip(finalists, confirmed, strict=True)
        ]
        return telling.write(race, outcomes, path)
