"""Playing the games of an export. Workers send back only moves and playouts, which are small."""

from dataclasses import dataclass
from typing import Any

from driftboard.bots.bot import Bot, GuestBot
from driftboard.bots.play import game_seed, play_game
from driftboard.engine.errors import Error
from driftboard.engine.game import Game, State
from driftboard.lab.lineup import Lineup

Visits = dict[int, float]  # by action


@dataclass
class Played:
    actions: list[int]
    visits: dict[int, Visits]  # by step, where a bot searched


class _Noting(Bot):
    """Plays as another bot does, and notes the `search_visits()` of one that has them."""

    def __init__(self, bot: Bot, visits: dict[int, Visits]) -> None:
        super().__init__(bot.game)
        self.bot = bot
        self.visits = visits
        self.searcher: Any = bot.guest if isinstance(bot, GuestBot) else bot

    def choose(self, state: State) -> int:
        action = self.bot.choose(state)
        if hasattr(self.searcher, "search_visits"):
            visits = {int(tried): float(count) for tried, count in self.searcher.search_visits().items() if count > 0}
            if visits and not visits.keys() <= set(state.legal_actions()):
                raise Error(f"bot {type(self.searcher).__name__}: search_visits() has an action that is not legal")
            if visits:
                self.visits[state.steps] = visits
        return action


def _play(game: Game, makers: list[Any], seed: int) -> Played:
    played = Played([], {})
    noting: list[Any] = [lambda seed, make=make: _Noting(make(seed), played.visits) for make in makers]
    play_game(game, noting, seed, played.actions)
    return played


def play(lineup: Lineup, seed: int, numbers: range) -> list[Played]:
    """The games that `simulate` plays with this seed."""
    game = lineup.game()
    makers = lineup.makers(game)
    return [_play(game, makers, game_seed(seed, number)) for number in numbers]
