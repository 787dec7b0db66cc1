"""Start the installed `driftboard serve`, fetch its pages, and let bots finish a game on it."""

import json
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import Request, urlopen

with tempfile.TemporaryDirectory() as folder:
    command = [Path(sys.executable).with_name("driftboard"), "serve", "--port", "0", "--no-browser"]
    server = subprocess.Popen(
        [*command, "--database", f"sqlite:///{folder}/games.db"], stdout=subprocess.PIPE, text=True
    )
    try:
        url = re.search(r"http://\S+", server.stdout.readline())[0]

        def fetch(path: str, body: object = None) -> bytes:
            data = None if body is None else json.dumps(body).encode()
            return urlopen(Request(url + path, data, {"Content-Type": "application/json"}), timeout=30).read()

        for path in re.findall(r'(?:href|src)="(/[^"]*)"', (fetch("/") + fetch("/editor/age-of-steam")).decode()):
            fetch(path)
        match = json.loads(fetch("/api/matches", {"game": "age-of-steam", "seats": ["easy", "medium", "random"]}))
        deadline = time.monotonic() + 120
        while not json.loads(fetch(f"/api/matches/{match['id']}/scene"))["over"]:
            assert time.monotonic() < deadline, "the bots did not finish their game"
            time.sleep(0.5)
    finally:
        server.terminate()
        server.wait()
print("driftboard serve works")
