"""What a study's single games add to its sums: how alike the variants are on one seed, and which games show what."""

import bisect
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from driftboard.lab import archive, study, tally
from driftboard.lab.results import Results, Section
from driftboard.lab.statistics import Estimate
from driftboard.lab.withholding import LEAD_GAINED, WINS_GAINED, WITHOUT

BLOCKS = 200  # into which the seeds are dealt, so that memory does not grow with their number
EXAMPLES = 3
SEARCHED = 500  # games of a variant, after which a figure that has its examples looks for no better
DOUBT = 4  # games that count as unpaired, so that a run of equal results never proves that two variants are equal
Matrix = NDArray[np.float64]


def games_in(folder: Path) -> Iterable[dict[str, Any]]:
    """Each game's row and counts, as far as the folder has them."""
    kept = study.kept_rows(folder, archive.COUNTS)
    return archive.entries(folder / archive.COUNTS, kept[-1]) if kept else []


def _misfit(section: Section, found: Estimate, amount: int, out_of: int) -> float | None:
    """How far one game is from showing a figure well, or None if it does not show it at all."""
    own = amount / out_of
    if section.measure.key in (WINS_GAINED, LEAD_GAINED) and found.value:
        return abs(own - found.value) if own * found.value > 0 else None
    if section.measure.kind == "mean":
        return abs(own - found.value)
    return 1 - own if amount or not found.value else None


class Evidence:
    def __init__(self, results: Results, games: Iterable[dict[str, Any]] = ()) -> None:
        self._results = results
        self._blocks: dict[tuple[str, str], Matrix] = {}  # amounts and occasions, by variant and block
        self._examples: dict[tuple[str, str, int], list[tuple[float, int]]] = {}
        self._correlations: dict[tuple[str, str], Matrix] = {}
        self.paired_games = 0
        for game in games:
            variant, number = results.study.locate(game["row"] - 1)
            if variant < len(results.variants):
                self.paired_games += variant == len(results.variants) - 1
                self._note(game["row"], variant, number, game["counts"])

    def _note(self, row: int, variant: int, number: int, counts: dict[str, dict[str, list[int]]]) -> None:
        for key, labels in counts.items():
            section = self._results.sections.get(key)
            if section is None or section.measure.kind == "heat":
                continue
            if section.measure.kind == "spread":
                total = sum(amount for amount, _ in labels.values())
                self._add(key, tally.ALL, variant, number, total, total)
                labels = {label: [amount, total] for label, (amount, _) in labels.items()}
            for label, (amount, out_of) in labels.items():
                if out_of:
                    self._add(key, label, variant, number, amount, out_of)
                    best = self._examples.setdefault((key, label, variant), [])
                    if (number < SEARCHED or len(best) < EXAMPLES) and (found := section.rows[label][variant]):
                        if (misfit := _misfit(section, found, amount, out_of)) is not None:
                            bisect.insort(best, (misfit, row))
                            del best[EXAMPLES:]

    def _add(self, key: str, label: str, variant: int, number: int, amount: int, out_of: int) -> None:
        variants = len(self._results.variants)
        if variants == 1 or key == "lengths":  # nothing is compared
            return
        if (key, label) not in self._blocks:
            self._blocks[key, label] = np.zeros((2, variants, min(BLOCKS, self._results.study.games)))
        amounts, occasions = self._blocks[key, label]
        amounts[variant, number % BLOCKS] += amount
        occasions[variant, number % BLOCKS] += out_of

    def correlation(self, key: str, label: str) -> Matrix:
        """Between each two variants' errors in one figure. Without the games, they count as unrelated."""
        if (key, label) not in self._correlations:
            self._correlations[key, label] = self._correlation(key, label)
        return self._correlations[key, label]

    def _correlation(self, key: str, label: str) -> Matrix:
        if (key, label) not in self._blocks or self.paired_games < self._results.study.games:
            return np.eye(len(self._results.variants))
        amounts, occasions = self._blocks[key, label]
        if self._results.sections[key].measure.kind == "spread":
            _, occasions = self._blocks[key, tally.ALL]
        ratios = amounts.sum(axis=1, keepdims=True) / np.maximum(1, occasions.sum(axis=1, keepdims=True))
        surplus = amounts - ratios * occasions
        scaled = surplus / np.maximum(1e-9, np.linalg.norm(surplus, axis=1, keepdims=True))
        games = np.array([found.games if found else 1 for found in self._results.sections[key].rows[label]])
        correlation: Matrix = scaled @ scaled.T * np.maximum(0, 1 - DOUBT / np.minimum.outer(games, games))
        np.fill_diagonal(correlation, 1)
        return correlation

    def examples(self, key: str, label: str, variant: int) -> list[int]:
        """Rows of games in which a share's event happened, or which lie near a mean."""
        return [] if key == WITHOUT else [row for _, row in self._examples.get((key, label, variant), [])]
