"""The players' holdings and the shared tracks."""

from typing import Any

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.scene import Panel
from driftboard.drawing.widgets import count, explained, figure, listing, meter, note, row, seat_icon, table
from driftboard.games.flotilla.rules import market, scoring
from driftboard.games.flotilla.rules.effects import Effect
from driftboard.games.flotilla.rules.state import FlotillaState
from driftboard.games.flotilla.rules.words import (
    DEPTHS,
    GUILDS,
    ICONS,
    NONE,
    OUTPOSTS,
    SIDES,
    SKYSIDE,
    VOCABULARY,
)
from driftboard.games.flotilla.view import pieces
from driftboard.games.flotilla.view.wording import effects_text, needs_text


def _card_chip(state: FlotillaState, card: int, side: int) -> Markup:
    face = state.rules.cards[card].faces[side]
    tip = f"{'Income' if side else 'Sail'} {face.value}. {effects_text(state.rules, face.effects)}"
    return explained(tip, state.rules.cards[card].name, class_="chip")


def holdings(state: FlotillaState, seat: int) -> Markup:
    game, player = state.rules, state.players[seat]
    laps = f"At {game.toxicity_spaces - 1} it starts again, and the penalty in brackets grows."
    figures = row(
        tag("span", SIDES[player.side].title(), class_="chip"),
        figure("points", sum(player.points), "Points taken so far. The score above adds final scoring."),
        figure("cash", f"${player.currency}", f"Each ${scoring.CURRENCY_FOR_A_POINT} is a point at the end."),
        figure("toxicity", f"{player.tracker} ({game.penalties[player.marker]})", laps),
        figure("outposts", f"{player.outposts}/{OUTPOSTS}", "Outposts and towers built."),
    )
    reserve = [
        explained(name.title(), pieces.barrel_icon(game, guild), f" {player.resources[guild]}", class_="amount")
        for guild, name in enumerate(game.resources)
    ]
    top = player.discards and join(tag("small", "played"), _card_chip(state, player.discards[-1], player.side))
    tiles = [
        explained(pieces.tile_text(game, tile, SKYSIDE), pieces.tile_icon(game, tile, 0, SKYSIDE, "icon large"))
        for tile in player.reserve
    ]
    crew = [
        row(tag("small", name), (_card_chip(state, card, player.side) for card in cards))
        for name, cards in (("hand", player.hand), ("discards", player.discards))
        if cards
    ]
    more = tag(
        "details",
        tag("summary", f"{len(player.hand)} crew in hand, {count(len(tiles), 'tile')} in reserve"),
        crew,
        row(tiles),
        data_name=f"crew-{seat}",
    )
    return join(figures, row(reserve, top), more)


def _track(state: FlotillaState, spaces: list[list[Effect]], here: int, riders: Any = None) -> Markup:
    """Each space by its first effect, with the rest a tap away."""
    cells = []
    for n, effects in enumerate(spaces):
        short = " ".join(f"{VOCABULARY[e.kind]}{f' {e.amount}' * (e.amount != 1)}" for e in effects[:1]) or "start"
        short = short.replace("points ", "+") + "…" * (len(effects) > 1)
        cells.append(
            explained(
                effects_text(state.rules, effects),
                short,
                riders and riders(n),
                class_="space here" if n == here else "space",
            )
        )
    return row(cells, class_="track")


def _guild(state: FlotillaState, guild: int, side: int) -> Markup:
    game, top = state.rules, state.tops[guild]
    seals = [join(seat_icon(seat), f"×{p.seals[guild]} ") for seat, p in enumerate(state.players) if p.seals[guild]]
    found = [game.artifacts[n] for n in state.found if game.artifacts[n].guild == guild]
    head = row(
        tag("b", pieces.guild_icon(game, guild), f" {GUILDS[guild].title()}"),
        explained(
            "The dial is the base of A when a tile of this district is built.",
            f"dial {state.dials[guild]}",
            class_="chip",
        ),
        top != NONE and _card_chip(state, top, side),
        seals
        and explained(
            f"Seals. The most score {scoring.MAJORITIES[0]}, the second most {scoring.MAJORITIES[1]}.", "seals ", seals
        ),
    )
    ring = _track(
        state,
        game.rings[guild],
        NONE,
        lambda n: tag("span", (seat_icon(s) for s, p in enumerate(state.players) if p.disks[guild] == n)),
    )
    return join(
        head,
        ring,
        found and row(explained(f"Research bonus: {effects_text(game, a.bonus)}", f"◆ {a.name}") for a in found),
    )


def die_faces(state: FlotillaState) -> list[str]:
    game = state.rules
    if state.researching:
        return [game.box["research_dice"][die][face] for die, face in enumerate(state.faces)]
    return [
        game.box["dive_dice"][DEPTHS[state.dice[die]]]["faces"][face] or "blank" for die, face in enumerate(state.faces)
    ]


_SIGNS = {
    "coin": "$",
    "breakthrough": "!",
    "wild": "★",
    "toxicity": "☣",
    "survivor": "☺",
    "depletion": "✕",
    "sonar": "»",
}


def _die(state: FlotillaState, face: str) -> Markup:
    words = [word for word in face.split() if word != "blank"]
    signs = (pieces.guild_icon(state.rules, GUILDS.index(w)) if w in GUILDS else _SIGNS.get(w, "▮") for w in words)
    return explained(listing(face.split()).capitalize(), tag("span", signs, role="img", aria_label=face), class_="die")


def _market(state: FlotillaState) -> Markup:
    game = state.rules
    return join(
        row(
            pieces.barrel_icon(game, guild),
            (
                tag("span", price, class_="space here" if n == state.market[guild] else "space")
                for n, price in enumerate(game.prices)
            ),
            class_="track",
        )
        for guild in range(4)
    ) + note(
        f"Selling past the bottom scores {market.BOTTOM_POINTS} a step, and buying past the top {market.TOP_POINTS}."
    )


def panels(state: FlotillaState, side: int) -> list[Panel]:
    game = state.rules
    ending = (
        f"Round {state.last_round} is the last."
        if state.last_round
        else "When it is empty, the round is finished and one more is played."
    )
    supply = join(
        meter(state.supply, game.points, "Point supply"),
        note(f"{state.supply} of {game.points} points are left. {ending}", warn=bool(state.last_round)),
    )
    objectives = [
        [
            explained(needs_text(market.objective(state, stack)).capitalize(), market.objective(state, stack).name),
            name.title(),
            " ".join(map(str, market.values_left(state, stack))) or "–",
        ]
        for number, name in enumerate(SIDES)
        for stack in market.stacks_of(state, number)
    ]
    shows = (
        listing(f"{n} {icon}" for n, icon in zip(game.sonar_icons[state.sonar], ICONS, strict=True) if n) or "nothing"
    )
    tracks = [
        note("Survivors ", state.tops[4] != NONE and _card_chip(state, state.tops[4], side)),
        _track(state, game.survivor_ring, state.survivors),
        note(f"Sonar: its icon now counts as {shows}"),
        _track(state, game.sonar_rewards, state.sonar),
    ]
    rolled = [
        Panel(
            "Last research" if state.researching else "Last dive",
            row(_die(state, face) for face in die_faces(state)),
        )
    ]
    return (rolled if state.faces else []) + [
        Panel("Point supply", supply),
        Panel("Market", _market(state)),
        Panel("Guilds", join(tag("div", _guild(state, guild, side), class_="part") for guild in range(4))),
        Panel("Objectives", table(["Objective", "Side", "Points"], objectives)),
        Panel("Survivors and sonar", join(tracks)),
    ]
