"""Flotilla's fullest decisions fit the screen."""

import json
import re

import pytest
from browsing import DESKTOP, PHONE
from playwright.sync_api import expect
from servers import Match
from support import bot_game, moves_until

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


def test_a_hint_marks_its_own_tile_among_those_drawn(player, server):
    record = bot_game("flotilla")
    moves = moves_until(record, lambda s: s.to_move >= 0 and s.phase_name() == "keep" and len(s.legal_actions()) > 2)
    match = Match(server.http, "flotilla", ["human"] * 3, moves=moves, hints=True, names=["Ann"] * 3)
    view = match.get()
    last = [move for move in view["legal"] if move.startswith("keep")][-1]
    hint = {"version": view["version"], "moves": [last], "text": "", "reason": "", "marks": "", "confirm": ""}
    player.page.route("**/hint", lambda route: route.fulfill(json=hint))
    page = player.open(f"/table/{match.id}#seat={match.tokens[view['to_move']]}")
    page.get_by_role("button", name="Hint").click()
    player.click("#controls .suggested")
    expect(page.locator("#controls .suggested")).to_have_attribute("aria-pressed", "true")
    player.click("#board [role=button]")
    assert last in page.get_attribute("#controls .primary", "data-moves")


def test_research_by_clicks_on_a_phone(visit, server):
    record, player = bot_game("flotilla", None, "random", 1, rules_version=2), visit(**PHONE)
    moves = record.moves[: next(n for n, move in enumerate(record.moves) if move.startswith("spend")) - 1]
    match = player.sit(server.http, record, moves)
    assert player.visible_faults() == []
    player.click("#controls .events [data-pick]")
    pressed = player.page.locator("#controls .tray [aria-pressed=true]")
    player.click("#controls .tray [aria-pressed=true]")
    expect(pressed).to_have_count(2)
    expect(player.page.locator("#controls .primary")).to_contain_text("choose 1 more")
    player.click("#controls .tray [aria-pressed=false]", -1)
    assert (pressed.count(), player.visible_faults(), player.page.evaluate(SCROLLING)) == (3, [], [])
    gesture = json.loads(player.page.get_attribute("#controls .primary", "data-moves"))
    player.click("#controls .primary")
    played = match.moves()[len(moves) :]
    assert played[: len(gesture)] == gesture and [move.split()[0] for move in gesture[:2]] == ["research", "spend"]


def test_set_up_offers_the_rules_version_and_the_objective_sets(player):
    page = player.open("/")
    page.get_by_label("Play Flotilla").click()
    page.get_by_text("Options", exact=True).click()
    chosen = page.get_by_label("Chosen objective sets")
    expect(page.get_by_label("Rules version")).to_have_value("2")
    page.get_by_label("Rules version").select_option("1")
    chosen.check()
    expect(chosen).to_have_accessible_description(re.compile("play rules version 2"))
    page.get_by_label("Rules version").select_option("2")
    page.get_by_label("Skyside objectives 3").select_option(label="Market Hall")
    expect(chosen).to_have_accessible_description(re.compile("is named twice"))
    page.get_by_label("Sinkside objectives 1").select_option(label="Museum")
    player.begin()
    expect(page.locator(".objectives tbody th").first).to_contain_text("Museum")
    expect(page.locator(".objectives tbody th").last).to_contain_text("Market Hall")
