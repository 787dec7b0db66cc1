"""`driftboard lab export`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from driftboard.cli import flags, lab
from driftboard.engine.errors import require
from driftboard.lab.lineup import Lineup


def export(
    game: flags.GameName,
    output: Annotated[
        Path,
        typer.Option("--output", "-o", metavar="DIR|FILE.npz", help="A folder, which can be added to, or one file."),
    ],
    players: flags.Players = None,
    bots: flags.Bots = "medium",
    games: Annotated[int, typer.Option(min=1, help="In all, with those of earlier runs.")] = 100,
    seed: flags.Seed = 0,
    option: flags.Options = None,
    changes: flags.Changes = None,
    skip_forced: Annotated[bool, typer.Option("--skip-forced", help="Leave out steps with one legal action.")] = False,
    reward: Annotated[str, typer.Option(help="What an outcome is: win, rank, score or lead.")] = "win",
    dense_actions: Annotated[bool, typer.Option("--dense-actions", help="Number only players' actions.")] = False,
    scaled: Annotated[bool, typer.Option("--scaled", help="Keep observations within -1 and 1.")] = False,
    planes: Annotated[bool, typer.Option("--planes", help="Add the board as planes.")] = False,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = "",
    seconds: flags.Seconds = None,
    iterations: flags.Iterations = None,
    as_json: flags.Json = False,
) -> None:
    """Write bot games as NumPy arrays: observations, masks, the search's policy and outcomes."""
    require("numpy", "train")
    from driftboard.adapters.options import Options
    from driftboard.lab.exporting.export import export as write

    names, output = flags.names(bots), flags.at_home(output)
    loaded = flags.load(game, flags.seats(players, names), option, changes)
    lineup = Lineup.of("", loaded, names, seconds, iterations)
    options = Options(loaded, skip_forced, reward, dense_actions, scaled, planes)
    try:
        with flags.progress_bar(games) as progress:
            index = write(lineup, options, games, seed, output, lab.machines(workers, scheduler), progress)
    except KeyboardInterrupt:
        print("Stopped. The finished games are kept, and the same command goes on.", file=sys.stderr)
        raise
    played, decisions = index["games"], index["decisions"]
    if as_json:
        print(json.dumps({"output": str(output), "games": played, "decisions": decisions}))
    else:
        print(f"{output} has {decisions:,} decisions from {played:,} bot game{'s' * (played != 1)}")
