"""Games that people played on choochoo.games. The files are other people's, and are read where they lie."""

import csv

import pytest
import tools
from support import ROOT

import driftboard

GAMES = ROOT.parent / "shared/games"
FIGURES = ["cash", "income", "shares", "locomotive"]


@pytest.mark.parametrize("name", ["three-players", "five-players"])
def test_a_record_matches_its_ledger_in_every_round(name):
    tools.need(GAMES.is_dir(), "the recorded games are not beside the checkout, in shared/games")
    record = driftboard.read_record(GAMES / f"{name}.json")
    state, rounds = record.game.new_state(), {}
    for action in record.steps(state):
        assert action in state.legal_actions()
        if state.to_move == driftboard.CHANCE and state.phase_name() == "growth":
            rounds[state.round] = state.to_dict()["players"]
    rounds[state.round] = state.to_dict()["players"]
    rows = list(csv.DictReader((GAMES / f"{name}.ledger.csv").read_text().splitlines()))
    assert state.to_move == driftboard.OVER and {int(row["round"]) for row in rows} == set(rounds)
    for row in rows:
        seat = int(row["seat"]) - 1
        ours = rounds[int(row["round"])][seat]
        assert {key: str(ours[key]) for key in FIGURES if row[key]} == {key: row[key] for key in FIGURES if row[key]}, (
            row
        )
        if row["final_score"]:
            assert state.scores()[seat] == int(row["final_score"])
