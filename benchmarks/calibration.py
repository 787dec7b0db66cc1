"""Whether master's winning chances come true, in fresh bot games.

Whenever the turn passes, each seat's chance is noted, and later whether that seat won. It exits with 1 if any tenth of
the predictions is more than 5 points from what happened.
"""

import argparse
import functools
import secrets
import sys
from collections import defaultdict

import driftboard
from driftboard.bots.levels import master_of, seeded_maker
from driftboard.bots.play import game_seed, play_game
from driftboard.engine import registry
from driftboard.lab.runner import Machines, in_order

TENTHS = 10
ALLOWED = 0.05
Prediction = tuple[float, float, int]  # a chance, the seat's share of the win, and the game's number


def predictions(name: str, players: int, options: dict, bot: str, seed: int, numbers: range) -> list[Prediction]:
    game = driftboard.load(name, players, **options)
    judge, makers, found = master_of(game), [seeded_maker(bot, game, None, None)] * players, []
    for number in numbers:
        actions: list[int] = []
        shares = judge.chances(play_game(game, makers, game_seed(seed, number), actions))
        state, mover = game.new_state(), None
        for action in actions:
            if state.to_move not in (driftboard.CHANCE, mover):
                mover = state.to_move
                found += [(chance, won, number) for chance, won in zip(judge.chances(state), shares, strict=True)]
            state.play(action)
    return found


def miss(group: list[Prediction]) -> tuple[float, float]:
    """What happened less what was foretold, and its 95% margin. One game's predictions stand and fall together."""
    mean = sum(won - chance for chance, won, _ in group) / len(group)
    by_game: dict[int, float] = defaultdict(float)
    for chance, won, number in group:
        by_game[number] += won - chance - mean
    return mean, 1.96 * sum(total * total for total in by_game.values()) ** 0.5 / len(group)


def report(title: str, found: list[Prediction]) -> bool:
    """By tenths of the scale, and by tenths of the predictions in their order."""
    found.sort()
    ways = {
        "of the scale": [[one for one in found if min(9, int(one[0] * TENTHS)) == tenth] for tenth in range(TENTHS)],
        "by number": [found[len(found) * n // TENTHS : len(found) * (n + 1) // TENTHS] for n in range(TENTHS)],
    }
    held = True
    for way, groups in ways.items():
        misses = [miss(group) for group in groups if group]
        worst, margin = max(misses, key=lambda pair: abs(pair[0]))
        held = held and abs(worst) <= ALLOWED
        each = " ".join(f"{100 * mean:+5.1f}" for mean, _ in misses)
        print(f"{title:18} {way:13} {each}   worst {100 * abs(worst):.1f} ± {100 * margin:.1f}", flush=True)
    return held


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("editions", nargs="*", help="such as pack-ice or ice-miners:2. By default all, with 4 players")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--bot", default="master/iterations=1", help="in every seat")
    parser.add_argument("--seed", type=int, default=secrets.randbits(32))
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()
    editions = {edition.key: (name, edition) for name, edition in registry.editions()}
    held = True
    for asked in arguments.editions or editions:
        key, _, count = asked.partition(":")
        (name, edition), players = editions[key], int(count or 4)
        job = functools.partial(predictions, name, players, edition.options, arguments.bot, arguments.seed)
        batches = in_order(job, range(arguments.games), Machines(arguments.workers))
        held = report(f"{edition.title}, {players}", [one for _, batch in batches for one in batch]) and held
    sys.exit(not held)


if __name__ == "__main__":
    main()
