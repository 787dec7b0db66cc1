"""The commands that search for an answer: a design, an exploit, or the order of some bots."""

import contextlib
import re
import secrets
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from driftboard.cli import flags
from driftboard.cli.lab import machines
from driftboard.engine import registry
from driftboard.engine.errors import OptionError, quote
from driftboard.engine.typed import spread
from driftboard.lab import saving
from driftboard.lab.design import merged
from driftboard.lab.extras import check_extras
from driftboard.lab.reporting.page import Told, as_json

Folder = Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="Run again with it to go on.")]
_NUMBER = r"\d+(?:\.\d+)?"


def _tell(told: Told, is_json: bool, folder: Path | None) -> None:
    if is_json:
        print(as_json(told.as_data() | ({"report": str(folder / "report.html")} if folder else {})))
    else:
        flags.tell(told.verdict, told.headlines, folder)


@contextlib.contextmanager
def _resumable() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        print("Stopped. The games so far are kept; run the same command again to go on.", file=sys.stderr)
        raise


def _limit(text: str, flag: str) -> float | None:
    """A share, from points or per cent."""
    if text.strip().lower() in ("none", "any"):
        return None
    if not (found := re.fullmatch(rf"\s*({_NUMBER})\s*%?\s*", text)) or not 0 < float(found[1]) <= 100:
        raise OptionError(f"{flag} is a number above 0 and up to 100, or none, not {quote(text)}")
    return float(found[1]) / 100


def _span(text: str) -> tuple[float, float] | None:
    found = re.fullmatch(rf"\s*({_NUMBER})\s*(?:\.\.|-)\s*({_NUMBER})\s*", text)
    if text and not (found and float(found[1]) < float(found[2])):
        raise OptionError(f"--length is a range from the shorter to the longer, such as 15..25, not {quote(text)}")
    return (float(found[1]), float(found[2])) if found else None


def _counts(texts: list[str]) -> list[int]:
    if wrong := [text for text in texts if not text.isdecimal()]:
        raise OptionError(f"--players is a count or several, such as 2,3,4 or 2..4, not {quote(wrong[0])}")
    return list(dict.fromkeys(map(int, texts)))


def search(
    game: flags.GameName,
    output: Folder,
    vary: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=A..B", help="An option or a path, and the values to try. Repeat it for more."),
    ] = None,
    players: Annotated[
        str, typer.Option(metavar="2,3,4", help="The design must serve each. By default, the fewest.")
    ] = "",
    bots: flags.Bots = "easy",
    fair: Annotated[str, typer.Option(metavar="POINTS", help="How far a seat may be from fair, or none.")] = "3",
    stalls: Annotated[str, typer.Option(metavar="PERCENT", help="How many games may stall, or none.")] = "2",
    length: Annotated[str, typer.Option(metavar="A..B", help="The mean length, in turns or rounds.")] = "",
    most_changes: Annotated[int | None, typer.Option(min=0, help="Fewer are preferred in any case.")] = None,
    trials: Annotated[int, typer.Option(min=1, help="Designs to propose.")] = 120,
    games: Annotated[int, typer.Option(min=2, help="For a promising design, at each count.")] = 400,
    finalists: Annotated[int, typer.Option(min=1, max=8, help="Designs to confirm.")] = 2,
    confirm: Annotated[int, typer.Option(min=2, help="Games on fresh seeds for each, at each count.")] = 2000,
    seed: flags.Seed = 0,
    option: flags.Options = None,
    changes: flags.Changes = None,
    iterations: flags.Iterations = None,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = "",
    is_json: flags.Json = False,
) -> None:
    """Find the values that best meet your goals, and confirm them on fresh seeds."""
    check_extras("optuna")
    from driftboard.lab.searching import search as searching
    from driftboard.lab.searching.goals import Goals
    from driftboard.lab.searching.space import Space

    options = flags.option_values(game, option, changes)
    ranges = {key: list(dict.fromkeys(texts)) for key, texts in merged(flags.axes(game, vary or [])).items()}
    counts = _counts([*spread(flags.names(players) if players else []), *ranges.pop("players", [])])
    names = flags.names(bots)
    counts = counts or [registry.configure(game, flags.seats(None, names), options, Path()).players]
    goals = Goals(_limit(fair, "--fair"), _limit(stalls, "--stalls"), _span(length), most_changes)
    if goals == Goals(None, None, None, most_changes):
        raise OptionError("a search needs a goal: give --fair, --stalls or --length")
    space, effort = (
        Space(game, options, counts, ranges, names, iterations),
        searching.Effort(trials, games, finalists, confirm, seed),
    )
    with _resumable(), flags.stages() as progress:
        told = searching.search(space, goals, effort, output, machines(workers, scheduler), progress)
    _tell(told, is_json, output)


def exploit(
    game: flags.GameName,
    output: Folder,
    players: flags.Players = None,
    bots: Annotated[str, typer.Option(help="The bot that fills the table to beat.")] = "hard",
    games: Annotated[int, typer.Option(min=1, help="Against that table, on fresh seeds.")] = 60,
    base: Annotated[str, typer.Option(metavar="BOT", help="Makes the choices that no bias settles.")] = "quick",
    screen: Annotated[str, typer.Option(metavar="BOT", help="A fast table, at which strategies grow.")] = "quick",
    heat: Annotated[int, typer.Option(min=1, help="Games that each strategy gets at least.")] = 6,
    starts: Annotated[int, typer.Option(min=1, max=20, help="Strategies to grow.")] = 2,
    steps: Annotated[int, typer.Option(min=0, help="Times that each may be improved.")] = 4,
    seed: flags.Seed = 0,
    option: flags.Options = None,
    changes: flags.Changes = None,
    iterations: flags.Iterations = None,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = "",
    is_json: flags.Json = False,
) -> None:
    """Hunt for a simple strategy that beats a table of good bots, and say what it does."""
    check_extras()
    from driftboard.lab.exploits import finder

    table, *others = flags.names(bots)
    if set(others) - {table}:
        raise OptionError("--bots is the one bot that fills the table, such as hard or master/iterations=1")
    terms = finder.Terms(table, base, screen, heat, starts, steps, games, seed, iterations)
    made = flags.load(game, players, option, changes)
    with _resumable(), flags.stages() as progress:
        told = finder.find(made, terms, output, machines(workers, scheduler), progress)
    _tell(told, is_json, output)


def tournament(
    game: flags.GameName,
    bots: Annotated[
        str, typer.Option(help="Any number of them, such as easy,medium,master/iterations=1,module:Class.")
    ] = "random,easy,medium",
    players: flags.Players = None,
    games: Annotated[
        int, typer.Option(min=1, help="In all. It is rounded up, so that all have each seat alike.")
    ] = 240,
    seed: Annotated[int | None, typer.Option(help="By default, a fresh one.")] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="DIR", help="For a report.")] = None,
    option: flags.Options = None,
    changes: flags.Changes = None,
    seconds: flags.Seconds = None,
    iterations: flags.Iterations = None,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = "",
    is_json: flags.Json = False,
) -> None:
    """Rate any number of bots, yours included, with intervals."""
    check_extras("choix")
    from driftboard.lab.tournaments import standings
    from driftboard.lab.tournaments import tournament as playing
    from driftboard.lab.trials import own_folder

    made, seed = flags.load(game, players, option, changes), secrets.randbits(32) if seed is None else seed
    plan = playing.planned(made, flags.names(bots), games, seed, seconds, iterations)
    with own_folder(output, "tournament.json", "a tournament") if output else contextlib.nullcontext() as terms:
        with flags.progress_bar(plan.games) as progress:
            table = standings.Table(plan, playing.play(plan, machines(workers, scheduler), progress))
        if terms:
            saving.write(terms, as_json({"game": game, "options": made.options, "bots": plan.bots, "seed": seed}))
            table.write(terms.parent)
    _tell(table.told(), is_json, output)
