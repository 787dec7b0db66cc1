import pickle

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import mcts
from pettingzoo.test import api_test, seed_test
from steam import BOARD
from support import EDITIONS, bot_game, load

import driftboard
from driftboard.adapters import openspiel, pettingzoo

# PettingZoo advises against dict observations unless a game is on its own list, though masks need them.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


@pytest.mark.parametrize("key", EDITIONS)
def test_openspiel_random_sim_test(key):
    game = openspiel.wrap(load(key, **({"round_limit": 12} if key == "flotilla" else {})))
    assert isinstance(game, pyspiel.Game)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("key", EDITIONS)
def test_openspiels_own_mcts_bots_finish_a_game(key):
    record = bot_game(key)
    game, dice = openspiel.wrap(record.game), np.random.RandomState(1)
    state = game.new_initial_state()
    for move in record.moves[:-25]:
        state.apply_action(record.game.action(move))
    bot = mcts.MCTSBot(game, 1.4, 4, mcts.RandomRolloutEvaluator(1, dice), random_state=dice)
    native = driftboard.bot("openspiel", record.game, seed=1, iterations=4)
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(state.chance_outcomes()[0][0])
        else:
            state.apply_action(native.choose(state.position) if state.current_player() else bot.step(state))
    assert sum(state.returns()) == pytest.approx(1)


def test_openspiel_games_load_by_name_and_carry_their_options_through_serialization():
    assert pyspiel.load_game("driftboard_age_of_steam(map=pack-ice,players=5)").rules.tables.rounds == 6
    for game in (driftboard.load("age-of-steam", 4, map=BOARD), load("ice-miners", 3, hand_limit=2, diagonal=True)):
        wrapped = openspiel.wrap(game)
        state = wrapped.new_initial_state().child(0)
        again, twin = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(wrapped, state))
        assert again.rules.options == game.options == pickle.loads(pickle.dumps(wrapped)).rules.options
        assert str(twin) == str(state) and twin.history() == [0]


@pytest.mark.parametrize("key", EDITIONS)
def test_pettingzoo_api_and_seed_tests(key):
    api_test(pettingzoo.env(load(key)), num_cycles=400)
    seed_test(lambda: pettingzoo.env(load(key)), num_cycles=50)


def test_pettingzoo_observes_from_the_movers_side_and_rewards_the_winner():
    env = pettingzoo.env(load("ice-miners", 3), render_mode="svg")
    env.reset(seed=1)
    with pytest.raises(driftboard.IllegalAction):
        env.step(0)
    rewards = {}
    for agent in env.agent_iter():
        seen, rewards[agent], over, _, _ = env.last()
        seat, state = int(agent[-1]), env.unwrapped.position
        assert list(seen["observation"][env.unwrapped.layout["hands"]][:4]) == state.hand(seat)
        assert list(np.flatnonzero(seen["action_mask"])) == state.legal_actions()
        env.step(None if over else state.legal_actions()[0])
    assert [int(agent[-1]) for agent in sorted(rewards) if rewards[agent]] == state.winners()
    assert env.render().startswith("<svg")
