"""`lab search`, `lab exploit` and `lab tournament`."""

import csv
import json
import shlex
from collections import Counter

import numpy as np
import pytest
from distributed import LocalCluster
from studying import findings_in, rows
from support import ROOT, command, load
from typer.testing import CliRunner

import driftboard
from driftboard import cli
from driftboard.bots.play import game_seed
from driftboard.lab import study, trials
from driftboard.lab.exploits.repertoire import Repertoire
from driftboard.lab.lineup import duel
from driftboard.lab.searching.goals import Figures, Goals
from driftboard.lab.statistics import Estimate, share_of
from driftboard.lab.tournaments import ratings, tournament

QUICK = "ice-miners --option stall_rounds=4 --workers 1 --json"
SEARCH = (
    f"search {QUICK} --option goal=1 --vary goal=1..5 --vary pyramid_up=99,100 --vary box.start.2.red=0,5 "
    "--fair none --stalls none --length 5.5..7.5 --trials 12 --games 24 --confirm 60 --finalists 1"
)
EXPLOIT = (
    f"exploit {QUICK} --option goal=2 --base random --screen random --bots random --heat 4 --starts 1 --steps 1 "
    "--games 200"
)
TOURNAMENT = f"tournament {QUICK} --option goal=2 --bots random,easy,quick --games 90 --seed 1"


def lab(flags, *more):
    result = CliRunner().invoke(cli.app, ["lab", *shlex.split(flags), *map(str, more)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_a_search_finds_the_one_change_that_is_needed_confirms_it_and_goes_on_from_its_ledger(tmp_path, monkeypatch):
    found = lab(SEARCH, "-o", tmp_path)
    (best,) = found["designs"]
    assert (best["changes"], best["standing"], best["flags"]) == ({"goal": "3"}, "met", "--option goal=3")
    assert found["as_it_is"]["standing"] == "missed" and found["headlines"] == findings_in(tmp_path)["headlines"]
    confirmed = rows(tmp_path / "confirmation")
    assert best["players"]["2"]["length"]["value"] == sum(int(row["length"]) for row in confirmed) / 60
    assert not {int(row["seed"]) for row in confirmed} & {game_seed(0, number) for number in range(1000)}
    tried = list(csv.DictReader((tmp_path / "trials.csv").read_text("utf-8").splitlines()))
    assert all(("out of a supply of 4" in row["fault"]) == (row["box.start.2.red"] == "5") for row in tried)
    monkeypatch.setattr(trials, "_batch", lambda *_: pytest.fail("a game was played again"))
    with (tmp_path / "search.jsonl").open("a") as ledger:
        ledger.write('\n["half a li')
    assert lab(SEARCH, "-o", tmp_path) == found
    assert lab(SEARCH, "--confirm", 2, "-o", tmp_path)["confirmation"] == "confirmation-2"
    assert len(rows(tmp_path / "confirmation")) == 60


def test_a_goal_is_met_only_if_its_whole_interval_is_within_it():
    def standings(wins, stalls, games):
        seats = {"seat 1": share_of(round(wins * games), games), "seat 2": share_of(games - round(wins * games), games)}
        figures = Figures(seats, share_of(round(stalls * games), games), Estimate(9, 8, 10, games, 0.5, False))
        return list(Goals(length=(5, 9.5)).standings(figures).values())

    assert standings(0.51, 0.01, 10_000) == ["met", "met", "likely"]
    assert standings(0.51, 0.01, 300) == ["likely"] * 3
    assert standings(0.46, 0.03, 10_000)[:2] == ["missed"] * 2


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("search ice-miners", "needs values to try"),
        ("search ice-miners --vary gaol=1..3", "did you mean 'goal'"),
        ("search ice-miners --vary goal=0..3", "goal must be a whole number from 1"),
        ("search ice-miners --vary box.start.2.red=1,x", "box.start.2.red"),
        ("search ice-miners --vary goal=2,3 --players 2..5", "not 5"),
        ("search ice-miners --vary goal=2,3 --length 9..4", "--length is a range"),
        ("search ice-miners --vary goal=2,3 --fair much", "--fair is a number"),
        ("search ice-miners --vary goal=2,3 --fair none --stalls none", "needs a goal"),
        ("exploit flotilla --bots hard,easy", "the one bot"),
        ("exploit flotilla --base quik", "did you mean 'quick'"),
        ("tournament flotilla --bots easy", "at least 2"),
        ("tournament flotilla --bots easy,hard,easy", "'easy' twice"),
        ("tournament ice-miners --games 1 --bots easy,random", "is not from a tournament"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(flags, cause, tmp_path):
    (tmp_path / "report.html").write_text("mine")
    with pytest.raises(driftboard.Error, match=cause):
        lab(flags, "-o", tmp_path)
    assert (tmp_path / "report.html").read_text() == "mine"


def test_an_exploit_is_found_put_into_words_and_plays_under_its_name(tmp_path):
    found = lab(EXPLOIT, "-o", tmp_path)
    assert found["verdict"].startswith("A simple strategy beats random") and ": always " in found["headlines"][0]
    arena = lab(f"arena {QUICK} --option goal=2 --seed 5 --games 200 --bots {found['bot']},random")
    assert arena["results"][0]["wins"]["low"] > 0.5
    assert study.remake(tmp_path / "confirmation", 1).replay().winners()


def test_what_the_base_does_by_itself_is_not_put_down_to_a_bias(tmp_path):
    found = lab(EXPLOIT, "--base", "quick", "--games", 60, "--heat", 1, "--steps", 0, "--seed", 4, "-o", tmp_path)
    assert found["biases"] and found["verdict"].startswith("quick beats random by itself")


def test_a_hunt_that_finds_nothing_claims_nothing(tmp_path):
    found = lab(EXPLOIT, "--bots", "quick", "--steps", 0, "--heat", 1, "-o", tmp_path)
    assert found["verdict"].startswith("No strategy") and found["wins"]["value"] < 0.5


def test_what_leads_to_a_move_is_learned_from_games():
    enablers = Repertoire(duel(load("flotilla"), "quick", "quick"), 1, 5).enablers(2)
    assert "play a card with influence" in enablers["influence traders"]
    assert "play a card with rally" in enablers["play a card with influence"]


@pytest.mark.slow
def test_draining_the_speakers_deck_is_found_unaided(tmp_path):
    """It meets `medium` here, since a game of `hard` takes many seconds."""
    flags = "--players 4 --bots medium --games 20 --heat 3 --starts 1 --steps 1 --workers 1 --json"
    assert "beats medium: it drains the Speakers' deck" in lab(f"exploit flotilla {flags}", "-o", tmp_path)["verdict"]


def test_a_tournament_rates_a_users_bot_among_ours(tmp_path):
    flags = ["--bots", "random,quick,my_bot:Greedy", "--players", 3, "--games", 60, "--seed", 1, "-o", tmp_path]
    found = json.loads(
        command("lab", "tournament", *QUICK.split(), "--option", "goal=2", *flags, cwd=ROOT / "examples").stdout
    )
    best, own, worst = found["ratings"]
    assert [best["bot"], own["bot"], worst["bot"]] == ["quick", "my_bot:Greedy", "random"]
    assert best["rating"]["high"] > best["rating"]["value"] > best["rating"]["low"] > worst["rating"]["high"]
    assert best["ahead_of"]["random"] == pytest.approx(1 - worst["ahead_of"]["quick"])
    assert found["verdict"] in (tmp_path / "report.html").read_text("utf-8")


@pytest.mark.parametrize(("bots", "players"), [(2, 2), (2, 3), (3, 4), (5, 2), (6, 4)])
def test_all_bots_have_each_seat_equally_often_and_meet_each_other(bots, players):
    names = ["easy", "random", "quick", "medium", "hard", "script@hoarder"][:bots]
    plan = tournament.planned(load("ice-miners", players), names, 101, 1, None, None)
    tables = [plan.seating(number) for number in range(plan.games)]
    seats = Counter(pair for table in tables for pair in enumerate(table))
    assert len(seats) == bots * players and len(set(seats.values())) == 1 and 101 <= plan.games < 101 + bots * players
    assert (
        len({(bot, other) for table in tables for bot in table for other in table if bot < other})
        == bots * (bots - 1) / 2
    )


def test_rating_intervals_cover_the_truth_and_a_bot_that_never_wins_has_one(monkeypatch):
    monkeypatch.setattr(ratings, "DRAWS", 100)
    truth, dice, covered = np.array([1650, 1500, 1350]), np.random.default_rng(1), []
    chances = np.triu(1 / (1 + 10 ** ((truth[None, :] - truth[:, None]) / 400)), 1)
    for seed in range(40):
        won = np.triu(dice.random((60, 3, 3)) < chances, 1)
        ahead = 2.0 * (won + np.triu(~won, 1).transpose(0, 2, 1))  # both games of a deal go the same way
        rated = ratings.rate(ahead, 120, seed)
        covered += [rated.of(bot).low <= truth[bot] <= rated.of(bot).high for bot in range(3)]
    assert 0.87 < np.mean(covered) < 1
    hopeless = ratings.rate(np.tile([[0.0, 2.0], [0.0, 0.0]], (20, 1, 1)), 40, 1).gap(0, 1)
    assert 200 < hopeless.low < hopeless.value < hopeless.high < 2000


@pytest.mark.slow
def test_a_dask_cluster_gives_the_same_answers(tmp_path):
    cause = f"report {QUICK} --option goal=3 --games 30 --skill-games 0 --without village"
    with LocalCluster(n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0") as cluster:
        for n, flags in enumerate([SEARCH, EXPLOIT, TOURNAMENT, cause]):
            there = lab(flags, "--scheduler", cluster.scheduler_address, "-o", tmp_path / f"there{n}")
            assert there | {"report": ""} == lab(flags, "-o", tmp_path / f"here{n}") | {"report": ""}
