"""A rules version is part of a game's identity, wherever the game goes."""

import csv
import json
import pickle
import shutil
import subprocess
import sys

import pytest
from fastapi.testclient import TestClient
from servers import Match
from support import EDITIONS, ROOT, bot_game, command, load

import driftboard
from driftboard.engine import registry, uploads
from driftboard.engine.versions import as_released, fingerprint, read_version
from driftboard.web.app import create_app

OUTSIDE = ROOT / "tests/outside"
RELEASED = ROOT / "tests/saved/0.1"
ENV = {"PYTHONPATH": str(OUTSIDE)}
COUNTED = ["add 2", "add 2", "add 1"]
WINNERS = {1: [0], 2: [1]}
FINGERPRINTS = {
    "ice-miners": ["b9f837ac36f4"],
    "age-of-steam": ["7971fce96e99"],
    "flotilla": ["f3e728fd4cea", "f3e728fd4cea"],
}  # add to these, and never change one


pytestmark = pytest.mark.usefixtures("outside_games")


def test_a_game_is_version_1_unless_another_is_asked_for_and_the_cache_keeps_them_apart():
    first, second = driftboard.load("miners-twice"), driftboard.load("miners-twice", rules_version=2)
    assert (first.rules_version, second.rules_version) == (1, 2)
    assert first is driftboard.load("miners-twice", rules_version=1) and first.options == second.options
    assert (first.tables.points, second.tables.points) == ([0, 0, 1, 2], [0, 0, 1, 3])
    assert registry.view_of(first) is not registry.view_of(second)


@pytest.mark.parametrize(
    ("version", "why"), [(3, "has versions 1 to 2"), (0, "from 1"), ("2", "from 1"), (True, "from 1")]
)
def test_a_version_that_the_game_lacks_is_refused(version, why):
    with pytest.raises(driftboard.OptionError, match=why):
        driftboard.load("count", rules_version=version)


def test_an_old_record_is_played_by_its_own_numbers_and_saved_as_it_was():
    old = bot_game("ice-miners")
    saved = old.to_dict() | {"game": "miners-twice"}
    assert "build city" in saved["moves"]
    opened = driftboard.Record.from_dict(saved)
    assert opened.replay().to_dict() == old.replay().to_dict() and opened.to_dict() == saved
    upto_a_city = saved["moves"][: saved["moves"].index("build city") + 1]
    scores = [
        sum(driftboard.Record.from_dict(saved | {"moves": upto_a_city, "rules_version": n}).replay().scores())
        for n in (1, 2)
    ]
    assert scores[1] == scores[0] + 1


@pytest.mark.parametrize("version", [1, 2])
def test_records_and_pickles_keep_the_version(version):
    record = driftboard.Record(driftboard.load("count", rules_version=version), COUNTED)
    assert driftboard.Record.from_dict(record.to_dict()).replay().winners() == WINNERS[version]
    halfway = driftboard.Record(record.game, COUNTED[:2]).replay()
    script = "import pickle, sys; state = pickle.load(sys.stdin.buffer); state.apply(0); print(state.winners())"
    other = subprocess.run([sys.executable, "-c", script], input=pickle.dumps(halfway), capture_output=True, env=ENV)
    assert json.loads(other.stdout) == WINNERS[version], other.stderr


def test_a_game_pickled_before_versions_were_kept_is_version_1():
    game = pickle.loads((RELEASED / "ice-miners.game.pickle").read_bytes())
    assert game is driftboard.load("ice-miners", 3, goal=5, rules_version=1)


@pytest.mark.parametrize("name", ["ice-miners", "age-of-steam", "flotilla"])
def test_a_state_pickled_with_other_fields_is_refused_and_not_misread(name):
    with pytest.raises(driftboard.Error, match=r"pickled by an earlier release.*open its record"):
        pickle.loads((RELEASED / f"{name}.state.pickle").read_bytes())


def test_a_released_study_is_taken_up_again_and_its_games_are_the_same(tmp_path):
    folder = shutil.copytree(RELEASED / "study", tmp_path / "study")
    flags = ["ice-miners", "--games", 6, "--vary", "goal=3,4", "--skill-games", 2, "--workers", 1, "--seed", 3]
    for target in (folder, tmp_path / "anew"):
        command("lab", "report", *flags, "-o", target)
        assert (target / "report.html").exists()
        assert (target / "games.csv").read_text() == (RELEASED / "study/games.csv").read_text()
    record = driftboard.Record.from_dict(json.loads(command("lab", "game", folder, 1).stdout))
    row = next(csv.DictReader((folder / "games.csv").read_text().splitlines()))
    assert (record.game.rules_version, record.replay().steps) == (1, int(row["steps"]))


@pytest.mark.parametrize("version", [1, 2])
def test_a_table_keeps_its_version_through_a_restart_an_upload_and_a_rematch(version, database):
    with TestClient(create_app(database), "http://localhost") as http:
        match = Match(http, "count", rules_version=version, moves=COUNTED[:2])
    with TestClient(create_app(database), "http://localhost") as match.http:
        assert match.move("add 1")["winners"] == WINNERS[version]
        record = match.get("/record")
        assert record["rules_version"] == match.http.post("/api/files", json=record).json()["rules_version"] == version
        again = match.post("/rematch", 0).json()["id"]
        assert match.http.get(f"/api/matches/{again}/record").json()["rules_version"] == version


def test_a_study_keeps_each_variants_version(tmp_path):
    flags = [
        "lab",
        "report",
        "count",
        "--bots",
        "random",
        "--games",
        6,
        "--skill-games",
        0,
        "--workers",
        2,
        "-o",
        tmp_path,
    ]
    command(*flags, "--vary", "rules_version=1,2", env=ENV)
    rows = list(csv.DictReader((tmp_path / "games.csv").read_text().splitlines()))
    assert all(
        old["seed"] == new["seed"] and old["winners"] != new["winners"]
        for old, new in zip(rows[::2], rows[1::2], strict=True)
    )
    assert [json.loads(command("lab", "game", tmp_path, row, env=ENV).stdout)["rules_version"] for row in (1, 2)] == [
        1,
        2,
    ]
    assert "rules version 2" in (tmp_path / "report.html").read_text()
    assert "a different study" in command(*flags, "--vary", "rules_version=2,1", env=ENV, status=2).stderr


def test_a_study_from_before_versions_were_kept_goes_on_as_version_1(tmp_path):
    flags = ["lab", "report", "count", "--games", 2, "--skill-games", 0, "--workers", 1, "-o", tmp_path]
    command(*flags, env=ENV)
    design = tmp_path / "study.json"
    design.write_text(design.read_text().replace(', "rules_version": 1', ""))
    assert "rules_version" not in design.read_text()
    command(*flags, env=ENV)
    assert "a different study" in command(*flags, "--option", "rules_version=2", env=ENV, status=2).stderr


def test_openspiel_keeps_the_version():
    script = """
import driftboard, pickle, pyspiel
from driftboard.adapters import openspiel
game = openspiel.wrap(driftboard.load("count", rules_version=2))
games = [game, pyspiel.load_game(str(game)), pyspiel.load_game("driftboard_count")]
print([one.rules.rules_version for one in games])
"""
    other = subprocess.run([sys.executable, "-c", script], capture_output=True, env=ENV)
    assert json.loads(other.stdout) == [2, 2, 1], other.stderr


@pytest.mark.parametrize("key", ["standard", "flotilla"])
def test_content_can_name_its_version_and_a_record_overrules_it(key):
    game = load(key)
    option = registry.content_format(game.name).option
    later = {option: game.options[option] | {"rules_version": 3}}
    with pytest.raises(driftboard.OptionError, match="rules version 3 is unknown"):
        driftboard.load(game.name, **later)
    with pytest.raises(driftboard.ContentError, match="rules_version: rules version 3 is unknown"):
        uploads.read_content(later[option])
    saved = driftboard.Record(driftboard.load(game.name, rules_version=1, **later)).to_dict()
    assert driftboard.Record.from_dict(saved).game.rules_version == 1


def test_editing_a_released_number_is_refused_and_a_comment_is_not(tmp_path):
    text = registry.box("ice-miners").numbers.read_text()
    (edited := tmp_path / "edited.toml").write_text(text.replace("cost = { blue = 2 }", "cost = { blue = 3 }"))
    with pytest.raises(driftboard.ContentError, match=r"version 1 have been edited.*under \[version.2\]"):
        read_version(edited, 1)
    (noted := tmp_path / "noted.toml").write_text("# A note.\n" + text)
    assert read_version(noted, 1) == read_version(registry.box("ice-miners").numbers, 1)


def test_the_released_numbers_are_as_they_were():
    boxes = {name: registry.box(name) for name, _ in EDITIONS.values()}
    found = {
        name: [
            fingerprint(as_released(box.numbers, read_version(box.numbers, n + 1).box))
            for n in range(box.newest_version())
        ]
        for name, box in boxes.items()
    }
    assert found == FINGERPRINTS


@pytest.mark.parametrize("edit", [("cash = 10", "cash = 11"), ("extra_tiles = 1", "extra_tiles = 2")])
def test_a_number_that_was_added_later_is_guarded_like_the_first_ones(edit, tmp_path):
    (edited := tmp_path / "box.toml").write_text(registry.box("age-of-steam").numbers.read_text("utf-8").replace(*edit))
    with pytest.raises(driftboard.ContentError, match="have been edited"):
        read_version(edited, 1)


def test_a_record_that_names_two_versions_is_refused():
    saved = driftboard.Record(driftboard.load("count")).to_dict()
    with pytest.raises(driftboard.RecordError, match="it is 1, but 2 among the options"):
        driftboard.Record.from_dict(saved | {"options": {"rules_version": 2}})


def test_a_new_table_under_an_unknown_version_is_told_which_there_are(sqlite):
    with TestClient(create_app(sqlite), "http://localhost") as http:
        refused = http.post("/api/matches", json={"game": "count", "seats": ["human"] * 2, "rules_version": 3})
    assert refused.status_code == 422 and "has versions 1 to 2" in refused.text
