"""Looking at deliveries and trying a build, by following the picks that the scenes offer."""

import json
import random
import re
from xml.etree import ElementTree

import pytest
from steam import LINE, build, enter, moving, start
from support import bot_game, play
from wording import NAMES

from driftboard.drawing.scene import Look
from driftboard.drawing.widgets import with_names
from driftboard.engine import registry
from driftboard.games.age_of_steam.rules import words

MAPS = ["standard", "solar-system", "pack-ice"]


class Onlooker:
    def __init__(self, state, seat, acting=False):
        self.state, self.seat, self.acting = state, seat, acting
        self.look_at("")

    def look_at(self, pick):
        before = self.state.to_dict()
        self.pick = pick
        self.scene = registry.view_of(self.state.game).scene(self.state, Look(self.seat, self.acting, pick))
        self.prompt = with_names(self.scene.prompt, NAMES)
        self.nodes = list(ElementTree.fromstring(f"<r>{self.scene.controls}{self.scene.board}</r>").iter())
        assert self.state.to_dict() == before
        assert (self.acting and "Only a" not in self.prompt) or not self.moves()
        return self

    def moves(self):
        return [json.loads(node.get("data-moves")) for node in self.nodes if node.get("data-moves")]

    def choices(self):
        return {self.name(node): node.get("data-pick") for node in self.nodes if node.get("data-pick") is not None}

    def name(self, node):
        return with_names(node.get("aria-label") or " ".join("".join(node.itertext()).split()), NAMES)

    def choose(self, *names):
        for name in names:
            self.look_at(next(pick for text, pick in self.choices().items() if name in text))
        return self

    def ways(self):
        return [node for node in self.nodes if "way" in node.get("class", "").split()]


def shared_line():
    """Red to Midway is P0's, and Midway to Blue is P1's. A blue cube waits at Red, and P2 is to move."""
    state = build(start(), 0, "lay C2 n-s, lay C3 n, done")
    state = moving(build(state, 1, "lay C4 n-s, lay C3 n+s, done"), 2, 1, C1="blue")
    state.locomotives = [2, 1, 1]
    return state


def position(key, phase, round_):
    record = bot_game(key)
    state = record.game.new_state()
    return next(state for _ in record.steps(state) if (state.phase_name(), state.round) == (phase, round_))


@pytest.mark.parametrize("seat", [-1, 1])
def test_whoever_waits_or_watches_sees_who_would_earn_what(seat):
    onlooker = Onlooker(shared_line(), seat).choose("Deliveries")
    assert onlooker.prompt.endswith("can deliver nothing now with a level 1 locomotive.")
    onlooker.choose("P0's deliveries", "Deliveries from Red", "Red → Blue")
    assert onlooker.prompt == "Only a look. Blue from Red to Blue, 2 levels. Income: P0 +1 and P1 +1."
    assert ("Try a build" in onlooker.choose("Close").choices()) == (seat == 1)


@pytest.mark.parametrize("key", MAPS)
def test_the_deliveries_that_others_see_are_those_that_the_mover_can_make(key):
    state = position(key, "move", 5)
    seat, ship = state.to_move, state.tables.ship
    onlooker = Onlooker(state, -1).choose("Deliveries")
    stops = {name: pick for name, pick in onlooker.choices().items() if name.startswith("Deliveries from")}
    shipped = set()
    for name, pick in stops.items():
        mover = Onlooker(state, seat, acting=True).choose(name)
        assert [way.get("data-tip") for way in onlooker.look_at(pick).ways()] == [
            w.get("data-tip") for w in mover.ways()
        ]
        assert all(way.get("data-says") for way in mover.ways()) and mover.scene.focus
        shipped |= {moves[0] for moves in mover.moves()}
    assert shipped == {state.notation(action) for action in state.legal_actions() if ship.contains(action)} != set()


def test_a_try_adds_up_its_cost_shows_what_it_opens_and_is_taken_back():
    state = moving(start(), 0, 1, C1="blue")
    state.cash[1] = 5
    onlooker = Onlooker(state, 1).choose("Try a build")
    untouched = onlooker.scene.board
    onlooker.choose("Red: takes", "Build to Midway")
    assert onlooker.prompt == "Only a try. It costs $4 of your $5. It opens no delivery for you."
    onlooker.choose("Take back", "Red: takes", "Build to Blue")
    assert onlooker.prompt == "Only a try. It costs $7, but you have $5. It opens 1 delivery."
    assert [onlooker.name(way).endswith("+2 at level 2") for way in onlooker.ways()] == [True]
    assert "Done building" not in onlooker.scene.controls
    assert onlooker.choose("Take back").scene.board == untouched
    assert onlooker.choose("End the try").pick == ""


def test_a_try_may_suppose_an_action_only_until_one_is_chosen():
    state = start()
    onlooker = Onlooker(state, 0, acting=True).choose("Try a build", "With urbanization", "Midway", "Back")
    assert onlooker.pick.startswith(f"try:{words.URBANIZATION}:")
    play(state, "shares 0, shares 0, shares 0, drop, drop, choose urbanization")
    assert "With urbanization" not in Onlooker(state, 0).choose("Try a build").choices()
    assert "its new city" not in Onlooker(state, 0).look_at(onlooker.pick).choose("Midway").prompt
    assert "its new city" in Onlooker(state, 2).choose("Try a build", "Midway").prompt


def test_a_try_has_a_whole_turn_and_leaves_the_builder_s_track_alone():
    state = build(build(start(), 0, "lay C2 n-s, done"), 0, "lay E2 n-s, lay E3 n-s, lay E5 n-s")
    onlooker = Onlooker(state, 1).choose("Try a build")
    assert "Hex C4" in onlooker.choices()
    assert "Build to Midway: 3 tiles, $6" in onlooker.choose("Red: takes").choices()  # around the loose end at C2


def test_what_the_game_has_overtaken_is_dropped_from_a_try():
    state = build(start(), 0)
    onlooker = Onlooker(state, 1).choose("Try a build", "Hex E2", "lay E2 n-s", "Hex C2", "lay C2 n-s")
    assert "$4" in onlooker.prompt
    play(state, LINE)
    assert "The game has moved on" in onlooker.look_at(onlooker.pick).prompt
    assert "Take back" not in onlooker.choose("Take back").choices()


def test_nobody_is_offered_a_try_after_their_last_build_turn():
    state = start()
    state.round = state.tables.rounds
    enter(state, words.BUILDING, [1, 2])
    assert ["Try a build" in Onlooker(state, seat).choices() for seat in (0, 2)] == [False, True]


@pytest.mark.parametrize("key", MAPS)
def test_no_walk_through_the_picks_offers_a_move_or_raises_even_when_they_are_garbled(key):
    state, rng, costs = position(key, "build", 3), random.Random(1), 0
    onlooker = Onlooker(state, state.queue[-1])
    for opening in ["Try a build"] * 3 + ["Deliveries"]:
        onlooker.look_at("").choose(opening)
        for _ in range(12):
            offered = [n for n in onlooker.nodes if n.get("data-pick") and (n.get("role") or n.tag == "button")]
            pick = rng.choice(offered).get("data-pick")
            assert len(pick) <= 200 and pick != onlooker.pick  # the same pick again would drop it all
            place = rng.randrange(len(pick))
            onlooker.look_at(
                pick[:place] + rng.choice(["", "9", "99", ":", "+", ",", "-", "²", '"']) + pick[place + 1 :]
            )
            costs += "It costs" in onlooker.look_at(pick).prompt
            assert onlooker.prompt.startswith("Only a") and not re.search(r"\$\d{3}", onlooker.prompt)  # the lent cash
    assert costs
    for pick in (f"try::{state.tables.done.action}::", "try:9:9999999:9:x", "try::0::", "deliveries:9::"):
        assert "It costs" not in onlooker.look_at(pick).prompt
