"""Flotilla's events in plain sentences. A gain or loss that is no deed of its own names its cause in brackets."""

from driftboard.drawing.log import Aside, Log, Turn, Wording
from driftboard.drawing.scene import SETTING_UP, Line
from driftboard.drawing.widgets import amounts, count, listing, signed, who
from driftboard.engine.events import Event, Finished, Wasted
from driftboard.games.flotilla.rules import events
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import DEPTHS, GUILDS
from driftboard.games.flotilla.view import lights, motion
from driftboard.games.flotilla.view.art.paint import WHITE
from driftboard.games.flotilla.view.wording import face_name, holding_text, icons_text, skiff_name, spending_text

_DOING = {"sail": "sailing", "transactions": "trading", "build": "building"}
_TRADING = {"purchases": "buying", "sales": "selling"}
_FINAL_PARTS = {"currency": "currency left", "resources": "resources left", "seals": "majorities of seals"}


def _did(event: Event, deed: str) -> str:
    return f"{who(event.seat)} {deed}."


def _got(event: Event, gain: str) -> str:
    return f"{who(event.seat)} {gain} ({event.cause})."


def _circles(circles: int) -> str:
    return f" It completes {count(circles, 'circle')} of three wedges." * bool(circles)


class FlotillaLog(Log):
    opening = SETTING_UP

    def __init__(self, tables: Tables) -> None:
        self.tables = tables

    def wording(self, event: Event) -> Wording:
        wording = super().wording(event)
        if isinstance(wording, Line):
            wording.cues = motion.of_event(self.tables, event)
        return wording

    def _on_hex(self, text: str, name: str) -> Line:
        return Line(text, lights.outline(self.tables, self.tables.grid.numbers[name], WHITE, stroke_dasharray="5 7"))

    def _tile(self, number: int, side: str) -> str:
        tile = self.tables.tiles[number - 1]
        if side == "sinkside":
            return f"a {DEPTHS[tile.depth]} {self.tables.resources[tile.resource]} tile"
        return f"a {GUILDS[tile.district].title()} tile"

    # The turn and its cards.

    def on_turn_began(self, event: events.TurnBegan) -> Turn:
        return Turn(f"Round {event.round} · {who(event.seat)}")

    def on_effect_began(self, event: events.EffectBegan) -> None:
        """What comes of it names the cause."""

    def on_card_played(self, event: events.CardPlayed) -> str:
        return _did(event, f"plays {event.card}")

    def on_card_copied(self, event: events.CardCopied) -> str:
        return _did(event, f"copies {who(event.rival)}'s {event.card}")

    def on_rallied(self, event: events.Rallied) -> str:
        return _did(event, f"rallies, and takes back {count(event.cards, 'card')}")

    def on_turned_skyside(self, event: events.TurnedSkyside) -> str:
        sale = f"sells {count(event.skiffs, 'skiff')} for ${event.currency}"
        tiles = [f"takes {count(event.tiles, 'tile')} into the reserve"] * bool(event.tiles)
        return _did(event, listing(["turns Skyside", sale, *tiles]))

    def on_stayed_sinkside(self, event: events.StayedSinkside) -> str:
        return _did(event, "stays Sinkside")

    def on_recruited(self, event: events.Recruited) -> str:
        return _got(event, f"recruits {event.card}")

    def on_deck_was_empty(self, event: events.DeckWasEmpty) -> str:
        return _got(event, f"finds the {event.deck.title()}' deck empty, and gets {event.influence} influence instead")

    def on_card_revealed(self, event: events.CardRevealed) -> str:
        return f"The {event.deck.title()}' deck shows {event.card}."

    # Plain gains and losses.

    def on_currency_gained(self, event: events.CurrencyGained) -> str:
        return _got(event, f"gains ${event.currency}")

    def on_points_scored(self, event: events.PointsScored) -> str:
        return _got(event, f"scores {count(event.points, 'point')}")

    def on_resources_gained(self, event: events.ResourcesGained) -> str:
        return _got(event, f"gains {event.count} {event.resource}")

    def on_toxicity_changed(self, event: events.ToxicityChanged) -> str:
        text = _got(event, f"{'takes' if event.toxicity > 0 else 'sheds'} {abs(event.toxicity)} toxicity")
        return text if event.penalty is None else f"{text} The penalty at the end is now {signed(event.penalty)}."

    def on_wasted(self, event: Wasted) -> str:
        cause = f" ({event.cause})" * (event.cause != "dive")
        return f"{who(event.seat)}'s {event.what}{cause} comes to nothing: {event.reason}."

    def on_declined(self, event: events.Declined) -> str:
        return _got(event, f"does no {_DOING[event.effect]}")

    def on_finished(self, event: Finished) -> Aside:
        return Aside(_did(event, f"does no more {_DOING[event.cause]}"))

    # Rings, dials and shared tracks.

    def on_influenced(self, event: events.Influenced) -> str:
        return _got(event, f"influences the {event.guild.title()}" + ", skipping a space" * event.skipped)

    def on_seal_placed(self, event: events.SealPlaced) -> str:
        return _got(event, f"puts 1 seal on the {event.guild.title()}")

    def on_dial_raised(self, event: events.DialRaised) -> str:
        return _got(event, f"raises the {event.guild.title()}' dial to {event.level}")

    def on_rescued(self, event: events.Rescued) -> str:
        return _got(event, "rescues a survivor")

    def on_sonar_advanced(self, event: events.SonarAdvanced) -> str:
        return _got(event, "takes the sonar track's last reward again" if event.at_end else "advances the sonar")

    def on_artifact_found(self, event: events.ArtifactFound) -> str:
        return _got(event, f"finds the {event.artifact}")

    def on_artifact_set_aside(self, event: events.ArtifactSetAside) -> str:
        return f"Set aside for this game: the {event.artifact}."

    def on_objectives_drawn(self, event: events.ObjectivesDrawn) -> None:
        """The Objectives panel shows them."""

    # Transactions.

    def on_bought(self, event: events.Bought) -> str:
        return _did(event, f"buys 1 {event.resource} for ${event.price}")

    def on_sold(self, event: events.Sold) -> str:
        return _did(event, f"sells 1 {event.resource} for ${event.price}")

    def on_skiff_bought(self, event: events.SkiffBought) -> str:
        return _did(event, f"buys a skiff for ${event.price}")

    def on_objective_counted(self, event: events.ObjectiveCounted) -> str:
        return _did(
            event, f"has {holding_text(event.count, event.per)}, and the {event.objective} gives {event.each} for each"
        )

    def on_outpost_built(self, event: events.OutpostBuilt) -> str | Line:
        where = f"on {event.hex}" if event.hex else "afloat"
        scores = count(event.points, "point")
        text = _did(event, f"builds the {event.objective} {where} for ${event.price}, and scores {scores}")
        return self._on_hex(text, event.hex) if event.hex else text

    def on_price_moved(self, event: events.PriceMoved) -> str:
        goes = f"the price of {event.resource} goes from ${event.old} to ${event.new}"
        return f"With this turn's {_TRADING[event.cause]}, {goes}."

    # Skiffs and dice.

    def on_sailed(self, event: events.Sailed) -> Line:
        where = "home" if event.home else f"to {event.hex}"
        return self._on_hex(_did(event, f"sails skiff {skiff_name(event.seat, event.skiff - 1)} {where}"), event.hex)

    def on_unloaded(self, event: events.Unloaded) -> str:
        return _did(event, f"unloads {amounts(event.cargo)} from skiff {skiff_name(event.seat, event.skiff - 1)}")

    def on_die_rolled(self, event: events.DieRolled) -> None:
        """The whole roll is told at once."""

    def on_dived(self, event: events.Dived) -> str:
        icons = {"barrel": event.barrels, "toxicity": event.toxicity, "survivor": event.survivors}
        rolled = icons_text(icons | {"depletion": event.depletion})
        free = " The first depletion does nothing." * bool(event.depletion)
        return _did(event, f"dives with {count(event.dice, 'die', 'dice')}, and rolls {rolled}") + free

    def on_loaded(self, event: events.Loaded) -> str:
        return _did(event, f"loads 1 {event.resource} onto skiff {skiff_name(event.seat, event.skiff - 1)}")

    def on_barrels_lost(self, event: events.BarrelsLost) -> str:
        return _did(event, f"loses {count(event.barrels, 'barrel')}: {event.reason}")

    def on_depleted(self, event: events.Depleted) -> Line:
        return self._on_hex(f"{who(event.seat)}'s dive depletes {event.hex}.", event.hex)

    def on_researched(self, event: events.Researched) -> str:
        dice = amounts({f"for the {guild.title()}": n for guild, n in event.guilds.items()} | {"wild": event.wilds})
        icons = {"coin": event.coins, "breakthrough": event.breakthroughs}
        return _did(event, f"researches, and rolls {dice}" + f", with {icons_text(icons)}" * any(icons.values()))

    def on_wild_assigned(self, event: events.WildAssigned) -> str:
        return _did(event, f"gives a wild die to the {event.guild.title()}")

    def on_event_chosen(self, event: events.EventChosen) -> Aside:
        """The log tells it with its dice."""
        return Aside(_did(event, f"chooses {spending_text(event.event)}"))

    def on_die_picked(self, event: events.DiePicked) -> Aside:
        return Aside(_did(event, f"picks a die that shows {face_name(event.face)}"))

    def on_dice_spent(self, event: events.DiceSpent) -> str:
        dice = f"{count(len(event.dice), 'die', 'dice')} ({'; '.join(map(face_name, event.faces))})"
        return _did(event, f"spends {dice} on {spending_text(event.event)}")

    def on_research_ended(self, event: events.ResearchEnded) -> str | None:
        coins = count(event.coins, "coin") if event.coins else "no coin"
        return _did(event, f"has {count(event.dice, 'die', 'dice')} left over, with {coins}") if event.dice else None

    # Tiles.

    def on_tile_drawn(self, event: events.TileDrawn) -> str:
        return _got(event, f"draws {self._tile(event.tile, event.side)}")

    def on_tile_kept(self, event: events.TileKept) -> str | Aside:
        text = _did(event, f"keeps {self._tile(event.tile, event.side)}")
        return text if event.side == "skyside" else Aside(text)

    def on_tiles_returned(self, event: events.TilesReturned) -> str:
        why = f", since {'it fits' if event.tiles == 1 else 'they fit'} nowhere" * event.fit_nowhere
        return _did(event, f"returns {count(event.tiles, 'tile')} to the bag{why}")

    def on_tile_paid_for(self, event: events.TilePaidFor) -> str:
        return _did(event, f"pays {amounts(event.paid) or 'nothing'} for {self._tile(event.tile, 'skyside')}")

    def on_tile_placed(self, event: events.TilePlaced) -> Line:
        text = _did(event, f"places {self._tile(event.tile, 'sinkside')} on {event.hex}")
        return self._on_hex(text + _circles(event.circles), event.hex)

    def on_tile_built(self, event: events.TileBuilt) -> Line:
        text = _did(event, f"builds on {event.hex}, and scores {event.a} × {event.b} = {count(event.points, 'point')}")
        return self._on_hex(text + _circles(event.circles), event.hex)

    # The end.

    def on_end_set_off(self, event: events.EndSetOff) -> str:
        why = "The point supply is empty" if event.cause == "point supply" else f"The {event.cause} is reached"
        return f"{why}, so round {event.last_round} is the last."

    def on_final_scoring_began(self, event: events.FinalScoringBegan) -> Turn:
        return Turn("Final scoring")

    def on_final_points(self, event: events.FinalPoints) -> str:
        verb = "scores" if event.points > 0 else "loses"
        return _did(
            event, f"{verb} {count(abs(event.points), 'point')} for {_FINAL_PARTS.get(event.cause, event.cause)}"
        )
