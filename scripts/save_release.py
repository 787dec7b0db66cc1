"""Write records, a database and a study as this version stores them: python scripts/save_release.py tests/saved/NAME

Later versions must open them all, so the folder is never written again.
"""

import json
import socket
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

from fastapi.testclient import TestClient

import driftboard
from driftboard.bots.levels import seeded_maker
from driftboard.bots.play import play_game
from driftboard.notices.settings import NoticeSettings
from driftboard.web.app import create_app

SETUPS: dict[str, tuple[str, int, dict[str, Any]]] = {
    "ice-miners-fair": ("ice-miners", 2, {"preset": "fair", "set": {"box.buildings.city.points": 4}}),
    "standard-strict": ("age-of-steam", 3, {"strict": True, "set": {"box.start.cash": 15}}),
    "twin-isles": ("age-of-steam", 2, {"map": "twin-isles"}),
    "solar-system-4": ("age-of-steam", 4, {"map": "solar-system"}),
    "pack-ice-5": ("age-of-steam", 5, {"map": "pack-ice"}),
    "flotilla-house-2": ("flotilla", 3, {"components": "house-2", "rules_version": 2}),
}
TABLES: dict[str, dict[str, Any]] = {
    "ice-miners-fair": {"hints": True},
    "twin-isles": {"name": "Thursdays", "clock": 86400},
    "solar-system-4": {},
    "pack-ice-5": {"chance": "table"},
    "flotilla-house-2": {},
}
STUDY = "ice-miners --vary goal=3,4 --set box.buildings.city.points=4 --games 6 --skill-games 2 --workers 1"


def save_record(path: Path, name: str, players: int, options: dict[str, Any]) -> driftboard.Record:
    game, actions = driftboard.load(name, players, **options), []
    end = play_game(game, [seeded_maker("easy", game, None, None)] * players, 1, actions)
    record = driftboard.Record(game, [game.notations[action] for action in actions])
    path.write_text(json.dumps(record.to_dict() | {"final_scores": end.scores()}) + "\n", "utf-8")
    return record


def midway(record: driftboard.Record) -> list[str]:
    """The moves up to a choice in the middle of the game."""
    state = record.game.new_state()
    for _ in record.steps(state):
        if state.steps > len(record.moves) / 2 and state.to_move >= 0 and len(state.legal_actions()) > 1:
            break
    return record.moves[: state.steps]


def ask(http: TestClient, method: str, path: str, token: str = "", **body: Any) -> Any:
    proof = {"Authorization": f"Bearer {token}"} if token else {"Driftboard-Page": "1"}
    answer = http.request(method, f"/api{path}", json=body or None, headers=proof)
    return answer.raise_for_status().json() if answer.content else None


def save_table(http: TestClient, record: driftboard.Record, terms: dict[str, Any]) -> dict[str, Any]:
    game = record.game
    setup = {"game": game.name, "options": game.options, "rules_version": game.rules_version, "moves": midway(record)}
    keys = ask(http, "POST", "/matches", **setup, **terms, seats=["human"] * game.players, names=["Zoë"])
    path, tokens = f"/matches/{keys['id']}", keys["tokens"]
    for seat, token in enumerate(tokens):
        ask(http, "POST", f"{path}/seat", token, player="human")
        ask(http, "PUT", f"{path}/notes", token, text=f"Seat {seat + 1}'s plan")
    ask(http, "POST", f"{path}/chat", tokens[0], text="Good luck!")
    ask(http, "POST", f"{path}/arrival", opened=tokens[:1], name="Zoë")
    view = ask(http, "GET", path)
    waiting = (view["to_move"] + 1) % game.players
    for offer in ask(http, "GET", f"{path}/orders", tokens[waiting])["offers"][:1]:
        ask(
            http,
            "PUT",
            f"{path}/orders/{offer['step']}",
            tokens[waiting],
            moves=[move for move, _ in offer["choices"][:1]],
        )
    notes = [ask(http, "GET", f"{path}/notes", token)["text"] for token in tokens]
    orders = [ask(http, "GET", f"{path}/orders", token)["given"] for token in tokens]
    return {"id": keys["id"], "tokens": tokens, "view": view, "notes": notes, "orders": orders}


def save_database(folder: Path, records: dict[str, driftboard.Record]) -> None:
    with tempfile.TemporaryDirectory() as scratch, socket.create_server(("127.0.0.1", 0)) as unanswered:
        hook = f"http://127.0.0.1:{unanswered.getsockname()[1]}"
        notices = NoticeSettings.read([f"webhook={hook}"], "", "", 0)
        app = create_app(f"sqlite:///{scratch}/games.db", seed=1, notice_settings=notices)
        with TestClient(app, "http://localhost") as http:
            tables = [save_table(http, records[key], terms) for key, terms in TABLES.items()]
            ask(http, "POST", f"/matches/{tables[0]['id']}/muting", muted=True)
            ask(http, "POST", "/me/channels", service="webhook", address=f"{hook}/turns")
            doomed = ask(http, "POST", "/matches", game="ice-miners", seats=["human", "human"])
            ask(http, "POST", f"/matches/{doomed['id']}/arrival", opened=doomed["tokens"][:1])
            ask(http, "DELETE", f"/matches/{doomed['id']}", doomed["host"])  # which leaves a notice in the queue
            person = {"key": ask(http, "POST", "/me/link")["path"].partition("=")[2], "name": "Zoë"}
        with closing(sqlite3.connect(f"{scratch}/games.db")) as database:
            database.execute("VACUUM INTO ?", [str(folder / "games.db")])
    for name, data in ("tables", tables), ("person", person):
        (folder / f"{name}.json").write_text(json.dumps(data) + "\n", "utf-8")


def main(folder: Path) -> None:
    folder.mkdir()
    save_database(folder, {key: save_record(folder / f"{key}.record.json", *setup) for key, setup in SETUPS.items()})
    study = folder / "study"
    subprocess.run([sys.executable, "-m", "driftboard", "lab", "report", *STUDY.split(), "-o", study], check=True)
    for made_again in ("report.html", "run.lock"):
        (study / made_again).unlink(missing_ok=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
