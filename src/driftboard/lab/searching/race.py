"""Trying designs. Optuna proposes them, the hopeless are dropped after a few games, and the best play many more."""

import math
from dataclasses import dataclass, field

import optuna

from driftboard.engine.errors import Error
from driftboard.lab import tally
from driftboard.lab.lineup import Lineup
from driftboard.lab.searching.goals import CHANGE, Figures, Goals
from driftboard.lab.searching.space import Design, Space
from driftboard.lab.statistics import estimate
from driftboard.lab.tally import Tally
from driftboard.lab.trials import Bench, Trial

AT_ONCE = 6  # designs that are proposed together, so that many workers have games to play
FEWEST = 20  # games by which a design is judged
RUNGS = (8, 4, 2, 1)  # the parts of a design's games after which it may be dropped
BENEFIT = 1.0  # of the doubt, in standard errors, before one is dropped
RIVALS = 8  # so many of the best go on to the final
STRICTNESS = 3.0
MOST_POLISHED = 4  # designs
UNPLAYABLE = 1000.0  # the loss of a design that has no games


@dataclass
class Candidate:
    design: Design
    lineups: list[Lineup]  # by player count
    fault: str = ""  # why it has none
    games: int = 0  # at each count
    tallies: list[Tally] = field(default_factory=list)

    def figures(self) -> list[Figures]:
        return [
            Figures(
                {seat: estimate(sums, True) for seat, sums in one["seats"].items()},
                estimate(one["game"]["stalls"], True),
                estimate(one["game"]["length"], False),
            )
            for one in self.tallies
        ]


class Race:
    def __init__(self, space: Space, goals: Goals, bench: Bench, games: int, seed: int) -> None:
        self.space = space
        self.goals = goals
        self.bench = bench
        self.games = games
        self.seed = seed
        self.candidates: dict[Design, Candidate] = {}
        # Optuna does best with a smooth loss, but in the end no room to spare makes up for a miss.
        self._strictness = 0.0

    def _candidate(self, design: Design) -> Candidate:
        if design not in self.candidates:
            candidate = self.candidates[design] = Candidate(design, [])
            if self.goals.changes is not None and len(design) > self.goals.changes:
                candidate.fault = "too many changes"
                return candidate
            try:
                candidate.lineups = self.space.lineups(design)
            except Error as error:
                candidate.fault = str(error)
            candidate.tallies = [{} for _ in candidate.lineups]
        return self.candidates[design]

    def loss(self, candidate: Candidate, benefit: float = 0.0) -> float:
        if candidate.fault:
            return UNPLAYABLE + len(candidate.design)
        misfit = sum(self.goals.loss(one, benefit) for one in candidate.figures())
        return CHANGE * len(candidate.design) + misfit + self._strictness * self._shortfall(candidate, benefit)

    def _shortfall(self, candidate: Candidate, benefit: float = 0.0) -> float:
        return sum(self.goals.shortfall(one, benefit + BENEFIT / 2) for one in candidate.figures())

    def _play_up_to(self, games: int, candidates: list[Candidate], doing: str = "") -> None:
        behind = list({one.design: one for one in candidates if one.games < games and not one.fault}.values())
        trials = [Trial(lineup, self.seed, range(one.games, games)) for one in behind for lineup in one.lineups]
        results = iter(self.bench.play(trials, doing))
        for candidate in behind:
            candidate.games = games
            for total in candidate.tallies:
                tally.merge(total, next(results))

    def _leaders(self) -> list[Candidate]:
        """Of those that have played all their games."""
        return sorted((one for one in self.candidates.values() if one.games >= self.games), key=self.loss)[:RIVALS]

    def _try(self, candidates: list[Candidate]) -> None:
        leaders = self._leaders()
        bar = self.loss(leaders[len(leaders) // 2]) if leaders else math.inf
        for rung in RUNGS:
            self._play_up_to(max(min(FEWEST, self.games), self.games // rung), candidates)
            candidates = sorted(candidates, key=self.loss)[: max(2, len(candidates) * 2 // 3)]
            candidates = [one for one in candidates if self.loss(one, BENEFIT) < bar]

    def _proposed(self, trial: optuna.Trial) -> Candidate:
        texts = {}
        for key, choices in self.space.ranges.items():
            if _is_ordered(choices):
                texts[key] = choices[trial.suggest_int(key, 0, len(choices) - 1)]
            else:
                texts[key] = str(trial.suggest_categorical(key, choices))
        return self._candidate(self.space.design(texts))

    def explore(self, trials: int) -> None:
        optuna.logging.set_verbosity(optuna.logging.WARNING)
        sampler = optuna.samplers.TPESampler(seed=self.seed % 2**32, n_startup_trials=max(AT_ONCE, trials // 5))
        search = optuna.create_study(sampler=sampler)
        ranges, usual = self.space.ranges, self.space.usual
        search.enqueue_trial(
            {key: ranges[key].index(text) if _is_ordered(ranges[key]) else text for key, text in usual.items()}
        )
        self._play_up_to(
            min(self.games, max(FEWEST, self.games // 2)), [self._candidate(())], "Playing the game as it is"
        )
        for done in range(0, trials, AT_ONCE):
            self.bench.progress("Trying designs", done, trials)
            asked = [search.ask() for _ in range(min(AT_ONCE, trials - done))]
            candidates = [self._proposed(trial) for trial in asked]
            self._try(candidates)
            for trial, candidate in zip(asked, candidates, strict=True):
                search.tell(trial, self.loss(candidate))

    def _neighbors(self, candidate: Candidate) -> list[Candidate]:
        """With one change taken back, and if it misses a goal, with any one key a step further."""
        texts, usual = self.space.usual | dict(candidate.design), self.space.usual
        steps = [(key, usual[key]) for key, _ in candidate.design if key in usual]
        if self._shortfall(candidate):
            for key, choices in self.space.ranges.items():
                place = choices.index(texts[key]) if key in texts else 0
                near = choices[max(0, place - 1) : place + 2] if _is_ordered(choices) else choices
                steps += [(key, text) for text in near if text != texts.get(key)]
        return [self._candidate(self.space.design(texts | {key: text})) for key, text in dict.fromkeys(steps)]

    def finalists(self, most: int) -> list[Candidate]:
        """The best is polished. Then the leaders play twice as many games as often as they are halved."""
        self._strictness = STRICTNESS
        polished: set[Design] = set()
        while (leaders := self._leaders()) and (best := leaders[0]).design not in polished:
            if len(polished) == MOST_POLISHED:
                break
            self.bench.progress("Polishing the best", len(polished), MOST_POLISHED)
            if best.games < 2 * self.games:
                self._play_up_to(2 * self.games, [best])  # it may lead by luck
            else:
                polished.add(best.design)
                self._try(self._neighbors(best))
        games = 2 * self.games
        while len(leaders) > most:
            self._play_up_to(games, leaders, f"Racing the best {len(leaders)}")
            leaders, games = sorted(leaders, key=self.loss)[: max(most, len(leaders) // 2)], 2 * games
        return leaders


def _is_ordered(texts: list[str]) -> bool:
    return all(text.lstrip("-").isdecimal() for text in texts)
