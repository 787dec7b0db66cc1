"""Standing orders: what they play, when they lapse, and what they save."""

import json
import runpy

import pytest
from servers import Match, wait_for
from support import EDITIONS, ROOT, bot_game, moves_until

from driftboard.table import standing
from driftboard.table.position import Position


def order(match, seat, step, *moves, **more):
    answer = match.ask("PUT", f"/orders/{step}", seat, moves=moves, **more)
    assert answer.status_code == 200, answer.text


def given(match, seat):
    return {one["step"]: (one["status"], one["why"]) for one in match.ask("GET", "/orders", seat).json()["given"]}


def steam(http, until=None):
    moves = moves_until(bot_game("standard"), until or (lambda state: state.to_move >= 0))
    return Match(http, "age-of-steam", ["human"] * 3, moves=moves), len(moves)


def test_orders_play_a_rounds_opening_in_private_and_through_a_restart(connect, database):
    match, start = steam(connect(database))
    for seat in (1, 2):
        match.post("/seat", seat)
    before = match.get("/scene", seat=[0, 1, 2])
    for seat, shares, limit in ((1, "shares 2", "bid 4"), (2, "Shares 1", "bid 2")):
        order(match, seat, "shares", shares)
        order(match, seat, "auction", limit)
        order(match, seat, "actions", "choose engineer", "choose locomotive")
    assert match.get("/scene", seat=[0, 1, 2]) == before and given(match, 0) == {}
    assert match.http.get(match.path + "/orders").status_code == 401

    match.http = connect(database)
    assert match.move("shares 0")["to_move"] == 0 and match.move("bid 1")["to_move"] == 0
    assert match.move("bid 3")["to_move"] == 0 and match.move("bid 5")["to_move"] == 0
    assert match.move("choose engineer")["to_move"] == 2
    assert match.moves()[start:] == [
        *("shares 0", "shares 2", "shares 1"),
        *("bid 1", "bid 2", "drop", "bid 3", "bid 4", "bid 5", "drop"),
        *("choose engineer", "choose locomotive"),
    ]
    assert {status for status, _ in given(match, 1).values()} == {"done"}
    assert given(match, 2)["actions"] == ("lapsed", "none of your choices can be had")
    match.move("choose production")
    assert "actions" not in given(match, 2)
    assert "order" not in json.dumps(match.get("/log")) + json.dumps(match.get("/chat"))


def test_an_order_for_the_step_at_hand_is_played_at_once_and_a_withdrawn_one_never(http):
    match, start = steam(http)
    order(match, 1, "shares", "shares 3")
    assert match.ask("DELETE", "/orders/shares", 1).json()["given"] == []
    order(match, 0, "shares", "shares 1", occasion="round 1")
    assert match.moves()[start:] == ["shares 1"] and match.get()["to_move"] == 1


@pytest.mark.parametrize(
    ("step", "body", "status", "cause"),
    [
        ("build", {"moves": ["done"]}, 422, "choose from shares, auction, actions, move"),
        ("shares", {"moves": ["bid 3"]}, 422, "none of this order's choices"),
        ("shares", {"moves": ["shares 14"]}, 422, "none of this order's choices"),
        ("shares", {"moves": ["jump"]}, 422, "not a move"),
        ("shares", {"moves": ["shares 1", "shares 2"]}, 422, "one choice"),
        ("move", {"moves": ["locomotive"], "repeats": True}, 422, "cannot be repeated"),
        ("shares", {"moves": ["shares 1"], "occasion": "round 0"}, 409, "would now be for round 1"),
    ],
)
def test_a_faulty_order_is_refused_by_its_cause(server, step, body, status, cause):
    match, _ = steam(server.http)
    answer = match.ask("PUT", f"/orders/{step}", 1, **body)
    assert answer.status_code == status and cause in answer.json()["detail"] and given(match, 1) == {}


def play_until(match, wanted, prefer=("shares 0", "drop", "choose first-move", "done", "skip")):
    while not wanted(view := match.get()):
        match.move(next((move for move in prefer if move in view["legal"]), view["legal"][-1]))


def status(match):
    return match.get("/scene")["status"]


def test_an_order_whose_situation_has_changed_lapses(connect, sqlite):
    match, _ = steam(connect(sqlite))
    order(match, 0, "move", "locomotive")
    order(match, 1, "move", "locomotive")
    play_until(match, lambda view: view["to_move"] == 1 and "choose locomotive" in view["legal"])
    match.move("choose locomotive")
    assert given(match, 1) == {"move": ("lapsed", "your locomotive has been raised")}
    play_until(match, lambda view: "Round 2" in status(match))
    assert match.moves().count("locomotive") == 1 and given(match, 0) == {"move": ("done", "")}


def test_a_repeated_order_stands_until_it_would_ruin_its_owner(connect, sqlite):
    match, _ = steam(connect(sqlite))
    order(match, 1, "shares", "shares 0", repeats=True)
    play_until(match, lambda view: view["to_move"] == 1 and "shares 0" in view["legal"], ("shares 1", "drop", "done"))
    assert status(match).startswith("Round 4") and "would not cover payday" in given(match, 1)["shares"][1]


def test_a_bankruptcy_ends_orders_that_counted_on_that_rival(connect, sqlite):
    match, _ = steam(connect(sqlite))
    order(match, 1, "shares", "shares 1", repeats=True)
    order(match, 2, "shares", "shares 1", repeats=True)
    play_until(match, lambda view: given(match, 1)["shares"][0] != "waiting")
    assert given(match, 1) == given(match, 2) == {"shares": ("lapsed", "a company has gone bankrupt")}


def test_undoing_past_an_order_needs_consent_and_the_order_does_not_play_again(http):
    match, start = steam(http)
    order(match, 1, "shares", "shares 2", repeats=True)
    order(match, 2, "auction", "bid 2")
    match.move("shares 0")
    match.post("/undo", 0, version=match.get()["version"])
    assert len(match.moves()) == start + 2
    for seat in (1, 2):
        match.post("/undo/answer", seat, version=match.get()["version"], agree=True)
    assert match.move("shares 3")["to_move"] == 1
    assert given(match, 1) == {"shares": ("lapsed", "moves have been taken back")}
    assert given(match, 2) == {"auction": ("waiting", "")}


def test_orders_follow_a_bots_move_and_rest_while_a_bot_has_their_seat(http):
    match = Match(http, "age-of-steam", ["human", "easy", "human", "human"])
    start = len(match.moves())
    order(match, 2, "shares", "shares 7")
    order(match, 3, "shares", "shares 9")
    match.post("/seat", 3, player="easy")
    match.move("shares 0")
    wait_for(lambda: match.get()["to_move"] == 0)
    assert match.moves()[start + 2] == "shares 7" and match.moves()[start + 3] != "shares 9"
    assert given(match, 3)["shares"][0] == "lapsed"


def test_a_flotilla_card_is_played_at_the_next_turn_and_only_then(connect, sqlite):
    match = Match(connect(sqlite), "flotilla", ["human"] * 3)
    (offer,) = match.ask("GET", "/orders", 1).json()["offers"]
    card = "play diver"
    assert offer["occasion"] == "round 1" and [card, "Diver"] in offer["choices"]
    order(match, 1, "play", card)
    play_until(match, lambda view: view["to_move"] == 1 and view["legal"][0].startswith("play"), ("done", "stay"))
    assert [move for move in match.moves() if move.startswith("play")][1] == card
    assert given(match, 1) == {"play": ("done", "")}
    assert status(match).startswith("Round 2")


def test_a_mineral_is_taken_for_a_tip(connect, sqlite):
    match = Match(connect(sqlite), options={"goal": 100, "stall_rounds": 200}, chance="table")
    order(match, 0, "take", "take red")
    while "pyramid tip" not in (view := match.get())["legal"]:
        match.post("/moves", max(0, view["to_move"]), version=view["version"], move=view["legal"][0])
    assert given(match, 0) == {"take": ("lapsed", "you have built something")}
    order(match, 1, "take", "take blue", "take red")
    match.post("/moves", 0, version=view["version"], move="pyramid tip")
    before = len(match.moves())
    match.move("take red")
    assert match.moves()[before : before + 2] == ["take red", "take blue"] and given(match, 1) == {"take": ("done", "")}


@pytest.mark.parametrize("key", [key for key in EDITIONS if key != "ice-miners"])
def test_an_orders_occasion_is_the_next_time_that_its_step_comes(key):
    """At every position of a game, and for every seat."""
    record = bot_game(key)
    state, promised, kept = record.game.new_state(), {}, set()
    for _ in record.steps(state):
        for seat in range(record.game.players):
            for offer in standing.offers(Position(state, []), seat):
                promised.setdefault((seat, offer.step), set()).add(int(offer.occasion.removeprefix("round ")))
        here = (state.to_move, state.phase_name())
        if here in promised and (here[1] != "move" or state.is_legal(state.tables.upgrade.action)):
            rounds = promised.pop(here)
            # An auction can be won unasked, so its last occasion may have passed without a move.
            assert max(rounds) == state.round and (len(rounds) == 1 or here[1] == "auction")
            kept.add(here[1])
    assert kept == set(standing.orders_of(record.game))


def test_orders_for_shares_auction_and_action_save_two_fifths_of_the_hand_offs():
    play = runpy.run_path(ROOT / "benchmarks/handoffs.py")["play"]
    (by_hand, moves), (ordered, same_moves) = play(1, with_orders=False), play(1, with_orders=True)
    assert same_moves == moves and by_hand > 190 and ordered <= 0.6 * by_hand
