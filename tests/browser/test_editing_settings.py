"""Age of Steam's settings, entered in the editor and in force in a game on the saved file."""

import os

import pytest
from editing import EDITOR, enter, open_text, press, saved, second_tab, start_from, turn_to, use
from playwright.sync_api import expect
from support import ROOT

import driftboard

expect.set_options(timeout=120_000)
PAIR = """
format = 1
name = "Pair"
players = [2]
grid = ". . ."
city = [{ name = "A", hex = "A1", color = "red" }, { name = "B", hex = "C1", color = "blue" }]
"""


def game_on(page):
    return driftboard.load("age-of-steam", map=saved(page))


def test_terrain_cities_and_links_are_entered_and_follow_their_stops(player):
    page = player.open(EDITOR)
    enter(page, {"2": True, "8": True})
    press(page, "New terrain")
    expect(page.get_by_label("Cost of one piece")).to_have_attribute("placeholder", "2")
    enter(page, {"Terrain name": "Flats", "Cost of one piece": 7, "The round in which it opens": 4, "Color": "#c9c09a"})
    expect(page.get_by_label("Cost of a crossing")).to_have_attribute("placeholder", "9")
    use(page, "Flats", "B3", "B4")
    enter(page, {"Mark in the grid": "t"})
    expect(page.locator("#toast")).to_contain_text("Flats keeps its 2 hexes")
    use(page, "Mountain", "C5")
    press(page, "Change what Mountain is")
    enter(page, {"Cost of one piece": 9})
    use(page, "City", "A1")
    press(page, "Add a color")
    press(page, "Add a column")
    enter(page, {"Color 2": "black", "Column 2": "dark-6"})
    use(page, "City", "B1")
    enter(page, {"Color": "none", "Accepts": "colors that it holds", "Delivery bonus": 2})
    use(page, "Town", "E4")
    enter(page, {"Starting goods": 3})
    use(page, "City link", "A1", "B1")
    use(page, "Ferry", "B1", "E4")
    enter(page, {"Ferry B1–E4, $": 8})
    use(page, "Move stop", "E4", "J4")

    game = game_on(page)
    assert (game.players, game.content["players"][-1]) == (2, 8)
    flats, (first, second, town) = game.board.terrains["t"], game.tables.stops
    assert (flats.name, flats.opens, flats.paint, game.board.terrain.count("t")) == ("Flats", 4, "#c9c09a", 2)
    assert [kind["cost"] for kind in game.content["terrain"]] == [7, 9]
    assert (first.columns, game.content["city"][0]["color"]) == (["light-1", "dark-6"], ["red", "black"])
    assert (game.content["city"][1]["color"], second.accepts, second.bonus, town.goods) == ("none", "held", 2, 3)
    assert {(link.start, link.end, link.cost) for link in game.board.printed_links} == {(1, 2, 8), (0, 1, 2)}

    enter(page, {"Columns": 9})
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("the ferry B1–J4")
    press(page, "Shrink the grid")
    use(page, "Remove stop", "A1")
    expect(page.locator("#toast")).to_contain_text("also removed the city link A1–B1")
    use(page, "Flats")
    press(page, "Remove this terrain")
    expect(page.get_by_role("dialog")).to_contain_text("2 hexes of Flats will become Plain")
    press(page, "Remove the terrain")
    board = saved(page)
    assert not {"ferry", "city_link"} & board.keys() and "t" not in board["grid"] and len(board["terrain"]) == 1


def test_rules_are_entered_and_only_changes_are_saved(player):
    page = player.open(EDITOR)
    open_text(page, PAIR)
    expect(page.get_by_label("Map name")).to_have_value("Pair")
    entries = {
        "Actions": {
            "Actions: Production": "never",
            "Actions: Engineer": "in some rounds",
            "Actions: Engineer: Rounds": "1, 4-5",
        },
        "Goods growth": {"No growth at all": True, "Growth dice: Light": 2},
        "New cities": {"New cities: B: In play": False, "New cities: A: Color": "none"},
        "Start and shares": {"At the start: Cash": 15, "At the start: Shares issued": 3},
        "Costs": {"Costs: One piece: River": 5},
        "Rounds": {"Rounds: 2 players": 6},
    }
    for topic, values in entries.items():
        turn_to(page, topic)
        enter(page, values)
    expect(page.get_by_label("Rounds: 3 players")).to_have_count(0)
    turn_to(page, "Income reduction")
    press(page, "Add a step")
    enter(page, {"Step 1: From an income of": 50})
    expect(page.locator("#findings")).to_contain_text("Fault: “Income reduction”: the lowest incomes should rise")
    press(page, "Remove step 1")
    enter(page, {"Step 5: Falls by": 20, "Find a rule": "shares issued"})
    press(page, "Take back At the start: Shares issued")
    expected = {
        "actions": {"engineer": [1, 4, 5], "production": False},
        "growth": {"light": 2, "dark": 0},
        "new_cities": {"A": {"color": "none"}, "B": {"in_play": False}},
        "start": {"cash": 15},
        "costs": {"one_piece": [2, 5, 4]},
        "rounds": {"2": 6},
        "income_reduction": [[21, 4], [31, 6], [41, 8], [50, 10], [59, 20]],
    }
    assert saved(page)["box"] == expected
    press(page, "Undo")
    other = second_tab(player)
    turn_to(other, "Changed")
    expect(other.get_by_label("At the start: Shares issued")).to_have_value("3")

    page.route("**/api/**", lambda route: route.abort())
    game = game_on(page)
    assert (game.tables.rounds, game.tables.dark_dice, game.numbers["actions"]["engineer"]) == (6, 0, [1, 4, 5])
    assert (game.new_state().cash, game.new_state().shares) == ([15, 15], [3, 3])
    player.allow_failed_requests()


def test_a_faulty_box_opens_whole_and_is_mended_at_its_fields(player):
    page = player.open(EDITOR)
    open_text(page, PAIR + '[box]\n"start.cash" = 500\nmost.shares = 1\ngrowth = false\n"start.csh" = 3')
    expect(page.get_by_label("Map name")).to_have_value("Pair")
    sound = {"most": {"shares": 1}, "growth": {"light": 0, "dark": 0}}
    assert saved(page)["box"] == sound | {"start": {"cash": 500}, "start.csh": 3}
    turn_to(page, "Start and shares")
    press(page, "Remove box.start.csh")
    cash, shares = (page.get_by_label(f"At the start: {name}") for name in ("Cash", "Shares issued"))
    expect(cash).to_have_accessible_description("Must be a whole number, 0 to 200. 0 to 200, usually 10.")
    cash.fill("10")
    expect(page.locator(".rule", has=shares)).to_contain_text("2 is more than box.most.shares")
    assert player.serious_faults() == []
    shares.fill("1")
    expect(page.locator("#findings")).to_contain_text("The board is playable")
    assert saved(page)["box"] == sound | {"start": {"shares": 1}}


def test_space_has_its_own_rules_and_goods_on_moons(player):
    page = player.open(EDITOR)
    start_from(page, "blank solar-system")
    use(page, "Planet", (0, -150))
    press(page, "Add a column")
    use(page, "Moon", (0, 150))
    enter(page, {"Starting goods": 2})
    turn_to(page, "This map's own")
    enter(page, {"Solar System: Cost of an in-orbit link": 4})
    expect(page.locator("#topics")).not_to_contain_text("Stock")
    game = game_on(page)
    stops = {stop.label: stop for stop in game.tables.stops}
    assert (stops["planet1"].columns, stops["moon1"].goods) == (["light-1", "light-2"], 2)
    assert game.numbers["solar-system"]["in_orbit"] == 4


@pytest.mark.slow
def test_a_map_of_another_package_keeps_its_rules_and_its_keys_can_be_changed(visit, serve, sqlite, tmp_path):
    (info := tmp_path / "fair-1.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: fair\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[driftboard.steam_maps]\ntravelling-fair = travelling_fair:MAP\n")
    server = serve(sqlite, env={"PYTHONPATH": os.pathsep.join([str(tmp_path), str(ROOT / "examples/fair")])})
    player = visit(server.url)
    page = player.open(EDITOR)
    start_from(page, "house travelling-fair")
    use(page, "Ferry", "B1", "H1")
    turn_to(page, "This map's own")
    enter(page, {"Points for a stall": 5})
    press(page, "Play on it")
    player.begin()
    board = server.http.get(page.url.replace("/table/", "/api/matches/") + "/record").json()["options"]["map"]
    assert (board["rules"], board["stall_points"], board["fair_bonus"]) == ("travelling-fair", 5, 1)
    assert (board["ferry"][0]["between"], board["box"]) == (["B1", "H1"], {"rounds": {"3": 8, "4": 7}})
