"""The study in which a search's result meets seeds that had no part in choosing it."""

import itertools
from dataclasses import replace
from pathlib import Path

from driftboard.bots.play import game_seed
from driftboard.lab import study
from driftboard.lab.design import Study

FRESH = 1_000_000  # the first of a seed's streams that no search uses


def placed(design: Study, folder: Path) -> tuple[Study, Path]:
    """Its own seed, and its folder within the search's. A search with another result leaves the earlier study alone."""
    for number in itertools.count(1):
        path = folder / (f"confirmation-{number}" if number > 1 else "confirmation")
        fresh = replace(design, seed=game_seed(design.seed, FRESH + number))
        if study.begun_in(path) in (None, fresh):
            break
    return fresh, path
