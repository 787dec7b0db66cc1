"""The buildings, and a legend of the pieces."""

from driftboard.drawing.figures import legend
from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.scene import Look
from driftboard.drawing.shapes import circle, icon
from driftboard.drawing.widgets import amounts, count
from driftboard.games.ice_miners.rules.state import MinersGame
from driftboard.games.ice_miners.rules.tables import BUILDINGS, DRILL, FALLS, MINERALS, TIP, UP, Tables
from driftboard.games.ice_miners.view import dice, pieces
from driftboard.games.ice_miners.view.minerals import Minerals
from driftboard.games.ice_miners.view.words import capitalized

_ICE = "#cfe4f2"
_USES = {
    "drill": "Goes on your squad's space, and mines beside it.",
    "depot": "One more step each turn.",
    "village": "",
    "city": "It takes the place of one of your villages.",
}


def _building(tables: Tables, kind: int) -> Markup:
    cost = amounts({name: tables.cost(kind, mineral) for mineral, name in enumerate(tables.mineral_names)})
    points = f"{count(tables.points[kind], 'point')}." if kind in tables.progress else ""
    use = f"{points} {_USES[BUILDINGS[kind]]}".strip()
    stock = f"Each player has {tables.counts[kind]}." if kind == DRILL else f"All share {tables.counts[kind]}."
    pictured = tag("span", Minerals(tables, Look()).cost(kind), aria_hidden="true")
    price = tag("span", [pictured, f" {cost}"] if cost else "Free", class_="cost miners-cost")
    return join(price, f"{use} {stock}")


def buildings(game: MinersGame) -> Markup:
    return legend(
        (pieces.building_icon(kind, 0), name.title(), _building(game.tables, kind))
        for kind, name in enumerate(BUILDINGS)
    )


def _on_ice(piece: Markup) -> Markup:
    return icon(36, circle(36, fill=_ICE), piece)


def signs(game: MinersGame) -> Markup:
    tables, minerals = game.tables, Minerals(game.tables, Look())
    return legend(
        [
            *(
                (_on_ice(minerals.piece(mineral)), capitalized(name), f"The {MINERALS[mineral]} mineral.")
                for mineral, name in enumerate(tables.mineral_names)
            ),
            (_on_ice(pieces.squad(0)), "Squad", "It moves, and carries its seat's color and number."),
            (_on_ice(pieces.drill(0)), "Drill", "It stays where it was sunk."),
            (dice.die_icon(3), "The die", "How many steps the roller's squad may take."),
            (dice.pyramid_icon(FALLS.index("east")), "The pyramid, lying", "All drills mine the way that it points."),
            (dice.pyramid_icon(UP), "Standing up", "Nothing is mined."),
            (dice.pyramid_icon(TIP), "On its tip", "Everyone takes a mineral."),
        ]
    )
