"""`driftboard lab train`."""

import contextlib
import json
import math
import os
import sys
import time
from pathlib import Path
from typing import Annotated, Any

import typer

from driftboard.cli import flags, lab
from driftboard.engine import registry
from driftboard.engine.errors import OptionError, require
from driftboard.engine.game import Game
from driftboard.engine.setting import with_changes
from driftboard.lab.runner import Crew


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


def _words(given: dict[str, list[str] | None]) -> list[str]:
    return [word for flag, values in given.items() for value in values or [] for word in (flag, value)]


def train(
    game: flags.GameName,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The network. Run again with it to go on.")
    ],
    players: flags.Players = None,
    option: flags.Options = None,
    changes: flags.Changes = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=A,B,C", help="Train one network on all of these: an option, a path or players."),
    ] = None,
    games: Annotated[int, typer.Option(min=1, help="In all, with those of earlier runs.")] = 4000,
    minutes: Annotated[float | None, typer.Option(min=0, help="Stop after the generation that passes this.")] = None,
    generation: Annotated[
        int | None, typer.Option(min=2, help="Games between two fittings. By default, what suits the game and --games.")
    ] = None,
    start: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="Begin with this network, not the game's own.")
    ] = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Begin with no network.")] = False,
    seed: Annotated[int, typer.Option(help="One seed gives the same network.")] = 0,
    iterations: Annotated[int, typer.Option(min=1, help="Playouts at each decision. With 1 there are none.")] = 1,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = "",
    as_json: flags.Json = False,
) -> None:
    """Train `master` by self-play, for any game, content or variant. The bot master@FILE plays with the result."""
    require("numpy", "train")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are too small to share out
    from driftboard.lab.training import planning, telling

    tables = _games(game, players, flags.option_values(game, option, changes), vary or [])
    flags.warn(*tables)
    seats = [str(players)] if players else None
    typed = _words({"--players": seats, "--option": option, "--set": changes, "--vary": vary})
    start = flags.at_home(start) if start else None
    request = planning.Request(tables, flags.at_home(output), games, generation, start, fresh, seed, iterations, typed)
    end = math.inf if minutes is None else time.monotonic() + 60 * minutes
    with planning.opened(request) as course, contextlib.closing(Crew(lab.machines(workers, scheduler))) as crew:
        size = course.standing.generation
        try:
            print(telling.opening(course, games), file=sys.stderr)
            with flags.progress_bar(max(course.games, math.ceil(games / size) * size)) as progress:
                progress(course.games)
                while course.games < games and (not course.curve or time.monotonic() < end):
                    print(telling.generation(course.go_on(crew, progress)), file=sys.stderr, flush=True)
        except KeyboardInterrupt:
            print(telling.stopped(course), file=sys.stderr)
            raise
    print(json.dumps(telling.as_json(course)) if as_json else "\n".join(telling.summary(course)))
