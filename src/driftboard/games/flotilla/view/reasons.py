"""What is true of a choice in Flotilla, for hints and reviews: what it does at once, and what it leads to."""

from collections import Counter
from collections.abc import Iterator

from driftboard.drawing.reasons import SLIGHT, Fact, Reasons, Trial
from driftboard.drawing.widgets import amounts, count, listing, signed
from driftboard.engine.game import CHANCE, OVER
from driftboard.engine.hexes import EDGE_COUNT
from driftboard.games.flotilla.rules import events, objectives, scoring, sea
from driftboard.games.flotilla.rules.effects import RECRUIT
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.steps.build import affordable_tiles
from driftboard.games.flotilla.rules.steps.influence import spaces_after
from driftboard.games.flotilla.rules.words import DEEP, DEPTHS, GUILDS, NONE, SIDES, SINKSIDE, SKYSIDE
from driftboard.games.flotilla.view.wording import effects_text

# Roughly, in points.
DOLLAR, RESOURCE, DIE, CARD = 0.3, 1.0, 1.2, 5.0


def _guild(guild: int) -> str:
    return f"the {GUILDS[guild].title()}"


def _of_district(state: FlotillaState, guild: int) -> int:
    return sum(state.tables.tiles[tile].district == guild for tile in state.player.reserve)


def _points(trial: Trial) -> Iterator[Fact]:
    built, outposts = trial.own(events.TileBuilt), trial.own(events.OutpostBuilt)
    if points := sum(event.points for event in built):
        how = f" ({built[0].a} × {built[0].b})" * (len(built) == 1)
        text = f"builds {count(len(built), 'tile')} for {count(points, 'point')}{how}"
        yield Fact("tiles built", text, points, "districts", f"builds for {points}")
    if points := sum(event.points for event in outposts):
        text = f"builds {listing(f'the {event.objective}' for event in outposts)} for {count(points, 'point')}"
        yield Fact("outposts", text, points, "outposts", f"builds for {points}")
    if points := sum(event.points for event in trial.own(events.PointsScored)):
        causes = listing(dict.fromkeys(event.cause for event in trial.own(events.PointsScored)))
        yield Fact("points", f"scores {count(points, 'point')} ({causes})", points)
    if circles := sum(tile.circles for tile in built) + sum(tile.circles for tile in trial.own(events.TilePlaced)):
        yield Fact("circles", f"completes {count(circles, 'circle')} of three wedges", 3.0 * circles, "tiles")


def _crew(trial: Trial, after: FlotillaState) -> Iterator[Fact]:
    if cards := [event.card for event in trial.own(events.Recruited)]:
        text = f"recruits {listing(cards)}"
        yield Fact("recruits", text, CARD * len(cards), "crew")
    for rallied in trial.own(events.Rallied)[:1]:
        yield Fact("rally", f"takes back {count(rallied.cards, 'card')}", rallied.cards - 1, "hand")
    player = after.player
    if trial.own(events.TurnedSkyside):
        text = f"turns you Skyside for good, with ${player.currency}"
        text += f" and {count(len(player.reserve), 'tile')} to build" * bool(player.reserve)
        yield Fact("side", text, 0.0, "side", leads=True)
    elif trial.own(events.StayedSinkside):
        fresh = count(sum(map(after.is_fresh, player.ocean())), "undepleted tile")
        is_asked = trial.before.phase_name() == "turn"
        yield Fact("side", f"keeps your {count(len(player.skiffs), 'skiff')} and {fresh}", 1.0, "side", leads=is_asked)


def _guilds(trial: Trial, after: FlotillaState) -> Iterator[Fact]:
    tables, seat = after.tables, trial.seat
    for guild in dict.fromkeys(GUILDS.index(event.guild) for event in trial.own(events.SealPlaced)):
        old, new = (scoring.majority(state, seat, guild) for state in (trial.before, after))
        text = f"gives you {count(after.player.seals[guild], 'seal')} on {_guild(guild)}"
        text += f", which raises your prize there from {old} to {count(new, 'point')}" * (new > old)
        yield Fact(f"seal {guild}", text, 1.0 + new - old, "seals")
    for guild in dict.fromkeys(GUILDS.index(event.guild) for event in trial.own(events.DialRaised)):
        held = _of_district(after, guild)
        text = f"raises {_guild(guild)}' dial to {after.dials[guild]}"
        text += f", and your reserve has {held} of their tiles" * bool(held)
        yield Fact(f"dial {guild}", text, 1.0 + held, "districts")
    for guild in dict.fromkeys(GUILDS.index(event.guild) for event in trial.own(events.Influenced)):
        ring, disk = tables.rings[guild], after.player.disks[guild]
        ahead = [effect for space in spaces_after(tables, guild, disk) for effect in ring[space]]
        if after.tops[guild] != NONE and any(effect.kind == RECRUIT and effect.guild == guild for effect in ahead):
            card = tables.cards[after.tops[guild]]
            text = f"leaves you one step from {_guild(guild)}' recruit space, where {card.name} waits"
            yield Fact(f"ring {guild}", text, CARD / 2, "rings")
        elif ring[disk] and not trial.own(events.Recruited):
            text = f"brings you to {_guild(guild)}' space “{effects_text(tables, ring[disk])}”"
            yield Fact(f"ring {guild}", text, RESOURCE / 4, "rings")
    if wilds := Counter(event.guild for event in trial.own(events.WildAssigned)):
        given = listing(f"{count(n, 'wild die', 'wild dice')} to the {guild.title()}" for guild, n in wilds.items())
        yield Fact("wilds", f"gives {given}", SLIGHT)


def _goods(trial: Trial, after: FlotillaState) -> Iterator[Fact]:
    tables, player, before = after.tables, after.player, trial.before.players[trial.seat]
    if sold := trial.own(events.Sold):
        takings = sum(event.price for event in sold)
        text = f"sells {amounts(Counter(event.resource for event in sold))} for ${takings}"
        yield Fact("sales", text, DOLLAR * takings, "currency", f"sells for ${takings}")
    if player.currency and not trial.own(events.TurnedSkyside):
        text = f"leaves you ${player.currency}"
        yield Fact(
            "currency", text, 0.8 * DOLLAR * player.currency, "currency", f"leaves ${player.currency}", compares=True
        )
    unloaded = sum((Counter(event.cargo) for event in trial.own(events.Unloaded)), Counter[str]())
    if unloaded:
        text = f"unloads {amounts(unloaded)}"
        yield Fact("unloaded", text, RESOURCE * unloaded.total(), "skiffs", f"unloads {unloaded.total()}")
    elif gained := {g: n - before.resources[g] for g, n in enumerate(player.resources) if n > before.resources[g]}:
        text = f"gains you {amounts({tables.resources[guild]: n for guild, n in gained.items()})}"
        text += f", which sells at ${after.price(*gained)}" if len(gained) == 1 and player.side == SINKSIDE else ""
        yield Fact("resources", text, sum(n * (RESOURCE + after.price(g) / 20) for g, n in gained.items()), "resources")
    if loaded := Counter(event.resource for event in trial.own(events.Loaded)):
        value = sum(n * after.price(tables.resources.index(resource)) for resource, n in loaded.items())
        text = f"loads {amounts(loaded)}, worth ${value} at today's prices"
        yield Fact("loaded", text, DOLLAR * value, "skiffs", f"loads ${value}")
    if trial.own(events.SkiffBought):
        yield Fact("skiff", f"brings your fleet to {count(len(player.skiffs), 'skiff')}", 4.0, "skiffs")
    if (shed := -sum(event.toxicity for event in trial.own(events.ToxicityChanged))) > 0:
        yield Fact("toxicity", f"sheds {shed} toxicity", 0.7 * shed, "toxicity")
    if rescued := len(trial.own(events.Rescued)):
        yield Fact("rescue", f"rescues {count(rescued, 'survivor')}", rescued)


def _placings(trial: Trial, after: FlotillaState) -> Iterator[Fact]:
    """Where this turn's tiles lie."""
    tables, player = after.tables, after.player
    hexes = [here for here in player.ocean() if here not in trial.before.players[trial.seat].hexes]
    pairs = {
        frozenset([here, tables.beside(here, corner), tables.beside(here, (corner + 1) % EDGE_COUNT)])
        for here in hexes
        for corner in range(EDGE_COUNT)
        if sea.wedges_meeting(after, after.placed(here).tile, here, after.placed(here).turn, corner) == 2
    }
    if pairs:
        yield Fact("pairs", f"lines up two wedges of a circle at {count(len(pairs), 'corner')}", len(pairs), "tiles")
    by_home = [here for here in hexes if here in (tables.beside(player.home(), edge) for edge in range(EDGE_COUNT))]
    if by_home and player.side == SINKSIDE:
        yield Fact("by home", f"puts {count(len(by_home), 'tile')} one step from home", len(by_home), "tiles")


def _waters(trial: Trial, after: FlotillaState) -> Iterator[Fact]:
    tables, player = after.tables, after.player
    yield from _placings(trial, after)
    if player.side == SKYSIDE:
        if kept := sorted(
            {tables.tiles[e.tile - 1].district for e in trial.own(events.TileKept) if e.tile - 1 in player.reserve}
        ):
            guild = max(kept, key=lambda guild: _of_district(after, guild))
            text = f"brings {_guild(guild)}' tiles in your reserve to {_of_district(after, guild)}"
            yield Fact("kept", text, 1.5 * _of_district(after, guild), "districts")
        if payable := len(affordable_tiles(after)):
            text = (
                f"leaves you the resources for {'any one of ' * (payable > 1)}{count(payable, 'tile')} in your reserve"
            )
            yield Fact("payable", text, min(payable, 4), "districts", f"leaves enough for {payable}", compares=True)
        return
    if placed := [tables.tiles[event.tile - 1] for event in trial.own(events.TilePlaced)]:
        kinds = listing(f"a {DEPTHS[tile.depth]} {tables.resources[tile.resource]} tile" for tile in placed)
        yield Fact("placed", f"adds {kinds} to your waters", sum(2.0 + tile.depth / 2 for tile in placed), "tiles")
    if (
        any(isinstance(event, events.Sailed | events.Depleted) for event in trial.events)
        or trial.before.phase_name() == "sail"
    ):
        divers = sum(map(after.is_fresh, player.skiffs))
        text = f"leaves {count(divers, 'skiff') if divers else 'no skiff'} on undepleted tiles"
        yield Fact("divers", text, DIE / 2 * divers, "skiffs", f"leaves {divers or 'none'}")
    if spent := [tables.tiles[after.placed(tables.grid.numbers[e.hex]).tile] for e in trial.own(events.Depleted)]:
        kinds = listing(f"a {DEPTHS[tile.depth]} {tables.resources[tile.resource]} tile" for tile in spent)
        yield Fact("depleted", f"gives up {kinds}", -sum(tile.depth for tile in spent), "tiles", f"gives up {kinds}")


def _met(state: FlotillaState, seat: int) -> set[int]:
    """The stacks whose objective the seat has all that it asks for."""
    player = state.players[seat]
    return {
        stack
        for stack in objectives.stacks_of(state, player.side)
        if objectives.values_left(state, stack)
        and all(objectives.standing(state, n, player) >= least for n, least in objectives.objective(state, stack).needs)
    }


def _to_come(trial: Trial, after: FlotillaState) -> Iterator[Fact]:
    met = _met(after, trial.seat) - _met(trial.before, trial.seat)
    if met and after.player.outposts < after.tables.most_outposts and not trial.own(events.TurnedSkyside):
        stack = max(met, key=lambda stack: objectives.points_for(after, stack))
        name, points = objectives.objective(after, stack).name, objectives.points_for(after, stack)
        yield Fact(
            "objective", f"gives you all that the {name} needs, for {count(points, 'point')}", points / 2, "outposts"
        )
    step = after.phase_name() if after.to_move == CHANCE and trial.after.seat == trial.seat else ""
    dice = count(len(after.dice), "die", "dice")
    if step == "dive":
        deep = after.dice.count(DEEP)
        text = f"dives with {dice}" + f", {deep} of them deep" * (0 < deep and len(after.dice) > 1)
        hope = DIE * len(after.dice) + sum(after.dice) / 4
        yield Fact(
            "dive", text, hope, "rest of the turn", f"dives with {len(after.dice)}" + f", {deep} deep" * bool(deep)
        )
    elif step == "research":
        yield Fact("research", f"researches with {dice}", DIE * len(after.dice), "rest of the turn")
    elif step == "draw":
        tiles = min(after.task.amount, len(after.bag))
        yield Fact("draw", f"goes on to draw {count(tiles, 'tile')}", DIE * tiles, "rest of the turn", f"draws {tiles}")
    elif step == "artifact":
        yield Fact("artifact", "finds an artifact", 2.5, "rest of the turn")
    if after.last_round and not trial.before.last_round:
        scores = after.scores()
        lead = scores.pop(trial.seat) - max(scores)
        yield Fact(
            "end", f"sets off the end, with you at {signed(lead)} against your best rival", min(lead, 6), "rivals"
        )


class FlotillaReasons(Reasons):
    def facts(self, trial: Trial) -> Iterator[Fact]:
        # The rules answer for the player whose turn it is, and the turn may have passed on.
        after: FlotillaState = trial.after.clone()
        after.seat, after.player = trial.seat, after.players[trial.seat]
        yield from _points(trial)
        yield from _guilds(trial, after)
        yield from _goods(trial, after)
        if after.to_move != OVER:
            for source in (_crew, _waters, _to_come):
                yield from source(trial, after)

    def title(self, state: FlotillaState, actions: list[int]) -> str:
        """Where the log's first words would hide what matters."""
        trial = Trial(state, actions)
        if trial.own(events.TurnedSkyside):
            return "Turn Skyside" + "".join(f" by {event.card}" for event in trial.own(events.CardPlayed))
        kept = [state.tables.tiles[e.tile - 1] for e in trial.own(events.TileKept) if e.side == SIDES[SKYSIDE]]
        by_guild = Counter(sorted(GUILDS[tile.district].title() for tile in kept))
        return f"Keep {listing(count(n, f'{guild} tile') for guild, n in by_guild.items())}" if kept else ""
