"""What a hint says of a choice in Ice Miners is what the engine then does."""

from collections import Counter

from claims import Claims, counts_in, entry, seats_in, told
from support import bot_game, load

from driftboard import CHANCE, Record, foresee
from driftboard.bots.levels import seeded_maker
from driftboard.bots.play import play_game
from driftboard.games.ice_miners.rules.tables import BUILD, BUILDINGS, DIRECTIONS, MINERALS, MOVE, PYRAMID

claim = Claims()


def number(t, name):
    return t.after.tables.mineral_names.index(name)


def rich(state):
    """With a supply that never runs out."""
    state = state.clone()
    state.supply = [20] * len(MINERALS)
    return state


def mined(state, space):
    """By the drill on this space, in each direction."""
    found = Counter()
    for direction in range(DIRECTIONS):
        trial = rich(state)
        trial.phase, trial.to_move = PYRAMID, CHANCE
        events = foresee(trial, trial.tables.pyramid.action(direction))
        found.update(MINERALS.index(e.mineral) for e in events if e.kind == "mined" and space in e.spaces)
    return found


def can_pay(state, seat, building, more=()):
    trial = rich(state)
    for mineral, count in more:
        trial.take(seat, mineral, count)
    trial.phase, trial.roller, trial.to_move, trial.stage = BUILD, seat, seat, 0
    return "do not have the minerals" not in trial.refusal(trial.tables.build.action(BUILDINGS.index(building)))


@claim(r"builds (.+), which brings you to (\d+) of (\d+) points")
def _(t, what, points, goal):
    built = all(event.building[:3] in what for event in told(t, "built") if event.points)
    return built and (points, goal) == (t.after.scores()[t.seat], t.after.game.options["goal"])


@claim(r"builds a depot, so your squad goes (\d+) steps? further than the die")
def _(t, steps):
    return entry(t.before, t.seat)["buildings"]["depot"] < entry(t.after, t.seat)["buildings"]["depot"] == steps


@claim(r"sinks a drill on (\d+) that can mine ([^:]+)(: all that a village needs)?")
def _(t, space, minerals, suffices):
    named = {number(t, name): count for name, count in counts_in(minerals).items()}
    is_enough = {MINERALS.index("yellow"), MINERALS.index("green")} <= set(named)
    return space in entry(t.after, t.seat)["drills"] and mined(t.after, space) == named and is_enough == bool(suffices)


@claim(r"takes 1 (\w+), so you hold (\d+)")
def _(t, name, held):
    color = MINERALS[number(t, name)]
    return [e.mineral for e in told(t, "mineral_taken")] == [color] and entry(t.after, t.seat)["minerals"][
        color
    ] == held


claim.add(r"leaves you with all the minerals for a (\w+)", lambda t, building: can_pay(t.after, t.seat, building))


@claim(r"leaves you (.+) short of a (\w+)")
def _(t, minerals, building):
    lacking = [(number(t, name), count) for name, count in counts_in(minerals).items()]
    fewer = [(lacking[0][0], lacking[0][1] - 1), *lacking[1:]]
    return can_pay(t.after, t.seat, building, lacking) and not can_pay(t.after, t.seat, building, fewer)


@claim(r"puts (\w+), which you need for a (\w+), in reach on (?:any roll|(\d) of 6 rolls), (as|for when) .*")
def _(t, name, building, rolls, when):
    def can_take(die):
        trial = rich(t.after)
        trial.phase, trial.roller, trial.to_move, trial.die = MOVE, t.seat, t.seat, die
        events = [event for action in trial.legal_actions() for event in foresee(trial, action)]
        return MINERALS[number(t, name)] in [event.mineral for event in events if event.kind == "mineral_taken"]

    is_there = (t.after.supply[number(t, name)] > 0) == (when == "as")
    return is_there and sum(map(can_take, range(1, 7))) == (rolls or 6) and not can_pay(t.after, t.seat, building)


@claim(r"takes the last (\w+) in the supply(?:, so (.+) build a village until some comes back)?")
def _(t, name, whom):
    rivals = set(range(t.after.game.players)) - {t.seat}
    shut_out = rivals if whom == "no rival can" else seats_in(whom or "")
    others = [(mineral, 9) for mineral in range(len(MINERALS)) if mineral != number(t, name)]
    is_last = t.after.supply[number(t, name)] == 0 < t.before.supply[number(t, name)]
    return is_last and not any(can_pay(t.after, rival, "village", others) for rival in shut_out)


@claim(r"stops Player (\d)'s drill on (\d+) while you stand there")
def _(t, rival, space):
    return space in entry(t.after, rival - 1)["drills"] and not mined(t.after, space)


@claim(r"keeps rival squads off your drill on (\d+)")
def _(t, space):
    return entry(t.after, t.seat)["squad"] == space and space in entry(t.after, t.seat)["drills"]


@claim(r"keeps you ahead, with (\d+) turns? left before a stall ends the game")
def _(t, turns):
    scores = t.after.scores()
    return scores.pop(t.seat) > max(scores) and t.after.to_dict()["turns_to_stall"] == turns


@claim(r"leaves you with (\d.+)")
def _(t, minerals):
    held = {color: count for color, count in entry(t.after, t.seat)["minerals"].items() if count}
    return {MINERALS[number(t, name)]: count for name, count in counts_in(minerals).items()} == held


def test_every_fact_is_true():
    tipping, actions = load("ice-miners", 3, set={"box.pyramid.tip": 200}), []
    play_game(tipping, [seeded_maker("easy", tipping, None, None)] * 3, 1, actions)
    records = [Record(tipping, [tipping.notations[action] for action in actions]), bot_game("ice-miners")]
    records += [bot_game("ice-miners", 4, "random", stall_rounds=6), bot_game("ice-miners", seed=2, stall_rounds=4)]
    forms, steps = (set().union(*found) for found in zip(*map(claim.read, records), strict=True))
    assert steps == {"drill", "take", "move"} and len(forms) >= len(claim.checks) - 1
