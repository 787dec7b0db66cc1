"""Age of Steam's labels on boards that are fuller than games make them."""

import pytest
from support import EDITIONS, bot_game

from driftboard.engine import registry
from driftboard.games.age_of_steam.rules.words import COLOR_COUNT, NONE


@pytest.mark.slow
@pytest.mark.parametrize("key", ["standard", "pack-ice", "solar-system"])
def test_no_label_is_covered_with_heaps_of_cubes_and_every_crack_open(player, key):
    state = bot_game(key, EDITIONS[key][1].players[-1]).replay()
    for stop, color in enumerate(state.colors):
        for cube in range(1 + stop % COLOR_COUNT) if color != NONE else []:
            state.add_cubes(stop, cube, 12)
    if key == "pack-ice":
        state.disks = list(range(len(state.sheet.names)))
    player.page.set_content(registry.view_of(state.game).picture(state).replace("<svg ", '<svg id="board" ', 1))
    assert player.page.locator("#board text").count() > 100
    assert [fault for fault in player.visible_faults() if "label" in fault] == []
