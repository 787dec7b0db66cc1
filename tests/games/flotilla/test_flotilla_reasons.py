"""What a hint says of a choice in Flotilla is what the engine then does."""

import re
from collections import Counter

import pytest
from claims import Claims, counts_in, entry, told
from support import bot_game

from driftboard import CHANCE, foresee
from driftboard.bots.grading import runs_of
from driftboard.drawing.reasons import Trial
from driftboard.engine import registry
from driftboard.engine.rng import Rng
from driftboard.engine.steps import play_and_report
from driftboard.games.flotilla.rules import effects, scoring
from driftboard.games.flotilla.rules.words import DEPTHS, GUILDS
from driftboard.games.flotilla.view.wording import effects_text

claim = Claims()


def own(t):
    return t.after.players[t.seat]


def total(t, kind, field):
    return sum(getattr(event, field) for event in told(t, kind))


def facing(t, kind, currency=None):
    """The position after the choice, with its player at an effect of this kind."""
    state = t.after.clone()
    state.seat = state.to_move = t.seat
    state.player, state.task = state.players[t.seat], effects.Effect(kind, effects.Origin("test"))
    state.player.currency = currency or state.player.currency
    return state


def next_roll(t):
    """The events of the dice or draws that follow."""
    state, events = t.after.clone(), []
    while state.to_move == CHANCE and state.phase_name() == t.after.phase_name():
        events += play_and_report(state, state.sample_chance(Rng(state.steps)))
        if any(event.kind in ("dived", "researched") for event in events):
            break
    return events


def in_reserve(t, guild):
    return sum(GUILDS[t.after.tables.tiles[tile].district] == guild.lower() for tile in own(t).reserve)


def kinds(t, tiles):
    return [(DEPTHS[tile.depth], t.after.tables.resources[tile.resource]) for tile in tiles]


def price(t, resource):
    return foresee(holding(t, resource), t.after.game.action(f"sell {resource}"))[0].price


def holding(t, resource):
    state = facing(t, effects.TRANSACTIONS)
    state.player.resources[state.tables.resources.index(resource)] += 1
    state.traded = [0] * len(GUILDS)
    return state


claim.add(
    r"builds (\d) tiles? for (\d+) points?.*",
    lambda t, n, points: (n, points) == (len(told(t, "tile_built")), total(t, "tile_built", "points")),
)
claim.add(
    r"builds the (.+) for (\d+) points?",
    lambda t, name, points: (
        told(t, "outpost_built")[0].objective in name and points == total(t, "outpost_built", "points")
    ),
)
claim.add(r"scores (\d+) points? \(.+\)", lambda t, points: points == total(t, "points_scored", "points"))
claim.add(
    r"completes (\d) circles? of three wedges",
    lambda t, n: n == total(t, "tile_built", "circles") + total(t, "tile_placed", "circles"),
)
claim.add(
    r"recruits (.+)",
    lambda t, name: (
        {t.after.tables.cards[card].name for card in set(own(t).crew()) - set(t.before.player.crew())} == {name}
    ),
)
claim.add(r"takes back (\d+) cards?", lambda t, n: n == told(t, "rallied")[0].cards)
claim.add(
    r"turns you Skyside for good, with \$(\d+)(?: and (\d+) tiles? to build)?",
    lambda t, cash, n: (1, cash, n or 0) == (own(t).side, own(t).currency, len(own(t).reserve)),
)


@claim(r"keeps your (\d) skiffs? and (\d+) undepleted tiles?")
def _(t, skiffs, tiles):
    return (skiffs, tiles) == (len(own(t).skiffs), sum(not t.after.placed(here).depleted for here in own(t).ocean()))


@claim(r"gives you (\d+) seals? on the (\w+)(?:, which raises your prize there from (\d+) to (\d+) points)?")
def _(t, seals, guild, old, new):
    prizes = [scoring.majority(state, t.seat, GUILDS.index(guild.lower())) for state in (t.before, t.after)]
    return entry(t.after, t.seat)["seals"][guild.lower()] == seals and (not new or prizes == [old, new])


@claim(r"raises the (\w+)' dial to (\d)(?:, and your reserve has (\d+) of their tiles)?")
def _(t, guild, level, tiles):
    place = GUILDS.index(guild.lower())
    return t.before.dials[place] < t.after.dials[place] == level and in_reserve(t, guild) == (tiles or 0)


@claim(r"leaves you one step from the (\w+)' recruit space, where (.+) waits")
def _(t, guild, card):
    state = facing(t, effects.INFLUENCE)
    steps = [action for action in state.legal_actions() if guild.lower() in state.notation(action)]
    return card in [event.card for action in steps for event in foresee(state, action) if event.kind == "recruited"]


@claim(r"brings you to the (\w+)' space “(.+)”")
def _(t, guild, text):
    space = [event.space for event in told(t, "influenced") if event.guild == guild.lower()][-1]
    return effects_text(t.after.tables, t.after.tables.rings[GUILDS.index(guild.lower())][space - 1]) == text


@claim(r"gives (\d wild .+)")
def _(t, dice):
    said = {guild.lower(): int(n) for n, guild in re.findall(r"(\d) wild \w+ to the (\w+)", dice)}
    return said == Counter(event.guild for event in told(t, "wild_assigned"))


claim.add(
    r"sells (.+) for \$(\d+)",
    lambda t, what, n: (
        counts_in(what) == Counter(e.resource for e in told(t, "sold")) and n == total(t, "sold", "price")
    ),
)
claim.add(r"leaves you \$(\d+)", lambda t, cash: entry(t.after, t.seat)["currency"] == cash)
claim.add(
    r"unloads (.+)", lambda t, what: counts_in(what) == sum((Counter(e.cargo) for e in told(t, "unloaded")), Counter())
)


@claim(r"gains you (.+?)(?:, which sells at \$(\d+))?")
def _(t, what, each):
    old, new = (Counter(entry(state, t.seat)["resources"]) for state in (t.before, t.after))
    return counts_in(what) == new - old and (not each or price(t, *counts_in(what)) == each)


@claim(r"loads (.+), worth \$(\d+) at today's prices")
def _(t, what, value):
    loaded = Counter(event.resource for event in told(t, "loaded"))
    return counts_in(what) == loaded and value == sum(n * price(t, resource) for resource, n in loaded.items())


claim.add(r"brings your fleet to (\d) skiffs", lambda t, n: len(t.before.player.skiffs) < len(own(t).skiffs) == n)
claim.add(r"sheds (\d+) toxicity", lambda t, n: -n == total(t, "toxicity_changed", "toxicity"))
claim.add(r"rescues (\d+) survivors?", lambda t, n: n == len(told(t, "rescued")))
claim.add(r"brings the (\w+)' tiles in your reserve to (\d+)", lambda t, guild, n: in_reserve(t, guild) == n > 0)


@claim(r"leaves you the resources for (?:any one of )?(\d+) tiles? in your reserve")
def _(t, tiles):
    state = facing(t, effects.BUILD)
    return tiles == len([action for action in state.legal_actions() if state.tables.build.contains(action)])


@claim(r"adds (.+) to your waters")
def _(t, tiles):
    new = [here for here in own(t).ocean() if here not in t.before.player.hexes]
    return re.findall(r"a (\w+) (\w+) tile", tiles) == kinds(
        t, [t.after.tables.tiles[t.after.placed(here).tile] for here in new]
    )


@claim(r"gives up (.+)")
def _(t, tiles):
    spent = [t.after.placed(here) for here in t.before.player.ocean() if not t.before.placed(here).depleted]
    return sorted(re.findall(r"a (\w+) (\w+) tile", tiles)) == sorted(
        kinds(t, [t.after.tables.tiles[p.tile] for p in spent if p.depleted])
    )


@claim(r"leaves (\d|no) skiffs? on undepleted tiles")
def _(t, skiffs):
    afloat = [here for here in own(t).skiffs if here != own(t).home() and not t.after.placed(here).depleted]
    return len(afloat) == (0 if skiffs == "no" else skiffs)


@claim(r"puts (\d) tiles? one step from home")
def _(t, tiles):
    new = set(own(t).ocean()) - set(t.before.player.hexes)
    return tiles == sum(own(t).home() in [t.after.tables.beside(here, edge) for edge in range(6)] for here in new)


@claim(r"lines up two wedges of a circle at (\d) corners?")
def _(t, corners):
    """A corner is known by the three hexes that meet there."""
    tables, wedges = t.after.tables, Counter()
    for here, placed in enumerate(t.after.sea):
        for corner in range(6) if placed and placed.tile >= 0 else []:
            tile = tables.tiles[placed.tile]
            if t.after.players[placed.owner].side != own(t).side:
                continue
            color = (tile.sonars[placed.turn] >> corner & 1) - 1 if own(t).side else tile.wedges[placed.turn][corner]
            wedges[frozenset([here, tables.beside(here, corner), tables.beside(here, (corner + 1) % 6)]), color] += 1
    new = set(own(t).ocean()) - set(t.before.player.hexes)
    return 0 < corners <= sum(n == 2 and color >= 0 and bool(new & hexes) for (hexes, color), n in wedges.items())


@claim(r"gives you all that the (.+) needs, for (\d+) points?")
def _(t, name, points):
    state = facing(t, effects.TRANSACTIONS, currency=200)
    events = [event for action in state.legal_actions() for event in foresee(state, action)]
    return (name, points) in [(event.objective, event.points) for event in events if event.kind == "outpost_built"]


claim.add(
    r"dives with (\d+) \w+(?:, (\d) of them deep)?",
    lambda t, n, deep: (
        [e.dice for e in next_roll(t) if e.kind == "dived"] == [n] and deep in (None, t.after.dice.count(2))
    ),
)
claim.add(r"researches with (\d+) \w+", lambda t, n: sum(event.kind == "die_rolled" for event in next_roll(t)) == n)
claim.add(
    r"goes on to draw (\d+) tiles?", lambda t, n: sum(event.kind == "tile_drawn" for event in next_roll(t)) >= n > 0
)
claim.add(r"finds an artifact", lambda t: any(event.kind == "artifact_found" for event in next_roll(t)))


@claim(r"sets off the end, with you at ([−+]?\d+) against your best rival")
def _(t, lead):
    scores = t.after.scores()
    return scores.pop(t.seat) - max(scores) == lead and any(event.kind == "end_set_off" for event in t.events)


@pytest.mark.parametrize("game", [{}, {"rules_version": 2, "players": 4}], ids=["version 1", "version 2"])
def test_every_fact_is_true(game):
    forms, steps = claim.read(bot_game("flotilla", **game))
    assert steps >= {"play", "influence", "keep", "load"} and len(forms) >= 25


def test_a_title_says_when_a_choice_turns_skyside_and_which_tiles_it_keeps():
    record = bot_game("flotilla")
    reasons = registry.view_of(record.game).reasons()
    runs = runs_of(record.game, [record.game.action(move) for move in record.moves], ())[0]
    turnings, keeps = 0, 0
    for run in runs:
        trial, title = Trial(run.state, run.actions), reasons.title(run.state, run.actions)
        assert title.startswith("Turn Skyside") == bool(told(trial, "turned_skyside"))
        turnings += title.startswith("Turn Skyside")
        if title.startswith("Keep"):
            assert sum(counts_in(title).values()) == len(told(trial, "tile_kept"))
            keeps += 1
    assert turnings and keeps
