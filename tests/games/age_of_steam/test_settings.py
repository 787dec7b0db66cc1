"""A worked example of each setting of the box."""

import tomllib

import pytest
from steam import BOARD, ICE, LINE, SYSTEM, build, cost, goods, moving, owners, settle, start, system
from support import command, legal, play, refused

import driftboard
from driftboard import CHANCE, OVER
from driftboard.engine.registry import warnings_of

TRACK_SHAPES = driftboard.load("age-of-steam").numbers["stock"]["track"]
CHOOSING = "shares 0, shares 0, shares 0, drop, drop"  # which leaves the order 3, 2, 1


def kinds(state, move):
    return [event.kind for event in driftboard.foresee(state, state.parse(move))]


def test_an_action_is_removed():
    state = play(start(box={"actions": {"engineer": False}}), CHOOSING)
    refused(state, "choose engineer", "played without that action")
    assert len(legal(state)) == 6


@pytest.mark.parametrize("rounds", [[2, 3, 5], "2-3, 5", "2..3 5"])
def test_an_action_is_only_in_some_rounds(rounds):
    state = play(start(box={"actions": {"locomotive": rounds}}), CHOOSING)
    refused(state, "choose locomotive", "only in rounds 2, 3, 5")
    state.round = 3
    assert play(state, "choose locomotive").locomotives == [1, 1, 2]


def test_a_player_for_whom_no_action_is_left_goes_without():
    gone = dict.fromkeys(["first-move", "engineer", "urbanization", "production", "turn-order"], False)
    state = play(start(box={"actions": gone}), CHOOSING + ", choose locomotive")
    wasted = [e for e in driftboard.foresee(state, state.parse("choose first-build")) if e.kind == "wasted"]
    assert [(event.seat, event.reason) for event in wasted] == [(0, "none is left")]
    play(state, "choose first-build")
    assert (state.phase_name(), state.queue, state.to_dict()["players"][0]["action"]) == ("build", [1, 2, 0], None)


def test_the_number_of_rounds():
    state = start(box={"rounds": {"3": 1}})
    assert state.to_dict()["rounds"] == 1 and settle(state).to_move == OVER
    assert start(4, ICE, box={"rounds": {"4": 5}}).tables.rounds == 4
    assert start(4, ICE, box={"pack-ice": {"fewer_rounds": 0}}).tables.rounds == 8


@pytest.mark.parametrize(("players", "rounds"), [(2, 10), (7, 5), (8, 5)])
def test_two_to_eight_players(players, rounds):
    state = start(players, BOARD | {"players": [2, 7, 8]})
    assert state.tables.rounds == rounds
    last = players - 1
    build(state, last, "lay D1 ne-nw, done")
    assert play(moving(state, 0, 1, E1="red"), f"ship red E1, via C1 p{players}").income[last] == 1


def test_of_two_players_the_winner_of_the_auction_pays_in_full_and_the_other_nothing():
    state = play(start(2, BOARD | {"players": [2]}), "shares 0, shares 0, bid 2, bid 5, drop")
    assert (state.order, state.cash) == ([1, 0], [10, 5])


def test_growth_dice():
    state = play(settle(start(box={"growth": {"light": 1, "dark": 2}})), "die 1, die 1")
    assert state.to_move == CHANCE and play(state, "die 1").round == 2
    assert (len(goods(state, "C1")), len(goods(state, "E1"))) == (3, 4)


def test_columns_that_no_die_names_are_left_out():
    state = start(box={"growth": {"dark": 0}})
    assert [name for name, cubes in state.to_dict()["display"].items() if cubes][5:] == ["light-6", "A", "B", "C", "D"]
    assert play(settle(state), "die 1, die 1, die 1").round == 2


def test_no_growth_means_no_display_no_production_and_no_dice():
    state = start(box={"growth": False})
    assert state.steps == 7 and not any(state.to_dict()["display"].values())
    refused(play(state.clone(), CHOOSING), "choose production", "played without")
    assert (settle(state).round, state.phase_name()) == (2, "shares")


def test_planets_move_and_ice_cracks_without_growth_too():
    assert settle(system(box={"growth": False})).to_dict()["stops"]["earth"]["color"] == "blue"
    assert settle(start(4, ICE, box={"growth": False})).phase_name() == "cracks"


def test_the_bag_the_display_and_production():
    box = {"cubes": {"red": 0, "blue": 60, "purple": 0, "yellow": 0, "black": 20}, "cubes_produced": 3}
    box["display_rows"] = {"numbered": 1, "lettered": 0}
    fresh = driftboard.load("age-of-steam", map=BOARD | {"box": box}).new_state()
    assert [(fresh.notation(a), odds) for a, odds in fresh.chance_outcomes()] == [
        ("cube blue", 0.75),
        ("cube black", 0.25),
    ]
    state = start(box=box)
    assert len(state.display) == 12
    state.roles[0], state.display[0] = state.tables.roles.index("production"), -1
    assert play(settle(state), "cube blue, cube black").to_move == CHANCE and play(state, "cube blue").to_move == 0


def test_the_new_cities():
    tiles = {"A": {"color": "purple", "under": "light-2"}, "B": {"in_play": False}, "C": {"color": "none"}}
    state = build(start(box={"new_cities": tiles}), 0, role="urbanization")
    refused(state, "urbanize C3 B", "played without that new city")
    assert state.to_dict()["display"]["B"] == []
    assert play(state.clone(), "urbanize C3 C").to_dict()["stops"]["C3"]["color"] == "colorless"
    play(settle(play(state, "urbanize C3 A")), "die 3")
    assert state.to_dict()["stops"]["C3"] == {"color": "purple", "goods": []}
    assert len(goods(play(state, "die 2"), "C3")) == 1


def test_what_a_company_starts_with_and_may_reach():
    box = {"start": {"cash": 20, "shares": 0, "locomotive": 3, "income": 2}, "most": {"shares": 4, "locomotive": 3}}
    state = start(box=box | {"share_price": 7})
    company = state.to_dict()["players"][2]
    assert [company[key] for key in ("cash", "shares", "locomotive", "income")] == [20, 0, 3, 2]
    assert legal(state)[-1] == "shares 4" and play(state, "shares 4").cash[0] == 48
    refused(moving(state, 0, 3), "locomotive", "highest level")


def test_tiles_in_a_turn_and_the_engineers():
    box = {"tiles_in_a_turn": 1, "engineer": {"extra_tiles": 2}}
    refused(build(start(box=box), 0, "lay C2 n-s"), "lay C3 n+s", "all your tiles")
    refused(build(start(box=box), 0, LINE, "engineer"), "lay D1 ne-nw", "all your tiles")


def test_the_costs_and_the_stock():
    state = build(start(box={"costs": {"one_piece": [5, 6, 7], "town": 4}, "stock": {"track": {"n-se": 0}}}), 0)
    refused(state, "lay D1 ne-nw", "stock")
    assert (cost(state, "lay C2 n-s"), cost(play(state, "lay C2 n-s"), "lay C3 n")) == (5, 5)


@pytest.mark.parametrize(
    ("engineer", "prices"),
    [
        ({"dollars_off": 1}, [1, 2, 1]),
        ({"dollars_off": 9}, [0, 0, 0]),
        ({"percent_off": 50}, [1, 2, 1]),
        ({"percent_off": 50, "dollars_off": 1}, [0, 1, 0]),
        ({"percent_off": 100, "dearest_only": True}, [0, 2, 2]),
    ],
)
def test_the_engineer_as_a_discount(engineer, prices):
    """The line's tiles cost $2, $3 and $2."""
    state = build(start(box={"engineer": engineer | {"extra_tiles": 0}}), 0, role="engineer", cash=sum(prices))
    for move, price in zip(LINE.split(","), prices, strict=True):
        assert cost(state, move) == price
        play(state, move)
    refused(state, "lay D1 ne-nw", "all your tiles")
    assert cost(build(play(state, "done"), 0, role="engineer"), "lay D1 ne-nw") == prices[0]
    assert cost(build(state, 1), "lay D1 ne-nw") == 2


def test_the_engineer_and_the_prices_in_space():
    box = {"engineer": {"extra_tiles": 0, "percent_off": 50}, "solar-system": {"in_orbit": 8, "inter_orbit": 5}}
    state = build(system(box=box), 0, role="engineer", cash=4)
    assert (cost(state, "link earth luna"), cost(state, "link sun earth")) == (4, 3)
    state.cash[0] = 50
    refused(play(state, "link earth luna"), "link sun earth", "two inter-orbit links$")


def test_expenses():
    state = start(box={"expenses": {"share": 2, "locomotive": 3, "fixed": 4, "rising": 1}})
    state.round, state.cash, state.income = 5, [20, 10, 0], [0, 8, 8]  # each owes 2 * 2 + 3 + 4 + 5 = 16
    assert (settle(state).cash, state.income, state.order) == ([4, 2, 0], [0, 8, 0], [0, 1, 2])


@pytest.mark.parametrize(("rows", "after"), [([], [4, 12, 60]), ([[3, 5], [20, 1]], [0, 7, 59])])
def test_income_reduction(rows, after):
    state = start(box={"income_reduction": rows})
    state.income = [4, 12, 60]
    assert settle(state).income == after


def test_what_a_delivery_pays():
    cities = [city | {"bonus": 3} if city["name"] == "Blue" else city for city in BOARD["city"]]
    state = build(start(city=cities, box={"delivery": {"link": 2, "bonus": {"blue": 1}}}), 0, LINE + ", done")
    play(moving(state, 1, 2, C1="blue", C5="red"), "ship blue C1, via C3 p1")
    *_, bonus, delivered = driftboard.foresee(state, state.parse("via C5 p1"))
    assert (bonus.seat, bonus.changes, delivered.incomes) == (1, {"income": 4}, [4, 4, 0])
    assert play(state, "via C5 p1, ship red C5, via C3 p1, via C1 p1").income == [8, 4, 0]


def test_scoring_weights():
    weights = {"share": 1, "piece": 2, "locomotive": 3, "cash_for_a_point": 10}
    state = build(start(box={"points_per_dollar": 4, "scoring": weights}), 0, LINE + ", done", cash=36)
    state.income[0] = 5
    assert state.scores()[0] == 4 * 5 - 2 + 2 * 4 + 3 + 2
    assert start(box={"points_per_dollar": 4}).scores()[0] == -8


def test_the_numbers_of_the_two_maps():
    state = settle(start(4, ICE, box={"growth": False, "pack-ice": {"disks_each_round": 1}}))
    assert play(state, "crack A2/A3").round == 2
    state = driftboard.load("age-of-steam", map=SYSTEM, set={"box.solar-system.disks_of_each_color": 1}).new_state()
    refused(play(state, "disk red"), "disk red", "no such disk")


def strict():
    state = driftboard.load("age-of-steam", 3, map=BOARD, strict=True).new_state()
    while state.to_move == CHANCE:
        state.apply(state.legal_actions()[0])
    return state


@pytest.mark.parametrize("begin", [strict, lambda: start(box={"strict": True})])
def test_as28_a_new_city_comes_before_the_first_tile(begin):
    state = build(begin(), 0, role="urbanization")
    assert "wasted" in kinds(state, "lay C2 n-s")
    refused(play(state.clone(), "lay C2 n-s"), "urbanize C3 A", "before the turn's first track")
    assert play(state, "urbanize C3 A, lay C2 n-s").to_dict()["new_cities"] == {"A": "C3"}


def test_as28_a_new_city_comes_before_the_first_disk_and_anothers_track_does_not_count():
    state = build(system(box={"strict": True}), 1, "link luna mars, done")
    state.queue, state.to_move, state.roles[0] = [0], 0, state.tables.roles.index("urbanization")
    assert "urbanize luna A" in legal(state)
    refused(play(state, "link sun earth"), "urbanize luna A", "strict")


def test_as28_two_redirects_cost_two_dollars():
    assert cost(build(build(strict(), 0, "lay D1 ne-s+se-nw, done"), 0), "lay D1 ne-se+s-nw") == 2


def ownerless(state):
    """From the yellow city over E2 to D2, where it stops short."""
    return build(build(state, 0, "lay E2 n-sw, lay D2 ne-s, done, done"), 1)


def test_as28_a_redirected_ownerless_piece_stays_ownerless_with_its_section():
    state = ownerless(strict())
    assert "track_claimed" not in kinds(state, "lay D2 ne-nw")
    assert owners(play(state, "lay D2 ne-nw"), "D2") == owners(state, "E2") == {None}
    assert owners(play(ownerless(start()), "lay D2 ne-nw"), "E2") == {1}


def test_as28_a_redirect_claims_a_whole_link():
    state = play(ownerless(strict()), "lay D1 s-nw")
    assert "track_claimed" in kinds(state, "lay D2 n-ne")
    assert owners(play(state, "lay D2 n-ne"), "E2") == {1}


def test_as28_on_one_tile_a_new_piece_is_the_builders_and_a_redirected_one_nobodys():
    state = play(ownerless(strict()), "lay D1 s-nw, lay D2 n-s+ne-sw")
    assert state.to_dict()["track"]["D2"]["owners"] == {"n": 1, "s": 1, "ne": None, "sw": None}


def test_strict_is_off_and_unrecorded_unless_it_is_asked_for():
    assert list(driftboard.load("age-of-steam", strict=False).options) == ["map"]
    assert driftboard.Record(strict().game).to_dict()["options"]["strict"] is True


@pytest.mark.parametrize(
    ("board", "changes", "cause"),
    [
        (BOARD, {"box.start.shares": 16}, "box.start.shares: 16 is more than box.most.shares"),
        (BOARD, {"box.most.locomotive": 1, "box.start.locomotive": 2}, "more than box.most.locomotive"),
        (BOARD, {"box.cubes": dict.fromkeys(["red", "blue", "purple", "yellow", "black"], 0)}, "the bag is empty"),
        (BOARD, {"box.new_cities.B.under": "light-3"}, "new city A is under light-3 already"),
        (BOARD, {"box.income_reduction.2.1": 5}, "should rise"),
        (BOARD, {"box.actions.engineer": [0]}, "true, false, or a list of rounds"),
        (BOARD, {"box.growth.light": "many"}, "from 0 to 12"),
        (BOARD | {"city": []}, {"box.growth": False}, "nothing could be delivered"),
        (BOARD, {"box.start.cash": 0, "box.most.shares": 2}, "all would go bankrupt in round 1"),
        (BOARD, {"box.stock.track": dict.fromkeys(TRACK_SHAPES, 0)}, "no track could be laid"),
        (ICE, {"box.rounds.4": 1}, "leaves no round"),
    ],
)
def test_numbers_that_would_break_the_game_are_refused_with_the_cause(board, changes, cause):
    with pytest.raises(driftboard.OptionError, match=cause):
        driftboard.load("age-of-steam", map=board, set=changes)


@pytest.mark.parametrize(
    ("board", "changes", "warning"),
    [
        (
            "solar-system",
            {"box.tiles_in_a_turn": 5},
            "box.tiles_in_a_turn is changed, and does nothing in Solar System",
        ),
        ("standard", {"box.pack-ice.fewer_rounds": 2}, "box.pack-ice is changed, and does nothing in Age of Steam"),
        (
            "standard",
            {"box.expenses.share": 5, "box.start.cash": 20},
            "a share raises $5 and costs $5 a round, so none is worth it",
        ),
        ("standard", {"box.rounds.4": 2}, "box.rounds.4 does nothing with 3 players"),
        (
            "standard",
            {"box.actions.engineer": 20},
            "box.actions.engineer begins in round 20, and the game ends after round 10",
        ),
        (
            "standard",
            {"box.engineer.dearest_only": True},
            "box.engineer.dearest_only does nothing without dollars_off or percent_off",
        ),
        ("twin-isles", {"box.cubes_produced": 3}, "box.cubes_produced does nothing without the production action"),
        (
            "twin-isles",
            {"box.growth.light": 0},
            "the display leaves out the columns of these, so they get no more goods: Norrow, Westry, Hythe, Cobble",
        ),
        (
            "standard",
            {"box.start.cash": 2, "box.most.shares": 2},
            "a company that delivers nothing in round 1 is $1 short, and goes bankrupt",
        ),
        ("pack-ice", {"box.delivery.link": 0}, "no link and no delivery pays any income"),
    ],
)
def test_a_number_that_is_allowed_and_may_be_a_mistake_gets_a_warning(board, changes, warning):
    assert warnings_of(driftboard.load("age-of-steam", map=board, set=changes)) == [warning]


def test_no_growth_can_be_typed():
    text = command("content", "export", "standard", "--set", "box.growth=false").stdout
    assert tomllib.loads(text)["box"] == {"growth": False}


def test_extra_cash_goes_by_seat_unless_the_first_turn_order_is_drawn():
    extra = {"extra_cash": {"2": 1, "3": 4}}
    assert start(box={"start": extra}).cash == [10, 11, 14]
    state = driftboard.load("age-of-steam", map=BOARD | {"box": {"start": extra | {"drawn_order": True}}}).new_state()
    while state.phase_name() == "setup":
        state.apply(state.legal_actions()[0])
    assert (state.to_move, legal(state), state.cash) == (CHANCE, ["order p1", "order p2", "order p3"], [10] * 3)
    refused(play(state, "order p3"), "order p3", "has a place already")
    play(state, "order p1")
    assert (state.order, state.to_move, state.phase_name(), state.cash) == ([2, 0, 1], 2, "shares", [11, 14, 10])
    assert not [move for move in driftboard.load("age-of-steam").notations if move.startswith("order")]
