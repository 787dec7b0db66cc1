import pytest
from browsing import PHONE, in_phase, sit_where
from playwright.sync_api import expect
from support import EDITIONS, bot_game, moves_until

import driftboard
from driftboard.games.age_of_steam.maps.standard.rules import runs
from driftboard.games.age_of_steam.rules.steps.build import urbanize_actions
from driftboard.games.flotilla.rules.effects import PLAY, TRANSACTIONS

expect.set_options(timeout=60_000)


def test_a_whole_game_of_ice_miners_and_its_review_history_record_and_branch(player, tmp_path):
    page = player.page
    player.start("Ice Miners", "here", "easy", **{"Points to win": 3, "before a stall": 8})
    player.play_until()
    expect(page.locator("#result")).to_contain_text("Score")
    page.get_by_role("button", name="Review the game").click()
    player.click("#reviewed [data-step]", 3, ready="#branch:visible")
    assert player.serious_faults() == []
    step = int(player.shown().split()[1])
    player.click("#back", ready="#branch:visible")
    assert int(player.shown().split()[1]) < step
    page.get_by_role("button", name="More").click()
    with page.expect_download() as download:
        page.get_by_text("Download the record").click()
    download.value.save_as(saved := tmp_path / "game.json")
    assert driftboard.read_record(saved).replay().ending()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Play on from here").click()
    with page.expect_navigation():
        page.get_by_role("button", name="Start", exact=True).click()
    page.wait_for_selector("#dock.acting")
    expect(player.open("/").locator("#my-games")).to_contain_text("Your turn")
    page.set_input_files("#file", saved)
    page.get_by_role("button", name="To the end").click()
    expect(page.locator("#result")).to_be_visible()


@pytest.mark.slow
def test_a_full_round_of_age_of_steam_and_then_the_game_with_bots_to_its_end(player):
    page = player.page
    player.start("Age of Steam", "here", *["easy"] * 5)
    page.wait_for_selector("#dock.acting")
    player.click("#controls button:has-text('2 shares')")
    player.play_until("Build with")
    player.click("#board [data-pick=O11]")
    assert "No tile fits on O11: new track must start from a city" in player.prompt()
    player.click("#controls button:has-text('Back')")
    player.click("#board [aria-label^=Hex]")
    page.locator("#controls .picture").first.hover()
    expect(page.locator("#board [data-ghost].shown")).to_have_count(1)
    player.click("#controls .picture")
    expect(page.locator("#log li").first).to_contain_text("Player 1 ")
    player.click("#undo")
    assert "$20" in player.prompt()
    player.play_until("Issue shares")
    assert "Round 2" in page.inner_text("#status") and "forecast" in page.inner_text("#seats")
    player.play_until()
    expect(page.locator("#result")).to_contain_text("Track")


def test_drawing_a_route_and_delivering_a_cube(player, server):
    match = sit_where(player, server, "standard", in_phase("build"))
    player.click("#board [data-pick=C2]")
    player.click("#board [aria-label^='Build to Fellby']")
    assert [move.split()[0] for move in match.moves()[-2:]] == ["lay", "lay"]
    match = sit_where(player, server, "standard", in_phase("move", 4))
    before = len(match.moves())
    player.click("#board [aria-label^='Deliveries from']")
    player.click("#controls [data-preview]")
    assert [move.split()[0] for move in match.moves()[before : before + 2]] == ["ship", "via"]


def test_a_phone_zooms_in_on_a_chosen_hex_and_out_again(visit, server):
    player = visit(**PHONE)
    sit_where(player, server, "standard", in_phase("build"))

    def width():
        return float(player.page.get_attribute("#board", "viewBox").split()[2])

    whole = width()
    player.click("#board [aria-label^=Hex]")
    assert width() < whole / 2
    player.click("#controls button:has-text('Back')")
    assert width() == whole


def test_the_panel_that_a_decision_needs_is_in_sight(player, server):
    sit_where(player, server, "flotilla", lambda s: s.task.kind == TRANSACTIONS and len(s.legal_actions()) > 1)
    expect(player.page.get_by_role("heading", name="Market")).to_be_in_viewport()
    player.page.get_by_role("button", name="Tracks").click()
    expect(player.page.get_by_role("heading", name="Tracks")).to_be_in_viewport()


def test_warnings_before_losing_a_section_or_going_bankrupt(player, server):
    sit_where(player, server, "standard", lambda s: in_phase("build", 2)(s) and runs.neglected_ends(s), "random")
    player.click("#controls .primary")
    sit_where(player, server, "standard", in_phase("auction"))
    player.click("#controls [aria-label='Higher bids']")
    player.click("#controls [data-moves]", -1)
    assert "unfinished section" in player.warnings[0] and "bankrupt" in player.warnings[1]


def test_production_by_clicks(player, server):
    record = bot_game("standard")
    moves = [*moves_until(record, in_phase("actions", 3)), "choose production"]
    state, bot = driftboard.Record(record.game, moves).replay(), driftboard.bot("easy", record.game, 1)
    while state.phase_name() != "production":
        action = bot.choose(state) if state.to_move >= 0 else state.legal_actions()[0]
        moves.append(state.notation(action))
        state.apply(action)
    match = player.sit(server.http, record, moves)
    player.click("#controls svg [data-moves]")
    assert match.moves()[-1].startswith("place")


def test_solar_system_links_moons_and_moving_planets(visit, server):
    player = visit(reduced_motion="no-preference")
    match = sit_where(player, server, "solar-system", lambda s: s.phase_name() == "build" and urbanize_actions(s))
    player.click("#board [aria-label='Urbanize Luna']")
    player.click("#controls [data-preview]")
    player.click("#board [aria-label^='Build Sun–Luna']")
    assert [move.split()[0] for move in match.moves()[-2:]] == ["urbanize", "link"]

    def planets():
        return player.page.eval_on_selector_all(
            "[data-key^=planet]", "all => all.map(p => p.dataset.at + p.textContent)"
        )

    now = planets()
    player.page.get_by_role("button", name="Next round's colors").click()
    expect(player.page.locator("#board")).to_contain_text("as they will be next round")
    foretold = planets()
    player.page.get_by_role("button", name="Next round's colors").click()
    player.play_until("Issue shares")
    assert planets() == foretold != now and player.has("[data-key^=planet][data-around]")


def test_pack_ice_cracks_by_clicks(player, server):
    match = sit_where(
        player, server, "pack-ice", lambda state: state.phase_name() == "cracks" and len(state.legal_actions()) > 1
    )
    assert "lengthens" in player.page.inner_text("#controls")
    while "The ice cracks" in player.prompt():
        player.click("#board [aria-label^=Crack]")
    assert (
        sum(move.startswith("crack") for move in match.moves()) == player.page.locator("[data-key^=disk]").count() >= 3
    )


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.slow
def test_each_kind_of_flotilla_card_on_each_side(player, server, side):
    for name in ("captain", "scholar", "herald", "peddler", "surveyor", "diver"):

        def is_ready(state, name=name):
            rich = not side or name != "surveyor" or (min(state.player.resources) > 1 and state.player.reserve)
            playable = state.task.kind == PLAY and state.is_legal(state.game.action(f"play {name}"))
            return state.round > 4 and state.player.side == side and playable and rich

        match = sit_where(player, server, "flotilla", is_ready)
        seat, before = match.get()["to_move"], len(match.moves())
        player.click(f"#controls .card:has(b:has-text('{name}'))")
        while match.get()["to_move"] == seat:
            choices = [
                "#controls :text('Place it')",
                "#board [role=button]",
                "#controls [data-moves]:not(.primary)",
                "#controls [data-moves]",
            ]
            player.click(next(choice for choice in choices if player.has(choice)))
        verbs = {move.split()[0] for move in match.moves()[before:]}
        expected = {
            "captain": "play" if side else "turn",
            "scholar": "copy",
            "herald": "influence",
            "surveyor": "place",
            "diver": "die",
        }
        assert expected[name] in verbs if name in expected else verbs & {"buy", "sell"}


@pytest.mark.parametrize("key", EDITIONS)
@pytest.mark.slow
def test_a_table_fits_a_laptop_and_is_played_by_keyboard(player, key):
    page = player.open("/")
    page.get_by_label(f"Learn {EDITIONS[key][1].title}").press("Enter")
    page.wait_for_selector("#dock.acting")
    assert player.serious_faults() == [] and page.evaluate("document.documentElement.scrollHeight") <= 768
    for _ in range(5):
        before = player.shown()
        while not page.evaluate(
            "document.activeElement.matches('[data-moves]:not([data-confirm]), #board [data-pick]')"
        ):
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        expect(page.locator("#table")).not_to_have_attribute("data-shown", before)
        page.wait_for_selector("#dock.acting, #result:visible")
    assert "our turn" in page.text_content("#announcer") or page.is_visible("#result")


def test_a_hint_shows_on_the_board_and_can_be_played(player):
    player.start("Ice Miners")
    player.page.get_by_role("button", name="Hint").click()
    expect(player.page.locator("#hinted")).to_contain_text("sinks a drill")
    assert player.has("#advice *")
    player.click("#hinted button")
    assert "Player 1 sinks a drill" in player.page.inner_text("#log")


def test_zoom_and_pan_play_no_move(player, server):
    match = sit_where(player, server, "ice-miners", lambda state: True)
    page, version = player.page, match.get()["version"]
    views = [page.get_attribute("#board", "viewBox")]
    page.get_by_label("Zoom in").click()
    views.append(page.get_attribute("#board", "viewBox"))
    page.mouse.move(680, 250), page.mouse.down(), page.mouse.move(720, 290, steps=4), page.mouse.up()
    assert len({*views, page.get_attribute("#board", "viewBox")}) == 3 and match.get()["version"] == version


def test_the_log_is_grouped_by_turn_and_reaches_back_to_the_start(player, server):
    page = player.page
    match = sit_where(player, server, "flotilla", in_phase("play", after=12))

    def shown():
        turns = page.eval_on_selector_all(
            "#log .turn", "all => all.map(turn => [...turn.querySelectorAll('h3, li')].map(line => line.textContent))"
        )
        return [(heading, text) for heading, *texts in reversed(turns) for text in texts]

    def whole():
        return [(line["turn"], line["text"]) for line in match.get("/log")["log"]]

    latest = shown()
    assert 0 < len(latest) < len(whole()) and latest == whole()[-len(latest) :]
    page.get_by_role("button", name="Whole log").click()
    expect(page.locator("#log h3").last).to_have_text("Setting up")
    before = shown()
    assert before == whole()
    player.click("#controls .card[data-moves]")
    assert shown() == whole() != before
    expect(page.locator("#earlier")).to_be_hidden()


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["desktop", "phone"])
def test_the_log_follows_a_look_back_and_the_return_to_the_game(visit, server, screen):
    player = visit(**screen)
    page = player.page
    match = sit_where(player, server, "flotilla", in_phase("play", after=12))
    lines = match.get("/log")["log"]

    def wait_until_in_view(step):
        page.wait_for_function(
            """(step) => {
              const frame = document.getElementById("log").getBoundingClientRect();
              const lines = [...document.querySelectorAll(`#log [data-step="${step}"]`)];
              const boxes = lines.map((line) => line.getBoundingClientRect());
              return boxes.some((box) => box.top >= frame.top && box.bottom <= frame.bottom);
            }""",
            arg=step,
        )

    def toggle_log():
        if player.touch:
            page.get_by_role("button", name="Log", exact=True).tap()

    toggle_log()
    page.locator("#time").fill("30")
    page.wait_for_selector("#now:visible")
    wait_until_in_view(int(player.shown().split()[1]))
    expect(page.locator("#log [data-step]")).to_have_count(len(lines))
    step = lines[len(lines) // 2]["step"]
    player.click(f"#log [data-step='{step}']", ready="#now:visible")
    wait_until_in_view(step)
    assert page.locator("#log .new").last.get_attribute("data-step") == str(step)
    player.click("#now")
    toggle_log()
    wait_until_in_view(lines[-1]["step"])
    expect(page.locator("#log [data-step]")).to_have_count(len(lines))
    page.locator("#log [data-step]").first.scroll_into_view_if_needed()
    toggle_log()
    player.click("#controls .card[data-moves]")
    toggle_log()
    wait_until_in_view(match.get("/log")["log"][-1]["step"])
