"""Each number of the box, changed: what it does, what is refused, and what is only warned of."""

import html
import re

import ice
import pytest
from support import EDITIONS, legal, load, play, refused
from wording import button, log, scene

from driftboard import OVER
from driftboard.drawing.scene import Look
from driftboard.drawing.widgets import with_names
from driftboard.engine import registry
from driftboard.engine.errors import OptionError
from driftboard.games.ice_miners.rules.tables import BUILDINGS, MINERALS
from driftboard.web.rulebooks import rules_text

LINE = ice.board("######")


def game_of(changes, players=2, **options):
    return load("ice-miners", players, set=changes, **options)


def laid(changes, players=2, **options):
    """Space 1 is red, 2 yellow, 3 green, 4 blue, 5 red again, and so on."""
    state = game_of(changes, players, **options).new_state()
    return play(state, ",".join(f"lay {color}" for color in (MINERALS * 16)[: state.tables.spaces]))


def building(changes, **options):
    """The first seat stands on space 10, and has taken its yellow."""
    return play(laid(changes, **options), "drill 15, drill 9, die 1, pyramid up, move 10")


def hand(state, seat):
    return {color: n for color, n in state.to_dict()["players"][seat]["minerals"].items() if n}


def page(game):
    return html.unescape(re.sub("<.*?>", "", str(rules_text(EDITIONS["ice-miners"][1], game).body)))


def test_a_seat_starts_with_minerals_from_the_supply_and_is_told_so():
    game = game_of({"box.start.2.red": 2, "box.start.2.blue": 1, "box.start.1.red": 1})
    state = game.new_state()
    assert (hand(state, 0), hand(state, 1), state.supply) == ({"red": 1}, {"red": 2, "blue": 1}, [1, 4, 4, 3])
    told = [with_names(direction.text, "AB") for direction in registry.view_of(game).preparations(state)]
    assert "Give 2 razorock to B, from the supply." in told and len(told) == 5
    assert log(state, "lay red, lay red") == ["P0 starts with 1 razorock.", "P1 starts with 2 razorock and 1 duranium."]
    assert "at 15, 16 or 17, and starts with 2 razorock and 1 duranium" in page(game)


def test_a_cost_may_name_any_minerals():
    changes = {"box.buildings.village.cost": {"green": 0, "red": 2}, "box.start.1.red": 3}
    state = building(changes)
    assert log(state, "build village") == ["P0 builds a village for 2 razorock and 1 terredible, and scores 1 point."]
    assert (hand(state, 0), state.supply) == ({"red": 1}, [3, 4, 4, 4])
    refused(building(changes | {"box.start.1.red": 1}), "build village", "do not have the minerals")
    assert "2 razorock and 1 terredible1 point" in page(state.game)


def test_a_free_building_is_limited_by_its_count():
    state = building({"box.buildings.depot": {"count": 2, "cost": {"yellow": 0, "blue": 0}}})
    assert button(state, "build depot")[0] == "Build depot free"
    assert log(state, "build depot, build depot") == ["P0 builds a depot for nothing."] * 2
    refused(state, "build depot", "none left")


def test_a_dear_cost_is_shown_by_numbers():
    state = building({"box.buildings.drill.cost": {"red": 4, "blue": 3}, "box.start.1": {"red": 4, "blue": 3}})
    assert re.findall(r"\d", button(state, "build drill")[0]) == ["4", "3"]


def test_each_players_drills_are_counted_with_the_first():
    refused(building({"box.buildings.drill.count": 1, "box.start.1.red": 2}), "build drill", "none left")
    assert "build drill" in legal(building({"box.buildings.drill.count": 2, "box.start.1.red": 2}))


@pytest.mark.parametrize(("name", "score"), [("drill", 12), ("depot", 7), ("village", 7), ("city", 5)])
def test_any_building_can_score_and_win_at_once(name, score):
    points = {f"box.buildings.{kind}.points": 0 for kind in BUILDINGS}
    points[f"box.buildings.{name}.points"] = score // 2 if name == "drill" else score
    state = building(points | {"box.start.1": {"red": 2, "green": 1, "blue": 2}}, goal=score)
    play(state, "build village, build city" if name == "city" else f"build {name}")
    assert (state.scores()[0], state.ending(), state.winners()) == (score, "goal", [0])
    assert registry.view_of(state.game).breakdown(state)[name.replace("y", "ie").title() + "s"][0] == score


def test_a_first_drill_scores_too():
    state = laid({"box.buildings.drill.points": 2})
    assert log(state, "drill 15") == ["P1 sinks a drill on 15.", "P1 scores 2 points for it."]
    assert state.scores() == [0, 2]


def test_a_city_that_is_worth_less_than_a_village_says_that_it_loses_points():
    state = play(building({"box.buildings.village.points": 3, "box.start.1": {"green": 1, "blue": 2}}), "build village")
    assert "You lose 1 point." in scene(state).controls
    assert log(state, "build city") == ["P0 turns a village into a city for 2 duranium, and loses 1 point."]


@pytest.mark.parametrize(("points", "ending"), [(0, "stall"), (1, "")])
def test_a_depot_that_scores_puts_off_a_stall(points, ending):
    state = building({"box.buildings.depot.points": points, "box.start.1.blue": 1}, stall_rounds=1)
    assert play(state, "build depot, end, die 1, pyramid up, move 16, end").ending() == ending


def test_the_buildings_have_not_run_out_while_one_that_scores_is_left():
    few = {f"box.buildings.{name}.count": n for name, n in {"depot": 1, "village": 1, "city": 0}.items()}
    few["box.start.1"] = {"yellow": 1, "green": 1, "blue": 1}
    assert play(building(few), "build village").ending() == "exhausted"
    few["box.buildings.depot.points"] = 1
    assert play(building(few), "build village").to_move != OVER
    state = play(building(few), "build depot, build village")
    assert registry.view_of(state.game).ending(state) == "Every depot, village and city has been built."


def test_a_minerals_name_is_used_everywhere_and_stays_text():
    state = laid({"box.minerals.yellow": "McGold <b>"})
    assert log(state, "drill 15, drill 9, die 1, pyramid up, move 10")[-1] == "P0 takes 1 McGold <b> there."
    shown = scene(state)
    drawn = "".join(map(str, [shown.board, shown.controls, shown.seats, shown.panels]))
    assert "McGold &lt;b&gt;" in drawn and "McGold <b>" not in drawn and "terredible" not in drawn.lower()
    assert "yellow McGold <b>," in page(state.game)


def test_a_board_draws_its_minerals_from_so_many_of_each():
    state = play(game_of({"box.spaces_of_each": 7}).new_state(), ",".join(["lay red"] * 6))
    assert [odds for _, odds in state.chance_outcomes()] == [1 / 22, 7 / 22, 7 / 22, 7 / 22]
    refused(play(state, "lay red"), "lay red", "all the red spaces")
    assert laid({"box.spaces_of_each": 7}).phase_name() == "drill"
    assert "20 spaces, whose minerals are drawn at random from 7 of each, and 8 left over" in page(state.game)


def test_a_board_of_another_shape_decides_who_mines_and_goes_where():
    state = play(laid(LINE | {"box.entries.north": [2]}), "drill 6, drill 3, die 2, pyramid east")
    assert (hand(state, 0), hand(state, 1)) == ({"blue": 1}, {})
    assert legal(state) == ["move 1", "move 2", "move 3"]
    assert "move 7" not in state.game.notations


def test_a_squad_reaches_the_last_spaces_of_the_largest_board():
    changes = ice.board(ice.SHAPES["large"]) | {"box.entries.north": [63]}
    state = play(laid(changes), "drill 1, drill 63, die 3, pyramid west")
    assert hand(state, 0) == {"yellow": 1}
    assert legal(state) == [f"move {space}" for space in (47, 54, 55, 61, 62, 63)]


def test_rows_and_columns_count_from_the_first_that_have_a_space():
    state = game_of(ice.board("... .## .##")).new_state()
    assert (
        registry.view_of(state.game).decision(state, Look(0, True)).prompt.startswith("Space 1 of 4: row 1, column 1.")
    )


def test_sides_seat_the_players():
    state = play(laid({"box.sides.2": ["West", "east"]}), "drill 1, drill 2, die 1, pyramid up")
    assert legal(state) == ["move 18", "move 19", "move 20"]


def test_the_pyramids_odds():
    state = play(laid({"box.pyramid": {"per": 200, "tip": 21}}), "drill 1, drill 2, die 1")
    assert [odds for _, odds in state.chance_outcomes()] == [0.1] * 4 + [99 / 200, 21 / 200]
    assert "In 200 rolls the pyramid points each of the four ways 20 times, stands up 99 times" in page(state.game)


@pytest.mark.parametrize(
    ("changes", "options", "why"),
    [
        ({"box.start.1.red": 3, "box.start.2.red": 2}, {}, "start with 5 red, out of a supply of 4"),
        ({"box.start.2.red": 3}, {"hand_limit": 2}, "box.start.2.red: 3 is over the hand limit of 2"),
        ({"box.start.2.red": -1}, {}, "from 0 to 100"),
        ({"box.start.5.red": 1}, {}, "unknown path"),
        ({"box.buildings.city.cost.gold": 1}, {}, "unknown path"),
        ({"box.buildings.drill.count": 0}, {}, "from 1 to 63"),
        ({"box.buildings.drill.points": 8}, {}, "would reach the goal of 8 before the first turn"),
        ({"box.minerals.red": "Duranium"}, {}, "red and blue are both called"),
        ({"box.minerals.red": " "}, {}, "must not be blank"),
        ({"box.minerals.red": "x" * 25}, {}, "24"),
        ({"box.spaces_of_each": 4}, {}, "fill only 16 of the 20 spaces of box.board; make it 5 or more"),
        ({"box.board.3.3": 21}, {}, "make it 6 or more"),
        ({"box.board.3.3": 4}, {}, "21 is missing and 4 is used 2 times"),
        ({"box.board.1.2": 0}, {}, "9 is missing and 20 is too high"),
        ({"box.board": [[0]]}, {}, "has 0 spaces"),
        ({"box.board": [[1] * 8] * 8}, {}, "has 64 spaces, and must have from 2 to 63"),
        (ice.board("###"), {"players": 4}, "too few for the first drills of 4 players"),
        ({"box.board": [[1, 2], [3, 4]]}, {}, r"box.entries.south: .* no space 17 .* south edge is \[3, 4\]"),
        ({"box.entries.north": []}, {}, "could never enter"),
        ({"box.sides.2": ["north"]}, {}, "must name 2 different sides"),
        ({"box.sides.2.2": "north"}, {}, "must name 2 different sides"),
        ({"box.sides.2.2": "up"}, {}, "north, east, south or west"),
        ({"box.pyramid.per": 50}, {}, "in 50 rolls it cannot stand up 99 times"),
    ],
)
def test_what_would_break_the_game_is_refused_with_the_cause(changes, options, why):
    with pytest.raises(OptionError, match=why):
        game_of(changes, **options)


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"box.buildings.city.points": 3, "box.board.3.3": 21, "box.spaces_of_each": 6}, {}),
        ({"box.entries.east": []}, {}),
        ({"box.buildings.city.count": 1}, {"goal": "only 7 points exist"}),
        ({"box.buildings.city.count": 1, "box.buildings.depot.points": 1}, {}),
        ({"box.buildings.city.cost.red": 5}, {"goal": "only 5 points can be", "supply": "a city can never be paid"}),
        ({"box.buildings.village.count": 0}, {"goal": "nothing can score", "box.buildings.village.count": "none can"}),
        ({"box.buildings.village.points": 4}, {"box.buildings.city.points": "loses 2 points"}),
        ({"box.spaces_of_each": 7}, {"box.spaces_of_each": "may lack a mineral"}),
        ({"box.entries.north": [2, 10]}, {"box.entries.north": "at 2, behind other spaces"}),
        (ice.board(ice.SHAPES["islands"]), {"box.board": "can reach only 3 of the 11 spaces"}),
        ({"box.start.3.red": 1}, {"box.start.3.red": "2 players have no seat 3"}),
    ],
)
def test_what_is_out_of_reach_gets_a_caution(changes, expected):
    found = registry.cautions_of(game_of(changes))
    assert found.keys() == expected.keys()
    assert all(words in found[key] for key, words in expected.items())
