"""What the table does in any game: phones, previews, late advice, motion, and browsers that lack something."""

import pytest
from browsing import LANDSCAPE, PHONE, in_phase, sit_where
from playwright.sync_api import expect
from servers import Match
from support import bot_game, moves_until

expect.set_options(timeout=60_000)
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("blocked", "SecurityError"); } });"""
NO_POPOVER = "for (const name of ['togglePopover', 'showPopover', 'hidePopover']) delete HTMLElement.prototype[name];"
# Notes what is animated, and each sound that is made.
WATCH_MOTION = """window.moved = []; window.sounds = 0;
const { animate } = Element.prototype, { start } = OscillatorNode.prototype;
Element.prototype.animate = function (...how) {
  moved.push(this.closest("#effects, #tray")?.id ?? this.getAttribute("class"));
  return animate.apply(this, how);
};
OscillatorNode.prototype.start = function (when) { sounds++; start.call(this, when); };"""


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def last_move_of_a_game(player, server):
    """At a table where the one move `winning` ends the game."""
    record = bot_game("ice-miners", goal=2)
    return player.sit(server.http, record, record.moves[:-1]), record.moves[-1]


def test_the_measure_finds_what_it_looks_for(visit, server):
    player = visit(**PHONE)
    sit_where(player, server, "ice-miners", lambda state: True)
    assert player.visible_faults() == []
    player.run("""() => {
      document.getElementById("top").innerHTML = `<text x="0" y="0">one</text><text x="5" y="0">two</text>
        <text x="9000">far</text><text y="99">low</text><circle cy="95" r="40"/><circle r="9" role="button"/>`;
      document.getElementById("prompt").style.translate = "0 900px";
      document.querySelector("#tabs button").style.maxWidth = "25px";
    }""")
    found = " ".join(player.visible_faults())
    for fault in ("overlap", '"far" is cut off', '"low" is under', "the target", "#prompt is not", "is clipped"):
        assert fault in found


@pytest.mark.parametrize("screen", [PHONE, LANDSCAPE], ids=["upright", "landscape"])
@pytest.mark.slow
def test_sheets_leave_the_board_and_the_prompt_in_view(visit, server, screen):
    player = visit(**screen)
    page = player.page
    sit_where(player, server, "standard", in_phase("move", 4))
    for tab, content in [("Players", "#seats .seat"), ("Table", "#panels .panel"), ("Log", "#log .turn")]:
        expect(page.locator(content).first).to_be_hidden()
        page.get_by_role("button", name=tab, exact=True).tap()
        expect(page.locator(content).first).to_be_in_viewport()
        assert player.visible_faults() == player.serious_faults() == []
    player.click("#back", ready="#now:visible")
    assert player.visible_faults() == [] and player.prompt()
    player.click("#now")
    page.mouse.wheel(0, 500)
    expect(page.locator("#controls button").first).to_be_in_viewport()
    assert player.visible_faults() == []


def test_a_tap_previews_and_a_double_tap_does_no_more(visit, server):
    player = visit(**PHONE)
    page = player.page
    match = sit_where(player, server, "ice-miners", lambda state: True)
    before, prompt = match.moves(), player.prompt()
    place = middle(page.locator("#board [data-moves]").nth(3))
    player.double_tap(*place)
    expect(page.locator("#board [data-ghost].shown")).to_have_count(1)
    page.get_by_label("Cancel").tap()
    assert match.moves() == before and player.prompt() == prompt and not player.has(".shown")
    page.touchscreen.tap(*place)
    page.get_by_role("button", name="Confirm").tap()
    expect(page.locator("#log")).to_contain_text("sinks a drill")
    assert len(match.moves()) == len(before) + 1


def test_a_double_click_does_not_answer_a_warning_or_play_what_it_uncovers(player, server):
    page = player.page
    match = sit_where(player, server, "standard", in_phase("build"))
    before = match.moves()
    page.locator("#board [aria-label^=Hex]").first.dblclick()
    expect(page.locator("#prompt")).to_contain_text("Choose a tile")
    # Wherever the dialog opens, its button may lie under the pointer.
    page.evaluate("""() => {
      const control = document.querySelector("#controls [data-moves]");
      const click = (node, detail) =>
        node.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail }));
      control.dataset.confirm = "Really?";
      click(control, 1);
      click(document.querySelector("dialog .primary"), 2);
    }""")
    page.get_by_role("button", name="Cancel").click()
    assert match.moves() == before


def test_a_late_hint_is_dropped_and_a_played_one_warns(player, server):
    page, held = player.page, []
    match = Match(server.http, names=["Ann", "Bo"], hints=True)
    match.move(), match.move()
    player.open(f"/table/{match.id}#seat={match.tokens[0]}").wait_for_selector("#dock.acting")
    version = int(player.shown().split()[0])
    move = page.locator("#board [data-moves]").first.evaluate("node => JSON.parse(node.dataset.moves)")
    hint = {"version": version, "moves": move, "text": "Drill.", "reason": "", "marks": "", "confirm": "Really?"}
    page.route("**/hint", lambda route: held.append(route))

    def ask():
        with page.expect_request("**/hint"):
            page.get_by_role("button", name="Hint").click()

    ask()
    player.click("#back", ready="#now:visible")
    held.pop().fulfill(json=hint)
    expect(page.locator("#hint")).to_have_text("Hint")
    assert page.is_hidden("#hinted")
    player.click("#now")
    ask()
    page.wait_for_timeout(100)
    held.pop().fulfill(json=hint)
    page.get_by_role("button", name="Play it").click()
    expect(page.locator("dialog")).to_contain_text("Really?")
    assert int(player.shown().split()[0]) == version


@pytest.mark.parametrize("late", [False, True], ids=["shown", "still under way"])
def test_a_review_goes_away_after_an_undo(visit, server, late):
    player, held = visit(**PHONE), []
    page = player.page
    match, winning = last_move_of_a_game(player, server)
    match.move(winning)
    page.route("**/review", lambda route: held.append(route))
    with page.expect_request("**/review"):
        page.get_by_role("button", name="Review the game").tap()
    expect(page.locator("#reviewed")).to_be_in_viewport()
    review = {"chart": "", "mistakes": [], "judged": 1}
    if not late:
        held.pop().fulfill(json=review)
        expect(page.locator("#reviewed")).to_contain_text("costly")
    page.click("#undo")
    player.click("#request .primary", ready="#dock.acting")
    if late:
        with page.expect_response("**/review"):
            held.pop().fulfill(json=review)
    assert page.is_hidden("#reviewed") and page.is_hidden("[data-sheet=reviewed]")
    expect(page.locator("#controls button").first).to_be_in_viewport()


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_delivery_moves_and_sounds_unless_the_player_objects(visit, server, motion):
    player = visit(reduced_motion=motion)
    page = player.page
    player.context.add_init_script(WATCH_MOTION)
    sit_where(player, server, "standard", in_phase("move", 5))
    player.click("#controls [data-preview]")
    page.wait_for_function("() => sounds > 0")
    if motion == "no-preference":
        page.wait_for_function("() => moved.includes('effects') && moved.includes('flying')")
    page.get_by_label("Sounds").click()
    page.reload()
    page.wait_for_selector("#dock.acting")
    expect(page.get_by_label("Sounds")).to_have_attribute("aria-pressed", "false")
    player.click("#controls [data-preview]")
    page.wait_for_timeout(800)
    assert page.evaluate("[sounds, moved.length > 0]") == [0, motion == "no-preference"]


def test_since_your_last_turn_replays_the_others_moves_and_returns(player, server):
    record = bot_game("standard")
    moves = moves_until(record, lambda state: state.to_move == 0)
    match = Match(server.http, "age-of-steam", ["human"] * record.game.players, moves=moves, names=["Ann"])
    page = player.open(f"/table/{match.id}#seat={match.tokens[0]}")
    page.wait_for_selector("#dock.acting")
    assert page.is_hidden("#recap")
    for _ in range(3):
        match.move()
    page.wait_for_selector(f"#table[data-shown^='{match.get()['version']} ']")
    present = player.shown()
    page.get_by_role("button", name="Since your last turn").click()
    for line in match.get("/log")["log"][-2:]:
        expect(page.locator("#prompt")).to_contain_text(line["text"])
    expect(page.locator("#now")).to_be_hidden()
    assert player.shown() == present


def test_deliveries_and_a_trial_build_while_waiting(player, server):
    record = bot_game("standard")
    moves = moves_until(record, lambda state: state.round == 5 and state.to_move == 1)
    match = Match(server.http, "age-of-steam", ["human"] * record.game.players, moves=moves, names=["Ann"])
    page = player.open(f"/table/{match.id}#seat={match.tokens[0]}")
    page.wait_for_selector("#table[data-shown]")
    player.click("#controls button:has-text('Try a build')", ready="#table")
    player.click("#board [aria-label^=Hex]", ready="#table")
    player.click("#controls .picture", ready="#table")
    assert page.is_hidden("#undo")
    assert "$" in player.prompt() and match.moves() == moves and not player.has("[data-moves]")
    while match.get()["to_move"] != 0:
        match.move()
    page.wait_for_selector("#dock.acting")
    assert player.shown().endswith(" ") and player.has("#controls [data-moves]")


def test_the_options_in_force_are_in_the_menu(player):
    player.start("Ice Miners", **{"Points to win": 3})
    player.page.get_by_role("button", name="More", exact=True).click()
    expect(player.page.get_by_role("row", name="Points to win")).to_contain_text("3 (changed)")
    assert player.serious_faults() == []


def test_without_storage_or_popovers_a_table_plays_and_survives_a_reload(player):
    page = player.page
    player.context.add_init_script(NO_STORAGE + NO_POPOVER)
    player.start("Ice Miners", "here", "friend")
    link = page.get_by_label("Seat 2, for a friend").input_value()
    expect(page.locator("#toast")).to_contain_text("stores nothing")
    page.reload()
    page.get_by_role("button", name="Not now").click()
    page.get_by_role("button", name="Invite").click()
    expect(page.get_by_label("Seat 2, for a friend")).to_have_value(link)
    player.context.clear_cookies()
    player.open("/").goto(link)
    page.get_by_role("button", name="Not now").click()
    player.click("#board [data-moves]", ready="#table")
    page.locator("#seats [data-tip]").first.click()
    expect(page.locator("#tip")).to_be_visible()
    expect(player.open("/editor/age-of-steam").locator("#findings")).to_contain_text("no cities")
    expect(player.open("/lab").get_by_label("Players")).to_have_value("2")


def test_an_old_browser_is_told_plainly(player):
    expect(player.open("/").locator("#unsupported")).to_be_hidden()
    player.context.add_init_script("delete window.HTMLDialogElement")
    expect(player.open("/").get_by_role("alert").first).to_contain_text("too old for Driftboard")
    assert player.page.is_hidden("main")


def test_escape_drops_a_selection_made_by_mouse_and_puts_a_hint_away(player, server):
    page = player.page
    record = bot_game("standard")
    moves = moves_until(record, lambda state: state.to_move == 0 and state.phase_name() == "build")
    match = Match(server.http, "age-of-steam", ["human", "easy", "easy"], moves=moves, names=["Ann"])
    player.open(f"/table/{match.id}#seat={match.tokens[0]}").get_by_role("button", name="Hint").click()
    expect(page.locator("#hinted")).to_be_visible()
    plain = player.shown()
    player.click("#board [aria-label^=Hex]")
    expect(page.get_by_role("button", name="Done building")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(page.locator("#table")).to_have_attribute("data-shown", plain)
    assert page.is_hidden("#hinted")


def test_planets_wait_for_the_growth_dice_before_they_move(visit, server):
    player = visit(reduced_motion="no-preference")
    record = bot_game("solar-system")
    moves = moves_until(record, lambda s: s.round == 3 and s.phase_name() == "move" and len(s.queue) == 1)
    player.sit(server.http, record, moves)
    player.click("#controls button:has-text('Skip')")
    states = """() => [...new Set(document.getAnimations()
      .filter(({ effect }) => effect.target.matches("[data-key^=planet]")).map((one) => one.playState))].join()"""
    expect(player.page.locator("#tray")).to_contain_text("Goods growth")
    assert player.run(states) == "paused"
    player.page.wait_for_function(f"() => ({states})() === 'running'")


def test_a_patched_drawing_is_the_one_that_was_sent(player, server):
    match = sit_where(player, server, "flotilla", in_phase("play", after=12))
    same = """(scene) => [["art", scene.board], ["top", scene.top]].every(([id, markup]) => {
      const sent = document.getElementById(id).cloneNode();
      sent.innerHTML = markup;
      return sent.isEqualNode(document.getElementById(id));
    })"""
    for _ in range(8):
        match.move()
        player.page.wait_for_selector(f"#table[data-shown^='{match.get()['version']} ']")
        assert player.run(same, match.get("/scene", seat=[0, 1, 2]))
