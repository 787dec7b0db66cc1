import pytest
from browsing import PHONE
from editing import BOARDS, EDITOR, start_from, use
from playwright.sync_api import expect
from support import EDITIONS, ROOT

expect.set_options(timeout=120_000)


def play_on(player, server, until="Build with"):
    """Returns the map that the game got."""
    expect(player.page.locator("#findings")).to_contain_text("The board is playable")
    player.page.get_by_role("button", name="Play on it").click()
    player.begin()
    player.play_until(until)
    return server.http.get(player.page.url.replace("/table/", "/api/matches/") + "/record").json()["options"]["map"]


@pytest.mark.parametrize("rules", ["standard", "pack-ice"])
def test_draw_a_hex_board_and_play_on_it(player, server, rules):
    page = player.open(EDITOR)
    start_from(page, f"blank {rules}")
    use(page, "Mountain", "B2", "B3")
    use(page, "Town", "D4")
    use(page, "City", "A1", "C2", "F5", "H3")
    page.get_by_label("Name of H3").fill("Île <b>")
    use(page, "Wall", "E2/F2")
    use(page, "Water", "A1")
    expect(page.locator("#findings")).to_contain_text("A1 is water")
    page.get_by_role("button", name="Undo").click()
    if rules == "pack-ice":
        use(page, "Crack", "G1/H1")
        use(page, "Inland origin", "D6/D7")
    page.reload()
    board = play_on(player, server)
    assert (board["city"][3]["name"], board["walls"], board["grid"].count("^")) == ("Île <b>", ["E2/F2"], 2)
    assert rules == "standard" or (board["cracks"], board["natural_cracks"]) == (["G1/H1"], ["D6/D7"])
    player.click("#board [aria-label^=Hex]")
    player.click("#controls .picture")


def test_draw_a_solar_system_and_play_on_it(player, server):
    page = player.open(EDITOR)
    start_from(page, "blank solar-system")
    use(page, "Planet", (0, -150), (0, 150), (0, -300))
    use(page, "Moon", (170, 10))
    use(
        page,
        "Link space",
        "sun",
        "planet1",
        "planet1",
        "moon1",
        "moon1",
        "planet2",
        "planet1",
        "planet3",
        "sun",
        "planet2",
    )
    board = play_on(player, server, "lit link")
    assert board["orbit"][0]["stops"] == ["planet1", "moon1", "planet2"] and len(board["links"]) == 5
    player.click("#board [aria-label^=Build]")


@pytest.mark.parametrize("name", BOARDS)
def test_loading_and_saving_a_shipped_board_changes_nothing(player, name):
    page = player.open(EDITOR)
    page.set_input_files("#open", BOARDS[name])
    expect(page.get_by_label("Map name")).not_to_have_value("My board")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as TOML").click()
    assert download.value.path().read_bytes() == BOARDS[name].read_bytes()


def test_a_file_that_is_chosen_before_the_editor_is_ready_is_opened(player):
    page, held = player.page, []
    page.route("**/api/games", lambda route: held.append(route))
    with page.expect_request("**/api/games"):
        player.open(EDITOR)
    page.set_input_files("#open", BOARDS["standard"])
    held.pop().continue_()
    expect(page.get_by_label("Map name")).to_have_value("Merrow Vale")


def test_a_photo_stays_in_the_browser_and_survives_a_reload(player, tmp_path):
    page, sent = player.open(EDITOR), []
    page.screenshot(path=tmp_path / "photo.png")
    page.on("request", lambda request: sent.append(len(request.post_data_buffer or b"")))
    page.set_input_files("#photo-file", tmp_path / "photo.png")
    expect(page.get_by_label("Board opacity")).to_be_visible()
    page.reload()
    expect(page.locator("#findings")).to_contain_text("no cities")
    assert page.get_attribute("#photo", "href").startswith("data:image") and max(sent) < 1000


@pytest.mark.slow
def test_a_study_from_the_editor_in_one_click(player):
    page = player.open(EDITOR)
    use(page, "City", "A1", "C2")
    page.get_by_role("button", name="Study it in the lab").click()
    expect(page.locator("#findings")).to_contain_text("map = My board")


@pytest.mark.slow
def test_a_small_study_its_report_and_one_of_its_games(player):
    page = player.open("/lab")
    page.get_by_label("Games", exact=True).fill("10")
    page.get_by_label("Option to vary").select_option("goal")
    page.get_by_label("Its values").fill("2, 4")
    expect(page.locator("#estimate")).to_contain_text("40 bot games in all, with 10 for each of 2 variants")
    page.get_by_role("button", name="Start the study").click()
    expect(page.locator("#findings")).to_contain_text("goal=4")
    report = page.get_attribute("#report", "href")
    page.get_by_text("Its games").click()
    page.get_by_label("Variant", exact=True).select_option(label="Points to win: 4")
    expect(page.locator("#shown")).to_have_text("1 to 10 of 10")
    page.get_by_label("Open game 20").click()
    page.get_by_role("button", name="To the end").click()
    expect(page.locator("#result")).to_be_visible()
    expect(page.get_by_role("heading", name="Game 20")).to_be_visible()
    assert player.open(report).locator(".chart").count() > 5 and player.serious_faults() == []
    page.locator(".overview a").first.click()
    expect(page.get_by_role("button", name="To the end")).to_be_visible()
    player.open("/lab").get_by_role("button", name="Delete").first.click()
    page.get_by_role("button", name="Delete it").click()
    expect(page.locator(f"[data-study='{report.split('/')[3]}']")).to_have_count(0)


def test_content_is_uploaded_on_the_home_page_and_a_fault_is_named(player, tmp_path):
    page = player.open("/")
    (bad := tmp_path / "bad.toml").write_text(BOARDS["standard"].read_text().replace("C2", "A1"))
    page.set_input_files("#file", bad)
    expect(page.locator("#file-fault")).to_contain_text("A1 is water")
    assert "422" in player.errors.pop()
    for path in (BOARDS["solar-system"], ROOT / "src/driftboard/games/flotilla/content/house.toml"):
        player.open("/").set_input_files("#file", path)
        player.begin()


@pytest.mark.slow
@pytest.mark.parametrize("look", [{}, {**PHONE, "color_scheme": "dark"}], ids=["laptop", "dark phone"])
def test_axe_finds_no_serious_fault_on_any_page(visit, look):
    player = visit(**look)
    for path in ["/lab", EDITOR, *(f"/rules/{name}/{key}" for key, (name, _) in EDITIONS.items()), "/"]:
        player.open(path).wait_for_load_state("networkidle")
        assert (path, player.serious_faults()) == (path, [])
        assert player.page.evaluate("document.documentElement.scrollWidth") <= player.page.viewport_size["width"]
    player.page.get_by_label("Play Ice Miners").click()
    player.page.get_by_text("Options", exact=True).click()
    assert player.serious_faults() == []
