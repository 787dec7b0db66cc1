"""Maps with rules of their own. CI runs these on the compiled build too, where their classes are plain Python."""

import dataclasses
import json
import os
import pickle
import re
import runpy
import shutil
import subprocess
import sys
import types

import pytest
from games.age_of_steam.test_mixes import check_accounts
from games.test_conformance import check_whole_game
from pinned import Case, played
from servers import Match
from steam import BOARD, LINE, build, cost, goods, grow, moving, settle, start
from support import ROOT, command, legal, play, refused

import driftboard
from driftboard.bots.levels import seeded_maker
from driftboard.bots.play import play_game
from driftboard.engine import registry
from driftboard.games.age_of_steam import hooks
from driftboard.games.age_of_steam.maps.registry import MAPS
from driftboard.games.age_of_steam.maps.standard.rules.state import HexState
from driftboard.games.age_of_steam.rules.state import SteamState

EXAMPLE = ROOT / "examples/fair"
FOLDER = EXAMPLE / "travelling_fair"
MANUAL = (ROOT / "docs/own-rules.md").read_text("utf-8")
FAIR = BOARD | {"rules": "travelling-fair"}  # which begins in the red city, on C1


@pytest.fixture(scope="module")
def fair():
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(EXAMPLE)
        import travelling_fair

        patch.setitem(MAPS, "travelling-fair", travelling_fair.MAP)
        yield travelling_fair


def test_the_example_is_under_a_hundred_lines():
    assert sum(len(path.read_text("utf-8").splitlines()) for path in EXAMPLE.glob("*/*.py")) < 100


def test_build_cost_and_legality(fair):
    state = build(start(3, FAIR), 0)
    assert (cost(state, "lay C2 n-s"), cost(state, "lay C4 n-s")) == (3, 2)
    refused(build(state.clone(), 0, cash=2), "lay C2 n-s", "cannot pay")
    play(state, "lay C2 n-s, lay C4 n-s, done")
    refused(state, "lay C2 n-se", "no tile is replaced beside the fair")
    assert "lay C4 ne-s" in legal(state)


def test_what_a_city_accepts_and_what_a_delivery_pays(fair):
    state = build(start(3, FAIR, fair_bonus=4), 0, LINE + ", done")
    assert play(moving(state, 1, 2, C5="black"), "ship black C5, via C3 p1, via C1 p1").income == [2, 4, 0]


def test_a_new_action_and_scoring(fair):
    state = play(start(3, FAIR), "shares 0, shares 0, shares 0, drop, drop")
    assert driftboard.foresee(state, state.parse("choose stall"))[-1].text == "opens a stall, and now has 1"
    before = state.clone()
    refused(play(state, "choose stall"), "choose stall", "another player")
    assert (before.scores(), state.scores()) == ([-6, -6, -6], [-6, -6, -4])
    observe = registry.box("age-of-steam").part("observe")
    assert [observe(state, seat)["own_stalls"] for seat in (0, 2)] == [[0, 0, 1], [1, 0, 0]]


def test_a_step_at_the_end_of_a_round(fair):
    state = grow(settle(start(3, FAIR)))
    assert (state.to_move, legal(state)) == (2, ["fair C5", "fair E1", "fair E4"])
    refused(state, "fair C3", "another city")
    twin = pickle.loads(pickle.dumps(play(state, "fair E1")))
    assert (twin.round, twin.markers(), twin.to_dict()["own"]["fair"]) == (2, {"E1": "Fair"}, 2)


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_bots_send_the_fair_to_their_own_track(fair, level):
    state = moving(build(start(3, FAIR, box={"growth": False}), 2, "lay E2 n-s, lay E3 n-s, done"), 0, 1, E1="black")
    assert settle(state).notation(seeded_maker(level, state.game, None, None)(1).choose(state)) == "fair E4"


@pytest.mark.parametrize("bot", ["random", "easy"])
def test_the_example_conforms_under_changed_numbers(fair, bot):
    changes = {"stall_points": 5, "box.rounds.3": 4, "box.engineer.percent_off": 50}
    check_accounts(check_whole_game(driftboard.load("age-of-steam", map="travelling-fair", set=changes), bot, 1))


class Tolls(hooks.HexRules):
    """The hooks that the example leaves out."""

    own_actions = (hooks.OwnAction("grant", "take $4", rounds=[2]),)

    def action_chosen(self, seat, name):
        if self.has_action(seat, "grant"):
            self.tell(seat, "takes a grant", cash=4)

    def after_delivery(self, seat, color, start, end):
        """The cube stays where it arrives."""
        self.bag[color] -= 1
        self.add_cubes(end, color, 1)

    def link_income(self, path):
        return len(path)

    @classmethod
    def number_moves(cls, tables):
        return hooks.Choice(tables.numbering, "storm", "seat", [f"p{seat + 1}" for seat in range(tables.players)])

    def after_growth(self):
        self.enter(hooks.SPECIAL, [])

    def special_step(self):
        return Storm("storm", "a storm is being drawn")


class Storm(hooks.ChanceStep):
    def legal(self, position):
        return position.own_moves.every()

    def perform(self, position, action):
        position.tell(position.own_moves.value(action), "is hit by a storm", cash=-99)
        position.next_round()


def test_link_income_a_chance_step_and_payments(monkeypatch):
    monkeypatch.setitem(MAPS, "tolls", hooks.hex_map("tolls", "Tolls", "", FOLDER, Tolls))
    state = build(start(rules="tolls"), 0, "lay E2 n-s, lay E3 n-s, done")
    assert play(moving(state, 0, 1, E1="purple"), "ship purple E1, via E4 p1").income[0] == 3
    assert goods(state, "E4") == ["purple"]
    play(grow(settle(state)), "storm p3, shares 0, shares 0, shares 0, drop, drop")
    assert state.cash[2] == 0 and play(state, "choose grant").cash[2] == 4
    check_accounts(check_whole_game(state.game, "easy", 1))


class Idle(hooks.QueueStep):
    """It forgets to end the round."""

    def legal(self, position):
        return position.own_moves.every()[: position.own.choices]

    def perform(self, position, action):
        pass


SOUND = {
    "set_up": lambda self: vars(self.own).update(choices=1, seen=[]),
    "number_moves": classmethod(lambda cls, tables: hooks.Choice(tables.numbering, "rain", "amount", ["1"])),
}
STEP = {"after_growth": lambda self: self.enter(hooks.SPECIAL, [0]), "special_step": lambda self: Idle("rain")}


@pytest.mark.parametrize(
    ("methods", "cause"),
    [
        ({"track_obstacle": lambda self, here, change: None}, '<lambda> must return a reason, or "", not None'),
        ({"track_cost": lambda self, here, change: 1.5}, "must return a whole number from 0, not 1.5"),
        ({"further_points": lambda self, seat: 3}, "must return a dict of names and whole numbers, not 3"),
        ({"action_chosen": lambda self, seat, name: self.has_action(seat, "enginer")}, "did you mean 'engineer'"),
        ({"after_growth": lambda self: None}, r"must end with next_round\(\), or with enter"),
        ({"after_growth": STEP["after_growth"]}, "special_step must return the step"),
        (STEP, "Idle has had 500 moves in one round"),
        (STEP | {"after_growth": lambda self: self.enter(hooks.SPECIAL, [])}, "no seat is left to choose in Idle"),
        (STEP | {"set_up": lambda self: setattr(self.own, "choices", 0)}, "Idle.legal has no move"),
        ({"set_up": lambda self: setattr(self, "rain", 3)}, "write self.own.rain"),
        ({"set_up": lambda self: setattr(self.own, "rain", {})}, "own.rain must be a whole number or a list"),
        ({"action_chosen": lambda self, seat, name: self.own.seen.append(seat)}, "own.seen must .* keep its length"),
        ({"markers": lambda self: {"Red": "Fair"}}, "markers names 'Red', which is no hex"),
        (
            {"number_moves": classmethod(lambda cls, tables: hooks.Choice(tables.numbering, "die", "face", ["1"]))},
            "two moves are written 'die 1'",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_slip_in_a_hook_is_named(methods, cause, monkeypatch):
    rules = type("Slip", (hooks.HexRules,), SOUND | methods)
    monkeypatch.setitem(MAPS, "slip", hooks.hex_map("slip", "Slip", "", str(FOLDER), rules))
    board = BOARD | {"rules": "slip", "name": f"{cause} {len(methods)}", "box": {"rounds": {"3": 2}}}  # no cached game
    with pytest.raises(driftboard.Error, match=cause):
        game = driftboard.load("age-of-steam", map=board)
        last = play_game(game, [seeded_maker("easy", game, None, None)] * 3, 1)
        registry.box("age-of-steam").part("observe")(last, 0)
        last.scores()


def test_a_method_that_is_nearly_a_hook_gets_a_warning():
    with pytest.warns(UserWarning, match="Typo.delivery_bonuses is no hook: did you mean delivery_bonus"):
        type("Typo", (hooks.HexRules,), {"delivery_bonuses": lambda self: 1})


@pytest.mark.parametrize("key", ["pack-ice", "solar-system"])
def test_our_own_maps_override_only_hooks_that_the_manual_has(key):
    source = runpy.run_path(str(ROOT / "src/driftboard/games/age_of_steam/maps" / key.replace("-", "_") / "rules.py"))
    (position,) = [v for v in source.values() if isinstance(v, type) and v.__module__ == "<run_path>" and _is_state(v)]
    base = HexState if issubclass(position, HexState) else SteamState
    overridden = {name for name in vars(position) if not name.startswith("__") and hasattr(base, name)}
    assert len(overridden) > 5 and overridden <= set(re.findall(r"`(\w+)\(", MANUAL))


def _is_state(kind):
    return issubclass(kind, SteamState)


def test_every_hook_in_the_manual_exists():
    named = re.findall(r"`(\w+)\(", "".join(re.findall(r"(?m)^\| ([^|]*)\|", MANUAL)))
    assert len(named) > 20 and [name for name in named if not hasattr(hooks.HexRules, name)] == []


@pytest.mark.parametrize(("key", "players"), [("pack-ice", 4), ("solar-system", 3)])
def test_our_own_maps_play_the_same_game_from_outside_the_build(key, players, monkeypatch):
    folder, parts = ROOT / "src/driftboard/games/age_of_steam/maps" / key.replace("-", "_"), {}
    for name in ("rules", "strategy"):
        text = (folder / f"{name}.py").read_text("utf-8")
        module = parts[name] = types.ModuleType(f"outside_{name}")
        monkeypatch.setitem(sys.modules, module.__name__, module)
        exec(re.sub(rf"from \S+{folder.name}\.rules ", "from outside_rules ", text), vars(module))
    ours, actions = played(Case(key, players, "easy"))
    outside = dataclasses.replace(MAPS[key], rules=parts["rules"].create, strategy=parts["strategy"].strategy)
    monkeypatch.setitem(MAPS, key, outside)
    game, again = driftboard.load("age-of-steam", players, map=ours.content | {"name": "From outside"}), []
    last = play_game(game, [seeded_maker("easy", game, None, None)] * players, 7, again)
    assert type(last).__module__ == "outside_rules" and again == actions


def with_path(*folders):
    return {"PYTHONPATH": os.pathsep.join([*map(str, folders), os.environ.get("PYTHONPATH", "")])}


def test_a_broken_package_is_left_out_with_a_warning(tmp_path):
    (info := tmp_path / "maps-1.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: maps\nVersion: 1\n")
    points = ["missing = nowhere:MAP", "other = os:sep", "fair = travelling_fair:MAP", "twice = travelling_fair:MAP"]
    (info / "entry_points.txt").write_text("\n".join(["[driftboard.steam_maps]", *points]))
    # The map's own module may well be the first that is imported.
    script = "import travelling_fair, driftboard; print(driftboard.load('age-of-steam', map='travelling-fair').edition)"
    env = os.environ | with_path(tmp_path, EXAMPLE)
    result = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, text=True)
    assert result.stdout == "travelling-fair\n"
    assert re.findall(r"the map (\w+) \S+ is left out: (.{17})", result.stderr) == [
        ("missing", "No module named '"),
        ("other", "it is no SteamMap"),
        ("twice", "another map has t"),
    ]


def test_a_map_whose_package_is_missing_says_so():
    with pytest.raises(driftboard.ContentError, match=r"unknown rules 'moon-base'.* install the map's package"):
        driftboard.load("age-of-steam", map=BOARD | {"rules": "moon-base"})


@pytest.mark.slow
def test_the_installed_example_gets_the_table_bots_lab_and_adapters(tmp_path, serve, sqlite):
    source, site = shutil.copytree(EXAMPLE, tmp_path / "source"), tmp_path / "site"
    install = ["install", "--no-deps", "--no-build-isolation", "--no-index", "--target", site, source]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True, capture_output=True)
    env, game = with_path(site), ["age-of-steam", "--option", "map=travelling-fair", "--set", "box.rounds.3=4"]
    arena = command("lab", "arena", *game, "--bots", "easy,random", "--games", 6, "--seed", 1, "--json", env=env)
    assert json.loads(arena.stdout)["results"][0]["wins"]["value"] > 0.5
    study = ["--vary", "stall_points=0,6", "--games", 4, "--skill-games", 0, "-o", tmp_path / "study"]
    command("lab", "report", *game, *study, env=env)
    assert "stall" in (tmp_path / "study/report.html").read_text("utf-8")
    script = """
import driftboard, pyspiel, pettingzoo.test
from driftboard.adapters import openspiel, pettingzoo as zoo
game = driftboard.load("age-of-steam", map="travelling-fair")
pyspiel.random_sim_test(openspiel.wrap(game), num_sims=1, serialize=True, verbose=False)
pettingzoo.test.api_test(zoo.env(game))
"""
    subprocess.run([sys.executable, "-c", script], env=os.environ | env, check=True)
    http = serve(sqlite, env=env).http
    assert "The Travelling Fair" in http.get("/").text
    assert http.get("/covers/age-of-steam/travelling-fair.svg").status_code == 200
    assert "The fair begins in Market Cross" in http.get("/rules/age-of-steam/travelling-fair").text
    match = Match(http, "age-of-steam", ["human"] * 3, options={"map": "travelling-fair"})
    for move in "shares 0,shares 0,shares 0,drop,drop,choose stall,choose engineer,choose first-move".split(","):
        match.move(move)
    for move in ["done"] * 3 + ["skip"] * 6:
        match.move(move)
    assert "fair B1" in match.get("/scene", seat=[0, 1, 2])["controls"] and match.move("fair B1")
    assert any("sends the fair to Tilney" in line["text"] for line in match.get("/log")["log"])
