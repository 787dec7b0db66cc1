"""`driftboard lab train`."""

import json
import os
import shlex
import sys
import time
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from driftboard.cli import flags, lab
from driftboard.engine import registry
from driftboard.engine.errors import OptionError, require
from driftboard.engine.game import Game
from driftboard.engine.setting import with_changes


def _games(name: str, players: int | None, options: dict[str, Any], vary: list[str]) -> list[Game]:
    """Every combination, but for those whose board is not for so many players."""
    games, refusals = [], []
    for _, change in lab.variants(name, options, vary) or [("", {})]:
        given = with_changes(options, change)
        seats = given.pop("players", players)
        try:
            games.append(registry.configure(name, seats, given, Path()))
        except OptionError as refusal:
            registry.configure(name, None, given, Path())  # any other fault is raised again
            refusals.append(refusal)
    if not games:
        raise refusals[0]
    for left_out in dict.fromkeys(map(str, refusals)):
        print(f"left out: {left_out}", file=sys.stderr)
    return games


def _command(game: str, given: dict[str, Any]) -> str:
    words = ["driftboard", "lab", "train", game]
    for flag, value in given.items():
        for one in value if isinstance(value, list) else [value]:
            words += [] if one is None or one is False else [flag] if one is True else [flag, str(one)]
    return shlex.join(words)


def train(
    game: flags.GameName,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="Run again with it to go on.")],
    players: flags.Players = None,
    option: flags.Options = None,
    changes: flags.Changes = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=A,B,C", help="Train one network on all of these: an option, a path or players."),
    ] = None,
    games: Annotated[int, typer.Option(min=1, help="In all, with those of earlier runs.")] = 4000,
    minutes: Annotated[float | None, typer.Option(min=0, help="Stop after the generation that passes this.")] = None,
    generation: Annotated[int | None, typer.Option(min=2, help="Games between two fittings.")] = None,
    start: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="Go on from this network, not the game's own.")
    ] = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Begin with no network.")] = False,
    seed: flags.Seed = 0,
    iterations: Annotated[int, typer.Option(min=1, help="Playouts at each decision. With 1 there are none.")] = 1,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = "",
    as_json: flags.Json = False,
) -> None:
    """Train `master` by self-play, for any game, content or variant. The bot master@FILE plays with the result."""
    require("numpy", "train")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are too small to share out
    from driftboard.lab.training import planning

    made = _games(game, players, flags.option_values(game, option, changes), vary or [])
    flags.warn(*made)
    given: dict[str, Any] = {"--players": players, "--option": option, "--set": changes, "--vary": vary}
    given |= {"--fresh": fresh, "--from": start and start.name, "--seed": seed}
    given |= {"--iterations": iterations if iterations > 1 else None}
    course = planning.course(
        made, output, games, generation, start, fresh, seed, iterations, _command(game, given | {"-o": output.name})
    )
    began, machines = time.monotonic(), lab.machines(workers, scheduler)
    with flags.progress_bar(games) as progress:
        while course.games < games and (minutes is None or time.monotonic() - began < 60 * minutes):
            point = course.go_on(machines, progress)
            print(json.dumps(asdict(point)), file=sys.stderr, flush=True)
