"""Networks for tests, whose play does not depend on those that are shipped."""

import random

from driftboard.bots.levels import strategy_of
from driftboard.bots.master import stored
from driftboard.bots.master.making import new_insight


def insight_of(game):
    return new_insight(strategy_of(game))


def random_network(game, seed=0, wide=4, narrow=3):
    """A small one, over the game's first features."""
    pick = random.Random(seed)

    def row(size):
        return " ".join(str(pick.randint(-900, 900)) for _ in range(size))

    return {
        "format": 1,
        "game": game.name,
        "made_by": [f"by lot, from seed {seed}"],
        "games": 7,
        "points": 2.0,
        "calibration": {"chance": 1.0, "lead": 0.0},
        "features": {
            one.name: {"low": one.low, "high": one.high or 64, "parts": [row(wide + 2) for _ in range(one.parts)]}
            for one in insight_of(game).features.all[:60]
        },
        "biases": row(wide + 2),
        "second": [row(narrow) for _ in range(wide + 1)],
        "last": [row(2) for _ in range(narrow + 1)],
    }


def write_network(path, game, seed=0, **changes):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(stored.text(random_network(game, seed) | changes), "utf-8")
    return path
