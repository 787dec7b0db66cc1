"""Each worked example of a rules page shows what its prose says, judged by the positions before and after."""

import functools
import html
import re

from support import EDITIONS

from driftboard.drawing.examples import Played, first, read_stored
from driftboard.drawing.figures import NAMES
from driftboard.drawing.widgets import with_names
from driftboard.games.age_of_steam.maps.pack_ice import rulebook as ice
from driftboard.games.age_of_steam.maps.solar_system import rulebook as solar
from driftboard.games.age_of_steam.maps.standard.rulebook import growth, money, track
from driftboard.games.age_of_steam.rules import events as steam_events
from driftboard.games.age_of_steam.rules.words import COLORS, ROLES
from driftboard.games.flotilla.rulebook import tiles, turns
from driftboard.games.flotilla.rules.events import TileBuilt
from driftboard.games.flotilla.rules.steps.roll import shown_faces
from driftboard.games.flotilla.rules.words import FROM_DISTRICTS
from driftboard.games.ice_miners.rulebook import examples as miners
from driftboard.web.rulebooks import find_figure, rulebooks


@functools.cache
def played(key, book=0):
    return Played(read_stored(rulebooks(EDITIONS[key][1])[book].stored_game))


def prose(key, name):
    """All that a figure says, with a | after each cell of a table."""
    figure = find_figure(EDITIONS[key][1], name)
    working = re.sub(r"<svg.*?</svg>|<.*?>", "", re.sub(r"</t[hd]>", "|", str(figure.working)))
    return with_names(" ".join([*(line.text for line in figure.steps), html.unescape(working), figure.caption]), NAMES)


def numbers(pattern, text):
    found = re.search(pattern, text)
    assert found, text
    return [int(number) for number in found.groups()]


def stop_named(state, name):
    return [stop.name for stop in state.tables.stops].index(name)


def test_the_auction_shows_every_way_of_paying():
    bidding, text = money.first_auction(played("standard")), prose("standard", "auction")
    rows = re.findall(r"\d\w\w (\w+)\|\$(\d+)\|\$(\d+), (.*?)\|", text)
    assert [NAMES.index(name) for name, *_ in rows] == bidding.after.order
    assert [how for *_, how in rows] == ["in full", "in full", "half, rounded up", "first to drop"]
    for (name, bid, paid, _), share in zip(rows, [1, 1, 0.5, 0], strict=True):
        seat = NAMES.index(name)
        assert int(paid) == bidding.before.cash[seat] - bidding.after.cash[seat] == int(int(bid) * share + 0.5)
        assert re.findall(rf"{name} bids \$(\d+)", text)[-1] == bid
    assert int(rows[2][1]) % 2 == 1


def told_delivery(key, name, delivery):
    """The levels of each link, once the incomes are found to be right."""
    text, before = prose(key, name), delivery.before
    links = re.findall(r"takes (\d) levels?, and earns (\w+) 1 income", text)
    told = {NAMES.index(who): int(gain) for who, gain in re.findall(r"(\w+) gains (\d) income", text)}
    assert told == {NAMES.index(who): [owner for _, owner in links].count(who) for _, who in links}
    paydays = [
        event for event in delivery.events if isinstance(event, steam_events.IncomeLost | steam_events.IncomeReduced)
    ]
    for seat, income in enumerate(delivery.after.income):
        assert income + sum(e.lost for e in paydays if e.seat == seat) - before.income[seat] == told.get(seat, 0)
    color, start, end = re.search(r"ships a (\w+) cube from (.*?) to (.*?),", text).groups()
    assert COLORS.index(color) in before.cubes_at(stop_named(before, start))
    assert COLORS[before.colors[stop_named(before, end)]] == color
    locomotive, levels = numbers(r"level (\d) locomotive.*That takes (\d)", text)
    assert sum(int(level) for level, _ in links) == levels <= locomotive == before.locomotives[before.to_move]
    return [int(level) for level, _ in links], told


def test_a_delivery_pays_several_owners():
    for key, name in [("standard", "delivery"), ("solar-system", "space-delivery")]:
        levels, incomes = told_delivery(key, name, first(track.shared_deliveries(played(key))))
        assert set(levels) == {1} and len(incomes) > 1


def test_a_crack_takes_a_level_and_earns_nothing():
    levels, incomes = told_delivery("pack-ice", "crack-delivery", ice.lengthened_delivery(played("pack-ice")))
    assert levels.count(2) == 1 and sum(incomes.values()) == len(levels)
    assert numbers(r"Without the blue disk, (\d)", prose("pack-ice", "crack-delivery")) == [len(levels)]


def test_the_last_player_cracks_the_ice():
    disks, text = ice.harmful_cracking(played("pack-ice")), prose("pack-ice", "cracking")
    assert f"{NAMES[disks.before.order[-1]]} is last in the order, and so places 3 disks" in text
    assert len(disks.after.disks) - len(disks.before.disks) == text.count("cracks the ice") == 3


def accounts(name, payday):
    text = prose("standard", name)
    seat = NAMES.index(re.search(r"(\w+) collects", text)[1])
    rows = [(int(cash), int(income)) for cash, income in re.findall(r"\|\$(\d+)\|(\d+)\|", text)]
    (cash, income), after = rows[0], payday.after
    assert rows[1] == (cash + income, income) and rows[-1] == (after.cash[seat], after.income[seat])
    return text, rows, cash + income - after.shares[seat] - after.locomotives[seat]


def test_payday_reduces_an_income_after_collecting_it():
    text, rows, left = accounts("payday", played("standard").earliest(steam_events.IncomeReduced))
    income = rows[0][1]
    assert 11 <= income <= 20 and rows[2:] == [(left, income), (left, income - 2)]
    assert "Those 2 are gone" in text and "6 points" in text


def test_a_shortfall_comes_out_of_income():
    text, rows, left = accounts("shortfall", money.short_payday(played("standard")))
    income = rows[0][1]
    assert left < 0 and rows[-1] == (0, income + left)
    assert numbers(r"is \$(\d+) short.*Being \$(\d+) short", text) == [-left, income + 1]


def test_a_link_costs_what_its_sum_says():
    for key, name, turn in [
        ("standard", "building", track.mixed_build(played("standard"))),
        ("solar-system", "links", solar.engineer_turn(played("solar-system"))),
    ]:
        seat = played(key).states[turn.stop - 1].to_move
        assert numbers(r"\+ \$\d = \$(\d+)", prose(key, name)) == [turn.before.cash[seat] - turn.after.cash[seat]]
        assert len(turn.after.links) > len(turn.before.links)
    assert f"{NAMES[turn.before.holder(ROLES.index('engineer'))]} is the engineer" in prose(key, name)


def test_one_die_brings_cubes_to_two_cities():
    die, text = growth.double_growth(played("standard")), prose("standard", "growth")
    told = re.findall(r"brings a (\w+) cube to (.*?)\.", text)
    assert len({city for _, city in told}) == 2
    for color, city in told:
        stop = stop_named(die.before, city)
        assert sorted(die.after.cubes_at(stop)) == sorted([*die.before.cubes_at(stop), COLORS.index(color)])


def test_the_planets_colors_move_as_told():
    move, text = played("solar-system").earliest(solar.PlanetsMoved), prose("solar-system", "planets-move")
    told = re.findall(r"(\w+) goes from (\w+) to (\w+)\.", text)
    assert len({color for color, *_ in told}) > 1
    for color, start, end in told:
        assert COLORS[move.before.colors[stop_named(move.before, start)]] == color.lower()
        assert COLORS[move.after.colors[stop_named(move.after, end)]] == color.lower()


def test_a_times_b_counts_the_dial_the_buildings_and_the_joined_tiles():
    build, text = tiles.telling_build(played("flotilla", book=1)), prose("flotilla", "a-times-b")
    state, built = build.after, build.one(TileBuilt)
    a, dial, buildings, b = numbers(r"A is (\d).*shows (\d).*has (\d).*B is (\d+)", text)
    district = state.tables.tiles[built.tile - 1].district
    own = [state.tables.tiles[state.placed(here).tile] for here in state.players[built.seat].ocean()]
    assert dial == build.before.dials[district] and a == dial + buildings
    assert 0 < buildings <= sum(tile.building for tile in own if tile.district == district)
    scored = state.players[built.seat].points[FROM_DISTRICTS] - build.before.players[built.seat].points[FROM_DISTRICTS]
    assert f"{a} × {b} = {scored} points" in text and scored == a * b
    assert b < numbers(r"The watercraft has (\d+) tiles", text)[0] <= len(own)


def test_the_dive_brings_barrels_toxicity_and_depletion():
    dive, text = turns.toxic_dive(played("flotilla")), prose("flotilla", "dive")
    before, after = (state.players[dive.before.seat] for state in (dive.before, dive.after))
    assert numbers(r"toxicity goes from (\d) to (\d)", text) == [before.tracker, after.tracker]
    assert numbers(r"takes (\d) toxicity", text) == [after.tracker - before.tracker]
    assert after.all_barrels() - before.all_barrels() == text.count(" loads ") > 0
    spent = [sum(state.placed(here).depleted for here in after.ocean()) for state in (dive.before, dive.after)]
    assert spent[1] - spent[0] == text.count(" depletes ") > 0


def test_research_pays_for_the_coins_that_it_shows():
    roll, text = turns.first_research(played("flotilla", book=1)), prose("flotilla", "research")
    faces = " ".join(shown_faces(roll.after))
    coins, paid, breakthroughs = numbers(r"The (\d) coins pay \$(\d+).*this roll has (\d)", text)
    assert (coins, breakthroughs) == (faces.count("coin"), faces.count("breakthrough"))
    assert faces.count(re.search(r"The (\w+) have enough dice", text)[1].lower()) >= 3
    assert paid == coins * roll.before.task.coin
    assert find_figure(EDITIONS["flotilla"][1], "research").dice.count("research die") == len(roll.after.faces)


def test_the_research_that_is_a_choice_offers_two_events_and_pays_for_the_coins_left():
    turn, text = turns.torn_research(played("flotilla")), prose("flotilla", "research-choice")
    rolled = turn.played.states[turn.stop - 2]
    assert sorted(map(rolled.notation, rolled.legal_actions())) == ["done", "research dial", "research founders"]
    coins, left = numbers(r"Of its (\d) coins, only the (\d)", text)
    assert left < coins == " ".join(shown_faces(rolled)).count("coin") and "3 Founders dice" in text
    before, after = (state.players[rolled.seat].currency for state in (rolled, turn.after))
    assert after - before == left * rolled.task.coin and sum(turn.after.dials) == sum(rolled.dials) + 1


def test_the_trade_gets_one_price_and_then_moves_it():
    turn, text = turns.plain_sale(played("flotilla")), prose("flotilla", "trade")
    sold, price, total, spaces, later = numbers(r"(\d) × \$(\d+) = \$(\d+).*by (\d) spaces.* at \$(\d+)", text)
    tables, guild = turn.before.tables, turn.before.tables.resources.index(re.search(r"finds (\w+)", text)[1])
    before, after = turn.before.market[guild], turn.after.market[guild]
    assert (price, later, total) == (tables.prices[before], tables.prices[after], sold * price)
    assert before - after == spaces == sold == text.count(" sells ")


def test_both_players_drills_mine_on_one_roll():
    fall, text = miners.blocked_mining(played("ice-miners")), prose("ice-miners", "mining")
    for seat in (0, 1):
        told = re.findall(rf"{NAMES[seat]}'s drills? on [^.]*? mines? (\d)", text)
        assert sum(map(int, told)) == sum(fall.after.hand(seat)) - sum(fall.before.hand(seat)) > 0
    assert "a rival's" in text


def test_the_squad_reaches_the_spaces_within_two_steps():
    move, text = miners.short_drive(played("ice-miners")), prose("ice-miners", "squad-move")
    seat, places = move.before.to_move, move.before.tables.places
    start, *reach, end = map(int, re.findall(r"\d+", re.search(r"From space.*goes to \d+", text)[0]))
    assert "= 2 steps" in text and (start - 1, end - 1) == (move.before.squads[seat], move.after.squads[seat])
    steps = [sum(abs(a - b) for a, b in zip(places[start - 1], places[n - 1], strict=True)) for n in reach]
    assert set(steps) == {0, 1, 2} and end in reach
    assert sum(move.after.hand(seat)) == sum(move.before.hand(seat)) + 1
