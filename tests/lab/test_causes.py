"""Playing the same seeds without a card or an action, and bots with biases."""

import json

import pytest
from studying import SHORT, answered, design, headline
from support import EDITIONS, bot_game, command, load, moves_until

import driftboard
from driftboard.bots.habits import Bias, biases_in, trait_named
from driftboard.bots.levels import seeded_maker
from driftboard.bots.play import play_game
from driftboard.engine import registry
from driftboard.lab import study


def choices(record):
    """Each step's seat and move, and whether there was another."""
    state = record.game.new_state()
    return [(state.to_move, state.notation(action), len(state.legal_actions()) > 1) for action in record.steps(state)]


def test_what_wins_the_game_is_shown_to_cause_it_and_what_is_never_chosen_is_said_to_be(tmp_path):
    found = answered(design(games=40, options=SHORT, without=["build village", "village"]), tmp_path / "a")
    first, same = found["causes"]
    assert first["supported"] and first["figure"]["low"] > 25 and first["figure"] == same["figure"]
    assert "adds to the chance of winning" in headline(found, "wins gained")
    assert "“village” adds" in headline(found, "wins gained")
    row = next(one["games"][0] for one in found["about_headlines"] if one["measure"] == "wins gained")
    other = json.loads(command("lab", "game", tmp_path / "a", row, "--without", "build village").stdout)
    with_it, without = study.remake(tmp_path / "a", row), driftboard.Record.from_dict(other)
    fork = with_it.moves.index("build village")
    seat = choices(with_it)[fork][0]
    assert without.moves[:fork] == with_it.moves[:fork] and (seat, "build village", True) not in choices(without)
    assert seat in with_it.replay().winners() and without.replay().winners() != with_it.replay().winners()
    dice = [[move for move in record.moves if move.startswith("die")][:6] for record in (with_it, without)]
    assert dice[0] == dice[1]
    unused = answered(design(games=2, options={"goal": 1}, without=["build city"]), tmp_path / "b")
    assert "No bot chose “build city”" in headline(unused, "wins gained")


def test_what_only_goes_with_winning_is_not_taken_for_its_cause(tmp_path):
    """Against a bot that plays at random, whoever builds the first city wins, but would with villages too."""
    found = answered(design(games=60, bots=("easy", "random"), options={"goal": 3}, without=["build city"]), tmp_path)
    assert found["figures"]["with it"]["build city"][0]["low"] > 0.5 and not found["causes"][0]["supported"]
    assert "could hide" in headline(found, "wins gained")


def test_a_star_stands_for_each_word_and_a_wrong_name_gets_a_guess():
    assert design(without=["build *"]).without == [f"build {kind}" for kind in ("drill", "depot", "village", "city")]
    for name, cause in ("Envoi", "did you mean 'envoy'"), ("fly *", "no move goes on after"), ("", "no card"):
        with pytest.raises(driftboard.Error, match=cause):
            design(name="flotilla", without=[name])
    game = load("flotilla")
    is_meant = trait_named(game, "Old Pilot")
    assert is_meant(None, game.action("play old-pilot")) and not is_meant(None, game.action("play envoy"))


@pytest.mark.parametrize("base", ["random", "easy", "quick", "master/iterations=1"])
def test_a_bias_holds_for_any_bot_and_only_in_its_time(base):
    game, actions = load("ice-miners", goal=4, stall_rounds=5), []
    name = f"{base}/avoid=build_village@..5/prefer=build_village/avoid=move_to_take_red"
    play_game(game, [seeded_maker(name, game, None, None)] * 2, 3, actions)
    state, village, offers = game.new_state(), game.action("build village"), 0
    fetches_red = trait_named(game, "move to take red")
    for action in actions:
        legal = state.legal_actions() if state.to_move >= 0 else []
        if village in legal:
            offers += 1
            assert (action == village) == (state.turns > 5)
        assert not legal or not fetches_red(state, action) or all(fetches_red(state, other) for other in legal)
        state.play(action)
    assert offers


def test_master_does_not_rally_for_a_turn_that_it_will_be_denied():
    game = load("flotilla")
    state = driftboard.Record(game, moves_until(bot_game("flotilla"), lambda state: state.to_move == 0)).replay()
    state.player.resources, state.player.reserve = [20] * 4, list(range(30))
    free, denied = (driftboard.bot(f"master/iterations=1{bias}", game) for bias in ("", "/avoid=turn"))
    assert state.notation(free.choose(state)) == "play captain" != state.notation(denied.choose(state))


def test_a_bias_is_read_as_it_is_written():
    biases = [Bias(True, "play_envoy", 3, None), Bias(False, "turn", None, 9), Bias(True, "stay")]
    assert biases_in("easy" + "".join(map(str, biases))) == biases
    for name, cause in (
        ("easy/prefer=", "a bias is written"),
        ("easy/avoid=turn@x", "is written"),
        ("easy/avoid=trun", "turn"),
    ):
        with pytest.raises(driftboard.Error, match=cause):
            driftboard.bot(name, load("flotilla"))


@pytest.mark.parametrize("key", EDITIONS)
def test_every_games_stalls_are_endings_that_it_has(key):
    limit = {"ice-miners": {"stall_rounds": 1}, "flotilla": {"round_limit": 1}}.get(key, {})
    game = load(key, **limit)
    end = play_game(game, [seeded_maker("random", game, None, None)] * game.players, 1)
    assert end.ending() in registry.box(game.name).part("measures")(game).stalls
