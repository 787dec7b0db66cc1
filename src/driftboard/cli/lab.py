"""The commands that play bot games."""

import itertools
import json
import logging
import secrets
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from driftboard.bots.levels import LEVELS
from driftboard.cli import flags
from driftboard.engine.errors import OptionError
from driftboard.lab import carrying, simulation, study
from driftboard.lab.arena import arena as run_arena
from driftboard.lab.design import combinations
from driftboard.lab.extras import check_extras
from driftboard.lab.lineup import Lineup, duel
from driftboard.lab.runner import Machines

app = typer.Typer(help="Playtest with bots.", no_args_is_help=True)


def machines(workers: int | None, scheduler: str) -> Machines:
    # Dask logs tracebacks and retries when it loses its scheduler, which our own error says in a line.
    for name in ("distributed.batched", "distributed.client"):
        logging.getLogger(name).addFilter(lambda record: False)  # a level would be undone when Dask is imported
    return Machines(workers, scheduler)


def simulate(
    game: flags.GameName,
    players: flags.Players = None,
    bots: flags.Bots = "random",
    games: flags.Games = 100,
    seed: flags.Seed = 0,
    option: flags.Options = None,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = "",
    seconds: flags.Seconds = None,
    iterations: flags.Iterations = None,
    as_json: flags.Json = False,
    changes: flags.Changes = None,
) -> None:
    """Play bot games and count the wins."""
    names = flags.names(bots)
    lineup = Lineup.of("", flags.load(game, flags.seats(players, names), option, changes), names, seconds, iterations)
    with flags.progress_bar(games) as progress:
        result = simulation.simulate(lineup, games, seed, machines(workers, scheduler), progress)
    if as_json:
        print(json.dumps(result))
        return
    played = f"{games:,} game{'s' * (games != 1)}"
    print(f"{played}, {result['steps']:,} steps, {result['steps'] / result['seconds']:,.0f} steps a second")
    for seat, (bot, wins, score) in enumerate(zip(lineup.bots, result["wins"], result["mean_scores"], strict=True)):
        print(f"seat {seat + 1} ({bot}): wins {wins / games:.1%}, mean score {score:.1f}")
    print("endings: " + ", ".join(f"{kind} {count / games:.1%}" for kind, count in result["endings"].items()))


def variants(game: str, options: dict[str, Any], texts: list[str]) -> list[tuple[str, dict[str, Any]]]:
    """Every combination of the varied values."""
    return combinations(game, options, flags.axes(game, texts), Path())


@app.command()
def report(
    game: flags.GameName,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="Run again with it to resume.")],
    players: flags.Players = None,
    bots: flags.Bots = "easy",
    games: Annotated[int, typer.Option(min=1, help="Of each variant.")] = 400,
    seed: flags.Seed = 0,
    option: flags.Options = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=A,B,C", help="An option, a path, players or rules_version. 6..10 is a range."),
    ] = None,
    skill_games: Annotated[
        int | None, typer.Option(min=0, help="Between each two bot levels; at most 60 by default.")
    ] = None,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = "",
    seconds: flags.Seconds = None,
    iterations: flags.Iterations = None,
    as_json: flags.Json = False,
    changes: flags.Changes = None,
    without: Annotated[
        list[str] | None,
        typer.Option(
            metavar="MOVE",
            help="Measure what a card or an action causes, by playing each game again without it: Envoy, "
            "'build depot', or 'play *' for each card. Repeat it for more.",
        ),
    ] = None,
) -> None:
    """Study a game, and write report.html, findings.json and games.csv."""
    check_extras()
    from driftboard.lab import report as reports

    names, options = flags.names(bots), flags.option_values(game, option, changes)
    design = study.design(
        game,
        flags.seats(players, names),
        options,
        variants(game, options, vary or []),
        names,
        games,
        seed,
        Path(),
        (seconds, iterations),
        skill_games,
        study.begun_in(output),
        without or [],
    )
    for bot in carrying.outdated(design.variants[0]):
        print(
            f"warning: the network of {bot} has changed since this study began. The study goes on with its own copy; "
            "choose another folder to study the new one",
            file=sys.stderr,
        )
    flags.warn(*(variant.game() for variant in design.variants))
    try:
        with flags.progress_bar(design.total) as progress:
            answer = reports.conduct(design, output, machines(workers, scheduler), progress)
    except KeyboardInterrupt:
        kept = f"{study.games_played(output):,} of {design.total:,} games are kept"
        print(f"Stopped. {kept}; run the same command again to go on.", file=sys.stderr)
        raise
    if as_json:
        print(json.dumps({"games": games * len(design.variants), "report": str(output / "report.html")} | vars(answer)))
        return
    flags.tell(answer.verdict, answer.headlines, output)


def _interval(figure: dict[str, float], style: str) -> str:
    return "{value:{s}} ({low:{s}} to {high:{s}})".format(s=style, **figure)


@app.command()
def arena(
    game: flags.GameName,
    players: flags.Players = None,
    bots: Annotated[
        str,
        typer.Option(
            help="A,B: one A against a table of B, such as master,hard or master@FILE/iterations=1,hard. "
            "By default, each level up to hard against the one below."
        ),
    ] = "",
    games: flags.Games = 100,
    seed: Annotated[int | None, typer.Option(help="By default, a fresh one.")] = None,
    option: flags.Options = None,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = "",
    seconds: flags.Seconds = None,
    iterations: flags.Iterations = None,
    as_json: flags.Json = False,
    changes: flags.Changes = None,
) -> None:
    """Measure a bot against a table of another, with seats rotated. `mcts` and `openspiel` are yardsticks."""
    names = flags.names(bots)
    if len(set(names[1:])) > 1:
        raise OptionError("--bots is one bot and the bot that fills the other seats, such as hard,medium")
    pairs = [(names[0], names[-1])] if bots else [(higher, lower) for lower, higher in itertools.pairwise(LEVELS)]
    made = flags.load(game, players, option, changes)
    duels = [duel(made, bot, table, seconds, iterations) for bot, table in pairs]
    with flags.progress_bar(games * len(duels)) as progress:
        results = run_arena(
            duels, games, secrets.randbits(32) if seed is None else seed, machines(workers, scheduler), progress
        )
    if as_json:
        print(json.dumps({"game": game, "results": results}))
        return
    for result in results:
        print("{bot} against {table}: {games} games of {players}, seed {seed}, with 95% intervals".format(**result))
        print(
            f"  wins {_interval(result['wins'], '.1%')}: "
            f"{_interval(result['times_fair_share'], '.2f')} times its fair share"
        )
        print(f"  leads the others' mean score by {_interval(result['lead'], '+.1f')} points")
        for name, score in result["scores"].items():
            thought = f"thinks {result['thinking_seconds'][name]:.3f} seconds in a game"
            print(f"  {name}: mean score {_interval(score, '.1f')}, {thought}")
        for name, share in result["failures"].items():
            print(f"  {name} {_interval(share, '.1%')}")


@app.command("game")
def remake(
    folder: Path,
    row: int,
    output: flags.Output = None,
    show: Annotated[bool, typer.Option("--open", help="Open it in the browser.")] = False,
    without: Annotated[str, typer.Option(metavar="MOVE", help="The game as it went without this.")] = "",
) -> None:
    """Give the game in a row of a study's games.csv, as a record."""
    record = study.remake(folder, row, without)
    if output is not None or not show:
        flags.write(json.dumps(record.to_dict()), output, ".json")
    if show:
        from driftboard.web import server

        server.serve("127.0.0.1", 0, "sqlite://", True, "", record)


@app.command("open")
def open_study(
    folder: Path, browser: Annotated[bool, typer.Option(help="Open the report in the browser.")] = True
) -> None:
    """Show a study's report, so that each figure's link opens its game."""
    from driftboard.web import server

    server.serve("127.0.0.1", 0, "sqlite://", browser, "", study=folder)
