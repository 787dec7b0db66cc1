"""The options in force at a table."""

import pytest
from servers import Match

import driftboard


@pytest.fixture
def http(connect, tmp_path):
    return connect(f"sqlite:///{tmp_path}/games.db")


def terms(match):
    return {term["label"]: (term["value"], term["changed"]) for term in match.get("/options")["options"]}


def test_a_preset_and_single_options_are_marked_as_changed(http):
    found = terms(Match(http, options={"preset": "thaw", "diagonal": True, "goal": 8}, hints=True))
    assert {label: value for label, (value, changed) in found.items() if changed} == {
        "Rules preset (thaw eases locks; fair also evens the seats)": "thaw",
        "Supply of each mineral": "8",
        "Squads may move diagonally": "yes",
        "Most of one mineral in a hand": "2",
        "Hints": "allowed",
    }
    assert found["Points to win"] == ("8", False) and found["Squads must move"] == ("no", False)
    assert found["Return this many of one mineral for another"] == ("none", False)


def test_a_map_is_named_and_is_a_change_only_if_it_is_not_the_edition_s_own(http):
    assert terms(Match(http, "age-of-steam", ["human"] * 4, options={"map": "pack-ice"})) == {
        "Players": ("4", False),
        "Board": ("Skarv Sound (house design)", False),
        "Rules version": ("1", False),
        "Hints": ("not allowed", False),
    }
    mine = driftboard.load("age-of-steam").options["map"] | {"name": "Mine", "house": False}
    assert terms(Match(http, "age-of-steam", ["human"] * 3, options={"map": mine}))["Board"] == ("Mine", True)


def test_an_unknown_table_has_no_options(http):
    assert http.get("/api/matches/nowhere/options").status_code == 404
