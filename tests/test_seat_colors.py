"""Seat colors, as players with each kind of color blindness see them."""

import itertools

import numpy as np
import pytest

from driftboard.drawing.shapes import SEAT_COLORS

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISIONS = {
    "full": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = [[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]]
WHITE = [0.9505, 1, 1.089]
APART = 30  # in CIELAB, where about 2 is just noticeable


def seen(color, vision):
    rgb = np.array(list(bytes.fromhex(color[1:]))) / 255
    linear = np.where(rgb > 0.04045, ((rgb + 0.055) / 1.055) ** 2.4, rgb / 12.92)
    xyz = TO_XYZ @ np.clip(VISIONS[vision] @ linear, 0, 1) / WHITE
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def closest(colors, vision):
    return min(np.linalg.norm(seen(a, vision) - seen(b, vision)) for a, b in itertools.combinations(colors, 2))


@pytest.mark.parametrize("vision", VISIONS)
def test_all_seats_stay_apart(vision):
    assert closest(SEAT_COLORS, vision) > APART


def test_orange_and_green_would_not():
    assert closest(["#d9530b", "#1c8038"], "protanopia") < APART < closest(["#d9530b", "#1c8038"], "full")
