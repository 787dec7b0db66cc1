"""What a board with settings of its own tells a newcomer: on its rules page, at the table and in warnings."""

import html
import math
import re

import pytest
from steam import BOARD, LINE, build, moving, start, system
from support import play
from wording import log, scene

import driftboard
from driftboard.engine import registry
from driftboard.games.age_of_steam.maps.standard.view.courses import Chart
from driftboard.games.age_of_steam.rules.words import COLORS, NONE
from driftboard.web.pages import find_edition
from driftboard.web.rulebooks import rules_text

DEAREST_FREE = {"engineer": {"percent_off": 100, "dearest_only": True}}


def page(key, players=None, **changes):
    text = rules_text(find_edition("age-of-steam", key), driftboard.load("age-of-steam", players, map=key, set=changes))
    return " ".join(html.unescape(re.sub("<.*?>", " ", str(text.opening + text.body))).split())


@pytest.mark.parametrize("key", ["standard", "pack-ice", "solar-system"])
def test_the_rules_page_leaves_out_or_marks_what_is_removed(key):
    removed = {"growth": False, "income_reduction": [], "actions.engineer": False, "actions.urbanization": False}
    own, plain = page(key, **{f"box.{path}": value for path, value in removed.items()}), page(key)
    for usual in ("As the engineer", "Each die brings", "display is filled", "Before growth, draw", "Grows on a"):
        assert usual in plain and usual not in own
    for lacking in (
        "Engineer, Urbanization and Production.",
        "the growth in",
        "the reduction in",
        "the rulings on new",
    ):
        assert f"Not in this game: {lacking}" in own
    assert "Not in this game" not in plain


def test_the_rules_page_has_the_rounds_of_its_board():
    assert "The game lasts 10, 8, 7 or 6 rounds for 3, 4, 5 or 6 players." in page("standard")
    assert "The game lasts 7 or 6 rounds for 4 or 5 players." in page("pack-ice")


def test_the_page_of_twin_isles_is_its_own_and_pictures_its_pieces():
    text = page("twin-isles")
    assert text.startswith("Twin Isles") and "The game lasts 8 rounds for 2 players." in text
    assert "ends in the city. It can be chosen only in rounds 2, 4, 6 and 8." in text
    assert "pass once" not in text and "any others half" not in text and "cheapest" not in text
    own, plain = (whole.partition("On the board")[2] for whole in (text, page("standard")))
    for piece in ("Ferry", "City link", "Padlock", "Woods", "City of several colors", "Dashed strip", "Bonus"):
        assert piece in own and piece not in plain
    assert "Tidal flats One piece of track costs $1. It opens in round 4." in own


def directions(state, move):
    told = registry.view_of(state.game).directions(state.clone(), state.parse(move), {})
    return " ".join(direction.text for direction in told)


def test_a_discount_is_explained_as_it_is_topped_up():
    state = build(start(ferry=[{"between": ["C1", "E4"], "cost": 9}], box=DEAREST_FREE), 0, role="engineer")
    assert "3 tiles, $4 ($7, less $3 as engineer)" in scene(state, "C1").controls
    assert "Lay this tile on C2 for $0 ($2, less $2 as engineer)." in scene(state, "C2").controls
    assert "take $0 ($2, less $2 as engineer)." in directions(state, "lay C2 n-s")
    assert log(state, "lay C2 n-s") == ["P0 lays track on C2 for $0 ($2, less $2 as engineer)."]
    assert "take $2 ($9, less $7 as engineer)." in directions(state, "ferry C1 E4")
    assert log(state, "ferry C1 E4, lay C4 n-s") == [
        "P0 buys the ferry Red–Purple for $2 ($9, less $7 as engineer).",
        "P0 lays track on C4 for $2.",
    ]


def test_a_discount_is_explained_in_space():
    state, price = (
        build(system(box={"engineer": {"dollars_off": 1}}), 0, role="engineer"),
        "$5 ($6, less $1 as engineer)",
    )
    assert f"in-orbit {price}" in scene(state).prompt and price in directions(state, "link earth luna")
    assert log(state, "link earth luna") == [f"P0 builds earth–luna for {price}."]


def test_twin_isles_keeps_its_ferries_off_the_flats_and_its_tag_off_the_cities():
    drawing = registry.view_of(driftboard.load("age-of-steam", map="twin-isles")).drawing
    chart, (*ferries, link) = Chart(drawing.board, drawing.frame), drawing.lines
    crossed = {chart.land_at(at) for ferry in ferries for at in ferry.course} - {NONE}
    assert "t" not in {drawing.board.terrain[here] for here in crossed}
    rim = [(link.at[0] + link.reach * math.cos(turn), link.at[1] + link.reach * math.sin(turn)) for turn in range(20)]
    assert {chart.land_at(at) for at in rim} == {NONE}


def test_a_city_shows_its_colors_in_their_order_and_the_one_that_it_refuses():
    first, second, *others = BOARD["city"]
    state = start(city=[first | {"color": ["blue", "red"]}, second | {"accepts": "others"}, *others])
    drawing, (red, blue) = registry.view_of(state.game).drawing, map(COLORS.index, ("red", "blue"))
    halved, refusing = drawing.face(state, 0), drawing.face(state, 1)
    assert halved.tones == halved.accepted == (blue, red)
    assert refusing.tones == refusing.refused == (blue,) and len(refusing.accepted) == 4


@pytest.mark.parametrize(
    ("changes", "warning"),
    [
        ({"players": [3, 8], "box.growth": False}, "the goods may run out with 8 players: the board gets at most 24"),
        ({"players": [3], "box.rounds.3": 30, "box.actions.production": False}, "the goods may run out with 3 players"),
        ({"players": [2]}, "Turn order does nothing with two players"),
    ],
)
def test_a_map_is_warned_of_at_its_largest_player_count(changes, warning):
    assert warning in " ".join(
        registry.warnings_of(driftboard.load("age-of-steam", changes["players"][0], set=changes))
    )


def test_enough_goods_and_a_released_map_with_few_get_no_such_warning():
    assert registry.warnings_of(driftboard.load("age-of-steam", 2, set={"players": [2, 8]})) == []
    assert "run out" not in " ".join(registry.warnings_of(start().game))


def test_deliveries_that_pay_only_rivals_are_not_called_the_best():
    state = build(start(), 0, LINE + ", done")
    own, rival = (scene(moving(state.clone(), seat, 2, C1="blue")) for seat in (0, 1))
    assert "best deliveries" in own.prompt and "Red → Blue" in own.controls
    assert "No delivery earns you income" in rival.prompt and "Red → Blue" not in rival.controls


def test_a_player_without_an_action_is_told_so():
    names = ["first-move", "first-build", "locomotive", "urbanization", "production"]
    state = play(start(box={"actions": dict.fromkeys(names, False)}), "shares 0, shares 0, shares 0, drop, drop")
    assert log(state, "choose engineer, choose turn-order")[-1] == "No action is left for P0."
