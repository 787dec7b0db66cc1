"""A build turn on hexes: pick a hex for its tiles, or a stop for the routes from it."""

from typing import Any

from driftboard.drawing.markup import NOTHING, Markup, join, remembered, tag
from driftboard.drawing.scene import Look, button, ghost, picks, plays, previews
from driftboard.drawing.shapes import GLOW, Point, frame_around, hex_corner, hexagon
from driftboard.drawing.steps import Decision
from driftboard.drawing.widgets import count, listing
from driftboard.engine.hexes import edge_of, hex_of
from driftboard.engine.sets import has, members
from driftboard.engine.steps import foresee
from driftboard.games.age_of_steam.maps.standard.planning import cheapest_routes
from driftboard.games.age_of_steam.maps.standard.rules import laying, runs
from driftboard.games.age_of_steam.maps.standard.rules.events import LinkBought, TrackLaid
from driftboard.games.age_of_steam.maps.standard.rules.state import HexState
from driftboard.games.age_of_steam.maps.standard.view import buying, ferries
from driftboard.games.age_of_steam.maps.standard.view.drawing import HexDrawing
from driftboard.games.age_of_steam.maps.standard.view.track import RADIUS, piece_path, rails, town
from driftboard.games.age_of_steam.rules.words import NONE
from driftboard.games.age_of_steam.view import lights, prices, urbanizing
from driftboard.games.age_of_steam.view.warnings import warning

TILES = " tiles"  # follows a town's hex in the pick that asks for its single tiles


def _tile(drawing: HexDrawing, state: HexState, action: int) -> Markup:
    """The tile as it would lie."""
    here, change = state.board.lay.hex(action), state.change_for(action)
    at = drawing.centers[here]
    owners = [state.to_move if p in change.added else state.owner_at(here, members(p)[0]) for p in change.new.pieces]
    track = (rails(piece_path(p, at), owner) for p, owner in zip(change.new.pieces, owners, strict=True))
    return join(
        hexagon(RADIUS - 2, at, fill="#fff6cf", stroke=GLOW, stroke_width=3), track, change.new.town and town(at)
    )


def _built(drawing: HexDrawing, state: HexState, action: int) -> Markup:
    return (buying.as_bought if state.board.buy.contains(action) else _tile)(drawing, state, action)


def _parts(state: HexState, actions: list[int]) -> str:
    """What a route is made of."""
    board = state.board
    bought = [board.printed_links[board.buy.link(action)] for action in actions if board.buy.contains(action)]
    tiles = len(actions) - len(bought)
    return listing([count(tiles, "tile")] * bool(tiles) + [ferries.KINDS[link.verb] for link in bought])


def _routes(drawing: HexDrawing, state: HexState, found: dict[int, list[int]]) -> tuple[list[Markup], Markup]:
    """A button for each route, and its end on the board."""
    buttons, ends, ghosts = [], [], []
    for end, actions in found.items():
        events = foresee(state, *actions)
        price = -sum(event.changes.get("cash", 0) for event in events)
        discount = sum(event.discount for event in events if isinstance(event, TrackLaid | LinkBought))
        name, terms = drawing.stops[end].name, f"{_parts(state, actions)}, {prices.paid(price, discount)}"
        says = f"Build to {name}: {terms}"
        does = plays(state, *actions, confirm=warning(state, *actions)) | previews(f"{says}.", f"route-{end}")
        buttons.append(button(does, f"To {name}", sub=terms, class_="compact third"))
        ends.append(lights.area(drawing.places[end], says, does))
        ghosts.append(ghost(f"route-{end}", (_built(drawing, state, action) for action in actions)))
    return buttons, join(ghosts, lights.corners(drawing.places[end] for end in found), ends)


def _single_tiles(drawing: HexDrawing, state: HexState, here: int, lays: list[int]) -> tuple[list[Markup], Markup]:
    """A button for each tile, and their ghosts."""
    buttons, ghosts = [], []
    for action in sorted(lays, key=state.build_cost):
        tile, price = _tile(drawing, state, action), prices.asked(state, action)
        says = f"Lay this tile on {state.board.grid.names[here]} for {price}."
        does = plays(state, action, confirm=warning(state, action)) | previews(says, f"tile-{action}")
        name = f"{state.notation(action)}, {price}"
        cost = state.build_cost(action)
        brief = [bool(state.discount_on(action)) and join(tag("s", f"${cost}"), " "), f"${state.to_pay(cost)}"]
        buttons.append(button(does, drawing.closeup(state, here, tile), sub=brief, class_="picture", aria_label=name))
        ghosts.append(ghost(f"tile-{action}", tile))
    return buttons, join(ghosts)


@remembered
def _hex_area(at: Point, pick: str, name: str) -> Markup:
    """One with no name has nothing to offer, but says why when it is chosen."""
    return lights.area(at, name, picks(pick)) if name else hexagon(RADIUS, at, fill_opacity=0, **picks(pick))


def _areas(drawing: HexDrawing, state: HexState, lit: set[int], taken: set[int]) -> Markup:
    """All the land can be chosen, but for the hexes that other targets have `taken`."""
    board, areas = state.board, []
    for here in board.land:
        pick, stop = board.grid.names[here], board.stop_at[here]
        name = drawing.describe(state, stop) if stop != NONE else f"Hex {pick}" if here in lit else ""
        areas += [_hex_area(drawing.centers[here], pick, name)] * (here not in taken)
    return tag("g", areas)


def _guides(drawing: HexDrawing, state: HexState, lit: set[int]) -> Markup:
    """Corner marks where the turn has unfinished business, and a dot wherever else a tile fits."""
    board = state.board
    loose_ends = runs.neglected_ends(state) + [end for end in state.extensions if _is_loose(state, end)]
    pressing = {board.grid.neighbors[end] for end in loose_ends} & lit
    pressing |= {board.stop_hexes[stop] for stop in urbanizing.sites(state)}
    bare = [here for here in sorted(lit - pressing) if board.stop_at[here] == NONE]
    return join(
        lights.dots(_clear_of_track(drawing, state, here) for here in bare),
        lights.corners(drawing.centers[here] for here in sorted(pressing)),
    )


def _clear_of_track(drawing: HexDrawing, state: HexState, here: int) -> Point:
    at = drawing.centers[here]
    return hex_corner(RADIUS * 0.72, 1, at) if state.tile_at(here).pieces else at


def _is_loose(state: HexState, side: int) -> bool:
    return has(state.loose_edges(hex_of(side)), edge_of(side))


def _opening(state: HexState, can_lay: bool, can_buy: bool) -> str:
    tiles, cash, new_city = laying.tiles_left(state), state.cash[state.to_move], bool(urbanizing.sites(state))
    if can_lay:
        choose = (
            "a town for your new city, a city for routes, or a dot"
            if new_city
            else "a city or town for routes, or a dot"
        )
        return f"Build with {count(tiles, 'tile')} and ${cash}. Choose {choose} for one tile." + urbanizing.reminder(
            state
        )
    prompt = f"No tile can be laid with ${cash}." if tiles else "You have laid all your tiles."
    prompt += " You can buy a lit link." * can_buy
    return prompt + " Choose a town for your new city." * new_city


def _nothing_fits(drawing: HexDrawing, state: HexState, here: int) -> str:
    if (city := state.city_at(here)) != NONE:
        return f"No stop is in reach of {drawing.stops[city].name} with the tiles and cash that you have left."
    return f"No tile fits on {state.board.grid.names[here]}: {laying.why_no_tile(state, here)}."


def decide(drawing: HexDrawing, state: HexState, look: Look) -> Decision:
    board, builds = state.board, state.build_actions()
    lays, buys = list(filter(board.lay.contains, builds)), list(filter(board.buy.contains, builds))
    name, lit = look.pick.removesuffix(TILES), {board.lay.hex(action) for action in lays}
    here = board.grid.numbers.get(name, NONE)
    if here not in board.land:
        for_sale, tags = buying.offers(drawing, state, buys)
        marks = [_guides(drawing, state, lit), _areas(drawing, state, lit, set()), tags]
        return Decision(_opening(state, bool(lays), bool(buys)), [urbanizing.done(state), for_sale], marks)
    stop, lays = board.stop_at[here], [action for action in lays if board.lay.hex(action) == here]
    as_stop = stop != NONE and look.pick == name
    found = cheapest_routes(state, stop) if as_stop else {}
    cities = urbanizing.new_cities(state, stop) if as_stop else NOTHING
    buys = [action for action in buying.at_stop(state, stop) if as_stop and [action] not in found.values()]
    for_sale, tags = buying.offers(drawing, state, buys)
    controls: list[Any]
    if found or cities or for_sale:
        routes, offers = _routes(drawing, state, found)
        offers += urbanizing.ghosts(drawing, state, stop) + tags
        one_tile = bool(lays) and button(picks(name + TILES), "One tile…", class_="compact third")
        controls = [cities, routes, for_sale, one_tile]
        choices = listing(["its new city"] * bool(cities) + ["where to build to"] * bool(found or for_sale), "or")
        prompt = f"{drawing.stops[stop].name}: choose {choices}."
    else:
        tiles, offers = _single_tiles(drawing, state, here, lays)
        controls = [tiles]
        prompt = f"Choose a tile for {name}." if tiles else _nothing_fits(drawing, state, here)
        prompt += " As engineer you pay less." * any(map(state.discount_on, lays))
    if as_stop and not cities and state.colors[stop] == NONE and urbanizing.sites(state):
        prompt += f" No new city: {state.urbanize_obstacle(stop)}."
    prompt += buying.refusals(drawing, state, buys)
    leave = tag("div", button(picks(""), "Back", class_="compact"), urbanizing.done(state), class_="strip")
    areas = _areas(drawing, state, lit, {board.stop_hexes[end] for end in found})
    focus = frame_around([drawing.centers[here], *(drawing.places[end] for end in found)], RADIUS * (2 if found else 4))
    return Decision(prompt, [controls, leave], [areas, offers, lights.chosen(drawing.centers[here])], focus)
