"""Released games stay as they are: moves, action numbers, observations and the lab's counts. Never edit a digest."""

import json

import pytest
from pinned import FEWEST, PINNED, QUICK, SLOW, digests
from support import load

import driftboard
from driftboard.bots.levels import default_playouts

DIGESTS = json.loads(PINNED.read_text("utf-8"))


def marked(case):
    searches_long = case.bot in ("medium", "hard") and case.key != "ice-miners"
    return pytest.param(case, marks=[pytest.mark.slow] if searches_long else [], id=str(case))


@pytest.mark.parametrize("case", [marked(case) for case in QUICK])
def test_a_seeded_game_is_as_released(case):
    assert digests(case) == DIGESTS[str(case)]


@pytest.mark.skipif(not driftboard.is_compiled(), reason="whole tables of searching bots need the compiled build")
@pytest.mark.parametrize("case", SLOW, ids=str)
def test_a_seeded_game_with_a_full_search_is_as_released(case):
    assert digests(case) == DIGESTS[str(case)]


def test_every_pinned_game_is_still_played():
    assert set(DIGESTS) == {str(case) for case in QUICK + SLOW}


def test_the_bots_search_as_much_as_released():
    playouts = {key: [default_playouts(bot, load(key, n)) for bot in ("medium", "hard")] for key, n in FEWEST}
    steam = {key: [2, 60] for key in ("standard", "solar-system", "pack-ice")}
    assert playouts == {"ice-miners": [12, 3000], "flotilla": [2, 80], **steam}
