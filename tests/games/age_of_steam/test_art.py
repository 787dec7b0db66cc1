"""What the boards of Age of Steam show, and how they move."""

import itertools
import re
from collections import Counter
from xml.etree import ElementTree

import pytest
from steam import BOARD, LINE, build, cost, enter, moving, start
from support import bot_game, load, play
from wording import scene

from driftboard.drawing.cues import Fly, Roll, Travel
from driftboard.drawing.scene import Look
from driftboard.engine import registry
from driftboard.games.age_of_steam.maps.standard.view.track import RADIUS
from driftboard.games.age_of_steam.rules import words
from driftboard.games.age_of_steam.view import pieces
from driftboard.games.age_of_steam.view.room import shared_area

MAPS = ["standard", "pack-ice", "solar-system"]
ICE = BOARD | {
    "rules": "pack-ice",
    "players": [4, 5],
    "grid": "* * * * * * *\n" * 7,
    "town": [{"name": "Midway", "hex": "C3", "supply": True}, {"name": "Faraway", "hex": "E6"}],
    "natural_cracks": ["C1/C2", "C2/D2", "C5/D5"],
}


def nodes(markup, having=None):
    found = ElementTree.fromstring(f"<r>{markup}</r>").iter()
    return [node for node in found if having is None or node.get(having)]


def texts(markup):
    return [node.text for node in nodes(markup) if node.tag == "text"]


def cues(state, moves, kind):
    view, found = registry.view_of(state.game), []
    for move in moves.split(","):
        found += [cue for _, line in view.story(state, [state.parse(move)], {}) for cue in line.cues]
    return [cue for cue in found if isinstance(cue, kind)]


def flown(fly):
    return re.sub("<svg.*</svg>", "", fly.what).strip()


def decisions(key, every=40):
    record = bot_game(key)
    state = record.game.new_state()
    return (state for _ in record.steps(state) if state.to_move >= 0 and state.steps % every == 0)


@pytest.mark.parametrize("key", MAPS)
def test_every_label_lies_above_marks_and_previews_and_every_piece_is_defined(key):
    for state in decisions(key):
        drawn = scene(state)
        assert texts(drawn.board) == []
        assert {stop.name for stop in state.tables.stops} <= set(texts(drawn.top))
        defined = {f"#{node.get('id')}" for node in nodes(drawn.ground, "id")}
        assert set() < {node.get("href") for node in nodes(drawn.board + drawn.top, "href")} <= defined
        keys = [node.get("data-key") for node in nodes(drawn.board + drawn.top, "data-key")]
        assert len(keys) == len(set(keys))


@pytest.mark.parametrize("key", MAPS)
def test_marks_have_no_text_and_do_not_move_and_no_line_plays_for_long(key):
    record = bot_game(key)
    lines = registry.view_of(record.game).story(record.game.new_state(), map(record.game.action, record.moves), {})
    for _, line in lines:
        assert {node.tag for node in nodes(line.marks)} <= {"r", "g", "path", "circle", "polygon"}
        assert sum(getattr(cue, "seconds", 0) for cue in line.cues) < 2.5


@pytest.mark.parametrize("name", ["Llanfairpwllgwyngyll " * 5, "W" * 12, "東京都千代田区丸の内", "<b>&"])
def test_the_names_of_neighbors_stay_apart_and_on_the_board_however_long(name):
    towns = [{"name": name, "hex": here} for here in ("A1", "B1", "C2", "D1", "A2", "B2", "G1", "G3", "E3")]
    state = start(town=towns)
    drawing = registry.view_of(state.game).drawing
    frames = [plate.frame for plate in drawing.plates]
    assert not any(shared_area(*pair) for pair in itertools.combinations(frames, 2))
    assert all(shared_area(frame, drawing.frame) == pytest.approx(frame[2] * frame[3]) for frame in frames)
    assert any(name.startswith(text.removesuffix("…")) and len(text) > 3 for text in texts(scene(state).top))
    assert any(name.strip() in node.get("data-tip") for node in nodes(scene(state).board, "data-tip"))


@pytest.mark.parametrize("counts", [[1, 0, 0, 0, 0], [2, 1, 1, 1, 1], [7, 0, 0, 0, 0], [12, 1, 3, 20, 2]])
def test_any_number_of_cubes_can_be_counted_and_stays_with_its_city(counts):
    state = moving(start(), 0, 1)
    for color, number in enumerate(counts):
        state.add_cubes(1, color, number)
    drawing = registry.view_of(state.game).drawing
    pile, (x, y) = drawing.cubes(state), drawing.places[1]
    cubes, numbers = nodes(pile, "data-key"), list(map(int, texts(pile)))
    assert len(cubes) - len(numbers) + sum(numbers) == sum(counts)
    places = [tuple(map(float, cube.get("data-at").split(","))) for cube in cubes]
    assert len(set(places)) == len(places) and all(abs(a - x) < RADIUS > abs(b - y) for a, b in places)


def test_each_color_has_an_emblem_of_its_own():
    assert len({pieces.EMBLEMS[color] for color in words.COLORS}) == len(words.COLORS)


def test_the_legend_and_the_tips_give_the_price_that_a_tile_then_costs():
    state = build(start(), 0)
    legend = next(panel.body for panel in scene(state).panels if panel.title == "Map")
    tips = [node.get("data-tip") for node in nodes(scene(state).ground, "data-tip")]
    for terrain, move in (("Plain", "C2 n-s"), ("River", "D4 ne-sw"), ("Mountain", "F4 se-nw")):
        price = cost(state, f"lay {move}")
        assert f"{terrain} ${price}" in legend and f"{move.split()[0]}: {terrain}. Track from ${price}" in tips


def test_the_rulers_name_every_column_and_row_on_both_sides():
    assert Counter(texts(scene(start()).ground)) == dict.fromkeys("ABCDEFG1234567", 2)


@pytest.mark.parametrize("grid", ["~ ~ ~ ~ ~\n" * 5, ". . . . .\n. ~ . ~ .\n" * 2 + ". . . . .", "^ - . - *\n" * 5])
def test_any_terrain_is_drawn(grid):
    state = start(grid=grid, walls=[], town=[], city=BOARD["city"][:2])
    picture = registry.view_of(state.game).picture(state)
    assert "nan" not in picture and {"Red", "Blue"} <= set(texts(picture.replace(' xmlns="', ' data-xmlns="')))


def test_a_cube_travels_link_by_link_and_pays_each_owner_where_it_arrives():
    state = build(build(start(), 0, "lay C2 n-s, lay C3 n, done"), 1, "lay C4 n-s, lay C3 n+s, done")
    red, blue, _, _, midway, _ = registry.view_of(state.game).drawing.places
    first, paid, second, then_paid = cues(
        moving(state, 2, 2, C1="blue"), "ship blue C1, via C3 p1, via C5 p2", Travel | Fly
    )
    assert [(fly.seat, flown(fly), fly.at) for fly in (paid, then_paid)] == [
        (0, "+1 income", midway),
        (1, "+1 income", blue),
    ]
    for travel, ends in ((first, [*red, *midway]), (second, [*midway, *blue])):
        numbers = list(map(float, re.findall(r"-?[\d.]+", travel.path)))
        assert numbers[:2] + numbers[-2:] == pytest.approx(ends, abs=0.1) and travel.path.count("M") == 1


def test_what_flies_at_payday_adds_up_to_the_change_in_cash_and_income():
    state = moving(build(start(), 0, LINE + ", done"), 0, 2)
    enter(state, words.MOVING, [0])
    state.cash, state.income = [3, 1, 9], [12, 1, 0]
    cash, income = state.cash.copy(), state.income.copy()
    for fly in cues(state, "skip", Fly):
        amount = int(re.sub(r"[^-\d]", "", flown(fly).replace("−", "-")))
        (cash if "$" in flown(fly) else income)[fly.seat] += amount
    assert (cash, income) == (state.cash, state.income) != ([3, 1, 9], [12, 1, 0])


def test_each_growth_die_is_rolled_once_even_if_it_feeds_two_columns():
    state = build(start(), 0, "urbanize C3 A", role="urbanization")
    enter(state, words.MOVING, [0])
    found = cues(state, "skip, die 3, die 2, die 6, die 1", Roll | Travel)
    faces = [nodes(cue.faces[0], "aria-label")[0].get("aria-label") for cue in found if isinstance(cue, Roll)]
    assert faces == ["light 3", "light 2", "light 6", "dark 1"] and len(found) == len(faces) + 3


def test_production_previews_each_space_and_points_to_the_city_that_it_feeds():
    state = start()
    state.display[0] = state.display[-1] = words.NONE
    state.drawn = [1, 3]
    enter(state, words.PRODUCING, [0])
    drawn = scene(state, "3")
    fed, unfed = nodes(drawn.controls, "data-says")
    assert fed.get("data-says") == "Yellow goes here. Column light-1 feeds Red."
    assert unfed.get("data-says").endswith("Column H feeds no city yet.")
    assert (
        fed.get("data-moves") == '["place yellow light-1 1"]' and fed.find(".//{*}use").get("href") == "#steam-cube-3"
    )
    assert fed.get("data-preview") in [node.get("data-ghost") for node in nodes(drawn.board)]


def test_a_phone_keeps_the_five_figures_in_view():
    brief = scene(start()).seats[0].brief
    figures = ["".join(node.itertext()) for node in nodes(brief, "data-tip")]
    assert figures == ["$10cash", "0income", "2shares", "1loco", "$7forecast"]


def cracked(*edges):
    state = start(4, ICE)
    for edge in edges:
        enter(state, words.SPECIAL, [0])
        play(state, f"crack {edge}")
    return state


def test_a_disk_that_blocks_a_build_is_named_and_pointed_out():
    state = build(cracked("C1/C2", "C5/D5"), 0)
    assert scene(state, "C2").prompt == "No tile fits on C2: the blue disk on C1/C2 blocks new track."
    assert scene(state, "C1").prompt.endswith(" The blue disk on C1/C2 blocks new track.")
    assert "disk" not in scene(state, "D1").prompt + scene(state, "G3").prompt + scene(state).prompt
    drawing = registry.view_of(state.game).drawing
    rings = {(float(n.get("cx")), float(n.get("cy"))) for n in nodes(scene(state, "C2").board) if n.get("r") == "17"}
    assert list(rings) == [pytest.approx(drawing.crack_middle(0), abs=0.01)]


def test_a_disk_is_not_blamed_where_nothing_could_be_built_without_it():
    assert "must start from a city" in scene(build(cracked("C2/D2"), 0), "D2").prompt


def test_a_supply_hex_is_explained_on_the_board_and_in_the_legend():
    drawn = scene(cracked())
    told = [tip.split(":")[0] for node in nodes(drawn.board, "data-tip") if "supply" in (tip := node.get("data-tip"))]
    assert told == ["Midway"] and "A supply hex" in next(panel.body for panel in drawn.panels if panel.title == "Map")


def planets(state, *switches):
    """Each tile's place, looks and letter, and what the stops' tips say of their colors and columns."""
    drawn = registry.view_of(state.game).scene(state, Look(switches=frozenset(switches)))
    tiles = {
        tile.get("data-key"): (tile.get("data-at"), tile[0].get("href"), "".join(tile.itertext()))
        for tile in nodes(drawn.top, "data-around")
    }
    tips = [node.get("data-tip").split(". Holds")[0] for node in nodes(drawn.board, "data-tip") if node.tag == "circle"]
    return tiles, tips


@pytest.mark.parametrize("seed", [1, 2])
def test_the_look_ahead_shows_whole_tiles_where_the_next_round_has_them(seed):
    record, letters = bot_game("solar-system", seed=seed), set()
    state = record.game.new_state()
    places = [f"{x:.1f},{y:.1f}" for x, y in registry.view_of(record.game).drawing.places]
    before = state.clone()
    for _ in record.steps(state):
        if state.round > before.round:
            assert planets(before, "next") == planets(state) != planets(before)
            (old, _), (new, _) = planets(before), planets(state)
            assert {key: looks for key, (_, *looks) in old.items()} == {key: looks for key, (_, *looks) in new.items()}
            onward = {places[stop]: places[there] for stop, there in enumerate(before.next_spaces())}
            assert all(new[key][0] == onward[at] for key, (at, _, letter) in old.items() if letter)
            letters |= {letter for _, _, letter in new.values()}
        before = state.clone()
    assert len(letters) > 3


def test_every_link_space_of_the_solar_system_is_a_large_target_with_a_ghost():
    state = load("solar-system").new_state()
    while state.phase != words.BUILDING:
        state.apply(state.legal_actions()[0])
    board = scene(build(state, 0)).board
    targets = [(float(n.get("cx")), float(n.get("cy")), float(n.get("r"))) for n in nodes(board, "data-moves")]
    assert len(targets) == len(state.system.spaces) and min(radius for _, _, radius in targets) > 30
    for (x, y, radius), (far_x, far_y, far_radius) in itertools.combinations(targets, 2):
        assert abs(complex(x - far_x, y - far_y)) > radius + far_radius - 0.1
    assert {n.get("data-preview") for n in nodes(board, "data-moves")} == {
        n.get("data-ghost") for n in nodes(board, "data-ghost")
    }
