"""How strong one bot is against a table of another."""

import contextlib
import functools
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from driftboard.bots.bot import Bot
from driftboard.bots.play import game_seed
from driftboard.engine.errors import require
from driftboard.engine.game import State
from driftboard.lab import tally
from driftboard.lab.lineup import Lineup
from driftboard.lab.runner import Machines, in_order
from driftboard.lab.statistics import estimate
from driftboard.lab.study import Study
from driftboard.lab.watching import Watcher


class _Timed(Bot):
    def __init__(self, make: Callable[[int], Bot], name: str, nanoseconds: Counter[str], seed: int) -> None:
        self.bot = make(seed)
        super().__init__(self.bot.game)
        self.name = name
        self.nanoseconds = nanoseconds

    def choose(self, state: State) -> int:
        began = time.perf_counter_ns()
        action = self.bot.choose(state)
        self.nanoseconds[self.name] += time.perf_counter_ns() - began
        return action


def _timing(lineup: Lineup, nanoseconds: Counter[str]) -> Watcher:
    game = lineup.game()
    makers = zip(lineup.makers(game), lineup.bots, strict=True)
    return Watcher(game, [functools.partial(_Timed, make, bot, nanoseconds) for make, bot in makers])


def _batch(study: Study, numbers: range) -> list[tally.Tally]:
    tallies: list[tally.Tally] = [{} for _ in study.duels]
    watchers: dict[int, Watcher] = {}
    nanoseconds: Counter[str] = Counter()
    for index in numbers:
        which, number = study.locate(index)
        lineup = study.duels[which]
        if which not in watchers:
            watchers[which] = _timing(lineup, nanoseconds)
        nanoseconds.clear()
        seating, rivals = lineup.seating(number), max(1, lineup.players - 1)
        end, measures = watchers[which].duel(game_seed(study.seed, number), seating, lineup.bots)
        own = end.scores()[seating.index(0)]
        measures.add("lead", lineup.bots[0], own * rivals - (sum(end.scores()) - own), rivals)
        for bot, seats in Counter(lineup.bots).items():
            measures.add("thinking", bot, nanoseconds[bot], seats * 10**9)
        tally.add_game(tallies[which], measures.counts, set())
    return tallies


def _figures(labels: dict[str, tally.Sums], share: bool) -> dict[str, dict[str, Any]]:
    found = {label: asdict(estimate(sums, share)) for label, sums in labels.items()}
    return {label: {key: one[key] for key in ("value", "low", "high")} for label, one in found.items()}


def arena(
    duels: list[Lineup], games: int, seed: int, machines: Machines, progress: Callable[[int], None]
) -> list[dict[str, Any]]:
    """The number of games is rounded up, so that the challenger has each seat equally often."""
    require("scipy", "lab")
    players = duels[0].players
    study = Study([], 0, duels, -(-games // players) * players, seed)
    totals: list[tally.Tally] = [{} for _ in duels]
    with contextlib.closing(in_order(functools.partial(_batch, study), range(study.total), machines)) as batches:
        for batch, tallies in batches:
            for total, more in zip(totals, tallies, strict=True):
                tally.merge(total, more)
            progress(batch.stop * games * len(duels) // study.total)
    results = []
    for lineup, total in zip(duels, totals, strict=True):
        wins = _figures(total["duel"], True)[lineup.bots[0]]
        results.append(
            {
                "bot": lineup.bots[0],
                "table": lineup.bots[-1],
                "players": players,
                "games": study.duel_games,
                "seed": seed,
                "wins": wins,
                "times_fair_share": {key: share * players for key, share in wins.items()},
                "scores": _figures(total["bot scores"], False),
                "failures": _figures(total.get("failures", {}), True),
                "lead": _figures(total["lead"], False)[lineup.bots[0]],
                "thinking_seconds": {bot: one["value"] for bot, one in _figures(total["thinking"], False).items()},
            }
        )
    return results
