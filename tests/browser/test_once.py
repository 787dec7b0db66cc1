"""What is clicked twice is done once, and what fails is neither lost nor stuck."""

import pytest
from browsing import READY, in_phase, sit_where
from playwright.sync_api import expect
from servers import Match
from support import bot_game

expect.set_options(timeout=60_000)
HINT = {"moves": ["drill 1"], "text": "Drill.", "marks": "", "confirm": "", "reason": "It is rich."}
REVIEW = {"chart": "", "judged": True, "mistakes": []}


class Held:
    """Requests that wait, as on a slow connection, until the test answers them."""

    def __init__(self, page, pattern):
        self.page, self.routes, self.count = page, [], 0
        page.route(pattern, self.hold)

    def hold(self, route):
        self.routes.append(route)
        self.count += 1

    def next(self):
        for _ in range(3000):
            self.page.wait_for_timeout(20)
            if self.routes:
                return self.routes.pop(0)
        raise TimeoutError("no request came")


def insist(page, button):
    """A double click, and then Enter twice."""
    button.dblclick()
    page.keyboard.press("Enter"), page.keyboard.press("Enter")


def sit_with_a_friend(player, server, **more):
    match = Match(server.http, names=["Ann", "Bo"], **more)
    player.open(f"/table/{match.id}#seat={match.tokens[1]}").wait_for_selector(READY)
    return match


def test_play_and_start_make_one_dialog_and_one_table(player):
    page = player.open("/")
    games, tables = Held(page, "**/api/games"), Held(page, "**/api/matches")
    insist(page, page.get_by_label("Play Ice Miners"))
    first = games.next()
    assert games.count == 1
    first.continue_(), games.next().continue_()  # the dialog asks too
    insist(page, page.get_by_role("button", name="Start"))
    tables.next().abort()
    expect(page.locator("dialog")).to_contain_text("The server cannot be reached.")
    assert tables.count == 1
    page.get_by_role("button", name="Start").click()
    tables.next().continue_()
    page.wait_for_selector("#table[data-shown]")
    assert tables.count == 2
    player.allow_failed_requests()


def test_learn_starts_one_table_even_while_its_page_loads_and_works_after_going_back(player):
    page = player.open("/")
    guides = Held(page, "**/api/guides")
    # Playwright waits for a page that is loading, so this click comes from the old page as it is left.
    page.evaluate("""() => addEventListener("beforeunload", () => {
      const sent = window.fetch;
      window.fetch = (...given) => (sessionStorage.setItem("again", given[0]), sent(...given));
      setTimeout(() => document.querySelector("[data-learn]").click());
    })""")
    insist(page, page.get_by_label("Learn Ice Miners"))
    guides.next().continue_()
    page.wait_for_selector("#lesson button")
    assert guides.count == 1 and page.evaluate("sessionStorage.getItem('again')") != "/api/guides"
    page.go_back()
    expect(page.locator("#my-games li")).to_have_count(1)
    page.get_by_label("Learn Ice Miners").click()
    assert guides.next().request.post_data_json["game"] == "ice-miners"


def test_the_second_half_of_a_double_click_or_enter_does_not_reach_what_the_first_uncovers(player):
    page = player.open("/")
    asked = Held(page, "**/api/guides")
    page.get_by_label("Play Ice Miners").click()
    page.wait_for_selector("dialog")
    # In one call, since the halves must come within a double click's time.
    taken = page.evaluate("""() => {
      const send = (node, event) => node.dispatchEvent(event);
      const click = (detail) => new MouseEvent("click", { bubbles: true, cancelable: true, detail });
      const enter = () => new KeyboardEvent("keydown", { bubbles: true, cancelable: true, key: "Enter" });
      const [cancel, learn] = ["dialog .actions button", "[data-learn]"].map((one) => document.querySelector(one));
      const [down, up] = [enter(), enter()];
      const clicks = [send(cancel, click(1)), send(learn, click(2))];
      return Promise.resolve().then(() => {
        const first = send(cancel, down);
        cancel.click();
        return [...clicks, first, send(learn, up)];
      });
    }""")
    expect(page.locator("dialog")).to_have_count(0)
    assert taken == [True, False, True, False] and asked.count == 0


def test_chat_is_sent_once_in_order_and_nothing_typed_is_lost(player, server):
    page = player.page
    sit_with_a_friend(player, server)
    chat, field = Held(page, "**/chat"), page.get_by_label("Message", exact=True)
    field.fill("one")
    insist(page, page.get_by_role("button", name="Send"))
    field.press_sequentially("two\n\nthr")
    chat.next().continue_(), chat.next().continue_()
    expect(page.locator("#chat li span")).to_have_text(["Bo: one", "Bo: two"])
    expect(field).to_have_value("thr")

    page.keyboard.type("ee\nfour\nfi")
    chat.next().abort()
    expect(page.locator("#unsent")).to_have_text("Not sent. The server cannot be reached.")
    page.keyboard.type("ve\n")
    chat.next().continue_()
    expect(page.locator("#chat li span")).to_have_text(["Bo: one", "Bo: two", "Bo: three four five"])
    expect(page.locator("#unsent")).to_be_hidden()
    assert chat.count == 4
    player.allow_failed_requests()


def test_a_table_s_dialogs_open_once_and_a_seat_shows_who_really_plays_it(player, server):
    page = player.page
    sit_with_a_friend(player, server)
    for name in ("Invite", "More"):
        page.keyboard.press("Escape")
        games = Held(page, "**/api/games")
        insist(page, page.get_by_role("button", name=name, exact=True))
        games.next().continue_()
        expect(page.locator("dialog")).to_have_count(1)
        assert games.count == 1
    seats, choice = Held(page, "**/seat"), page.get_by_label("Seat 2 is played by")
    choice.select_option("easy")
    seats.next().abort()
    expect(choice).to_have_value("human")
    for bot in ("hard", "medium", "human"):
        choice.select_option(bot)
    seats.next().fulfill(json={"seat": 1})
    last = seats.next()
    assert last.request.post_data_json == {"player": "human"}
    player.allow_failed_requests()


@pytest.mark.parametrize(
    ("fail", "said"),
    [
        (lambda page, route: route.fulfill(body="<p>Log in to this network</p>"), "answer cannot be read"),
        (lambda page, route: page.clock.fast_forward("11:00"), "did not answer in time"),
    ],
    ids=["garbled", "silent"],
)
def test_a_hint_is_asked_for_once_and_again_after_a_failure(player, server, fail, said):
    page = player.page
    page.clock.install()
    match = sit_with_a_friend(player, server, hints=True)
    hints = Held(page, "**/hint")
    insist(page, page.locator("#hint"))
    fail(page, hints.next())
    expect(page.locator("#toast")).to_contain_text(said)
    page.get_by_role("button", name="Hint").click()
    hints.next().fulfill(json=HINT | {"version": match.get()["version"]})
    expect(page.locator("#hinted")).to_contain_text("It is rich.")
    assert hints.count == 2
    player.allow_failed_requests()


@pytest.mark.slow
def test_a_review_and_a_rematch_are_asked_for_once_and_again_after_a_failure(player, server):
    page, record = player.page, bot_game("ice-miners", goal=2)
    match = player.sit(server.http, record, record.moves)
    reviews, rematches = Held(page, "**/review"), Held(page, "**/rematch")
    page.get_by_role("button", name="Review the game").click()
    reviews.next().abort()
    for _ in range(2):
        page.get_by_role("button", name="Review the game").click()
        page.get_by_role("button", name="Final scores").click()
    reviews.next().fulfill(json=REVIEW)
    expect(page.locator("#reviewed")).to_contain_text("No decision stands out")
    insist(page, page.get_by_role("button", name="Rematch"))
    rematches.next().continue_()
    page.wait_for_url(lambda url: match.id not in url)
    assert (reviews.count, rematches.count) == (2, 1)
    player.allow_failed_requests()


def test_a_table_opens_although_its_first_requests_fail(player, server):
    for path in ("**/arrival", "**/scene?*"):
        player.page.route(path, lambda route: route.fulfill(status=502), times=1)
    sit_with_a_friend(player, server)
    assert len(player.errors) == 2 and "Your turn" in player.page.inner_text("#turn")
    player.allow_failed_requests()


@pytest.mark.slow
def test_a_selection_that_failed_is_made_by_the_same_click_again(player, server):
    page = player.page
    player.hear_no_news()
    sit_where(player, server, "standard", in_phase("build"))
    page.route("**/scene?*", lambda route: route.abort(), times=1)
    place = page.locator("#board [aria-label^=Hex]").first
    place.click()
    expect(page.locator("#toast")).to_contain_text("cannot be reached")
    place.click()
    expect(page.locator("#prompt")).to_contain_text("Choose a tile")
    player.allow_failed_requests()
