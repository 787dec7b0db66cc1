"""A pair finds Twin Isles on the home page, and buys a ferry by clicks."""

import pytest
from browsing import DESKTOP, PHONE
from support import play

import driftboard

OPENING = ["shares 1", "shares 1", "drop", "choose first-move", "choose first-build"]


def test_the_home_page_seats_a_pair(player):
    player.start("Twin Isles")
    assert player.page.locator("#seats .seat").count() == 2
    assert "Skerry" in player.page.text_content("#board")


@pytest.mark.parametrize(("screen", "where"), [(DESKTOP, "#board"), (PHONE, "#controls")], ids=["desktop", "phone"])
def test_a_ferry_is_bought(visit, server, screen, where):
    game = driftboard.load("age-of-steam", map="twin-isles")
    state, draws = game.new_state(), []
    while state.to_move == driftboard.CHANCE:
        draws.append(state.notation(state.legal_actions()[0]))
        play(state, draws[-1])
    player = visit(**screen)
    player.sit(server.http, driftboard.Record(game, []), draws + OPENING)
    assert "$15" in player.prompt() and player.visible_faults() == []
    mart = player.page.locator("#board text", has_text="Mart").bounding_box()
    zoom = player.page.get_by_role("button", name="Fit").bounding_box()
    assert mart["x"] + mart["width"] < zoom["x"] or mart["y"] + mart["height"] < zoom["y"] - 2 * zoom["height"]
    player.click(f"{where} [data-moves*='ferry E5 G5']")
    assert "Build with 2 tiles and $9" in player.prompt() and player.visible_faults() == []
    assert "buys the ferry Hythe–Skerry for $6" in player.page.text_content("#log")
