"""The commands for whoever runs a server."""

from typing import Annotated

import typer

from driftboard.cli import flags
from driftboard.engine.errors import OptionError
from driftboard.engine.game import OVER


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other devices in.")] = "127.0.0.1",
    port: int = 8000,
    database: flags.Database = None,
    browser: Annotated[bool, typer.Option(help="Open Driftboard in the browser.")] = True,
    public_url: Annotated[str, typer.Option(metavar="URL", help="The address that others use, behind a proxy.")] = "",
    seed: Annotated[
        int | None, typer.Option(help="For tests: the same moves then meet the same dice and bots.")
    ] = None,
) -> None:
    """Start the tabletop."""
    from driftboard.table.database import default_url
    from driftboard.web import server

    server.serve(host, port, database or default_url(), browser, public_url, seed=seed)


def tables(
    database: flags.Database = None,
    relink: Annotated[str, typer.Option(metavar="ID", help="Make a new link for a seat at this table.")] = "",
    seat: Annotated[int | None, typer.Option(help="The seat to relink, from 1. Its old link stops working.")] = None,
) -> None:
    """List the stored tables, or replace a seat's lost link."""
    from driftboard.table.database import Database, default_url
    from driftboard.table.limits import Limits
    from driftboard.table.store import Store
    from driftboard.table.tables import Tables

    store = Store(Database(database or default_url()))
    if relink and seat is None:
        raise OptionError("--relink needs --seat")
    if relink and seat is not None:
        print(f"/table/{relink}#seat={Tables(store, Limits()).relink(relink, seat - 1)}")
        return
    for match in store.find():
        turn = "over" if match.to_move == OVER else f"{match.names()[match.to_move]} to move"
        print(f"{match.id}  {match.title}: {', '.join(match.names())} ({turn})")
