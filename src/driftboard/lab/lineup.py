"""A game with its bots: all that is needed to play it again from a seed, in any process."""

import functools
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from driftboard.bots.bot import Bot
from driftboard.bots.levels import network_file, seeded_maker
from driftboard.bots.master import stored
from driftboard.engine import registry
from driftboard.engine.errors import OptionError
from driftboard.engine.game import Game


def network_now(bot: str, game: Game) -> bytes | None:
    """What a master's file holds at present."""
    file = network_file(bot, game)
    return _shared(stored.text(file).encode()) if file else None


@functools.lru_cache(maxsize=16)
def _shared(data: bytes) -> bytes:
    """One object for equal ones, so that a worker is sent a network once for all lineups."""
    return data


@dataclass
class Lineup:
    label: str
    name: str
    players: int
    options: dict[str, Any]
    bots: list[str]
    seconds: float | None = None
    iterations: int | None = None
    rotate: bool = False  # whether the first bot moves on a seat with each game
    rules_version: int = 1
    # By bot, each master's file as it was at the start. A worker may not have it, and training may replace it.
    networks: dict[str, bytes] = field(default_factory=dict, repr=False)

    @classmethod
    def of(
        cls,
        label: str,
        game: Game,
        bots: list[str],
        seconds: float | None = None,
        iterations: int | None = None,
        networks: Mapping[str, bytes] | None = None,
    ) -> "Lineup":
        """A master that has one of the `networks` reads no file."""
        if len(bots) not in (1, game.players):
            raise OptionError(f"--bots needs one name, or one for each of the {game.players} seats, not {len(bots)}")
        seated = bots * (game.players // len(bots))
        lineup = cls(
            label, game.name, game.players, game.options, seated, seconds, iterations, rules_version=game.rules_version
        )
        for bot in dict.fromkeys(bots):
            if network := (networks or {}).get(bot) or network_now(bot, game):
                lineup.networks[bot] = network
        lineup.makers(game)  # an unknown bot fails here, before any work starts
        return lineup

    def game(self) -> Game:
        return registry.create(self.name, self.players, self.options, self.rules_version)

    def makers(self, game: Game) -> list[Callable[[int], Bot]]:
        networks = {bot: stored.parse(data) for bot, data in self.networks.items()}
        return [seeded_maker(bot, game, self.seconds, self.iterations, networks.get(bot)) for bot in self.bots]

    def seating(self, number: int) -> list[int]:
        """Which bot sits in each seat in a numbered game."""
        return [(seat - number * self.rotate) % self.players for seat in range(self.players)]


def duel(
    game: Game,
    bot: str,
    table: str,
    seconds: float | None = None,
    iterations: int | None = None,
    networks: Mapping[str, bytes] | None = None,
) -> Lineup:
    """One bot against a table of another."""
    bots = [bot] + [table] * (game.players - 1)
    lineup = Lineup.of(f"{bot} against {table}", game, bots, seconds, iterations, networks)
    lineup.rotate = True
    return lineup
