"""Beginning a course, or finding the one that a folder holds."""

from pathlib import Path

from driftboard.bots.levels import strategy_of
from driftboard.bots.master import stored
from driftboard.bots.master.making import check_features, new_insight
from driftboard.engine.game import Game
from driftboard.lab.lineup import Lineup
from driftboard.lab.training.course import Course, Plan

FEWEST_GENERATIONS = 4


def course(
    games: list[Game],
    output: Path,
    total: int,
    generation: int | None,
    start: Path | None,
    fresh: bool,
    seed: int,
    playouts: int,
    command: str,
) -> Course:
    insight = new_insight(strategy_of(games[0]))
    start = None if fresh else start or insight.shipped
    network = stored.read(start, games[0].name) if start else None
    if start and network:
        check_features(network, insight, start)
    size = generation or max(2, min(insight.generation, total // FEWEST_GENERATIONS))
    size += size % 2
    tables = [Lineup.of("", game, ["random"]) for game in games]
    return Course(Plan(tables, size, seed, playouts, f"{command} --generation {size}"), output, network)
