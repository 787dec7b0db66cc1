"""`driftboard lab train`: what it leaves, how it goes on, and what it refuses."""

import csv
import json
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
import tomli_w
from distributed import LocalCluster
from networks import write_network
from running import until
from steam import BOARD
from support import ROOT, command
from typer.testing import CliRunner

import driftboard
from driftboard import cli
from driftboard.bots.levels import network_file, seeded_maker
from driftboard.bots.master import stored
from driftboard.bots.play import play_game
from driftboard.games.age_of_steam.maps.registry import MAPS
from driftboard.lab import saving
from driftboard.lab.training import course, planning
from driftboard.lab.training.curve import Point, Sample, pooled
from driftboard.lab.training.folder import Folder

PIG = "pig --option goal=10 --generation 8"
MINERS = "ice-miners --option goal=2 --option stall_rounds=3"


@pytest.fixture(autouse=True)
def in_a_folder(outside, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def train(flags, *more):
    """Later flags win."""
    words = ["lab", "train", "--workers", "1", "-o", "n.json", *shlex.split(flags), *map(str, more)]
    return CliRunner().invoke(cli.app, words, catch_exceptions=False)


def result_of(flags, *more):
    return json.loads(train(flags, *more, "--json").stdout)


def refused(flags, cause):
    with pytest.raises(driftboard.Error, match=cause):
        train(flags)


def text(name="n.json"):
    return Path(name).read_text("utf-8")


def wins(game, bot, games):
    makers = [seeded_maker(name, game, None, 1) for name in [bot] + ["easy"] * (game.players - 1)]
    ends = [play_game(game, makers[:: -1 if seed % 2 else 1], seed) for seed in range(games)]
    return sum(seed % 2 * (game.players - 1) in end.winners() for seed, end in enumerate(ends)) / games


def test_pig_learns_to_beat_easy_and_the_lines_the_summary_and_the_curve_agree():
    said = train("pig --games 600 --generation 200 -o 'my nets/pig.json'")
    assert wins(driftboard.load("pig"), "master@my nets/pig.json", 200) > 0.7
    rows = list(csv.DictReader(text("my nets/pig.curve.csv").splitlines()))
    lines = [line for line in said.stderr.splitlines() if line.startswith("Generation")]
    assert [row["games"] for row in rows] == ["200", "400", "600"] and "none to try yet" in lines[0]
    for row, line in zip(rows[1:], lines[1:], strict=True):
        assert f"gain {float(row['gain']):+.3f} ±" in line
        assert (float(row["gain"]) > 0) == (row["kept"] == "True") == (", kept" in line)
    assert float(rows[-1]["pooled_wins_low"]) > 0.5 and float(rows[-1]["error"]) < float(rows[0]["error"])
    assert "holds the network that was kept" in said.stdout and "--bots 'master@my nets/pig.json'" in said.stdout
    picture = ElementTree.parse("my nets/pig.curve.svg").getroot()
    assert len(picture.findall(".//{*}circle")) >= 1 + 1 + 2 + 3 and "pig.json" in "".join(picture.itertext())


def test_strength_is_pooled_until_there_are_games_enough():
    curve = [
        Point(n + 1, 0, 0.0, 0.0, False, wins=Sample.of([1.0] * games)) for n, games in enumerate([0, 9, 30, 20, 15])
    ]
    assert [[point.generation for point in pool.points] for pool in pooled(curve)] == [[1, 2, 3], [4, 5]]
    assert [pool.wins.count for pool in pooled(curve[:2])] == [9] and pooled(curve[:1]) == []


@pytest.mark.parametrize(
    ("flags", "holds", "words"),
    [
        ("pig --games 2", "untried", "It is untried"),
        ("pig --generation 4 --minutes 0", "untried", "first tried in the second generation"),
        (f"{PIG} --games 37", "kept", "was kept in generation"),
        (f"{MINERS} --games 2", "start", "began with: the game's own network"),
        (f"{MINERS} --vary players=2,3 --set box.start.1.red=1 --fresh --games 4 --iterations 2 --seed 3", "", "holds"),
    ],
)
def test_any_budget_leaves_a_network_that_plays_and_that_its_commands_make_again(flags, holds, words):
    said, result = train(flags).stdout, result_of(flags, "--games", 1)
    network = json.loads(text())
    assert words in said and holds in result["holds"]
    assert result["network"] == {"games": network["games"], "made_by": network["made_by"]}
    game = driftboard.load(result["game"], goal=2)
    wins(game, result["bot"], 1)
    if result["holds"] == "start":
        assert network == network_file("master", game)
        return
    kept = [before["games"] for before, row in zip(result["curve"], result["curve"][1:], strict=False) if row["kept"]]
    assert network["games"] == (kept or [result["games"]])[-1]
    Path("n.json").rename("first.json")
    shutil.rmtree("n.json.training")
    (made_by,) = network["made_by"]
    train(made_by.removeprefix("driftboard lab train "))
    assert text() == text("first.json")


def test_the_gate_refuses_a_worse_challenger(monkeypatch):
    train("insightful --games 240 --generation 120 -o good.json")
    good = json.loads(text("good.json"))
    worst = {"last": [" ".join(str(-int(weight)) for weight in row.split()) for row in good["last"]]}
    monkeypatch.setattr(course.Course, "_challenger", lambda self, learner, games, champion: good | worst)
    result = result_of("insightful --from good.json --games 160 --generation 80")
    assert result["curve"][-1]["gain"] < 0 and result["holds"] == "start" and text() == text("good.json")
    assert "No new network beat the start" in train("insightful --games 1").stdout


@pytest.mark.parametrize("flags", [PIG, pytest.param(f"{MINERS} --generation 8", marks=pytest.mark.slow)])
def test_stops_at_any_write_change_nothing(flags, monkeypatch):
    whole = result_of(flags, "--games", 24)
    Path("n.json").rename("whole.json")
    shutil.rmtree("n.json.training")
    write, stops = saving.write_bytes, ["games-0.npz", "state.npz", "n.json", "games-1.npz", "state.npz", "n.json"]

    def stopping(path, data):
        if stops and path.name == stops[0] and (path.name != "n.json" or len(stops) > 1 or path.exists()):
            del stops[0]
            raise SystemExit(9)
        write(path, data)

    monkeypatch.setattr(saving, "write_bytes", stopping)
    while stops:
        assert train(flags, "--games", 24).exit_code == 9
    resumed = result_of(flags, "--games", 24)
    assert text() == text("whole.json")
    assert [row | {"seconds": 0} for row in resumed["curve"]] == [row | {"seconds": 0} for row in whole["curve"]]


def test_a_higher_budget_goes_on_in_generations_of_the_same_size_and_disk_stays_bounded(monkeypatch):
    monkeypatch.setattr(course, "SHARDS_KEPT", 4)
    train("panning --games 16 --generation 2 --fresh")
    Path("n.json").rename("whole.json")
    shutil.rmtree("n.json.training")
    train("panning --games 8 --fresh")
    assert "Going on after 8 games" in train("panning --games 16").stderr and text() == text("whole.json")
    assert sorted(path.stem for path in Path("n.json.training").glob("games*")) == ["games-5", "games-6", "games-7"]
    Path("n.json").unlink()
    assert "have been played already" in train("panning --games 16").stderr and text() == text("whole.json")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--seed 5", "--seed was 0 and is now 5"),
        ("--generation 4", "--generation was 2 and is now 4"),
        ("--iterations 3", "--iterations was 1 and is now 3"),
        ("--players 3", "players was 2 and is now 3"),
        ("--vary goal=2,3", "goal was 2 and is now 2,3"),
        ("--set box.start.1.red=1", "box.start.1.red was not set and is now 1"),
        ("--fresh", "began with the game's own network, and not with --fresh"),
        ("--from other.json", "and not with what --from other.json holds"),
    ],
)
def test_other_settings_than_the_folders_are_named(flags, cause):
    write_network(Path("other.json"), driftboard.load("ice-miners"))
    train(f"{MINERS} --games 2")
    refused(f"{MINERS} {flags}", cause)


def test_it_goes_on_from_a_file_whose_folder_is_gone_and_from_a_start_that_has_moved():
    train(f"{PIG} --games 8")
    first = json.loads(text())
    shutil.copy("n.json", "start.json")
    shutil.rmtree("n.json.training")
    refused(f"{PIG} --fresh", "holds a network already, which --fresh would replace")
    assert "Beginning with the network in n.json" in train(f"{PIG} --games 80").stderr
    before, last = json.loads(text())["made_by"]
    assert [before] == first["made_by"] and "--from n.json" in last and json.loads(text())["games"] > 8
    train(f"{PIG} --games 8 --from start.json -o other.json")
    Path("start.json").unlink()
    assert result_of(f"{PIG} --games 16 --from start.json -o other.json")["games"] == 16


def test_nothing_but_its_own_network_is_replaced():
    Path("notes.json").write_text('{"mine": 1}')
    Path("notes.tmp").write_text("mine too")
    write_network(Path("miners.json"), driftboard.load("ice-miners"))
    before = {path: path.is_file() and path.read_bytes() for path in Path().iterdir()}
    refused("pig -o notes.json", "is not a network.*left as it is")
    refused("pig -o miners.json", "trained for 'ice-miners', not for 'pig'")
    refused("pig -o site", "is a folder")
    refused("pig -o notes.json/n.json", "cannot make the folder")
    refused("pig --fresh --from miners.json", "only one of them")
    refused("pig --from gone.json", "gone.json cannot be read")
    assert before == {path: path.is_file() and path.read_bytes() for path in Path().iterdir()}
    train("pig --games 2 -o notes")
    assert text("notes.tmp") == "mine too"
    write_network(Path("notes"), driftboard.load("pig"))
    refused("pig -o notes", "holds another network than the one that")
    Path("notes").unlink()
    refused("panning -o notes", "holds training for 'pig'")


@pytest.mark.parametrize("name", ["state.npz", "games-1.npz"])
def test_a_damaged_folder_is_named_with_the_way_out(name):
    train(f"{PIG} --games 16")
    path, network = Path("n.json.training", name), text()
    sound = path.read_bytes()
    for damaged in (b"", sound[:-40], sound[:300] + bytes([sound[300] ^ 1]) + sound[301:]):
        path.write_bytes(damaged)
        refused(PIG, f"{name} is damaged; delete n.json.training to go on from the network in n.json")
    path.unlink()
    assert text() == network
    if name == "state.npz":
        assert "Beginning with the network in n.json" in train(f"{PIG} --games 8").stderr
        assert [path.name for path in Path("n.json.training").glob("games*")] == ["games-0.npz"]
    else:
        refused(PIG, f"{name} is missing")


def test_a_folder_is_for_one_run_at_a_time():
    with planning.opened(planning.Request([driftboard.load("pig")], Path("n.json"), 2)):
        refused("pig --games 2", "another run is training n.json")
        assert Folder(Path("n.json")).path.exists()
    assert result_of("pig --games 2")["games"] == 2


def test_an_observation_of_another_size_is_refused():
    refused("pig --vary players=2,3", "cannot learn players=2,3 together")
    refused("growing --games 2", "changes its length")
    refused("sudden --games 2", "nothing to learn from")
    for trained, played in ((2, 3), (3, 2)):
        train(f"pig --players {trained} --games 2 -o {trained}.json")
        with pytest.raises(driftboard.OptionError, match="train one for this player count"):
            driftboard.bot(f"master@{trained}.json", driftboard.load("pig", played))


def test_a_game_with_an_insight_of_its_own_learns_at_any_table():
    train("insightful --vary players=2,3 --games 300 --generation 100")
    game = driftboard.load("insightful", 4)
    assert "own pot" in json.loads(text())["features"]
    assert wins(game, "master@n.json", 100) > 0.45 > wins(game, "script@timid", 100)


def test_one_of_our_games_under_another_name_keeps_its_network():
    assert result_of(MINERS.replace("ice-miners", "miners-twice"), "--games", 2)["game"] == "miners-twice"
    assert driftboard.bot("master@n.json", driftboard.load("miners-twice")).insight.readers


def test_without_a_network_master_plays_as_hard_and_with_one_iteration_it_does_not_search(monkeypatch):
    game, played = driftboard.load("count"), {"master": [], "hard": []}
    for name, actions in played.items():
        play_game(game, [seeded_maker(name, game, None, None)] * 2, 1, actions)
    assert played["master"] == played["hard"]
    monkeypatch.setattr(type(game.new_state()), "clone", None)
    assert driftboard.bot("master", game, iterations=1).choose(game.new_state()) in (0, 1)


def test_an_outside_map_from_a_file_is_learned_and_an_edit_of_it_is_noticed(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "examples/fair")
    import travelling_fair

    monkeypatch.setitem(MAPS, "travelling-fair", travelling_fair.MAP)
    board, flags = BOARD | {"rules": "travelling-fair"}, "age-of-steam --option map=m.toml --set box.rounds.3=2"
    Path("m.toml").write_text(tomli_w.dumps(board))
    assert result_of(flags, "--games", 4)["curve"][-1]["gain"] is not None
    wins(driftboard.load("age-of-steam", map="m.toml", set={"box.rounds.3": 2}), "master@n.json", 1)
    Path("m.toml").write_text(tomli_w.dumps(board | {"fair_bonus": 3}))
    refused(flags, r"map was .*checksum.* and is now")


@pytest.mark.slow
def test_workers_and_a_cluster_without_our_files_give_the_same_network(monkeypatch):
    Path("mine").mkdir()
    write_network(Path("mine/start.json"), driftboard.load("flotilla"))
    Path("mine/c.toml").write_text(tomli_w.dumps(driftboard.load("flotilla").content))
    flags = "flotilla --option components=c.toml --option round_limit=3 --from start.json --games 12 --generation 4"
    with LocalCluster(n_workers=1, threads_per_worker=2, host="127.0.0.1", dashboard_address="127.0.0.1:0") as cluster:
        monkeypatch.chdir("mine")
        machines = [["--workers", 1], ["--workers", 2], ["--scheduler", cluster.scheduler_address]]
        for number, machine in enumerate(machines):
            train(flags, *machine, "-o", f"{number}/n.json")
    newest = [Folder(Path(f"{number}/n.json")).read()[0].challenger for number in range(3)]
    assert newest[0] == newest[1] == newest[2] and text("0/n.json") == text("1/n.json") == text("2/n.json")


@pytest.mark.slow
def test_ctrl_c_and_a_kill_lose_only_the_generation_under_way(start):
    flags = f"{MINERS} --fresh --generation 10"
    words = ["-m", "driftboard", "lab", "train", *flags.split(), "-o", "n.json", "--games", 10**6]
    running = start(*words, "--workers", 2)
    until(lambda: "Generation 2" in running.output())
    refused(flags, "another run")
    assert running.stop(signal.SIGINT, True) == 130 and "games are kept" in running.output()
    running = start(*words, "--workers", 1)
    until(lambda: "Generation" in running.output())
    running.stop(signal.SIGKILL, False)
    games = result_of(flags, "--games", 1)["games"] + 10
    for output in ("n.json", "whole/n.json"):
        command("lab", "train", *flags.split(), "--workers", 1, "--games", games, "-o", output)
    assert text() == text("whole/n.json")


def test_playing_needs_no_numpy_and_training_no_other_library():
    code = """
import sys
sys.modules.update(dict.fromkeys(["numpy", "scipy", "matplotlib", "distributed"]))
import driftboard
from driftboard import cli
for name in ("ice-miners", "age-of-steam", "flotilla"):
    state = driftboard.load(name).new_state()
    while state.to_move < 0:
        state.apply(state.legal_actions()[0])
    driftboard.bot("master", state.game, iterations=1).choose(state)
short = ["ice-miners", "--option", "goal=1", "--games", "2", "--workers", "1"]
cli.app(["simulate", *short, "--bots", "master@own.json/iterations=1"], standalone_mode=False)
del sys.modules["numpy"]
cli.app(["lab", "train", *short, "-o", "own.json"])
"""
    write_network(Path("own.json"), driftboard.load("ice-miners"))
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.returncode == 0 and stored.read(Path("own.json"), "ice-miners"), result.stderr
    assert Path("own.curve.svg").exists()
