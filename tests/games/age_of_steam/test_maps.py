"""SS1 to SS10 and PI1 to PI9."""

import pytest
from steam import BOARD, ICE, LINE, SYSTEM, build, cost, goods, grow, links, moving, settle, start, system
from support import legal, load, play, refused

import driftboard


def colors(state):
    return {label: stop["color"] for label, stop in state.to_dict()["stops"].items() if stop["color"]}


def cracking(state=None):
    return grow(settle(state or start(4, ICE)))


def test_ss1_the_sun_is_a_yellow_city_without_goods_that_never_moves():
    state = grow(settle(system()))
    assert colors(state)["sun"] == "yellow" and goods(state, "sun") == []


def test_ss2_planets_draw_from_four_disks_of_each_color_before_any_cube():
    state = load("solar-system").new_state()
    assert [odds for _, odds in state.chance_outcomes()] == [0.2] * 5
    refused(state, "cube red", "colors")
    refused(play(state, "disk red, disk red, disk red, disk red"), "disk red", "no such disk")
    assert colors(system()) == {"sun": "yellow", "earth": "red", "mars": "blue", "venus": "purple"}


def test_ss3_earth_and_mars_start_with_three_goods():
    assert [len(goods(system(), name)) for name in ("earth", "mars", "venus", "luna")] == [3, 3, 2, 0]
    board = load("solar-system").options["map"]
    assert len(board["orbit"][0]["stops"]) == 4 and {"earth", "mars"} < set(board["orbit"][0]["stops"])


@pytest.mark.parametrize("players", [3, 4])
def test_ss4_prices_and_room_on_link_spaces(players):
    state = build(system(players), 0)
    assert [cost(state, f"link {pair}") for pair in ("luna earth", "sun earth", "mars venus")] == [6, 3, 3]
    refused(build(play(state, "link earth luna, done"), 1), "link earth luna", "full")
    for _ in range(players - 1):
        build(state, 1, "link sun earth, done")
    refused(build(state, 2), "link sun earth", "full")
    refused(state, "link sun mars", "no link space")


def test_ss5_what_one_turn_allows():
    assert legal(build(system(), 0, "link earth luna")) == ["done"]
    assert legal(build(system(), 0, "link sun earth, link mars venus")) == ["done"]
    refused(build(system(), 0, "link sun earth"), "link earth luna", "a turn allows")
    assert legal(build(system(), 0, "link sun earth, link earth luna", "engineer")) == ["done"]
    state = build(system(), 0, "link earth luna", "engineer")
    refused(state, "link luna mars", "a turn allows")
    assert legal(play(state, "link sun earth")) == ["done"]


def test_ss6_each_link_is_a_level_and_the_mover_picks_a_disk():
    state = build(build(system(), 0, "link earth luna, done"), 0, "link sun earth, done")
    build(build(state, 1, "link sun earth, done"), 1, "link luna mars, done")
    refused(moving(state, 2, 2, mars="yellow"), "ship yellow mars", "in reach")
    play(moving(state, 2, 3, mars="yellow"), "ship yellow mars, via luna p2, via earth p1")
    assert legal(state) == ["via sun p1", "via sun p2"] and play(state, "via sun p2").income == [1, 2, 0]


def test_ss7_only_an_empty_moon_is_urbanized():
    state = build(system(), 0, role="urbanization")
    assert {move.split()[1] for move in legal(state, "urbanize")} == {"luna", "phobos", "io"}


def test_ss8_two_planets_swap_and_goods_and_links_stay():
    state = build(system(), 0, "link earth luna, done")
    before = goods(state, "earth")
    grow(settle(state))
    assert colors(state) == {"sun": "yellow", "earth": "blue", "mars": "red", "venus": "purple"}
    assert goods(state, "earth") == before and links(state) == [("earth", "luna", 0)]


def test_ss8_with_a_moon_urbanized_three_go_round():
    state = grow(settle(build(system(), 0, "urbanize luna C", "urbanization")))
    assert colors(state) == {"sun": "yellow", "earth": "blue", "luna": "red", "mars": "black", "venus": "purple"}


def test_ss9_numbered_columns_feed_their_space_and_lettered_ones_their_tile():
    state = settle(grow(settle(build(system(), 0, "urbanize luna C", "urbanization"))))
    play(state, "die 5, die 3, die 6")
    assert [len(goods(state, name)) for name in ("earth", "luna", "mars")] == [4, 0, 4]
    assert "Fed by column light-4 and C" in state._repr_svg_()


def test_ss10_each_disk_scores_and_a_bankrupts_disks_stay():
    state = build(build(system(4), 0, "link sun earth, link sun earth, done"), 1, "link sun earth, done")
    state.cash[1] = 0
    assert settle(state).scores()[:2] == [-4, 0]
    assert [link["owner"] for link in state.to_dict()["links"]] == [0, 0, None]


def test_pi1_supply_hexes_start_with_a_cube_that_ships_and_survives_urbanizing():
    state = start(4, ICE)
    assert [len(goods(state, name)) for name in ("C1", "E4", "C3", "E6")] == [2, 2, 1, 0]
    assert goods(build(state.clone(), 0, "urbanize C3 A", "urbanization"), "C3") == goods(state, "C3")
    assert "ship red C3" in legal(moving(build(state, 0, LINE), 0, 1, C3="red"))


def test_pi2_a_round_shorter_and_no_seat_is_blue():
    from driftboard.drawing.shapes import seat_color

    assert [load("pack-ice", players).tables.rounds for players in (4, 5)] == [7, 6]
    for seat in range(5):
        red, green, blue = bytes.fromhex(seat_color(seat)[1:])
        assert blue < max(red, green) + 16


def test_pi3_ice_is_priced_as_plain():
    state = build(start(4, ICE), 0)
    assert [cost(state, f"lay D1 {tile}") for tile in ("ne-nw", "ne-se+s-nw", "ne-sw+se-nw")] == [2, 3, 4]


def test_pi4_only_towns_on_ice_are_urbanized():
    refused(build(start(4, ICE), 0, role="urbanization"), "urbanize E6 A", "on ice")


def test_pi5_no_new_end_on_a_blue_disk_but_old_track_stays_and_turns():
    state = cracking(build(start(4, ICE), 0, "lay E2 n-s, done"))
    build(play(state, "crack E2/E3, crack A2/A3, crack A3/B2"), 0)
    refused(state, "lay E3 n-s", "barrier")
    assert "lay E2 n-se" in legal(state)
    state = cracking(build(build(start(4, ICE), 0, "lay E3 n-s, lay E2 s-sw"), 0, "done"))
    assert "lay E2 se-s" not in legal(build(play(state, "crack E2/E3, crack A2/A3, crack A3/B2"), 1))
    assert "lay E2 ne-s" in legal(build(state, 0))


def test_pi6_each_disk_crossed_takes_a_level_and_pays_nothing():
    state = play(cracking(build(start(4, ICE), 0, LINE + ", done")), "crack A2/A3, crack A3/B2, crack B2/B3")
    play(cracking(state), "crack B2/C3, crack C2/C3, crack E2/E3")
    refused(moving(state, 0, 2, C1="blue"), "ship blue C1", "in reach")
    assert play(moving(state, 0, 3, C1="blue"), "ship blue C1, via C3 p1, via C5 p1").income[0] == 2


def test_pi7_the_last_solvent_player_places_three_and_none_after_the_last_round():
    state = start(4, ICE)
    state.cash[3] = 0
    assert cracking(state).to_move == 2
    assert play(state, "crack A2/A3, crack A3/B2, crack B2/B3").to_dict()["round"] == 2
    state.round = 7
    assert settle(state).to_move == driftboard.OVER
    short = cracking(start(4, ICE, cracks=[]))
    assert play(short, "crack E2/E3").to_dict()["round"] == 2


def test_pi8_cracks_start_at_the_sea_a_disk_or_a_natural_crack():
    state = cracking()
    assert legal(state) == ["crack A2/A3", "crack E2/E3"]
    refused(state, "crack F3/F4", "must touch the sea")
    refused(state, "crack A1/A2", "no crack is drawn")
    assert "crack F3/F4" in legal(cracking(start(4, ICE, grid=ICE["grid"][:42] + "* * * * * * -\n" * 4)))


def test_pi9_disks_of_one_round_stay_together_while_they_can():
    state = play(cracking(), "crack a3/a2")
    assert legal(state) == ["crack A3/B2"]
    refused(state, "crack E2/E3", "placed this round")
    assert legal(cracking(play(state, "crack A3/B2, crack B2/B3"))) == ["crack B2/C3", "crack E2/E3"]


@pytest.mark.parametrize(
    ("board", "players", "cause"),
    [
        (SYSTEM, 5, "for 3 or 4 players, not 5"),
        (ICE, 3, "for 4 or 5 players, not 3"),
        (ICE | {"cracks": ["A1/C1"]}, 4, "A1 and C1 do not touch"),
        (SYSTEM | {"orbit": [*SYSTEM["orbit"], {"stops": ["io"]}]}, 3, "'io' is on two orbits"),
        (SYSTEM | {"links": [["earth", "vulcan"]]}, 3, "unknown id 'vulcan'"),
        (BOARD | {"town": [{"name": "Wet", "hex": "G7"}]}, 3, r"town 1 \('Wet'\), hex: G7 is water"),
        (BOARD | {"grid": ". x"}, 3, "hex B1: 'x' is no terrain"),
        (BOARD | {"citty": []}, 3, "citty: unknown key"),
    ],
)
def test_a_wrong_player_count_or_a_faulty_board_is_refused_with_the_cause(board, players, cause):
    with pytest.raises(driftboard.Error, match=cause):
        driftboard.load("age-of-steam", players, map=board)
