"""Budgets hold inside playouts and planning. The clock here counts work, so no test depends on the machine."""

import functools
import itertools

import ice
import pytest
from networks import insight_of
from support import bot_game, load, moves_until

import driftboard
from driftboard.bots import advice, bot, clock, mcts, search
from driftboard.bots.levels import seeded_maker, strategy_of
from driftboard.bots.master import bot as master
from driftboard.bots.master.insight import Insight
from driftboard.bots.play import play_game
from driftboard.bots.strategy import Plan, Strategy
from driftboard.engine.rng import Rng
from driftboard.games.age_of_steam import planning
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.strategy.prospects import Prospects

interpreted = pytest.mark.skipif(driftboard.is_compiled(), reason="compiled code cannot be given another clock")
APPRAISAL = 0.0003  # seconds


def dense_system(moons=12):
    """Every stop has a link space to every other."""
    planets, moons = [f"p{n}" for n in range(12)], [f"m{n}" for n in range(moons)]
    return {
        "format": 1,
        "name": "Dense",
        "rules": "solar-system",
        "players": [3],
        "orbit": [{"stops": planets}, {"stops": moons}],
        "planet": [{"id": name, "name": name} for name in planets],
        "moon": [{"id": name, "name": name} for name in moons],
        "links": [list(pair) for pair in itertools.combinations(planets + moons, 2)],
    }


@functools.cache
def dense_game():
    """Of random moves, which are quick to find."""
    game, actions = driftboard.load("age-of-steam", 3, map=dense_system()), []
    play_game(game, [seeded_maker("random", game, None, None)] * 3, 1, actions)
    return driftboard.Record(game, [game.notations[action] for action in actions])


def first_choice(record, phase):
    def wanted(state):
        return state.to_move >= 0 and state.phase_name() == phase and len(state.legal_actions()) > 2

    return driftboard.Record(record.game, moves_until(record, wanted)).replay()


class Work:
    """A clock that goes on only when a method that it watches is called."""

    def __init__(self, monkeypatch):
        self.now, self.monkeypatch = 1.0, monkeypatch
        for module in (advice, bot, clock, master, mcts, search):
            monkeypatch.setattr(module, "perf_counter", lambda: self.now)

    def charge(self, owner, name, seconds):
        method = getattr(owner, name)

        def charged(*args):
            self.now += seconds
            return method(*args)

        self.monkeypatch.setattr(owner, name, charged)

    def of(self, job, *args):
        began = self.now
        return job(*args), self.now - began


@pytest.fixture
def work(monkeypatch):
    work = Work(monkeypatch)
    work.charge(Prospects, "appraise", APPRAISAL)
    work.charge(driftboard.State, "play", 0.00002)
    return work


@interpreted
@pytest.mark.parametrize("level", ["easy", "medium", "hard", "master"])
def test_a_bot_on_a_dense_board_builds_something_within_its_time(work, level):
    work.charge(Insight, "verdict", APPRAISAL)
    state = first_choice(dense_game(), "build")
    _, unhurried = work.of(strategy_of(state.game).quick, state, Rng(1))
    plan, seconds = work.of(driftboard.bot(level, state.game, seed=1, seconds=0.04).plan, state)
    assert seconds <= 0.04 < unhurried
    for action in plan:
        state.apply(action)
    assert state.links


@interpreted
@pytest.mark.parametrize("level", ["medium", "hard", "master", "mcts"])
def test_a_bot_leaves_a_playout_that_is_longer_than_its_time(work, level):
    state = load("ice-miners", 4, goal=100, stall_rounds=1000, pyramid_up=999).new_state()
    while state.to_move < 0:
        state.apply(state.legal_actions()[0])
    action, seconds = work.of(driftboard.bot(level, state.game, seed=1, seconds=0.02).choose, state)
    assert state.is_legal(action) and seconds < 0.021


def vast_board():
    hexes = [f"{column}{row}" for column in "BEHKNQTWZ" for row in range(2, 30, 4)]
    colors = itertools.cycle(["red", "blue", "yellow", "purple"])
    return {
        "format": 1,
        "name": "Vast",
        "players": [3],
        "grid": (". " * 26 + "\n") * 30,
        "city": [{"name": here, "hex": here, "color": next(colors), "goods": 2} for here in hexes[::2]],
        "town": [{"name": here, "hex": here} for here in hexes[1::2]],
    }


def rich_miners():
    """On the largest board, with minerals for a turn of a great many steps."""
    changes = ice.board(" ".join(["#" * 9] * 7)) | {f"box.start.1.{color}": 9 for color in ice.MINERALS}
    return load("ice-miners", 4, goal=100, stall_rounds=1000, supply=99, trade=2, set=changes)


LARGE_GAMES = {
    "dense": lambda: dense_game().game,
    "vast": lambda: driftboard.load("age-of-steam", map=vast_board(), set={"box.start.cash": 100}),
    "miners": rich_miners,
    "fleet": lambda: load("flotilla", 5, set={"box.skiffs": 8, "box.hold": 20}),
}


@interpreted
@pytest.mark.parametrize("name", LARGE_GAMES)
def test_master_keeps_its_step_and_its_turn_on_a_very_large_board(work, name):
    game, seconds = LARGE_GAMES[name](), 0.2
    work.charge(type(insight_of(game)), "see", 0.002)
    state, dice = game.new_state(), Rng(1)
    thinker, others = driftboard.bot("master", game, seed=1, seconds=seconds), driftboard.bot("random", game, seed=1)
    steps, turns = [], [0.0]
    while len(turns) <= 5 and state.to_move != driftboard.OVER:
        if state.to_move == 0:
            action, spent = work.of(thinker.choose, state)
            steps.append(spent)
            turns[-1] += spent
        elif state.to_move == driftboard.CHANCE:
            action = state.sample_chance(dice)
        else:
            action = others.choose(state)
            turns += [0.0] * (turns[-1] > 0)
        state.apply(action)
    assert seconds / 2 < max(steps) <= seconds and max(turns) <= bot.STEPS_IN_A_TURN * seconds


@interpreted
@pytest.mark.parametrize("phase", ["shares", "build"])
def test_a_hint_with_its_reason_keeps_its_time(work, phase):
    work.charge(Prospects, "appraise", 10 * APPRAISAL)
    work.charge(Insight, "verdict", 10 * APPRAISAL)
    work.charge(planning.Finder, "deliveries", APPRAISAL)
    state = first_choice(dense_game(), phase)
    (actions, reason), seconds = work.of(advice.hint, state, 1)
    assert seconds <= advice.HINT_SECONDS and state.is_legal(actions[0]) and reason.startswith("It ")


@interpreted
def test_a_review_that_cannot_judge_everything_keeps_its_time_and_says_so(work):
    work.charge(Insight, "verdict", APPRAISAL)
    record = bot_game("solar-system")
    actions = [record.game.action(move) for move in record.moves]
    found, seconds = work.of(advice.review, record.game, actions, [0, 1], 0.6)
    steps = [step for step, _ in found.chances]
    assert 0.4 < seconds <= 0.6 and found.skipped > 0
    assert steps == sorted(steps) and len(steps) > advice.CHART_POINTS and steps[-1] == len(actions)
    assert all(sum(shares) == pytest.approx(1) for _, shares in found.chances)


def test_a_review_with_time_enough_skips_nothing():
    record = bot_game("ice-miners", bot="random", goal=2)
    actions = [record.game.action(move) for move in record.moves]
    assert advice.review(record.game, actions, [0, 1], 10_000, most_futures=1).skipped == 0


@interpreted
def test_a_playout_that_was_cut_short_does_not_count(work):
    class Misled(Strategy):
        def plans(self, state, rng, most):
            return [Plan([action]) for action in state.legal_actions()[:2]]

        def worth(self, state, seat):
            assert state.to_move == driftboard.OVER
            return 0.0

    state = first_choice(bot_game("ice-miners"), "move")
    plan = search.search(Misled(state.game), state, Rng(1), 0, work.now + 0.0005)
    assert plan.actions == state.legal_actions()[:1] and not clock.deadline()


def test_an_inner_limit_cannot_outlast_an_outer_one():
    with clock.Until(5.0):
        for moment, holds in ((9.0, 5.0), (0.0, 5.0), (2.0, 2.0)):
            with clock.Until(moment):
                assert clock.deadline() == holds
        assert clock.deadline() == 5.0
    assert not clock.is_up()


def tangle(moons):
    """A planet with a way to one other, and with links into moons that are all linked to each other."""
    state = driftboard.load("age-of-steam", 3, map=dense_system(moons)).new_state()
    while state.to_move < 0:
        state.apply(state.sample_chance(Rng(state.steps)))
    numbers = state.tables.stop_numbers
    start, others = numbers["p0"], [numbers[f"m{n}"] for n in range(moons)]
    goal = next(numbers[f"p{n}"] for n in range(1, 12) if state.colors[numbers[f"p{n}"]] != state.colors[start])
    for one, other in [*itertools.combinations([start, *others], 2), (start, goal)]:
        state.add_link(Link(one, other, 0, 1, 1, []))
    return state, start, goal, others


def test_looking_for_deliveries_does_not_try_every_way_through_a_tangle():
    state, start, goal, _ = tangle(14)
    finder = planning.Finder(state)
    assert [way.stops() for way in finder.deliveries(start, 0b11111, 6, 2000)] == [[start, goal]]
    assert finder.visits < 2 * planning.BLIND_VISITS  # of 266,000 ways


def test_looking_for_deliveries_still_finds_every_way_through_a_tangle():
    state, start, goal, moons = tangle(8)
    ways = planning.Finder(state).deliveries(moons[0], 1 << state.colors[goal], 6, 10_000)
    between = (list(row) for length in range(5) for row in itertools.permutations(moons[1:], length))
    assert sorted(way.stops() for way in ways) == sorted([moons[0], *row, start, goal] for row in between)
