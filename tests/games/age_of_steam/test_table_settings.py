"""What the table shows, offers and says under the settings."""

import functools
import json
import re
from collections import Counter
from xml.etree import ElementTree

import pytest
from cardboard import BOXES
from games.test_buttons import Press, delivery, words
from games.test_log import told
from ledger import difference, nonzero
from mixes import mix
from steam import BOARD, LINE, build, enter, moving, settle, start
from support import play
from wording import BAD_PLURAL, NAMES, button, log, scene

import driftboard
from driftboard.bots.levels import seeded_maker
from driftboard.bots.play import play_game
from driftboard.drawing.scene import Look
from driftboard.drawing.widgets import with_names
from driftboard.engine import registry
from driftboard.games.age_of_steam.maps.standard.rulebook.settings import in_force
from driftboard.games.age_of_steam.rules.words import MOVING, PRODUCING

GAMES = ["twin-isles", 0, 3, 6, 9, 15]
SAMPLING = 20  # after the first of each kind, one step in so many is drawn
FERRY = [{"between": ["C1", "E4"], "cost": 5}]
ACTIONS = "shares 0, shares 0, shares 0, drop, drop"


@functools.cache
def played(name):
    game, actions = driftboard.load("age-of-steam", map=name) if isinstance(name, str) else mix(name), []
    play_game(game, [seeded_maker("easy", game, None, None)] * game.players, 1, actions)
    return game, actions, registry.view_of(game)


def nodes(markup):
    return list(ElementTree.fromstring(f"<r>{markup}</r>").iter())


def tips(markup):
    return [with_names(node.get("data-tip"), NAMES) for node in nodes(markup) if node.get("data-tip")]


def panel(state, title):
    return next(panel.body for panel in scene(state).panels if panel.title == title)


def check_gesture(state, node):
    """It is legal, and what it says of a price or an income comes true."""
    press, text = Press(state, json.loads(node.get("data-moves"))), f"{words(node)} {node.get('data-says', '')}"
    assert not BAD_PLURAL.search(text), text
    if state.phase_name() == "build" and "$" in text:
        after = play(state.clone(), ", ".join(json.loads(node.get("data-moves"))))
        price, off = -press.change("cash"), after.discount_had - state.discount_had
        if off:
            assert f"${price} (${price + off}, less ${off} as engineer)" in text
            text = re.sub(rf"\(\${price + off}, less \${off} as engineer\)|\${price + off} (?=\$)", "", text)
        prices = re.findall(r"\$(\d+)", text)
        assert set(prices) == {str(price)}, text
        return "price"
    if found := re.search(
        r"→ .*?((?:seat \d \d \+\d+ )*)(?:no income )?\w+ from .*, (\d+) levels?\. Income: (.*?)\.", text
    ):
        delivery(press, *found.groups())
        return "delivery"
    return "other"


def check_scenes(view, state):
    picks, checked = [""], set()
    for pick in picks:
        shown = view.scene(state, Look(max(0, state.to_move), True, pick))
        found = nodes(shown.board + shown.controls)
        assert shown.prompt and not [node for node in nodes(shown.board) if node.tag == "text"]
        gestures = [node for node in found if node.get("data-moves")]
        checked |= {check_gesture(state, node) for node in gestures[:: len(gestures) // 6 + 1]}
        if not pick:
            offered = [node.get("data-pick") for node in found if node.get("data-pick")]
            picks += offered[:: len(offered) // 2 + 1] + offered[-1:] + state.tables.labels[:1] * bool(offered)
    return checked


@pytest.mark.parametrize("name", GAMES)
def test_every_kind_of_step_is_drawn_with_legal_moves_at_their_true_amounts(name):
    game, actions, view = played(name)
    state, seen, checked = game.new_state(), Counter(), set()
    for action in actions:
        kind = (state.phase_name(), state.to_move >= 0 and state.has_discount())
        if seen[kind] % (SAMPLING if state.to_move >= 0 else 5 * SAMPLING) == 0:
            checked |= check_scenes(view, state)
        seen[kind] += 1
        state.apply(action)
    assert "price" in checked
    totals = [sum(n for n in column if n != "–") for column in zip(*view.breakdown(state).values(), strict=True)]
    assert totals == state.scores()
    assert game.tables.data["name"] in in_force(game)


@pytest.mark.parametrize("name", GAMES)
def test_the_log_names_every_amount(name):
    game, actions, view = played(name)
    state, amounts, scores = game.new_state(), Counter(), Counter()
    since = state.to_dict()
    for action in actions:
        for _, line in view.story(state, [action], {}):
            text = with_names(line.text, NAMES)
            assert not BAD_PLURAL.search(text), text
            if found := re.match(r"P(\d) buys the .* for \$(\d+)", text):
                amounts[int(found[1]), "cash"] -= int(found[2])
            elif found := re.match(r"P(\d) scores (.*)", text):
                scores[int(found[1])] = sum(map(int, re.findall(r"-?\d+", found[2].replace("−", "-"))))
            else:
                amounts.update(told(text))
        if not state.route and (amounts or state.to_move != driftboard.CHANCE):
            now = state.to_dict()
            assert nonzero(amounts) == difference(since, now)
            since, amounts = now, Counter()
    assert [scores[seat] for seat in range(game.players)] == state.scores()


@pytest.mark.parametrize("name", GAMES)
def test_the_directions_alone_rebuild_the_position(name):
    game, actions, view = played(name)
    state, box, memory = game.new_state(), BOXES[game.edition](game), {}
    for direction in view.preparations(state):
        box.follow(direction)
    for action in actions:
        for direction in view.directions(state, action, memory):
            box.follow(direction)
        box.settle()
        if state.phase_name() in ("shares", "move") and state.to_move >= 0:
            assert box.shown() == box.wanted(state), state.notation(action)


def test_those_games_buy_ferries_and_seat_two_to_eight():
    moves = {game.notations[action].split()[0] for game, actions, _ in map(played, GAMES) for action in actions}
    assert {"ferry", "link", "urbanize", "crack"} <= moves
    assert {played(name)[0].players for name in GAMES} >= {2, 8}


def test_a_city_says_what_it_accepts_and_what_feeds_it():
    kinds = [
        {"color": ["red", "blue"], "column": ["light-1", "light-2", "dark-1"]},
        {"color": "blue", "accepts": "others", "column": "light-3", "bonus": 2},
        {"color": "none", "accepts": "held", "column": "none", "goods": 1},
        {"color": "none"},
    ]
    cities = [city | {"goods": 0} | kind for city, kind in zip(BOARD["city"], kinds, strict=True)]
    state = start(city=cities, box={"growth": {"light": 2, "dark": 0}})
    assert tips(scene(state).board)[:4] == [
        "Red: takes red and blue cubes. Fed by column light-1 and light-2. Hex C1",
        "Blue: takes any cubes but blue. Whoever delivers to it gains 2 more income. Fed by column light-3. Hex C5",
        "Yellow: takes the colors of the goods that it holds, now blue. Holds blue. Hex E1",
        "Purple: a city that takes no cubes. Hex E4",
    ]
    assert [tip.split()[1] for tip in tips(panel(state, "Goods"))] == [f"light-{n}" for n in range(1, 7)] + list("ABCD")


def test_closed_terrain_shows_its_round_until_it_opens_and_can_be_tried_for_then():
    marsh = [{"mark": "m", "name": "marsh", "cost": 5, "opens": 2}]
    state = build(start(grid=BOARD["grid"].replace(".", "m", 10).replace("m", ".", 9), terrain=marsh), 0)
    assert "Marsh $5, from round 2" in panel(state, "Map")
    assert "C2: Marsh. Track from $5. Closed until round 2" in tips(scene(state).board)
    assert scene(state, "C2").prompt == "No tile fits on C2: nothing is built on marsh before round 2."
    assert "Choose a tile for C2" in tried(state, "C2")
    state.round = 2
    assert not [tip for tip in tips(scene(state).board) if "Closed" in tip]


def tried(state, pick):
    waiting = moving(state.clone(), 1, 1)
    return registry.view_of(state.game).scene(waiting, Look(0, False, f"try::::{pick}")).prompt


def test_a_ferry_is_offered_at_the_engineers_price_or_refused_with_the_cause():
    state = build(start(ferry=FERRY, box={"engineer": {"dollars_off": 2}}), 0, role="engineer")
    assert button(state, "ferry C1 E4")[0] == "Red–Purple ferry, $3 ($5, less $2 as engineer)"
    assert "The ferry Red–Purple: $5, in place of a tile" in tips(scene(state).board)
    assert scene(build(state.clone(), 0, cash=4), "C1").prompt.endswith("No ferry Red–Purple: you cannot pay for it.")
    assert log(state, "ferry C1 E4") == ["P0 buys the ferry Red–Purple for $3 ($5, less $2 as engineer)."]
    assert "P0's ferry Red–Purple" in tips(scene(state).board)


def test_a_ferry_goes_around_a_stop_in_its_way_and_a_cube_follows_it():
    state = build(start(ferry=[{"between": ["C1", "C5"], "cost": 1}]), 0, "ferry C1 C5, done")
    view = registry.view_of(state.game)
    (ferry,), (x, y) = view.drawing.lines, view.drawing.places[state.tables.stop_numbers["C3"]]
    assert min(abs(complex(a - x, b - y)) for a, b in ferry.course) > 30
    actions = [state.game.action(move) for move in ("ship red C5", "via C1 p1")]
    ((_, line),) = view.story(moving(state, 0, 1, C5="red"), actions, {})
    assert ferry.path(ferry.printed.end)[1:] in next(cue.path for cue in line.cues if hasattr(cue, "path"))


def test_actions_that_are_removed_or_come_later_say_so():
    box = {"actions": {"production": False, "locomotive": "2, 4-6"}, "engineer": {"extra_tiles": 0, "percent_off": 50}}
    state = play(start(box=box), ACTIONS)
    offered = [words(node) for node in nodes(scene(state).controls) if node.tag == "button"]
    assert {"Locomotive only in rounds 2 and 4–6", "Engineer get 50% off each build"} <= set(offered)
    assert "Production" not in " ".join(offered) and "Not in this game: Production." in panel(state, "Actions")


def test_the_last_free_action_is_not_called_idle_because_others_go_without():
    removed = dict.fromkeys(
        ["first-move", "first-build", "locomotive", "urbanization", "production", "turn-order"], False
    )
    assert button(play(start(box={"actions": removed}), ACTIONS), "choose engineer")[0].endswith("more in your turn")


def test_under_the_strict_rules_the_first_tile_warns_of_the_new_city():
    state = build(start(box={"strict": True}), 0, role="urbanization")
    asked = registry.view_of(state.game).warning(state, [state.parse("lay C2 n-s")], Look(0, True))
    assert asked == "Under the strict rules, building first gives up your new city."
    assert asked in scene(state, "C2").controls and "Place the new city first" in scene(state).prompt


def test_expenses_are_named_and_the_forecast_after_payday_is_for_the_next_round():
    state = start(box={"expenses": {"share": 0, "fixed": 1, "rising": 2}})
    enter(state, MOVING, [0])
    assert "P0 pays $4 for a level 1 locomotive and $3 of overheads, and has $6 left." in log(state, "skip")
    state.drawn = [0]
    enter(state, PRODUCING, [0])
    assert "$6 cash + $0 income − $6 expenses" in scene(state).seats[0].body


def test_a_bonus_is_told_with_the_delivery():
    state = moving(
        build(start(box={"delivery": {"link": 2, "bonus": {"blue": 3}}}), 0, LINE + ", done"), 1, 2, C1="blue"
    )
    assert log(state, "ship blue C1, via C3 p1, via C5 p1") == [
        "P1 delivers blue from Red to Blue. Income: P0 +4 and P1 +3. That includes P1's bonus of 3."
    ]


def test_a_real_table_is_told_what_stays_in_the_box_and_counts_each_kind_of_die():
    game, _, view = played("twin-isles")
    assert [direction.text for direction in view.preparations(game.new_state())][:5] == [
        "Fill the bag with just these cubes: 20 red, 18 blue, 18 purple, 18 yellow and 12 black.",
        "Leave the new cities D, G and H in the box.",
        "Leave the columns D, G and H empty.",
        "Cover Production and Turn order on the list of actions.",
        "Mark round 8 as the last.",
    ]
    state = play(settle(start(box={"growth": {"light": 1, "dark": 4}})), "die 1, die 1")
    assert scene(state).prompt.startswith("Growth: dark die 2 of 4.")
