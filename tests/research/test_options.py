"""The options that all adapters share."""

import copy
import pickle
import random
import re
from collections import Counter

import gymnasium as gym
import numpy as np
import pyspiel
import pytest
from bounds import check_bounds
from pettingzoo.test import api_test
from scipy.stats import chisquare
from support import EDITIONS, ROOT, bot_game, load

import driftboard
from driftboard.adapters import frames, gymnasium, openspiel, pettingzoo
from driftboard.adapters.actions import Actions
from driftboard.adapters.rewards import Reward, rank_share
from driftboard.adapters.tensors import Encoder, PlanesEncoder
from driftboard.engine import registry
from driftboard.engine.observers import Row
from driftboard.engine.rng import Rng

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
ALL = {"skip_forced": True, "dense_actions": True, "scaled": True, "planes": True}


def short(key, players=None):
    return load(key, players, **({"round_limit": 10} if key == "flotilla" else {}))


def positions(record, every):
    state = record.game.new_state()
    for _ in record.steps(state):
        if state.steps % every == 0:
            yield state
    yield state


def zoo_game(env, seed=1):
    """Each agent's rewards, and the notations of the moves that it had at each decision."""
    env.reset(seed=seed)
    dice, rewards, offers = random.Random(seed), {agent: [] for agent in env.agents}, []
    for agent in env.agent_iter():
        seen, reward, over, _, _ = env.last()
        rewards[agent].append(reward)
        legal = np.flatnonzero(seen["action_mask"]).tolist()
        offers += [[env.actions.notations[number] for number in legal]] * (not over)
        env.step(None if over else legal[0] if len(legal) == 1 else dice.choice(legal))
    return list(rewards.values()), offers


@pytest.mark.parametrize("key", EDITIONS)
def test_the_vector_is_the_games_observation_and_all_stays_within_its_bounds(key):
    record = bot_game(key)
    game, observe = record.game, registry.box(record.game.name).part("observe")
    plain, scaled = Encoder(game), Encoder(game, scaled=True)
    for state in positions(record, 7):
        check_bounds(state)
        seat = state.steps % game.players
        numbers = np.array([number for block in observe(state, seat).values() for number in block], np.float32)
        assert np.array_equal(plain.encode(state, seat), numbers)
        small = scaled.encode(state, seat)
        assert np.array_equal(np.sign(small), np.sign(numbers)) and (scaled.low <= small).all() and small.max() == 1


def test_scaling_divides_by_the_limit_and_squeezes_what_has_none():
    state = load("standard").new_state()
    encoder = Encoder(state.game, scaled=True)
    for cash, seen in (10, 0.5), (990, 0.99):
        state.cash[0] = cash
        own_cash, _, shares = encoder.encode(state, 0)[encoder.layout["companies"]][:3]
        assert (own_cash, shares) == pytest.approx((seen, 2 / 15))


@pytest.mark.parametrize("value", [0, 1, 255, 256, 70_000, -1, -256, -70_000, 2**31 - 1, 2**40, -(2**40)])
def test_a_row_holds_any_number(value):
    row = Row(bytearray(12))
    row.add_all([7, value, 9])
    assert np.frombuffer(row.data, "<i4").tolist() == [7, max(-(2**31), min(2**31 - 1, value)), 9]


@pytest.mark.parametrize("key", EDITIONS)
def test_dense_actions_have_no_chance_and_no_unused_number(key):
    record = bot_game(key)
    game, state = record.game, record.game.new_state()
    actions, chance = Actions(game, dense=True), set()
    for action in record.steps(state):
        if state.to_move == driftboard.CHANCE:
            chance.update(state.legal_actions())
        else:
            assert actions.to_game(actions.from_game(action)) == action
    assert all(actions.notations) and not chance & set(actions.game_actions)
    assert actions.game_actions == sorted(actions.game_actions)


def test_dense_actions_of_ice_miners_are_just_those_that_can_be_legal():
    verbs = Counter(move.split()[0] for move in Actions(load("ice-miners"), dense=True).notations)
    assert verbs == {"drill": 20, "take": 4, "move": 20, "wait": 1, "build": 4, "end": 1}
    assert "trade red blue" in Actions(load("ice-miners", trade=2), dense=True).notations


@pytest.mark.parametrize("key", EDITIONS)
def test_a_game_is_the_same_with_dense_actions_and_without_forced_steps(key):
    _, offers = zoo_game(plain := pettingzoo.env(short(key)))
    _, choices = zoo_game(changed := pettingzoo.env(short(key), skip_forced=True, dense_actions=True))
    assert choices == [moves for moves in offers if len(moves) > 1] != offers
    assert changed.unwrapped.position.to_dict() == plain.unwrapped.position.to_dict()


@pytest.mark.parametrize("key", ["ice-miners", "solar-system", "flotilla"])
def test_rewards_add_up_to_the_result(key):
    game = short(key, 4)
    totals = {}
    for reward in ("win", "rank", "score", "lead"):
        rewards, _ = zoo_game(env := pettingzoo.env(game, reward=reward))
        totals[reward] = np.array([sum(own) for own in rewards])
        assert any(any(own[:-1]) for own in rewards) == (reward in ("score", "lead"))
    state = env.unwrapped.position
    scores = state.ranking_scores()
    assert list(totals["score"]) == scores and list(np.flatnonzero(totals["win"])) == state.winners()
    assert list(totals["lead"]) == [score - max(scores[:n] + scores[n + 1 :]) for n, score in enumerate(scores)]
    assert totals["rank"].sum() == pytest.approx(2)
    mixed, _ = zoo_game(pettingzoo.env(game, reward={"win": 2, "score": 0.5}))
    assert [sum(own) for own in mixed] == pytest.approx(2 * totals["win"] + totals["score"] / 2)


@pytest.mark.parametrize("reward", ["rank", "score", "lead"])
def test_bankruptcy_is_worse_than_any_debt(reward):
    env, survivors_in_debt = pettingzoo.env("solar-system", players=4, reward=reward), 0
    for seed in range(8):
        totals = [sum(own) for own in zoo_game(env, seed)[0]]
        state = env.unwrapped.position
        bankrupt = [totals[seat] for seat in range(4) if seat not in state.order]
        assert all(totals[seat] > max(bankrupt) for seat in state.order)
        survivors_in_debt += any(state.scores()[seat] < 0 for seat in state.order)
    assert survivors_in_debt


def test_every_adapter_takes_a_game_a_map_or_a_board_by_name():
    for make, find in (gymnasium.env, "game"), (pettingzoo.env, "game"), (openspiel.wrap, "rules"):
        assert getattr(make("twin-isles"), find).content["name"] == "Twin Isles"
        game = getattr(make("pack-ice", players=5, scaled=True), find)
        assert (game.edition, game.players) == ("pack-ice", 5)


class Ended(driftboard.State):
    def __init__(self, scores, winners):
        super().__init__(driftboard.Game(len(scores), ["end"]))
        self.to_move, self.result = driftboard.OVER, (scores, winners)

    def scores(self):
        return self.result[0]

    def winners(self):
        return self.result[1]


@pytest.mark.parametrize(
    ("scores", "winners", "ranks"),
    [
        ([5, 9, 7], [1], [0, 1, 0.5]),
        ([9, 9, 1], [0, 1], [0.75, 0.75, 0]),
        ([9, 9, 1], [1], [0.5, 1, 0]),  # a tie-break
        ([0, -6, 0], [1], [0.25, 1, 0.25]),  # two are bankrupt
        ([0, 0], [], [0.5, 0.5]),
    ],
)
def test_rank_follows_the_winners_and_then_the_scores(scores, winners, ranks):
    assert [rank_share(Ended(scores, winners), seat) for seat in range(len(scores))] == ranks


@pytest.mark.parametrize(
    ("reward", "cause"), [("scores", "did you mean 'score'"), ({}, "dict of them"), ({"win": "1"}, "must be a number")]
)
def test_a_wrong_reward_is_named(reward, cause):
    with pytest.raises(driftboard.OptionError, match=cause):
        Reward(reward)


@pytest.mark.parametrize("key", EDITIONS)
def test_cells_are_adjacent_both_ways(key):
    board = PlanesEncoder(load(key))
    planes, rows, columns = board.shape
    assert (len(board.names), len(board.cells), len(board.adjacency)) == (planes, rows * columns, rows * columns)
    pairs = {(cell, there) for cell, around in enumerate(board.adjacency.tolist()) for there in around if there >= 0}
    assert pairs and pairs == {(there, cell) for cell, there in pairs}
    assert all(board.cells[cell] for cell, _ in pairs)


def test_planes_show_track_where_it_was_laid_and_from_each_side():
    record = bot_game("standard")
    first = next(number for number, move in enumerate(record.moves) if move.startswith("lay") and "+" not in move)
    _, place, piece = record.moves[first].split()
    before, after = (driftboard.Record(record.game, record.moves[:end]).replay() for end in (first, first + 1))
    board, seat = PlanesEncoder(record.game), before.to_move
    row, column = divmod(board.cells.index(place), board.shape[2])
    assert (row, column) == (int(place[1:]) - 1, ord(place[0]) - ord("A"))

    def new_at_the_hex(observer):
        change = board.encode(after, observer) - board.encode(before, observer)
        return {board.names[plane] for plane in np.flatnonzero(change[:, row, column] > 0)}

    own, rivals = new_at_the_hex(seat), new_at_the_hex((seat - 1) % record.game.players)
    for edge in piece.split("-"):
        assert any("own" in name and name.endswith(f" {edge}") for name in own), own
    assert rivals == {name.replace("own", "rival 1") for name in own}
    around = [board.cells[cell] for cell in board.adjacency[board.cells.index("H7")]]
    assert around == ["H6", "I7", "I8", "H8", "G8", "G7"]


@pytest.mark.parametrize("key", EDITIONS)
def test_a_random_action_is_any_legal_one_alike(key):
    """The shortcuts that list nothing are tried where they have most to choose from, in each kind of step."""
    record, widest = bot_game(key, bot="random" if key == "flotilla" else "easy"), {}
    for state in positions(record, 1 if key == "ice-miners" else 3):
        if state.to_move >= 0 and 1 < len(legal := state.legal_actions()) < 400:
            if len(legal) > len(widest.get(state.phase_name(), ((),))[0]):
                widest[state.phase_name()] = legal, state.clone()
    assert widest.keys() >= ({"build", "place", "transactions"} if key == "flotilla" else {"build", "move"})
    for legal, state in widest.values():
        rng = Rng(1)
        drawn = Counter(state.random_action(rng) for _ in range(12 * len(legal) + 100))
        assert sorted(drawn) == legal and chisquare(list(drawn.values())).pvalue > 0.001, state.phase_name()


@pytest.mark.parametrize("key", EDITIONS)
def test_pettingzoo_passes_its_api_test_with_every_option(key):
    api_test(pettingzoo.env(short(key), reward="score", **ALL), num_cycles=60)


@pytest.mark.parametrize("scaled", [False, True])
def test_pettingzoos_state_is_one_for_all_agents(scaled):
    env = pettingzoo.env(load("ice-miners", 3), scaled=scaled)
    env.reset(seed=1)
    for agent in env.agent_iter(30):
        state = env.state()
        assert env.state_space.contains(state)
        assert np.array_equal(state[:-3], env.observe("player_0")["observation"])
        assert list(state[-3:]) == [agent == other for other in env.possible_agents]
        env.step(env.action_space(agent).sample(env.observe(agent)["action_mask"]))


def test_pettingzoo_keeps_its_order_checks_and_can_be_copied():
    env = pettingzoo.env(load("standard"), **ALL)
    for too_early in (env.last, env.agent_iter, env.state, lambda: env.step(0)):
        with pytest.raises((AssertionError, AttributeError), match="reset"):
            too_early()
    env.reset(seed=1)
    with pytest.raises(AssertionError, match="need to call step"):
        list(env.agent_iter())
    for twin in (copy.deepcopy(env), pickle.loads(pickle.dumps(env))):
        assert all(np.array_equal(twin.last()[0][name], array) for name, array in env.last()[0].items())
    assert str(env) == "age_of_steam_v0"


@pytest.mark.parametrize("key", EDITIONS)
def test_frames_have_one_size_and_follow_the_game(key):
    env = gymnasium.env(load(key), render_mode="rgb_array")
    env.reset(seed=1)
    first = env.render()
    env.unwrapped._episode.state = bot_game(key).replay()
    last = env.render()
    assert first.shape == last.shape == (720, 960, 3) and first.dtype == np.uint8
    assert (first != last).any(axis=2).mean() > 0.01 and len(np.unique(first[::8, ::8].reshape(-1, 3), axis=0)) > 20


def test_a_frame_has_the_boards_names(monkeypatch):
    state = bot_game("solar-system").replay()
    named = frames.frame(state)
    monkeypatch.setattr(frames, "FONTS", "text { display: none }")
    assert (named != frames.frame(state)).any(axis=2).sum() > 1000


def test_pettingzoo_renders_frames():
    env = pettingzoo.env(load("ice-miners"), "rgb_array")
    env.reset(seed=1)
    assert env.render().shape == (720, 960, 3) and env.metadata["render_fps"]


@pytest.mark.parametrize(
    ("key", "reward", "kind", "total"),
    [
        ("ice-miners", "win", "CONSTANT_SUM", 1),
        ("flotilla", "win", "CONSTANT_SUM", 1),
        ("solar-system", "win", "GENERAL_SUM", None),
        ("solar-system", "rank", "CONSTANT_SUM", 1.5),
        ("ice-miners", "lead", "ZERO_SUM", 0),
        ("ice-miners", "score", "GENERAL_SUM", None),
    ],
)
def test_openspiel_says_what_returns_add_up_to(key, reward, kind, total):
    game = openspiel.wrap(short(key), reward=reward)
    assert (game.get_type().utility.name, game.utility_sum()) == (kind, total)
    pyspiel.random_sim_test(game, num_sims=1 if key == "flotilla" else 3, serialize=False, verbose=False)


def test_openspiels_list_of_games_has_their_types_too():
    kinds = {kind.short_name: kind.utility.name for kind in pyspiel.registered_games()}
    assert (kinds["driftboard_ice_miners"], kinds["driftboard_age_of_steam"]) == ("CONSTANT_SUM", "GENERAL_SUM")


def test_openspiel_takes_the_options_and_prints_only_those_that_are_chosen():
    assert not any(option in str(openspiel.wrap(load("ice-miners"))) for option in [*ALL, "reward"])
    wrapped = openspiel.wrap(load("ice-miners", preset="thaw", supply=4), **ALL)
    pyspiel.random_sim_test(wrapped, num_sims=2, serialize=True, verbose=False)
    for game in (wrapped, pyspiel.load_game(str(wrapped)), pickle.loads(pickle.dumps(wrapped))):
        assert game.rules.options == wrapped.rules.options and game.num_distinct_actions() == 50
        state, dice = game.new_initial_state(), random.Random(1)
        while not state.is_terminal():
            if not state.is_chance_node():
                moves = [state.position.notation(action) for action in state.position.legal_actions()]
                assert len(moves) > 1 and moves == [state.action_to_string(n) for n in state.legal_actions()]
            state.apply_action(dice.choice(state.legal_actions()))
        seen = np.concatenate([array.ravel() for array in game.options.arrays(state.position, 1).values()])
        assert np.array_equal(np.float32(state.observation_tensor(1)), seen) and seen.max() == 1
    named = pyspiel.load_game("driftboard_ice_miners(dense_actions=True,preset=thaw,supply=4)")
    assert (named.num_distinct_actions(), named.rules.options["supply"]) == (50, 4)


def test_the_manuals_sizes_are_true():
    manual = (ROOT / "docs/environments.md").read_text("utf-8")
    names = re.findall(r"\| `(driftboard/\w+-v0)`", manual)
    assert len(names) == len(EDITIONS)
    for name in names:
        env = gym.make(name, planes=True, dense_actions=True).unwrapped
        (length,), planes = (env.observation_space[part].shape for part in ("observation", "planes"))
        sizes = f"| {length:,} | {env.game.action_count:,}, {env.action_space.n:,} | {' × '.join(map(str, planes))} |"
        row = re.search(rf"`{name}` \| \*\*{env.game.players}\*\*.*", manual)
        assert row and row[0].endswith(sizes)
