from collections import Counter

import pytest
from fleet import (
    BOX,
    BUILDINGS,
    DEEP,
    FUEL,
    ISLAND,
    ONE_WEDGE,
    OTHERS,
    PLAIN,
    PLANK,
    SHALLOW,
    TRADER,
    WEDGED,
    card,
    do,
    moor,
    points,
    put,
    skyside,
    start,
    stow,
)
from support import legal, load, play, refused

import driftboard
from driftboard.engine import registry
from driftboard.games.flotilla.rules import scoring

PASS = "play captain, stay"


def me(state):
    return state.to_dict()["players"][0]


def depleted(state):
    return [name for name, spot in state.to_dict()["sea"].items() if spot["depleted"]]


def test_fl1_each_guild_has_a_color_and_a_resource_and_the_delvers_are_blue():
    guilds = load("flotilla").options["components"]["guilds"]
    assert guilds["delvers"]["color"] == "blue"
    assert (
        len({guild["color"] for guild in guilds.values()}) == len({guild["resource"] for guild in guilds.values()}) == 4
    )


def test_fl2_what_a_player_starts_with():
    assert [player.currency for player in start(4).players] == [10, 11, 12, 13]
    assert me(start())["side"] == "sinkside" and [skiff["hex"] for skiff in me(start())["skiffs"]] == ["M10"]
    starters = [card["guild"] for card in load("flotilla").options["components"]["crew"] if card["tier"] == 0]
    assert sorted(starters) == ["all", "delvers", "founders", "none", "speakers", "traders"]


def test_fl3_the_house_box_has_the_printed_counts_and_others_are_warned_about():
    box, kind = load("flotilla").options["components"], registry.content_format("flotilla")
    assert [len(box[key]) for key in ("crew", "tile", "artifact", "objective", "research_dice")] == [52, 92, 16, 11, 7]
    assert kind.warnings(box) == [] and len({str((card["sinkside"], card["skyside"])) for card in box["crew"]}) == 52
    assert "there are 16 ocean tiles, and a full box has 92" in kind.warnings(kind.read(BOX))


def test_fl4_points_count_after_the_supply_is_empty():
    state = start(4)
    assert state.supply == 400
    state.supply = 3
    assert points(do(state, "points 5")) == 5 and state.supply == 0


def test_fl5_a_deck_is_tier_1_cards_on_tier_2_one_for_each_player():
    state, drawn = start(), []
    for _ in range(5):
        drawn.append(legal(do(state, "recruit speakers")))
        play(state, drawn[-1][-1])
    assert [len(choices) for choices in drawn] == [4, 3, 5, 4, 3]
    assert do(state, "recruit speakers").to_dict()["decks"]["speakers"] is None
    assert Counter(name[8] for name in me(state)["hand"][4:]) == {"1": 3, "2": 3}


def test_fl6_objectives_artifacts_and_tracks_at_the_start():
    data = start(4).to_dict()
    assert [stack["values"] for stack in data["objectives"]] == [[9, 8, 7]] * 8
    assert Counter(BOX["artifact"][n]["guild"] for n in start().artifact_bag) == dict.fromkeys(BOX["guilds"], 2)
    assert (set(data["dials"].values()), set(data["prices"].values()), data["sonar"], data["survivors"]) == (
        {1},
        {2},
        1,
        1,
    )


@pytest.mark.parametrize("players", [3, 4, 5])
def test_fl7_starting_tiles_are_evenly_spaced_on_the_hubs_edge(players):
    game = load("flotilla", players)
    tables = game.tables
    starts = game.options["components"]["sea"]["starts"][str(players)]
    gaps = [(b - a) % 18 for a, b in zip(starts, starts[1:] + starts[:1], strict=True)]
    assert max(gaps) - min(gaps) <= 1 and {tables.grid.distance(tables.middle, home) for home in tables.homes} == {3}


def test_fl8_sail_or_income_comes_first_and_then_the_effects():
    state = play(start(), "play sailor")
    assert legal(state) == ["done"] and me(state)["currency"] == 10
    assert (me(play(state, "done"))["currency"], points(state), me(state)["discards"], state.to_move) == (
        13,
        1,
        ["Sailor"],
        1,
    )
    assert me(play(skyside(start()), "play sailor"))["currency"] == 10 + 6 + 2 + 3


def test_fl9_each_skiff_sails_over_own_tiles_and_drops_its_cargo_on_the_way():
    state = moor(put(start(), M9=1, N9=2), "M9", "M9")
    stow(state, "fuel", 3)
    refused(play(state, "play sailor"), "sail 1 n", "tile of your own")
    assert me(play(state, "sail 1 s"))["resources"]["fuel"] == 3
    assert legal(play(state, "sail 1 ne")) == ["done", "sail 2 se", "sail 2 s"]


def test_fl9_cargo_cannot_be_sold():
    state = moor(put(start(), M9=1), "M9")
    stow(state, "kelp", 1)
    refused(do(state, "transactions"), "sell kelp", "none in your reserve")


def test_fl10_the_captain_returns_all_cards_and_offers_turning_once():
    state = play(start(), f"play clerk, {PASS}, {PASS}, play captain")
    assert len(me(state)["hand"]) == 4 and legal(state) == ["turn", "stay"]
    assert play(state, f"turn, {PASS}, {PASS}, play captain").to_move == 1


def test_fl11_what_turning_changes_and_keeps():
    state = do(moor(put(start(), M9=ISLAND, N9=2), "M9", "N9"), "toxicity 1, transactions", "outpost 1")
    stow(state, "scrap", 2)
    player = me(do(state, "rally", "turn"))
    assert (player["side"], player["skiffs"], player["tile_reserve"]) == ("skyside", [], [ISLAND, 2])
    assert (player["currency"], player["resources"]["scrap"], player["outposts"], points(state)) == (
        10 - 1 + 12,
        2,
        1,
        9,
    )
    assert player["toxicity"]["tracker"] == 1 and len(state.to_dict()["sea"]) == 3


def test_fl12_the_scholar_copies_a_top_discard_on_its_own_side():
    state = start()
    refused(state, "play scholar", "no card to copy")
    play(state, "play sailor, done, play scholar, copy p1, done")
    assert (state.players[1].currency, points(state, 1)) == (14, 1)
    assert legal(play(state.clone(), "play scholar")) == ["copy p1"]
    state.players[0].side = 1
    refused(state, "play scholar", "no card to copy")


def test_fl12_the_scholar_belongs_to_every_guild():
    assert points(play(start(), "play clerk")) == 3


def test_fl13_influence_walks_a_ring_and_may_skip_the_third_space():
    state = do(start(), "influence 3")
    refused(state, "influence speakers skip", "cannot be skipped")
    play(state, "influence speakers, gain fuel")
    assert points(play(state.clone(), "influence speakers")) == 2
    play(state, "influence speakers skip, reveal speaker-11, influence traders, gain fuel")
    assert (points(state), me(state)["resources"]["fuel"], me(state)["hand"][-1]) == (0, 2, "Speaker 10")
    assert legal(do(state, "influence founders")) == ["influence founders"]


def test_fl13_seals_and_what_replaces_a_missing_seal_or_card():
    state = start()
    state.player.disks[1] = 4
    assert me(do(state, "influence", "influence traders"))["seals"]["traders"] == 1
    assert points(do(state, "seal 10 delvers")) == 2 and sum(state.player.seals) == 10
    assert do(state, "recruit traders").to_dict()["tasks"][0][:2] == ["influence", 2]


def test_fl14_skiffs_cost_twelve_and_only_sinksiders_have_up_to_four():
    refused(do(start(), "transactions"), "buy skiff", "cannot pay")
    state = do(start(), "currency 50, transactions 4", "buy skiff, buy skiff, buy skiff")
    assert me(state)["currency"] == 24 and [skiff["hex"] for skiff in me(state)["skiffs"]] == ["M10"] * 4
    refused(state, "buy skiff", "all your skiffs")
    refused(do(skyside(start()), "transactions"), "buy skiff", "only Sinksiders")


def test_fl15_outposts_take_a_site_or_float_and_score_the_top_objective():
    state = do(put(start(), M9=ISLAND), "currency 90, transactions 9", "outpost 1")
    assert (me(state)["currency"], points(state), state.to_dict()["sea"]["M9"]["outpost"]) == (99, 9, True)
    assert (me(play(state, "outpost 1"))["currency"], points(state)) == (87, 17)
    refused(state, "outpost 2", "asks for")
    refused(state, "outpost 4", "on your side")
    refused(play(state, "outpost 1, outpost 3, outpost 3, outpost 3, buy skiff"), "outpost 2", "all your outposts")
    assert me(do(skyside(start()), "currency 20, transactions", "outpost 4"))["currency"] == 36 - 27


def test_fl16_prices_hold_for_the_turn_and_nothing_is_both_bought_and_sold():
    state = do(start(), "resource 2 fuel, transactions 5", "buy kelp, buy kelp, sell fuel")
    assert me(state)["currency"] == 10 - 4 + 2
    refused(state, "sell kelp", "bought")
    refused(state, "buy fuel", "sold")


def test_fl17_prices_move_afterwards_with_points_past_both_ends():
    state = do(
        start(),
        "resource 4 fuel, transactions 8",
        "buy kelp, buy kelp, buy kelp, buy water, " + ", ".join(["sell fuel"] * 4),
    )
    assert points(state) == 0
    assert play(state, PASS).to_dict()["prices"] == {"kelp": 3, "fuel": 1, "scrap": 2, "water": 3}
    assert points(state) == 2 * 2 + 3 * 1


def test_fl18_all_drawn_tiles_are_toxic_and_the_rest_return():
    state = do(start(), "draw 3 keep 1", f"tile {SHALLOW}, tile {DEEP}, tile 1, keep 1, place M9 0")
    assert me(state)["toxicity"]["tracker"] == 2 and len(state.bag) == 15 and legal(state)[0] == "play captain"
    state.bag = [1]
    assert legal(do(state, "draw 3", "tile 2")) == ["done", "keep 2"]


def test_fl19_where_a_sinksider_may_place():
    state = do(put(start(), M9=SHALLOW), "draw 1", f"tile {DEEP}, keep {DEEP}")
    refused(state, "place N9 0", "never touches a deep")
    refused(state, "place A13 0", "next to one of your own")
    assert legal(state) == ["place L10 0", "place N10 0"]
    refused(do(start(4), "draw 1", "tile 1, keep 1"), "place N10 0", "opponent")
    assert 0 in do(start(), "draw 1", "tile 1, done").bag


def test_fl20_three_wedges_of_one_color_find_an_artifact():
    state = do(put(start(), M9=WEDGED[0], M8=WEDGED[1]), "draw 1", f"tile {ONE_WEDGE}, keep {ONE_WEDGE}")
    assert play(state.clone(), "place L8 0").to_move == 0  # there its purple wedge meets them
    assert points(play(state, "place L8 1, artifact speakers-1")) == 4


def test_fl21_a_skysider_keeps_tiles_and_pays_to_build_them():
    state = do(skyside(start()), "draw 2 keep 1", f"tile 1, tile {PLANK}")
    assert legal(state) == ["keep 1", f"keep {PLANK}"]
    do(play(state, f"keep {PLANK}"), "build", f"build {PLANK}, place M9 1")
    assert list(me(state)["resources"].values()) == [8, 8, 9, 9] and me(state)["tile_reserve"] == []
    state.player.reserve, state.player.resources[0] = [0], 0
    assert legal(do(state, "build")) == ["done"]


def built(reserve, moves, dial=1, **tiles):
    state = put(skyside(start(), *reserve), **tiles)
    state.dials[0] = dial
    return points(do(state, "build 3", moves))


def test_fl22_only_deck_to_deck_joins_and_the_starting_tile_joins_nothing():
    assert built([PLANK], f"build {PLANK}, place M8 0", M9=PLAIN) == 2
    assert built([PLANK], f"build {PLANK}, place M8 1", M9=PLAIN) == 1
    assert built([2], "build 2, place N10 0", L10=PLAIN) == 1


def test_fl23_a_times_b():
    assert built([4], "build 4, place M7 0", dial=2, M9=2, M8=3) == 2 * 3
    assert built([BUILDINGS[0]], f"build {BUILDINGS[0]}, place M9 0") == 2 * 1
    assert built(OTHERS, "build 2, place M9 0, build 3, place M8 0, build 4, place M7 0") == 1 + 2 + 3


def test_fl23_buildings_count_anywhere_on_the_watercraft_up_to_four():
    assert built([2], "build 2, place M7 0", M9=BUILDINGS[0], M8=TRADER) == 2 * 1
    assert built([TRADER], f"build {TRADER}, place M8 0", M9=BUILDINGS[0]) == 1 * 1
    assert built([2], "build 2, place M6 0", dial=3, M9=BUILDINGS[0], M8=BUILDINGS[1], M7=BUILDINGS[2]) == 4 * 4


def test_fl24_three_sonar_wedges_advance_the_track_whose_end_repeats():
    state = do(put(skyside(start(), ONE_WEDGE), M9=WEDGED[0], M8=WEDGED[1]), "build", f"build {ONE_WEDGE}, place L8 1")
    assert (state.to_dict()["sonar"], me(state)["currency"], points(state)) == (2, 17, 3)
    assert (do(state, "sonar 2").to_dict()["sonar"], points(state)) == (3, 13)


def test_fl25_dice_come_from_the_card_and_from_skiffs_on_fresh_tiles():
    state = moor(put(start(), M9=PLAIN, M8=DEEP), "M9", "M8", "M8", "M10")
    assert do(state, "dive shallow deep").dice == [0, 1, 2]  # the box has one deep die


def test_fl25_barrels_toxicity_survivors_and_sonar():
    state = do(moor(put(start(), M9=PLAIN, N9=FUEL), "M9", "N9"), "dive shallow shallow", "die 1, die 2, die 3, die 5")
    assert legal(state) == ["load 1", "load 2"]
    player = me(play(state, "load 2"))
    assert (player["skiffs"][1]["cargo"]["fuel"], player["toxicity"]["tracker"], points(state)) == (1, 2, 2)


def test_fl25_a_barrel_without_room_is_lost():
    state = moor(put(start(), M9=PLAIN), "M9")
    stow(state, "kelp", 3)
    assert me(do(state, "dive shallow", "die 1, die 1, load 1"))["skiffs"][0]["cargo"]["kelp"] == 4
    assert legal(state)[0] == "play captain"


def test_fl25_depletion_spares_the_first_and_then_takes_skiffs_tiles_before_others():
    state = moor(put(start(), M9=1, N9=2, L9=3), "N9")
    assert depleted(do(state, "dive shallow", "die 4, die 6")) == []
    assert legal(do(state, "dive shallow shallow", "die 4, die 4, die 4")) == ["deplete N9"]
    assert legal(play(state, "deplete N9")) == ["deplete L9", "deplete M9"]
    do(play(state, "deplete M9"), "dive" + " shallow" * 4, "die 4, die 4, die 4, die 4, deplete L9")
    assert len(depleted(state)) == 3 and legal(state)[0] == "play captain"


def test_fl26_wilds_coins_breakthroughs_and_bonuses():
    state = do(skyside(start()), "artifact 2", "artifact speakers-1, artifact speakers-2")
    do(state, "research 7 coin 2", "die 1, die 1, die 2, die 2, die 2, die 6, die 6")
    assert me(play(state.clone(), "wild founders, wild delvers, dial traders"))["currency"] == 16 + 4
    play(state, "wild speakers, wild speakers, dial traders")
    assert me(state)["currency"] == 16 + 4 + 20 and state.dials == [1, 2, 1, 1]


def test_fl26_dials_stop_at_four():
    state = do(start(), "dial 9 traders")
    assert state.dials == [1, 4, 1, 1]
    refused(do(state, "dial"), "dial traders", "highest")


@pytest.mark.parametrize(
    ("effects", "tracker", "marker"), [("2", 2, 0), ("3", 0, 1), ("4, toxicity -5", 0, 1), ("20", 2, 2)]
)
def test_fl27_toxicity(effects, tracker, marker):
    assert me(do(start(), f"toxicity {effects}"))["toxicity"] == {"tracker": tracker, "marker": marker}


def test_fl28_the_survivor_ring():
    state = do(start(), "survivor 3", "artifact delvers-1, dial delvers")
    assert (points(state), me(state)["hand"][-1], me(state)["toxicity"]["tracker"], state.dials[3]) == (
        6,
        "Castaway",
        2,
        2,
    )
    assert points(do(state, "survivor 2")) == 6 + 2 + 2


def test_fl29_artifacts_reward_their_finder_and_an_empty_bag_gives_two():
    state = do(start(), "artifact", "artifact traders-2")
    assert (points(state), state.to_dict()["artifacts"]) == (4, ["traders 2"])
    state.artifact_bag = []
    assert points(do(state, "artifact")) == 6


def turns_left(state):
    turns = 0
    while state.to_move != driftboard.OVER:
        turns += bool(play(state, PASS))
    return turns


def test_fl30_the_round_is_finished_and_one_more_played():
    state = play(start(), PASS)
    state.supply = 1
    assert (turns_left(play(state, "play clerk")), state.ending()) == (1 + 3, "point supply")
    limited = start(round_limit=2)
    assert (turns_left(limited), limited.ending()) == (9, "round limit")


def test_fl31_currency_resources_and_the_penalty():
    state = do(start(), "currency 4, resource 3 kelp, toxicity 3")
    stow(state, "fuel", 2)
    assert state.scores()[0] == 2 + 2 - 3


@pytest.mark.parametrize(
    ("seals", "toxicity", "prizes"),
    [
        ([3, 2, 1, 0], [0, 0, 0, 0], [10, 5, 0, 0]),
        ([1, 0, 0, 0], [0, 0, 0, 0], [10, 0, 0, 0]),
        ([2, 2, 1, 0], [2, 1, 0, 0], [5, 10, 0, 0]),
        ([2, 2, 0, 0], [3, 2, 0, 0], [5, 10, 0, 0]),  # the marker counts before the tracker
        ([2, 2, 1, 0], [1, 1, 0, 0], [10, 10, 0, 0]),
        ([3, 1, 1, 1], [0, 1, 1, 2], [10, 5, 5, 0]),
    ],
)
def test_fl32_seal_majorities_and_their_ties(seals, toxicity, prizes):
    state = start(4)
    for player, count, amount in zip(state.players, seals, toxicity, strict=True):
        player.seals[2], (player.marker, player.tracker) = count, divmod(amount, 3)
    assert [scoring.final_parts(state, seat)[3] for seat in range(4)] == prizes


def test_fl33_ties_go_to_the_least_toxic_the_most_crew_the_most_currency_and_are_then_shared():
    state = start(round_limit=1)
    turns_left(state)
    first, second, third = state.players
    assert len(set(state.scores())) == 1 and state.winners() == [2]
    first.currency = 12
    assert state.winners() == [0, 2]
    second.hand.append(4)
    assert state.winners() == [1]
    first.tracker = second.tracker = 1
    assert state.winners() == [2]
    first.points[0] = 1
    assert state.winners() == [0] and third.points[0] == 0


def ring(*spaces):
    return {"guilds": BOX["guilds"] | {"traders": BOX["guilds"]["traders"] | {"ring": list(spaces)}}}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (ring("influence 1"), "influence could feed each other for ever"),
        (ring("seal", "recruit"), "for ever"),
        (ring("influence 3", "seal", "points 1", "seal"), "for ever"),
        (ring("survivor 2") | {"survivors": {n: ["influence"] for n in "34"}}, "for ever"),
        ({"sonar": [{"reward": "sonar"}]}, "sonar could feed"),
        (ring("seal", "gold 3"), "guilds, traders, ring 2: 'gold 3': unknown effect 'gold'"),
        ({"crew": [card("Bo", "none", 0, "points 1")]}, "must rally"),
        ({"crew": [*BOX["crew"], card("Bo", "traders", 1, "draw 2 coin 1")]}, r"crew 16 \('Bo'\), sinkside, effects"),
        ({"skiff_sale": "six"}, "skiff_sale: should be a valid integer"),
    ],
)
def test_a_faulty_component_file_is_refused_with_the_place_and_cause(changes, cause):
    with pytest.raises(driftboard.ContentError, match=cause):
        start(**changes)
