import pytest
from playwright.sync_api import expect
from servers import Match

expect.set_options(timeout=60_000)


@pytest.mark.slow
def test_two_people_play_one_game_through_a_server_restart(visit, serve, sqlite):
    server = serve(sqlite)
    host, guest, watcher = visit(server.url), visit(server.url), visit(server.url)
    host.start("Ice Miners", "here", "friend", **{"Points to win": 2, "before a stall": 4})
    link = host.page.get_by_label("Seat 2, for a friend").input_value()
    host.page.get_by_text("QR code").first.click()
    expect(host.page.locator("dialog img[src]")).to_be_visible()
    assert host.serious_faults() == []
    watcher.page.goto(host.page.get_by_label("For spectators").input_value())
    host.page.keyboard.press("Escape")
    guest.page.goto(link)
    guest.page.get_by_label("Your name").fill("<i>Bo</i>")
    guest.page.get_by_role("button", name="Save").click()
    expect(host.page.locator("#turn")).to_contain_text("<i>Bo</i> is placing a drill")
    assert "#" not in guest.page.url and guest.page.title().startswith("● Your turn")
    guest.page.get_by_label("Message", exact=True).fill("<b>hello</b>")
    guest.page.get_by_role("button", name="Send").click()
    expect(host.page.locator("#chat li span")).to_have_text("<i>Bo</i>: <b>hello</b>")

    moves = 0
    match = server.http.base_url.join(host.page.url.replace("/table/", "/api/matches/"))
    while not (view := server.http.get(match).json())["over"]:
        mover = [host, guest][view["to_move"]]
        mover.page.wait_for_selector(f"#table[data-shown^='{view['version']} '] #dock.acting")
        mover.click("#controls [data-moves], #board [data-moves]", ready="#table")
        if (moves := moves + 1) == 4:
            server.kill()
            expect(guest.page.locator("#offline")).to_be_visible()
            server.start()
    assert moves > 4 and not watcher.has("[data-moves]")
    for person in (host, guest, watcher):
        expect(person.page.locator("#result")).to_be_visible()
        person.allow_errors("net::ERR", "WebSocket")  # while it was down


@pytest.mark.slow
def test_ten_tabs_follow_and_a_double_click_moves_once(player, server):
    match = Match(server.http, names=["Ann", "Bo"])
    tabs = [player.context.new_page() for _ in range(10)]
    for tab in tabs:
        tab.goto(f"{server.url}/table/{match.id}#seat={match.tokens[0]}&seat={match.tokens[1]}")
        tab.wait_for_selector("#dock.acting")
    tabs[-1].locator("#board [data-moves]").first.dblclick()
    for tab in tabs:
        expect(tab.locator("#turn")).to_contain_text("Ann, your turn")
    assert match.moves()[20:] == ["drill 1"]


def test_a_guest_chats_after_a_name_that_was_slow_to_save(player, server):
    match = Match(server.http)
    player.context.add_init_script("""
        const quickly = fetch;
        const pause = (address) => new Promise((go) => setTimeout(go, address.endsWith("/me/name") ? 1000 : 0));
        window.fetch = (address, how) => pause(address).then(() => quickly(address, how));
    """)
    page = player.open(f"/table/{match.id}#seat={match.tokens[1]}")
    page.get_by_label("Your name").fill("Bo")
    page.get_by_role("button", name="Save").click()
    page.get_by_label("Message", exact=True).fill("hello")
    page.get_by_role("button", name="Send").click()
    expect(page.locator("#chat li span")).to_have_text("Bo: hello")


def test_a_stale_client_is_told_and_recovers(player, server):
    match = Match(server.http, names=["Ann", "Bo"])
    player.hear_no_news()
    player.open(f"/table/{match.id}#seat={match.tokens[0]}&seat={match.tokens[1]}").wait_for_selector("#dock.acting")
    match.move("drill 9")
    player.click("#board [data-moves]")
    expect(player.page.locator("#toast")).to_contain_text("had moved on")
    assert match.moves()[20:] == ["drill 9"] and "Ann" in player.page.inner_text("#turn")
    assert "409" in player.errors.pop()


def test_undo_by_consent_and_deleting_the_table(visit, server):
    match = Match(server.http, seats=["human"] * 3, names=["Ann", "Bo", "Cy"])
    match.move(), match.move()
    asker, others = visit(), visit()
    asker.open(f"/table/{match.id}#seat={match.tokens[2]}").get_by_role("button", name="Undo").click()
    others.open(f"/table/{match.id}#seat={match.tokens[0]}&seat={match.tokens[1]}").get_by_role(
        "button", name="Agree"
    ).click()
    expect(asker.page.locator("#turn")).to_contain_text("Your turn")
    others.start("Ice Miners")
    table = others.page.url.replace("/table/", "/api/matches/")
    for name in ("More", "Delete this table", "Delete"):
        others.page.get_by_role("button", name=name, exact=True).click()
    others.page.wait_for_url(server.url + "/")
    assert server.http.get(table).status_code == 404
