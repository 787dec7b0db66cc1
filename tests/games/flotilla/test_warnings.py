"""A move warns exactly when playing it out gains nothing. What is gained is read from positions, not from events."""

import json
from collections import Counter
from xml.etree import ElementTree

import pytest
from fleet import BOX, PLAIN, card, do, moor, put, skyside, start
from support import bot_game, load, play

from driftboard import CHANCE
from driftboard.drawing.scene import Look
from driftboard.engine import registry
from driftboard.engine.rng import Rng
from driftboard.games.flotilla.rules.position import NEW_TURN
from driftboard.games.flotilla.rules.steps.copy import top_discard
from driftboard.games.flotilla.rules.words import SKYSIDE

PLAYOUTS = 40  # that must all gain nothing when a move warns
PATIENCE = 2000  # playouts in which a move that does not warn must gain


def warning(state, moves, coached=True):
    trial, actions = state.clone(), []
    for move in moves.split(","):
        actions.append(trial.parse(move))
        trial.apply(actions[-1])
    return registry.view_of(state.game).warning(state, actions, Look(state.to_move, True, coached=coached))


def assets(state):
    player = state.player
    pieces = [player.hexes, player.reserve, player.skiffs, player.crew(), state.found]
    counts = [sum(player.points), sum(player.seals), sum(state.dials), player.all_barrels(), *player.resources]
    cleanness = -player.marker * state.tables.toxicity_lap - player.tracker
    return [player.currency, cleanness, -len(player.discards), *counts, *map(len, pieces)]


def income(state, action):
    tables = state.tables
    if state.player.side != SKYSIDE or state.phase_name() not in ("play", "copy"):
        return 0
    played = tables.play.card(action) if tables.play.contains(action) else top_discard(state, tables.copy.seat(action))
    return tables.cards[played].faces[SKYSIDE].value


def at_random(state, rng):
    """Any way on, but for turning and for a survivor on the dice, which a warning names as exceptions."""
    tables, legal = state.tables, state.legal_actions()
    if state.phase_name() == "dive":
        faces = tables.dive_faces[state.dice[len(state.faces)]]
        legal = [action for action, face in zip(legal, faces, strict=True) if not face.survivor and not face.sonar]
    return rng.pick([action for action in legal if action != tables.turn.action])


def gains_once(state, action, rng):
    trial, before = state.clone(), assets(state)
    trial.task, trial.tasks = state.task.times(1), [NEW_TURN]
    while True:
        before[0] += income(trial, action)
        trial.apply(action)
        if trial.phase_name() == "play":
            return any(new > old for old, new in zip(before, assets(trial), strict=True))
        action = at_random(trial, rng)


def can_gain(state, action, playouts):
    rng = Rng(state.steps)
    return any(gains_once(state, action, rng) for _ in range(playouts))


@pytest.mark.parametrize(("players", "bot"), [(3, "easy"), (4, "random")])
def test_a_move_warns_if_and_only_if_it_gains_nothing_while_another_would(players, bot):
    record, seen = bot_game("flotilla", players, bot, round_limit=16), Counter()
    state = record.game.new_state()
    for _ in record.steps(state):
        if state.phase_name() not in ("play", "copy", "influence", "recruit"):
            continue
        legal = state.legal_actions()
        warned = [action for action in legal if warning(state, state.notation(action))]
        assert not [state.notation(action) for action in warned if can_gain(state, action, PLAYOUTS)]
        silent = [action for action in legal if action not in warned]
        in_vain = [action for action in silent if not can_gain(state, action, PATIENCE if len(legal) > 1 else 1)]
        assert in_vain in ([], legal), (state.steps, [state.notation(action) for action in in_vain])
        assert silent
        seen.update(warned=len(warned), silent=len(silent))
    assert seen["warned"] > 5 and seen["silent"] > 200


def first_turn():
    state = load("flotilla").new_state()
    while state.to_move == CHANCE:
        state.apply(state.legal_actions()[0])
    return state


def test_a_diver_on_the_first_turn_warns_with_its_cause_but_only_when_coached():
    state = first_turn()
    assert warning(state, "play diver") == (
        "Diver would gain nothing: no skiff is on an undepleted tile, so every barrel would be lost. "
        "Only a survivor on the dice would give you anything."
    )
    assert warning(state, "play diver, done") == warning(state, "play diver")
    assert warning(state, "play diver", coached=False) == warning(state, "play surveyor") == ""


def test_each_card_carries_its_warning():
    state = first_turn()
    controls = registry.view_of(state.game).scene(state, Look(0, True, coached=True)).controls
    nodes = [node for node in ElementTree.fromstring(f"<r>{controls}</r>").iter() if node.get("data-moves")]
    asked = {json.loads(node.get("data-moves"))[0]: node.get("data-confirm", "") for node in nodes}
    assert asked == {move: warning(state, move) for move in asked}
    assert [move for move, question in asked.items() if question] == ["play captain", "play diver"]


def test_a_dive_that_a_skiff_can_sail_to_does_not_warn():
    crew = [*BOX["crew"], card("Near", "none", 0, "dive", 1), card("Stuck", "none", 0, "dive")]
    state = put(start(crew=crew), M9=PLAIN)
    assert warning(state, "play near") == ""
    assert warning(state, "play stuck") == "Stuck would gain nothing: there is no die to roll."
    assert warning(moor(state, "M9"), "play stuck") == ""


def test_copying_a_useless_card_warns():
    state = start(crew=[*BOX["crew"], card("Idler", "none", 0, "toxicity -1")])
    play(state, "play idler, play clerk, play scholar")
    assert warning(state, "copy p1") == "Copying Idler would gain nothing: the tracker is at its start."
    assert warning(state, "copy p2") == ""


def test_income_is_named_when_it_is_all_that_a_card_gives():
    state = skyside(start(crew=[*BOX["crew"], card("Rigger", "none", 0, "build 3", 2)]))
    assert warning(state, "play rigger") == "Rigger would gain nothing but its Income of $2: the tile reserve is empty."


def test_a_ring_reward_is_judged_apart_from_the_rest_of_the_card():
    state = do(start(), "influence 2, points 3")
    state.player.disks, state.bag = [3, 0, 0, 0], []
    assert warning(state, "influence speakers") == (
        "This step on the Speakers' ring would gain nothing: the bag of tiles is empty."
    )
    assert warning(state, "influence traders") == ""
    state.player.disks = [3] * 4
    assert warning(state, "influence speakers") == ""  # there is no better choice


def test_turning_always_warns_even_at_the_end_of_a_plan():
    state = start()
    assert warning(state, "play captain, turn", coached=False).startswith("If you turn, your crew flip")
    assert warning(state, "play captain, turn") == warning(play(state, "play captain"), "turn")
    assert warning(state, "stay") == ""
