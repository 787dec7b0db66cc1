import pytest
from support import legal, play, refused
from wording import log

import driftboard
from driftboard import CHANCE, OVER

MINERALS = ["red", "yellow", "green", "blue"]  # space 1 is red, 2 yellow, 3 green, 4 blue, 5 red again...
BUILDINGS = ["drill", "depot", "village", "city"]


def laid(players=2, **options):
    state = driftboard.load("ice-miners", players, **options).new_state()
    return play(state, ",".join(f"lay {mineral}" for mineral in MINERALS * 5))


def start(drills=(9, 15), **options):
    return play(laid(len(drills), **options), ",".join(f"drill {space}" for space in reversed(drills)))


def give(state, seat, **things):
    for name, count in things.items():
        if name in MINERALS:
            state.take(seat, MINERALS.index(name), count)
        else:
            state.add_buildings(seat, BUILDINGS.index(name), count - state.owned(seat, BUILDINGS.index(name)))
    return state


def hand(state, seat):
    return {name: count for name, count in state.to_dict()["players"][seat]["minerals"].items() if count}


def reach(state):
    return [int(move.split()[1]) for move in legal(state, "move")]


def building(**things):
    """Seat 0 has moved to space 10 and holds just these things."""
    state = play(start(), "die 1, pyramid up, move 10")
    return give(give(state, 0, yellow=-1), 0, **things)


def test_im1_the_supply_holds_four_of_each_and_spent_minerals_return():
    assert start().to_dict()["supply"] == dict.fromkeys(MINERALS, 4)
    state = building(yellow=1, green=1)
    assert state.supply == [4, 3, 3, 4]
    assert play(state, "build village").supply == [4, 4, 4, 4]


@pytest.mark.parametrize(("name", "count"), [("depot", 4), ("village", 5), ("city", 5)])
def test_im2_buildings_are_shared_and_limited(name, count):
    state = give(building(yellow=2, green=1, blue=2, village=int(name == "city")), 1, **{name: count - 1})
    assert f"build {name}" in legal(state)
    refused(give(state, 1, **{name: count}), f"build {name}", "none left")


def test_im2_each_player_has_five_drills_of_their_own():
    state = give(building(red=2, drill=4), 1, drill=5)
    assert "build drill" in legal(state)
    refused(give(state, 0, drill=5), "build drill", "none left")


@pytest.mark.parametrize(
    ("space", "near"), [(1, [1, 2, 8, 9, 20]), (2, [1, 2, 3, 10]), (12, [3, 12, 13]), (6, [5, 6, 7, 16])]
)
def test_im3_spaces_are_adjacent_only_orthogonally_and_the_middle_is_a_hole(space, near):
    state = start()
    state.squads[0] = space - 1
    assert reach(play(state, "die 1, pyramid up")) == near


def test_im4_spaces_are_drawn_in_order_from_five_of_each():
    state = play(driftboard.load("ice-miners").new_state(), "lay blue, lay red, lay red, lay red, lay red, lay red")
    assert state.to_dict()["board"][:2] == ["blue", "red"]
    assert [odds for _, odds in state.chance_outcomes()] == [5 / 14, 5 / 14, 4 / 14]
    refused(state, "lay red", "all the red")


@pytest.mark.parametrize("entries", [[9, 15], [9, 12, 15], [9, 12, 15, 18]])
def test_im5_each_seat_enters_from_its_side(entries):
    state = start(range(1, len(entries) + 1))
    for first in entries:
        assert reach(play(state, "die 1, pyramid up")) == [first, first + 1, first + 2]
        play(state, f"move {first}, end")


def test_im6_first_drills_go_from_the_last_seat_to_the_first():
    state, order = laid(3), []
    for space in (1, 2, 3):
        order.append(state.to_move)
        play(state, f"drill {space}")
    assert order == [2, 1, 0] and play(state, "die 1, pyramid up").to_move == 0
    refused(play(laid(), "drill 4"), "drill 4", "already has a drill")


def test_im7_the_die_and_the_pyramid():
    state = start()
    assert state.to_move == CHANCE and [odds for _, odds in state.chance_outcomes()] == [1 / 6] * 6
    odds = {state.notation(action): odds for action, odds in play(state, "die 3").chance_outcomes()}
    assert list(odds.values()) == pytest.approx([0.225] * 4 + [0.099, 0.001]) and list(odds)[-1] == "pyramid tip"


def test_im8_every_drill_mines_the_space_that_the_pyramid_points_to():
    state = play(start((1, 6)), "die 1, pyramid east")
    assert (hand(state, 0), hand(state, 1)) == ({"yellow": 1}, {"red": 1})


def test_im8_nothing_from_no_space_a_rival_drill_or_under_a_rival_squad():
    assert hand(play(start((2, 15)), "die 1, pyramid south"), 0) == {}
    assert hand(play(start((1, 2)), "die 1, pyramid east"), 0) == {}
    state = start((1, 6))
    state.squads[1] = 0
    assert hand(play(state, "die 1, pyramid east"), 0) == {}


def test_im8_own_pieces_and_a_squad_on_the_mined_space_do_not_block():
    state = start((1, 6))
    state.add_drill(0, 1)
    state.squads = [0, 2]
    assert hand(play(state, "die 1, pyramid east"), 0) == {"yellow": 1, "green": 1}


def test_im9_a_shortage_of_one_mineral_pays_nobody_that_mineral():
    state = play(give(start((1, 7, 3)), 2, yellow=3), "die 1, pyramid east")
    assert [hand(state, seat) for seat in range(3)] == [{}, {}, {"yellow": 3, "blue": 1}]


def test_im10_up_mines_nothing_and_the_tip_gives_a_choice_from_the_roller_on():
    state = play(start((1, 6, 3)), "die 1, pyramid up")
    assert state.supply == [4] * 4
    give(play(state, "move 9, end, die 1"), 0, blue=3)
    assert play(state, "pyramid tip").to_move == 1
    refused(play(state, "take blue"), "take blue", "no blue")
    assert state.to_move == 2 and play(state, "take red").to_move == 0
    assert play(state, "take green").to_move == 1 and reach(state)


def test_im10_with_an_empty_supply_nobody_is_asked():
    assert reach(play(give(start(), 1, red=4, yellow=4, green=4, blue=4), "die 1, pyramid tip"))


def test_im11_depots_add_steps_and_squads_block_but_drills_do_not():
    state = give(start((20, 10)), 0, depot=1)
    state.squads = [8, 0]
    assert reach(play(state, "die 1, pyramid up")) == [2, 9, 10, 11]
    refused(state, "move 1", "another squad")
    refused(state, "move 20", "cannot reach")


def test_im12_entering_costs_a_step_and_is_a_must():
    state = play(start(), "die 2, pyramid up")
    assert reach(state) == [1, 2, 3, 9, 10, 11]
    refused(state, "wait", "must")


def test_im12_a_squad_waits_at_a_full_entry():
    state = give(start((1, 2, 3, 4)), 0, red=2)
    state.squads = [-1, 8, 9, 10]
    assert legal(play(state, "die 6, pyramid up")) == ["wait"]
    refused(play(state, "wait"), "build drill", "not on the board")


def test_im13_a_squad_takes_where_it_ends_or_stays():
    state = play(start(), "die 1, pyramid up, move 9, end, die 1, pyramid up, move 16, end, die 1, pyramid up, move 9")
    assert hand(state, 0) == {"red": 2}
    assert hand(play(start((1, 10)), "die 1, pyramid up, move 10"), 0) == {}
    assert hand(play(give(start(), 1, yellow=4), "die 1, pyramid up, move 10"), 0) == {}


def test_im14_costs_and_a_village_that_becomes_a_city_at_once():
    state = play(building(red=2, yellow=2, green=1, blue=3), "build drill, build depot, build village, build city")
    me = state.to_dict()["players"][0]
    assert hand(state, 0) == {} and me["drills"] == [9, 10] and state.scores() == [2, 0]
    assert me["buildings"] == {"drill": 2, "depot": 1, "village": 0, "city": 1}


def test_im14_the_order_is_strict():
    state = play(building(red=2, yellow=2, green=2, blue=2), "build village")
    refused(state, "build drill", "order")
    refused(play(state, "build city"), "build village", "order")
    refused(building(blue=2), "build city", "villages")
    refused(play(building(red=4), "build drill"), "build drill", "already has a drill")


def test_im15_eight_points_win_at_once():
    state = play(building(yellow=1, green=1, city=3, village=1), "build village")
    assert (state.to_move, state.ending(), state.winners()) == (OVER, "goal", [0])


def test_im16_the_most_points_win_when_all_is_built():
    state = play(start((1, 2, 3)), "die 1, pyramid up, move 10")
    give(give(give(state, 0, green=1, city=2, village=1), 1, city=2, village=2), 2, city=1, village=1)
    assert (play(state, "build village").ending(), state.winners()) == ("exhausted", [0, 1])


def test_im17_twenty_rounds_without_a_village_or_city_end_the_game():
    state = play(building(yellow=1, green=1), "build village, end")
    for _ in range(40):
        assert state.to_move != OVER
        play(play(state, "die 1, pyramid up"), f"{legal(state)[0]}, end")
    assert (state.ending(), state.winners()) == ("stall", [0])


def test_the_options_goal_supply_stall_and_odds():
    state = give(start(goal=1, supply=9, pyramid_up=199), 0, green=1)
    assert state.supply == [9, 9, 8, 9]
    assert [odds for _, odds in play(state, "die 1").chance_outcomes()] == pytest.approx([0.2] * 4 + [0.199, 0.001])
    assert play(state, "pyramid up, move 10, build village").ending() == "goal"
    quick = play(start(stall_rounds=1), "die 1, pyramid up, move 9, end, die 1, pyramid up, move 15, end")
    assert (quick.ending(), quick.winners()) == ("stall", [0, 1])


def test_the_options_must_move_and_diagonal():
    state = start(must_move=True, diagonal=True)
    state.squads[0] = 8
    assert reach(play(state, "die 1, pyramid up")) == [1, 2, 10, 20]


def test_the_hand_limit_is_neither_taken_nor_owed():
    state = give(give(start((1, 7, 3), hand_limit=2), 0, yellow=2), 2, yellow=1)
    play(state, "die 1, pyramid east")
    assert (hand(state, 0), hand(state, 1)) == ({"yellow": 2}, {"yellow": 1})


def test_the_trade_option():
    state = play(give(start(trade=3), 0, red=3), "die 1, pyramid up, move 10, trade red green, build village")
    assert state.scores() == [1, 0] and state.supply == [4] * 4
    refused(building(red=4), "trade red blue", "without the trade option")


def test_the_log_says_what_a_building_cost_and_why_a_squad_took_nothing():
    assert log(building(yellow=1, green=1, blue=2), "build village, build city") == [
        "P0 builds a village for 1 terredible and 1 electronium, and scores 1 point.",
        "P0 turns a village into a city for 2 duranium, and scores 1 point.",
    ]
    state = play(give(start(drills=(9, 11)), 1, yellow=4), "die 1, pyramid up")
    assert log(state.clone(), "move 10") == ["P0 moves to 10.", "P0 takes no terredible: the supply has none."]
    assert log(state, "move 11")[1] == "P0 takes no electronium: a rival's drill is there."


def test_the_log_says_who_can_take_nothing_on_the_tip():
    state = give(start(), 0, red=4, yellow=4, green=4, blue=3)
    assert log(state, "die 1, pyramid tip, take blue")[2:] == [
        "P0 takes 1 duranium for the tip.",
        "P1 takes no mineral: the supply is empty.",
    ]


def test_the_log_names_the_mineral_that_a_drill_is_not_paid():
    state = give(start((1, 7, 3)), 2, yellow=3)
    assert log(state, "die 1, pyramid east")[2:] == [
        "P2's drill on 3 mines 1 duranium.",
        "P0's drill on 1 gets no terredible: the supply has too little to pay every drill.",
        "P1's drill on 7 gets no terredible: the supply has too little to pay every drill.",
    ]
