"""The `driftboard` command. Each command imports what it needs late, so that all start quickly."""

import sys
from typing import Annotated

import typer

from driftboard import Error, __version__, is_compiled
from driftboard.cli import exporting, files, hosting, joining, lab, questions, training, values
from driftboard.cli.stopping import stoppable

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
for command in (hosting.serve, lab.simulate, values.values, files.replay, files.check, files.render, hosting.tables):
    app.command()(command)
app.command()(joining.join)
for question in (questions.search, questions.exploit, questions.tournament, training.train, exporting.export):
    lab.app.command()(question)
app.add_typer(lab.app, name="lab")
app.add_typer(files.content, name="content")


def _version(asked: bool) -> None:
    if asked:
        print(f"driftboard {__version__} ({'compiled' if is_compiled() else 'interpreted'})")
        raise typer.Exit


@app.callback()
def driftboard(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, help="Say the version and the build.")
    ] = False,
) -> None:
    """Enforced rules, bots and a playtest lab for tabletop games."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            # Files and pipes get UTF-8 on every system. A name that a terminal cannot show is no reason to fail.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    try:
        with stoppable():
            app()
    except (Error, OSError) as error:
        cause = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and error.filename else error
        print(f"error: {cause}", file=sys.stderr)
        sys.exit(2)
