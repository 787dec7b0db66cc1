"""What a newcomer runs into in the editor and the lab."""

import re
import tomllib

import pytest
from browsing import PHONE
from editing import EDITOR, press, saved, saved_text, second_tab, start_from, use
from playwright.sync_api import expect

expect.set_options(timeout=60_000)


@pytest.mark.slow
def test_studies_are_listed_stopped_and_said_to_be_gone(player):
    player.page.route(
        "**/api/studies", lambda route: route.fulfill(json=[]) if route.request.method == "GET" else route.fallback()
    )
    page = player.open("/lab")
    page.get_by_label("Bots").select_option("medium")
    page.get_by_label("Games", exact=True).fill("2000")
    studies = page.locator("#studies li")
    for count in (1, 2):
        press(page, "Start the study")
        expect(studies.filter(has_text=re.compile("Running|Waiting"))).to_have_count(count)
    press(page, "Stop the study")
    expect(page.locator("#state")).to_have_text("The study was stopped.")
    page.get_by_role("link", name="Lab", exact=True).click()
    expect(page.locator("#running")).to_be_hidden()
    press(page, "Stop")
    expect(studies).to_contain_text(["Stopped", "Stopped"])
    earlier = studies.last.get_attribute("data-study")
    page.route(f"**/api/studies/{earlier}", lambda route: route.fulfill(status=404))
    studies.first.get_by_role("link").click()
    expect(page.locator("#state")).to_have_text("The study was stopped.")
    expect(studies).to_contain_text(["Stopped", "The server no longer has it"])
    player.allow_failed_requests()


def test_arrows_make_no_draft_and_success_clears_an_error(player):
    page = player.open(EDITOR)
    drafts = page.locator("#drafts option")
    expect(drafts).to_have_count(1)
    for key in ("ArrowDown", "ArrowDown", "ArrowUp"):
        page.get_by_label("Start from").press(key)
    page.get_by_role("button", name="Make the draft").dblclick()
    expect(drafts).to_have_count(2)
    press(page, "Play on it")
    expect(page.locator("#toast")).to_contain_text("Mend this first")
    player.run("for (let id = setTimeout(() => {}); id; id--) clearTimeout(id)")  # or the message would fade
    use(page, "City", "A1", "C2")
    expect(page.locator("#toast")).to_be_visible()
    press(page, "Play on it")
    expect(page.get_by_role("dialog")).to_be_visible()
    assert page.is_hidden("#toast")


def test_usual_goods_are_shown_and_not_saved_also_without_the_server(player, server):
    page = player.open(EDITOR)
    start_from(page, "blank solar-system")
    use(page, "Planet", (0, -150))
    page.get_by_label("Map name").fill('Île "<b>" \\')
    for column, usual in (("light-1", 2), ("light-3", 3)):
        page.get_by_label("Column").select_option(column)
        expect(page.get_by_label("Starting goods")).to_have_attribute("placeholder", str(usual))
        played = server.http.post("/api/files", content=saved_text(page)).json()["options"]["map"]
        assert played["planet"][0]["goods"] == usual
    board = saved(page)
    assert "goods" not in board["planet"][0]
    page.route("**/api/**", lambda route: route.abort())
    plain = saved_text(page)
    assert tomllib.loads(plain)["name"] == board["name"]
    assert server.http.post("/api/files/draft", content=plain).json()["draft"] == board
    player.allow_failed_requests()


def test_a_faulty_map_goes_from_the_home_page_to_the_editor_where_zoom_covers_nothing(visit):
    player = visit(**PHONE)
    page = player.open("/")
    text = 'format = 1\nname = "Île"\nplayers = [3]\ngrid = "- ."\ncity = [{ name = "A", hex = "A1", color = "red" }]'
    page.set_input_files("#file", {"name": "wet.toml", "mimeType": "text/plain", "buffer": text.encode("cp1252")})
    page.get_by_role("link", name="Mend it in the map editor").click()
    expect(page.locator("#findings")).to_contain_text("A1 is water")
    expect(page.get_by_label("Map name")).to_have_value("Île")
    board, zoom = (page.locator(part).bounding_box() for part in ("#board", ".zoom"))
    assert board["y"] + board["height"] <= zoom["y"]
    player.allow_failed_requests()


def test_a_draft_that_is_unknown_or_deleted_is_said_to_be(player):
    first = player.open(f"{EDITOR}#draft=zz")
    expect(first.locator("#toast")).to_contain_text("This browser has no such draft")
    second = second_tab(player)
    expect(second.locator("#drafts option")).to_have_count(1)
    press(second, "Delete")
    press(second, "Delete it")
    expect(first.locator("#toast")).to_contain_text("“My board” was deleted in another tab")
    expect(first.locator("#drafts option:checked")).to_have_text("My board (deleted)")
