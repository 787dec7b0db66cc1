"""What a hint says of a choice on each map is what the engine then does."""

import re
from collections import Counter

import pytest
from claims import Claims, entry, seats_in, told
from support import bot_game

from driftboard import foresee
from driftboard.games.age_of_steam.rules.steps import payday
from driftboard.games.age_of_steam.rules.words import COLORS, COLUMNS, MOVING, NONE

claim = Claims()
WAY = r"\$(\d+) delivery of (\w+) from ([\w' ]+?)"


def stop(state, name):
    return [one.name for one in state.tables.stops].index(name)


def gains(state, seat, level=None):
    """The most that each cube can earn a seat, found by playing every legal way."""
    start, best = state.clone(), {}
    start.enter(MOVING, [seat, seat])
    start.to_move, start.locomotives[seat] = seat, level or state.locomotives[seat]

    def most(before, action):
        now = before.clone()
        now.play(action)
        if now.phase == MOVING:
            return now.income[seat] - start.income[seat]
        return max(most(now, onward) for onward in now.legal_actions())

    ship = start.tables.ship
    for action in filter(ship.contains, start.legal_actions()):
        best[ship.stop(action), COLORS[ship.color(action)]] = most(start, action)
    return best


def by_cube(state, seat, level=None):
    ways = gains(state, seat, level).items()
    cubes = [gain for (at, color), gain in ways for _ in range(state.cubes(at, COLORS.index(color))) if gain > 0]
    return sorted(cubes, reverse=True)


def expenses(t):
    return (told(t, "expenses_paid") or [e for e in payday.forecast(t.after, t.seat) if e.kind == "expenses_paid"])[0]


def links(state, seat):
    names = [one.name for one in state.tables.stops]
    return [
        "–".join(names[end] for end in sorted([link.start, link.end])) for link in state.links if link.owner == seat
    ]


def listed(text):
    return re.split(", | and ", text)


@claim(r"leaves you \$(\d+) for bids, track and \$(\d+) of expenses, with \$(\d+) of income to come")
def _(t, cash, owed, income):
    return (cash, income, owed) == (*(entry(t.after, t.seat)[key] for key in ("cash", "income")), expenses(t).owed)


claim.add(
    r"leaves you with (\d+) shares, for (\d+) points off.*",
    lambda t, n, off: off == 3 * n == 3 * t.after.shares[t.seat],
)
claim.add(
    r"covers payday with \$(\d+) to spare.*",
    lambda t, left: (expenses(t).left, expenses(t).paid) == (left, expenses(t).owed),
)
claim.add(r"leaves you \$(\d+) short at payday.*", lambda t, short: expenses(t).owed - expenses(t).paid == short)


def place_taken(state, seat):
    """Once all who are left have dropped out."""
    state, events = state.clone(), []
    while state.phase_name() == "auction":
        events += foresee(state, state.tables.drop.action)
        state.play(state.tables.drop.action)
    return next(event for event in events if event.kind == "place_taken" and event.seat == seat)


@claim(r"takes (\d)\w\w place for (?:nothing|\$(\d+)), and keeps \$(\d+) in hand")
def _(t, place, price, cash):
    taken = place_taken(t.before, t.seat)
    return (taken.place, taken.paid, t.before.cash[t.seat] - taken.paid) == (place, price or 0, cash)


claim.add(r"keeps you in .* would put you (\d)\w\w", lambda t, place: place_taken(t.before, t.seat).place == place)
claim.add(
    r"leaves you \$(\d+) if you pay in full", lambda t, left: left == t.before.cash[t.seat] - t.after.bids[t.seat]
)
claim.add(
    r"keeps you in the auction against (\d) rivals .*", lambda t, n: n == len(t.after.queue) - 1 and told(t, "passed")
)


def can_bid(t, dollars):
    def can(rival):
        trial = t.after.clone()
        trial.to_move = rival
        return trial.is_legal(trial.tables.bid.action(dollars))

    return [rival for rival in sorted(t.after.queue) if rival != t.seat and can(rival)]


claim.add(
    r"makes (.+) bid \$(\d+) to get ahead of you",
    lambda t, whom, n: sorted(seats_in(whom)) == can_bid(t, n) and not can_bid(t, n - 1),
)
claim.add(r"is more than any rival can top", lambda t: not can_bid(t, t.after.bids[t.seat] + 1))
claim.add(r"does nothing for you, since (.+)", lambda t, why: told(t, "wasted")[0].reason == why)
claim.add(
    r"raises your locomotive to level (\d).*",
    lambda t, n: t.before.locomotives[t.seat] + 1 == t.after.locomotives[t.seat] == n,
)


@claim(r"lets you (\w+ \w+)[^\d$]*(?:\$(\d+) to build with|(\d+) empty spaces?|(\d)\w\w in turn order)?")
def _(t, use, cash, spaces, place):
    uses = {"deliver before": "first-move", "build before": "first-build", "build more": "engineer"}
    uses |= {"place a": "urbanization", "add cubes": "production", "pass once": "turn-order"}
    figures = {cash: t.after.cash[t.seat], spaces: t.after.display.count(NONE), place: t.after.order.index(t.seat) + 1}
    return t.after.has_action(t.seat, uses[use]) and all(said in (None, true) for said, true in figures.items())


@claim(rf"could make (.+) a (\w+) city, for a {WAY}")
def _(t, town, city_color, gain, color, start):
    built = t.after.clone()
    letter = next(n for n in built.spare_letters() if COLORS[built.tables.letter_colors[n]] == city_color)
    is_allowed = not built.urbanize_obstacle(stop(built, town))
    built.urbanize(stop(built, town), letter)
    return is_allowed and gains(built, t.seat)[stop(built, start), color] >= gain


@claim(rf"gets you to a {WAY} before (.+) can take it")
def _(t, gain, color, start, whom):
    cube = stop(t.after, start), color
    return gains(t.after, t.seat)[cube] == gain and all(cube in gains(t.after, rival) for rival in seats_in(whom))


@claim(rf"leaves you a {WAY}(?: and another of \$(\d+))?(?: (for this round)|, as the board stands)")
def _(t, gain, color, start, second, now):
    said = [gain, second] if second else [gain]
    is_in_time = not now or t.after.round == t.before.round
    return (
        is_in_time
        and gains(t.after, t.seat)[stop(t.after, start), color] == gain
        and by_cube(t.after, t.seat)[: len(said)] == said
    )


claim.add(r"leaves you no delivery that pays .*", lambda t: not by_cube(t.after, t.seat))


@claim(rf"leaves you a {WAY} once your locomotive has level (\d)")
def _(t, gain, color, start, level):
    cube = stop(t.after, start), color
    return gains(t.after, t.seat, level)[cube] == gain > gains(t.after, t.seat, level - 1).get(cube, 0)


claim.add(
    r"leaves (\d+) cubes? that would pay you with a level (\d) .*",
    lambda t, n, level: len(by_cube(t.after, t.seat, level)) == n,
)


@claim(r"completes (.+) for \$(\d+)(?:, which adds (\d+) points? of track)?")
def _(t, names, price, points):
    old, new = links(t.before, t.seat), links(t.after, t.seat)
    paid = -sum(event.changes.get("cash", 0) for event in t.events if event.seat == t.seat)
    scored = t.after.scores()[t.seat] - t.before.scores()[t.seat]
    return (
        set(listed(names)) <= set(new)
        and len(new) == len(old) + len(listed(names))
        and (paid, max(0, scored)) == (price, points or 0)
    )


claim.add(
    r"spends nothing, and keeps your \$(\d+)", lambda t, cash: t.before.cash[t.seat] == t.after.cash[t.seat] == cash
)
claim.add(r"makes (.+) a (\w+) city", lambda t, town, color: t.after.colors[stop(t.after, town)] == COLORS.index(color))


@claim(r"earns you \$(\d+) of income, and (.+)")
def _(t, own, rivals):
    said = {int(seat) - 1: int(gain) for seat, gain in re.findall(r"Player (\d) \$(\d+)", rivals)} | {t.seat: own}
    crossed = [event for event in t.events if event.kind == "link_crossed"]
    return all(said.get(seat, 0) == sum(e.income for e in crossed if e.seat == seat) for seat in t.before.order)


@claim(r"takes a cube that Player (\d) could deliver for \$(\d+)")
def _(t, rival, gain):
    (shipped,) = told(t, "shipped")
    return gains(t.before, rival - 1)[t.before.tables.stop_numbers[shipped.stop], shipped.color] == gain


claim.add(r"leaves every cube where it is", lambda t: t.after.all_goods() == t.before.all_goods())


@claim(r"puts (\w+) in line for ([^,]+)(?:, from where you could deliver it for \$(\d+)(?: with a level (\d) .*)?)?")
def _(t, color, name, gain, level):
    grown, at = t.after.clone(), stop(t.after, name)
    grown.add_cubes(at, COLORS.index(color), 1)
    fed = [(grown.fed_stop(COLUMNS.index(event.column)), event.color) for event in told(t, "cube_placed")]
    return (at, color) in fed and (not gain or gains(grown, t.seat, level)[at, color] == gain)


claim.add(
    r"puts \w+ in a column that feeds no city yet",
    lambda t: NONE in [t.after.fed_stop(COLUMNS.index(e.column)) for e in told(t, "cube_placed")],
)
claim.add(r"puts (.+) back in the bag.*", lambda t, colors: sum(t.after.bag) - sum(t.before.bag) == len(listed(colors)))


def lengthened(t, seat):
    def levels(state):
        own = [link for link in state.links if link.owner == seat]
        return Counter(name for name, link in zip(links(state, seat), own, strict=True) for _ in range(link.levels))

    return set(levels(t.after) - levels(t.before))


claim.add(r"lengthens no link of yours", lambda t: not lengthened(t, t.seat))
claim.add(r"lengthens your (.+)", lambda t, names: set(listed(names)) == lengthened(t, t.seat))


@claim(r"makes (.+) take more of a locomotive to cross")
def _(t, names):
    rivals = [rival for rival in t.after.order if rival != t.seat]
    return set(listed(names)) == {f"Player {rival + 1}'s {name}" for rival in rivals for name in lengthened(t, rival)}


@claim(r"cuts Player (\d)'s best delivery from \$(\d+) to \$(\d+)")
def _(t, rival, old, new):
    return [max(by_cube(state, rival - 1), default=0) for state in (t.before, t.after)] == [old, new]


@pytest.mark.parametrize("key", ["standard", "solar-system", "pack-ice"])
def test_every_fact_is_true(key):
    forms, steps = claim.read(bot_game(key), every=2 if key == "pack-ice" else 6)
    assert steps >= {"shares", "auction", "actions", "build", "move"} | ({"cracks"} if key == "pack-ice" else set())
    assert len(forms) >= 15
