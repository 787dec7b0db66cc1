"""What Ice Miners' table previews, warns of and sets in motion."""

import json
import re
from collections import Counter
from xml.etree import ElementTree

import pytest
from support import bot_game, load, play
from wording import NAMES

from driftboard.drawing.cues import Fly, Roll
from driftboard.drawing.scene import Look
from driftboard.drawing.widgets import who, with_names
from driftboard.engine import registry
from driftboard.games.ice_miners.rules.tables import MINERALS
from driftboard.games.ice_miners.view import field, minerals

LAYING = ",".join(f"lay {color}" for color in MINERALS * 5)  # 9 is red, 10 yellow and 11 green


def opening(**options):
    """The first seat is to enter at 9, 10 or 11, and the other's drill is on 9."""
    return play(load("ice-miners", 2, **options).new_state(), f"{LAYING}, drill 9, drill 16, die 1, pyramid up")


def nodes_of(state, pick="", coached=False):
    scene = registry.view_of(state.game).scene(state, Look(state.to_move, True, pick, coached=coached))
    return list(ElementTree.fromstring(f"<r>{scene.board}{scene.controls}</r>").iter())


def asked(state, move, coached=True):
    node = next(node for node in nodes_of(state, coached=coached) if node.get("data-moves") == json.dumps([move]))
    text = registry.view_of(state.game).warning(state, [state.parse(move)], Look(state.to_move, True, coached=coached))
    assert node.get("data-confirm", "") == text
    return text


def test_a_move_that_takes_nothing_warns_the_coached_only_if_another_would_take_something():
    state = opening()
    assert asked(state, "move 9").startswith("Your squad takes no razorock on this space: a rival's drill is there.")
    assert asked(state, "move 9", coached=False) == asked(state, "move 10") == ""
    state.supply = [4, 0, 4, 4]
    assert "no terredible on this space: the supply has none" in asked(state, "move 10")
    state.supply = [4, 0, 0, 4]
    assert asked(state, "move 9") == asked(state, "move 10") == ""


def test_a_move_to_where_a_drill_can_be_built_does_not_warn():
    state = opening()
    state.supply = [4, 0, 4, 4]
    state.take(0, MINERALS.index("red"), 2)
    assert asked(state, "move 10") == "" != asked(state, "move 9")


def test_a_first_drill_s_preview_leaves_out_what_a_rival_s_drill_blocks():
    state = play(load("ice-miners", 2).new_state(), f"{LAYING}, drill 11")
    says = {node.get("data-moves"): node.get("data-says") for node in nodes_of(state)}
    assert says['["drill 10"]'] == "Sink your drill on 10. It can mine terredible and razorock."


def test_whatever_places_moves_or_spends_has_a_sentence_and_a_ghost():
    record, verbs = bot_game("ice-miners", trade=2, goal=4), set()
    state = record.game.new_state()
    for _ in record.steps(state):
        for pick in ["", "trade"] if state.to_move >= 0 and state.turns < 30 else []:
            nodes = nodes_of(state, pick)
            ghosts = {node.get("data-ghost") for node in nodes if len(node)} - {None}
            for node in (node for node in nodes if node.get("data-moves")):
                verb = json.loads(node.get("data-moves"))[0].split()[0]
                verbs.add(verb)
                assert verb in ("end", "take") or (node.get("data-says") and node.get("data-preview") in ghosts)
    assert verbs >= {"drill", "move", "build", "trade"}


def test_all_that_is_gained_flies_to_its_owner_and_each_roll_names_who_rolled():
    record = bot_game("ice-miners", 3)
    view, state = registry.view_of(record.game), record.game.new_state()
    points = Counter()
    for move in record.moves:
        before, action = state.clone(), state.parse(move)
        cues = [cue for _, line in view.story(state, [action], {}) for cue in line.cues]
        flown = [(cue.seat, cue.what) for cue in cues if isinstance(cue, Fly)]
        gained = Counter({(s, m): state.held(s, m) - before.held(s, m) for s in range(3) for m in range(len(MINERALS))})
        assert +gained == Counter((seat, int(m)) for seat, what in flown for m in re.findall(r"#miners-(\d)", what))
        for seat, what in flown:
            points[seat] += sum(map(int, re.findall(r"\+(\d) ★", what)))
        rolled = [f"{who(before.roller)} rolls"] * move.startswith(("die", "pyramid"))
        assert [cue.caption for cue in cues if isinstance(cue, Roll)] == rolled
        if move.startswith("move") and flown:
            assert cues[-1].at == field.center(state.tables, state.squads[before.roller])
    assert [points[seat] for seat in range(3)] == state.scores()


def test_the_dice_on_the_board_stay_with_whoever_rolled_them():
    state = play(opening(), "move 10, end")
    view = registry.view_of(state.game)
    assert "P0 rolled 1, and the production pyramid fell up" in with_names(view.scene(state, Look()).board, NAMES)
    assert 'P1 rolled 5"' in with_names(view.scene(play(state, "die 5"), Look()).board, NAMES)


@pytest.mark.parametrize("colors", [minerals.USUAL, minerals.XENO])
def test_minerals_differ_in_shape(colors):
    outlines = {tuple(re.findall(r' d="(.*?)"', minerals.formation(m, color))) for m, color in enumerate(colors)}
    assert len(outlines) == len(MINERALS)
