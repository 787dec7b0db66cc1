"""Flotilla's fullest decisions fit the screen."""

import pytest
from browsing import DESKTOP, PHONE
from support import bot_game

SCROLLING = """() => [...document.querySelectorAll("#controls, #shelf, #shelf > *")]
  .filter((node) => node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1)
  .map((node) => node.id || node.textContent)"""


def fullest(record):
    """For each step that fills the dock, the position with the most cards and choices."""
    state, found = record.game.new_state(), {}
    for _ in record.steps(state):
        step, choices = state.phase_name(), len(state.legal_actions())
        if step in ("play", "turn", "influence", "transactions", "build", "copy") and choices > 1:
            found[step] = max(found.get(step, (0,)), (3 * len(state.player.hand) + choices, state.steps))
    return [(steps, record.moves[:steps]) for _, steps in found.values()]


@pytest.mark.slow
@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["laptop", "phone"])
def test_the_hand_rings_and_market_need_no_scrolling(visit, server, screen):
    record, player = bot_game("flotilla", 5), visit(**screen)
    for steps, moves in fullest(record):
        player.sit(server.http, record, moves)
        assert (steps, player.page.evaluate(SCROLLING), player.visible_faults()) == (steps, [], [])
        if screen is DESKTOP:
            assert player.page.locator("#shelf .ring:visible, #shelf .prices:visible").count() == 8
            assert player.page.locator("#controls .face:visible").count() > 4
