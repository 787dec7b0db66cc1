"""What an environment's `render` gives."""

import io
import json
from typing import Any

import numpy as np
from numpy.typing import NDArray

from driftboard.drawing.shapes import ink_on, seat_color
from driftboard.engine import registry
from driftboard.engine.errors import OptionError, require, unknown
from driftboard.engine.game import State

RENDER_MODES = ["ansi", "human", "svg", "rgb_array"]
FRAMES_A_SECOND = 4
WIDTH, HEIGHT = 960, 720  # multiples of 16, as video codecs want
STRIP = 32  # pixels, for the scores
FONTS = 'text { font-family: "DejaVu Sans", "Liberation Sans", "Noto Sans", Arial, Helvetica }'  # resvg needs names


def check_render_mode(mode: str | None) -> None:
    if mode is not None and mode not in RENDER_MODES:
        raise OptionError(unknown("render mode", mode, RENDER_MODES))
    if mode == "rgb_array":
        require("resvg_py", "video")
        require("PIL", "video")


def render(state: State, mode: str | None) -> Any:
    if mode == "rgb_array":
        return frame(state)
    if mode == "svg":
        return str(registry.view_of(state.game).picture(state))
    text = json.dumps(state.to_dict())
    if mode == "human":
        print(text)
    return text if mode == "ansi" else None


def frame(state: State) -> NDArray[np.uint8]:
    """The board above the scores. Every frame has one size, though a board may grow."""
    import resvg_py
    from PIL import Image, ImageDraw

    svg, room = str(registry.view_of(state.game).picture(state)), HEIGHT - STRIP
    png = resvg_py.svg_to_bytes(svg, width=WIDTH, height=room, style_sheet=FONTS)
    board = Image.open(io.BytesIO(png)).convert("RGB")
    canvas = Image.new("RGB", (WIDTH, HEIGHT), board.getpixel((0, 0)))
    canvas.paste(board, ((WIDTH - board.width) // 2, (room - board.height) // 2))
    pen, width = ImageDraw.Draw(canvas), WIDTH / state.game.players
    for seat, score in enumerate(state.scores()):
        note = ", to move" if seat == state.to_move else ", wins" if seat in state.winners() else ""
        color, middle = seat_color(seat), ((seat + 0.5) * width, room + STRIP / 2)
        pen.rectangle((seat * width, room, (seat + 1) * width, HEIGHT), color)
        pen.text(middle, f"Seat {seat + 1}: {score}{note}", ink_on(color), anchor="mm", font_size=STRIP // 2)
    return np.array(canvas)
