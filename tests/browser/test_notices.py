"""Hearing of one's turn, from the dialog to the device. No browser here subscribes with a real push service."""

import contextlib
import json
import time

import pytest
import sqlalchemy as sa
import tools
from browsing import PHONE, READY
from hearing import SENDER, Mailboxes, StandIn, Subscription, age
from playwright.sync_api import expect
from servers import Match, wait_for
from support import bot_game

from driftboard.notices import queue
from driftboard.table.database import Database
from driftboard.table.schema import channels, mutes, notices

pytestmark = pytest.mark.slow
SUBSCRIBING = """(({ endpoint, keys }) => {
  const unsubscribe = async () => localStorage.removeItem("endpoint");
  const made = () => ({ endpoint: localStorage.endpoint, toJSON: () => ({ keys }), unsubscribe });
  PushManager.prototype.getSubscription = async () => (localStorage.endpoint ? made() : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) =>
    applicationServerKey.length === 65 && (localStorage.endpoint = endpoint) && made();
})(%s)"""
# No test can make a browser fire these two, so the worker is handed their likes.
CLICKING = """async () => {
  const [notification] = await registration.getNotifications();
  const click = (notification) => new Promise((waitUntil) =>
    dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil })));
  WindowClient.prototype.focus = async function () { return `focus ${this.url}`; };
  clients.openWindow = async (url) => `open ${url}`;
  return [await click(notification), await click({ close() {}, data: { path: "/table/other" } })];
}"""
RENEWING = """([old, endpoint, keys]) => new Promise((waitUntil) => {
  const subscriptions = { oldSubscription: { endpoint: old }, newSubscription: { endpoint, toJSON: () => ({ keys }) } };
  dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), subscriptions, { waitUntil }));
})"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
  .map(({ title, body, data }) => ({ title, body, path: data.path }))"""


@pytest.fixture(scope="module")
def chromium():
    """The headless shell has no push."""
    return tools.chromium()


@pytest.fixture
def stand_in():
    with contextlib.closing(StandIn()) as made:
        yield made


@pytest.fixture
def mailboxes():
    with contextlib.closing(Mailboxes()) as made:
        yield made


def open_notices(player):
    player.page.get_by_role("button", name="More").click()
    player.page.get_by_role("button", name="Notices").click()
    return player.page.get_by_role("dialog", name="Notices")


def add(dialog, service, address, outcome):
    dialog.get_by_label("Service").select_option(service)
    dialog.get_by_role("textbox").fill(address)
    dialog.get_by_role("textbox").press("Enter")
    expect(dialog.get_by_role("status")).to_contain_text(outcome, timeout=60_000)


def close_dialogs(player):
    while player.has("dialog[open]"):
        player.page.keyboard.press("Escape")


def push_to_worker(player, data):
    """As the browser's push service would, once it has decrypted it."""
    devtools, found = player.context.new_cdp_session(player.page), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda event: found.extend(event["registrations"]))
    devtools.send("ServiceWorker.enable")
    wait_for(lambda: player.run("1") and found)
    push = {"origin": player.url, "registrationId": found[0]["registrationId"], "data": json.dumps(data)}
    devtools.send("ServiceWorker.deliverPushMessage", push)


def near_the_end(http):
    """With about three turns left."""
    record = bot_game("ice-miners")
    ends = [number for number, move in enumerate(record.moves, 1) if move == "end"]
    return Match(http, moves=record.moves[: ends[-4]], names=["Ada", "Bo"], name="Friday")


def play_turn(match, each=lambda: None):
    seat = match.get()["to_move"]
    while (view := match.get())["to_move"] == seat:
        each()
        match.move(view["legal"][-1])


def test_notices_reach_idle_tabs_and_spectators_through_a_restart(visit, serve, database, stand_in, mailboxes):
    server = serve(
        database, "--notify", stand_in.allowed(), "--mail-from", SENDER, env={"DRIFTBOARD_SMTP": mailboxes.url}
    )
    match, subscription, stored = near_the_end(server.http), Subscription(stand_in), Database(database)
    first = match.get()["to_move"]
    waiter, watcher, asked = visit(server.url, permissions=["notifications"]), visit(server.url, **PHONE), []
    waiter.context.add_init_script(
        SUBSCRIBING % json.dumps({"endpoint": subscription.endpoint, "keys": subscription.keys})
    )
    waiter.page.on("request", lambda request: asked.append(request.url))
    for player, link in ((waiter, f"#seat={match.tokens[first]}"), (watcher, "")):
        player.allow_errors("Failed to load resource", "WebSocket")
        player.open(f"/table/{match.id}{link}").wait_for_selector("#table[data-shown]")

    def be_present():
        waiter.page.keyboard.press("Shift")

    play_turn(match, be_present)
    assert not any(url.endswith("/presence") for url in asked)  # with no channel, there is nothing to hold back

    dialog = open_notices(watcher)
    add(dialog, "ntfy", "https://other.test/topic", "has not allowed other.test")
    add(dialog, "ntfy", "watching-friday", "Added")
    assert stored.shared or watcher.serious_faults() == []  # once is enough

    dialog = open_notices(waiter)
    dialog.get_by_role("button", name="Turn on push").click()
    dialog.get_by_role("button", name="Test Push this device").click()
    dialog.get_by_text("A test has been sent").wait_for()
    assert subscription.decrypt(stand_in.calls.pop().body)["kind"] == "test"
    add(dialog, "mail", "bo@example.org", "A mail is on its way")
    wait_for(lambda: mailboxes.mails)
    reader = watcher  # who lacks the cookie of the mail's owner
    reader.open(mailboxes.link("confirm")).get_by_role("button", name="Yes, send them here").click()
    reader.page.get_by_text("Your address is confirmed").wait_for()
    expect(dialog.get_by_text("On.", exact=True)).to_have_count(2, timeout=60_000)
    close_dialogs(waiter)

    with stored.writing() as connection:  # so that nothing goes before the restart, however slow this machine is
        connection.execute(sa.update(channels).values(resting_until=time.time() + 3600))
    last_input = time.time()
    with waiter.page.expect_response("**/presence"):
        play_turn(match, be_present)
        waiter.page.wait_for_selector(READY)
    server.kill()
    with stored.writing() as connection:
        dues = connection.scalars(sa.select(notices.c.due).where(notices.c.kind == "turn")).all()
        assert len(dues) == 2 and min(dues) >= last_input + queue.PRESENCE - 1
        age(connection, 3600)
    server.start()

    wait_for(lambda: stand_in.calls and len(mailboxes.mails) == 2)  # although the tab is still open
    pushed = subscription.decrypt(stand_in.calls.pop().body)
    assert pushed["title"] == mailboxes.mails[-1]["Subject"] == "Your turn: Friday (Ice Miners)"
    push_to_worker(waiter, pushed)
    wait_for(lambda: waiter.run(SHOWN))
    assert waiter.run(SHOWN) == [{"title": pushed["title"], "body": pushed["body"], "path": f"/table/{match.id}"}]
    worker, renewed = waiter.context.service_workers[-1], Subscription(stand_in)
    focused, opened = worker.evaluate(CLICKING)
    assert (focused.partition("#")[0], opened) == (
        f"focus {server.url}/table/{match.id}",
        f"open {server.url}/table/other",
    )
    worker.evaluate(RENEWING, [subscription.endpoint, renewed.endpoint, renewed.keys])
    waiter.run("(endpoint) => (localStorage.endpoint = endpoint)", renewed.endpoint)
    with stored.reading() as connection:
        assert connection.scalars(sa.select(channels.c.address).filter_by(service="push")).all() == [renewed.endpoint]

    reader.open(mailboxes.link("stop")).get_by_role("button", name="Stop notices").click()
    reader.page.get_by_text("Notices are stopped").wait_for()
    dialog = open_notices(waiter)
    dialog.get_by_text("Stopped by its link").wait_for()
    dialog.get_by_label("Mute this table").check()
    dialog.get_by_text("This table is muted").wait_for()
    waiter.run("import('/static/js/notices.js').then((notices) => notices.stopPushHere())")
    with stored.reading() as connection:
        assert sorted(connection.scalars(sa.select(channels.c.service))) == ["mail", "ntfy"]
        assert connection.scalars(sa.select(mutes.c.match_id)).all() == [match.id]

    match.http = server.http
    while not match.get()["over"]:
        play_turn(match)
    again = match.post("/rematch", first).json()["id"]
    with stored.writing() as connection:
        age(connection, queue.GRACE)
    wait_for(lambda: len(stand_in.calls) == 2)
    told = {call.json["title"]: call.json["click"] for call in stand_in.calls}
    assert told == {
        "Game over: Friday (Ice Miners)": f"{server.url}/table/{match.id}",
        "Rematch: Friday (Ice Miners)": f"{server.url}/table/{again}",
    }
    assert (len(mailboxes.mails), server.output()) == (2, "")
    stored.close()


def test_the_dialog_says_why_a_way_is_closed(visit, server):
    player, choices = visit(), server.http.get("/api/me/notices").json()
    player.allow_failed_requests()
    player.page.route("**/api/me/notices", lambda route: route.fulfill(json=choices))
    for script, words in [
        ("", "has not allowed it to send notices"),
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "only over HTTPS"),
        ("Object.defineProperty(Notification, 'permission', { value: 'denied' })", "blocked for this site"),
        (
            "Object.defineProperty(navigator, 'userAgent', { value: 'iPhone' }); delete window.PushManager",
            "Home Screen",
        ),
    ]:
        player.open("/no-such-page")  # the lightest
        player.run(f"async () => {{ {script}; (await import('/static/js/notices.js')).openNotices(); }}")
        dialog = player.page.get_by_role("dialog", name="Notices")
        expect(dialog).to_contain_text(words, timeout=60_000)
        assert dialog.get_by_role("button").all_inner_texts() == ["Close"]
        choices["services"] = {"push": []}
