"""Set-up shows what will be played, and what is wrong with it."""

from browsing import PHONE
from playwright.sync_api import expect

expect.set_options(timeout=60_000)
SUPPLY, HAND, GOAL = "Supply of each mineral", "Most of one mineral in a hand", "Points to win"


def open_options(player, title="Ice Miners"):
    page = player.open("/")
    page.get_by_label(f"Play {title}").click()
    page.get_by_text("Options", exact=True).click()
    return page


def played(player, server):
    player.begin()
    return server.http.get(player.page.url.replace("/table/", "/api/matches/") + "/record").json()["options"]


def test_the_fair_preset_brings_its_numbers_to_the_table(player, server):
    page = open_options(player)
    page.get_by_label("Rules preset").select_option("fair")
    expect(page.get_by_label("Head start")).to_have_value("blue")
    assert played(player, server)["set"] == {"box.buildings.village.count": 6}
    expect(page.locator("#log")).to_contain_text("starts with 1 duranium")


def test_a_preset_s_values_are_shown_and_each_can_be_overruled(player, server):
    page = open_options(player)
    supply, hand = page.get_by_label(SUPPLY), page.get_by_label(HAND)
    for preset, values in [("thaw", ["8", "2"]), ("published", ["4", ""]), ("thaw", ["8", "2"])]:
        page.get_by_label("Rules preset").select_option(preset)
        expect(supply).to_have_value(values[0])
        expect(hand).to_have_value(values[1])
    supply.fill("")
    expect(supply).to_have_attribute("placeholder", "8")
    supply.fill("4"), hand.fill("")
    expect(hand).to_have_attribute("placeholder", "none")
    options = played(player, server)
    assert (options["preset"], options["supply"], options["hand_limit"]) == ("thaw", 4, None)


def test_a_bad_option_is_shown_at_its_field_even_if_that_is_folded_away(visit, server):
    player = visit(**PHONE)
    page = open_options(player, "Flotilla")
    rounds = page.get_by_label("The round that sets off")
    expect(rounds).to_have_value("60")
    for text in ("0", "2.5", "1e"):
        rounds.fill("9")
        expect(rounds).to_have_accessible_description("")
        rounds.clear(), rounds.press_sequentially(text)
        expect(rounds).to_have_accessible_description("This must be a whole number from 1 to 200.")
    page.get_by_text("Options", exact=True).click()
    page.get_by_role("button", name="Start").click()
    expect(rounds).to_be_focused()
    expect(page.get_by_text("This must be a whole number")).to_be_in_viewport()
    rounds.fill("9")
    assert played(player, server)["round_limit"] == 9


def test_a_goal_out_of_reach_warns_even_after_a_failed_request_and_is_allowed(player, server):
    page = open_options(player)
    page.route("**/api/setups", lambda route: route.abort(), times=1)
    page.get_by_label(GOAL).fill("30")
    expect(page.get_by_label(GOAL)).to_have_accessible_description(
        "Warning: a goal of 30 cannot be reached, since only 15 points exist; the most points will win"
    )
    assert "ERR_FAILED" in player.errors.pop() and "out of date" not in page.inner_text("dialog")
    assert player.serious_faults() == []
    page.get_by_text("Options", exact=True).click()
    expect(page.locator("dialog form > .warn", has_text="a goal of 30")).to_be_visible()
    assert played(player, server)["goal"] == 30
    page.get_by_role("button", name="More", exact=True).click()
    expect(page.locator("dialog")).to_contain_text("a goal of 30 cannot be reached")
