"""A rules page in a browser, with all of its lists open."""

import json

import pytest
from browsing import PHONE
from servers import Match
from support import load

LONG = "W" * 38


def box_of_long_names():
    text = json.dumps(load("flotilla").options["components"]).replace("kelp", LONG.lower())
    box = json.loads(text) | {"name": LONG * 3, "house": False}
    for named in (box["crew"][0], box["artifact"][0], box["objective"][0]["sinkside"]):
        named["name"] = LONG
    return box


@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_table_s_own_box_fits_a_phone_and_every_picture_loads(visit, server, scheme):
    match = Match(server.http, "flotilla", ["human"] * 3, options={"components": box_of_long_names()})
    player = visit(**PHONE, color_scheme=scheme)
    page = player.open(f"/rules/flotilla/flotilla?table={match.id}")
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    page.evaluate("Promise.all([...document.images].map((image) => ((image.loading = 'eager'), image.decode())))")
    assert LONG in page.inner_text("#at-this-table") and LONG in page.inner_text("[data-list=crew]")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
    assert player.serious_faults() == []
    page.get_by_role("link", name="Back to the table").click()
    page.wait_for_selector("#table[data-shown]")
