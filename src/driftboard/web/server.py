"""Running the server."""

import threading
import webbrowser
from dataclasses import replace
from pathlib import Path

import uvicorn

from driftboard.drawing.widgets import listing
from driftboard.engine.errors import OptionError
from driftboard.engine.records import Record
from driftboard.notices.hosts import TITLES
from driftboard.notices.settings import NoticeSettings
from driftboard.table.match import HUMAN
from driftboard.web.app import create_app
from driftboard.web.guard import is_loopback
from driftboard.web.listening import is_everywhere, listen, network_address
from driftboard.web.runtime import favor_quick_answers, log_to_stderr
from driftboard.web.stopping import PromptServer, answering_when_cut_off
from driftboard.web.study_desk import LabSettings


def _allow_many_files() -> None:
    try:
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 65536), hard))
    except (ImportError, ValueError, OSError):
        pass  # each listener takes a file, but a small server does well enough without


def serve(
    host: str,
    port: int,
    database: str,
    browser: bool,
    public_url: str,
    record: Record | None = None,
    seed: int | None = None,
    notice_settings: NoticeSettings | None = None,
    lab_settings: LabSettings | None = None,
    study: Path | None = None,
) -> None:
    """With a record, the browser opens on a table made from it, and with a study's folder, on its report."""
    log_to_stderr()
    if public_url and not public_url.startswith(("http://", "https://")):
        raise OptionError("--public-url must begin with http:// or https://")
    host = host.removeprefix("[").removesuffix("]")
    listeners = listen(host, port)
    port, everywhere = listeners[0].getsockname()[1], is_everywhere(listeners[0])
    local = "127.0.0.1" if everywhere else f"[{host}]" if ":" in host else host
    if everywhere and not public_url:
        public_url = f"http://{network_address()}:{port}"
    notice_settings = replace(notice_settings or NoticeSettings(), own_url=f"http://{local}:{port}")
    app = create_app(
        database, is_loopback(host), public_url, seed=seed, notice_settings=notice_settings, lab_settings=lab_settings
    )
    lent = app.state.desk.shelf.lend(study) if study else ""
    _allow_many_files()
    favor_quick_answers()
    print(f"Driftboard is at http://{local}:{port} (Ctrl-C stops it)", flush=True)
    if public_url:
        print(f"Share this address with your friends: {public_url}", flush=True)
    print(app.state.services.store.database.describe(), flush=True)
    if ways := listing(TITLES[service] for service in notice_settings.services()):
        site = public_url or f"{notice_settings.own_url}; if others use another address, give --public-url"
        print(f"Notices can go by {ways}, with links to {site}", flush=True)
    if seed is not None:
        print("The dice are seeded, so games repeat: this is for tests and demonstrations", flush=True)
    page = f"http://{local}:{port}"
    if record is not None:
        keys = app.state.services.tables.create(record, [HUMAN] * record.game.players, [], {})
        page += f"/table/{keys.id}#" + "&".join(f"seat={token}" for token in keys.tokens)
        print(f"The game is at {page}", flush=True)
    if lent:
        page += f"/api/studies/{lent}/report.html"
        print(f"The report is at {page}", flush=True)
    if browser:
        threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()
    # No access log: a table's id is what lets spectators in.
    config = uvicorn.Config(
        answering_when_cut_off(app),
        log_level="warning",
        access_log=False,
        ws_max_size=1024,
        ws_per_message_deflate=False,
        timeout_keep_alive=125,  # longer than a proxy keeps its connections, and than most turns
        timeout_graceful_shutdown=1,
    )
    PromptServer(config).run(listeners)
