"""Telling browsers that a table has changed. They then ask for what they need, so a missed message costs nothing."""

import asyncio
import contextlib

from starlette.websockets import WebSocket, WebSocketDisconnect

from driftboard.table.match import Match

HEARTBEAT = 20  # seconds


class Hub:
    def __init__(self) -> None:
        self.count = 0
        self._listeners: dict[str, set[asyncio.Queue[str]]] = {}
        self._last: dict[str, str] = {}
        self._loop: asyncio.AbstractEventLoop | None = None

    def changed(self, match: Match) -> None:
        self.hear(f"{match.id} {match.version} {match.updated}")

    def hear(self, news: str) -> None:
        """From any thread: "id version time", or "" when any table may have changed."""
        if self._loop is not None and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._spread, news)

    def _spread(self, news: str) -> None:
        match_id, _, rest = news.partition(" ")
        if news and (match_id not in self._listeners or self._last.get(match_id) == rest):
            return  # with PostgreSQL, a process hears its own news twice
        if news:
            self._last[match_id] = rest
        message = '{{"version":{},"updated":{}}}'.format(*rest.split()) if news else '{"version":null}'
        for queues in [self._listeners[match_id]] if news else self._listeners.values():
            for queue in queues:
                if queue.full():
                    queue.get_nowait()  # only the latest matters
                queue.put_nowait(message)

    async def serve(self, socket: WebSocket, match_id: str) -> None:
        self._loop = asyncio.get_running_loop()
        queue: asyncio.Queue[str] = asyncio.Queue(1)
        self._listeners.setdefault(match_id, set()).add(queue)
        self.count += 1
        sender = None
        try:
            await socket.accept()
            sender = asyncio.create_task(self._send(socket, queue))
            while (await socket.receive())["type"] != "websocket.disconnect":
                pass
        finally:
            if sender is not None:
                sender.cancel()
            self.count -= 1
            self._listeners[match_id].remove(queue)
            if not self._listeners[match_id]:
                del self._listeners[match_id]
                self._last.pop(match_id, None)

    async def _send(self, socket: WebSocket, queue: asyncio.Queue[str]) -> None:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            while True:
                try:
                    async with asyncio.timeout(HEARTBEAT):
                        message = await queue.get()
                except TimeoutError:
                    message = "{}"
                await socket.send_text(message)
