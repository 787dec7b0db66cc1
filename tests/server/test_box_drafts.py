"""What the editor gets of a map's [box], however it is written."""

import tomllib

import pytest

MAP = """
format = 1
name = "Pair"
players = [2]
grid = ". ."
city = [{ name = "A", hex = "A1", color = "red" }]
[box]
"""
SPELLINGS = """
"Start.Cash" = 15
start.shares = 2
"costs.one_piece.2" = 5
income_reduction.1.2 = 3
stock.track."n-s+ne-sw" = 0
actions.engineer = "1, 3-4"
growth = false
"""
CHANGES = {
    "start": {"cash": 15},
    "income_reduction": [[11, 3], [21, 4], [31, 6], [41, 8], [50, 10]],
    "growth": {"light": 0, "dark": 0},
    "actions": {"engineer": [1, 3, 4]},
    "costs": {"one_piece": [2, 5, 4]},
    "stock": {"track": {"n-s+ne-sw": 0}},
}


@pytest.mark.parametrize(
    ("more", "kept"),
    [
        ("", {}),
        ('share_price = "five"', {"share_price": "five"}),
        ("most = 3", {"most": 3}),
        ("loans.most = 3", {"loans.most": 3}),
    ],
)
def test_a_draft_has_its_changes_as_tables_and_its_faults_as_they_were(server, more, kept):
    found = server.http.post("/api/files/draft", content=MAP + SPELLINGS + more).json()
    assert (found["draft"]["box"], bool(found["fault"])) == (CHANGES | kept, bool(kept))
    again = server.http.post("/api/content/check", json=found["draft"]).json()
    assert tomllib.loads(again["toml"])["box"] == CHANGES | kept
