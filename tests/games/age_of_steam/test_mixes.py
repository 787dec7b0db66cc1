"""What every game must do, under seeded random mixes of settings."""

from collections import Counter

import pytest
from bounds import check_bounds
from games.test_conformance import check_whole_game
from ledger import difference, nonzero
from mixes import mix

import driftboard
from driftboard.engine import registry
from driftboard.engine.steps import play_and_report


def check_accounts(record):
    """Events add up, observations keep their shape, and the rules list just the builds that they allow."""
    state, observe = record.game.new_state(), registry.box("age-of-steam").part("observe")
    shape = {name: len(block) for name, block in observe(state, 0).items()}
    before = state.to_dict()
    for move in record.moves:
        if state.steps % 40 == 0:
            assert {name: len(block) for name, block in observe(state, 1).items()} == shape
            check_bounds(state)
        if move == "done" and state.phase_name() == "build" and state.steps % 10 == 0:
            check_builds(state)
        reported = Counter()
        for event in play_and_report(state, state.parse(move)):
            reported.update({(event.seat, key): amount for key, amount in event.changes.items()})
        after = state.to_dict()
        assert nonzero(reported) == difference(before, after), move
        before = after


def check_builds(state):
    builds = [action for action, name in enumerate(state.game.notations) if name and state.is_build(action)]
    assert state.build_actions() == [action for action in builds if not state.build_obstacle(action)]


@pytest.mark.parametrize(
    ("bot", "seed"),
    [
        *(("random", seed) for seed in range(8)),
        *(("easy", seed) for seed in range(8, 16)),
        *(("medium", seed) for seed in (21, 22)),
        *(pytest.param(bot, seed, marks=pytest.mark.slow) for bot in ("easy", "medium") for seed in range(28, 56)),
    ],
)
def test_a_game_from_start_to_end(bot, seed):
    check_accounts(check_whole_game(mix(seed), bot, seed))


def test_the_mixes_that_are_played_have_every_setting():
    usual = driftboard.load("age-of-steam").numbers
    games = [mix(seed) for seed in range(16)]
    assert {game.players for game in games} == set(range(2, 9))
    changed = {key for game in games for key, value in game.numbers.items() if value != usual[key]}
    assert changed == usual.keys() - {"strict"} and any(game.options.get("strict") for game in games)


@pytest.mark.parametrize("bot", ["random", "easy"])
def test_twin_isles(bot):
    record = check_whole_game(driftboard.load("age-of-steam", map="twin-isles"), bot, 1)
    check_accounts(record)
    assert record.game.players == 2 and record.game.content["house"]
