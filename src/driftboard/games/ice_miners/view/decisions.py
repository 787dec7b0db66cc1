"""The controls for each step of Ice Miners."""

from typing import Any

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.scene import Look, barred, button, ghost, offer, picks, plays, previews, target
from driftboard.drawing.shapes import GLOW, INK, PAPER, badge, box, group, ring, seat_color, stroke
from driftboard.drawing.steps import Controls, Decision
from driftboard.drawing.widgets import amounts, count, listing
from driftboard.engine.events import Wasted, of_kind
from driftboard.engine.steps import foresee, play_and_report
from driftboard.games.ice_miners.rules.events import Built
from driftboard.games.ice_miners.rules.state import MinersState
from driftboard.games.ice_miners.rules.steps import move, pyramid
from driftboard.games.ice_miners.rules.tables import BUILDINGS, DEPOT, DIRECTIONS, DRILL, FALLS, MINERALS, NONE
from driftboard.games.ice_miners.view import board, colony, field, marks, pieces, words
from driftboard.games.ice_miners.view.facets import scaled
from driftboard.games.ice_miners.view.minerals import Minerals
from driftboard.games.ice_miners.view.warnings import warning

TRADE = "trade"


def _new_drill(state: MinersState, space: int) -> tuple[str, Markup]:
    """What the mover's drill would mine from a space as things stand: a sentence, and its picture."""
    tables, seat = state.tables, state.to_move
    struck = {FALLS[way]: pyramid.strike(state, seat, space, way) for way in range(DIRECTIONS)}
    mined = {direction: tables.mineral_names[mineral] for direction, mineral in struck.items() if mineral >= 0}
    arrows = (marks.inflow(tables, space, direction, seat_color(seat)) for direction in mined)
    rig = group(board.drill_spot(tables, space), pieces.rig(seat_color(seat)))
    says = f"It can mine {listing(dict.fromkeys(mined.values())) or 'nothing'}."
    return says, join(marks.outline(tables, space, GLOW), arrows, rig)


def _first_drill(state: MinersState, look: Look) -> Decision:
    tables, ghosts, targets = state.tables, [], []
    actions = {tables.drill.space(action): action for action in state.legal_actions()}
    for space, action in actions.items():
        mines, picture = _new_drill(state, space)
        does = plays(state, action) | previews(f"Sink your drill on {space + 1}. {mines}", f"space-{space}")
        ghosts.append(ghost(f"space-{space}", picture))
        targets.append(board.cover(tables, space, **target(f"{board.describe(state, space)}. {mines}", does)))
    overlay = [marks.dots(tables, actions), ghosts, targets]
    return Decision("Choose a space for your first drill. It will mine the spaces beside it.", None, overlay)


def _take(state: MinersState, look: Look) -> Decision:
    minerals = Minerals(state.tables, look)
    choices = [
        button(offer(state, state.tables.take.action(mineral)), minerals.icon(mineral), " ", name, class_="half")
        for mineral, name in enumerate(minerals.names)
    ]
    return Decision("The pyramid landed on its tip. Take any mineral.", choices)


def _stop(state: MinersState, look: Look, action: int) -> Markup:
    """A space to stop on, with its ghost."""
    tables, space = state.tables, state.tables.move.space(action)
    wasted = of_kind(Wasted, foresee(state, action))
    gain = f"nothing: {wasted[0].reason}" if wasted else tables.mineral_names[state.board[space]]
    stays = space == state.squads[state.to_move]
    says = f"{'Stay on' if stays else 'Move to'} {space + 1} and take {gain}."
    does = plays(state, action, confirm=warning(state, [action], look)) | previews(says, f"space-{space}")
    crawler = not stays and group(board.squad_spot(tables, space), pieces.crawler(seat_color(state.to_move)))
    return join(
        ghost(f"space-{space}", marks.outline(tables, space, GLOW), crawler),
        board.cover(tables, space, **target(f"{board.describe(state, space)}. Stop here and take {gain}", does)),
    )


def _move(state: MinersState, look: Look) -> Decision:
    tables = state.tables
    if state.is_legal(tables.wait.action):
        return Decision("Other squads block your side of the board.", button(plays(state, tables.wait.action), "Wait"))
    spaces = [tables.move.space(action) for action in state.legal_actions()]
    barren = [space for space in spaces if move.pickup(state, space) == NONE]
    gains = [badge("+1", 13, board.on_slab(tables, space, 35, -39)) for space in spaces if space not in barren]
    stops = (_stop(state, look, action) for action in state.legal_actions())
    steps = count(move.allowance(state, state.roller, state.die), "step")
    prompt = f"Move your squad up to {steps}. " + (
        "Choose a space: +1 gives you its mineral." if gains else "No space gives a mineral, so choose any dot."
    )
    return Decision(prompt, None, [marks.dusk(tables, spaces), marks.dots(tables, barren), stops], pieces=gains)


def _building(state: MinersState, building: int) -> tuple[dict[str, Any], Markup]:
    """The gesture that builds it, and its ghost."""
    tables, seat, action, name = state.tables, state.to_move, state.tables.build.action(building), BUILDINGS[building]
    if not state.is_legal(action):
        return barred(state.refusal(action)), join()
    after = state.clone()
    built = of_kind(Built, play_and_report(after, action))[0]
    paid = amounts({tables.mineral_names[MINERALS.index(color)]: number for color, number in built.paid.items()})
    if building == DRILL:
        effect, picture = _new_drill(state, state.squads[seat])
    else:
        effect = "Your squad goes further." if building == DEPOT else ""
        houses = colony.houses(seat, tuple(after.buildings(seat)), keyed=False)
        newest = ring(30, colony.plots(building, after.owned(seat, building))[-1])
        picture = group(field.colony(tables, seat), field.colony_floe(seat), houses, newest)
    scored = f"You {words.scoring(built.points, 'score', 'lose')}." if built.points else ""
    effect = f"{scored} {effect}".strip() or "It scores nothing."
    says = f"Pay {paid or 'nothing'} for a {name}" + f" in place of a {built.replaced}" * bool(built.replaced)
    return plays(state, action) | previews(f"{says}. {effect}", name), ghost(name, picture)


def _trading(state: MinersState, minerals: Minerals, trades: list[int]) -> Decision:
    tables, buttons, ghosts = state.tables, [], []
    for action in trades:
        given, taken = tables.trade.given(action), tables.trade.taken(action)
        says, name = (
            f"Trade {tables.trade_rate} {minerals.names[given]} for 1 {minerals.names[taken]}.",
            f"trade-{action}",
        )
        title = [
            tag("span", "Trade ", class_="unseen"),
            f"{tables.trade_rate} ",
            minerals.icon(given),
            " → ",
            minerals.icon(taken),
        ]
        buttons.append(button(plays(state, action) | previews(says, name), title, class_="trade"))
        swap = [group((x, 0), scaled(0.7, minerals.piece(mineral))) for x, mineral in ((-38, given), (38, taken))]
        plate = box(132, 56, rx=12, fill=PAPER, stroke=GLOW, stroke_width=3)
        sign = group((0, -22), plate, swap, stroke("M-9,0H9M2,-7L9,0L2,7", INK, 3))
        ghosts.append(ghost(name, group(field.colony(tables, state.to_move), sign)))
    prompt = f"Choose a trade: {tables.trade_rate} of one mineral for 1 of another."
    return Decision(prompt, [button(picks(""), "Back", class_="trade"), buttons], ghosts)


def _build(state: MinersState, look: Look) -> Decision:
    tables, minerals = state.tables, Minerals(state.tables, look)
    trades = [action for action in state.legal_actions() if tables.trade.contains(action)]
    if trades and look.pick == TRADE:
        return _trading(state, minerals, trades)
    controls, ghosts = [], []
    for building, name in enumerate(BUILDINGS):
        does, shown = _building(state, building)
        title = tag("span", f"Build {name}", tag("small", minerals.cost(building)))
        controls.append(button(does, pieces.building_icon(building, state.to_move), title, class_="half build"))
        ghosts.append(shown)
    controls += [button(picks(TRADE), "Trade…", class_="half")] * bool(trades)
    controls.append(button(plays(state, tables.end.action), "End turn", class_="primary half"))
    return Decision("Build what you like, in the order shown, then end your turn.", controls, ghosts)


CONTROLS = {
    "drill": Controls("is placing a drill", _first_drill),
    "take": Controls("is choosing a mineral", _take),
    "move": Controls("is moving", _move),
    "build": Controls("is building", _build),
}
