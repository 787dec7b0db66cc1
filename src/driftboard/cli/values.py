"""The command that lists what `--set` can change."""

import dataclasses
import json
from pathlib import Path
from typing import Annotated

import typer

from driftboard.cli import flags
from driftboard.engine import registry
from driftboard.engine.errors import OptionError, quote
from driftboard.engine.values import listed


def values(
    game: flags.GameName,
    words: Annotated[list[str] | None, typer.Argument(help="Only those whose path or name holds all these.")] = None,
    option: flags.Options = None,
    changes: flags.Changes = None,
    as_json: flags.Json = False,
) -> None:
    """List the paths that --set and --vary take, with their values, names and ranges."""
    data = registry.in_force_for(game, flags.option_values(game, option, changes), Path()).data
    search = " ".join(words or [])
    found = listed(data, search)
    if not found:
        cause = f"no path or name holds {quote(search)}{data.guess(search)}" if search else "there is nothing to set"
        raise OptionError(f"{game}: {cause}")
    if as_json:
        print(json.dumps([dataclasses.asdict(value) for value in found]))
        return
    for value in found:
        shown = value.text if value.text and "\n" not in value.text else json.dumps(value.value)
        shown = "(not given)" if value.value is None else shown
        print(f"{value.path} = {shown}".ljust(44), f" {value.name} ({value.wanted})")
