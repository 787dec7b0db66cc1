"""How long a study will take, from a moment's play."""

import contextlib
import functools
import time
from collections.abc import Callable
from dataclasses import replace

from driftboard.bots.bot import Bot
from driftboard.bots.play import game_seed, play_game
from driftboard.engine.game import State
from driftboard.lab.cluster import Cluster
from driftboard.lab.design import Study
from driftboard.lab.lineup import Lineup
from driftboard.lab.watching import Watcher
from driftboard.lab.withholding import Withholder

SECONDS = 0.3  # of play for each lineup that is sampled
MOST_GAMES = 30
SAMPLED = 3  # variants
OVERHEAD = 3.0  # seconds, to start a worker and write the report


class _TimeIsUp(Exception):
    pass


class _Hurried(Bot):
    """Ends the game when the time is up."""

    def __init__(self, make: Callable[[int], Bot], deadline: float, seed: int) -> None:
        self.bot = make(seed)
        super().__init__(self.bot.game)
        self.deadline = deadline

    def choose(self, state: State) -> int:
        if time.process_time() > self.deadline:
            raise _TimeIsUp
        return self.bot.choose(state)


def _playing(lineup: Lineup, seed: int, usual_steps: int) -> float:
    """Seconds for a game. One that is too slow to finish here is taken to have the usual number of steps."""
    makers = lineup.makers(game := lineup.game())
    began, games, actions = time.process_time(), 0, list[int]()
    hurried = [functools.partial(_Hurried, make, began + SECONDS) for make in makers]
    with contextlib.suppress(_TimeIsUp):
        while games < MOST_GAMES:
            play_game(game, [hurried[bot] for bot in lineup.seating(games)], game_seed(seed, games), actions)
            games, actions = games + 1, []
    return (time.process_time() - began) / (games + min(0.9, (len(actions) + 1) / usual_steps))


def _one_game(lineup: Lineup, study: Study) -> float:
    """What does not depend on the bots is measured in a game between easy ones."""
    game, actions = lineup.game(), list[int]()
    easy = replace(lineup, bots=["easy"] * lineup.players).makers(game)
    play_game(game, easy, study.seed, actions)
    playing = _playing(lineup, study.seed, len(actions))
    if lineup.rotate:
        return playing
    watcher, began = Watcher(game, easy), time.process_time()
    watcher.measured(actions)
    counting = time.process_time() - began
    forks = Withholder(game, easy, study.without).first_uses(actions).values()
    return counting + playing * (1 + sum(1 - step / len(actions) for step, _ in forks))


def seconds_for(study: Study, scheduler: str = "") -> float:
    """On one core of this machine, or on a cluster of such cores."""
    spread = {round(n * (len(study.variants) - 1) / (SAMPLED - 1)) for n in range(SAMPLED)}
    each = sum(_one_game(study.variants[n], study) for n in sorted(spread)) / len(spread)
    duels = sum(_one_game(duel, study) for duel in study.duels if study.duel_games)
    cores = 1
    if scheduler:
        with contextlib.closing(Cluster(scheduler)) as cluster:
            cores = max(1, cluster.threads())
    return OVERHEAD + (each * study.games * len(study.variants) + duels * study.duel_games) / cores
