"""Bots play by the numbers in force."""

import ice
import pytest
from support import load, play

import driftboard
from driftboard.bots.advice import hint, review
from driftboard.bots.levels import seeded_maker, strategy_of
from driftboard.bots.play import play_game
from driftboard.engine.rng import Rng
from driftboard.games.ice_miners.rules.tables import MINERALS

LAYING = ",".join(f"lay {color}" for color in MINERALS * 5)  # 9 is red, 10 yellow and 11 green
ENTERING = "drill 15, drill 16, die 1, pyramid up"
RED_VILLAGES = {"box.buildings.village.cost": {"red": 2, "yellow": 0, "green": 0}}
ONLY_DEPOTS = {"box.buildings.depot.points": 2, "box.buildings.village.points": 0, "box.buildings.city.points": 0}


def choice(changes, moves):
    """What easy plays unless a whim takes it, which is also how medium plays a game on."""
    state = play(load("ice-miners", set=changes).new_state(), f"{LAYING}, {moves}")
    return state.notation(strategy_of(state.game).quick(state, Rng(1))[0])


def test_a_squad_fetches_what_a_changed_cost_needs():
    assert (choice({}, ENTERING), choice(RED_VILLAGES, ENTERING)) == ("move 11", "move 9")


def test_a_first_drill_goes_beside_what_a_changed_cost_needs():
    def reds(changes):
        tables, space = load("ice-miners").tables, int(choice(changes, "drill 9").split()[1]) - 1
        return sum(tables.beside(space, way) in (0, 4, 12, 16) for way in range(4))

    assert reds(RED_VILLAGES) == 2 > reds({})


@pytest.mark.parametrize(
    ("changes", "built"),
    [({}, "village"), ({"box.buildings.depot.points": 3}, "depot"), (ONLY_DEPOTS, "depot")],
)
def test_the_one_yellow_goes_into_the_building_that_scores_best(changes, built):
    assert choice(changes | {"box.start.1": {"green": 1, "blue": 1}}, f"{ENTERING}, move 10") == f"build {built}"


@pytest.mark.parametrize(("points", "move"), [(1, "build city"), (3, "end")])
def test_no_village_is_given_up_for_a_city_that_is_worth_less(points, move):
    changes = {"box.start.1": {"green": 1, "blue": 2}, "box.buildings.village.points": points}
    assert choice(changes, f"{ENTERING}, move 10, build village") == move


@pytest.mark.parametrize("level", ["easy", "medium"])
@pytest.mark.parametrize("changes", [RED_VILLAGES, ONLY_DEPOTS, ice.board(ice.SHAPES["holes"])])
def test_bots_beat_random_play(level, changes):
    game = load("ice-miners", set=changes, stall_rounds=6)
    makers = [seeded_maker(name, game, None, 4) for name in (level, "random")]
    wins = [play_game(game, makers[:: -1 if seed % 2 else 1], seed).winners() == [seed % 2] for seed in range(12)]
    assert sum(wins) >= 9


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_hard_hints_and_reviews_work_under_a_mix(seed):
    game, actions = load("ice-miners", **ice.mix(seed)), []
    end = play_game(game, [seeded_maker("easy", game, None, None)] * game.players, seed, actions)
    record = driftboard.Record(game, [game.notations[action] for action in actions])
    state = game.new_state()
    next(action for action in record.steps(state) if state.phase_name() == "move")
    plan, reason = hint(state, 1, iterations=16)
    assert reason and driftboard.foresee(state, *plan)
    _, chances = review(game, actions, [0], 0.2).chances[-1]
    assert [seat for seat, chance in enumerate(chances) if chance] == end.winners()
