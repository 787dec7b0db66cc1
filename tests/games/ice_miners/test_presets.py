"""The fair preset, and the head start that it has."""

import json
import pickle

import pytest
from support import bot_game, command

import driftboard

VILLAGES = "box.buildings.village.count"


def hands(game):
    return [player["minerals"] for player in game.new_state().to_dict()["players"]]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_head_start_is_for_the_second_of_two_players_and_comes_out_of_the_supply(players):
    game = driftboard.load("ice-miners", players, head_start="green")
    assert [sum(hand.values()) for hand in hands(game)] == ([0, 1] if players == 2 else [0] * players)
    assert game.new_state().to_dict()["supply"]["green"] == 4 - hands(game)[1]["green"]
    assert "head_start" not in driftboard.load("ice-miners", players).options


def test_a_head_start_counts_toward_the_hand_limit():
    with pytest.raises(driftboard.Error, match="with the option head_start: 3 is over the hand limit of 2"):
        driftboard.load("ice-miners", preset="fair", set={"box.start.2.blue": 2})


def test_a_presets_numbers_go_with_its_games_and_can_be_overruled_or_added_to():
    game = driftboard.load("ice-miners", preset="fair")
    record = driftboard.Record.from_dict(json.loads(json.dumps(bot_game("ice-miners", preset="fair").to_dict())))
    assert record.game.options == pickle.loads(pickle.dumps(game)).options == game.options
    assert record.replay().winners() and game.numbers["buildings"]["village"]["count"] == 6
    more = {VILLAGES: 9, "box.start.1.red": 1}
    assert driftboard.load("ice-miners", preset="fair", set=more).options["set"] == more
    assert driftboard.load("ice-miners", preset="fair").options["set"] == {VILLAGES: 6}


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
def test_under_the_fair_preset_master_seldom_stalls_and_no_seat_is_far_ahead(players):
    """Few games, so it guards against gross change. The playtest page has the close measurement."""
    flags = ["--option", "preset=fair", "--bots", "master/iterations=1", "--games", 400, "--workers", 1, "--json"]
    played = json.loads(command("simulate", "ice-miners", "--players", players, *flags).stdout)
    assert played["endings"].get("stall", 0) <= 12
    assert max(abs(wins / 400 - 1 / players) for wins in played["wins"]) < 0.07
