"""A hint's choices, a review's grades and its puzzles, and the level that set-up suggests, by clicks."""

import pytest
from browsing import PHONE
from playwright.sync_api import expect
from servers import played_out
from support import bot_game


def test_set_up_explains_the_levels_and_seats_the_suggested_one_only_when_asked(player):
    page = player.open("/")
    page.get_by_label("Play Ice Miners").click()
    seat, offer = page.get_by_label("Seat 2", exact=True), page.get_by_role("button", name="Seat easy bots")
    expect(page.locator("dialog")).to_contain_text("You have no results against bots")
    assert seat.input_value() == "easy" and offer.is_hidden()
    seat.select_option(label="Bot: master (the strongest)")
    offer.click()
    assert seat.input_value() == "easy"


@pytest.mark.slow
def test_each_of_a_hints_choices_can_be_seen_and_played(player):
    page = player.page
    player.start("Ice Miners")
    page.get_by_role("button", name="Hint").click()
    expect(page.locator("#hinted input")).to_have_count(3)
    marks = page.inner_html("#advice")
    page.locator("#hinted input").last.check()
    space = page.locator("#hinted label").last.inner_text().split()[-1]
    assert page.inner_html("#advice") != marks and player.serious_faults() == []
    player.click("#hinted .primary")
    assert f"Player 1 sinks a drill on {space}" in page.inner_text("#log").replace("on space", "on")


def test_a_puzzle_is_tried_answered_and_left_on_a_phone(visit, server):
    player, record = visit(**PHONE), bot_game("ice-miners", bot="random", goal=2)
    match = played_out(server, record)
    page = player.open(f"/table/{match.id}#seat={match.tokens[0]}")
    page.get_by_role("button", name="Review the game").tap()
    player.click("#reviewed .primary", ready=".puzzling #dock.acting")
    start = player.shown()
    while player.has("#dock.acting"):
        player.click("#controls [data-moves], #board [data-moves]", ready="#table")
    expect(page.locator("#hinted label")).to_contain_text(["Your try", "Master", "In the game"])
    assert player.visible_faults() == []
    player.click("#hinted button:text('Try again')")
    assert player.shown() == start
    page.wait_for_timeout(500)
    page.get_by_role("button", name="Answer").tap()
    expect(page.locator("#advice *").first).to_be_attached()
    player.click("#hinted .away", ready="#reviewed.open")
    page.locator(".grades button").first.tap()
    expect(page.locator("#hinted")).to_contain_text("Played")
    assert match.moves() == record.moves and not player.has(".puzzling") and player.serious_faults() == []
