"""Helpers that tests of all kinds share."""

import functools
import os
import subprocess
import sys
from pathlib import Path

import pytest

import driftboard
from driftboard.bots.levels import seeded_maker
from driftboard.bots.play import play_game
from driftboard.engine import registry

ROOT = Path(__file__).parents[1]
EDITIONS = {edition.key: (name, edition) for name, edition in registry.editions()}
TABLES = [(key, players) for key, (_, edition) in EDITIONS.items() for players in edition.players]


def load(key, players=None, **options):
    name, edition = EDITIONS[key]
    return driftboard.load(name, players, **edition.options, **options)


def play(state, moves):
    for move in moves.split(","):
        state.apply(state.parse(move))
    return state


def legal(state, prefix=""):
    return [move for move in map(state.notation, state.legal_actions()) if move.startswith(prefix)]


def refused(state, move, why):
    before = state.to_dict()
    with pytest.raises(driftboard.IllegalAction, match=why):
        state.parse(move)
    assert move not in legal(state)
    assert state.to_dict() == before


@functools.cache
def bot_game(key, players=None, bot="easy", seed=1, **options):
    game, actions = load(key, players, **options), []
    play_game(game, [seeded_maker(bot, game, None, None)] * game.players, seed, actions)
    return driftboard.Record(game, [game.notations[action] for action in actions])


def moves_until(record, wanted):
    """A record's moves up to the first position that is wanted, or None."""
    state = record.game.new_state()
    return next((record.moves[: state.steps] for _ in record.steps(state) if wanted(state)), None)


def command(*args, env=None, cwd=None, status=0):
    full = [sys.executable, "-m", "driftboard", *map(str, args)]
    result = subprocess.run(full, capture_output=True, text=True, env=os.environ | (env or {}), cwd=cwd, timeout=600)
    assert result.returncode == status, result.stderr
    return result
