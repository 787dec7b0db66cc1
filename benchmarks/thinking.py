"""How long bots, hints and reviews take against their budgets, and how long a hint waits while reviews run.

Without files it plays each edition's own content. It exits with 1 if anything took longer than its budget.
"""

import argparse
import gc
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import psutil
import serving

import driftboard
from driftboard.bots import advice
from driftboard.bots.bot import STEPS_IN_A_TURN
from driftboard.bots.levels import SECONDS
from driftboard.engine import registry, uploads
from driftboard.engine.rng import Rng
from driftboard.web.advice import REVIEW_SECONDS

PATIENCE = 300  # seconds
HINTS = 5  # spread over a game
REVIEWED_TABLES = 4
PLAYERS_ASKING = 4  # for each table's review


def games(files: list[Path]) -> Iterator[tuple[str, driftboard.Game]]:
    """For the most players."""
    for path in files:
        content = uploads.read_any_file(path)
        players = content.kind.player_counts(content.data)[-1]
        yield path.name, driftboard.load(content.game_name, players, **{content.kind.option: content.data})
    for name, edition in [] if files else registry.editions():
        yield edition.title, driftboard.load(name, edition.players[-1], **edition.options)


def timed(job: Callable[..., object], *args: object) -> float:
    began = time.perf_counter()
    job(*args)
    return time.perf_counter() - began


def play(game: driftboard.Game, levels: list[str]) -> tuple[driftboard.Record, dict[str, float]]:
    """A game between these bots, and each level's longest step and turn."""
    bots = [driftboard.bot(level, game, seed=seat) for seat, level in enumerate(levels)]
    state, dice, moves, longest = game.new_state(), Rng(1), [], {}
    mover, turn = None, 0.0
    while state.to_move != driftboard.OVER:
        seat, began = state.to_move, time.perf_counter()
        action = state.sample_chance(dice) if seat == driftboard.CHANCE else bots[seat].choose(state)
        step = time.perf_counter() - began
        if seat != driftboard.CHANCE:
            mover, turn = seat, step + (turn if seat == mover else 0.0)
            for key, seconds in ((f"{levels[seat]} step", step), (f"{levels[seat]} turn", turn)):
                longest[key] = max(seconds, longest.get(key, 0.0))
        moves.append(state.notation(action))
        state.apply(action)
    return driftboard.Record(game, moves), longest


def widest_choices(record: driftboard.Record, count: int) -> list[driftboard.State]:
    """From each of so many parts of a game, the position with the most legal moves."""
    state, widest = record.game.new_state(), {}
    for _ in record.steps(state):
        part, width = state.steps * count // len(record.moves), len(state.legal_actions())
        if state.to_move >= 0 and width > widest.get(part, (1, None))[0]:
            widest[part] = width, state.clone()
    return [state for _, state in widest.values()]


def budgets(files: list[Path]) -> bool:
    """Whether all held."""
    allowed = {f"{level} step": seconds for level, seconds in SECONDS.items()}
    allowed |= {f"{level} turn": seconds * STEPS_IN_A_TURN for level, seconds in SECONDS.items()}
    allowed |= {"hint": advice.HINT_SECONDS, "review": REVIEW_SECONDS}
    print(f"{'longest, s':16}", *(f"{key:>12}" for key in allowed))
    print(f"{'budget':16}", *(f"{seconds:12.3f}" for seconds in allowed.values()))
    held = True
    gc.freeze()  # as a server's workers do
    for title, game in games(files):
        record, longest = play(game, ["master", "hard", *["medium"] * (game.players - 2)])
        if game.players == 2:
            longest |= play(game, ["medium"] * 2)[1]
        longest["hint"] = max(timed(advice.hint, state, 1) for state in widest_choices(record, HINTS))
        actions = [game.action(move) for move in record.moves]
        longest["review"] = timed(advice.review, game, actions, list(range(game.players)), REVIEW_SECONDS)
        over = [f"{key} is over" for key, seconds in allowed.items() if longest[key] > seconds]
        held = held and not over
        print(f"{title:16}", *(f"{longest[key]:12.3f}" for key in allowed), *over, flush=True)
    print(f"memory {serving.memory(psutil.Process()):.0f} MB")
    return held


def waits(title: str, game: driftboard.Game) -> None:
    """A hint's round trip on an idle server, and while more reviews are asked for than there are workers."""
    record, _ = play(game, ["easy"] * game.players)
    state = widest_choices(record, HINTS)[1]
    with serving.server() as (url, _), httpx.Client(base_url=f"{url}/api/", trust_env=False, timeout=PATIENCE) as http:

        def post(path: str, token: str = "", body: dict | None = None) -> dict:
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            return http.post(path, json=body, headers=headers).raise_for_status().json()

        def table(player: str, moves: list[str]) -> dict:
            new = {"game": game.name, "options": game.options, "seats": [player] * game.players, "moves": moves}
            return post("matches", body=new | {"hints": True, "pace": 0})

        def hint() -> float:
            return timed(post, f"matches/{playing['id']}/hint", playing["tokens"][state.to_move])

        playing = table("human", record.moves[: state.steps])
        # Bots play these out, since a review judges no move of an opened record.
        ended = [f"matches/{table('easy', [])['id']}" for _ in range(REVIEWED_TABLES)]
        deadline = time.monotonic() + PATIENCE
        while not all(http.get(path).raise_for_status().json()["over"] for path in ended):
            assert time.monotonic() < deadline, "the bots did not finish their games"
            time.sleep(0.5)
        first, alone, beside = hint(), max(hint() for _ in range(3)), []
        with ThreadPoolExecutor(REVIEWED_TABLES * PLAYERS_ASKING) as players:
            reviews = [players.submit(timed, post, f"{path}/review") for path in ended * PLAYERS_ASKING]
            while not all(review.done() for review in reviews):
                beside.append(hint())
        print(
            f"{title}: the first hint {first:.2f} s, the longest of 3 alone {alone:.2f} s, and of {len(beside)} "
            f"{max(beside):.2f} s while {PLAYERS_ASKING} players at each of {REVIEWED_TABLES} tables waited up to "
            f"{max(review.result() for review in reviews):.1f} s for a review"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="maps or component files")
    parser.add_argument("--waits", action="store_true", help="measure a hint's wait at a server, on the last game")
    arguments = parser.parse_args()
    if arguments.waits:
        waits(*list(games(arguments.files))[-1])
    elif not budgets(arguments.files):
        sys.exit(1)
