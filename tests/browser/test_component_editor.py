"""Typing in a box of Flotilla, and printing it."""

import re

import pytest
from browsing import PHONE
from editing import enter, open_text, press, saved, second_tab, start_from
from playwright.sync_api import expect

EDITOR = "/editor/flotilla"
MILLIMETER = 96 / 25.4
PASTE = """text => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def turn_to(page, tab):
    page.locator("#tabs").get_by_role("button", name=tab).click()


def test_a_tile_is_entered_by_clicks_without_scrolling_and_outlasts_a_reload(player):
    page = player.open(EDITOR)
    turn_to(page, "Tiles")
    press(page, "Add a tile")
    clicks = ["deep", "fuel", "2", "red", "Wedge ne", "Wedge w", "founders", "+ scrap", "+ kelp", "+ scrap"]
    for name in [*clicks, "Deck n", "Deck se", "Sonar e"]:
        expect(page.get_by_role("button", name=name, exact=True)).to_be_in_viewport(ratio=1)
        press(page, name)
    page.get_by_label("Building").check()
    press(page, "New tile")
    press(page, "Deck s")
    page.get_by_role("button", name="Sonar nw").press("Enter")
    page.reload()
    expect(page.locator("#entry-title")).to_have_text("Tile 2 of 2")
    assert saved(page)["tile"] == [
        {
            "sinkside": {"depth": "deep", "resource": "fuel", "toxicity": 2, "wedges": {"ne": "red", "w": "red"}},
            "skyside": {
                "district": "founders",
                "cost": "kelp scrap scrap",
                "deck": "n se",
                "building": True,
                "sonar": "e",
            },
        },
        {
            "sinkside": {"depth": "deep", "resource": "fuel"},
            "skyside": {"district": "founders", "cost": "", "deck": "s", "sonar": "nw"},
        },
    ]


def test_keys_enter_all_but_a_tile_s_edges_and_corners(player):
    page = player.open(EDITOR)
    turn_to(page, "Tiles")
    press(page, "Add a tile")
    page.keyboard.type("xxip")
    press(page, "Wedge se")
    page.keyboard.type("d414bc")
    press(page, "Deck sw")
    page.keyboard.type("nt2")
    page.keyboard.press("Control+b")
    first, second = saved(page)["tile"]
    assert first["sinkside"].items() >= {"toxicity": 2, "site": True, "wedges": {"se": "purple"}}.items()
    assert first["skyside"] == {
        "district": "delvers",
        "cost": "kelp water water",
        "deck": "sw",
        "building": True,
        "site": True,
    }
    assert second["skyside"] == {"district": "traders", "cost": "fuel", "deck": ""}


def test_each_warning_leads_to_its_place_and_many_do_not_hide_the_seats(player):
    page = player.open(EDITOR)
    turn_to(page, "Tiles")
    press(page, "Add a tile")
    turn_to(page, "Crew")
    press(page, "Add a card")
    enter(page, {"Skyside effects": "dive"})
    for words, title in [
        ("no deck and no cost", "Tile 1 of 1"),
        ("dive does nothing", "Card 7 of 7"),
        ("0 artifacts of the delvers", "No artifacts yet"),
        ("there is 1 ocean tile,", "Tile 1 of 1"),
    ]:
        page.locator("#findings li", has_text=words).get_by_role("button", name="Show").click()
        expect(page.locator("#entry-title")).to_contain_text(title)
    press(page, "Play with it")
    expect(page.get_by_role("button", name="Start", exact=True)).to_be_in_viewport()


def test_a_card_is_worded_as_it_is_typed_and_a_fault_leads_back_to_it(player):
    page = player.open(EDITOR)
    turn_to(page, "Crew")
    press(page, "Add a card")
    page.keyboard.type("<i>Pilot")
    enter(page, {"Sinkside effects": "draw 3 keep 2", "Add an effect to Sinkside effects": "toxicity -2"})
    expect(page.locator("#preview")).to_contain_text(re.compile("<i>Pilot.*Draw 3 tiles, keep 2.*Shed 2 toxicity"))
    enter(page, {"Skyside effects": "biuld 2"})
    expect(page.locator("#fields")).to_contain_text("as in 'build 2'")
    turn_to(page, "Tracks")
    page.locator("#findings").get_by_role("button", name="Show").click()
    expect(page.get_by_label("Skyside effects", exact=True)).to_have_attribute("aria-invalid", "true")
    turn_to(page, "Dice")
    press(page, "Undo")
    expect(page.get_by_label("Skyside effects", exact=True)).to_have_value("")
    expect(page.locator("#findings")).to_contain_text("The components are playable.")
    press(page, "Play with it")
    press(page, "Start")
    expect(page.locator("#dock.acting")).to_contain_text("Surveyor")


def test_rows_are_pasted_as_one_edit_and_faulty_ones_stay_to_be_mended(player):
    player.allow_failed_requests()
    page = player.open(EDITOR)
    turn_to(page, "Artifacts")
    page.evaluate(PASTE, "Bell\tspeakers\tpoints 2\tinfluence 1\nKey\ttrader\tpoints 3\tcurrency 2\n")
    press(page, "Take the rows")
    expect(page.get_by_role("dialog")).to_contain_text("Row 2, guild")
    rows = page.get_by_label("Rows", exact=True)
    rows.fill(rows.input_value().replace("trader", "traders"))
    press(page, "Take the rows")
    expect(page.locator("#entries button")).to_have_text(["Bell", "Key"])
    press(page, "Copy rows")
    expect(page.get_by_label("Rows", exact=True)).to_have_value(re.compile("Key\ttraders\tpoints 3"))
    press(page, "Cancel")
    press(page, "Undo")
    expect(page.locator("#entry-title")).to_contain_text("No artifacts yet")


def test_a_renamed_resource_is_followed_everywhere_and_the_sheets_follow_the_draft(player):
    page = player.open(EDITOR)
    start_from(page, "house")
    sheets = second_tab(player, "/sheets#" + page.url.partition("#")[2])
    expect(sheets.locator("#sheets")).to_contain_text("Gain 2 kelp")
    page.bring_to_front()
    enter(page, {"Resource": "Sea Weed"})
    page.keyboard.press("Enter")
    turn_to(page, "Tracks")
    enter(page, {"Prices": "$1 2, 3 4 5 6"})
    expect(page.locator("#fields")).to_contain_text("That is $5.")
    turn_to(page, "Tiles")
    press(page, "Paste rows")
    expect(page.get_by_role("dialog").get_by_role("definition").nth(1)).to_have_text("sea-weed")
    press(page, "Cancel")
    expect(sheets.locator("#sheets")).to_contain_text("Gain 2 sea-weed")
    box = saved(page)
    assert "kelp" not in str(box).replace("Kelp", "") and "house" not in box
    assert box["market"]["prices"] == [1, 2, 3, 4, 5, 6]

    sheets.emulate_media(media="print")
    expect(sheets.get_by_role("button", name="Print")).to_be_hidden()
    expect(sheets.get_by_role("link", name="Driftboard")).to_be_hidden()
    face = sheets.locator(".paper-crew > div > div").first.bounding_box()
    assert [face["width"], face["height"]] == pytest.approx([63 * MILLIMETER, 88 * MILLIMETER], abs=0.5)
    assert sheets.get_by_label("A ruler").bounding_box()["width"] == pytest.approx(102 * MILLIMETER, abs=0.5)


def test_on_a_phone_every_form_fits_and_a_broken_file_opens_as_text(visit):
    page = visit(**PHONE).open(EDITOR)
    start_from(page, "house-2")
    for tab in page.locator("#tabs button").all():
        tab.click()
        assert page.evaluate("document.documentElement.scrollWidth") <= 390, tab.inner_text()
        expect(page.get_by_role("button", name="Undo")).to_be_in_viewport()
    open_text(page, 'format = 1\nname = "Mine"\ncrew = 3\n')
    expect(page.get_by_label("The file's text")).to_have_value(re.compile("crew = 3"))
    expect(page.locator("#findings")).to_contain_text("Fault")
