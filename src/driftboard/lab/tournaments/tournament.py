"""Any number of bots, at ever new tables, with the seats rotated on each seed."""

import contextlib
import functools
import math
import random
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from driftboard.bots.bot import Bot
from driftboard.bots.play import game_seed, play_game
from driftboard.engine.errors import OptionError, quote
from driftboard.engine.game import Game, State
from driftboard.engine.measures import parts_of_a_win
from driftboard.lab import tally
from driftboard.lab.lineup import Lineup
from driftboard.lab.runner import Machines, in_order
from driftboard.lab.tally import Tally
from driftboard.lab.withholding import share_of_win

BLOCKS = 200  # into which the deals are sorted, so that memory does not grow with their number


@dataclass
class Tournament:
    """A deal is one table on one seed, played once for each rotation of its seats."""

    entrants: list[Lineup]  # each has one bot in all seats
    games: int
    seed: int

    @property
    def players(self) -> int:
        return self.entrants[0].players

    @property
    def bots(self) -> list[str]:
        return [entrant.bots[0] for entrant in self.entrants]

    @property
    def round(self) -> int:
        """How many deals it takes for all bots to have had equally many seats."""
        return len(self.entrants) // math.gcd(len(self.entrants), self.players)

    def seating(self, number: int) -> list[int]:
        """Each round stands the bots in a new circle, and fills one table after another from it."""
        deal, turn = divmod(number, self.players)
        bots, (round_, table) = len(self.entrants), divmod(deal, self.round)
        circle = random.Random(game_seed(self.seed, round_)).sample(range(bots), bots)
        seated = [circle[(table * self.players + seat) % bots] for seat in range(self.players)]
        return seated[turn:] + seated[:turn]


@dataclass
class Standings:
    ahead: NDArray[np.float64]  # by block of deals, how often each bot finished ahead of each other. A tie is a half
    sums: Tally  # "wins" and "score", by bot


def planned(
    game: Game, bots: list[str], games: int, seed: int, seconds: float | None, iterations: int | None
) -> Tournament:
    """The games are rounded up, so that all bots have each seat equally often."""
    if twice := [bot for bot in bots if bots.count(bot) > 1]:
        raise OptionError(f"--bots names {quote(twice[0])} twice; in a tournament each bot is named once")
    if len(bots) < 2 or game.players < 2:
        raise OptionError("a tournament needs at least 2 players and 2 bots, such as --bots easy,medium,module:Class")
    tournament = Tournament([Lineup.of(bot, game, [bot], seconds, iterations) for bot in bots], games, seed)
    cycle = game.players * tournament.round
    tournament.games = -(-games // cycle) * cycle
    return tournament


def _places(end: State) -> list[tuple[bool, int]]:
    """The rules may break a tie, or let a lower score win."""
    return [(True, 0) if seat in end.winners() else (False, score) for seat, score in enumerate(end.scores())]


def _batch(tournament: Tournament, numbers: range) -> tuple[dict[int, NDArray[np.float64]], Tally]:
    game, bots = tournament.entrants[0].game(), tournament.bots

    @functools.cache
    def maker(bot: int) -> Callable[[int], Bot]:
        return tournament.entrants[bot].makers(game)[0]

    ahead: dict[int, NDArray[np.float64]] = {}
    sums: Tally = {}
    for number in numbers:
        deal, seating = number // game.players, tournament.seating(number)
        end = play_game(game, [maker(bot) for bot in seating], game_seed(tournament.seed, deal))
        block, places = ahead.setdefault(deal % BLOCKS, np.zeros((len(bots), len(bots)))), _places(end)
        counts: dict[str, dict[str, list[int]]] = {"wins": {}, "score": {}}
        for seat, bot in enumerate(seating):
            for other, rival in enumerate(seating):
                block[bot, rival] += (bot != rival) * (
                    (places[seat] > places[other]) + (places[seat] == places[other]) / 2
                )
            for key, amount, out_of in (
                ("wins", share_of_win(end, seat), parts_of_a_win(game.players)),
                ("score", end.scores()[seat], 1),
            ):
                so_far, occasions = counts[key].get(bots[bot], (0, 0))
                counts[key][bots[bot]] = [so_far + amount, occasions + out_of]
        tally.add_game(sums, counts, set())
    return ahead, sums


def play(tournament: Tournament, machines: Machines, progress: Callable[[int], None]) -> Standings:
    bots, deals = len(tournament.entrants), tournament.games // tournament.players
    standings = Standings(np.zeros((min(BLOCKS, deals), bots, bots)), {})
    with contextlib.closing(
        in_order(functools.partial(_batch, tournament), range(tournament.games), machines)
    ) as batches:
        for batch, (ahead, sums) in batches:
            for block, more in ahead.items():
                standings.ahead[block] += more
            tally.merge(standings.sums, sums)
            progress(batch.stop)
    return standings
