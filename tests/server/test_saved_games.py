"""Records and a database from earlier versions. Those files never change, and these tests must keep passing."""

import json
import shutil

import pytest
from servers import Match
from support import ROOT

import driftboard
from driftboard.engine.rng import Rng

SAVED = ROOT / "tests/saved"


@pytest.mark.parametrize("path", sorted(SAVED.glob("*/*.record.json")), ids=lambda path: path.name)
def test_a_saved_record_opens_and_plays_on(path):
    record = driftboard.read_record(path)
    assert record.replay().scores() == json.loads(path.read_text("utf-8"))["final_scores"]
    state = driftboard.Record(record.game, record.moves[: len(record.moves) // 2]).replay()
    bot, dice = driftboard.bot("easy", record.game, seed=1), Rng(1)
    while state.to_move != driftboard.OVER:
        state.apply(state.sample_chance(dice) if state.to_move == driftboard.CHANCE else bot.choose(state))
    assert state.winners()


@pytest.mark.parametrize("folder", sorted(SAVED.iterdir()), ids=lambda folder: folder.name)
def test_a_saved_database_opens_and_its_links_still_play(folder, tmp_path, connect):
    http = connect(f"sqlite:///{shutil.copy(folder / 'games.db', tmp_path)}")
    tables = json.loads((folder / "tables.json").read_text("utf-8"))
    assert len(tables) == 5
    for table in tables:
        match = Match(http)
        match.path, match.tokens = f"/api/matches/{table['id']}", table["tokens"]
        scene = match.get("/scene")
        assert table["view"].items() <= match.get().items()
        assert (scene["seats"][0]["name"], scene["chat"][0]["text"]) == ("Zoë", "Good luck!")
        assert match.move()["version"] == table["view"]["version"] + 1
