"""Bots by name."""

import functools
import math
import pkgutil
import secrets
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from driftboard.bots.bot import Bot, GuestBot, PlanningBot, SearchBot
from driftboard.bots.master.bot import MasterBot, MasterStrategy
from driftboard.bots.master.making import network_from, new_insight
from driftboard.bots.master.scripts import Scripted
from driftboard.bots.master.value import ValueNetwork
from driftboard.bots.strategy import Strategy
from driftboard.engine import registry
from driftboard.engine.errors import Error, OptionError, quote, unknown
from driftboard.engine.game import Game

LEVELS = ("random", "easy", "medium", "hard")
ALL_LEVELS = (*LEVELS, "master")
SECONDS = {"medium": 0.1, "hard": 1.0, "master": 1.0}
TRAINED = "master@"  # and a network's file
SCRIPT = "script@"  # and its name
YARDSTICKS = {"mcts": "driftboard.bots.mcts:MctsBot", "openspiel": "driftboard.adapters.openspiel:MctsBot"}


@functools.lru_cache(maxsize=64)
def strategy_of(game: Game) -> Strategy:
    strategy: Strategy = registry.box(game.name).part("strategy")(game)
    return strategy


@functools.lru_cache(maxsize=64)
def expert_of(game: Game) -> Strategy:
    return strategy_of(game).expert()


def master_of(game: Game) -> Strategy:
    """What guides hints and reviews. It is for one thread. A game without a network has its expert."""
    network = _shipped_network(game)
    return expert_of(game) if network is None else MasterStrategy(new_insight(strategy_of(game), network))


@functools.lru_cache(maxsize=64)
def _shipped_network(game: Game) -> ValueNetwork | None:
    insight = new_insight(strategy_of(game))
    return None if insight.shipped is None else network_from(insight.shipped, insight)


def bot(
    name: str, game: Game, seed: int | None = None, seconds: float | None = None, iterations: int | None = None
) -> Bot:
    """Make a bot. `seconds` limits each step; with `iterations` alone the clock plays no part.

    A name may end in weights for the game's strategy, as in "medium/turn_round=8".
    """
    return bot_maker(name, game, seconds, iterations)(secrets.randbits(48) if seed is None else seed)


def bot_maker(
    name: str, game: Game, seconds: float | None = None, iterations: int | None = None
) -> Callable[[int], Bot]:
    """A function from a seed to a new bot."""
    if seconds is not None and not 0 < seconds < math.inf:
        raise OptionError(f"seconds must be above 0, not {quote(seconds)}")
    if iterations is not None and iterations < 1:
        raise OptionError(f"iterations must be at least 1, not {quote(iterations)}")
    if name == "random":
        return functools.partial(Bot, game)
    if name in YARDSTICKS:
        yardstick = pkgutil.resolve_name(YARDSTICKS[name])
        limit = seconds or (0.0 if iterations else SECONDS["hard"])
        return lambda seed: GuestBot(game, yardstick(game, seed, limit, iterations or 0))
    if name == "master" or name.startswith(TRAINED):
        return _master_maker(name, game, seconds, iterations)
    if name.startswith(SCRIPT):
        scripted = _scripted(name.removeprefix(SCRIPT), game)
        return lambda seed: PlanningBot(game, seed, scripted, float(seconds or 0))
    if ":" in name:
        guest = _import_guest(name)
        return lambda seed: GuestBot(game, guest(game, seed))
    level, *settings = name.split("/")
    if level not in LEVELS[1:]:
        raise OptionError(unknown("bot", name, [*ALL_LEVELS, f"{TRAINED}FILE", *YARDSTICKS, "module:Class"]))
    strategy = _reweighted(game, settings) if settings else strategy_of(game)
    if level == "easy":
        return lambda seed: PlanningBot(game, seed, strategy, float(seconds or 0))
    if level == "hard":
        strategy = strategy.expert() if settings else expert_of(game)
    if seconds is None and iterations is None:
        seconds, iterations = SECONDS[level], default_playouts(level, game)
    return lambda seed: SearchBot(game, seed, strategy, iterations or 0, float(seconds or 0))


def seeded_maker(name: str, game: Game, seconds: float | None, iterations: int | None) -> Callable[[int], Bot]:
    """Like `bot_maker`, but the clock plays no part unless `seconds` is given, so that one seed gives one game."""
    level = "master" if name.startswith(TRAINED) else name.split("/")[0]
    if seconds is None and iterations is None and level in SECONDS:
        iterations = default_playouts(name if level == "master" else level, game)
    return bot_maker(name, game, seconds, iterations)


def default_playouts(level: str, game: Game) -> int:
    if level.startswith(TRAINED):
        return new_insight(strategy_of(game)).playouts
    if level == "master":
        return master_of(game).hard_playouts
    return expert_of(game).hard_playouts if level == "hard" else strategy_of(game).medium_playouts


def _master_maker(name: str, game: Game, seconds: float | None, iterations: int | None) -> Callable[[int], Bot]:
    rough = strategy_of(game)
    if name == TRAINED:
        raise OptionError(f"{TRAINED} needs the file of a network after it, as in {TRAINED}mine.json")
    if name == "master":
        network = _shipped_network(game)
    else:
        network = network_from(Path(name.removeprefix(TRAINED)).expanduser(), new_insight(rough))
    if network is None:
        return bot_maker("hard", game, seconds, iterations)
    if seconds is None and iterations is None:
        seconds, iterations = SECONDS["master"], default_playouts(name, game)
    return lambda seed: MasterBot(new_insight(rough, network), seed, iterations or 0, float(seconds or 0))


def _scripted(name: str, game: Game) -> Strategy:
    scripts = new_insight(strategy_of(game)).scripts
    if name not in scripts:
        raise OptionError(unknown("script", name, scripts))
    return Scripted(scripts[name], strategy_of(game))


def _reweighted(game: Game, settings: list[str]) -> Strategy:
    strategy: Strategy = registry.box(game.name).part("strategy")(game)
    weights = dict(strategy.weights)
    for setting in settings:
        key, _, value = setting.partition("=")
        if key not in weights:
            raise OptionError(unknown("weight", key, weights))
        try:
            weights[key] = float(value)
        except ValueError:
            raise OptionError(f"weight {key} must be a number, not {quote(value)}") from None
    strategy.tune(weights)
    return strategy


def _import_guest(name: str) -> Any:
    if "" not in sys.path:
        sys.path.append("")  # people expect a module in the current folder to be found
    try:
        guest = pkgutil.resolve_name(name)
    except Error:
        raise
    except (ImportError, AttributeError, ValueError) as error:
        raise OptionError(f"cannot load bot {quote(name)}: {error}") from error
    if not hasattr(guest, "choose"):
        raise OptionError(f"bot {quote(name)} has no choose(state) method")
    return guest
