"""`easy` and `medium` read the numbers in force. Each test sets the same position under two values."""

import pytest
from steam import BOARD, LINE, build, moving, start
from support import play

from driftboard.bots.levels import seeded_maker

pytestmark = pytest.mark.parametrize("level", ["easy", "medium"])
SEEDS = range(3)

# The first draws are all blue, so the goods on the red city want to cross the water.
SOUND = {
    "format": 1,
    "name": "Sound",
    "players": [3],
    "grid": ". - .\n. - .\n. - .\n",
    "city": [
        {"name": "Red", "hex": "A1", "color": "red", "goods": 8},
        {"name": "Blue", "hex": "C1", "color": "blue", "goods": 0},
    ],
}
BLUE = {"growth": False, "cubes": {"red": 0}}
FIELD = ". . .\n. . .\n. . .\n"  # where B1 is the shortest way, and A2, B2, C2 the next


def sound(box=None, **keys):
    return start(3, SOUND, box=BLUE | (box or {}), **keys)


def turns(level, state):
    """What the mover does until the phase or the mover changes, for each seed."""
    found = []
    for seed in SEEDS:
        trial, bot, moves = state.clone(), seeded_maker(level, state.game, None, None)(seed), []
        while not moves or trial.route or (trial.phase_name() == "build" == state.phase_name() and moves[-1] != "done"):
            action = bot.choose(trial)
            moves.append(trial.notation(action))
            trial.apply(action)
        found.append(", ".join(moves))
    return found


def building(state, role=None, cash=20, last_round=False):
    build(state, 0, role=role, cash=cash)
    state.queue = [0]
    state.round = state.tables.rounds if last_round else 1
    return state


def test_a_ferry_is_taken_where_it_pays(level):
    def with_ferry(cost, **keys):
        return turns(level, building(sound(ferry=[{"between": ["A1", "C1"], "cost": cost}], **keys), cash=cost + 5))

    assert set(with_ferry(6)) == {"ferry A1 C1, done"}
    assert set(with_ferry(99)) == {"done"}
    assert all(turn.startswith("lay B1") and "ferry" not in turn for turn in with_ferry(30, grid=FIELD))


def test_adjacent_cities_are_linked(level):
    cities = [SOUND["city"][0], SOUND["city"][1] | {"hex": "A2"}]
    state = sound(grid=".\n.\n", city=cities, city_link=[{"between": ["A1", "A2"], "cost": 2}])
    assert set(turns(level, building(state))) == {"link A1 A2, done"}


def test_dear_and_closed_terrain_is_avoided(level):
    def uses_it(**kind):
        state = sound(grid=". f .\n. . .\n. . .\n", terrain=[{"mark": "f", "name": "Fen"} | kind])
        found = turns(level, building(state))
        assert all("lay" in turn for turn in found)
        return {"lay B1" in turn for turn in found}

    assert (uses_it(cost=1), uses_it(cost=15), uses_it(opens=2)) == ({True}, {False}, {False})


@pytest.mark.parametrize(
    "keys", [{"color": ["yellow", "blue"]}, {"accepts": "others"}, {"accepts": "held", "goods": 1}]
)
def test_track_goes_to_the_city_that_accepts_the_goods(level, keys):
    def ferry_taken(**keys):
        cities = [SOUND["city"][0], SOUND["city"][1] | {"color": "yellow"} | keys]
        state = sound(city=cities, ferry=[{"between": ["A1", "C1"], "cost": 6}], box={"scoring": {"piece": 0}})
        return {"ferry" in turn for turn in turns(level, building(state, last_round=True))}

    assert (ferry_taken(), ferry_taken(**keys)) == ({False}, {True})


def test_track_goes_to_a_town_for_its_goods(level):
    def reached(goods):
        towns = [{"name": "Quay", "hex": "C3", "goods": goods}]
        cities = [SOUND["city"][0] | {"goods": 1}, SOUND["city"][1]]
        state = building(sound(city=cities, town=towns, box={"scoring": {"piece": 0}}), last_round=True)
        return {"lay C3" in turn for turn in turns(level, state)}

    assert (reached(0), reached(2)) == ({False}, {True})


@pytest.mark.parametrize(("color", "start_at"), [("blue", "C1"), ("red", "C5")])
def test_the_cube_with_a_bonus_is_shipped(level, color, start_at):
    state = build(start(box={"delivery": {"bonus": {color: 2}}}), 0, LINE + ", done")
    moving(state, 0, 2, C1="blue", C5="red").queue, state.round = [0], state.tables.rounds
    assert all(turn.startswith(f"ship {color} {start_at}") for turn in turns(level, state))


def test_the_engineers_discount_is_counted_on(level):
    def bought(**engineer):
        state = sound(ferry=[{"between": ["A1", "C1"], "cost": 12}], box={"engineer": engineer})
        return {"ferry" in turn for turn in turns(level, building(state, "engineer", cash=10))}

    assert (bought(), bought(percent_off=75), bought(percent_off=100, dearest_only=True)) == ({False}, {True}, {True})


def test_more_tiles_reach_further(level):
    def tiles_laid(tiles):
        cities = [SOUND["city"][0], SOUND["city"][1] | {"hex": "A7"}]
        state = sound(grid=".\n" * 7, city=cities, box={"tiles_in_a_turn": tiles})
        return {turn.count("lay") for turn in turns(level, building(state))}

    assert (tiles_laid(3), tiles_laid(5)) == ({0}, {5})


def test_track_and_cash_are_weighed_as_they_score(level):
    def builds(**scoring):
        cities = [SOUND["city"][0], SOUND["city"][1] | {"color": "yellow"}]
        state = building(sound(grid=FIELD, city=cities, box={"scoring": scoring}), last_round=True)
        return {"lay" in turn for turn in turns(level, state)}

    assert (builds(), builds(cash_for_a_point=1), builds(cash_for_a_point=1, piece=4)) == ({True}, {False}, {True})


def test_the_locomotive_is_raised_at_the_end_if_it_scores(level):
    def chosen(points):
        state = build(start(box={"scoring": {"locomotive": points}}), 0, "lay D1 ne-nw, done")
        moving(state, 0, 1, E1="red").queue, state.round = [0], state.tables.rounds
        return {turn.split()[0] for turn in turns(level, state)}

    assert (chosen(0), chosen(10)) == ({"ship"}, {"locomotive"})


def test_shares_follow_cash_prices_and_expenses(level):
    def issued(**box):
        return [int(turn.split()[1]) for turn in turns(level, start(box=box))]

    assert max(issued(start={"cash": 60})) == 0
    assert min(issued(expenses={"fixed": 12})) > max(issued())
    assert min(issued(start={"cash": 0}, share_price=3)) > max(issued(start={"cash": 0}, share_price=20))


def test_an_action_that_does_nothing_here_is_not_chosen(level):
    box = {"engineer": {"extra_tiles": 0}, "new_cities": {letter: {"in_play": False} for letter in "ABCDEFGH"}}
    state = play(start(2, BOARD | {"players": [2]}, box=box), "shares 1, shares 1, drop")
    assert not set(turns(level, state)) & {"choose engineer", "choose urbanization", "choose turn-order"}


def test_under_strict_rules_the_new_city_comes_first(level):
    found = turns(level, building(start(box={"strict": True}), "urbanization"))
    assert all(turn.startswith("urbanize") and "lay" in turn for turn in found)
