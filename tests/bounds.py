"""Whether a game keeps what it tells learners: its observers' bounds, its dense actions and its random draws."""

import functools

import numpy as np

from driftboard.adapters.options import Options
from driftboard.adapters.tensors import WRITTEN
from driftboard.engine.observers import NUMBER_BYTES, Row
from driftboard.engine.rng import Rng


@functools.lru_cache(maxsize=4)
def _limits(game):
    options = Options(game, dense_actions=True, planes=True)
    limits = []
    for encoder in [one for one in options.encoders.values() if one.observer]:  # a plain function names no bounds
        spans = encoder.observer.spans
        high = np.array([np.inf if span.is_open else span.size for span in spans])
        limits.append((encoder, np.where([span.is_signed for span in spans], -high, 0), high))
    return limits, set(options.actions.game_actions)


def check_bounds(state):
    """The numbers are taken before any scaling, which would clip them."""
    limits, offered = _limits(state.game)
    for encoder, low, high in limits:
        row = Row(bytearray(encoder.size * NUMBER_BYTES))
        encoder.observer.write(state, state.steps % state.game.players, row)
        numbers = np.frombuffer(row.data, WRITTEN)
        outside = (numbers < low) | (numbers > high)
        assert not outside.any(), [name for name, places in encoder.layout.items() if outside[places].any()]
    if state.to_move >= 0:
        legal = state.legal_actions()
        assert offered.issuperset(legal) and state.random_action(Rng(state.steps)) in legal
