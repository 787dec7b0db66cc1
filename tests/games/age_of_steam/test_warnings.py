"""What the table asks before a run of moves, whether a button or a hint plays it."""

from steam import LINE, build, enter, moving, start
from support import play
from wording import NAMES

from driftboard.drawing.scene import Look
from driftboard.drawing.widgets import with_names
from driftboard.engine import registry

DELIVERY = "ship blue C1, via C3 p1, via C5 p1"


def asked(state, moves, coached=True):
    pick = str(state.tables.stop_numbers[moves.split(",")[0].split()[-1]]) if moves.startswith("ship") else ""
    view, look = registry.view_of(state.game), Look(state.to_move, True, pick, coached=coached)
    text = view.warning(state, [state.game.action(move.strip()) for move in moves.split(",")], look)
    if not moves.startswith("lay"):
        assert not text or f'data-confirm="{text}"' in view.scene(state, look).controls
    return with_names(text, NAMES)


def test_a_whole_build_turn_is_asked_about_as_its_last_button_would_be():
    state = build(build(start(), 0, "lay C2 n-s, done"), 0, role="urbanization")
    assert asked(state, "lay E2 n-s, done", coached=False) == (
        "You have not placed your new city. You will lose 1 unfinished section that you have not extended."
    )
    assert asked(state, "lay C3 n, urbanize E6 A, done") == ""
    assert asked(state, "lay E2 n-s") == ""


def test_an_action_that_does_nothing_warns_only_the_coached_who_have_a_better_one():
    state = play(start(), "shares 0, shares 0, shares 0, drop, drop")
    assert asked(state, "choose production") == "This action does nothing for you: the display is full."
    assert asked(state, "choose production", coached=False) == asked(state, "choose engineer") == ""
    state.new_cities = [0] * len(state.new_cities)
    assert asked(state, "choose urbanization") == "This action does nothing for you: no new city can be placed."


def test_a_delivery_that_pays_only_a_rival_warns():
    state = moving(build(start(), 0, LINE + ", done"), 1, 2, C1="blue")
    assert asked(state, DELIVERY) == "This delivery pays you nothing: it uses no link of yours. It pays P0."
    assert asked(state, DELIVERY, coached=False) == asked(state, "skip") == ""
    assert asked(moving(state, 0, 2, C1="blue"), DELIVERY) == ""
    state.abandon(0)
    assert asked(state, "ship blue C1, via C3 none, via C5 none") == ""  # nothing else would pay either


def test_a_better_locomotive_in_the_last_move_warns_if_a_delivery_would_pay():
    state = moving(build(start(), 0, LINE + ", done"), 0, 2, C1="blue")
    state.round = state.tables.rounds
    assert asked(state, "locomotive") == ""
    enter(state, state.phase, [0, 1])
    assert asked(state, "locomotive").startswith("This is your last move")
    state.locomotives[0] = 1
    assert asked(state, "locomotive") == ""
