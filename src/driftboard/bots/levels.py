"""Bots by name."""

import functools
import math
import os
import pkgutil
import re
import secrets
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from driftboard.bots.biased import BiasedBot
from driftboard.bots.bot import Bot, GuestBot, PlanningBot, SearchBot
from driftboard.bots.habits import Habits, biases_in, without_biases
from driftboard.bots.master import stored
from driftboard.bots.master.bot import MasterBot, MasterStrategy
from driftboard.bots.master.making import network_from, network_of, new_insight, read_for
from driftboard.bots.master.scripts import Commitment, Scripted
from driftboard.bots.master.value import ValueNetwork
from driftboard.bots.strategy import Plan, Strategy
from driftboard.engine import registry
from driftboard.engine.errors import Error, OptionError, quote, unknown
from driftboard.engine.game import Game, State
from driftboard.engine.rng import Rng

LEVELS = ("random", "easy", "medium", "hard")
ALL_LEVELS = (*LEVELS, "master")
SECONDS = {"medium": 0.1, "hard": 1.0, "master": 1.0}
TRAINED = "master@"  # and a network's file
QUICK = "quick"  # the rules of thumb that playouts go by
SCRIPT = "script@"  # and its name
YARDSTICKS = {"mcts": "driftboard.bots.mcts:MctsBot", "openspiel": "driftboard.adapters.openspiel:MctsBot"}
# A setting has no dot or slash, which tells it from the end of a path.
_SETTING = r"/iterations=(?P<iterations>[^/.]*)|/commit=(?P<commitment>[^/.]*)"
_MASTER = re.compile(rf"master(?:@(?P<file>.*?))?(?:{_SETTING}){{0,2}}", re.DOTALL)


@dataclass(frozen=True)
class MasterName:
    """`master` or `master@FILE`, and either with `/iterations=N` or `/commit=NAME` after it."""

    file: Path | None
    iterations: int | None
    commitment: str | None = None


def master_name(name: str) -> MasterName | None:
    """None for any other bot."""
    name = without_biases(name)
    match = _MASTER.fullmatch(name)
    is_miswritten = re.search(r"/iter\w*=\d*$", match["file"] or "") if match else name.startswith("master/")
    if is_miswritten:
        raise OptionError(f"bot {quote(name)} should be written as master/iterations=1 or {TRAINED}FILE/iterations=1")
    if match is None:
        return None
    file, iterations = match["file"], match["iterations"]
    if file == "":
        raise OptionError(f"{TRAINED} needs the file of a network after it, as in {TRAINED}mine.json")
    if iterations is not None and not re.fullmatch("[1-9][0-9]{0,9}", iterations):
        raise OptionError(f"a bot's iterations must be a whole number from 1, not {quote(iterations)}")
    path = Path(os.path.expanduser(file)) if file else None
    return MasterName(path, int(iterations) if iterations else None, match["commitment"])


class _Steady(Strategy):
    """Plays by a strategy's rules of thumb, without a beginner's slips."""

    def __init__(self, strategy: Strategy) -> None:
        super().__init__(strategy.game)
        self.strategy = strategy

    def plans(self, state: State, rng: Rng, most: int) -> list[Plan]:
        return self.strategy.plans(state, rng, most)

    def quick(self, state: State, rng: Rng) -> list[int]:
        return self.strategy.quick(state, rng)

    def worth(self, state: State, seat: int) -> float:
        return self.strategy.worth(state, seat)


class _FirstThought(_Steady):
    """Takes the plan that a strategy likes best before any search."""

    def quick(self, state: State, rng: Rng) -> list[int]:
        return self.plans(state, rng, 1)[0].actions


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


def network_file(name: str, game: Game) -> stored.Stored | None:
    """The checked file that a bot plays with, if it is a master and has one."""
    if (master := master_name(name)) is None:
        return None
    insight = new_insight(strategy_of(game))
    path = master.file or insight.shipped
    return read_for(path, insight) if path else None


def bot(
    name: str, game: Game, seed: int | None = None, seconds: float | None = None, iterations: int | None = None
) -> Bot:
    """Make a bot. `seconds` limits each step; with `iterations` alone the clock plays no part.

    A name may end in weights for the game's strategy, as in "medium/turn_round=8". "master@FILE" plays
    with a network from `driftboard lab train`, and a master's name may end in "/iterations=1", which overrules ours.
    """
    return bot_maker(name, game, seconds, iterations)(secrets.randbits(48) if seed is None else seed)


def bot_maker(
    name: str,
    game: Game,
    seconds: float | None = None,
    iterations: int | None = None,
    network: stored.Stored | None = None,
) -> Callable[[int], Bot]:
    """A function from a seed to a new bot. A master that is given a `network` reads no file."""
    if seconds is not None and not 0 < seconds < math.inf:
        raise OptionError(f"seconds must be above 0, not {quote(seconds)}")
    if iterations is not None and iterations < 1:
        raise OptionError(f"iterations must be at least 1, not {quote(iterations)}")
    if biases := biases_in(name):
        make, habits = bot_maker(without_biases(name), game, seconds, iterations, network), Habits(game, biases)
        return lambda seed: BiasedBot(make(seed), habits, seed)
    if name == "random":
        return functools.partial(Bot, game)
    if name == QUICK:
        steady = _Steady(strategy_of(game))
        return lambda seed: PlanningBot(game, seed, steady, float(seconds or 0))
    if name in YARDSTICKS:
        yardstick = pkgutil.resolve_name(YARDSTICKS[name])
        limit = seconds or (0.0 if iterations else SECONDS["hard"])
        return lambda seed: GuestBot(game, yardstick(game, seed, limit, iterations or 0))
    if master := master_name(name):
        network = network or network_file(name, game)
        return _master_maker(game, network, seconds, master.iterations or iterations, _commitment(master, game))
    if name.startswith(SCRIPT):
        scripted = _scripted(name.removeprefix(SCRIPT), game)
        return lambda seed: PlanningBot(game, seed, scripted, float(seconds or 0))
    if ":" in name:
        guest = _import_guest(name)
        return lambda seed: GuestBot(game, guest(game, seed))
    level, *settings = name.split("/")
    if level not in LEVELS[1:]:
        known = [*ALL_LEVELS, QUICK, f"{TRAINED}FILE", f"{SCRIPT}NAME", *YARDSTICKS, "module:Class"]
        raise OptionError(unknown("bot", name, known))
    strategy = _reweighted(game, settings) if settings else strategy_of(game)
    if level == "easy":
        return lambda seed: PlanningBot(game, seed, strategy, float(seconds or 0))
    if level == "hard":
        strategy = strategy.expert() if settings else expert_of(game)
    if seconds is None and iterations is None:
        seconds, iterations = SECONDS[level], default_playouts(level, game)
    return lambda seed: SearchBot(game, seed, strategy, iterations or 0, float(seconds or 0))


def seeded_maker(
    name: str, game: Game, seconds: float | None, iterations: int | None, network: stored.Stored | None = None
) -> Callable[[int], Bot]:
    """Like `bot_maker`, but the clock plays no part unless `seconds` is given, so that one seed gives one game."""
    if seconds is None and iterations is None:
        if master_name(name):
            network = network or network_file(name, game)
            iterations = new_insight(strategy_of(game)).playouts if network else default_playouts("hard", game)
        elif (level := name.split("/")[0]) in SECONDS:
            iterations = default_playouts(level, game)
    return bot_maker(name, game, seconds, iterations, network)


def default_playouts(level: str, game: Game) -> int:
    if level == "master":
        return master_of(game).hard_playouts
    return expert_of(game).hard_playouts if level == "hard" else strategy_of(game).medium_playouts


def _commitment(master: MasterName, game: Game) -> Commitment | None:
    if master.commitment is None:
        return None
    commitments = new_insight(strategy_of(game)).commitments
    if not commitments:
        raise OptionError("master knows no commitments in this game with these components; use /prefer= and /avoid=")
    if master.commitment not in commitments:
        raise OptionError(unknown("commitment", master.commitment, commitments))
    return commitments[master.commitment]


def _master_maker(
    game: Game, file: stored.Stored | None, seconds: float | None, iterations: int | None, commitment: Commitment | None
) -> Callable[[int], Bot]:
    if file is None and iterations == 1:
        return lambda seed: PlanningBot(game, seed, _FirstThought(expert_of(game)), float(seconds or 0))
    if file is None:
        return bot_maker("hard", game, seconds, iterations)
    rough = strategy_of(game)
    insight = new_insight(rough)
    network = network_of(file, insight)
    if seconds is None and iterations is None:
        seconds, iterations = SECONDS["master"], insight.playouts

    def make(seed: int) -> Bot:
        own = new_insight(rough, network)
        own.commitment = commitment
        return MasterBot(own, seed, iterations or 0, float(seconds or 0))

    return make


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
        if key == "iterations" and key not in weights:
            raise OptionError("only a master's name takes /iterations; for the other levels, give --iterations")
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
        meant = f"; a trained master is written {TRAINED}FILE" * name.startswith("master:")
        meant += "; name a module without its folder and .py, as in my_bot:Greedy" * (".py:" in name)
        raise OptionError(f"cannot load bot {quote(name)}: {error}{meant}") from error
    if not hasattr(guest, "choose"):
        raise OptionError(f"bot {quote(name)} has no choose(state) method")
    return guest
