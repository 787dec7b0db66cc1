"""`driftboard join`."""

import contextlib
import json
import math
import sys
from typing import Annotated, Any

import typer

from driftboard.bots import levels
from driftboard.cli import flags

NAME_LENGTH = 30  # of the name that a bot gets by default


def _ending(result: dict[str, Any]) -> str:
    if result["stopped"]:
        return f"The table has ended: {result['stopped']}"
    seat, winners = result["seat"], result["winners"]
    outcome = "lost" if seat not in winners else "won" if len(winners) == 1 else "shared the win"
    return f"The game is over, and seat {seat + 1} {outcome}. Scores by seat: {', '.join(map(str, result['scores']))}"


def join(
    link: Annotated[
        str, typer.Argument(metavar="LINK", help="A seat's link or the group's, from Invite. Put it in quotes.")
    ],
    bot: Annotated[str, typer.Option(help="module:Class for your own, or any of ours, such as master@FILE.")],
    name: Annotated[str | None, typer.Option(help="At the table. By default the seat's own, or the bot's.")] = None,
    seed: Annotated[int | None, typer.Option(help="For the bot. By default, a new one.")] = None,
    seconds: Annotated[float | None, typer.Option(help="Our bots search for this long at each step.")] = None,
    iterations: flags.Iterations = None,
    patience: Annotated[
        float | None, typer.Option(min=0, metavar="SECONDS", help="Give up after so long offline. By default, never.")
    ] = None,
    as_json: flags.Json = False,
) -> None:
    """Seat a program at a browser table, and play to the end of the game."""
    from driftboard.remote.links import read_link
    from driftboard.remote.player import PROGRAM, Player

    player = Player(
        read_link(link),
        lambda game: levels.bot(bot, game, seed, seconds, iterations),
        lambda news: print(news, file=sys.stderr, flush=True),
        math.inf if patience is None else patience,
    )
    kind = "master" if levels.master_name(bot) else bot.rpartition(":")[2]  # a file's path is not for others to see
    with contextlib.redirect_stdout(sys.stderr):  # whatever the bot prints is no part of the result
        result = player.play(name, kind[:NAME_LENGTH] + PROGRAM)
    print(json.dumps(result) if as_json else _ending(result))
