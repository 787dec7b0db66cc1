"""Master's forecast of who gets the minerals that are left."""

import pytest

from driftboard.games.ice_miners.master.pockets import Claim, Forecast, Pocket
from driftboard.games.ice_miners.rules.tables import MINERALS

YELLOW, GREEN = MINERALS.index("yellow"), MINERALS.index("green")


def begun(players, yellow_left, green_held=0):
    hands = [[Pocket(mineral) for mineral in range(len(MINERALS))] for _ in range(players)]
    for hand in hands:
        hand[GREEN].held, hand[YELLOW].rolls = green_held, 3
    forecast = Forecast([YELLOW, GREEN])
    forecast.begin([yellow_left * (mineral == YELLOW) for mineral in range(len(MINERALS))], hands)
    return forecast, hands


def test_the_last_mineral_goes_only_to_a_drill_that_claims_it_alone():
    forecast, (lone, one, other) = begun(3, yellow_left=1)
    forecast.mine([Claim(lone[YELLOW], 1), Claim(one[YELLOW], 2), Claim(other[YELLOW], 2)])
    assert [hand[YELLOW].expected for hand in (lone, one, other)] == [0.25, 0, 0]
    assert forecast.stocks[YELLOW].expected == 0.75


@pytest.mark.parametrize(("yellow_left", "chance"), [(0, 0), (1, 0.5)])
def test_a_village_needs_the_supply_and_the_die_and_gives_its_minerals_back(yellow_left, chance):
    forecast, (hand,) = begun(1, yellow_left, green_held=1)
    assert forecast.turn(hand) == chance
    assert (forecast.stocks[YELLOW].expected, forecast.stocks[GREEN].expected) == (yellow_left, chance)
