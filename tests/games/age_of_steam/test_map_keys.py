"""A worked example of each key by which a map changes the rules of a place."""

import pytest
from steam import BOARD, ICE, LINE, SYSTEM, build, cost, goods, grow, links, moving, settle, start
from support import legal, play, refused

import driftboard
from driftboard.engine.registry import warnings_of

FOREST = {"mark": "f", "name": "Forest", "cost": 5}
ROWS = BOARD["grid"].splitlines()
WOODED = "\n".join([". . . f . . .", ROWS[1], ". . f . . . .", *ROWS[3:]])  # on D1, and under the town C3
SHAPES = ["ne-nw", "ne-se+s-nw", "ne-sw+se-nw"]
FERRIES = [{"between": ["C1", "E4"], "cost": 6}, {"between": ["E6", "C5"], "cost": 4}]
TWINS = [*BOARD["city"], {"name": "Twin", "hex": "B1", "color": "blue", "goods": 0}]


def with_city(name, **keys):
    return [city | keys if city["name"] == name else city for city in BOARD["city"]]


def shippable(state, label):
    """The colors that a level 6 locomotive can deliver from a stop."""
    colors = ["red", "blue", "purple", "yellow", "black"]
    return [color for color in colors if legal(moving(state.clone(), 0, 6, **{label: color}), f"ship {color}")]


@pytest.mark.parametrize(
    ("kind", "prices"),
    [(FOREST, [5, 6, 7]), (FOREST | {"cost": 0, "crossing": 9}, [0, 1, 9]), ({"mark": "F", "name": "Fen"}, [2, 3, 4])],
)
def test_a_terrain_of_ones_own_has_its_costs(kind, prices):
    state = build(start(grid=WOODED, terrain=[kind]), 0)
    assert [cost(state, f"lay D1 {shape}") for shape in SHAPES] == prices
    assert cost(play(state, "lay C2 n-s"), "lay C3 n+s") == 3


def test_a_terrain_of_the_box_can_be_changed():
    grid = ". . . ^ . . .\n" + BOARD["grid"]
    state = build(start(grid=grid, terrain=[{"mark": "^", "name": "Alps", "opens": 2}]), 0)
    refused(state, "lay D1 ne-nw", "nothing is built on Alps before round 2")
    state.round = 2
    assert [cost(state, f"lay D1 {shape}") for shape in SHAPES] == [4, 5, 6]


def test_track_may_point_at_closed_terrain_and_nothing_is_built_there_until_it_opens():
    state = build(start(grid=WOODED, terrain=[FOREST | {"opens": 3}]), 0, "lay C2 n-s", "urbanization")
    state.round = 2
    refused(state, "lay C3 n+s", "nothing is built on Forest before round 3")
    refused(state, "urbanize C3 A", "nothing is built on Forest before round 3")
    state.round = 3
    assert {"lay C3 n+s", "urbanize C3 A"} <= set(legal(state))


@pytest.mark.parametrize(
    ("keys", "colors"),
    [
        ({}, ["blue"]),
        ({"color": "none"}, []),
        ({"color": []}, []),
        ({"color": ["blue", "black"]}, ["blue", "black"]),
        ({"color": "Blue, Black"}, ["blue", "black"]),
        ({"accepts": "others"}, ["red", "purple", "yellow", "black"]),
        ({"accepts": "others", "color": ["blue", "red"]}, ["purple", "yellow", "black"]),
        ({"accepts": "others", "color": "none"}, ["red", "blue", "purple", "yellow", "black"]),
    ],
)
def test_what_a_city_accepts(keys, colors):
    assert shippable(build(start(city=with_city("Blue", **keys)), 0, LINE + ", done"), "C1") == colors


def test_a_city_without_a_color_takes_track_lets_cubes_through_and_is_no_town():
    state = build(start(city=with_city("Red", color="none")), 0, LINE + ", lay D1 ne-nw", "engineer")
    refused(build(play(state, "done"), 0, role="urbanization"), "urbanize C1 A", "a city already")
    assert play(moving(state, 0, 3, E1="blue"), "ship blue E1, via C1 p1, via C3 p1, via C5 p1").income[0] == 3


def test_a_city_accepts_the_colors_that_it_holds_at_that_moment():
    state = build(start(city=with_city("Blue", accepts="held")), 0, LINE + ", done")
    refused(moving(state, 0, 2, C1="blue"), "ship blue C1", "no other city that accepts blue")
    moving(state, 0, 2, C1="red", C5="red")
    assert state.to_dict()["stops"]["C5"]["accepts"] == ["red"] and "ship red C1" in legal(state)
    refused(play(state, "ship red C5, via C3 p1, via C1 p1"), "ship red C1", "accepts red")


def test_a_cube_ends_in_the_first_city_that_accepts_it():
    state = build(start(city=with_city("Red", accepts="others")), 0, LINE + ", lay D1 ne-nw, done", "engineer")
    assert play(moving(state, 0, 6, E1="blue"), "ship blue E1, via C1 p1").to_dict()["delivery"] is None


def test_a_city_is_fed_by_several_columns():
    state = settle(start(city=with_city("Red", column=["light-1", "light-2", "dark-6"])))
    assert len(goods(play(state, "die 1, die 2, die 6, die 6, die 2, die 2"), "C1")) == 5


def test_goods_on_towns_are_drawn_last_shipped_from_there_and_kept_by_a_new_city():
    state = start(town=[BOARD["town"][0] | {"goods": 2}], box={"cubes": {"purple": 19}})
    assert (goods(state, "E1"), goods(state, "C3")) == (["purple"] * 2, ["yellow"] * 2)
    build(state, 0, "lay D1 s-ne, lay D2 n-sw, lay C3 ne")
    assert "ship yellow C3" in legal(moving(state.clone(), 0, 1, C3="yellow"))
    assert goods(build(state, 1, "urbanize C3 A", "urbanization"), "C3") == ["yellow"] * 2


def test_goods_on_a_moon_and_a_planet_with_two_columns():
    moons = [SYSTEM["moon"][0] | {"goods": 2}, *SYSTEM["moon"][1:]]
    planets = [*SYSTEM["planet"][:2], SYSTEM["planet"][2] | {"column": ["light-1", "dark-1"]}]
    state = grow(settle(start(3, SYSTEM, moon=moons, planet=planets)), 1)
    assert (len(goods(state, "luna")), len(goods(state, "venus"))) == (2, 8)


def test_a_ferry_is_bought_whole_once_and_is_a_link_of_one_piece():
    state = build(start(ferry=FERRIES), 0)
    assert state.notation(state.parse("FERRY e4 c1")) == "ferry C1 E4" and cost(state, "ferry C1 E4") == 6
    refused(build(state.clone(), 0, cash=5), "ferry C1 E4", "cannot pay")
    refused(state, "ferry C1 C5", "no ferry is printed")
    refused(build(play(state, "ferry C1 E4, done"), 1), "ferry C1 E4", "bought already")
    assert play(moving(state, 1, 1, C1="purple"), "ship purple C1, via E4 p1").scores()[0] == 3 - 6 + 1


def test_a_ferry_takes_the_place_of_a_tile_and_has_the_engineers_discount():
    refused(build(start(ferry=FERRIES), 0, LINE), "ferry C1 E4", "all your tiles")
    refused(build(start(ferry=FERRIES), 0, "ferry C1 E4, lay C2 n-s, lay C3 n+s"), "lay C4 n-s", "all your tiles")
    state = build(start(ferry=FERRIES, box={"engineer": {"percent_off": 50}}), 0, role="engineer", cash=3)
    assert cost(state, "ferry C1 E4") == 3


def test_a_ferry_starts_from_a_city_or_ones_own_town_and_its_owner_builds_on():
    state = build(start(ferry=[*FERRIES, {"between": ["C3", "E6"], "cost": 1}]), 0)
    refused(state, "ferry C3 E6", "must start from a city")
    refused(state, "lay E6 n", "must start")
    play(state, "ferry E6 C5")
    refused(build(play(state.clone(), "done"), 1), "lay E6 n", "must start")
    assert {"lay E6 n", "ferry C3 E6"} <= set(legal(state))
    assert links(play(state, "lay E6 n, lay E5 n-s")) == [("C5", "E6", 0), ("E4", "E6", 0)]


def test_a_ferry_outlasts_a_new_city_and_its_owner():
    state = build(build(start(4, ferry=FERRIES), 1, "ferry E6 C5, done", cash=4), 0, "urbanize E6 A", "urbanization")
    assert links(state) == [("C5", "E6", 1)]
    refused(build(grow(settle(state)), 0), "ferry E6 C5", "bought already")
    assert links(state) == [("C5", "E6", None)]


def test_adjacent_cities_are_linked_at_a_price():
    state = build(start(city=TWINS, city_link=[{"between": ["B1", "C1"], "cost": 2}]), 0)
    assert cost(state, "link C1 B1") == 2
    assert play(moving(play(state, "link B1 C1"), 0, 1, C1="blue"), "ship blue C1, via B1 p1").income[0] == 1


def test_a_city_link_waits_for_its_town_to_be_a_city():
    towns = [{"name": "Suburb", "hex": "B1"}]
    state = build(start(town=towns, city_link=[{"between": ["B1", "C1"], "cost": 2}]), 0, role="urbanization")
    refused(state, "link B1 C1", "both its ends must be cities")
    assert links(play(state, "urbanize B1 A, link B1 C1")) == [("B1", "C1", 0)]


def test_a_crack_lengthens_a_city_link_and_no_ferry():
    keys = {"city_link": [{"between": ["B1", "C1"], "cost": 2}], "ferry": FERRIES, "cracks": ["B1/C1"]}
    state = grow(settle(build(start(4, ICE, city=TWINS, **keys), 0, "link B1 C1, ferry C1 E4, done")))
    assert [link["levels"] for link in play(state, "crack B1/C1").to_dict()["links"]] == [2, 1]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"players": [1, 9]}, "for 2 to 8 players, not 1; .* not 9"),
        ({"grid": WOODED}, "row 1, hex D1: 'f' is no terrain; .* or add it under terrain"),
        ({"terrain": [FOREST, FOREST]}, r"terrain 2 \('Forest'\), mark: f is already used"),
        ({"terrain": [FOREST | {"mark": "-"}]}, "always water"),
        ({"terrain": [FOREST | {"color": "url(x)"}]}, "a color for drawing"),
        ({"city": with_city("Red", color=["red", "pink"])}, r"city 1 \('Red'\), color: should be 'red', .* or 'none'$"),
        ({"city": with_city("Red", column=["light-1", "light-3"])}, "light-3 is already used by city 1"),
        ({"city": with_city("Red", accepts="all")}, "'own', 'others' or 'held'"),
        ({"ferry": [{"between": ["C1", "C2"], "cost": 1}]}, "ferry 1, between: no city or town is on C2"),
        ({"ferry": [{"between": ["C1", "C1"], "cost": 1}]}, "cannot be linked to itself"),
        ({"ferry": [*FERRIES, {"between": ["E4", "C1"], "cost": 1}]}, "ferry 3, between: ferry 1 joins"),
        ({"ferry": [{"between": ["C1", "E4"]}]}, "ferry 1, cost: this key is missing"),
        ({"ferries": FERRIES}, r"ferries: unknown key \(did you mean 'ferry'\?\)"),
        ({"ferry": [FERRIES[0] | {"price": 1}]}, r"price: unknown key \(it takes between, cost\)"),
        ({"start": {"cash": 5}}, r"start: unknown key here; .* goes under \[box\]"),
        ({"box": {"ferry": FERRIES}}, r"box.ferry: .* goes above the line \[box\]"),
        ({"city_link": FERRIES[:1]}, "do not touch; a ferry can join them"),
    ],
)
def test_a_faulty_key_is_refused_with_its_place_and_cause(keys, cause):
    with pytest.raises(driftboard.ContentError, match=cause):
        driftboard.load("age-of-steam", map=BOARD | keys)


def test_warnings_know_the_settings():
    def warnings(**keys):
        return " | ".join(warnings_of(driftboard.load("age-of-steam", map=BOARD | keys)))

    split = "\n".join(row[:6] + "-" + row[7:] for row in ROWS)
    assert "no track can join Yellow" in warnings(grid=split)
    assert "no track can join" not in warnings(grid=split, ferry=FERRIES)
    assert "no city is blue" in warnings(city=with_city("Blue", color="none"))
    assert "no city " not in warnings(city=with_city("Blue", color="none", accepts="others"), box={"growth": False})
    assert "opens in round 11, and the game ends" in warnings(grid=WOODED, terrain=[FOREST | {"opens": 11}])
    assert "no hex of the grid is Forest" in warnings(terrain=[FOREST])
    assert warnings_of(driftboard.load("age-of-steam", map="twin-isles")) == []
