"""What is true of a choice on any map, for hints and reviews."""

from collections.abc import Iterator

from driftboard.bots import clock
from driftboard.drawing.reasons import SLIGHT, Fact, Reasons, Trial
from driftboard.drawing.widgets import count, listing, ordinal, who
from driftboard.engine.events import Wasted, of_kind
from driftboard.engine.game import OVER
from driftboard.games.age_of_steam.planning import builds_again, trial_build_turn
from driftboard.games.age_of_steam.rules import events, money
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.steps import auction, build, payday
from driftboard.games.age_of_steam.rules.words import (
    BIDDING,
    BUILDING,
    CHOOSING,
    CITY_COLORS,
    COLORS,
    COLUMNS,
    ENGINEER,
    FIRST_BUILD,
    FIRST_MOVE,
    ISSUING,
    MOVING,
    NONE,
    PRODUCING,
    PRODUCTION,
    URBANIZATION,
)
from driftboard.games.age_of_steam.view import actions, outlook
from driftboard.games.age_of_steam.view.warnings import left_after_payday

DOLLAR = 0.4  # points, roughly
ENOUGH_TO_SPARE = 12  # dollars, beyond which more is no reason
MOST_CITIES_TRIED = 15


def _stop(state: SteamState, label: str) -> str:
    return state.tables.stops[state.tables.stop_numbers[label]].name


def link_name(state: SteamState, link: Link) -> str:
    """The same from whichever end it was built."""
    return "–".join(state.tables.stops[stop].name for stop in sorted([link.start, link.end]))


def _new_links(trial: Trial) -> list[Link]:
    """A new city takes over a town's links, which are not new for that."""
    old = [{link.start, link.end} for link in trial.before.links if link.owner == trial.seat]
    new = []
    for link in (link for link in trial.after.links if link.owner == trial.seat):
        if {link.start, link.end} in old:
            old.remove({link.start, link.end})
        else:
            new.append(link)
    return new


def _payday(trial: Trial) -> Iterator[Fact]:
    is_past = bool(trial.own(events.ExpensesPaid))
    foreseen = (
        [e for e in trial.events if e.seat == trial.seat] if is_past else payday.forecast(trial.after, trial.seat)
    )
    left, unless = left_after_payday(foreseen), "" if is_past else ", if you spend and earn no more"
    if left >= 0:
        text, instead = f"covers payday with ${left} to spare{unless}", f"leaves ${left}"
        yield Fact("payday", text, DOLLAR * min(left, ENOUGH_TO_SPARE), "money", instead, compares=True)
    else:
        is_ruin = bool(of_kind(events.WentBankrupt, foreseen))
        text = f"leaves you ${-left} short at payday{unless}"
        yield Fact("payday", text, 2.0 * left - 10 * is_ruin, "money", f"falls ${-left} short", compares=True)


def _shares(trial: Trial) -> Iterator[Fact]:
    after, seat = trial.after, trial.seat
    cash, shares, owed = after.cash[seat], after.shares[seat], money.expenses(after, seat)
    text = f"leaves you ${cash} for bids, track and ${owed} of expenses, with ${after.income[seat]} of income to come"
    yield Fact("cash", text, DOLLAR * cash, "money", f"leaves ${cash}", leads=True)
    if lost := -money.score_parts(after, seat)[1]:
        text = f"leaves you with {count(shares, 'share')}, for {count(lost, 'point')} off at the end"
        yield Fact("shares", text, -lost, "money", f"costs {lost}", compares=True)


def _auction(trial: Trial) -> Iterator[Fact]:
    before, after, seat = trial.before, trial.after, trial.seat
    for dropped in trial.own(events.Dropped):
        price = f"${dropped.owes}" if dropped.owes else "nothing"
        text = (
            f"takes {ordinal(dropped.place)} place for {price}, and keeps ${before.cash[seat] - dropped.owes} in hand"
        )
        yield Fact("drop", text, 1.0, "money", leads=True)
    rivals = sorted(set(before.queue) - {seat})
    for bid in trial.own(events.BidMade):
        place = ordinal(auction.place_on_dropping(before, seat) + 1)
        text = f"keeps you in for the first choice of actions, where dropping out would put you {place}"
        yield Fact("bid", text, 1.0, "turn order", leads=True)
        left = after.cash[seat] - bid.dollars
        yield Fact(
            "left", f"leaves you ${left} if you pay in full", -bid.dollars, "money", f"leaves ${left}", compares=True
        )
        able = [rival for rival in rivals if after.cash[rival] > bid.dollars]
        text = f"makes {listing(map(who, able), 'or')} bid ${bid.dollars + 1} to get ahead of you"
        yield Fact("top", text if able else "is more than any rival can top", bid.dollars, "turn order")
    if trial.own(events.Passed):
        text = f"keeps you in the auction against {count(len(rivals), 'rival')} without raising your bid"
        yield Fact("pass", text, 1.0, "turn order", leads=True)


def _new_city(state: SteamState, seat: int) -> Iterator[Fact]:
    """What a new city on the company's railway would add."""
    turn, level = trial_build_turn(state, seat, URBANIZATION, state.cash[seat]), state.locomotives[seat]
    urbanize, colors = state.tables.urbanize, state.tables.letter_colors
    places = {
        (urbanize.stop(action), colors[urbanize.letter(action)]): action
        for action in build.urbanize_actions(turn)
        if any(link.owner == seat for link in state.links_at[urbanize.stop(action)])
    }
    found = []
    for (stop, color), action in list(places.items())[:MOST_CITIES_TRIED]:
        if not clock.is_up():
            built = turn.clone()
            built.play(action)
            found += [(way, color) for way in outlook.outlook(built, seat, level).ways if way.stops()[-1] == stop]
    if found:
        way, color = max(found, key=lambda entry: entry[0].gain(seat))
        town = state.tables.stops[way.stops()[-1]].name
        text = f"could make {town} a {CITY_COLORS[color]} city, for a {outlook.in_words(state, way)}"
        yield Fact("new city", text, 2.0 * way.gain(seat), "action")


def _contested(state: SteamState, seat: int) -> Iterator[Fact]:
    """A cube that the company wants, and a rival could take."""
    for way in outlook.outlook(state, seat, state.locomotives[seat]).ways[:2]:
        rivals = [rival for rival in state.order if rival != seat]
        able = [r for r in rivals if outlook.way_for(state, r, state.locomotives[r], way.start, way.color)]
        if able and state.cubes(way.start, way.color) <= len(able):
            text = f"gets you to a {outlook.in_words(state, way)} before {listing(map(who, able), 'or')} can take it"
            yield Fact("contested", text, 2.0 * way.gain(seat), "action")
            return


def _action(trial: Trial) -> Iterator[Fact]:
    after, seat, tables = trial.after, trial.seat, trial.after.tables
    role = tables.choose.role(trial.actions[0])
    text = f"lets you {actions.use(tables, role)}"
    if wasted := trial.own(Wasted):
        text = f"does nothing for you, since {wasted[0].reason}"
    elif improved := trial.own(events.LocomotiveImproved):
        text = f"raises your locomotive to level {improved[0].level} without using a move"
    elif role in (FIRST_MOVE, FIRST_BUILD) and (place := after.order.index(seat)):
        text += f", though you are {ordinal(place + 1)} in turn order"
    elif role == ENGINEER:
        text += f", and you have ${after.cash[seat]} to build with"
    elif role == PRODUCTION:
        text += f", which has {count(after.display.count(NONE), 'empty space')}"
    yield Fact("action", text, 0.0, "action", leads=True)
    if role == URBANIZATION and not wasted:
        yield from _new_city(after, seat)
    if role == FIRST_MOVE:
        yield from _contested(after, seat)
    if role == FIRST_MOVE or trial.own(events.LocomotiveImproved):
        yield from outlook.deliveries(after, seat, build.MOVE_TURNS)


def _building(trial: Trial) -> Iterator[Fact]:
    before, after, seat = trial.before, trial.after, trial.seat
    spent = before.cash[seat] - after.cash[seat]
    if links := _new_links(trial):
        points = money.track_points(after, seat) - money.track_points(before, seat)
        text = f"completes {listing(link_name(after, link) for link in links)} for ${spent}"
        text += f", which adds {count(points, 'point')} of track" * (points > 0)
        yield Fact("links", text, points, "railway", f"adds {points}" * (points > 0))
    elif not spent:
        yield Fact("links", f"spends nothing, and keeps your ${after.cash[seat]}", SLIGHT, "money")
    for city in trial.own(events.Urbanized):
        yield Fact("city", f"makes {_stop(after, city.stop)} a {city.color} city", 1.0, "railway")
    yield from outlook.deliveries(after, seat, build.MOVE_TURNS)
    yield from _payday(trial)


def _taken_from(trial: Trial, stop: int, color: int) -> Iterator[Fact]:
    before: SteamState = trial.before
    rivals = [] if trial.after.cubes(stop, color) else sorted(set(before.queue) - {trial.seat})
    if ways := [way for r in rivals if (way := outlook.way_for(before, r, before.locomotives[r], stop, color))]:
        way = max(ways, key=lambda way: way.gain(way.mover))
        text = f"takes a cube that {who(way.mover)} could deliver for ${way.gain(way.mover)}"
        yield Fact("taken", text, way.gain(way.mover), "rivals")


def _moving(trial: Trial) -> Iterator[Fact]:
    before, after, seat = trial.before, trial.after, trial.seat
    for delivered in trial.own(events.Delivered):
        own, paid = delivered.incomes[seat], [(r, n) for r, n in enumerate(delivered.incomes) if n and r != seat]
        rivals = listing(f"{who(rival)} ${gain}" for rival, gain in paid) or "your rivals nothing"
        instead = f"earns ${own}" + f" and pays rivals ${sum(gain for _, gain in paid)}" * bool(paid)
        points = 3.0 * own - sum(gain for _, gain in paid)
        yield Fact("income", f"earns you ${own} of income, and {rivals}", points, "income", instead, leads=True)
        if trial.own(events.Shipped):
            yield from _taken_from(trial, before.tables.stop_numbers[delivered.stops[0]], COLORS.index(delivered.color))
    for improved in trial.own(events.LocomotiveImproved):
        text = f"raises your locomotive to level {improved.level}"
        yield Fact("income", text, 0.0, "locomotive", "earns nothing now", leads=True)
    if trial.own(events.Skipped):
        yield Fact("income", "leaves every cube where it is", 0.0, "", "earns nothing", leads=True)
    if after.to_move != OVER and seat in after.order:
        moves = after.queue.count(seat) if after.phase == MOVING else 0
        if moves or builds_again(after, seat):
            yield from outlook.deliveries(after, seat, moves)
            yield from _payday(trial)


def _production(trial: Trial) -> Iterator[Fact]:
    after, seat = trial.after, trial.seat
    level = min(after.tables.best_locomotive, after.locomotives[seat] + outlook.LEVELS_AHEAD)
    for place, placed in enumerate(trial.own(events.CubePlaced)):
        stop = after.fed_stop(COLUMNS.index(placed.column))
        if stop == NONE:
            yield Fact(f"cube {place}", f"puts {placed.color} in a column that feeds no city yet", SLIGHT)
            continue
        text, gain = f"puts {placed.color} in line for {after.tables.stops[stop].name}", 0
        if way := outlook.way_for(after, seat, level, stop, COLORS.index(placed.color)):
            gain = way.gain(seat)
            text += f", from where you could deliver it for ${gain}"
            text += f" with a level {way.levels()} locomotive" * (way.levels() > after.locomotives[seat])
        yield Fact(f"cube {place}", text, SLIGHT + gain, "later deliveries", leads=bool(gain))
    for returned in trial.own(events.CubesReturned):
        text = f"puts {listing(returned.colors)} back in the bag"
        yield Fact("returned", text, SLIGHT)


def _own_step(trial: Trial) -> Iterator[Fact]:
    """For a step that a map adds: what it pays, and what it does to each company's deliveries."""
    before, after, seat = trial.before, trial.after, trial.seat
    if (cash := after.cash[seat] - before.cash[seat]) > 0:
        yield Fact("cash", f"gains you ${cash}", DOLLAR * cash, "money", f"gains ${cash}")
    if (income := after.income[seat] - before.income[seat]) > 0:
        yield Fact("income", f"raises your income by ${income}", 3.0 * income, "income", f"raises it by ${income}")
    if after.to_move == OVER:
        return
    yield from outlook.deliveries(after, seat, 0)
    for rival in (rival for rival in after.order if rival != seat):
        then, now = (outlook.outlook(state, rival, state.locomotives[rival]) for state in (before, after))
        old, new = (max((way.gain(rival) for way in one.ways), default=0) for one in (then, now))
        if new < old and then.is_complete and now.is_complete:
            yield Fact(f"cut {rival}", f"cuts {who(rival)}'s best delivery from ${old} to ${new}", old - new, "rivals")


_BY_PHASE = {ISSUING: _shares, BIDDING: _auction, CHOOSING: _action, BUILDING: _building, PRODUCING: _production}


class SteamReasons(Reasons):
    def facts(self, trial: Trial) -> Iterator[Fact]:
        is_moving = trial.before.phase == MOVING or trial.before.cargo != NONE
        return (_moving if is_moving else _BY_PHASE.get(trial.before.phase, _own_step))(trial)

    def title(self, state: SteamState, actions: list[int]) -> str:
        trial = Trial(state, actions)
        parts = [
            count(event.count, "share") if event.count else "No shares" for event in trial.own(events.SharesIssued)
        ]
        parts += [f"Locomotive to {e.level}" for e in trial.own(events.LocomotiveImproved) if state.phase == MOVING]
        for delivered in trial.own(events.Delivered):
            start, *_, end = (_stop(state, label) for label in delivered.stops)
            parts.append(f"{delivered.color.title()}: {start} → {end}")
        if state.phase == BUILDING:
            parts += [f"{city.color.title()} {_stop(state, city.stop)}" for city in trial.own(events.Urbanized)]
            parts += sorted(link_name(state, link) for link in _new_links(trial))
            if actions == [state.tables.done.action]:
                parts = ["Build no more"]
        parts += [f"{e.color.title()} to {e.column.replace('-', ' ')}" for e in trial.own(events.CubePlaced)]
        return ", ".join(parts)
