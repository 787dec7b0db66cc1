"""What Flotilla's table shows, in seeded games and with a user's own components."""

import functools
import itertools
import json
import re
from collections import Counter
from xml.etree import ElementTree

import pytest
from fleet import BOX, ISLAND, OTHERS, PLAIN, PLANK, do, moor, put, skyside, start, stow
from support import bot_game, play

from driftboard.drawing.cues import Burst, Fly, Roll, Trace
from driftboard.drawing.scene import Look
from driftboard.drawing.widgets import who
from driftboard.engine import registry
from driftboard.engine.events import of_kind
from driftboard.engine.steps import foresee
from driftboard.games.flotilla.rules import events
from driftboard.games.flotilla.rules.words import GUILDS
from driftboard.games.flotilla.view import board, cards
from driftboard.games.flotilla.view.art import emblems, vessels

SPENDS_OR_PLACES = {"buy", "sell", "outpost", "sail", "load", "deplete", "place", "influence", "seal"}


def nodes(*markup):
    return list(ElementTree.fromstring(f"<r>{''.join(markup)}</r>").iter())


def scene(state, pick="", seat=None):
    seat = state.to_move if seat is None else seat
    return registry.view_of(state.game).scene(state, Look(seat, seat == state.to_move, pick))


def faces(markup):
    """The name and the side of each card face."""
    return [
        (node.find("b").text, node.get("class").split()[1])
        for node in nodes(markup)
        if node.get("class", "").startswith("face ")
    ]


@functools.cache
def decisions():
    """A few positions of each kind of decision."""
    record, seen, found = bot_game("flotilla", 4), Counter(), []
    view, state = registry.view_of(record.game), record.game.new_state()
    for _ in record.steps(state):
        if state.to_move >= 0 and len(state.legal_actions()) > 1:
            seen[view.topic(state)] += 1
            found += [state.clone()] * (seen[view.topic(state)] % 16 == 1)
    assert len(seen) >= 14
    return [*found, do(put(start(), M9=PLAIN, N9=ISLAND), "dive shallow shallow", "die 4, die 4")]


@pytest.mark.parametrize("names", [["kelp", "fuel", "scrap", "water"], ["salt", "silk", "water", "spice"]])
def test_every_guild_and_resource_has_a_silhouette_of_its_own_and_no_letter(names):
    boards = {
        guild: {"color": "red", "resource": name, "ring": ["seal"]} for guild, name in zip(GUILDS, names, strict=True)
    }
    market = {"prices": [1], "start": dict.fromkeys(names, 1)}
    tables = start(guilds=boards, market=market, tile=[]).tables
    pictures = [draw(tables, guild) for draw in (emblems.good, emblems.emblem) for guild in range(len(GUILDS))]
    assert len(set(pictures)) == len(pictures) and "<text" not in "".join(pictures)


def test_every_card_has_a_picture_of_its_own_on_each_face():
    tables = decisions()[0].tables
    drawn = [cards.face(tables, number, side) for number in range(len(tables.cards)) for side in range(2)]
    assert len({re.search(r'class="portrait".*?</svg>', face)[0] for face in drawn}) == len(drawn)


def test_the_hand_is_shown_at_every_decision_and_to_those_who_wait():
    for state in decisions():
        for seat in (state.to_move, state.to_move - 1 if state.to_move else 1):
            hand = {state.tables.cards[card].name for card in state.players[seat].hand}
            assert hand <= {name for name, _ in faces(scene(state, seat=seat).controls)}


def test_before_turning_the_crew_shows_its_skyside_faces():
    state = play(start(), "play captain")
    assert sorted(faces(scene(state).controls)) == [
        (name, "skyside") for name in ("Captain", "Clerk", "Sailor", "Scholar")
    ]


def test_one_tap_on_any_card_shows_both_its_faces_in_that_place():
    def places(shown):
        return [shown.controls, *(seat.body for seat in shown.seats), *(panel.body for panel in shown.panels)]

    tapped = Counter()
    for state, seat in itertools.product(decisions()[:-1:4], (0, 1)):
        for place, markup in enumerate(places(scene(state, seat=seat))):
            picks = [node.get("data-pick") for node in nodes(markup) if node.get("data-pick", "").startswith("card:")]
            assert len(picks) >= len(faces(markup))
            for pick in picks[:1]:
                _, number, where = pick.split(":")
                name = state.tables.cards[int(number)].name
                assert faces(places(scene(state, pick, seat))[place]) == [(name, "sinkside"), (name, "skyside")]
                tapped[where] += 1
    assert {"dock", "seat-0", "guilds", "tracks"} <= set(tapped)


def tiles_drawn(shown):
    return [node for node in nodes(shown.board) if node.get("data-key", "").startswith("tile-")]


def test_whatever_spends_or_places_has_a_preview_and_the_board_a_focus():
    verbs = set()
    for state in decisions():
        spots = [node.get("data-pick") for node in nodes(scene(state).board) if node.get("data-pick")]
        for shown in (scene(state, pick) for pick in ["", "objectives", *spots[:1]]):
            drawn = nodes(shown.board)
            assert shown.focus or not any(node.get("role") for node in drawn)
            ghosts = {node.get("data-ghost") for node in drawn}
            for node in (node for node in drawn + nodes(shown.controls) if node.get("data-moves")):
                verb = json.loads(node.get("data-moves"))[-1].split()[0]
                if verb == "place":  # the tile lies on the board already, on trial
                    assert len(tiles_drawn(shown)) == len(tiles_drawn(scene(state))) + 1
                else:
                    assert verb not in SPENDS_OR_PLACES or node.get("data-says")
                assert verb not in ("sail", "load", "deplete") or node.get("data-preview") in ghosts
                verbs.add(verb)
    assert verbs >= SPENDS_OR_PLACES


def test_buttons_say_outpost_or_tower():
    for state, said, other in ((start(), "outpost", "tower"), (skyside(start()), "tower", "outpost")):
        do(put(state, M9=ISLAND), "currency 50, transactions 1")
        for pick in ("", "objectives"):
            building = [node for node in nodes(scene(state, pick).controls) if "outpost" in node.get("data-moves", "")]
            texts = ["".join(node.itertext()) + node.get("data-says") for node in building]
            assert texts and all(text.count(said) == 2 and other not in text for text in texts)


@pytest.mark.parametrize("sharing", [1, 2, 3, 4])
def test_skiffs_on_one_tile_keep_apart_and_below_what_it_shows(sharing):
    state = moor(put(start(), M9=ISLAND), *["M9"] * sharing)
    stow(state, "kelp", 4)
    _, middle = state.tables.grid.center(state.player.skiffs[0], 44)
    moorings = [board.mooring(state, 0, skiff) for skiff in range(sharing)]
    boxes = [(x - 24 * size, y - 22 * size, x + 25 * size, y + 13 * size) for (x, y), size in moorings]
    assert all(middle < top and bottom < middle + 38 for _, top, _, bottom in boxes)
    for one, other in itertools.combinations(boxes, 2):
        assert one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1] or other[3] <= one[1]


def test_a_rail_is_open_just_where_two_decks_meet():
    state = put(skyside(start()), M9=PLANK, M8=PLAIN, N8=OTHERS[0])  # the plank runs north, and N8 lies beside it
    decks = {node.get("data-key"): node for node in nodes(scene(state).board)}

    def openings(name):
        rail = decks[f"deck-{state.tables.grid.numbers[name]}"].find("path[@stroke='#ffffff']")
        return rail.get("d").count("M") - 1

    assert [openings(name) for name in ("M9", "M8", "N8")] == [1, 2, 1]


def test_a_deck_of_any_shape_has_a_hull_within_its_tile():
    for decks, joined in itertools.product(range(64), (0, 63, 21)):
        area, _ = vessels.hull(decks, decks & joined)
        assert all(abs(complex(float(x), float(y))) < 44 for x, y in re.findall(r"(-?[\d.]+),(-?[\d.]+)", area))


def test_the_dice_name_whoever_rolled_them():
    record, named = bot_game("flotilla", 4), Counter()
    view, state, before, roller = registry.view_of(record.game), record.game.new_state(), None, None
    for action in record.steps(state):
        if before and before.tables.die.contains(action):
            roller = before.seat
        before = state.clone()
        if state.to_move >= 0 and state.steps < 400:
            panels = {panel.title: panel.body for panel in view.scene(state, Look()).panels}
            assert "Dice" in panels or state.phase_name() not in ("load", "deplete", "wild")
            if "Dice" in panels:
                assert f"{who(roller)}&#x27;s" in panels["Dice"]
                named[roller == state.seat] += 1
    assert named[True] > 10 and named[False] > 5


def test_cues_show_each_roll_voyage_tile_and_gain():
    record, seen = bot_game("flotilla", 4), Counter()
    view, state = registry.view_of(record.game), record.game.new_state()
    for move in record.moves:
        action = state.parse(move)
        happened = foresee(state, action)
        cues = [cue for _, line in view.story(state, [action], {}) for cue in line.cues]
        rolls, wakes, bursts, flights = ([c for c in cues if type(c) is kind] for kind in (Roll, Trace, Burst, Fly))
        rolled = of_kind(events.Dived | events.Researched, happened)
        assert [(roll.caption[0], len(roll.faces)) for roll in rolls] == [
            (who(e.seat), len(state.faces)) for e in rolled
        ]
        assert len(wakes) == len(of_kind(events.Sailed, happened))
        assert bursts or not of_kind(events.TilePlaced | events.TileBuilt, happened)
        for event in happened:
            for amount in (event.changes[key] for key in ("points", "currency") if key in event.changes):
                assert any(fly.seat == event.seat and f"{amount:+} ".replace("-", "−") in fly.what for fly in flights)
        seen.update(type(cue) for cue in cues)
    assert min(seen[kind] for kind in (Roll, Trace, Burst, Fly)) > 10


@pytest.mark.parametrize("pick", ["card:", "card:999:dock", "card:-1:guilds", "card:0:seat-9", "1:2:3:4", "objectives"])
def test_no_pick_raises(pick):
    for state in decisions()[::3]:
        assert scene(state, pick).prompt and not scene(state, pick, seat=-1).controls


def test_a_users_names_stay_text_and_any_hub_draws():
    crew = [*BOX["crew"], BOX["crew"][2] | {"name": "<b>Bosun & mate"}]
    sea = {"hub_radius": 0, "radius": 4, "starts": {"3": [0, 2, 4]}}
    state = start(crew=crew, sea=sea)
    assert ("<b>Bosun & mate", "sinkside") in faces(scene(state).controls)
    assert ElementTree.fromstring(registry.view_of(state.game).picture(state)).tag.endswith("svg")
