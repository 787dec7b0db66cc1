"""Small studies, and what they write."""

import csv
import json
from pathlib import Path

from driftboard.lab import report, study
from driftboard.lab.design import combinations
from driftboard.lab.runner import Machines

SHORT = {"goal": 3, "stall_rounds": 3}


def design(changes=(), games=60, bots=("easy",), name="ice-miners", options=None, seed=1, skill=0, **more):
    return study.design(
        name, None, options or {}, list(changes), list(bots), games, seed, Path(), skill_games=skill, **more
    )


def varied(name="ice-miners", options=SHORT, **axes):
    """Two underscores in a key stand for a dot."""
    texts = [(key.replace("__", "."), list(map(str, values))) for key, values in axes.items()]
    return combinations(name, options, texts, Path())


def run(design, folder, workers=1, progress=lambda played: None, scheduler=""):
    return study.run(design, folder, Machines(workers, scheduler), progress)


def rows(folder):
    return list(csv.DictReader((folder / "games.csv").read_text("utf-8-sig").splitlines()))


def findings_in(folder):
    return json.loads((folder / "findings.json").read_text("utf-8"), parse_constant=lambda word: 1 / 0)


def answered(design, folder):
    report.run_and_write(design, folder)
    return findings_in(folder)


def headline(found, measure):
    (text,) = (
        text
        for text, one in zip(found["headlines"], found["about_headlines"], strict=True)
        if one["measure"] == measure
    )
    return text
