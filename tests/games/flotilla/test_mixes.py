"""The checks that every game passes, over seeded mixes of rules versions, forms and numbers."""

import copy
import functools
import json
import random
from collections import Counter
from xml.etree import ElementTree

import pytest
from bounds import check_bounds
from cardboard import Flotilla
from games.test_conformance import check_whole_game
from ledger import difference, nonzero
from support import load
from wording import BAD_PLURAL

import driftboard
from driftboard.drawing.scene import Look
from driftboard.engine import registry
from driftboard.engine.steps import play_and_report
from driftboard.games.flotilla.files.chains import MOVES, Chains
from driftboard.games.flotilla.files.excess import Load
from driftboard.games.flotilla.observation import observe
from driftboard.web.rulebooks import rules_text

SEEDS = range(8)
BOTS = ["easy", "random", "easy", "medium", "easy", "random", "easy", "easy"]
NUMBERS = {
    "points_for_each_player": [1, 40, 1000],
    "skiffs": [1, 2, 8],
    "outposts": [0, 1, 20],
    "seals": [0, 1, 99],
    "hold": [1, 7, 20],
    "skiff_price": [0, 3, 999],
    "floating": [[0, 0], [999, 1]],
    "market_points.bottom": [0, 9],
    "market_points.top": [0, 99],
    "highest_dial": [1, 2, 12],
    "skippable_space": [0, 1, 5],
    "breakthroughs_for_a_dial": [1, 2, 20],
    "dice_for_bonuses": [1, 2, 2, 20],
    "consolation": [0, 1, 3],
    "currency_for_a_point": [1, 99],
    "resources_for_a_point": [1, 99],
    "majorities": [[7], [0, 0], [9, 7, 5, 3, 1]],
}
PER = ["tiles", "deep", "skiffs", "crew", "seals", "buildings", "watercraft", "districts"]


def mix(seed):
    dice, components = random.Random(seed), copy.deepcopy(load("flotilla").options["components"])
    players, version = dice.choice([3, 3, 4, 5]), 1 if seed % 3 == 2 else 2
    if dice.random() < 0.5:
        components["crew"] = [card for card in components["crew"] if card["guild"] != "survivors"]
    if dice.random() < 0.5:
        components["skiff_sale"] = [dice.randint(0, 20) for _ in range(dice.randint(1, 5))]
    for faces in dice.sample(components["objective"], 6):
        faces[dice.choice(["sinkside", "skyside"])] |= {"values": [3, 2, 1], "needs": {}, "per": dice.choice(PER)}
    for artifact in dice.sample(components["artifact"], 8):
        artifact["discovery"] = dice.choice(["draw 2 keep 1", "research 4 coin 1", "seal 2, recruit"])
    changes = {f"box.{path}": dice.choice(values) for path, values in NUMBERS.items() if dice.random() < 0.5}
    chosen = dice.sample(range(1, 12), 2 * players) if version == 2 and dice.random() < 0.5 else []
    options = {"components": components, "set": changes, "objectives": chosen, "round_limit": 19}
    return load("flotilla", players, rules_version=version, **options)


@functools.cache
def mixed_game(seed):
    return check_whole_game(mix(seed), BOTS[seed % len(BOTS)], seed)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_game_conforms_its_events_add_up_and_no_card_causes_more_than_is_reckoned(seed):
    record = mixed_game(seed)
    state, began, most = record.game.new_state(), None, Load(Chains(record.game.tables), MOVES).most()
    after, sizes = state.to_dict(), [len(block) for block in observe(state, 0).values()]
    for move in record.moves:
        began = state.steps if state.phase_name() == "play" else began
        reported = Counter()
        for event in play_and_report(state, state.parse(move)):
            reported.update({(event.seat, key): n for key, n in event.changes.items() if key != "toxicity"})
            reported.update({(event.seat, key, part): n for key, of in event.parts.items() for part, n in of.items()})
        before, after = after, state.to_dict()
        assert nonzero(reported) == difference(before, after)
        assert began is None or state.steps - began <= most + 1
        if state.steps % 20 == 0:
            assert [len(block) for block in observe(state, 0).values()] == sizes
            check_bounds(state)


def test_the_mixes_reach_every_step():
    steps = set()
    for record in map(mixed_game, SEEDS):
        state = record.game.new_state()
        steps |= {state.phase_name() for _ in record.steps(state)}
    assert steps >= {*registry.view_of(record.game).controls, *registry.view_of(record.game).entries}


def gestures(view, state, pick):
    scene = view.scene(state, Look(max(0, state.to_move), True, pick, coached=True))
    parts = [scene.board, scene.top, scene.controls, *(panel.body for panel in scene.panels), scene.seats[0].body]
    drawn = ElementTree.fromstring(f"<r>{''.join(parts)}</r>")
    assert scene.prompt and not BAD_PLURAL.search(scene.prompt)
    picks = [node.get("data-pick") for node in drawn.iter() if not node.get("data-pick", "card").startswith("card")]
    return [json.loads(node.get("data-moves")) for node in drawn.iter() if node.get("data-moves")], picks


@pytest.mark.parametrize("seed", SEEDS)
def test_the_view_draws_every_kind_of_step_and_offers_only_legal_moves(seed):
    record, seen = mixed_game(seed), Counter()
    view, state = registry.view_of(record.game), record.game.new_state()
    for _ in record.steps(state):
        seen[view.topic(state)] += 1
        if seen[view.topic(state)] % 60 == 1:
            offered, picks = gestures(view, state, "")
            offered += gestures(view, state, picks[0])[0] if picks else []
            for moves in offered:
                trial = state.clone()
                for move in moves:
                    trial.apply(trial.parse(move))
            assert offered
    assert [sum(column) for column in zip(*view.breakdown(state).values(), strict=True)] == state.scores()
    lines = view.story(record.game.new_state(), map(record.game.action, record.moves), {})
    assert not BAD_PLURAL.search(" ".join(line.text for _, line in lines))
    assert "{{" not in rules_text(registry.edition_of(record.game), record.game).body


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_a_real_tables_directions_rebuild_the_game(seed):
    record = mixed_game(seed)
    view, state, cardboard = registry.view_of(record.game), record.game.new_state(), Flotilla(record.game)
    directions = view.preparations(state)
    for move in record.moves[:-1]:
        directions += view.directions(state, state.parse(move), {})
    for direction in directions:
        cardboard.follow(direction)
    assert state.to_move != driftboard.OVER and cardboard.shown() == cardboard.wanted(state)
