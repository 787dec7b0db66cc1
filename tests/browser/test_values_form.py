"""Changing any number by clicks, at set-up and in the lab."""

import json

from browsing import PHONE
from playwright.sync_api import expect

expect.set_options(timeout=60_000)
POINTS, RED = "Buildings: City: Points", "Starting minerals: Seat 2: Red"


def field(page, name):
    page.get_by_label("Find a number").fill(name)
    return page.get_by_role("textbox", name=name)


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
    with page.expect_request(lambda sent: sent.url.endswith("/studies") and sent.method == "POST") as sent:
        page.get_by_role("button", name="Start the study").click()
    study = json.loads(sent.value.post_data)
    assert (study["options"], study["vary"], study["typed"]) == (
        {"set": {"box.start.2.red": 1}},
        "box.buildings.city.points",
        "2..4",
    )


def test_ordinary_words_find_a_number_and_its_warning_is_in_view(player):
    page = player.open("/")
    page.get_by_label("Play Ice Miners").click()
    page.get_by_text("Change any number").click()
    for words, name in [
        ("cities", POINTS),
        ("second seat", RED),
        ("player 2", RED),
        ("duranium", "Buildings: City: Cost: Blue"),
        ("vilage", "Buildings: Village: Points"),
        ("city price", "Buildings: City: Cost: Blue"),
    ]:
        page.get_by_label("Find a number").fill(words)
        expect(page.locator(".found")).to_contain_text(name)
        assert page.locator(".found .value").count() < 20
    page.get_by_role("textbox", name="Cost: Blue (duranium)").fill("30")
    expect(page.locator(".found").get_by_text("a city can never be paid for")).to_be_in_viewport()
    page.get_by_text("Change any number").click()
    expect(page.get_by_label("Your changes")).to_contain_text("a city can never be paid for")


def test_the_board_for_two_is_offered_and_goes_by_its_name(player):
    page = player.open("/")
    page.get_by_label("Play Age of Steam").click()
    page.locator("dialog").get_by_role("button", name="Play Twin Isles").click()
    expect(page.get_by_label("Players")).to_have_value("2")
    player.begin()
    expect(page.locator("#title")).to_have_text("Twin Isles")
    expect(page.locator("#rules")).to_have_text("Rules")
    expect(page.locator("#log .own")).to_have_text("Twin Isles has rules of its own.")
    expect(player.open("/").locator("#my-games")).to_contain_text("Twin Isles · Age of Steam")
