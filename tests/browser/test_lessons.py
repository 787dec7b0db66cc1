"""Lessons and first-time notes on the page."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def press(page, name):
    page.locator("#lesson").get_by_role("button", name=name, exact=True).press("Enter")


def test_a_lesson_turns_folds_points_and_takes_back_a_learner_who_strays(player):
    page = player.open("/")
    page.get_by_label("Learn Ice Miners").click()
    lesson = page.locator("#lesson")
    press(page, "Next")
    press(page, "Back")
    expect(lesson).to_contain_text("1 of 4")
    press(page, "Welcome to Ice Miners")
    expect(lesson).to_have_text("Welcome to Ice Miners")
    player.click("""#board [data-moves='["drill 1"]']""")
    press(page, "Back to the lesson")
    for _ in range(3):
        press(page, "Next")
    assert player.has("#advice > *") and player.serious_faults() == []
    press(page, "Show me")
    page.locator("#confirm").click()
    expect(lesson).to_contain_text("The pyramid points west")


def test_a_note_is_shown_once_and_notes_can_be_turned_off(player):
    player.start("Age of Steam")
    page, lesson = player.page, player.page.locator("#lesson")
    expect(lesson).to_contain_text("Issue shares")
    player.click("""#controls [data-moves='["shares 2"]']""")
    expect(lesson).to_contain_text("Bid for turn order")
    press(page, "Got it")
    expect(lesson).to_be_hidden()
    page.reload()
    page.wait_for_selector("#table[data-shown]")
    expect(lesson).to_be_hidden()

    player.start("Age of Steam")
    expect(lesson).to_be_hidden()  # making the move has dismissed it
    player.start("Ice Miners")
    press(page, "No more notes")
    player.start("Flotilla")
    expect(lesson).to_be_hidden()
