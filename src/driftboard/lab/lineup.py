"""A game with its bots: all that is needed to play it again from a seed, in any process."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from driftboard.bots.bot import Bot
from driftboard.bots.levels import seeded_maker
from driftboard.engine import registry
from driftboard.engine.errors import OptionError
from driftboard.engine.game import Game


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

    @classmethod
    def of(
        cls, label: str, game: Game, bots: list[str], seconds: float | None = None, iterations: int | None = None
    ) -> "Lineup":
        if len(bots) not in (1, game.players):
            raise OptionError(f"--bots needs one name, or one for each of the {game.players} seats, not {len(bots)}")
        seated = bots * (game.players // len(bots))
        lineup = cls(
            label, game.name, game.players, game.options, seated, seconds, iterations, rules_version=game.rules_version
        )
        lineup.makers(game)  # an unknown bot fails here, before any work starts
        return lineup

    def game(self) -> Game:
        return registry.create(self.name, self.players, self.options, self.rules_version)

    def makers(self, game: Game) -> list[Callable[[int], Bot]]:
        return [seeded_maker(bot, game, self.seconds, self.iterations) for bot in self.bots]

    def seating(self, number: int) -> list[int]:
        """Which bot sits in each seat in a numbered game."""
        return [(seat - number * self.rotate) % self.players for seat in range(self.players)]


def duel(game: Game, bot: str, table: str, seconds: float | None = None, iterations: int | None = None) -> Lineup:
    """One bot against a table of another."""
    lineup = Lineup.of(f"{bot} against {table}", game, [bot] + [table] * (game.players - 1), seconds, iterations)
    lineup.rotate = True
    return lineup
