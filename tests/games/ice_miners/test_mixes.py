"""The checks that every game passes, over seeded mixes of numbers and options, and the drawing of any board."""

import functools
import json
from collections import Counter
from itertools import combinations
from xml.etree import ElementTree

import ice
import pytest
from bounds import check_bounds
from cardboard import IceMiners
from games.test_conformance import check_position, miners_pieces
from ledger import difference, nonzero
from support import EDITIONS, load
from wording import BAD_PLURAL

import driftboard
from driftboard import OVER
from driftboard.bots.levels import seeded_maker
from driftboard.bots.play import play_game
from driftboard.drawing.scene import Look
from driftboard.engine import registry
from driftboard.engine.rng import Rng
from driftboard.engine.steps import play_and_report
from driftboard.games.ice_miners.observation import observe
from driftboard.games.ice_miners.view.layout import CELL, Patch, layout
from driftboard.web.rulebooks import rules_text

SEEDS = range(24)


@functools.cache
def mixed_game(seed):
    """With a medium bot in one seat, a random one in the next, and easy ones in the rest."""
    game, actions = load("ice-miners", **ice.mix(seed)), []
    names = ["medium", "random" if seed % 2 else "easy", "easy", "easy"][: game.players]
    play_game(game, [seeded_maker(name, game, None, 4) for name in names], seed, actions)
    return driftboard.Record(game, [game.notations[action] for action in actions])


def sizes(state):
    return {name: len(block) for name, block in observe(state, 0).items()}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_game_keeps_its_pieces_and_its_events_add_up(seed):
    record, rng = mixed_game(seed), Rng(seed)
    game, state = record.game, record.game.new_state()
    blocks = sizes(state)
    for move in record.moves:
        actions, before, reported = state.legal_actions(), state.to_dict(), Counter()
        assert actions == sorted(set(actions)) and 0 <= actions[0] <= actions[-1] < game.action_count
        assert miners_pieces(state) == [game.options["supply"]] * 4
        if rng.below(40) == 0:
            check_position(state, rng)
            assert sizes(state) == blocks
            check_bounds(state)
        for event in play_and_report(state, state.parse(move)):
            reported.update({(event.seat, key): n for key, n in event.changes.items()})
            reported.update({(event.seat, key, part): n for key, of in event.parts.items() for part, n in of.items()})
        assert nonzero(reported) == difference(before, state.to_dict())
    assert state.to_move == OVER and (state.ending() == "goal") == (max(state.scores()) >= game.options["goal"])
    saved = json.loads(json.dumps(record.to_dict()))
    assert driftboard.Record.from_dict(saved).replay().to_dict() == state.to_dict()


def test_the_mixes_reach_every_step_and_every_ending():
    steps, endings = set(), set()
    for record in map(mixed_game, SEEDS):
        state = record.game.new_state()
        steps |= {state.phase_name() for _ in record.steps(state)}
        endings.add(state.ending())
    assert steps == {step.name for step in state.all_steps()} and endings == {"goal", "exhausted", "stall"}


@pytest.mark.parametrize("seed", SEEDS[:12])
def test_the_view_draws_every_kind_of_step_and_offers_just_the_legal_moves(seed):
    record, seen = mixed_game(seed), Counter()
    view, state = registry.view_of(record.game), record.game.new_state()
    for _ in record.steps(state):
        seen[state.phase_name()] += 1
        if seen[state.phase_name()] % 25 == 1:
            scenes = [view.scene(state, Look(max(0, state.to_move), True, pick)) for pick in ("", "trade")]
            drawn = ElementTree.fromstring("<r>" + "".join(f"{s.board}{s.top}{s.controls}" for s in scenes) + "</r>")
            offered = {move for node in drawn.iter() for move in json.loads(node.get("data-moves", "[]"))}
            assert offered == set(map(state.notation, state.legal_actions()))
    assert ElementTree.fromstring(state._repr_svg_()).tag.endswith("svg") and view.ending(state)
    assert [sum(column) for column in zip(*view.breakdown(state).values(), strict=True)] == state.scores()
    lines = view.story(record.game.new_state(), map(record.game.action, record.moves), {})
    text = " ".join([*(line.text for _, line in lines), *registry.cautions_of(record.game).values()])
    assert not BAD_PLURAL.search(text) and "{{" not in rules_text(EDITIONS["ice-miners"][1], record.game).body


@pytest.mark.parametrize("seed", SEEDS[:6])
def test_a_real_tables_directions_rebuild_the_game(seed):
    record = mixed_game(seed)
    view, state, cardboard = registry.view_of(record.game), record.game.new_state(), IceMiners(record.game)
    directions = view.preparations(state)
    for move in record.moves:
        directions += view.directions(state, state.parse(move), {})
    for direction in directions:
        cardboard.follow(direction)
    assert cardboard.shown() == cardboard.wanted(state)


def check_layout(game):
    places = layout(game.tables)
    reaches = [(places.centers, CELL / 2 - 1), (places.colonies, 84), (places.shores, 26), ([places.dice], 50)]
    patches = [Patch.around(at, (reach, reach)) for points, reach in reaches for at in points]
    assert not any(one.overlaps(other) for one, other in combinations(patches, 2))
    left, top, width, height = places.frame
    frame = Patch(left - 1, top - 1, left + width + 1, top + height + 1)
    assert all(frame.joined(patch) == frame for patch in patches)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("shape", ice.SHAPES)
def test_nothing_covers_anything_or_leaves_the_picture(shape, players):
    check_layout(load("ice-miners", players, set=ice.board(ice.SHAPES[shape])))


def test_nor_on_any_mixed_board():
    for seed in SEEDS:
        check_layout(load("ice-miners", **ice.mix(seed)))


def test_nor_when_two_squads_wait_at_one_corner():
    check_layout(load("ice-miners", 4, set=ice.board("### ###") | {"box.entries.south": [4], "box.entries.west": [4]}))


def test_the_published_board_has_the_dice_in_its_hole_and_colonies_in_its_corners():
    places = layout(load("ice-miners", 4).tables)
    assert (places.frame, places.dice) == ((-352, -352, 704, 704), (0, 0))
    assert [(round(x), round(y)) for x, y in places.shores] == [(-58, -325), (322, 48), (-58, 319), (-322, 48)]
    assert {round(abs(number)) for at in places.colonies for number in at} == {264}
