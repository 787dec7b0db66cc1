"""Turns of the stored game: sailing, influence, a trade, a dive and research."""

from collections import Counter
from collections.abc import Iterator

from driftboard.drawing.examples import Passage, Played, first
from driftboard.drawing.figures import Figure, picture, sum_line
from driftboard.drawing.markup import Markup
from driftboard.drawing.widgets import amounts, count, listing, row, who
from driftboard.games.flotilla.rulebook.tiles import frame_of
from driftboard.games.flotilla.rules import events
from driftboard.games.flotilla.view.dice import dice
from driftboard.games.flotilla.view.wording import icons_text

_REWARDS = (
    events.SealPlaced,
    events.Recruited,
    events.ResourcesGained,
    events.Rescued,
    events.PointsScored,
    events.TileDrawn,
    events.TilePlaced,
)
_ROLLED = 5  # research dice in the example
_DIVING = (events.Dived, events.Loaded, events.ToxicityChanged, events.Depleted, events.Rescued)


def _turns(played: Played) -> Iterator[Passage]:
    """Each from its card to its end."""
    return (card.on_to(events.TurnBegan) for card in played.each(events.CardPlayed))


def sailing(played: Played) -> Figure:
    move = played.earliest(events.Unloaded, lambda unloaded: sum(unloaded.cargo.values()) > 2)
    unloaded = move.one(events.Unloaded)
    player = move.before.players[unloaded.seat]
    frame = frame_of(move.before, [player.home(), player.skiffs[unloaded.skiff - 1]], 1.2)
    cargo = amounts(unloaded.cargo)
    return Figure(
        f"{who(unloaded.seat)} sails a skiff home, and drops {cargo}. Only now can they be sold or spent.",
        [
            picture(move.before, f"A skiff with {cargo}, beside the starting tile.", frame, title="Before"),
            picture(move.after, "The skiff on the starting tile, empty.", frame, title="After"),
        ],
    )


def influence(played: Played) -> Figure:
    turn = first(turn for turn in _turns(played) if len(turn.all(events.Influenced)) == 2)
    return Figure(
        "Each step gives the reward of the space that the disk reaches, before the next step is chosen.",
        title="Two influence",
        steps=turn.lines(events.CardPlayed, events.Influenced, *_REWARDS),
    )


def plain_sale(played: Played) -> Passage:
    """A turn that sells several of one resource, and buys nothing but skiffs."""
    other = (events.Bought, events.OutpostBuilt, events.PointsScored)
    sales = (turn for turn in _turns(played) if len(turn.all(events.Sold)) > 1 and not turn.lines(*other))
    alike = (turn for turn in sales if len({sold.resource for sold in turn.all(events.Sold)}) == 1)
    return first(turn for turn in alike if any(moved.new != moved.old for moved in turn.all(events.PriceMoved)))


def trade(played: Played) -> Figure:
    turn = plain_sale(played)
    sales, moved = turn.all(events.Sold), turn.one(events.PriceMoved)
    return Figure(
        f"Every sale of the turn gets the same price. Only afterwards does it fall, by {count(len(sales), 'space')}, "
        f"so the next player finds {moved.resource} at ${moved.new}.",
        title="A trade",
        steps=turn.lines(events.CardPlayed, events.Sold, events.SkiffBought, events.PriceMoved),
        working=sum_line(f"{len(sales)} × ${moved.old} = ${sum(sale.price for sale in sales)}"),
    )


def _dice(roll: Passage) -> Markup:
    faces = [rolled.face for rolled in roll.all(events.DieRolled)]
    return row(dice(roll.played.states[roll.start + len(faces)], faces), class_="die-faces")


def toxic_dive(played: Played) -> Passage:
    """From its first die to the end of the turn."""
    for last_die in played.each(events.Dived, lambda dived: dived.toxicity and dived.depletion > 1):
        dived = last_die.one(events.Dived)
        dive = Passage(played, last_die.stop - dived.dice, last_die.stop).on_to(events.TurnBegan)
        plain = [changed.penalty for changed in dive.all(events.ToxicityChanged)] == [None]
        if plain and 1 < len(dive.all(events.Loaded)) == dived.barrels < 5:
            return dive
    return first([])


def dive(played: Played) -> Figure:
    roll = toxic_dive(played)
    dived, tables = roll.one(events.Dived), roll.after.tables
    before, after = roll.before.players[dived.seat], roll.after.players[dived.seat]
    depleted = [tables.grid.numbers[event.hex] for event in roll.all(events.Depleted)]
    frame = frame_of(roll.after, after.skiffs + depleted, 1.2)
    sonar = icons_text(Counter(tables.sonar_icons[roll.before.sonar].text.split()))
    alt = "The diver's skiffs with their new barrels, and what the dive depleted."
    return Figure(
        f"At this point a sonar icon counts as {sonar}. "
        f"{who(dived.seat)}'s toxicity goes from {before.tracker} to {after.tracker}. Each time that it reaches "
        f"{tables.toxicity_lap} it starts again, and the penalty at the end grows. "
        "A depleted tile gives no more dice and no more barrels. Each survivor moves the disk on the survivors' ring.",
        [picture(roll.after, alt, frame, roll.marks(events.Depleted))],
        "A dive, with toxicity",
        roll.lines(*_DIVING),
        dice=_dice(roll),
    )


def _first_roll(played: Played) -> Passage:
    last_die = played.earliest(events.Researched, lambda rolled: sum(rolled.guilds.values()) + rolled.wilds == _ROLLED)
    return Passage(played, last_die.stop - _ROLLED, last_die.stop)


def first_research(played: Played) -> Passage:
    """The first roll of enough dice, which here fall 1, 2, 3 and so on: they show coins, breakthroughs and no wild."""
    return _first_roll(played).instead(", ".join(f"die {face + 1}" for face in range(_ROLLED)))


def torn_research(played: Played) -> Passage:
    """A roll whose dice could serve either of two events, and its player's choice of the dial."""
    return _first_roll(played).instead("die 2, die 2, die 1, die 4, die 4, research dial, dial founders")


def research_choice(played: Played) -> Figure:
    turn = torn_research(played)
    rolled, left = turn.one(events.Researched), turn.one(events.ResearchEnded)
    guild = max(rolled.guilds, key=lambda guild: rolled.guilds[guild])
    return Figure(
        f"The roll has {count(rolled.breakthroughs, 'breakthrough')} and {rolled.guilds[guild]} {guild.title()} dice, "
        f"but some dice are among both, so {who(rolled.seat)} can have the dial or the bonuses, and not the two. "
        f"Of its {count(rolled.coins, 'coin')}, only the {left.coins} on the dice left over pay.",
        title="Research",
        steps=turn.lines(events.Researched, events.DiceSpent, events.DialRaised, events.CurrencyGained),
        dice=_dice(turn),
    )


def research(played: Played) -> Figure:
    roll = first_research(played)
    rolled, tables = roll.one(events.Researched), roll.after.tables
    paying = listing(guild.title() for guild, n in rolled.guilds.items() if n >= tables.dice_for_bonuses)
    return Figure(
        f"The {count(rolled.coins, 'coin')} pay ${roll.one(events.CurrencyGained).currency}. "
        f"The {paying} have enough dice, so any artifacts beside their dial pay their bonuses. "
        f"Raising a dial takes {count(tables.breakthroughs_for_a_dial, 'breakthrough')}, "
        f"and this roll has {rolled.breakthroughs}.",
        title="Research",
        steps=roll.lines(events.Researched),
        dice=_dice(roll),
    )
