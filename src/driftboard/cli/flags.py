"""Flags that several commands share, and their progress bar."""

import contextlib
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from driftboard.engine import registry
from driftboard.engine.errors import OptionError, quote
from driftboard.engine.game import Game
from driftboard.engine.options import Option
from driftboard.engine.setting import read_typed, texts_to_vary

GameName = Annotated[str, typer.Argument(metavar="GAME", help="ice-miners, age-of-steam, flotilla or an added game.")]
Players = Annotated[int | None, typer.Option(help="By default, the fewest that the game allows.")]
Bots = Annotated[
    str,
    typer.Option(
        help="One bot for all seats, or one for each: random, easy, medium, hard, master, master@FILE, script@NAME, "
        "module:Class. As master/iterations=1 or master@FILE/iterations=1, a master does not search."
    ),
]
Games = Annotated[int, typer.Option(min=1)]
Seed = Annotated[int, typer.Option(help="One seed gives the same games.")]
Options = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="KEY=VALUE", help="A game option, or rules_version; repeat for more."),
]
Changes = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="PATH=VALUE", help="Any value that `driftboard values` lists; repeat for more."),
]
Workers = Annotated[int | None, typer.Option(min=1, max=512, help="By default, all cores.")]
Scheduler = Annotated[str, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")]
Seconds = Annotated[
    float | None, typer.Option(help="Search for this long at each step. Games then depend on the machine.")
]
Iterations = Annotated[
    int | None, typer.Option(help="Search this many playouts at each step. With 1, master does not search.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Output = Annotated[Path | None, typer.Option("--output", "-o", help="By default, standard output.")]
Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL", envvar="DRIFTBOARD_DATABASE", help="An SQLAlchemy URL. By default, SQLite in your data folder."
    ),
]


def setting(text: str, flag: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise OptionError(f"{flag} is written {'PATH' if flag == '--set' else 'KEY'}=VALUE, not {quote(text)}")
    return key.strip(), value


def option(game: str, key: str) -> Option:
    """One of a game's options, or its rules version, which flags set in the same way."""
    return Option(key, "", "number", 1) if key == "rules_version" else registry.box(game).option(key)


def option_values(game: str, texts: list[str] | None, changes: list[str] | None = None) -> dict[str, Any]:
    pairs = (setting(text, "--option") for text in texts or [])
    return with_set(game, {key: option(game, key).from_text(value) for key, value in pairs}, changes)


def with_set(game: str, options: dict[str, Any], changes: list[str] | None) -> dict[str, Any]:
    return read_typed(game, options, (setting(text, "--set") for text in changes or []), Path())


def axes(game: str, texts: list[str]) -> list[tuple[str, list[str]]]:
    """Each key of --vary, with the texts of its values."""
    pairs = (setting(text, "--vary") for text in texts)
    return [(key, texts_to_vary(game, key, values)) for key, values in pairs]


def at_home(path: Path) -> Path:
    """A shell leaves the ~ in --output=~/mine.json as it is."""
    return Path(os.path.expanduser(path))


def names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


def seats(players: int | None, bots: list[str]) -> int | None:
    """A list of bots says how many play, if nothing else does."""
    return len(bots) if players is None and len(bots) > 1 else players


def warn(*games: Game) -> None:
    """Say what may be a mistake in these games' options and content, before time is spent on them."""
    for warning in dict.fromkeys(text for game in games for text in registry.warnings_of(game)):
        print(f"warning: {warning}", file=sys.stderr)


def load(game: str, players: int | None, options: list[str] | None, changes: list[str] | None = None) -> Game:
    made = registry.configure(game, players, option_values(game, options, changes), Path())
    warn(made)
    return made


def write(text: str, output: Path | None, suffix: str = "") -> None:
    """With the `suffix` of the text's kind, it does not replace a map, a component file or a record of another."""
    if output is None:
        print(text.rstrip("\n"))
    elif suffix and output.suffix.lower() in {".toml", ".json"} - {suffix} and output.exists():
        raise OptionError(f"{output} exists already, and may hold your work; choose a name that ends in {suffix}")
    else:
        output.write_text(text, "utf-8")


def tell(verdict: str, headlines: list[str], folder: Path | None) -> None:
    print(verdict, *headlines, sep="\n- ")
    if folder is not None:
        print(f"The report is in {folder / 'report.html'}")


@contextlib.contextmanager
def stages(first: str = "Playing", size: int | None = None) -> Iterator[Callable[[str, int, int], None]]:
    """A progress bar, which is told what is being done, how much of it is, and how much there is."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), refresh_per_second=2, redirect_stdout=False) as bar:
        task = bar.add_task(first, total=size)

        def show(doing: str, done: int, total: int) -> None:
            if doing != bar.tasks[0].description:
                bar.reset(task)  # or the time that is left would go by the last stage's pace
            bar.update(task, description=doing, completed=done, total=total)

        yield show


@contextlib.contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int], None]]:
    with stages("Playing", total) as show:
        yield lambda played: show("Playing", played, total)
