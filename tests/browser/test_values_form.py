"""Changing any number by clicks, at set-up and in the lab."""

import json

from browsing import PHONE
from playwright.sync_api import expect

expect.set_options(timeout=60_000)
POINTS, RED = "Buildings: City: Points", "Starting minerals: Seat 2: Red"


def field(page, name):
    page.get_by_label("Find a number").fill(name)
    return page.get_by_role("textbox", name=name, exact=True)


def test_set_up_finds_checks_and_takes_back_a_change(visit, server):
    player = visit(**PHONE)
    page = player.open("/")
    page.get_by_label("Play Ice Miners").click()
    page.get_by_text("Change any number").click()
    field(page, RED).fill("1")
    field(page, POINTS).fill("-3")
    field(page, RED)
    page.get_by_role("button", name="Start", exact=True).click()
    points = page.get_by_role("textbox", name=POINTS)
    expect(points).to_be_focused()
    expect(points).to_have_accessible_description(
        "This must be a whole number from 0 to 100, not -3. A whole number from 0 to 100. Usually 2."
    )
    points.fill("3")
    page.get_by_label(f"Take back {RED}").click()
    expect(page.get_by_label("Your changes")).to_have_text(f"{POINTS}: 3 (usually 2)Take back")
    player.begin()
    record = server.http.get(page.url.replace("/table/", "/api/matches/") + "/record").json()
    assert record["options"]["set"] == {"box.buildings.city.points": 3}
    expect(page.locator("#log .changed")).to_contain_text(f"{POINTS}: 3 (usually 2)")


def test_the_lab_sets_one_number_and_varies_another(player):
    page = player.open("/lab")
    player.allow_failed_requests()
    page.route("**/api/studies", lambda route: route.fulfill(status=429, json={"detail": "busy"}))
    page.locator("[name=edition]").select_option(label="Ice Miners")
    page.get_by_text("Change or vary any number").click()
    field(page, RED).fill("1")
    field(page, POINTS)
    page.get_by_label(f"Vary {POINTS}").click()
    expect(page.get_by_label("Its values")).to_have_value("2, ")
    page.get_by_label("Its values").fill("2..4")
    page.reload()
    expect(page.get_by_label("Your changes")).to_contain_text(RED)
    with page.expect_request("**/api/studies") as sent:
        page.get_by_role("button", name="Start the study").click()
    study = json.loads(sent.value.post_data)
    assert (study["options"], study["vary"], study["typed"]) == (
        {"set": {"box.start.2.red": 1}},
        "box.buildings.city.points",
        "2..4",
    )
