"""What is true of a choice in Ice Miners, for hints and reviews."""

from collections import Counter
from collections.abc import Iterator

from driftboard.drawing.reasons import SLIGHT, Fact, Reasons, Trial
from driftboard.drawing.widgets import amounts, count, listing, who
from driftboard.engine.game import OVER
from driftboard.engine.moves import DIE_FACES
from driftboard.engine.sets import has
from driftboard.games.ice_miners.rules import events
from driftboard.games.ice_miners.rules.state import MinersState
from driftboard.games.ice_miners.rules.steps.move import pickup, reaches
from driftboard.games.ice_miners.rules.steps.pyramid import RIVAL_SQUAD, strike
from driftboard.games.ice_miners.rules.tables import BUILDINGS, CITY, DEPOT, DIRECTIONS, MINERALS, VILLAGE
from driftboard.games.ice_miners.view.words import PLURALS, capitalized

MINERAL = 0.25  # points, roughly
STALL_IS_NEAR = 3  # rounds


def _named(state: MinersState, counts: Counter[int]) -> str:
    return amounts({state.tables.mineral_names[mineral]: number for mineral, number in sorted(counts.items())})


def _lacking(state: MinersState, seat: int, building: int) -> Counter[int]:
    return +Counter(
        {need.mineral: need.count - state.held(seat, need.mineral) for need in state.tables.needs[building]}
    )


def _aims(state: MinersState, seat: int) -> list[int]:
    """The scoring buildings that the seat could build next, the nearest first."""
    left = [kind for kind in range(len(BUILDINGS)) if state.tables.points[kind] > 0 and state.stock(seat, kind)]
    aims = [kind for kind in left if kind != CITY or state.owned(seat, VILLAGE)]
    return sorted(aims, key=lambda kind: _lacking(state, seat, kind).total())


def _building(trial: Trial) -> Iterator[Fact]:
    after, built = trial.after, trial.own(events.Built)
    if (points := sum(event.points for event in built)) > 0:
        kinds = Counter(BUILDINGS.index(event.building) for event in built if event.points)
        what = listing(
            count(n, BUILDINGS[kind], PLURALS[kind]) if n > 1 else f"a {BUILDINGS[kind]}" for kind, n in kinds.items()
        )
        text = f"builds {what}, which brings you to {after.points(trial.seat)} of {count(after.tables.goal, 'point')}"
        yield Fact("points", text, points, "points", f"scores {points}", leads=True)
    if any(event.building == BUILDINGS[DEPOT] for event in built):
        steps = count(after.owned(trial.seat, DEPOT), "step")
        yield Fact("depot", f"builds a depot, so your squad goes {steps} further than the die", 0.5, "depots")


def _drilling(trial: Trial) -> Iterator[Fact]:
    after: MinersState = trial.after
    for space in set(after.drills[trial.seat]) - set(trial.before.drills[trial.seat]):
        struck = [strike(after, trial.seat, space, direction) for direction in range(DIRECTIONS)]
        mined = Counter(mineral for mineral in struck if mineral >= 0)
        needed = {need.mineral for need in after.tables.needs[VILLAGE]}
        beside = _named(after, mined) or "nothing"
        use = ": all that a village needs" * bool(needed and needed <= set(mined))
        points = 0.5 + MINERAL * (sum(mined[mineral] for mineral in needed) + len(needed & set(mined)))
        text = f"sinks a drill on {space + 1} that can mine {beside}{use}"
        yield Fact("drill", text, points, "drills", leads=True)


def _hand(trial: Trial) -> Iterator[Fact]:
    after, seat = trial.after, trial.seat
    taken = Counter(MINERALS.index(event.mineral) for event in trial.own(events.MineralTaken))
    if taken and not trial.own(events.Built):
        (mineral,) = taken
        name, held = after.tables.mineral_names[mineral], after.held(seat, mineral)
        if after.supply[mineral]:  # taking the last is a fact of its own
            yield Fact(f"take {mineral}", f"takes 1 {name}, so you hold {held}", MINERAL / 2, "minerals")
    for aim in _aims(after, seat)[:1]:
        lacking, name = _lacking(after, seat, aim), BUILDINGS[aim]
        text = instead = f"leaves you with all the minerals for a {name}"
        if lacking:
            text = f"leaves you {_named(after, lacking)} short of a {name}"
            instead = f"leaves you {lacking.total()} short"
        is_bare = not any(after.hand(seat))  # and so short of all, which says nothing by itself
        yield Fact("aim", text, max(SLIGHT, 1 - 0.3 * lacking.total()), "minerals", instead, compares=is_bare)
        if lacking and trial.own(events.SquadMoved):
            yield from _within_reach(after, seat, max(lacking, key=lambda mineral: after.supply[mineral]), name)


def _within_reach(after: MinersState, seat: int, mineral: int, aim: str) -> Iterator[Fact]:
    later = after.clone()
    later.roller = seat
    later.supply[mineral] += 1  # the way there matters even while the supply has none
    sources = [space for space in range(later.tables.spaces) if pickup(later, space) == mineral]
    if later.tables.must_move:
        sources = [space for space in sources if space != later.squads[seat]]
    rolls = sum(any(has(spaces, space) for space in sources) for spaces in reaches(later, seat))
    if rolls:
        how = "any roll" if rolls == DIE_FACES else f"{rolls} of {DIE_FACES} rolls"
        name = later.tables.mineral_names[mineral]
        when = "as the squads stand" if after.supply[mineral] else "for when the supply has some again"
        text = f"puts {name}, which you need for a {aim}, in reach on {how}, {when}"
        yield Fact("reach", text, 0.08 * rolls, "squad", f"does so on {how}")


def _denial(trial: Trial) -> Iterator[Fact]:
    after, seat = trial.after, trial.seat
    rivals = [rival for rival in range(after.tables.players) if rival != seat]
    for event in trial.own(events.MineralTaken):
        if not after.supply[mineral := MINERALS.index(event.mineral)]:
            text = f"takes the last {after.tables.mineral_names[mineral]} in the supply"
            shut_out = [rival for rival in rivals if _lacking(after, rival, VILLAGE)[mineral]]
            if shut_out:
                whom = "no rival can" if shut_out == rivals != rivals[:1] else f"{listing(map(who, shut_out))} cannot"
                text += f", so {whom} build a village until some comes back"
            yield Fact("last", text, MINERAL + len(shut_out) / len(rivals), "supply")
    for moved in trial.own(events.SquadMoved):
        space = moved.space - 1
        for rival in (rival for rival in rivals if space in after.drills[rival]):
            if any(strike(after, rival, space, direction) == RIVAL_SQUAD for direction in range(DIRECTIONS)):
                yield Fact("block", f"stops {who(rival)}'s drill on {moved.space} while you stand there", 0.5, "rivals")
        if space in trial.before.drills[seat]:
            yield Fact("guard", f"keeps rival squads off your drill on {moved.space}", MINERAL / 2, "squad")


def _stall(trial: Trial) -> Iterator[Fact]:
    after, scores = trial.after, trial.after.scores()
    is_ahead = scores[trial.seat] == max(scores) and scores.count(max(scores)) == 1
    if is_ahead and after.turns_to_stall() <= STALL_IS_NEAR * after.tables.players:
        text = f"keeps you ahead, with {count(after.turns_to_stall(), 'turn')} left before a stall ends the game"
        yield Fact("stall", text, 1.0, "points")


class MinersReasons(Reasons):
    def facts(self, trial: Trial) -> Iterator[Fact]:
        yield from _building(trial)
        if trial.after.to_move != OVER:
            for source in (_drilling, _hand, _denial, _stall):
                yield from source(trial)
            hand = Counter(dict(enumerate(trial.after.hand(trial.seat))))
            if hand.total() and not trial.own(events.MineralTaken):
                yield Fact("hand", f"leaves you with {_named(trial.after, hand)}", SLIGHT * hand.total(), compares=True)

    def title(self, state: MinersState, actions: list[int]) -> str:
        trial, names = Trial(state, actions), dict(zip(MINERALS, state.tables.mineral_names, strict=True))
        parts = [f"drill on {event.space}" for event in trial.own(events.DrillPlaced)]
        parts += [f"{'stay on' if e.stayed else 'move to'} {e.space}" for e in trial.own(events.SquadMoved)]
        parts = parts or [f"take {names[event.mineral]}" for event in trial.own(events.MineralTaken)]
        parts += [f"{names[event.given]} for {names[event.taken]}" for event in trial.own(events.Traded)]
        parts += [event.building for event in trial.own(events.Built)]
        return capitalized(", ".join(parts) or "build nothing")
