import copy
import dataclasses
import functools
import pickle

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from support import EDITIONS, load

import driftboard
from driftboard.adapters import gymnasium
from driftboard.adapters.policies import PolicyBot
from driftboard.bots.bot import GuestBot
from driftboard.bots.play import play_game
from driftboard.engine import registry

ALL = {"skip_forced": True, "dense_actions": True, "scaled": True, "planes": True}
IDS = {
    "IceMiners": "ice-miners",
    "AgeOfSteam": "standard",
    "SolarSystem": "solar-system",
    "PackIce": "pack-ice",
    "Flotilla": "flotilla",
}
ignoring_illegal_actions = pytest.mark.filterwarnings("ignore:an illegal action was ignored")


def any_legal(masks, dice):
    return (dice.random(masks.shape) * masks).argmax(axis=-1)


def finish(env, seed=1):
    """The rewards of a game of random moves, and its last step."""
    dice, rewards = np.random.default_rng(seed), []
    seen, info = env.reset(seed=seed)
    while True:
        assert env.observation_space.contains(seen) and np.array_equal(info["action_mask"], env.action_masks())
        legal = [env.actions.to_game(number) for number in np.flatnonzero(info["action_mask"])]
        assert legal == env.position.legal_actions() and env.position.to_move == info["seat"]
        seen, reward, terminated, truncated, info = env.step(any_legal(info["action_mask"], dice))
        rewards.append(reward)
        if terminated or truncated:
            return rewards, terminated, info


@ignoring_illegal_actions
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("name", "key"), IDS.items())
@pytest.mark.parametrize("options", [{}, ALL | {"reward": "rank"}], ids=["plain", "options"])
def test_each_game_is_registered_and_passes_the_checker(name, key, options):
    env = gym.make(f"driftboard/{name}-v0", opponents="random", **options)
    assert registry.edition_of(env.unwrapped.game).key == key
    check_env(env.unwrapped, skip_render_check=True)
    assert env.get_wrapper_attr("action_masks")().dtype == bool


@pytest.mark.parametrize("key", EDITIONS)
def test_a_learner_plays_a_whole_game_that_replays(key):
    env = gymnasium.env(load(key, **({"round_limit": 8} if key == "flotilla" else {})), reward="score", **ALL)
    rewards, terminated, info = finish(env)
    state = env.record().replay()
    assert terminated and state.to_move == driftboard.OVER and state.to_dict() == env.position.to_dict()
    assert sum(rewards) == state.ranking_scores()[info["seat"]]
    assert info["score"] == state.scores()[info["seat"]] and not info["action_mask"].any()
    assert (info["win"] > 0) == (info["seat"] in state.winners())
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_a_seed_gives_one_game_and_seats_are_drawn_unless_one_is_given():
    env = gymnasium.env("ice-miners", players=3)
    games = [finish(env, seed) and env.record().moves for seed in (1, 2, 1)]
    assert games[0] == games[2] != games[1]
    assert finish(twin := pickle.loads(pickle.dumps(env))) and twin.record().moves == games[0]
    assert {env.reset()[1]["seat"] for _ in range(30)} == {0, 1, 2}
    fixed = gymnasium.env("ice-miners", players=3, seat=2)
    assert {fixed.reset(seed=seed)[1]["seat"] for seed in range(10)} == {2}


class Last:
    def __init__(self, game=None, seed=0):
        self.seats = set()

    def choose(self, state):
        self.seats.add(state.to_move)
        return state.legal_actions()[-1]


class Model:
    def predict(self, observation, action_masks, deterministic):
        return np.array(np.flatnonzero(action_masks)[-1]), None


def test_opponents_are_names_bots_classes_functions_or_models():
    def last(observation, mask):
        assert env.observation_space.contains(observation) and mask.sum() > 1
        return np.flatnonzero(mask)[-1]

    games = []
    for opponent in (Last(), Last, last, Model(), "hard"):
        finish(env := gymnasium.env("ice-miners", opponent, iterations=2, goal=2, **ALL))
        games.append(env.record().moves)
    assert games[0] == games[1] == games[2] == games[3] != games[4]


def test_a_list_of_opponents_begins_after_the_learner():
    next_seat = Last()
    finish(gymnasium.env("ice-miners", [next_seat, "random"], players=3, seat=2))
    assert next_seat.seats == {0}


def test_easy_is_the_opponent_and_is_far_stronger_than_random():
    wins = {}
    for name, env in ("easy", gymnasium.env("ice-miners")), ("random", gymnasium.env("ice-miners", "random")):
        wins[name] = sum(finish(env, seed)[2]["win"] for seed in range(20))
    assert wins["easy"] < 4 < wins["random"]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"opponents": "eazy"}, "did you mean 'easy'"),
        ({"opponents": ["easy", "easy"]}, "has 1 opponent in this game, not 2"),
        ({"opponents": 3}, "an opponent is"),
        ({"seat": 2}, "seat goes from 0 to 1"),
        ({"scale": True}, "did you mean 'scaled'"),
        ({"scaled": "no"}, "True or False"),
        ({"illegal": "skip"}, "ignore, random, raise"),
        ({"render_mode": "rgb"}, "rgb_array"),
        ({"game": "chess"}, "unknown game.*pack-ice"),
        ({"opponent": "hard"}, "did you mean 'opponents'"),
        ({"max_episode_steps": 0}, "from 1"),
        ({"game": load("ice-miners"), "players": 3}, "give it to driftboard.load"),
    ],
)
def test_a_wrong_option_is_named(given, cause):
    for make in (gymnasium.env, functools.partial(gymnasium.vector_env, n=2)):
        with pytest.raises(driftboard.OptionError, match=cause):
            make(**{"game": "ice-miners"} | given)


def test_an_illegal_action_is_ignored_replaced_or_refused():
    end = load("ice-miners").action("end")
    env = gymnasium.env("ice-miners")
    before, _ = env.reset(seed=1)
    with pytest.warns(UserWarning, match="action_mask"):
        seen, reward, _, truncated, info = env.step(end)
    assert np.array_equal(seen, before) and (reward, truncated, info["illegal_action"]) == (0, False, True)
    assert [env.step(end)[3] for _ in range(99)] == [False] * 98 + [True]

    env = gymnasium.env("ice-miners", illegal="random")
    env.reset(seed=1)
    seen, *_, info = env.step(end)
    assert info["illegal_action"] and not np.array_equal(seen, before)

    env = gymnasium.env("ice-miners", illegal="raise")
    env.reset(seed=1)
    for action, cause in (end, "first drills are being placed"), (-1, "from 0 to 81"), (1.5, "whole number"):
        with pytest.raises(driftboard.IllegalAction, match=cause):
            env.step(action)
    assert np.array_equal(env._seen()[0], before)


def test_an_opponents_illegal_action_is_blamed_on_it():
    with pytest.raises(driftboard.IllegalAction, match="policy of seat 1: 'lay"):
        gymnasium.env("ice-miners", lambda seen, mask: 0, seat=0).reset()


def test_a_game_that_outlasts_its_steps_is_truncated(monkeypatch):
    monkeypatch.setattr(game := load("ice-miners"), "max_steps", 60)
    _, terminated, info = finish(gymnasium.env(game))
    assert not terminated and info["win"] == 0


@ignoring_illegal_actions
@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(
    ("key", "options"),
    [
        ("ice-miners", {"goal": 2, "reward": "lead", "opponents": "easy"}),
        ("solar-system", ALL | {"opponents": "random", "illegal": "random"}),
    ],
)
def test_a_batch_gives_what_gymnasiums_own_would(key, options, mode):
    ours = gymnasium.vector_env(key, 3, autoreset_mode=mode, **options)
    theirs = SyncVectorEnv([lambda: gymnasium.env(key, **options)] * 3, autoreset_mode=mode)
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    assert ours.metadata["autoreset_mode"] == mode
    assert data_equivalence(ours.reset(seed=5), theirs.reset(seed=5), exact=True)
    dice, ends = np.random.default_rng(1), 0
    while ends < 5:
        actions = any_legal(ours.action_masks(), dice) if dice.random() < 0.9 else np.zeros(3, int)
        step = ours.step(actions)
        assert data_equivalence(step, theirs.step(actions), exact=True)
        ends += step[2].sum()
        if mode == AutoresetMode.DISABLED and step[2].any():
            with pytest.raises(ResetNeeded):
                ours.step(actions)
            seen = [envs.reset(options={"reset_mask": step[2]})[0] for envs in (ours, theirs)]
            assert data_equivalence(*seen, exact=True)


@pytest.mark.parametrize("key", EDITIONS)
def test_a_batch_shows_each_position_in_arrays_that_it_reuses(key):
    envs, dice = gymnasium.vector_env(load(key), 2, "random", planes=True), np.random.default_rng(1)
    first, first_infos = envs.reset(seed=1)
    for _ in range(25):
        seen, *_, infos = envs.step(any_legal(envs.action_masks(), dice))
        assert seen["observation"] is first["observation"] and infos["action_mask"] is first_infos["action_mask"]
        for place, state in enumerate(envs.positions):
            alone = envs._options.observe(state, int(infos["seat"][place]))
            assert all(np.array_equal(seen[name][place], alone[name]) for name in alone)
            assert list(np.flatnonzero(infos["action_mask"][place])) == state.legal_actions()


def test_a_batch_that_refuses_one_action_plays_none():
    envs = gymnasium.vector_env("ice-miners", 3, illegal="raise", copy=True)
    with pytest.raises(ResetNeeded):
        envs.step([0, 0, 0])
    seen, infos = envs.reset(seed=1)
    steps, legal = [state.steps for state in envs.positions], infos["action_mask"].argmax(axis=1)
    for actions, cause in ([*legal[:2], 0], "environment 2: 'lay"), (legal[:2], "each of 3"):
        with pytest.raises(driftboard.IllegalAction, match=cause):
            envs.step(actions)
    assert [state.steps for state in envs.positions] == steps and np.array_equal(
        envs.action_masks(), infos["action_mask"]
    )
    assert not np.array_equal(envs.step(legal)[0], seen)  # a copy


def test_make_vec_gives_the_batch_and_gymnasiums_wrappers_count_its_episodes():
    envs = gym.make_vec("driftboard/IceMiners-v0", 4, opponents="random", reward="score", players=3, goal=3)
    assert isinstance(envs, gymnasium.DriftboardVectorEnv) and envs.game.players == 3
    envs, dice, ends = gym.wrappers.vector.RecordEpisodeStatistics(envs), np.random.default_rng(1), 0
    _, infos = envs.reset(seed=1)
    while ends < 8:
        _, _, terminated, _, infos = envs.step(any_legal(infos["action_mask"], dice))
        if terminated.any():
            assert np.array_equal(infos["episode"]["r"][terminated], infos["score"][terminated])
        ends += terminated.sum()


def test_a_game_with_a_plain_observe_function_and_no_planes_works_too(monkeypatch):
    plain = dataclasses.replace(
        registry.box("ice-miners"), observe="driftboard.engine.observation:observe_any", planes=""
    )
    monkeypatch.setattr(registry, "box", lambda name: plain)
    envs = gymnasium.vector_env(game := load("ice-miners"), 2, scaled=True)
    seen, _ = envs.reset(seed=1)
    assert envs.observation_space.contains(seen) and seen.any()
    assert np.array_equal(seen[1], gymnasium.env(game, scaled=True).reset(seed=2)[0])
    with pytest.raises(driftboard.OptionError, match="Ice Miners has no planes"):
        gymnasium.env(game, planes=True)


@pytest.mark.parametrize("make", [gym.make, functools.partial(gym.make_vec, num_envs=2)], ids=["env", "batch"])
@pytest.mark.parametrize(
    "twin_of", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))], ids=["copy", "pickle"]
)
def test_a_copy_goes_on_as_the_original_does(make, twin_of):
    env = make("driftboard/IceMiners-v0", opponents=["easy", "random"], players=3, goal=4, reward="lead")
    env.reset(seed=1)
    for _ in range(3):
        env.step(env.unwrapped.action_masks().argmax(axis=-1))
    twin = twin_of(env)
    for _ in range(40):
        steps = [one.step(one.unwrapped.action_masks().argmax(axis=-1)) for one in (env, twin)]
        assert data_equivalence(*steps, exact=True)
        if steps[0][2] is True:
            assert data_equivalence(env.reset(), twin.reset(), exact=True)


def test_other_opponents_play_from_the_next_game_on():
    envs, newcomer = gymnasium.vector_env("ice-miners", 2, "random", seat=0), Last()
    envs.reset(seed=1)
    envs.set_attr("opponents", newcomer)
    for _ in range(4):
        envs.step(np.stack(envs.call("action_masks")).argmax(axis=1))
    assert not newcomer.seats and envs.get_attr("opponents") == (newcomer, newcomer)
    envs.reset()
    assert newcomer.seats == {1}
    with pytest.raises(driftboard.OptionError, match="only the opponents"):
        envs.set_attr("reward", "rank")


def test_make_vec_copies_and_limits_episodes_as_gymnasiums_own_batch_does():
    batches = [gym.make_vec("driftboard/IceMiners-v0", 2, mode, max_episode_steps=3) for mode in (None, "sync")]
    steps = [[envs.reset(seed=1)] for envs in batches]
    for _ in range(9):
        for envs, own in zip(batches, steps, strict=True):
            own.append(envs.step(np.stack(envs.call("action_masks")).argmax(axis=1)))
    ours, theirs = ([step[:4] for step in own[1:]] for own in steps)
    assert data_equivalence(ours, theirs, exact=True) and [step[3][0] for step in ours[:4]] == [0, 0, 1, 0]


def test_a_policy_plays_as_a_bot_and_sees_what_it_saw_as_a_learner():
    def policy(observation, mask):
        return np.flatnonzero(mask)[int(observation["observation"].sum() * 1000) % mask.sum()]

    game = load("ice-miners", goal=2)
    env = gymnasium.env(game, policy, **ALL)
    (seen, _), done = env.reset(seed=1), False
    while not done:
        seen, _, done, _, _ = env.step(policy(seen, env.action_masks()))
    bot, state = PolicyBot(game, policy, **ALL), game.new_state()
    assert all(state.to_move < 0 or bot.choose(state) == action for action in env.record().steps(state))
    assert play_game(game, [lambda seed: GuestBot(game, bot)] * 2, 1).winners()


def test_a_model_for_other_spaces_or_without_masks_is_refused_at_once():
    model, trained_in = Model(), gymnasium.env("ice-miners", dense_actions=True)
    model.observation_space, model.action_space = trained_in.observation_space, trained_in.action_space
    for options, cause in (
        ({}, "'actions': 50.*'actions': 82"),
        ({"dense_actions": True, "scaled": True}, "scaled=False"),
    ):
        with pytest.raises(driftboard.OptionError, match=cause):
            gymnasium.env("ice-miners", model, **options)
    model.predict = lambda observation, deterministic: (0, None)
    with pytest.raises(driftboard.OptionError, match="takes no masks"):
        gymnasium.env("ice-miners", model)
