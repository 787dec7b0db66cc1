"""What a choice of options comes to, before any table is made."""

import pytest
from servers import Match
from support import EDITIONS

from driftboard.engine import registry

PRESETS = [
    (name, edition.players[0], edition.options | chosen)
    for name, edition in EDITIONS.values()
    for chosen in [{}, *({"preset": preset} for preset in registry.box(name).presets)]
]


def verdict(server, game="ice-miners", players=None, **options):
    answer = server.http.post("/api/setups", json={"game": game, "players": players, "options": options})
    assert answer.status_code == 200, answer.text
    return answer.json()


@pytest.mark.parametrize(("game", "players", "options"), PRESETS)
def test_the_values_are_those_that_a_table_plays_and_none_of_ours_warns(server, game, players, options):
    table = Match(server.http, game, ["human"] * players, options=options).get("/record")["options"]
    values = {name: value for name, value in table.items() if not isinstance(value, dict)}
    assert verdict(server, game, players, **options) == {"values": values, "faults": {}, "warnings": {}}


def test_every_faulty_option_is_named_and_the_rest_still_count(server):
    found = verdict(server, preset="thaw", supply=0, trade="", diagonal=1, goal=16)
    assert found["faults"] == {
        "supply": "This must be a whole number from 1 to 100.",
        "diagonal": "This must be true or false.",
        "trade": "This must be a whole number from 1 to 100, or none.",
    }
    assert (found["values"]["supply"], found["values"]["hand_limit"], list(found["warnings"])) == (8, 2, ["goal"])
    assert verdict(server, preset=[])["faults"] == {"preset": "This must be one of published, thaw, fair."}


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"game": "chess"}, "unknown game"),
        ({"game": "pack-ice"}, "Pack Ice is the game age-of-steam with the option map=pack-ice"),
        ({"game": "ice-miners", "options": {"speed": 1}}, "unknown option 'speed'"),
        ({"game": "ice-miners", "players": 9}, "not 9"),
        ({"game": "ice-miners", "rules_version": 9}, "rules version 9 is unknown"),
        ({"game": "age-of-steam", "options": {"map": "mine.toml"}}, "no file path is read"),
    ],
)
def test_what_belongs_to_no_field_is_refused(server, setup, cause):
    answer = server.http.post("/api/setups", json=setup)
    assert answer.status_code == 422 and cause in answer.json()["detail"]
