"""Three friends, one phone, a bot and the cardboard."""

import pytest
from browsing import PHONE
from playwright.sync_api import expect
from servers import Match
from support import load

import driftboard

expect.set_options(timeout=60_000)

COLORS = ["red", "blue", "purple", "yellow", "black"]
CUBES = [color for _ in range(4) for color in COLORS for _ in range(3)] + COLORS * 4
DICE = [1, 1, 4, 6, 2, 2, 2, 5]
DOUBLE_TAP = 500  # milliseconds within which a tap on something new counts as the last one's repeat


def middle_of(page, move):
    box = page.locator(f""".keypad [data-moves='["{move}"]']""").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def rattle_off(phone, moves, then):
    """Taps at the places where the keys lay at first, with no wait for the server."""
    places = {move: middle_of(phone.page, move) for move in set(moves)}
    phone.page.wait_for_timeout(DOUBLE_TAP)
    for move in moves:
        phone.press(*places[move])
    phone.page.wait_for_selector(then)


def enter_cubes(phone, colors, last):
    then = f"#prompt:has-text('Cube {last + 1} of')" if last < len(CUBES) else "#turn:has-text('your turn')"
    rattle_off(phone, [f"cube {color}" for color in colors], then)


def copy_all(phone):
    """The sentences that were on show when each "Done" was pressed."""
    page, read = phone.page, []
    while page.is_visible("#directions"):
        page.wait_for_selector("#directions .primary:enabled")
        assert page.eval_on_selector("#directions ol", "list => list.scrollHeight <= list.clientHeight + 1")
        read += page.locator("#directions li").all_text_contents()
        page.get_by_role("button", name="Done", exact=True).click()
    return read


def set_up(phone, watcher, match, server, assert_sound):
    page = phone.page
    page.wait_for_selector("#directions")
    assert "Set the turn order: Ann, <i>Bo</i>, Cy, Easy bot 4." in copy_all(phone)
    enter_cubes(phone, [*CUBES[:4], "black", *CUBES[5:13], "red"], 14)
    phone.click("#undo")
    expect(page.locator("#prompt")).to_have_text("Cube 14 of 80: goods display, column light 5, row 2.")
    assert phone.visible_faults() == []

    phone.click("#entries button:has-text('blue')")
    phone.click("[aria-label='The entry before']")
    expect(page.locator("#entered")).to_contain_text("Entered: black")
    assert_sound()
    phone.click(".keypad button:has-text('blue')")
    enter_cubes(phone, CUBES[13:75], 75)
    assert " on " in phone.prompt() and phone.visible_faults() == []

    expect(watcher.open(f"/table/{match.id}").locator("#title")).to_have_text("Real table")
    server.kill()
    expect(page.locator("#offline")).to_be_visible()
    server.start()
    match.http = server.http
    expect(page.locator("#offline")).to_be_hidden()
    enter_cubes(phone, CUBES[75:], 80)


def choose(phone):
    """Something that spends nothing."""
    idle = ["shares 0", "drop", "choose engineer", "choose first-move", "choose turn-order", "choose first-build"]
    keys = [f"""#controls [data-moves='["{move}"]']""" for move in [*idle, "done", "locomotive", "skip"]]
    phone.click(next(key for key in [*keys, "#controls [data-moves]"] if phone.has(key)), ready="#table")


@pytest.mark.slow
def test_three_friends_and_a_bot_play_pack_ice_on_the_cardboard(visit, serve, database):
    server, game = serve(database), load("pack-ice")
    seats, names = ["human"] * 3 + ["easy"], ["Ann", "<i>Bo</i>", "Cy"]
    match = Match(server.http, game.name, seats, options=game.options, names=names, chance="table", pace=0)
    phone, watcher = visit(server.url, **PHONE), visit(server.url, **PHONE)
    page = phone.open(f"/table/{match.id}#" + "&".join(f"seat={token}" for token in match.tokens[:3]))
    for person in (phone, watcher):
        person.allow_errors("net::ERR", "WebSocket")  # while the server is down

    def assert_sound():
        assert phone.visible_faults() == []
        assert database.startswith("postgres") or phone.serious_faults() == []  # it is slow, and knows no database

    set_up(phone, watcher, match, server, assert_sound)
    assert match.moves() == [f"cube {color}" for color in CUBES]

    phone.touch, read, has_reloaded = False, [], False  # a mouse need not wait out a double tap
    while "Round 2" not in page.inner_text("#status"):
        page.wait_for_selector("#dock.acting", state="attached")
        if page.is_visible("#directions h2:has-text('builds')") and not has_reloaded:
            page.reload()
            expect(page.locator("#directions")).to_contain_text("Easy bot 4 builds")
            assert phone.has("#directed > *")
            assert_sound()
            has_reloaded = True
        if page.is_visible("#directions"):
            page.wait_for_selector("#directions .primary:enabled")
            read += page.locator("#directions li").all_text_contents()
            page.get_by_role("button", name="Done", exact=True).click()
            continue
        read += page.locator("#chores li").all_text_contents()
        if "Growth: light die 1" in phone.prompt():
            assert phone.visible_faults() == []
            phone.touch = True
            rattle_off(phone, [f"die {pips}" for pips in DICE], "#directions")
            phone.touch = False
        elif phone.has(".keypad"):
            phone.click(".keypad [data-moves]", ready="#table")
        else:
            choose(phone)
    read += copy_all(phone) + page.locator("#chores li").all_text_contents()

    told = [item for item in match.get("/scene", seat=0)["to_copy"] if item["step"] >= 0]
    assert has_reloaded and [item["text"] for item in told if item["text"] not in " ".join(read)] == []
    assert {"Round 1 · Payday", "Round 1 · Growth"} <= {item["heading"] for item in told}
    assert driftboard.Record.from_dict(match.get("/record")).replay().round == 2
    expect(watcher.page.locator("#status")).to_contain_text("Round 2")
    assert not watcher.has(".keypad") and not watcher.page.is_visible("#directions")


@pytest.mark.slow
def test_each_phone_keeps_its_own_place_and_is_told_what_to_take_back(visit, server):
    match = Match(server.http, chance="table", names=["Ann", "Bo"])
    first, second = visit(viewport=PHONE["viewport"]), visit(viewport=PHONE["viewport"])
    for seat, person in enumerate((first, second)):
        person.open(f"/table/{match.id}#seat={match.tokens[seat]}").wait_for_selector("#directions")
        copy_all(person)
    first.click("#leaving button:has-text('This one')", ready="#directions")
    (laid,) = copy_all(first)
    first.click(".keypad [data-moves]")
    expect(second.page.locator("#directions li")).to_have_text(laid)

    first.click("#undo")
    first.click("#undo", ready="#directions")
    expect(first.page.locator("#directions h2")).to_have_text("Take these back")
    assert copy_all(first) == [f"Reverse this: {laid}"]
    expect(second.page.locator("#directions")).to_be_hidden()

    # The second tap was meant for the pyramid, and lands on the die's keys before they have gone.
    first.click("#leaving button:has-text('The rest')", ready="#directions")
    match.move(), match.move()
    first.page.get_by_role("button", name="All done").click()
    first.page.wait_for_selector("[data-series=die]")
    first.page.eval_on_selector_all(".keypad button", "keys => [keys[2].click(), keys[0].click()]")
    expect(first.page.locator("#toast")).to_contain_text("Your last tap was not entered")
    assert match.moves()[22:] == ["die 3"]
