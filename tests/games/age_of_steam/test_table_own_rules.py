"""The table for a map from another package, which brings no view of its own."""

import dataclasses

import pytest
from games.age_of_steam.test_table_settings import ACTIONS, check_scenes, nodes, tips
from steam import BOARD, build, grow, settle, start
from support import ROOT, play
from wording import NAMES, button, log, scene

from driftboard.drawing.widgets import with_names
from driftboard.engine import registry
from driftboard.engine.events import Event
from driftboard.games.age_of_steam import hooks
from driftboard.games.age_of_steam.maps.registry import MAPS


@dataclasses.dataclass(frozen=True)
class TollPaid(Event):
    def amounts(self):
        return {"cash": -1}


class Tolls(hooks.HexRules):
    """A step with two moves for one hex, which tells nothing, or reports an event of its own, or pays."""

    @classmethod
    def number_moves(cls, tables):
        return hooks.Choice(tables.numbering, "toll", "choice", ["raise B2", "lower B2", "raise C1", "collect"])

    def markers(self):
        return {"B2": "<Toll>"}

    def after_growth(self):
        self.enter(hooks.SPECIAL, [0])

    def special_step(self):
        return Tolling("tolls")


class Tolling(hooks.QueueStep):
    def legal(self, position):
        return position.own_moves.every()

    def perform(self, position, action):
        if position.notation(action) == "toll lower B2":
            position.cash[0] -= 1
            position.report(TollPaid(0, "toll"))
        if position.notation(action) == "toll collect":
            position.tell(0, "collects the tolls", cash=3, income=1)
        position.next_round()


@pytest.fixture(scope="module", autouse=True)
def installed():
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(ROOT / "examples/fair")
        from travelling_fair import MAP

        patch.setitem(MAPS, MAP.key, MAP)
        patch.setitem(MAPS, "table-tolls", hooks.hex_map("table-tolls", "Tolls", "", MAP.folder, Tolls))
        yield


def at_own_step(rules):
    return grow(settle(start(3, BOARD | {"rules": rules})))


def test_the_fair_is_marked_and_moved_by_buttons_or_on_the_board():
    state = at_own_step("travelling-fair")
    shown = scene(state)
    assert shown.prompt == "The fair is moving on to another city. Choose a marked place."
    assert button(state, "fair C5")[0] == "Blue" and ">Fair<" in shown.top
    assert [node.get("aria-label") for node in nodes(shown.board) if node.get("data-moves")] == [
        "Blue",
        "Yellow",
        "Purple",
    ]
    check_scenes(registry.view_of(state.game), state)
    assert log(state, "fair C5") == ["P2 sends the fair to Blue."]
    assert any(tip.startswith("Blue: takes cubes of any color") and "Fair" in tip for tip in tips(scene(state).board))


def test_an_own_action_its_points_and_own_prices_are_shown():
    state = play(start(3, BOARD | {"rules": "travelling-fair"}), ACTIONS)
    assert button(state, "choose stall")[0] == "Stall open a stall, for points at the end"
    assert log(state, "choose stall") == ["P2 chooses Stall.", "P2 opens a stall, and now has 1."]
    assert registry.view_of(state.game).breakdown(state)["Stalls"] == [0, 0, 2]
    assert "C2: Plain. Track from $3" in tips(scene(build(state, 0)).board)


def test_a_place_with_several_moves_is_chosen_first():
    state = at_own_step("table-tolls")
    assert [node.get("data-pick") for node in nodes(scene(state).board) if node.get("data-pick")] == ["B2"]
    captions = ["".join(node.itertext()) for node in nodes(scene(state, "B2").controls) if node.tag == "button"]
    assert captions == ["Toll raise B2", "Toll lower B2", "Back"]
    assert "<Toll>" in [node.text for node in nodes(scene(state).top)]


@pytest.mark.parametrize(
    ("move", "line", "directions"),
    [
        ("toll raise C1", "P0 chooses toll raise Red.", ["P0 chooses toll raise Red."]),
        ("toll lower B2", "P0: toll paid (−1 cash).", ["P0: toll paid (−1 cash)."]),
        (
            "toll collect",
            "P0 collects the tolls (+$3 and +1 income).",
            ["P0 collects the tolls.", "Give P0 $3.", "Move P0's income up 1."],
        ),
    ],
)
def test_every_move_of_an_own_step_is_told(move, line, directions):
    state = at_own_step("table-tolls")
    told = registry.view_of(state.game).directions(state.clone(), state.parse(move), {})
    assert [with_names(direction.text, NAMES) for direction in told] == directions
    assert log(state, move) == [line]


class Weather(hooks.ChanceStep):
    def legal(self, position):
        return position.tables.die.every()

    def perform(self, position, action):
        position.next_round()


def test_an_own_chance_step_gets_plain_keys(monkeypatch):
    monkeypatch.setattr(Tolls, "special_step", lambda state: Weather("weather", "the weather is being rolled"))
    shown = scene(at_own_step("table-tolls"))
    assert shown.prompt == "The weather is being rolled. Enter what comes up."
    assert shown.controls.count("data-moves") == 6
