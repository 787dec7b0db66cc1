"""Many tables, listeners and moves at once. Moves are due on a fixed schedule, and timed from when they were due."""

import argparse
import asyncio
import gc
import json
import random
import statistics
import time

import websockets
from serving import memory, server

import driftboard
from driftboard.bots.levels import seeded_maker
from driftboard.bots.play import play_game
from driftboard.engine import registry


async def call(url: str, path: str, body: object = None, token: str = "") -> dict:
    """A bare HTTP client, since a full one would take much of the two cores for itself."""
    host, port = url.removeprefix("http://").split(":")
    reader, writer = await asyncio.open_connection(host, int(port))
    data = b"" if body is None else json.dumps(body).encode()
    head = f"{'POST' if data else 'GET'} /api{path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n"
    head += f"Authorization: Bearer {token}\r\nContent-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n"
    writer.write(head.encode() + data)
    status, _, answer = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    assert status.startswith(b"HTTP/1.1 2"), answer
    return json.loads(answer)


class Table:
    async def open(self, url: str, record: driftboard.Record, edition: dict, share: float) -> "Table":
        game = record.game
        new = {"game": game.name, "options": edition, "seats": ["human"] * game.players}
        self.url, self.share, self.lock = url, share, asyncio.Lock()
        self.keys = await call(url, "/matches", new | {"moves": record.moves[: int(len(record.moves) * share)]})
        self.path = f"/matches/{self.keys['id']}"
        self.view = await call(url, self.path)
        return self

    async def move(self, choose: random.Random) -> bool:
        async with self.lock:
            if self.view["over"]:
                return False
            move = {"version": self.view["version"], "move": choose.choice(self.view["legal"][:4])}
            self.view = await call(self.url, f"{self.path}/moves", move, self.keys["tokens"][self.view["to_move"]])
            return True


def finished(name: str, options: dict) -> driftboard.Record:
    game, actions = registry.load(name, **options), []
    play_game(game, [seeded_maker("easy", game, None, None)] * game.players, 1, actions)
    return driftboard.Record(game, [game.notations[action] for action in actions])


async def run(url: str, process, args: argparse.Namespace) -> None:
    choose, heard, times = random.Random(1), [], []
    games = [(finished(name, edition.options), edition.options) for name, edition in registry.editions()]
    tables = [
        await Table().open(url, *games[n % len(games)], choose.choice([0.2, 0.5, 0.8])) for n in range(args.tables)
    ]

    async def listen(table: Table, socket) -> None:
        async for message in socket:
            if "version" in message:
                heard.append(message)
                if args.scenes:
                    await call(url, f"{table.path}/scene?seat=0&ground=false")

    async def timed(table: Table, due: float) -> None:
        if await table.move(choose):
            times.append((table.share, 1000 * (time.perf_counter() - due)))

    listeners = []
    for n in range(args.listeners):
        table = tables[n % len(tables)]
        socket = await websockets.connect(f"ws{url[4:]}/api{table.path}/live", ping_interval=None, proxy=None)
        listeners.append(asyncio.create_task(listen(table, socket)))
    gc.disable()  # a pause of this process would be counted against the server
    began, moves = time.perf_counter(), []
    for n in range(args.rate * args.seconds):
        await asyncio.sleep(began + n / args.rate - time.perf_counter())
        table = choose.choice([table for table in choose.sample(tables, 20) if not table.view["over"]])
        moves.append(asyncio.create_task(timed(table, began + n / args.rate)))
    await asyncio.gather(*moves)
    spent = time.perf_counter() - began
    await asyncio.sleep(1)
    cuts = statistics.quantiles([ms for _, ms in times], n=100)
    print(f"{args.tables} tables, {args.listeners} listeners: {len(times) / spent:.1f} moves/s, {len(heard)} heard")
    print(
        f"median {cuts[49]:.1f} ms, 95th percentile {cuts[94]:.1f} ms, 99th {cuts[98]:.1f} ms; {memory(process):.0f} MB"
    )
    early, late = (statistics.median(ms for at, ms in times if at == share) for share in (0.2, 0.8))
    print(f"a move at 80% of a game takes {late / early:.2f} times one at 20%")
    for listener in listeners:
        listener.cancel()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for flag, usual in (("--tables", 500), ("--listeners", 1500), ("--rate", 100), ("--seconds", 30)):
        parser.add_argument(flag, type=int, default=usual)
    parser.add_argument("--scenes", action="store_true", help="listeners also fetch the drawing, as browsers do")
    with server() as (url, process):
        asyncio.run(run(url, process, parser.parse_args()))
