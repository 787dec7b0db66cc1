"""A game's decisions as rows of named arrays."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from driftboard.adapters.options import Options
from driftboard.engine.game import CHANCE, State
from driftboard.engine.observation import seats_from
from driftboard.lab.exporting.games import Played, Visits

Arrays = dict[str, NDArray[Any]]


def _columns(options: Options) -> dict[str, tuple[type, tuple[int, ...]]]:
    """Each array's type, and the shape of a row."""
    count = options.actions.count
    return {
        "observations": (np.float32, options.encoder.shape),
        **({"planes": (np.float32, options.board.shape)} if options.board else {}),
        "masks": (np.bool_, (count,)),
        "policies": (np.float32, (count,)),
        "searched": (np.bool_, ()),
        "actions": (np.int32, ()),
        "outcomes": (np.float32, ()),
        "scores": (np.int32, (options.game.players,)),
        "seats": (np.int32, ()),
        "games": (np.int64, ()),
        "steps": (np.int32, ()),
    }


def _decision(options: Options, state: State, action: int, visits: Visits | None) -> dict[str, Any]:
    actions, seat = options.actions, state.to_move
    policy = np.zeros(actions.count, np.float32)
    for tried, count in (visits or {action: 1.0}).items():
        policy[actions.from_game(tried)] = count
    return {
        "observations": options.encoder.encode(state, seat),
        **({"planes": options.board.encode(state, seat)} if options.board else {}),
        "masks": options.mask(state, seat),
        "policies": policy / policy.sum(),
        "searched": visits is not None,
        "actions": actions.from_game(action),
        "seats": seat,
        "steps": state.steps,
    }


def arrays_of(options: Options, played: Played, number: int) -> Arrays:
    state, rows = options.game.new_state(), []
    for action in played.actions:
        if state.to_move != CHANCE and not (options.skip_forced and len(state.legal_actions()) == 1):
            rows.append(_decision(options, state, action, played.visits.get(state.steps)))
        state.play(action)
    players, scores = options.game.players, state.scores()
    ends = [
        {"outcomes": options.reward.earned(state, seat), "scores": [scores[one] for one in seats_from(seat, players)]}
        for seat in range(players)
    ]
    rows = [row | ends[row["seats"]] | {"games": number} for row in rows]
    return {
        name: np.array([row[name] for row in rows], kind).reshape(len(rows), *shape)
        for name, (kind, shape) in _columns(options).items()
    }
