"""Digests of seeded games, as release 0.1 plays them. Run this file to print those that are not pinned yet."""

import functools
import hashlib
import json
from typing import NamedTuple

from support import EDITIONS, ROOT, TABLES, load

from driftboard.bots.levels import seeded_maker
from driftboard.bots.play import play_game
from driftboard.engine import registry
from driftboard.lab.watching import Watcher

PINNED = ROOT / "tests/pinned.json"
SEED = 7
OBSERVED_EVERY = 5  # steps
RELEASED_EFFECTS = 18  # of Flotilla
LATER_MEASURES = ("turnings", "winning points", "market", "skysiders", "faces", "objectives")  # of Flotilla
# The fewest playouts with which hard compares more plans than medium does.
FEW_PLAYOUTS = {"ice-miners": 24, "age-of-steam": 15, "flotilla": 24}
VARIANTS = {
    "thaw": {"preset": "thaw"},
    "trade": {"trade": 2, "must_move": True, "diagonal": True, "pyramid_up": 0, "stall_rounds": 8},
}


class Case(NamedTuple):
    key: str
    players: int
    bot: str
    variant: str = ""
    full: bool = True  # or else one seat has the bot, with few playouts, among easy ones

    def __str__(self):
        return " ".join(filter(None, [self.key, str(self.players), self.bot, self.variant, "brief" * (not self.full)]))


FEWEST = [(key, edition.players[0]) for key, (_, edition) in EDITIONS.items()]
QUICK = [
    *(Case(key, players, bot) for key, players in TABLES for bot in ("random", "easy")),
    *(Case(key, players, "medium") for key, players in FEWEST),
    *(Case(key, players, "hard", full=False) for key, players in FEWEST),
    *(Case("ice-miners", 3, bot, variant) for variant in VARIANTS for bot in ("random", "easy", "medium")),
    Case("ice-miners", 3, "hard", "trade", full=False),
]
SLOW = [
    *(Case(key, players, "medium") for key, players in TABLES if (key, players) not in FEWEST),
    *(Case(key, players, "hard") for key, players in FEWEST),
    Case("ice-miners", 4, "hard", "trade", full=False),
]


def digest(values):
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:16]


@functools.cache
def played(case, seed=SEED):
    """The game, and the actions that its bots and dice take."""
    game, actions = load(case.key, case.players, **VARIANTS.get(case.variant, {})), []
    makers = [seeded_maker(case.bot if case.full else "easy", game, None, None)] * game.players
    if not case.full:
        makers[-1] = seeded_maker(case.bot, game, None, FEW_PLAYOUTS[game.name])
    play_game(game, makers, seed, actions)
    return game, actions


def digests(case):
    game, actions = played(case)
    observe, state = registry.box(game.name).part("observe"), game.new_state()
    choices, observations, positions = [], [], []
    for action in [*actions, None]:
        choices.append([state.to_move, state.legal_actions(), state.chance_outcomes()])
        if action is None or state.steps % OBSERVED_EVERY == 0:
            blocks = observe(state, state.steps % game.players)
            observations.append(digest([[name, list(map(float, block))] for name, block in blocks.items()]))
            positions.append(digest([state.to_dict(), state.scores(), state.winners(), state.ending()]))
        if action is not None:
            state.play(action)
    found = {
        "notations": game.notations,
        "actions": actions,
        "choices": choices,
        "observations": observations,
        "positions": positions,
    }
    if case.bot in ("random", "easy"):
        counts = Watcher(game, [seeded_maker(case.bot, game, None, None)] * game.players).study(SEED)[1].counts
        if "effects" in counts:  # a later kind of effect adds a label, and changes no count
            counts["effects"] = dict(list(counts["effects"].items())[:RELEASED_EFFECTS])
        found["measures"] = {name: labels for name, labels in counts.items() if name not in LATER_MEASURES}
    return {name: digest(values) for name, values in found.items()}


if __name__ == "__main__":
    known = json.loads(PINNED.read_text("utf-8")) if PINNED.exists() else {}
    lines = [f"{json.dumps(str(case))}: {json.dumps(digests(case))}" for case in QUICK + SLOW if str(case) not in known]
    print("{\n" + ",\n".join(lines) + "\n}")
