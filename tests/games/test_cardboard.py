"""The games at a real table: a key for whatever can come up, and directions that rebuild the position."""

import copy
import html
import json
import re
import runpy

import pytest
from cardboard import BOXES
from support import EDITIONS, ROOT, bot_game, load, moves_until, play

import driftboard
from driftboard.bots.levels import seeded_maker
from driftboard.bots.play import play_game
from driftboard.drawing.markup import join
from driftboard.drawing.scene import Look
from driftboard.drawing.view import View
from driftboard.engine import registry
from driftboard.engine.game import CHANCE, OVER
from driftboard.engine.steps import ChanceStep
from driftboard.games.flotilla.rules.words import SINKSIDE
from driftboard.games.flotilla.view.finding import tile_name

MOST_KEYS = 16
SAMPLING = 5  # after the first of each kind, one die or draw in so many is looked at


def attributes(name, markup):
    return [html.unescape(value) for value in re.findall(f'{name}="([^"]*)"', markup)]


def offered(view, state, pick="", taps=1):
    """Each move that the keys lead to, with the taps that it takes."""
    keys = str(join(view.decision(state, Look(0, True, pick)).controls))
    assert 0 < keys.count("<button") <= MOST_KEYS and "data-preview" not in keys
    moves = {move: taps for found in attributes("data-moves", keys) for move in json.loads(found)}
    for further in filter(None, attributes("data-pick", keys)):
        moves |= offered(view, state, further, taps + 1)
    return moves


def draws(record):
    state = record.game.new_state()
    return (state for _ in record.steps(state) if state.to_move == CHANCE)


def played(key):
    """On the standard board the first turn order is drawn, so that every kind of draw is met."""
    if key != "standard":
        return bot_game(key)
    game, actions = load(key, set={"box.start.drawn_order": True, "box.start.extra_cash.2": 3}), []
    play_game(game, [seeded_maker("easy", game, None, None)] * game.players, 1, actions)
    return driftboard.Record(game, [game.notations[action] for action in actions])


@pytest.mark.parametrize("key", EDITIONS)
def test_every_distinct_outcome_has_one_key_within_two_taps(key):
    record = played(key)
    view, met = registry.view_of(record.game), set()
    for state in draws(record):
        if state.phase_name() in met and state.steps % SAMPLING:
            continue
        moves = offered(view, state)
        names = [view.outcome(state, state.parse(move)).name for move in moves]
        assert sorted(names) == sorted({view.outcome(state, action).name for action in state.legal_actions()})
        assert max(moves.values()) <= 2
        if state.phase_name() not in met:
            scene = view.scene(state, Look(0, acting=True))
            assert scene.prompt and "data-series" in scene.controls
            assert "data-series" not in view.scene(state, Look(0)).controls
        met.add(state.phase_name())
    unmet = {step.name for step in record.game.new_state().all_steps() if isinstance(step, ChanceStep)} - met
    unmet -= {"order"} if key != "standard" else set()
    assert unmet <= {"draw"} and (not unmet or key in ("standard", "solar-system"))  # nobody chose Production


@pytest.mark.parametrize("key", EDITIONS)
def test_following_the_words_alone_rebuilds_the_position(key):
    record = played(key)
    state, view, box = record.game.new_state(), registry.view_of(record.game), BOXES[key](record.game)
    for direction in view.preparations(state):
        box.follow(direction)
    memory = {}
    for move in record.moves:
        for direction in view.directions(state, state.parse(move), memory):
            assert direction.heading
            box.follow(direction)
        box.settle()
        is_under_way = state.phase_name() in ("delivery", "auction")  # which are told when they end
        if not is_under_way and state.to_move != OVER:
            assert box.shown() == box.wanted(state), move
    assert state.to_move == OVER


def test_no_two_tiles_of_the_bag_have_one_name():
    tables = load("flotilla").tables
    bag = range(len(tables.tiles))
    assert len({tile_name(tables, tile, SINKSIDE, bag) for tile in bag}) == len(bag)


def test_a_bag_of_much_the_same_tiles_is_narrowed_further_and_twins_share_a_key():
    components = copy.deepcopy(load("flotilla").options["components"]) | {"house": False}
    tiles = components["tile"]
    for tile in tiles[:24]:
        tile["sinkside"] = tiles[0]["sinkside"]
    tiles[1] = tiles[0]
    record = bot_game("flotilla")
    game = driftboard.load("flotilla", components=components)
    state = driftboard.Record(game, moves_until(record, lambda state: state.phase_name() == "draw")).replay()
    view = registry.view_of(game)
    moves = offered(view, state)
    assert moves["tile 1"] == 3 and "tile 2" not in moves and len(moves) == len(tiles) - 1
    state.apply(state.parse("tile 1"))
    assert "tile 2" in offered(view, state)


def test_games_without_keys_or_directions_of_their_own_get_plain_ones():
    pig = runpy.run_path(ROOT / "examples/pig/pig.py")["PigGame"](2, {})
    stepped = runpy.run_path(ROOT / "tests/outside/stepped.py")
    panning = stepped["PanningGame"](2, {})
    panned = play(panning.new_state(), "pan")
    for view, state, told in ((View(pig), pig.new_state(), "die 4"), (stepped["view"](panning), panned, "3 gold")):
        keys = view.scene(state, Look(0, acting=True)).controls
        assert attributes("data-moves", keys) == [f'["die {pips}"]' for pips in range(1, 7)] and "data-series" in keys
        action = state.parse("die 4")
        assert view.outcome(state, action).name == "die 4"
        assert [told in direction.text for direction in view.directions(state, action, {})] == [True]
