"""AS1 to AS18."""

import pytest
from steam import BOARD, LINE, build, goods, grow, links, moving, owners, settle, start
from support import legal, play, refused

import driftboard
from driftboard import CHANCE, OVER
from driftboard.games.age_of_steam.rules.words import ROLES


def auction(players=3):
    return play(start(players), ",".join(["shares 0"] * players))


def test_as1_the_bag():
    state = driftboard.load("age-of-steam").new_state()
    odds = {state.notation(action): odds * 96 for action, odds in state.chance_outcomes()}
    assert odds == pytest.approx(
        {"cube red": 20, "cube blue": 20, "cube purple": 20, "cube yellow": 20, "cube black": 16}
    )


def test_as2_the_display_is_filled_in_order_and_then_the_cities():
    state = start()
    display = state.to_dict()["display"]
    assert [len(column) for column in display.values()] == [3] * 12 + [2] * 8
    assert (display["dark-1"], display["B"], display["C"]) == (["red", "red", "blue"], ["blue"] * 2, ["purple"] * 2)
    assert [len(goods(state, city)) for city in ("C1", "C5", "E1", "E4", "C3")] == [2, 3, 2, 0, 0]


@pytest.mark.parametrize(
    ("letter", "color", "dice"),
    [
        *[("A", "red", "31"), ("B", "blue", "41"), ("C", "black", "51"), ("D", "black", "61")],
        *[("E", "yellow", "11"), ("F", "purple", "12"), ("G", "black", "13"), ("H", "black", "14")],
    ],
)
def test_as3_new_cities_have_a_color_and_a_column_under_a_numbered_one(letter, color, dice):
    state = settle(build(start(), 0, f"urbanize C3 {letter}", "urbanization"))
    assert state.to_dict()["stops"]["C3"]["color"] == color
    play(state, f"die {dice[0]}, die 2, die 2, die {dice[1]}, die 6, die 6")
    assert len(goods(state, "C3")) == 1


@pytest.mark.parametrize(("players", "rounds"), [(3, 10), (4, 8), (5, 7), (6, 6)])
def test_as4_the_start_and_the_number_of_rounds(players, rounds):
    state = start(players)
    assert {"cash": 10, "shares": 2, "income": 0, "locomotive": 1}.items() <= state.to_dict()["players"][-1].items()
    assert state.order == list(range(players))
    state.cash = [99] * players
    while settle(state).to_move != OVER:
        grow(state)
    assert state.to_dict()["round"] == rounds


def test_as5_shares_bring_five_dollars_up_to_fifteen():
    state = start()
    refused(state, "shares 14", "limit is 15")
    assert (play(state, "shares 13").cash[0], state.shares[0], state.to_move) == (75, 15, 1)


def test_as6_bids_must_rise_within_cash_and_droppers_fill_the_order_from_the_back():
    state = play(auction(), "bid 3")
    assert legal(state) == [f"bid {n}" for n in range(4, 11)] + ["drop"]
    refused(state, "bid 3", "more than")
    refused(state, "bid 11", "only")
    assert play(state, "drop, bid 4, drop").order == [2, 0, 1]
    rich = auction()
    rich.cash[0] = 500
    assert legal(rich)[-2] == "bid 99"


def test_as7_who_pays_what():
    state = play(auction(5), "bid 1, bid 2, bid 3, bid 5, bid 6, drop, drop, drop, drop")
    assert state.order == [4, 3, 2, 1, 0] and state.cash == [10, 9, 8, 5, 4]


def test_as8_turn_order_passes_once_while_three_are_in_and_the_leader_is_skipped():
    state = start(4)
    state.roles[1] = ROLES.index("turn-order")
    play(grow(settle(state)), "shares 0, shares 0, shares 0, shares 0")
    refused(state, "pass", "only whoever chose")
    refused(play(state.clone(), "drop, bid 1, drop, bid 2"), "pass", "three or more")
    assert play(state, "bid 1, pass, drop, drop").to_move == 1
    refused(state, "pass", "only once")


def test_as9_each_action_once_and_the_locomotive_at_once():
    state = play(auction(), "drop, drop")
    assert [move.split()[1] for move in legal(state)] == ROLES and state.to_move == 2
    topped = state.clone()
    topped.locomotives[2] = 6
    assert play(topped, "choose locomotive").locomotives[2] == 6
    assert play(state, "choose locomotive").locomotives == [1, 1, 2]
    refused(state, "choose locomotive", "another player")


def test_as10_first_build_goes_first_with_three_tiles_and_the_engineer_has_four():
    state = play(auction(), "drop, drop, choose engineer, choose first-build, choose production")
    assert state.queue == [1, 2, 0]
    assert legal(build(start(), 0, LINE)) == ["done"]
    assert legal(build(start(), 0, LINE + ", lay D1 ne-nw", "engineer")) == ["done"]
    refused(build(start(), 0, cash=1), "lay C2 n-s", "cannot pay")


def test_as11_urbanizing_is_free_returns_the_tile_and_ends_track_in_the_city():
    state = build(start(), 0, LINE, "urbanization")
    cash, stock = state.cash[0], sum(state.stock[1:])
    play(state, "urbanize C3 A")
    assert state.cash[0] == cash and sum(state.stock[1:]) > stock and "C3" not in state.to_dict()["track"]
    assert links(state) == [("C1", "C3", 0), ("C3", "C5", 0)]
    refused(state, "urbanize E6 B", "already placed")
    refused(build(state, 0, role="urbanization"), "urbanize E6 A", "on the board already")
    refused(build(state, 1), "urbanize E6 B", "did not choose")


def test_as11_urbanizing_claims_unfinished_ownerless_track_but_not_finished():
    state = build(build(start(), 0, "lay C2 n-s, lay C3 n, done"), 1, "lay C4 n-s, done, done")
    state.abandon(0)
    assert (owners(state, "C2"), owners(state, "C4")) == ({None}, {None})
    assert links(build(state, 2, "urbanize C3 A", "urbanization")) == [("C1", "C3", None), ("C3", "C5", 2)]


def test_as12_two_moves_each_with_first_move_first_and_one_upgrade():
    state = play(auction(), "drop, drop, choose engineer, choose production, choose first-move, done, done, done")
    assert state.queue == [0, 2, 1] * 2
    refused(play(state, "locomotive, skip, skip"), "locomotive", "already improved")
    refused(moving(start(), 0, 6), "locomotive", "highest level")


def test_as13_a_delivery_pays_each_links_owner_and_returns_the_cube():
    state = build(build(start(), 0, "lay C2 n-s, lay C3 n, done"), 1, "lay C4 n-s, lay C3 n+s, done")
    refused(moving(state, 2, 1, C1="blue"), "ship blue C1", "in reach")
    bag = state.bag[1]
    assert legal(play(moving(state, 2, 2, C1="blue"), "ship blue C1")) == ["via C3 p1"]
    assert play(state, "via C3 p1, via C5 p2").income == [1, 1, 0] and state.bag[1] == bag + 1


def test_as13_a_cube_ends_in_the_first_city_of_its_color_and_never_returns_to_its_start():
    state = build(build(start(), 0, LINE + ", urbanize C3 B, done", "urbanization"), 1, "lay D1 ne-nw, done")
    assert play(moving(state, 0, 6, C1="blue"), "ship blue C1, via C3 p1").to_dict()["delivery"] is None
    build(state, 1, "lay E2 n-sw, lay D2 ne-sw, done")  # closes the ring C1, C3, E1
    refused(moving(state, 0, 6, C1="red"), "ship red C1", "in reach")
    refused(play(moving(state, 0, 6, C1="blue"), "ship blue C1, via E1 p2"), "via C1 p2", "twice")


def test_as14_costs_come_from_cash_and_then_from_income():
    state = start()
    state.cash, state.income, state.shares = [10, 1, 0], [4, 4, 4], [2, 6, 7]
    settle(state)
    assert (state.cash, state.income, state.order) == ([11, 0, 0], [4, 2, 0], [0, 1, 2])


def test_as14_the_bankrupt_leave_the_next_auction_and_their_track_serves_all():
    state = build(start(4), 1, "lay D1 ne-nw, done")
    state.cash[1] = 2
    play(grow(settle(state)), "shares 0, shares 0, shares 0")
    assert state.queue == [0, 2, 3] and owners(state, "D1") == {None}
    assert play(moving(state, 0, 1, E1="red"), "ship red E1, via C1 none").income[0::2] == [0, 0]


@pytest.mark.parametrize(
    ("income", "after"),
    [(10, 10), (11, 9), (20, 18), (21, 17), (30, 26), (31, 25), (40, 34), (41, 33), (49, 41), (50, 40)],
)
def test_as15_income_reduction(income, after):
    state = start()
    state.income[0] = income
    assert settle(state).income[0] == after


def test_as16_production_may_fill_a_gap_above_a_cube_and_returns_what_is_not_placed():
    state = start()
    state.roles[2], state.display[0], state.display[4] = ROLES.index("production"), -1, -1
    bag = state.bag.copy()
    assert play(settle(state), "cube black, cube yellow").to_move == 2
    refused(state, "place black light-1 2", "not empty")
    play(state, "place black light-1 1, done, die 1")
    assert "black" in goods(state, "C1") and state.bag == [*bag[:4], bag[4] - 1]


def test_as16_no_production_on_a_full_display():
    state = start()
    state.roles[2] = ROLES.index("production")
    assert legal(settle(state))[0] == "die 1"


def test_as17_light_dice_and_then_dark_one_for_each_starting_player():
    state = start(4)
    state.cash[3] = 0
    play(settle(state), "die 1, die 1, die 1, die 1, die 1, die 2, die 3")
    assert state.to_move == CHANCE and play(state, "die 3").to_move == 0
    assert [len(goods(state, city)) for city in ("C1", "C5", "E1")] == [5, 3, 3]
    assert None not in state.to_dict()["display"]["dark-2"] + state.to_dict()["display"]["E"]


def test_as18_the_score_counts_finished_track_only_and_ties_share():
    state = build(build(start(), 0, LINE + ", done"), 1, "lay E2 n-s, done")
    state.income, state.round = [4, 5, 4], 10
    state.shares = [3, 3, 2]
    assert settle(state).scores() == [7, 6, 6] and state.winners() == [0]
    tied = start()
    tied.round = 10
    assert settle(tied).winners() == [0, 1, 2]


def test_as18_the_game_ends_early_and_the_bankrupt_cannot_win():
    state = start()
    state.cash = [0, 3, 0]
    assert (settle(state).to_move, state.scores(), state.winners()) == (OVER, [0, -6, 0], [1])
    ruined = start()
    ruined.cash = [0, 0, 0]
    assert (settle(ruined).to_move, ruined.scores(), ruined.winners()) == (OVER, [0, 0, 0], [])


def test_setup_stops_when_the_bag_is_empty():
    state = start(city=[BOARD["city"][0] | {"goods": 90}])
    assert sum(state.bag) == 0 and len(goods(state, "C1")) == 44
