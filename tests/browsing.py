"""Playing in a real browser, by clicks alone."""

import json
import time

import tools
from servers import Match
from support import ROOT, bot_game, moves_until

DESKTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
LANDSCAPE = PHONE | {"viewport": {"width": 720, "height": 390}}
READY = "#dock.acting, #result:visible"


def sit_where(player, server, key, wanted, bot="easy"):
    found = (
        (r, moves_until(r, lambda s: s.to_move >= 0 and wanted(s)))
        for r in (bot_game(key, bot=bot, seed=n) for n in range(1, 9))
    )
    return player.sit(server.http, *next((record, moves) for record, moves in found if moves))


def in_phase(name, after=1):
    return lambda state: state.phase_name() == name and state.round >= after and len(state.legal_actions()) > 3


class Player:
    """One browser context, with its own storage."""

    def __init__(self, browser, url, **context):
        self.url = url
        self.touch = context.get("has_touch", False)
        self.context = browser.new_context(**{"reduced_motion": "reduce", **DESKTOP, **context})
        self.context.set_default_timeout(60_000)
        self.context.add_init_script("try { localStorage.setItem('driftboard.pace', '0') } catch {}")
        self.page = self.context.new_page()
        self.errors = []
        self.allowed = []
        self.warnings = []  # what the table asked before a move
        self.page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def allow_errors(self, *texts):
        """For the whole test, since the page goes on retrying what the test has made fail."""
        self.allowed += texts

    def allow_failed_requests(self):
        self.allow_errors("Failed to load resource")

    def unexpected_errors(self):
        return [error for error in self.errors if not any(text in error for text in self.allowed)]

    def hear_no_news(self):
        """A socket that never opens: one that does makes the page ask for the scene again, at a time of its own."""
        self.context.add_init_script("window.WebSocket = class { close() {} }")

    def open(self, path):
        self.page.goto(self.url + path)
        return self.page

    def run(self, function, argument=None):
        return self.page.evaluate(function, argument)

    def press(self, x, y):
        self.page.touchscreen.tap(x, y) if self.touch else self.page.mouse.click(x, y)

    def double_tap(self, x, y):
        """The touches carry their times, so that they are a double tap however slowly they arrive."""
        device, start = self.context.new_cdp_session(self.page), time.time() - 0.2
        for number, (kind, points) in enumerate([("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])] * 2):
            touch = {"type": kind, "touchPoints": points, "timestamp": start + 0.05 * number}
            device.send("Input.dispatchTouchEvent", touch)

    def start(self, title, *seats, **options):
        """From the home page."""
        page = self.open("/")
        page.get_by_label(f"Play {title}").click()
        if seats:
            page.get_by_label("Players").select_option(str(len(seats)))
        for number, seat in enumerate(seats, 1):
            page.get_by_label(f"Seat {number}", exact=True).select_option(seat)
        page.get_by_text("Options", exact=True).click()
        for label, value in options.items():
            page.get_by_label(label).fill(str(value))
        self.begin()

    def begin(self):
        self.page.get_by_role("button", name="Start", exact=True).click()
        self.page.wait_for_selector("#table[data-shown]")

    def sit(self, http, record, moves):
        """At all seats of a table that goes on from these moves."""
        game = record.game
        options = game.options | {"rules_version": game.rules_version}
        match = Match(http, game.name, ["human"] * game.players, options=options, moves=moves)
        self.open(f"/table/{match.id}#" + "&".join(f"seat={token}" for token in match.tokens)).wait_for_selector(READY)
        return match

    def shown(self):
        return self.page.get_attribute("#table", "data-shown")

    def click(self, selector, nth=0, ready=READY):
        page, before = self.page, self.shown()
        target = page.locator(selector).nth(nth)
        asks, previews = target.get_attribute("data-confirm"), target.get_attribute("data-preview")
        if self.touch:
            page.wait_for_timeout(500)  # or it could be a double tap, which counts once
        target.tap() if self.touch else target.click()
        if self.touch and previews:
            page.wait_for_timeout(500)
            page.tap("#confirm")
        if asks:
            self.warnings.append(asks)
            page.get_by_role("button", name="Go ahead").click()
        page.wait_for_selector(f"#table:not([data-shown={json.dumps(before)}])")
        page.wait_for_selector(ready)

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def prompt(self):
        return self.page.inner_text("#prompt")

    def play_anything(self):
        """Prefer what scores or builds, so that play is not all passing."""
        choices = [
            "#controls [data-moves]:has-text('→'):not([data-confirm])",
            "#controls button[data-moves]:has-text('Build ')",
            "#controls button[data-moves]:has-text('1 share')",
            "#controls .primary[data-moves]",
            "#controls .card[data-moves] >> nth=-1",
            "#controls [data-moves]",
            "#board [data-moves] >> nth=-1",
            "#board [role=button]",
        ]
        self.click(next(choice for choice in choices if self.has(choice)))

    def play_until(self, text=None, each=lambda: None):
        self.page.wait_for_selector(READY)
        while not self.page.is_visible("#result") and not (text and text in self.prompt()):
            each()
            self.play_anything()

    def visible_faults(self):
        """Whatever is out of view, too small, clipped or covered."""
        return self.page.evaluate((ROOT / "tests/measuring.js").read_text("utf-8"))

    def serious_faults(self):
        axe = ROOT / "node_modules/axe-core/axe.min.js"
        tools.need(axe.exists(), "axe is missing: install Node.js and run npm ci")
        self.page.evaluate(axe.read_text("utf-8"))
        found = self.page.evaluate("axe.run()")["violations"]
        return [(v["id"], v["nodes"][0]["html"][:150]) for v in found if v["impact"] in ("serious", "critical")]
