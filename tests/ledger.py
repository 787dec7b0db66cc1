"""Seeded games step by step, with what each step changed by the states' own account."""

import functools
from collections import Counter

from support import EDITIONS, bot_game

TRADING = (("trade", 2), ("hand_limit", 2))
GAMES = [
    (key, bot, seed, ()) for key in EDITIONS for bot, seed in [("random", 1), ("random", 2), ("easy", 1), ("easy", 2)]
]
GAMES.append(("ice-miners", "easy", 1, TRADING))
GAMES += [("flotilla", bot, 1, (("rules_version", 2),)) for bot in ("random", "easy")]
COUNTS = ["cash", "income", "shares", "locomotive", "currency", "outposts", "points"]
TABLES = ["minerals", "buildings", "resources", "seals", "points"]


def name_of(game):
    return " ".join(map(str, game[:3])) + "".join(f" {name} {value}" for name, value in game[3])


def record_of(game):
    key, bot, seed, options = game
    return bot_game(key, None, bot, seed, **dict(options))


def holdings(data):
    """Everything that can be gained or lost, by (seat, key) or (seat, key, part)."""
    held = Counter()
    for seat, player in enumerate(data["players"]):
        for key, value in player.items():
            if key in TABLES and isinstance(value, dict):
                held.update({(seat, key, part): count for part, count in value.items()})
                held[seat, key] = sum(value.values())
            elif key in COUNTS:
                held[seat, key] = value
    return held


def nonzero(counts):
    return {key: count for key, count in counts.items() if count}


def difference(before, after):
    old, new = holdings(before), holdings(after)
    return nonzero({key: new[key] - old[key] for key in new})


@functools.cache
def positions(game):
    """The game's actions, and `to_dict` before each and after the last."""
    record = record_of(game)
    state = record.game.new_state()
    actions, states = zip(*((action, state.to_dict()) for action in record.steps(state)), strict=True)
    return actions, [*states, state.to_dict()]
