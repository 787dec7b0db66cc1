"""Changing any value by its path: in Python, in a file's [box], on the command line, and wherever a game goes."""

import copy
import csv
import json
import pickle
import re

import numpy as np
import pyspiel
import pytest
import tomli_w
from support import load
from typer.testing import CliRunner

import driftboard
from driftboard import ContentError, OptionError, Record, RecordError
from driftboard.adapters import openspiel, pettingzoo
from driftboard.cli import app
from driftboard.engine import registry, setting, uploads
from driftboard.engine.box import Box
from driftboard.engine.options import Option
from driftboard.engine.values import differences, filled_in

STEAM, MINERS = "age-of-steam", "ice-miners"
RICH = {"box.start.cash": 33}
EFFECTS = "crew.Envoy.sinkside.effects"


def steam(changes=None, **options):
    return driftboard.load(STEAM, set=changes, **options)


def board(**keys):
    return copy.deepcopy(steam().content) | keys


def cash(game):
    return game.new_state().to_dict()["players"][0]["cash"]


def changed(game):
    return {one.path: one.value for one in differences(game)}


def run(*words):
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False).stdout


@pytest.mark.parametrize(
    "changes",
    [
        RICH,
        {"box": {"start": {"cash": 33}}},
        {"box.start": {"cash": 33}},
        {"box": {"start.cash": 33}},
        {"BOX.Start.CASH": np.int64(33)},
    ],
)
def test_each_spelling_reaches_the_rules_and_nothing_shared_is_touched(changes):
    game = steam(changes)
    assert (cash(game), game.numbers["start"]["shares"], changed(game)) == (33, 2, RICH)
    assert game.options["map"] == steam().options["map"] and list(game.numbers["cubes"]) == list(
        steam().numbers["cubes"]
    )
    assert cash(steam(players=4)) == 10 and steam({}) is steam() and "set" not in steam().options


def test_an_entry_goes_by_its_name_or_number_and_keys_that_are_left_out_can_be_set():
    mine = board()
    mine["city"][1]["name"] = "St. Ives Bay"
    game = steam(
        {"city.st. ives bay.goods": 4, "city.1.name": "Elm", "city.Ashwick.goods": 1, "town.1.goods": 2}, map=mine
    )
    town = f"town.{mine['town'][0]['name']}.goods"
    assert changed(game) == {"city.Elm.name": "Elm", "city.Elm.goods": 1, "city.St. Ives Bay.goods": 4, town: 2}
    assert mine["city"][0]["name"] == game.options["map"]["city"][0]["name"] == "Ashwick"
    assert load(MINERS, set={"box.buildings.city.cost.red": 1}).numbers["buildings"]["city"]["cost"]["red"] == 1


def test_a_name_of_several_entries_is_ambiguous():
    mine = board()
    mine["town"][0]["name"], mine["town"][2]["name"] = "Twin", "twin"
    data = setting.data_for(STEAM, {}, None)
    twins = type(data.content)(mine, data.content.shape)
    with pytest.raises(OptionError, match=r"'Twin' is ambiguous.*write town\.1 or town\.3"):
        twins.find("town.Twin.goods")
    assert twins.find("town.3").path == "town.3"


def test_a_whole_table_of_the_content_is_replaced_and_nested_ones_merge():
    face = {"tile.3.sinkside.wedges": {"w": "red"}, "crew": {"Envoy": {"sinkside": {"sail": 3}}}}
    content = load("flotilla", set=face).content
    envoy = next(card for card in content["crew"] if card["name"] == "Envoy")
    assert content["tile"][2]["sinkside"]["wedges"] == {"w": "red"}
    assert envoy["sinkside"] == {"sail": 3, "effects": "influence 3"}


@pytest.mark.parametrize(
    ("game", "changes", "cause"),
    [
        (STEAM, {"box.start.csh": 1}, "did you mean box.start.cash"),
        (STEAM, {"start.cash": 1}, "did you mean box.start.cash?"),
        (STEAM, {"cash": 1}, "did you mean box.start.cash"),
        (STEAM, {"box.city.1.goods": 1}, "did you mean city.Ashwick.goods?"),
        (STEAM, {"city.99.goods": 1}, "from 1 to 12, or by name"),
        (STEAM, {"box.start.cash": -1}, "box.start.cash: must be a whole number from 0 to 200, not -1"),
        (STEAM, {"box.start.cash": None}, "box.start.cash: must be a whole number"),
        (STEAM, {"box.start.cash": float("nan")}, "box.start.cash: must be a number"),
        (STEAM, {"box.actions.engineer": "often"}, "box.actions.engineer: should be true, false, or a list"),
        (MINERS, {"box.entries.north": [9, 0]}, "box.entries.north.2: must be a whole number from 1"),
        (STEAM, {"box.start.shares": 16}, "box.start.shares"),
        (STEAM, {"city.1.hex": "A1"}, "city.1.hex: A1 is water"),
        (STEAM, {"rules_version": 9}, "rules version 9 is unknown"),
        (STEAM, {"box": 3}, "box: must be a table"),
        (STEAM, ["box.start.cash"], "set: must be a table"),
        (STEAM, {"about": "x" * 200_000}, "size limit"),
        (STEAM, {"walls": [0] * 1_000_000}, "size limit"),
        (MINERS, {"goal": 3}, "goal is an option"),
        (MINERS, {"box.buildings.cty.points": 3}, "did you mean box.buildings.city.points"),
        ("flotilla", {"crew.Envy.sinkside.effects": ""}, f"did you mean {EFFECTS}"),
        ("flotilla", {EFFECTS: "pints 2"}, f"{EFFECTS}: 'pints 2': unknown effect"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_wrong_change_is_refused_with_its_cause(game, changes, cause):
    with pytest.raises(OptionError, match=re.escape(cause)):
        driftboard.load(game, set=changes)


def test_the_content_s_player_counts_can_be_set():
    assert steam({"players": [5, 6]}).players == 5
    with pytest.raises(OptionError, match="is for 5 or 6 players, not 3"):
        steam({"players": [5, 6]}, players=3)


def test_a_file_s_box_comes_before_what_is_set(tmp_path):
    path = tmp_path / "mine.toml"
    box = '[box]\nstart.cash = 20\n"rounds.3" = 2\n[box.most]\nlocomotive = 4\n'
    path.write_text(tomli_w.dumps(board()) + box, "utf-8")
    own = {"box.start.cash": 20, "box.most.locomotive": 4, "box.rounds.3": 2}
    assert changed(steam(map=path)) == own and "set" not in steam(map=path).options
    assert changed(steam(RICH, map=path)) == own | RICH
    assert "OK" in run("check", path)


def test_a_file_s_box_is_checked_for_each_count_and_its_warnings_use_it(monkeypatch):
    with pytest.raises(ContentError, match=r"box\.strt: unknown path \(did you mean box\.start"):
        uploads.read_content(board(box={"strt": {"cash": 1}}))
    few = {"cubes": dict.fromkeys(steam().numbers["cubes"], 12)}
    assert any("the bag has 8 left" in warning for warning in registry.warnings_of(steam(map=board(box=few))))
    limits = registry.box(STEAM).part("limits")
    monkeypatch.setattr(limits, "faults", lambda box, players, options: ["box.share_price: too low"] * (players == 5))
    with pytest.raises(ContentError, match=r"with 5 players: box\.share_price: too low"):
        uploads.read_content(board(name="Checked for each count", box={"share_price": 1}))


def test_a_box_without_a_model_is_checked_by_type(outside_games, monkeypatch):
    found = registry.box("miners-twice")
    plain = Box(found.editions, found.rules, found.options, found.presets, numbers=found.numbers)
    monkeypatch.setattr(registry, "box", lambda name: plain)
    monkeypatch.setattr(registry, "content_format", lambda name: None)
    game = driftboard.load("plain", rules_version=2, set={"box.buildings.village.points": 4})
    assert [game.numbers["buildings"][name]["points"] for name in ("village", "city")] == [4, 3]
    for changes, cause in [
        ({"box.spaces_of_each": "5"}, "must be a whole number"),
        ({"box.spaces_of_each": 10**9}, "to 1,000, not"),
        ({"box.buildings.city.cost.red": 1}, "unknown path"),
        ({"box.sides.2": ["up", "down"]}, "box.sides.2: no game can be made with these numbers"),
    ]:
        with pytest.raises(OptionError, match=cause):
            driftboard.load("plain", set=changes)


def test_a_game_without_numbers_says_so(outside_games):
    with pytest.raises(OptionError, match="nothing to set"):
        driftboard.load("count", set={"box.goal": 3})


def test_a_newer_option_is_left_out_at_its_default():
    box = Box((), "", (Option("hard", "Hard", "switch", False, omitted=True),))
    assert (box.complete({"hard": False}), box.complete({"hard": True})) == ({}, {"hard": True})


def test_records_pickles_and_adapters_carry_the_changes():
    game = steam(RICH | {"box.actions.engineer": [1, 2], "city.Ashwick.name": "A (b), c=d"})
    saved = json.loads(json.dumps(Record(game).to_dict()))
    spiel = openspiel.wrap(game)
    text = pyspiel.serialize_game_and_state(spiel, spiel.new_initial_state())
    copies = [
        Record.from_dict(saved).game,
        pickle.loads(pickle.dumps(game.new_state())).game,
        pyspiel.load_game(str(spiel)).rules,
        pyspiel.deserialize_game_and_state(text)[0].rules,
        pickle.loads(pickle.dumps(spiel)).rules,
        pettingzoo.env(game).unwrapped.game,
    ]
    assert [(one.options, cash(one)) for one in copies] == [(game.options, 33)] * len(copies)
    assert cash(pyspiel.load_game("driftboard_age_of_steam(set=box.start.cash:33;box.rounds.3:2)").rules) == 33
    assert str(pyspiel.load_game("driftboard_age_of_steam")) == "driftboard_age_of_steam(map=standard,players=0)"
    assert pyspiel.load_game("driftboard_age_of_steam(strict=True)").rules.options["strict"]
    with pytest.raises(RecordError, match="belong among"):
        Record.from_dict(Record(steam()).to_dict() | {"set": RICH})


@pytest.mark.parametrize(
    ("game", "path", "text", "values"),
    [
        (STEAM, "box.start.cash", "3, 6..8,-1", [3, 6, 7, 8, -1]),
        (STEAM, "box.start.cash", "3, 8..6", [3, 8, 7, 6]),
        (STEAM, "box.actions.engineer", "no,true,[1..3],2", [False, True, [1, 2, 3], [2]]),
        (STEAM, "box.growth.light", "2,Players", [2, "players"]),
        (STEAM, "box.income_reduction", "[[5,1],[9, 2],],[]", [[[5, 1], [9, 2]], []]),
        (STEAM, "box.start", '{cash=3, shares=1},{"cash": 4}', [{"cash": 3, "shares": 1}, {"cash": 4}]),
        (STEAM, "city.1.name", "12,Ann's Cross,'a, b',none", ["12", "Ann's Cross", "a, b", "none"]),
        (STEAM, "city.1.color", "none,[red, blue]", ["none", ["red", "blue"]]),
        ("flotilla", EFFECTS, '"draw 3 keep 2, points 1",rally,', ["draw 3 keep 2, points 1", "rally", ""]),
    ],
)
def test_text_is_read_by_the_type_that_its_path_wants(game, path, text, values):
    texts = setting.texts_to_vary(game, path, text)
    read = [setting.variant(game, {}, [(path, one)], None)["set"][path] for one in texts]
    assert read == values


def test_a_page_or_a_note_names_a_value_by_its_path():
    assert filled_in(steam(RICH), "${{box.start.cash}}, {{ box.costs.one_piece }}, {1}") == "$33, 2, 3, 4, {1}"


def test_the_commands_take_paths(tmp_path):
    assert re.fullmatch(
        r"box\.start\.cash = 33 +At the start: Cash \(a whole number from 0 to 200\)\n"
        r"(box\.start\.extra_cash\.\d = 0 .*\n){8}",
        run("values", STEAM, "start", "cash", "--set", "box.start.cash=33"),
    )
    mine = tmp_path / "mine.toml"
    run("content", "export", "standard", "--set", "box.start.cash=33", "--set", "players=3,4", "-o", mine)
    game = steam(map=mine)
    assert (cash(game), game.content["players"], game.content.get("house")) == (33, [3, 4], None)
    assert "Quarry" in run("render", mine, "--set", "city.1.name=Quarry")
    quick = ["--games", 2, "--workers", 1, "--json", "--bots", "easy", "--option", "goal=51"]
    assert (
        max(json.loads(run("simulate", MINERS, *quick, "--set", "box.buildings.drill.points=50"))["mean_scores"]) >= 25
    )
    for words, cause in [
        (["check", mine, "--set", "box.start.cash=lots"], "from 0 to 200, not 'lots'"),
        (["simulate", STEAM, "--option", "box.start.cash=3"], "a path goes with --set"),
        (["simulate", MINERS, "--set", "goal=3"], "give it with --option"),
        (["lab", "report", MINERS, "-o", tmp_path, "--vary", "gaol=3,4"], "did you mean 'goal'"),
        (["lab", "report", MINERS, "-o", tmp_path, "--vary", "goal=1..99999"], "too long"),
    ]:
        with pytest.raises(OptionError, match=cause):
            run(*words)


def test_a_study_varies_paths_beside_what_is_set_and_its_games_can_be_made_again(tmp_path):
    points = "box.buildings.city.points"
    flags = ["--games", 1, "--skill-games", 0, "--workers", 1, "--bots", "random", "--option", "stall_rounds=2"]
    run("lab", "report", MINERS, *flags, "--set", "box.start.2.red=1", "--vary", f"{points}=3..4", "-o", tmp_path)
    rows = list(csv.DictReader((tmp_path / "games.csv").read_text("utf-8").splitlines()))
    assert [row["variant"] for row in rows] == [f"{points}=3", f"{points}=4"]
    assert json.loads(run("lab", "game", tmp_path, 2))["options"]["set"] == {"box.start.2.red": 1, points: 4}
    report = (tmp_path / "report.html").read_text("utf-8")
    assert f"<h3>Buildings: City: Points: 4 <small>({points}=4)</small></h3>" in report
    assert f"{points} = 4 (usually 2)" in report and "all of these games: Starting minerals: Seat 2: Red: 1" in report
