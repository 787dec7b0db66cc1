"""Options reach the rules through the adapters, whatever a preset says."""

import itertools
import pickle

import pyspiel
import pytest
from support import load

from driftboard.adapters import openspiel, pettingzoo

NAME = "driftboard_ice_miners"
# How release 0.1 printed and serialized a game.
PRINTED = (
    NAME + "(diagonal=False,goal=8,hand_limit=0,must_move=False,players=0,preset={},pyramid_up=99,stall_rounds=20,"
    "supply={},trade=0)"
)
CHOICES = {"preset": ["published", "thaw", "fair"], "supply": [4, 8], "hand_limit": [None, 2], "diagonal": [False]}
GIVEN = [
    {key: value for key, value in zip(CHOICES, values, strict=True) if value is not ...}
    for values in itertools.product(*([..., *values] for values in CHOICES.values()))
]


def test_openspiel_plays_and_keeps_what_load_plays():
    for given in GIVEN:
        wanted = load("ice-miners", **given)
        params = {key: 0 if value is None else value for key, value in given.items()}
        text = f"{NAME}({','.join(f'{key}={value}' for key, value in params.items())})"
        for game in (pyspiel.load_game(text), pyspiel.load_game(NAME, params), openspiel.wrap(wanted)):
            copies = [pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))]
            assert [one.rules.options for one in (game, *copies)] == [wanted.options] * 3, given
            shown = game.get_parameters()
            assert (shown["supply"], shown["hand_limit"] or None) == tuple(map(wanted.options.get, CHOICES))[1:3]


def test_a_game_s_own_parameters_can_be_changed_and_loaded():
    params = pyspiel.load_game(f"{NAME}(preset=thaw)").get_parameters()
    state = pyspiel.load_game(NAME, params | {"supply": 4}).new_initial_state()
    assert (state.position.supply, state.position.tables.hand_limit) == ([4] * 4, 2)


@pytest.mark.parametrize(
    ("preset", "supply", "played"), [("published", 4, (4, None)), ("thaw", 4, (8, 2)), ("thaw", 6, (6, 2))]
)
def test_a_string_that_the_first_release_printed_is_still_the_same_game(preset, supply, played):
    options = pyspiel.load_game(PRINTED.format(preset, supply)).rules.options
    assert (options["supply"], options["hand_limit"]) == played


def test_a_game_without_a_preset_prints_as_it_did():
    assert str(pyspiel.load_game(NAME)) == PRINTED.format("published", 4)


def test_pettingzoo_observes_the_supply_that_overrules_a_preset():
    env = pettingzoo.env(load("ice-miners", preset="thaw", supply=4))
    env.reset(seed=1)
    assert list(env.last()[0]["observation"][env.unwrapped.layout["supply"]]) == [4] * 4
