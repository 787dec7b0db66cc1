"""A guided table, as its learner plays it over HTTP."""

import time

from servers import Match
from support import EDITIONS

PATIENCE = 60  # seconds


def wait(table, until):
    """While the bots play."""
    deadline = time.monotonic() + PATIENCE
    while not until(view := table.get()):
        assert time.monotonic() < deadline, view
        time.sleep(0.01)
    return view


class Learner(Match):
    def __init__(self, http, key):
        made = http.post("/api/guides", json={"game": EDITIONS[key][0], "edition": key})
        assert made.status_code == 201, made.text
        self.http = http
        self.id, self.tokens, self.host = (made.json()[name] for name in ("id", "tokens", "host"))
        self.path = f"/api/matches/{self.id}"

    def wait(self, until=lambda view: view["to_move"] in (0, None)):
        return wait(self, until)

    def scene(self):
        """At the learner's next turn."""
        self.wait()
        return self.get("/scene", seat=0, ground=False)

    def lesson(self):
        return self.scene()["lesson"]

    def title(self):
        return self.lesson()["pages"][-1]["title"]

    def ask(self, path, **body):
        answer = self.post(path, 0, version=self.get()["version"], **body)
        assert answer.status_code == 200, answer.text

    def follow(self, lesson):
        self.ask("/guide/jump") if lesson["jump"] else self.move(lesson["advice"]["moves"])

    def follow_until(self, title):
        while (lesson := self.lesson())["pages"][-1]["title"] != title:
            self.follow(lesson)
        return lesson
