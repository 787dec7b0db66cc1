"""Groups that play a move at a time, each person in a browser of their own."""

import json
import re

import pytest
from browsing import PHONE
from playwright.sync_api import expect
from servers import Match
from support import bot_game

expect.set_options(timeout=60_000)
DAY = 86_400


def press(player, name):
    """By its place in the page, since two quick presses on one spot would count as a double click."""
    player.page.get_by_role("button", name=name, exact=True).last.dispatch_event("click")


def restart(server, *players):
    for player in players:
        player.allow_errors("net::ERR", "WebSocket")
    server.kill()
    server.start()


def private_link(player):
    press(player, "More"), press(player, "My private link")
    expect(player.page.get_by_alt_text("QR code: Your private link")).to_have_attribute("src", re.compile("svg"))
    return player.page.get_by_label("Your private link", exact=True).input_value()


@pytest.mark.slow
def test_a_group_sits_down_by_one_link_and_keeps_its_seats(visit, serve, database):
    server = serve(database)
    ann, bo, cy = visit(server.url), visit(server.url, **PHONE), visit(server.url)
    ann.start(
        "Ice Miners", "here", "friend", "friend", "friend", **{"Name for seat 1": "Ann", "Table name": "<Friday>"}
    )
    group = ann.page.get_by_role("textbox", name="For the whole group").input_value()
    arrivals = ann.page.get_by_role("list", name="Seats").locator("summary .chip")
    expect(arrivals).to_have_text(["you", *["not here yet"] * 3])
    for guest, name in ((bo, "Bo"), (cy, "Cy")):
        guest.page.goto(group)
        guest.page.get_by_label("Your name").fill(name)
        press(guest, "Take the seat")
        expect(guest.page.locator("#seats")).to_contain_text(f"{name} (you)")
    expect(arrivals).to_have_text(["you", "here", "here", "not here yet"])
    assert ann.serious_faults() == []
    ann.page.get_by_text("4. Player 4").click()
    press(ann, "Drop the seat"), press(ann, "Drop it")
    for player in (ann, bo, cy):
        expect(player.page.locator("#seats .seat")).to_have_count(3)
        expect(player.page.locator("#title")).to_have_text("<Friday>")

    # Safari clears storage, but not a cookie that the server has set.
    for player in (ann, cy):
        player.run("localStorage.clear()")
        assert player.run("document.cookie") == ""
    restart(server, ann, bo, cy)
    cy.page.reload(), ann.page.reload()
    cy.page.wait_for_selector("#dock.acting")
    cy.click("#board [data-moves]", ready="#table")

    laptop = visit(server.url)
    laptop.page.goto(private_link(bo))
    expect(laptop.page.locator("#mine")).to_contain_text("You play as Bo.")
    assert "#" not in laptop.page.url
    laptop.page.get_by_role("link", name="<Friday> · Your turn").click()
    laptop.page.wait_for_selector("#dock.acting")
    laptop.click("#board [data-moves]", ready="#table")

    cy.context.clear_cookies(), cy.run("localStorage.clear()"), cy.page.reload()
    expect(cy.page.locator("#word")).to_contain_text("this browser holds no seat here")
    press(ann, "Invite")
    ann.page.get_by_text("3. Cy").click()
    press(ann, "New link"), press(ann, "Make a new link")
    cy.page.goto(ann.page.get_by_role("textbox", name="Seat 3, for a friend").input_value())
    expect(cy.page.locator("#seats")).to_contain_text("Cy (you)")

    ann.page.keyboard.press("Escape")
    press(ann, "More"), press(ann, "Delete this table"), press(ann, "Delete")
    for player in (bo, cy, laptop):
        player.allow_failed_requests()
    expect(cy.page.get_by_role("heading", name="This table has been deleted")).to_be_visible()
    expect(bo.open("/").locator("#my-games")).to_contain_text("This table was deleted")
    expect(ann.page.locator("#none-mine")).to_be_visible()


@pytest.mark.slow
def test_orders_notes_chat_and_the_clock_outlast_a_restart(visit, serve, database):
    server = serve(database)
    match = Match(server.http, "age-of-steam", ["human"] * 3, names=["Ann", "Bo", "Cy"], clock=DAY)
    ann, bo, cy = visit(server.url), visit(server.url, **PHONE), visit(server.url)
    for seat, player in enumerate((ann, bo, cy)):
        player.context.add_init_script("localStorage.setItem('driftboard.notes.off', 'yes')")
        player.open(f"/table/{match.id}#seat={match.tokens[seat]}").wait_for_selector("#table[data-shown]")
    cy.open("/lab")
    press(bo, "Orders")
    for label, choice in {"Shares": "2 shares", "Auction": "nothing", "Action": "Engineer"}.items():
        bo.page.get_by_label(label, exact=True).select_option(label=choice)
    assert bo.serious_faults() == []
    press(bo, "Save orders")
    expect(bo.page.locator("#orders")).to_have_text("Orders (3)")
    press(bo, "More"), press(bo, "Private notes")
    bo.page.get_by_label("Your notes").fill("Head for the coast")
    expect(bo.page.get_by_text("Saved.")).to_be_visible()
    for number in range(105):
        match.post("/chat", 0, text=f"line {number}")

    restart(server, ann, bo, cy)
    match.http = server.http
    bo.run("localStorage.clear()"), bo.page.reload()
    expect(bo.page.locator("#unread")).to_have_text("99+ unread")
    bo.page.tap("#tabs [data-sheet=talk]")
    expect(bo.page.locator("#unread")).to_be_hidden()
    press(bo, "Earlier messages")
    expect(bo.page.locator("#chat li").first.locator("span")).to_have_text("Ann: line 0")
    expect(bo.page.locator("#chat li time")).to_have_count(105)
    bo.page.tap("#tabs [data-sheet=talk]")
    press(bo, "More"), press(bo, "Private notes")
    expect(bo.page.get_by_label("Your notes")).to_have_value("Head for the coast")

    ann.click("#controls button:has-text('1 share')", ready="#table")
    expect(ann.page.locator("#log")).to_contain_text("Bo issues 2 shares")
    expect(ann.page.locator("#clock")).to_have_text("23 hours left")
    match.let_time_pass(DAY, database), bo.page.reload()
    expect(bo.page.locator("#word")).to_contain_text("Cy's time has run out")
    assert bo.visible_faults() == []
    press(bo, "Until they return")
    expect(ann.page.locator("#log li li", has_text="(by a bot)").first).to_contain_text("Cy issues")
    expect(ann.page.locator("#seats")).to_contain_text("Cy (medium bot plays)")
    ann.page.wait_for_selector("#dock.acting")
    cy.open(f"/table/{match.id}")
    expect(ann.page.locator("#chat")).to_contain_text("Cy is back.")

    match.move("bid 1"), match.move("drop"), match.move("choose engineer"), match.move("choose production")
    expect(bo.page.locator("#word")).to_contain_text("“Choose Engineer.”, has lapsed: another player has chosen it")
    assert bo.visible_faults() == [] and "lapsed" not in ann.page.inner_text("body")
    press(cy, "More"), press(cy, "Resign to a bot"), press(cy, "Resign")
    expect(ann.page.locator("#seats")).to_contain_text("Cy (resigned: medium bot plays)")


@pytest.mark.slow
def test_an_ending_is_refused_its_undo_replayed_from_its_record_and_followed_by_a_rematch(
    visit, serve, database, tmp_path
):
    server, record = serve(database), bot_game("ice-miners", 3, goal=2)
    terms = {"names": ["Ann", "Bo", "Cy"], "name": "Friday", "hints": True, "clock": 3600}
    match = Match(server.http, seats=["human"] * 3, options={"goal": 2}, moves=record.moves[:-1], **terms)
    last = match.get()["to_move"]
    winner, rival, watcher = visit(server.url), visit(server.url, **PHONE), visit(server.url)
    winner.open(f"/table/{match.id}#seat={match.tokens[last]}")
    rival.open(f"/table/{match.id}#seat={match.tokens[last - 1]}"), watcher.open(f"/table/{match.id}")
    match.move(record.moves[-1])
    press(winner, "Undo")
    expect(rival.page.locator("#request")).to_contain_text("would reopen the finished game")
    press(rival, "Refuse")
    expect(winner.page.locator("#toast")).to_contain_text(f"{terms['names'][last - 1]} has refused")

    restart(server, winner, rival, watcher)
    press(winner, "Rematch")
    winner.page.wait_for_url(lambda url: match.id not in url)
    expect(watcher.page.locator("#word")).to_contain_text("A rematch has begun.")
    press(watcher, "Watch it")
    watcher.page.wait_for_url(winner.page.url)
    rival.open("/").get_by_role("link", name="Rematch").click()
    expect(rival.page.locator("#seats")).to_contain_text(f"{terms['names'][last - 1]} (you)")

    match.http = server.http
    saved = match.get("/record")
    saved["table"]["seats"][1] = "hard"
    (path := tmp_path / "game.json").write_text(json.dumps(saved))
    page = watcher.open("/")
    page.set_input_files("#file", path)
    expect(page.locator("#turn")).to_have_text("Looking back")
    expect(page.locator("#seats .name")).to_have_text(["Ann", "Hard bot 2", "Cy"])
    expect(page.locator("#log .new")).to_have_count(0)
    press(watcher, "Watch from here")
    expect(page.locator("#prompt")).to_contain_text("Cy sinks a drill")
    press(watcher, "Pause"), press(watcher, "Play on from here")
    for label, value in {"Name for seat 3": "Cy", "Table name": "Friday", "Clock": "3600"}.items():
        expect(page.get_by_label(label)).to_have_value(value)
    expect(page.get_by_label("Seat 2", exact=True)).to_have_value("hard")
    expect(page.get_by_label("Allow hints")).to_be_checked()


def test_a_friends_link_opened_by_mistake_is_given_back(visit, server):
    ann = visit()
    ann.start("Ice Miners", "here", "friend", **{"Name for seat 1": "Ann", "Name for seat 2": "Bo"})
    link = ann.page.get_by_label("Seat 2, for a friend").first.input_value()
    ann.open("/").goto(link)
    expect(ann.page.locator("#word")).to_contain_text("That link has given you seat 2 too, Bo's.")
    press(ann, "Give it back")
    expect(ann.page.locator("#turn")).to_contain_text("Waiting for Bo to arrive")
    ann.page.reload()
    press(ann, "Show the links")
    expect(ann.page.get_by_label("Seat 2, for a friend").first).to_have_value(link)


def test_what_the_released_client_stored_still_holds_its_seats(player, server):
    match = Match(server.http, names=["Ann", "Bo"])
    keys = {"seats": {"1": match.tokens[1]}, "invitations": {"0": match.tokens[0]}, "host": match.host}
    player.open("/lab").evaluate(
        "([k, v]) => localStorage.setItem(k, v)", [f"driftboard.table.{match.id}", json.dumps(keys)]
    )
    expect(player.open("/").locator("#my-games")).to_contain_text("Your turn")
    player.run("localStorage.clear()")
    player.open(f"/table/{match.id}").wait_for_selector("#dock.acting")
    press(player, "More")
    expect(player.page.get_by_role("button", name="Delete this table")).to_be_visible()
