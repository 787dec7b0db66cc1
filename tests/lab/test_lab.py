import json
import random
import re
import subprocess
import sys
import time

import psutil
import pytest
from distributed import LocalCluster
from steam import BOARD
from studying import design, rows, run
from support import EDITIONS, command

import driftboard
from driftboard.engine import registry
from driftboard.engine.measures import Measures
from driftboard.lab import report, study, tally
from driftboard.lab.findings import findings
from driftboard.lab.results import Results
from driftboard.lab.statistics import estimate, supported


@pytest.mark.parametrize("key", EDITIONS)
def test_every_game_gets_a_report_with_its_own_measures(key, tmp_path):
    name, edition = EDITIONS[key]
    made = design(games=3, name=name, options=edition.options)
    report.write(made, run(made, tmp_path), tmp_path)
    html = (tmp_path / "report.html").read_text("utf-8").replace("&#x27;", "'")
    assert html.index("<svg") < html.index("Findings") and "95% interval" in html and "easy in every seat" in html
    assert all(url.startswith(("data:", "#")) for url in re.findall(r'(?:src|href)="([^"]*)', html))
    for measure in registry.box(name).part("measures").declared:
        only_on = {"cracked": "pack-ice", "bought": "twin-isles", "research": "rules version 2"}.get(measure.key, key)
        assert (measure.title in html) == (key == only_on)


def test_flotilla_under_version_2_reports_how_research_dice_are_spent(tmp_path):
    made = design(games=1, name="flotilla", options={"rules_version": 2, "round_limit": 20})
    report.write(made, run(made, tmp_path), tmp_path)
    assert "What research dice were spent on" in (tmp_path / "report.html").read_text("utf-8")


def test_a_board_with_ferries_reports_how_often_each_is_bought(tmp_path):
    made = design(games=2, name="age-of-steam", options={"map": "twin-isles"})
    report.write(made, run(made, tmp_path), tmp_path)
    html = (tmp_path / "report.html").read_text("utf-8")
    assert "Ferries and city links" in html and "Hythe–Skerry" in html


def test_the_command_varies_options_and_any_row_can_be_made_again(tmp_path):
    command("lab", "report", "ice-miners", "--games", 10, "--vary", "goal=3,8", "--vary", "players=2,3", "-o", tmp_path)
    assert len(rows(tmp_path)) == 40 and len({row["seed"] for row in rows(tmp_path)}) == 10
    assert "medium against easy wins" in (tmp_path / "report.html").read_text("utf-8")
    row = rows(tmp_path)[25]
    end = driftboard.Record.from_dict(json.loads(command("lab", "game", tmp_path, row["row"]).stdout)).replay()
    assert row["variant"] == "goal=3, players=3" and end.steps == int(row["steps"])
    assert end.scores() == [int(row[f"score_p{seat}"]) for seat in (1, 2, 3)]
    assert "different study" in command("lab", "report", "flotilla", "-o", tmp_path, status=2).stderr


def test_identical_variants_show_no_difference_even_on_other_seeds(tmp_path):
    twins = design([("a", {}), ("b", {})], 300)
    same = run(twins, tmp_path / "same")
    other = run(design(games=300, seed=2), tmp_path / "other")
    for tallies in (same, [same[0], other[0], *same[2:]]):
        assert findings(Results(twins, tallies))["Between the variants"] == [
            "These games show no difference between the variants."
        ]


def test_a_planted_bias_is_found(tmp_path):
    planted = design([("usual", {}), ("short", {"goal": 2})], 100, bots=("easy", "random"))
    found = findings(Results(planted, run(planted, tmp_path)))
    assert "seat 1 wins more than a fair share" in found["usual"][0]
    assert any("the length in turns" in sentence for sentence in found["Between the variants"])


def test_intervals_cover_the_truth_95_times_in_100_when_counts_within_a_game_go_together():
    dice, covered = random.Random(1), 0
    for _ in range(1000):
        sums = {}
        for _ in range(80):
            size = dice.randint(1, 9)
            tally.add_game(sums, {"rate": {"x": [size * (dice.random() < 0.3), size]}}, set())
        found = estimate(sums["rate"]["x"], True)
        covered += found.low <= 0.3 <= found.high
    assert 930 <= covered <= 970
    assert supported([0.04, 0.001, 0.03, 0.9]) == [False, True, False, False]


def test_text_stays_text_in_the_csv_and_the_report(tmp_path):
    board = BOARD | {"name": "<script>x</script>", "city": [BOARD["city"][0] | {"name": "<img src=x> $a^$"}]}
    made = design([("=1+1", {"map": board}), ("é", {})], 2, ("random",), "age-of-steam")
    report.write(made, run(made, tmp_path), tmp_path)
    assert [row["variant"] for row in rows(tmp_path)[:2]] == ["'=1+1", "é"]
    assert not re.search("<script|<img src=x", (tmp_path / "report.html").read_text("utf-8"))


@pytest.mark.slow
def test_rows_are_the_same_on_two_workers_and_after_a_killed_run(tmp_path):
    flags = [
        "lab",
        "report",
        "ice-miners",
        "--games",
        "1500",
        "--seed",
        "1",
        "--skill-games",
        "0",
        "-o",
        tmp_path / "killed",
    ]
    process = subprocess.Popen(
        [sys.executable, "-m", "driftboard", *flags, "--workers", "2"], stderr=subprocess.DEVNULL
    )
    while not study.games_played(tmp_path / "killed"):
        assert process.poll() is None
        time.sleep(0.05)
    process.kill()
    process.wait()
    with (tmp_path / "killed/games.csv").open("a") as file:
        file.write("half a row")
    seen = []
    resumed = run(design(games=1500), tmp_path / "killed", 2, seen.append)
    assert 0 < seen[0] < 1500 and resumed == run(design(games=1500), tmp_path / "whole")
    assert (tmp_path / "killed/games.csv").read_bytes() == (tmp_path / "whole/games.csv").read_bytes()


@pytest.mark.slow
def test_a_dask_cluster_gives_the_same_rows_though_a_worker_is_killed(tmp_path):
    made, killed = design(games=400), []
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0") as cluster:

        def kill_one(played):
            if played > 20 and not killed:
                killed.append(played)
                psutil.Process(cluster.workers[0].pid).kill()

        run(made, tmp_path / "cluster", progress=kill_one, scheduler=cluster.scheduler_address)
    run(made, tmp_path / "here")
    assert killed[0] < 400 and rows(tmp_path / "cluster") == rows(tmp_path / "here")


@pytest.mark.parametrize("players", [2, 7, 8])
def test_a_win_is_shared_exactly_at_any_table(players):
    measures = Measures(driftboard.load("age-of-steam", set={"players": [players]}))
    for seat in range(players):
        measures.add_result("seats", "all", seat, list(range(players)))
    won, chances = measures.counts["seats"]["all"]
    assert won * players == chances
