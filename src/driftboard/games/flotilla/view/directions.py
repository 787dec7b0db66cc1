"""What to do on the cardboard in Flotilla. The sea has no grid, so a hex is told by the way from a starting tile."""

from driftboard.drawing.bearings import CORNER_NAMES, EDGE_NAMES, bearing
from driftboard.drawing.directions import Directed, Direction, Director, Played, chore
from driftboard.drawing.markup import NOTHING, Markup, join
from driftboard.drawing.widgets import amounts, count, listing, signed, who
from driftboard.engine.sets import members
from driftboard.games.flotilla.rules import events, objectives
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.words import GUILDS, NONE, SIDES, SINKSIDE, SKYSIDE, WEDGES
from driftboard.games.flotilla.view import dice, entries
from driftboard.games.flotilla.view.art.emblems import good_icon, guild_icon
from driftboard.games.flotilla.view.art.tiles import tile_icon
from driftboard.games.flotilla.view.finding import both_faces, tile_name
from driftboard.games.flotilla.view.log import FlotillaLog
from driftboard.games.flotilla.view.wording import OUTPOSTS, face_name, skiff_letter, spending_text

_ANY_WAY = "Turn it any way"


def _gift(seat: int, what: str, picture: Markup = NOTHING) -> Direction:
    """Gains in a row make one sentence."""
    return chore(what, picture, lead=f"Give {who(seat)}:")


def _skiff(event: events.Sailed | events.Loaded | events.Unloaded) -> str:
    return f"{who(event.seat)}'s skiff {skiff_letter(event.skiff - 1)}"


def _corners(corners: list[int]) -> str:
    return listing(CORNER_NAMES[corner] for corner in corners)


class FlotillaDirector(Director):
    unsaid = frozenset(
        {"price_moved", "effect_began", "declined", "stayed_sinkside", "dived", "researched", "barrels_lost", "wasted"}
        | {"finished", "final_scoring_began", "final_points", "game_ended"}
        | {"event_chosen", "die_picked", "research_ended", "objective_counted"}
    )

    def __init__(self, log: FlotillaLog) -> None:
        super().__init__(log)
        self.tables = log.tables

    def _where(self, seat: int, here: int) -> str:
        home = self.tables.homes[seat]
        return "their starting tile" if here == home else f"{bearing(self.tables.grid, home, here)} of their start"

    def _hex(self, seat: int, name: str) -> str:
        return self._where(seat, self.tables.grid.numbers[name])

    def _good(self, resource: str) -> Markup:
        return good_icon(self.tables, self.tables.resources.index(resource))

    def _guild(self, guild: str) -> Markup:
        return guild_icon(self.tables, GUILDS.index(guild))

    def preparations(self, state: FlotillaState) -> list[Direction]:
        tables = self.tables
        starts = [
            chore(f"{who(seat)}'s at {bearing(tables.grid, tables.middle, home)}", lead="Lay the starting tiles:")
            for seat, home in enumerate(tables.homes)
        ]
        purses = listing(f"${player.currency} to {who(seat)}" for seat, player in enumerate(state.players))
        return [
            chore("Call one flat side of the hub's middle hex north, and count hexes from that hex."),
            *starts,
            chore(f"Give everyone the starting crew and a skiff, and give {purses}."),
            *(
                chore(objectives.objective(state, stack).name, lead=f"Lay out the {name.title()} objectives")
                for side, name in enumerate(SIDES)
                for stack in objectives.stacks_of(state, side)
            ),
        ]

    # Cards.

    def on_card_played(self, event: events.CardPlayed, played: Played) -> str:
        return f"Put {who(event.seat)}'s {event.card} on their discards."

    def on_rallied(self, event: events.Rallied, played: Played) -> Direction:
        return chore(f"Return {who(event.seat)}'s discards to their hand.")

    def on_turned_skyside(self, event: events.TurnedSkyside, played: Played) -> Direction:
        tiles = f" Put their {count(event.tiles, 'ocean tile')} in their reserve." * bool(event.tiles)
        sale = f"Take away their {count(event.skiffs, 'skiff')}, and give them ${event.currency}."
        return chore(f"Turn {who(event.seat)}'s crew Skyside. {sale}{tiles}")

    def on_recruited(self, event: events.Recruited, played: Played) -> Direction:
        return chore(f"Put {event.card} from its deck into {who(event.seat)}'s hand.")

    def on_card_revealed(self, event: events.CardRevealed, played: Played) -> str:
        return f"Put {event.card} on top of the {event.deck.title()}' deck."

    # Gains and losses.

    def on_currency_gained(self, event: events.CurrencyGained, played: Played) -> Direction:
        return _gift(event.seat, f"${event.currency}")

    def on_points_scored(self, event: events.PointsScored, played: Played) -> Direction:
        return _gift(event.seat, count(event.points, "point"))

    def on_resources_gained(self, event: events.ResourcesGained, played: Played) -> Direction:
        return _gift(event.seat, f"{event.count} {event.resource}", self._good(event.resource))

    def on_toxicity_changed(self, event: events.ToxicityChanged, played: Played) -> Direction:
        way = f"{'on' if event.toxicity > 0 else 'back'} {abs(event.toxicity)}"
        penalty = "" if event.penalty is None else f", and their penalty marker to {signed(event.penalty)}"
        return chore(f"Move {who(event.seat)}'s toxicity {way}{penalty}.")

    # Rings, dials and shared tracks.

    def on_influenced(self, event: events.Influenced, played: Played) -> Direction:
        text = f"Move {who(event.seat)}'s disk on the {event.guild.title()}' ring to space {event.space}."
        return Direction(text, self._guild(event.guild))

    def on_seal_placed(self, event: events.SealPlaced, played: Played) -> Direction:
        return chore(f"Put a seal of {who(event.seat)}'s on the {event.guild.title()}.", self._guild(event.guild))

    def on_dial_raised(self, event: events.DialRaised, played: Played) -> Direction:
        return chore(f"Turn the {event.guild.title()}' dial to {event.level}.", self._guild(event.guild))

    def on_rescued(self, event: events.Rescued, played: Played) -> Direction:
        return chore(f"Move the survivors' disk to space {event.space}.")

    def on_sonar_advanced(self, event: events.SonarAdvanced, played: Played) -> Directed:
        return None if event.at_end else chore(f"Move the sonar marker to space {event.space}.")

    def on_artifact_found(self, event: events.ArtifactFound, played: Played) -> Direction:
        guild = GUILDS[self.tables.artifacts[self.tables.artifact.artifact(played.action)].guild]
        return chore(f"Lay the {event.artifact} beside the {guild.title()}' dial.", self._guild(guild))

    def on_artifact_set_aside(self, event: events.ArtifactSetAside, played: Played) -> Direction:
        return Direction(f"the {event.artifact}", lead="Set aside")

    def on_objectives_drawn(self, event: events.ObjectivesDrawn, played: Played) -> Direction:
        side = entries.objective_side(played.before)
        name = self.tables.objectives[event.stack - 1][side].name
        return Direction(name, lead=f"Lay out the {SIDES[side].title()} objectives")

    # Transactions.

    def on_bought(self, event: events.Bought, played: Played) -> Direction:
        text = f"1 {event.resource} for ${event.price}"
        return Direction(text, self._good(event.resource), lead=f"For {who(event.seat)}, buy")

    def on_sold(self, event: events.Sold, played: Played) -> Direction:
        text = f"1 {event.resource} for ${event.price}"
        return Direction(text, self._good(event.resource), lead=f"For {who(event.seat)}, sell")

    def on_skiff_bought(self, event: events.SkiffBought, played: Played) -> str:
        letter = skiff_letter(len(played.before.player.skiffs))
        return f"Put a new skiff, {letter}, on {who(event.seat)}'s starting tile, and take ${event.price}."

    def on_outpost_built(self, event: events.OutpostBuilt, played: Played) -> Direction:
        where = f"on the tile {self._hex(event.seat, event.hex)}" if event.hex else "afloat"
        outpost = f"{OUTPOSTS[played.before.player.side].one} of {who(event.seat)}'s"
        prize = f"the top {event.objective}, for {count(event.points, 'point')}"
        return chore(f"Put {outpost} {where}. Take ${event.price}, and give them {prize}.")

    def on_turn_began(self, event: events.TurnBegan, played: Played) -> list[Direction]:
        """The market is told here, since a marker that moves to a space with the same price is no event."""
        return [
            chore(f"{name} to space {new + 1} (${self.tables.prices[new]})", self._good(name), "On the market, move")
            for name, old, new in zip(self.tables.resources, played.before.market, played.after.market, strict=True)
            if new != old
        ]

    # Skiffs and dice.

    def on_sailed(self, event: events.Sailed, played: Played) -> str:
        way = EDGE_NAMES[self.tables.sail.edge(played.action)]
        cargo = amounts(self.tables.by_resource(played.before.player.cargo(event.skiff - 1))) or "empty"
        return f"Sail {_skiff(event)} ({cargo}) {way}, to {self._hex(event.seat, event.hex)}."

    def on_unloaded(self, event: events.Unloaded, played: Played) -> Direction:
        return chore(f"Unload {amounts(event.cargo)} from {_skiff(event)} into their reserve.")

    def on_die_rolled(self, event: events.DieRolled, played: Played) -> Direction:
        picture = dice.die(self.tables, event.face, entries.next_depth(played.before))
        return Direction(face_name(event.face), picture, lead=f"{dice.caption(played.before, event.seat)} shows")

    def on_loaded(self, event: events.Loaded, played: Played) -> Direction:
        here = self._where(event.seat, played.before.player.skiffs[event.skiff - 1])
        return Direction(f"1 {event.resource}", self._good(event.resource), lead=f"Load {_skiff(event)} ({here}) with")

    def on_depleted(self, event: events.Depleted, played: Played) -> str:
        return f"Mark {who(event.seat)}'s tile {self._hex(event.seat, event.hex)} as depleted."

    def on_dice_spent(self, event: events.DiceSpent, played: Played) -> Direction:
        pictures = join(dice.die(self.tables, face, NONE) for face in event.faces)
        faces = "; ".join(map(face_name, event.faces))
        return Direction(
            f"Put aside the dice that {who(event.seat)} spends on {spending_text(event.event)}: {faces}.", pictures
        )

    # Tiles.

    def on_tile_drawn(self, event: events.TileDrawn, played: Played) -> Direction:
        name = tile_name(self.tables, event.tile - 1, SINKSIDE, played.before.bag)
        return Direction(
            f"Take from the bag for {who(event.seat)}: the {name}.", both_faces(self.tables, event.tile - 1)
        )

    def on_tile_kept(self, event: events.TileKept, played: Played) -> Directed:
        if event.side == SIDES[SINKSIDE]:
            return None  # it is placed next
        name = tile_name(self.tables, event.tile - 1, SKYSIDE, played.before.drawn)
        return Direction(f"Put in {who(event.seat)}'s reserve the {name}.", both_faces(self.tables, event.tile - 1))

    def on_tiles_returned(self, event: events.TilesReturned, played: Played) -> Direction:
        return chore(f"Return {count(event.tiles, 'tile')} to the bag: the rest of what {who(event.seat)} drew.")

    def on_tile_paid_for(self, event: events.TilePaidFor, played: Played) -> Directed:
        goods = join(map(self._good, event.paid))
        return Direction(f"Take {amounts(event.paid)} from {who(event.seat)}.", goods) if event.paid else None

    def _laying(self, event: events.TilePlaced | events.TileBuilt, played: Played, turned: str) -> Direction:
        player, tile = played.before.player, event.tile - 1
        name = tile_name(self.tables, tile, player.side, played.before.drawn + player.reserve)
        text = f"Lay {who(event.seat)}'s {name}: {self._hex(event.seat, event.hex)}. {turned}."
        return Direction(text, tile_icon(self.tables, tile, self.tables.place.turn(played.action), player.side))

    def on_tile_placed(self, event: events.TilePlaced, played: Played) -> Direction:
        turn = self.tables.place.turn(played.action)
        wedges = self.tables.tiles[event.tile - 1].wedges[turn]
        pointing = "; ".join(
            f"{WEDGES[kind]} {_corners([corner for corner, own in enumerate(wedges) if own == kind])}"
            for kind in sorted(set(wedges) - {NONE})
        )
        return self._laying(event, played, f"Point its wedges: {pointing}" if pointing else _ANY_WAY)

    def on_tile_built(self, event: events.TileBuilt, played: Played) -> list[Direction]:
        turn, tile = self.tables.place.turn(played.action), self.tables.tiles[event.tile - 1]
        deck, sonar = listing(EDGE_NAMES[edge] for edge in members(tile.decks[turn])), members(tile.sonars[turn])
        parts = [f"its deck {deck}"] * bool(deck) + [f"its sonar {_corners(sonar)}"] * bool(sonar)
        turned = f"Point {'; '.join(parts)}" if parts else _ANY_WAY
        return [self._laying(event, played, turned), _gift(event.seat, count(event.points, "point"))]

    def on_end_set_off(self, event: events.EndSetOff, played: Played) -> Direction:
        return chore(f"The end is set off: round {event.last_round} is the last.")
