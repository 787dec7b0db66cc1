"""Playing bot games into a folder of shards, or into one file."""

import contextlib
import functools
import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from driftboard.adapters.options import Options
from driftboard.engine.errors import OptionError
from driftboard.lab.exporting.arrays import arrays_of
from driftboard.lab.exporting.games import play
from driftboard.lab.exporting.shards import Shards
from driftboard.lab.lineup import Lineup
from driftboard.lab.locking import claimed
from driftboard.lab.runner import Machines, in_order

LOCK = "run.lock"
OTHER_FORMATS = (".csv", ".h5", ".hdf5", ".json", ".jsonl", ".npy", ".parquet", ".pkl", ".pt")


def _settings(lineup: Lineup, options: Options, seed: int) -> dict[str, Any]:
    """All that decides what an export holds, but for the number of games."""
    return {
        "game": lineup.name,
        "players": lineup.players,
        "options": lineup.options,
        "rules_version": lineup.rules_version,
        "bots": lineup.bots,
        "networks": {bot: hashlib.sha256(data).hexdigest() for bot, data in lineup.networks.items()},
        "seconds": lineup.seconds,
        "iterations": lineup.iterations,
        "seed": seed,
        "skip_forced": options.skip_forced,
        "reward": options.reward.weights,
        "dense_actions": options.actions.dense,
        "scaled": options.encoder.scaled,
        "planes": options.board is not None,
    }


def _about(options: Options) -> dict[str, Any]:
    """What the arrays' columns are."""
    layout = {name: [places.start, places.stop] for name, places in options.encoder.layout.items()}
    about = {"layout": layout, "notations": options.actions.notations}
    if board := options.board:
        return about | {"plane_names": board.names, "cells": board.cells, "adjacency": board.adjacency.tolist()}
    return about


def export(
    lineup: Lineup,
    options: Options,
    games: int,
    seed: int,
    output: Path,
    machines: Machines,
    progress: Callable[[int], None],
) -> dict[str, Any]:
    """Go on from what `output` has, and return the index. One file is made from a folder beside it, at the end."""
    is_one_file = output.suffix.lower() == ".npz"
    if output.exists() and (is_one_file or not output.is_dir()):
        raise OptionError(f"{output} exists already; choose another name, or a folder, which can be added to")
    if output.suffix.lower() in OTHER_FORMATS and not output.exists():
        raise OptionError(f"an export is a folder or an .npz file, and cannot be written as {output.suffix}")
    folder = output.with_name(f"{output.name}.shards") if is_one_file else output
    with claimed(folder, name=LOCK):
        shards = Shards(folder, _settings(lineup, options, seed), _about(options))
        numbers = range(shards.count("games"), games)
        progress(min(numbers.start, games))
        try:
            with contextlib.closing(in_order(functools.partial(play, lineup, seed), numbers, machines)) as batches:
                for batch, results in batches:
                    for number, played in zip(batch, results, strict=True):
                        shards.add(arrays_of(options, played, number))
                    progress(batch.stop)
        finally:
            shards.save()
        if is_one_file:
            shards.join(folder / output.name)
            (folder / output.name).replace(output)
            shards.delete()
    if is_one_file:
        with contextlib.suppress(OSError):  # somebody has put files of their own there
            (folder / LOCK).unlink(missing_ok=True)
            folder.rmdir()
    return shards.index()
