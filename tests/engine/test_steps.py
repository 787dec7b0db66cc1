"""A game from outside that is made of steps gets refusals, events, a table and a log from the engine."""

import pickle

import numpy as np
import pytest
from fastapi.testclient import TestClient
from servers import Match
from support import play

import driftboard
from driftboard.drawing.scene import SETTING_UP, Line
from driftboard.drawing.view import View
from driftboard.engine import registry
from driftboard.web.app import create_app

pytestmark = pytest.mark.usefixtures("outside_games")
MOVES = ["pan", "die 4", "pan", "die 1", "pan", "die 6"]


def test_its_steps_play_refuse_and_report():
    game = driftboard.load("panning")
    with pytest.raises(driftboard.IllegalAction, match="a player is to pan"):
        game.new_state().parse("die 3")
    assert [(step, event.kind, event.changes) for step, event in driftboard.Record(game, MOVES).events()] == [
        (2, "gold_found", {"gold": 3}),
        (4, "wasted", {}),
        (6, "gold_found", {"gold": 5}),
        (6, "game_ended", {}),
    ]
    state = pickle.loads(pickle.dumps(play(game.new_state(), "pan, die 4, pan")))
    assert play(state, "die 3").scores() == [3, 2]


def test_foresee_takes_what_apply_takes_and_refuses_what_it_refuses():
    state = driftboard.load("panning").new_state()
    pan, six = state.game.action("pan"), state.game.action("die 6")
    assert [event.changes for event in driftboard.foresee(state, np.int64(pan), six)] == [{"gold": 5}]
    with pytest.raises(driftboard.IllegalAction, match="the die is to be rolled"):
        driftboard.foresee(state, pan, pan)
    assert state.steps == 0


def test_its_table_shows_the_steps_controls_and_groups_its_log_by_who_moved(sqlite):
    with TestClient(create_app(sqlite), "http://localhost") as http:
        scene = Match(http, "panning", moves=MOVES[:4]).get("/scene", seat=0)
    assert scene["prompt"] == "Try your luck." and "Pan for gold" in scene["controls"]
    first, second = (seat["name"] for seat in scene["seats"])
    assert [(line["turn"], line["text"]) for line in scene["log"]] == [
        (f"Turn 1 · {first}", f"{first} finds 3 gold."),
        (f"Turn 2 · {second}", f"{second}'s panning comes to nothing: it is all mud."),
    ]


def test_a_view_may_write_a_line_before_the_first_move(sqlite, monkeypatch):
    class Welcoming(View):
        def story(self, state, actions, memory):
            if not memory:
                memory["welcomed"] = True
                yield 0, Line("Welcome.")
            yield from super().story(state, actions, memory)

    monkeypatch.setattr(registry, "view_of", Welcoming)
    with TestClient(create_app(sqlite), "http://localhost") as http:
        log = Match(http, "count").get("/scene")["log"]
    assert [(line["turn"], line["text"]) for line in log] == [(SETTING_UP, "Welcome.")]
