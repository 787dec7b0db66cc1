"""Playing through a game in any browser, by real presses, and measuring all that is shown on the way.

A tab has `run(function, argument)`, `press(x, y)`, and says whether it is `touch`.
"""

import json
import math
import random
import time

from support import ROOT

import driftboard

MEASURE = (ROOT / "tests/measuring.js").read_text("utf-8")
DOUBLE_CLICK = 0.5  # seconds
STUCK = 60
SIGHT = """() => {
  const table = document.getElementById("table");
  const controls = [...document.querySelectorAll("#table [data-moves], #table [data-pick]")];
  return table?.dataset.shown ? {
    shown: table.dataset.shown,
    view: document.getElementById("board").getAttribute("viewBox"),
    acting: document.getElementById("dock").matches(".acting"),
    previewing: document.getElementById("dock").matches(".previewing"),
    over: !document.getElementById("result").hidden,
    asking: Boolean(document.querySelector("dialog[open]")),
    toast: document.getElementById("toast").hidden ? "" : document.getElementById("toast").textContent,
    lesson: document.getElementById("lesson").hidden ? "" : document.getElementById("lesson").textContent,
    offered: Boolean(document.querySelector("#lesson .primary")),
    controls: controls.map((node) => ({ ...node.dataset, lit: node.matches("button, [role=button]") })),
  } : null;
}"""
# Where a finger would reach an element, once the list that it is in has been scrolled to it.
REACH = """(selector) => {
  const spots = [0.5, 0.3, 0.7].flatMap((across) => [0.5, 0.3, 0.7].map((down) => [across, down]));
  for (const node of document.querySelectorAll(selector)) {
    if (!node.closest("#board")) node.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { left, top, width, height } = node.getBoundingClientRect();
    const places = spots.map(([across, down]) => [left + width * across, top + height * down].map(Math.round));
    const found = places.find(([x, y]) => document.elementFromPoint(x, y)?.closest("button, [role=button]") === node);
    if (found) return found;
  }
  return null;
}"""


def having(name, value):
    return f"#table [data-{name}={json.dumps(value, ensure_ascii=False)}]"


class Walk:
    def __init__(self, tab, moving=False):
        """With `moving`, the browser has not asked for less motion, and the board glides to each view."""
        self.tab, self.moving = tab, moving
        self.faults = {}  # each with where it was first seen
        self.measured = self.pressed = 0
        self.last_press = (0, (0, 0))

    def until(self, wanted):
        """It waits as long as the table moves on, and looks less often the longer that takes."""
        began = moved = time.monotonic()
        shown = None
        while not ((sight := self.tab.run(SIGHT)) and wanted(sight)):
            now = time.monotonic()
            if sight and sight["shown"] != shown:
                shown, moved = sight["shown"], now
            assert now < moved + STUCK, f"stuck at {sight and sight | {'controls': '…'}}"
            time.sleep(0.03 if now < began + 2 else 0.5)
        assert not sight["toast"]
        return sight

    def measure(self, sight):
        while self.moving:
            time.sleep(0.06)
            view, sight = sight["view"], self.tab.run(SIGHT)
            if view == sight["view"]:
                break
        self.measured += 1
        for fault in self.tab.run(MEASURE):
            self.faults.setdefault(fault, sight["shown"])

    def check(self):
        assert not self.faults, "\n".join(f"at {shown}: {fault}" for fault, shown in list(self.faults.items())[:25])

    def press(self, selector):
        """False if there is no such thing in view."""
        if not (place := self.tab.run(REACH, selector)):
            return False
        when, where = self.last_press
        if math.dist(place, where) < 45:
            time.sleep(max(0, when + DOUBLE_CLICK - time.monotonic()))
        self.tab.press(*place)
        self.last_press = (time.monotonic(), place)
        return True

    def select(self, sight, pick):
        if not self.press(having("pick", pick)):
            return sight
        after = self.until(lambda now: now["shown"] != sight["shown"])
        self.measure(after)
        return after

    def play(self, sight, control):
        """Through its preview and its warning. False if it is not in view."""
        if not self.press(having("moves", control["moves"])):
            return False
        if self.tab.touch and "preview" in control:
            previewed = self.until(lambda now: now["previewing"])
            assert previewed["shown"] == sight["shown"]
            self.measure(previewed)
            assert self.press("#confirm")
        if "confirm" in control:
            self.until(lambda now: now["asking"])
            assert self.press("dialog .primary")
        self.pressed += 1
        return True

    def game(self, match, seat, seed, decisions=math.inf):
        """Play a seat as `easy` would. Its move is pressed where it is on offer, and otherwise sent by the API."""
        luck = random.Random(seed)
        record = driftboard.Record.from_dict(match.get("/record"))
        state, bot = record.game.new_state(), driftboard.bot("easy", record.game, seed)
        while decisions:
            sight = self.until(lambda now: now["acting"] or now["over"])
            self.measure(sight)
            if sight["over"]:
                return
            decisions, version = decisions - 1, version_of(sight)
            for move in match.moves()[state.steps :]:
                state.apply(state.parse(move))
            plan = [state.notation(action) for action in bot.plan(state)]
            for _ in range(2):
                picks = [c["pick"] for c in sight["controls"] if c.get("pick") and c["lit"]]
                if picks and not beginning(plan, sight):
                    named = [pick for pick in picks if pick in plan[0].split()]
                    sight = self.select(sight, luck.choice(named or picks))
            if not ((control := beginning(plan, sight)) and self.play(sight, control)):
                match.post("/moves", seat, version=version, move=plan).raise_for_status()
            self.until(lambda now, old=version: version_of(now) > old)

    def guide(self):
        """Follow a guide to its offer of a real game, and give what its lessons said."""
        lessons = []
        while True:
            sight = self.until(lambda now: now["lesson"] and now["offered"])
            self.measure(sight)
            lessons.append(sight["lesson"])
            if self.tab.run(REACH, "#lesson [data-real-game]"):
                return lessons
            assert self.press("#lesson .primary")
            if self.until(lambda now, old=sight: now["asking"] or now["lesson"] != old["lesson"])["asking"]:
                assert self.press("dialog .primary")
                self.until(lambda now, old=sight: now["lesson"] != old["lesson"])


def version_of(sight):
    return int(sight["shown"].split()[0])


def beginning(plan, sight):
    """The control that plays the most of a plan."""
    offered = [(json.loads(c["moves"]), c) for c in sight["controls"] if "moves" in c]
    fitting = [(len(moves), control) for moves, control in offered if moves == plan[: len(moves)]]
    return max(fitting, key=lambda pair: pair[0])[1] if fitting else None
