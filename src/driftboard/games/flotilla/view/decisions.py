"""The controls for each step."""

from driftboard.drawing.steps import Controls
from driftboard.games.flotilla.view import crew, guilds, placing, research, sailing, trading

CONTROLS = {
    "play": Controls("is choosing a crew card", crew.play),
    "copy": Controls("is choosing a card to copy", crew.copy),
    "recruit": Controls("is recruiting", crew.recruit, "Guilds"),
    "turn": Controls("is deciding whether to turn", crew.turn),
    "influence": Controls("is using influence", guilds.influence, "Guilds"),
    "resource": Controls("is choosing a resource", guilds.resource),
    "seal": Controls("is placing a seal", guilds.seal, "Guilds"),
    "dial": Controls("is raising a dial", guilds.dial, "Guilds"),
    "wild": Controls("is researching", guilds.wild, "Dice"),
    "event": Controls("is researching", research.choose_event, "Artifacts"),
    "spend": Controls("is researching", research.pick_dice, "Artifacts"),
    "transactions": Controls("is trading", trading.transactions, "Market"),
    "sail": Controls("is sailing", sailing.sail),
    "load": Controls("is loading barrels", sailing.load, "Dice"),
    "deplete": Controls("is depleting a tile", sailing.deplete, "Dice"),
    "keep": Controls("is choosing tiles", placing.keep),
    "build": Controls("is building", placing.build),
    "place": Controls("is placing a tile", placing.place),
}
