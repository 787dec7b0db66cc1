"""Records and a database from earlier versions. Those files never change, and these tests must keep passing."""

import json
import shutil

import alembic.command
import pytest
import sqlalchemy as sa
from alembic.config import Config
from alembic.migration import MigrationContext
from servers import Match, Somebody, engine_of
from support import ROOT

import driftboard
from driftboard.engine.rng import Rng
from driftboard.table.urls import read_url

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


def rows_of(engine, tables):
    with engine.connect() as connection:
        return {table.name: connection.execute(table.select().order_by(*table.primary_key)).all() for table in tables}


def restored(saved, database):
    """The saved rows under their own revision's schema. Returns its tables."""
    with saved.connect() as connection:
        revision = MigrationContext.configure(connection).get_current_revision()
    old = sa.MetaData()
    old.reflect(saved, only=lambda name, _: name != "alembic_version")
    with sa.create_engine(read_url(database)).begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "driftboard.table:migrations")
        alembic.command.upgrade(config, revision)
        for name, rows in rows_of(saved, old.sorted_tables).items():
            if rows:
                connection.execute(old.tables[name].insert(), [row._asdict() for row in rows])
    return old.sorted_tables


@pytest.mark.parametrize("folder", sorted(SAVED.iterdir()), ids=lambda folder: folder.name)
def test_a_saved_database_opens_whole_and_its_links_still_play(folder, tmp_path, connect, database):
    saved = sa.create_engine(f"sqlite:///{shutil.copy(folder / 'games.db', tmp_path / 'saved.db')}")
    if database.startswith("sqlite"):
        old_tables = restored(saved, f"sqlite:///{tmp_path}/schema.db")
        database = f"sqlite:///{shutil.copy(folder / 'games.db', tmp_path)}"
    else:
        old_tables = restored(saved, database)
    http = connect(database)
    assert rows_of(engine_of(http), old_tables) == rows_of(saved, old_tables)
    tables = json.loads((folder / "tables.json").read_text("utf-8"))
    assert len(tables) == 5
    for table in tables:
        match = Match(http)
        match.path, match.tokens = f"/api/matches/{table['id']}", table["tokens"]
        scene = match.get("/scene")
        assert table["view"].items() <= match.get().items()
        assert (scene["seats"][0]["name"], scene["chat"][0]["text"]) == ("Zoë", "Good luck!")
        assert not any(seat["awaited"] for seat in scene["seats"]), "an invitation must not give a held seat away"
        assert Somebody(http).sit(match, 0).games()[table["id"]]["standing"]["seats"] == [0]
        assert match.move()["version"] == table["view"]["version"] + 1


@pytest.mark.parametrize("path", sorted(SAVED.glob("*/person.json")), ids=lambda path: path.parent.name)
def test_a_saved_person_keeps_their_games_notes_and_orders(path, tmp_path, connect):
    http, person = (
        connect(f"sqlite:///{shutil.copy(path.parent / 'games.db', tmp_path)}"),
        json.loads(path.read_bytes()),
    )
    tables, device = json.loads((path.parent / "tables.json").read_bytes()), Somebody(http)
    opened = device.post("/api/me/link/open", key=person["key"])
    assert opened["name"] == person["name"] and len(opened["games"]) == len(tables) + 1  # one has been deleted
    notices = device.ask("GET", "/api/me/notices").json()
    assert len(notices["channels"]) == len(notices["muted"]) == 1
    assert any(any(table["orders"]) for table in tables)
    for table in tables:
        match = Match(http)
        match.path, match.tokens = f"/api/matches/{table['id']}", table["tokens"]
        for seat, (notes, orders) in enumerate(zip(table["notes"], table["orders"], strict=True)):
            given = match.ask("GET", "/orders", seat).json()["given"]
            assert match.ask("GET", "/notes", seat).json()["text"] == notes
            assert all(old.items() <= new.items() for old, new in zip(orders, given, strict=True))
