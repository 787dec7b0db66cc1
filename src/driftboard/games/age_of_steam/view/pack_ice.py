"""The ice sheet: cracks, blue disks and supply hexes."""

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.scene import Line, Look, button, ghost, plays, target
from driftboard.drawing.shapes import COLORS, GLOW, INK, Point, circle, group, hex_edge, label, ring, stroke
from driftboard.drawing.widgets import count, listing, who
from driftboard.games.age_of_steam.rules.hex_state import HexState
from driftboard.games.age_of_steam.rules.pack_ice import PackIceGame, PackIceState
from driftboard.games.age_of_steam.rules.words import NONE
from driftboard.games.age_of_steam.view.board import Decision
from driftboard.games.age_of_steam.view.hex_board import HexBoard
from driftboard.games.age_of_steam.view.pieces import RADIUS


class IceBoard(HexBoard):
    backdrop = "#4f83a8"

    def __init__(self, sheet: PackIceGame) -> None:
        super().__init__(sheet)
        self.sheet = sheet

    def _middle(self, crack: int) -> Point:
        border = self.sheet.cracks[crack]
        return hex_edge(RADIUS, border % 6, self.centers[border // 6])

    def under_track(self, state: PackIceState) -> Markup:
        art = []
        for crack, border in enumerate(self.sheet.cracks):
            tip = "A crack: a blue disk may come here" + (
                ", and cracking may start here" if self.sheet.origins[crack] else ""
            )
            art.append(stroke(self.border_path(border), "#56687a", 3, stroke_dasharray="3 6", data_tip=tip))
            if self.sheet.origins[crack]:
                art.append(
                    circle(4.5, self._middle(crack), fill="#ffffff", stroke="#56687a", stroke_width=2, data_tip=tip)
                )
        for stop, (x, y) in enumerate(self.places):
            if self.stops[stop].color == NONE and self.stops[stop].goods:
                art.append(label("★", 22, (x - 26, y), "#c98a00"))
        return join(art)

    def draw(self, state: HexState, look: Look) -> Markup:
        assert isinstance(state, PackIceState)
        tip = "A blue disk: crossing it takes one more locomotive level, and no new track may end here"
        opened = [stroke(self.border_path(self.sheet.cracks[crack]), COLORS["blue"], 7) for crack in state.disks]
        disk = [circle(11, fill=COLORS["blue"], stroke="#ffffff", stroke_width=2), label("+1", 11, fill="#ffffff")]
        disks = [group(self._middle(crack), disk, key=f"disk-{crack}", data_tip=tip) for crack in state.disks]
        return join(super().draw(state, look), opened, disks)

    def _lengthens(self, state: PackIceState, crack: int) -> str:
        links = [
            f"{who(link.owner) if link.owner != NONE else 'nobody'}'s "
            f"{self.stops[link.start].name}–{self.stops[link.end].name}"
            for link in state.links_across(crack)
        ]
        return f"lengthens {listing(links) or 'no link'}"

    def special(self, state: PackIceState) -> Decision:
        controls, overlay = [], []
        for action in state.legal_actions():
            crack = action - self.sheet.lay_limit
            name, effect = self.sheet.crack_names[crack], self._lengthens(state, crack)
            does = plays(state, action) | {"data_preview": f"crack-{crack}"}
            controls.append(button(does, name, sub=effect))
            paths = [self.link_path(link, link.start) for link in state.links_across(crack)]
            overlay.append(
                ghost(
                    f"crack-{crack}",
                    (stroke(path, GLOW, 18, opacity=0.6) for path in paths),
                    ring(24, self._middle(crack), INK),
                )
            )
            lit = [
                stroke(self.border_path(self.sheet.cracks[crack]), GLOW, 10),
                circle(12, self._middle(crack), fill=GLOW, stroke=INK),
                label("+", 18, self._middle(crack)),
            ]
            overlay.append(tag("g", lit, **target(f"Crack {name}: {effect}", does)))
        left = count(self.sheet.disks_each_round - state.progress, "blue disk")
        return Decision(f"The ice cracks, and you choose where. Click a lit edge: {left} to place.", controls, overlay)

    def narrate(self, state: HexState, action: int) -> Line | None:
        crack = action - self.sheet.lay_limit
        if crack < 0:
            return super().narrate(state, action)
        assert isinstance(state, PackIceState)
        edge = self.sheet.crack_names[crack]
        text = f"{who(state.to_move)} cracks the ice at {edge}, which {self._lengthens(state, crack)}."
        return Line(text, ring(20, self._middle(crack)))
