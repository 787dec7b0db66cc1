"""What every registered game must do, at every player count."""

import json
import os
import pickle
import subprocess
import sys
from collections import Counter
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pinned import FEWEST, Case, played
from support import EDITIONS, ROOT, TABLES, bot_game, load

import driftboard
from driftboard import CHANCE, OVER
from driftboard.bots.levels import seeded_maker
from driftboard.drawing.scene import Look
from driftboard.engine import registry
from driftboard.engine.rng import Rng

SEED = 11  # not that of the pinned games


def miners_pieces(state):
    seats = range(state.game.players)
    assert min(state.supply + [count for seat in seats for count in state.hand(seat) + state.buildings(seat)]) >= 0
    assert [len(drills) for drills in state.drills] == [state.buildings(seat)[0] for seat in seats]
    return [state.supply[mineral] + sum(state.held(seat, mineral) for seat in seats) for mineral in range(4)]


def steam_pieces(state):
    assert min(state.bag + state.all_goods() + state.cash) >= 0
    loose = [*state.display, *state.drawn, state.cargo]
    cubes = [state.bag[color] + sum(state.all_goods()[color::5]) + loose.count(color) for color in range(5)]
    tiles = [state.tile_at(here) for here in range(len(getattr(state, "tiles", [])))]
    used = Counter(pool for tile in tiles for pool in (tile.pool, tile.second_pool))
    assert min(getattr(state, "stock", [0])) >= 0
    return cubes, [left + used[pool] for pool, left in enumerate(getattr(state, "stock", []))][1:]


def flotilla_pieces(state):
    data = state.to_dict()
    held = [tile for player in data["players"] for tile in player["tile_reserve"]]
    placed = [spot["tile"] for spot in data["sea"].values() if spot["tile"]]
    in_hand = [detail + 1 for task, _, detail in data["tasks"][:1] if task == "place" and state.to_move != OVER]
    recruits = [card for player in state.players for card in player.crew() if card not in state.tables.starters]
    assert sorted(recruits + [card for card in state.tops if card >= 0]) == sorted(state.revealed)
    assert all(min([player.currency, *player.resources, player.all_barrels()]) >= 0 for player in state.players)
    starters = [sorted(set(player.crew()) & set(state.tables.starters)) for player in state.players]
    return sorted(data["bag"] + data["drawn"] + held + placed + in_hand), starters


PIECES = {"ice-miners": miners_pieces, "age-of-steam": steam_pieces, "flotilla": flotilla_pieces}


def check_position(state, rng):
    """The slower checks, made at some of the steps."""
    before, actions = state.to_dict(), state.legal_actions()
    twin = pickle.loads(pickle.dumps(state))
    assert (twin.to_dict(), twin.legal_actions()) == (before, actions)
    assert json.loads(json.dumps(before)) == before
    clone = state.clone()
    for _ in range(12):
        if clone.to_move != OVER:
            action = rng.pick(clone.legal_actions())
            clone.apply(action)
            twin.apply(action)
    assert twin.to_dict() == clone.to_dict()
    for action in actions[:: len(actions) // 8 + 1]:
        assert state.parse(state.notation(action)) == action
        assert state.parse(f"  {state.notation(action).swapcase().replace(' ', '  ')} ") == action
    near = [action + step for action in actions[:10] for step in (-1, 1)]
    for action in {*near, *(rng.below(state.game.action_count) for _ in range(10)), -1, state.game.action_count}:
        if action not in actions:
            with pytest.raises(driftboard.IllegalAction, match=r"(not allowed: \w|not an action)"):
                state.apply(action)
    assert state.to_dict() == before


def check_whole_game(game, bot, seed):
    """Play a game with checks at every step, and give its record."""
    rng, moves = Rng(seed), []
    player, state = seeded_maker(bot, game, None, None)(seed), game.new_state()
    pieces = PIECES[game.name](state)
    while state.to_move != OVER:
        actions = state.legal_actions()
        assert actions == sorted(set(actions)) and 0 <= actions[0] <= actions[-1] < game.action_count
        assert state.steps < game.max_steps and state.winners() == []
        if state.to_move == CHANCE:
            outcomes, odds = zip(*state.chance_outcomes(), strict=True)
            assert list(outcomes) == actions and min(odds) > 0 and sum(odds) == pytest.approx(1)
        if rng.below(30) == 0:
            check_position(state, rng)
            assert PIECES[game.name](state) == pieces
        action = state.sample_chance(rng) if state.to_move == CHANCE else player.choose(state)
        moves.append(state.notation(action))
        state.apply(action)
    assert PIECES[game.name](state) == pieces
    assert state.legal_actions() == [] and state.ending() and len(state.scores()) == game.players
    assert state.winners() == sorted(set(state.winners()))
    saved = json.loads(json.dumps(driftboard.Record(game, moves).to_dict()))
    assert driftboard.Record.from_dict(saved).replay().to_dict() == state.to_dict()
    return driftboard.Record(game, moves)


@pytest.mark.parametrize("bot", ["random", "easy"])
@pytest.mark.parametrize(("key", "players"), TABLES)
@settings(max_examples=3)
@given(seed=st.integers(0, 2**48))
def test_a_game_from_start_to_end(key, players, bot, seed):
    check_whole_game(load(key, players), bot, seed)


@pytest.mark.parametrize("bot", ["random", "easy"])
@pytest.mark.parametrize("key", EDITIONS)
def test_the_view_draws_every_kind_of_step_and_offers_only_legal_moves(key, bot):
    record = bot_game(key, bot=bot)
    view, state, seen = registry.view_of(record.game), record.game.new_state(), Counter()

    def offered(pick):
        scene = view.scene(state, Look(state.to_move, True, pick))
        nodes = list(ElementTree.fromstring(f"<r>{scene.board}{scene.controls}</r>").iter())
        gestures = [json.loads(node.get("data-moves")) for node in nodes if node.get("data-moves")]
        for gesture in gestures:
            trial = state.clone()
            for move in gesture:
                trial.apply(trial.parse(move))
        assert scene.prompt
        return gestures, [node.get("data-pick") for node in nodes if node.get("data-pick")]

    actions = []
    for action in record.steps(state):
        actions.append(action)
        seen[view.topic(state)] += 1
        if state.to_move >= 0 and seen[view.topic(state)] % 25 == 1:
            gestures, picks = offered("")
            for pick in [*picks[:: len(picks) // 6 + 1], "no such : pick"]:
                gestures += offered(pick)[0]
            assert gestures
    assert ElementTree.fromstring(state._repr_svg_()).tag.endswith("svg")
    assert len(list(view.story(record.game.new_state(), actions, {}))) > 10
    totals = [sum(n for n in column if n != "–") for column in zip(*view.breakdown(state).values(), strict=True)]
    assert totals == state.scores()


@pytest.mark.skipif(not driftboard.is_compiled(), reason="this compares the compiled wheel with the source")
@pytest.mark.parametrize(("key", "players"), TABLES)
def test_compiled_and_interpreted_builds_play_the_same_game(key, players):
    cases = [Case(key, players, "random"), Case(key, players, "easy")]
    if (key, players) in FEWEST:
        cases += [Case(key, players, "medium"), Case(key, players, "hard", full=False)]
    games = f"[played(case, {SEED})[1] for case in {cases}]"
    script = f"import json, driftboard; from pinned import *; print(json.dumps([driftboard.is_compiled(), {games}]))"
    source = {"PYTHONPATH": os.pathsep.join([str(ROOT / "src"), str(ROOT / "tests")])}
    answer = subprocess.run([sys.executable, "-c", script], env=os.environ | source, capture_output=True, check=True)
    assert json.loads(answer.stdout) == [False, [played(case, SEED)[1] for case in cases]]
