"""Each amount on a button is what the engine then does, and each decision can be put into words."""

import json
import re
from collections import Counter
from xml.etree import ElementTree

import pytest
from ledger import GAMES, difference, record_of
from support import EDITIONS, play
from wording import BAD_PLURAL, MINERAL_COLORS

from driftboard import OVER
from driftboard.drawing.scene import Look
from driftboard.drawing.widgets import who
from driftboard.engine import registry
from driftboard.games.flotilla.rules.position import NEW_TURN

SEEN_OF_EACH_STEP = 6
CHECKS = {}


def check(game, pattern):
    def register(function):
        CHECKS[function] = game, re.compile(pattern)
        return function

    return register


class Press:
    """A button, and the position after it with nothing else mixed in."""

    def __init__(self, state, moves):
        self.seat, self.before, self.after, self.moves = state.to_move, state, state.clone(), moves
        if state.game.name == "flotilla":
            self.after.tasks = [NEW_TURN]
        play(self.after, ",".join(moves))
        self.changes = difference(state.to_dict(), self.after.to_dict())

    def change(self, *key):
        return self.changes.get((self.seat, *key), 0)

    def idle_until(self, *phases):
        """Everyone spends and earns nothing more."""
        state, idle = self.after.clone(), ["shares 0", "drop", "done", "skip"]
        while state.to_move != OVER and state.phase_name() not in phases:
            legal = [state.notation(action) for action in state.legal_actions()[:150]]
            play(state, next(move for move in idle + legal if move in legal and move != "choose locomotive"))
        return state


@check("age-of-steam", r"^(\d+) shares? \$(\d+) to spend, \$(\d+) (after|short at) payday")
def shares(press, count, cash, left, how):
    assert (press.change("shares"), press.after.cash[press.seat]) == (int(count), int(cash))
    paid = press.idle_until("draw", "growth")
    income, expenses = press.after.income[press.seat], paid.shares[press.seat] + paid.locomotives[press.seat]
    assert paid.cash[press.seat] == (int(left) if how == "after" else 0)
    assert how == "after" or expenses - int(cash) - income == int(left)


@check("age-of-steam", r"^Drop out go (\d)\w\w, pay \$(\d+)")
def drop(press, place, price):
    ended = press.idle_until("actions")
    assert ended.order.index(press.seat) + 1 == int(place)
    assert press.before.cash[press.seat] - ended.cash[press.seat] == int(price)


@check("age-of-steam", r"^Bid \$(\d+) Bid \$\1\. .* leaves \$(\d+) (after|short at) payday")
def bid(press, dollars, left, how):
    before, seat = press.before, press.seat
    assert press.after.bids[seat] == int(dollars)
    balance = before.cash[seat] - int(dollars) + before.income[seat] - before.shares[seat] - before.locomotives[seat]
    assert balance == int(left) * (1 if how == "after" else -1)


@check("age-of-steam", r"^Improve locomotive to level (\d+)")
def locomotive(press, level):
    assert press.after.locomotives[press.seat] == int(level)


@check("age-of-steam", r"^(?:To|Build|lay) .*\$(\d+)")
def track(press, price):
    assert press.change("cash") == -int(price)


@check("age-of-steam", r"→ .*?((?:seat \d \d \+\d+ )*)(?:no income )?\w+ from .*, (\d+) levels?\. Income: (.*?)\.")
def delivery(press, earners, levels, said):
    trial = press.before.clone()
    trial.queue = [press.seat] * 3  # so that no payday follows
    play(trial, ",".join(press.moves))
    gains = {seat + 1: new - old for seat, (old, new) in enumerate(zip(press.before.income, trial.income, strict=True))}
    assert {int(seat): int(gain) for seat, gain in re.findall(r"(\d) \+(\d+)", earners)} == {
        s: n for s, n in gains.items() if n
    }
    assert re.findall(r"(.) \+(\d+)", said) == [(who(seat - 1), str(gain)) for seat, gain in gains.items() if gain]
    assert press.before.locomotives[press.seat] - trial.levels_left == int(levels)


@check("flotilla", r"^(Sell|Buy) (\w+) ([+−])\$(\d+)")
def market(press, verb, resource, sign, price):
    assert press.change("currency") == int(price) * (1 if sign == "+" else -1)
    assert press.change("resources", resource) == (1 if verb == "Buy" else -1)


@check("flotilla", r"^Buy a skiff −\$(\d+)")
def skiff(press, price):
    assert press.change("currency") == -int(price)


@check("flotilla", r": (\d+) points? −\$(\d+)")
def outpost(press, points, price):
    assert (press.change("points"), press.change("currency")) == (int(points), -int(price))


@check("flotilla", r"^Place it.* = (\d+) point")
def building(press, points):
    assert press.change("points", "districts") == int(points)


@check("flotilla", r"^Turn Skyside.*sell (\d+) skiffs? for \$(\d+)")
def turning(press, skiffs, price):
    assert (len(press.before.player.skiffs), press.change("currency")) == (int(skiffs), int(price))


@check("flotilla", r"^Stop here \+\$(\d+) for coins")
def coins(press, pay):
    assert press.change("currency") == int(pay)


@check("flotilla", r"leaves \$(\d+)")
def coins_left(press, pay):
    chosen = press.before.clone()
    chosen.tasks, chosen.found, chosen.dials = (
        [NEW_TURN],
        [],
        [chosen.tables.highest_dial] * 4,
    )  # so that it gives nothing
    play(chosen, ",".join(press.moves))
    if chosen.phase_name() == "event":
        play(chosen, "done")
    assert chosen.player.currency - press.before.player.currency == int(pay)


@check("ice-miners", r"Stop here and take (\w+)")
def stop(press, name):
    assert press.change("minerals") == (name != "nothing") == press.change("minerals", MINERAL_COLORS.get(name))


@check("ice-miners", r"^Build \w+ (.*) Pay (.*) for a (.*)")
def cost(press, icons, paid, effect):
    said = {MINERAL_COLORS[name]: -int(count) for count, name in re.findall(r"(\d+) (\w+)", paid)}
    assert said == {color: n for color in MINERAL_COLORS.values() if (n := press.change("minerals", color))}
    assert press.change("points") == sum(map(int, re.findall(r"(\d+) point", effect)))
    assert all(press.change("minerals", color) == -icons.count(name) for name, color in MINERAL_COLORS.items())


@check("ice-miners", r"^Trade (\d+) (\w+) → (\w+) Trade \1 \2 for 1 \3")
def trade(press, count, given, taken):
    assert [press.change("minerals", MINERAL_COLORS[name]) for name in (given, taken)] == [-int(count), 1]


def words(node):
    """What a screen reader would say."""
    inner = [part for child in node for part in (words(child), child.tail or "")]
    return " ".join(" ".join([node.get("aria-label", ""), node.text or "", *inner]).split())


def buttons(view, state):
    """Those of the scene, and of the first things that can be picked in it, with what they say."""
    picks, found = [""], []
    for pick in picks:
        scene = view.scene(state, Look(state.to_move, True, pick))
        assert not BAD_PLURAL.search(scene.prompt) and not re.search(r"\b(0|99) tiles", scene.prompt), scene.prompt
        nodes = list(ElementTree.fromstring(f"<r>{scene.controls}{scene.board}</r>").iter())
        for node in (node for node in nodes if node.get("data-moves")):
            found.append((node, " ".join([words(node), node.get("data-says", ""), node.get("data-confirm", "")])))
        if not pick:
            offered = [node.get("data-pick") for node in nodes if node.get("data-pick") and node.get("role")]
            picks += offered[:: len(offered) // 2 + 1]
            picks += [node.get("data-pick") for node in nodes if words(node) == "Trade…" and node.tag == "button"]
            picks += [node.get("data-pick") for node in nodes if node.get("data-pick", "").startswith("event:")]
    return found


@pytest.mark.parametrize("key", EDITIONS)
def test_each_amount_on_a_button_is_what_pressing_it_does(key):
    used = set()
    for record in [record_of(game) for game in GAMES if game[0] == key and game[1:3] != ("random", 2)]:
        view, state, seen = registry.view_of(record.game), record.game.new_state(), Counter()
        checks = {function: pattern for function, (name, pattern) in CHECKS.items() if name == record.game.name}
        for _ in record.steps(state):
            if state.to_move < 0 or len(state.legal_actions()) == 1:
                continue
            seen[view.topic(state)] += 1
            if seen[view.topic(state)] % SEEN_OF_EACH_STEP != 1:
                continue
            for node, text in buttons(view, state):
                matches = {function: found for function, pattern in checks.items() if (found := pattern.search(text))}
                printed = "card" in node.get("class", "") or state.phase_name() in ("influence", "wild")
                assert matches or printed or not re.search(r"\$\d|\d point", text), text
                assert not BAD_PLURAL.search(text), text
                for function, found in matches.items():
                    function(Press(state, json.loads(node.get("data-moves"))), *found.groups())
                    used.add(function)
    assert used == set(checks)


@pytest.mark.parametrize("key", EDITIONS)
def test_a_hint_can_say_any_move_in_words(key):
    for record in [record_of(game) for game in GAMES if game[0] == key and game[2] == 1]:
        view, state, seen = registry.view_of(record.game), record.game.new_state(), set()
        for _ in record.steps(state):
            for action in state.legal_actions() if state.to_move >= 0 else []:
                if (kind := (view.topic(state), state.notation(action).split()[0])) not in seen:
                    seen.add(kind)
                    assert view.suggestion_lines(state, [action]), kind
