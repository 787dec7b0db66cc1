"""The commands for whoever runs a server."""

import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from driftboard.cli import flags
from driftboard.engine.errors import OptionError, quote, require

HOURS = {"h": 1, "d": 24, "w": 7 * 24}


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other devices in.")] = "127.0.0.1",
    port: int = 8000,
    database: flags.Database = None,
    browser: Annotated[bool, typer.Option(help="Open Driftboard in the browser.")] = True,
    public_url: Annotated[str, typer.Option(metavar="URL", help="The address that others use, behind a proxy.")] = "",
    seed: Annotated[
        int | None, typer.Option(help="For tests: the same moves then meet the same dice and bots.")
    ] = None,
    notify: Annotated[
        list[str] | None,
        typer.Option(
            metavar="SERVICE[=HOST]",
            envvar="DRIFTBOARD_NOTIFY",
            help="Allow notices by push, discord, slack, ntfy or webhook=HOST; repeat, or use commas, for more.",
        ),
    ] = None,
    smtp: Annotated[
        str, typer.Option(metavar="URL", envvar="DRIFTBOARD_SMTP", help="Allow notices by mail, through this server.")
    ] = "",
    mail_from: Annotated[
        str, typer.Option(metavar="ADDRESS", envvar="DRIFTBOARD_MAIL_FROM", help="Who those mails are from.")
    ] = "",
    remind_after: Annotated[
        str,
        typer.Option(metavar="AGE", envvar="DRIFTBOARD_REMIND_AFTER", help="Remind of a turn: 12h, 2d, 0 for never."),
    ] = "1d",
    studies: Annotated[
        Path | None,
        typer.Option(metavar="DIR", envvar="DRIFTBOARD_STUDIES", help="For the lab. By default, beside the database."),
    ] = None,
    scheduler: Annotated[
        str, typer.Option(metavar="ADDRESS", envvar="DRIFTBOARD_SCHEDULER", help="Play studies on this Dask cluster.")
    ] = "",
) -> None:
    """Start the tabletop."""
    from driftboard.notices.settings import NoticeSettings
    from driftboard.table.database import default_url
    from driftboard.web import server
    from driftboard.web.study_desk import LabSettings

    notices = NoticeSettings.read(notify or [], smtp, mail_from, _seconds(remind_after, "--remind-after"))
    if scheduler:
        require("distributed", "cluster")
    lab = LabSettings(studies and studies.expanduser().absolute(), scheduler)
    server.serve(host, port, database or default_url(), browser, public_url, None, seed, notices, lab)


def _seconds(age: str, flag: str) -> float:
    found = re.fullmatch(r"(\d+(?:\.\d+)?) *(?:(h|d|w)|(hour|day|week)s?)?", age.strip().lower())
    if not found:
        raise OptionError(f"{flag} is an age such as 12h, 90d or 8w, not {quote(age)}")
    return float(found[1]) * HOURS[(found[2] or found[3] or "d")[0]] * 3600


def tables(
    database: flags.Database = None,
    relink: Annotated[str, typer.Option(metavar="ID", help="Make a new link for a seat at this table.")] = "",
    seat: Annotated[int | None, typer.Option(help="The seat to relink, from 1. Its old link stops working.")] = None,
    prune: Annotated[bool, typer.Option("--prune", help="Delete the tables that --older-than names.")] = False,
    older_than: Annotated[
        str, typer.Option(metavar="AGE", help="Only tables where nothing has happened for this long: 12h, 90d, 8w.")
    ] = "",
    unfinished: Annotated[bool, typer.Option("--unfinished", help="Only tables whose game is not over.")] = False,
    delete: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Delete this table, even if it is damaged.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would be deleted, and delete nothing.")] = False,
    host: Annotated[bool, typer.Option("--host", help="Relink the table's host, in place of a seat.")] = False,
) -> None:
    """List the stored tables, delete old ones, or replace a seat's lost link."""
    from driftboard.table import upkeep
    from driftboard.table.database import Database, default_url
    from driftboard.table.errors import NotFound
    from driftboard.table.limits import Limits
    from driftboard.table.store import Store
    from driftboard.table.tables import Tables

    if bool(relink) + prune + bool(delete) > 1:
        raise OptionError("give only one of --relink, --prune and --delete")
    if relink and (seat is not None) == host:
        raise OptionError("--relink needs --seat or --host")
    if host and not relink:
        raise OptionError("--host goes with --relink")
    if prune and not older_than:
        raise OptionError("--prune needs an age, such as --older-than 90d; add --dry-run to see what it would delete")
    if delete and (len(delete) > 1 or not delete[0] or older_than or unfinished):
        raise OptionError("--delete takes the id of one table, and no --older-than or --unfinished")
    if dry_run and not (prune or delete):
        raise OptionError("--dry-run goes with --prune or --delete")
    doomed = delete[0] if delete else ""
    wanted = upkeep.selection(_seconds(older_than, "--older-than") if older_than else None, unfinished, doomed)
    try:
        store = Store(Database(database or default_url(), create=False))
    except NotFound as error:
        if database or relink or delete:
            raise
        print(f"No table has been stored yet: {error}", file=sys.stderr)
        return
    if relink and seat is not None:
        print(f"/table/{relink}#seat={Tables(store, Limits()).relink(relink, seat - 1)}")
        return
    if relink:
        print(f"/table/{relink}#host={Tables(store, Limits()).relink_host(relink)}")
        return
    count = 0
    for line in (upkeep.prune if (prune or delete) and not dry_run else upkeep.listing)(
        store, wanted, bool(older_than)
    ):
        print(line)
        count += 1
    if delete and not count:
        raise NotFound(f"there is no such table as {quote(doomed)}")
    if prune or delete:
        print(f"{'Would delete' if dry_run else 'Deleted'} {count} table{'' if count == 1 else 's'}")
    elif not count:
        print("There is no such table" if wanted else "No table is stored", file=sys.stderr)
