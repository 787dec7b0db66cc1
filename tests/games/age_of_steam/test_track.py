"""AS19 to AS27."""

import pytest
from steam import BOARD, LINE, build, cost, links, owners, start
from support import bot_game, legal, play, refused

from driftboard.games.age_of_steam.maps.standard import planning
from driftboard.games.age_of_steam.maps.standard.rules import runs
from driftboard.games.age_of_steam.rules.words import BUILDING

TILE_SET = start().board.tile_set


def test_as19_where_tiles_go():
    state = build(start(), 0)
    refused(state, "lay C1 n-s", "city")
    refused(state, "lay G7 n-s", "water")
    refused(state, "lay C2 n+s", "only on towns")
    refused(state, "lay C3 n-s", "town tile")
    refused(play(state, "lay C2 n-s"), "lay C2 n-se", "already built")


def test_routes_from_a_city_on_the_shore_keep_to_land():
    state = build(start(grid=". . . - . . .\n. . - - - . .\n" + ". . . . . . .\n" * 5), 0)
    assert not any(
        state.notation(a).split()[1] in ("D1", "C2") for way in planning.cheapest_routes(state, 0).values() for a in way
    )
    assert 2 not in planning.cheapest_routes(state, 0)


def test_as20_no_end_points_off_the_map_at_water_a_wall_or_a_rival():
    state = build(build(start(), 1, "lay E2 n-s, done"), 0)
    refused(state, "lay D1 n-nw", "off the map")
    refused(state, "lay F1 ne-nw", "barrier")
    refused(state, "lay E3 n-s", "another player")
    refused(play(state, "lay F4 s-nw, lay F5 n-s"), "lay F6 n-se", "water")


def test_as21_new_track_needs_an_anchor():
    refused(build(start(), 0), "lay A5 n-s", "must start")
    state = build(build(start(), 0, "lay C2 n-s, lay C3 n, done"), 1)
    refused(state, "lay C3 n+se", "must start")
    assert "lay C3 n+se" in legal(build(state, 0))
    refused(build(start(), 0), "lay C2 n-s+ne-sw", "must start")


def test_as21_an_ownerless_section_from_a_town_anchors_only_those_in_that_town():
    state = build(start(), 0, "lay C2 n-s, lay C3 n+se, done, done")
    refused(build(state, 1), "lay D3 s-nw", "must start")
    assert links(build(state, 0, "lay D3 se-nw")) == [("C1", "C3", 0), ("C3", "E4", 0)]


def test_as22_no_link_from_a_stop_to_itself():
    refused(build(start(), 0, "lay C2 n-ne"), "lay D1 sw-nw", "itself")
    state = build(build(start(), 0, "lay C2 n-s, lay C3 n+ne+se, lay D2 s-sw, done"), 0)
    refused(state, "lay D3 n-nw", "itself")


def test_as23_ownerless_track_goes_to_whoever_joins_it():
    state = build(start(), 0, "lay E2 n-s, done, done")
    assert owners(state, "E2") == {None}
    assert links(build(state, 1, "lay E3 n-s")) == [("E1", "E4", 1)] and owners(state, "E2") == {1}


def test_as24_replacements_keep_other_pieces_with_their_owners():
    state = build(build(start(), 0, "lay D1 ne-nw, done"), 1, "lay C2 n-ne")
    refused(state, "lay D1 ne-nw", "add or redirect")
    refused(state, "lay D1 ne-sw", "must stay")
    track = play(state, "lay D1 ne-nw+se-sw").to_dict()["track"]
    assert track["D1"]["owners"] == {"ne": 0, "se": 1, "sw": 1, "nw": 0}


def test_as24_only_own_or_ownerless_loose_ends_are_redirected_and_never_in_a_town():
    state = build(start(), 0, "lay E2 n-s, lay C2 n-s, lay C3 n+se, done")
    refused(build(state, 1), "lay E2 n-se", "must stay")
    refused(build(state, 0), "lay C3 n+s", "must stay")
    refused(state, "lay E2 ne-s", "must stay")
    assert cost(state, "lay E2 n-se") == 2
    assert owners(build(play(state, "done"), 1, "lay E2 n-se"), "E2") == {1}


def test_as24_two_pieces_cannot_be_merged():
    state = build(build(start(), 0, "lay D1 ne-s+se-nw, done"), 0)
    refused(state, "lay D1 ne-nw", "must stay")


def test_as25_a_section_is_lost_unless_it_is_extended():
    state = build(start(), 0, "lay F1 s-nw, done")
    assert owners(build(state.clone(), 0, "lay F2 n-s, done"), "F1") == {0}
    assert owners(build(state.clone(), 1, "done"), "F1") == {0}
    assert owners(build(state.clone(), 0, "lay F1 se-nw, done"), "F1") == {None}
    assert owners(build(state, 0, "done"), "F1") == {None}


def test_as25_a_town_stub_is_lost_and_the_towns_link_stays():
    state = build(start(), 0, "lay C2 n-s, lay C3 n+s, done, done")
    assert state.to_dict()["track"]["C3"]["owners"] == {"n": 0, "s": None}


@pytest.mark.parametrize(("terrain", "extra"), [(".", 0), ("~", 1), ("^", 2)])
def test_as26_first_tiles(terrain, extra):
    state = build(start(grid=f". . . {terrain} . . .\n" + BOARD["grid"]), 0)
    tiles = ["ne-nw", "ne-se+s-nw", "ne-sw+se-nw"]
    assert [cost(state, f"lay D1 {tile}") for tile in tiles] == [2 + extra, 3 + extra, 4 + extra]


def test_as26_towns_and_replacements():
    state = build(start(grid=". . . ^ . . .\n" + BOARD["grid"]), 0, "lay C2 n-s")
    assert [cost(state, f"lay C3 {tile}") for tile in ("n", "n+s", "n+se+sw", "n+ne+s+sw")] == [2, 3, 4, 5]
    play(state, "lay C3 n, lay D1 s-nw, done")
    assert cost(state, "lay C3 n+se+sw") == 3
    assert (cost(state, "lay D1 ne-sw+s-nw"), cost(state, "lay D1 ne-se+s-nw")) == (3, 2)


def test_as26_redirecting_two_pieces_at_once():
    state = build(build(start(), 0, "lay D1 ne-s+se-nw, done"), 0)
    assert cost(state, "lay D1 ne-se+s-nw") == 4


def test_as27_the_stock_is_limited_and_a_replaced_tile_returns_first():
    assert build(start(), 0, "lay D1 ne-se+s-nw").stock[TILE_SET.by_name["ne-se+s-nw"].pool] == 0
    state = build(start(), 0)
    state.stock[TILE_SET.pool_names.index("n-ne")] = 1
    refused(play(state, "lay C2 n-nw"), "lay E2 n-ne", "stock")
    assert "lay C2 n-ne" in legal(build(play(state, "done"), 0))
    refused(state, "lay E2 n-ne+s-sw", "no tile of that shape")


def test_as27_a_town_disk_takes_an_ordinary_tile_too():
    state = build(start(), 0, "lay C2 n-s")
    disks, gentle = TILE_SET.pool_names.index("town disk"), TILE_SET.by_name["n-se"].second_pool
    assert state.stock[disks] == 8
    state.stock[gentle] = 1
    refused(play(state.clone(), "lay C3 n+se"), "lay E2 n-se", "stock")
    state.stock[disks] = 0
    refused(state, "lay C3 n+s", "stock")
    assert "lay C3 n+se+sw" in legal(state)


def test_tiles_are_read_in_any_order():
    state = build(start(), 0)
    assert state.notation(state.parse("LAY d1  NW - se + sw-NE")) == "lay D1 ne-sw+se-nw"


def test_the_cheapest_route_avoids_dear_ground_and_passes_through_towns():
    state = build(start(), 0)
    found = {
        state.tables.labels[end]: [state.notation(a) for a in way]
        for end, way in planning.cheapest_routes(state, 0).items()
    }
    assert found["E1"] == ["lay D1 ne-nw"] and found["C5"] == LINE.split(", ") and "E6" not in found


@pytest.mark.parametrize("bot", ["random", "easy"])
def test_kept_links_and_listed_builds_agree_with_working_them_out_afresh(bot):
    record = bot_game("pack-ice", bot=bot)
    state, game, checked = record.game.new_state(), record.game, 0
    for _ in record.steps(state):
        if state.phase == BUILDING and state.steps % 5 == 0:
            facts = [
                sorted((*sorted((k.start, k.end)), k.owner, k.pieces, k.levels) for k in ks)
                for ks in (state.links, runs.all_links(state))
            ]
            assert facts[0] == facts[1]
            every = [a for a in game.board.lay.every() if game.notations[a] and state.is_legal(a)]
            assert every == state.build_actions()
            checked += 1
    assert checked
