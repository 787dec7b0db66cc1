"""The levels that can be seated, and the one that set-up suggests."""

import asyncio

import pytest
import sqlalchemy as sa
from servers import Match, Somebody, engine_of, wait_for
from support import bot_game

from driftboard.table import schema
from driftboard.table.limits import Limits
from driftboard.table.results import Result, suggest
from driftboard.web.study_requests import NewStudy, designed

FORBIDDEN = ["master@/nowhere/mine.json", "master@", "script@hoarder", "my_bot:Greedy", "master/greed=1", "mcts"]


def test_master_takes_a_seat_plays_and_is_kept_in_the_record(server):
    assert server.http.get("/api/games").json()["bots"][-1] == "master"
    match = Match(server.http, seats=["human", "master"])
    wait_for(lambda: match.get()["to_move"] == 0)
    assert match.get("/record")["table"]["seats"] == ["human", "master"]
    assert match.get("/scene")["seats"][1]["name"] == "Master bot 2"
    assert match.post("/seat", 0, player="master").is_success and match.post("/seat", 0, player="human").is_success
    assert match.ask("DELETE", "", "host").is_success
    assert "master bot failed" not in server.output()


@pytest.mark.parametrize("name", FORBIDDEN)
def test_a_request_can_name_no_file_script_or_program(server, name):
    match = Match(server.http)
    answers = [
        server.http.post("/api/matches", json={"game": "ice-miners", "seats": ["human", name]}),
        server.http.post("/api/studies", json={"game": "ice-miners", "bot": name}),
        match.post("/seat", 0, player=name),
        match.post("/resignation", 0, bot=name),
        match.as_host("/seats/1/bot", bot=name),
    ]
    assert [(answer.status_code, "unknown" in answer.text) for answer in answers] == [(422, True)] * len(answers)


def test_the_labs_master_does_not_search():
    design = designed(NewStudy(game="ice-miners", bot="master"), Limits())
    assert design.variants[0].iterations == 1


def test_hard_plays_for_a_master_that_keeps_failing(connect, sqlite, monkeypatch):
    http, asked = connect(sqlite), []

    async def run(job, state, level, *more):
        asked.append(level)
        await asyncio.sleep(0)
        if level == "master":
            raise OSError("its network cannot be read")
        return [state.notation(state.legal_actions()[0])], 0.0

    monkeypatch.setattr(http.app.state.services.bots.deep, "run", run)
    match = Match(http, seats=["human", "master"])
    wait_for(lambda: match.get()["to_move"] == 0)
    assert asked == ["master", "master", "hard"]


@pytest.mark.parametrize(
    ("games", "players", "level", "why"),
    [
        ("", 2, "easy", "You have no results against bots in this game yet, so try easy."),
        ("easy+", 4, "easy", "You won your one game against easy, so stay with easy."),
        (
            "easy+ easy+",
            2,
            "medium",
            "2 of your last 2 games against easy (an equal player would win 1), so try medium.",
        ),
        (
            "hard+ hard- hard- hard+",
            2,
            "hard",
            "2 of your last 4 games against hard (an equal player would win 2), so stay",
        ),
        ("hard+ hard- hard- hard+", 4, "master", "(an equal player would win 1), so try master."),
        ("hard- hard- hard-", 2, "medium", "You won none of your last 3 games against hard"),
        ("hard- hard- hard-", 4, "hard", "stay with hard"),
        ("medium- easy+ easy+ easy+", 2, "medium", "You lost your one game against medium"),
        ("easy+ " * 6 + "easy- " * 9, 2, "medium", "6 of your last 6"),
        ("master+ master+", 2, "master", "stay with master, the strongest there is."),
        ("easy- easy- easy-", 2, "easy", "stay with easy, the gentlest there is."),
    ],
)
def test_recent_wins_against_the_fair_share_set_the_level(games, players, level, why):
    found = suggest(Result(game[:-1], game.endswith("+"), players) for game in games.split())
    assert found.level == level and why in found.why


def finished(http, person, winner=True, kind="chosen", seat_has=None, **settings):
    """A table against medium as it is stored once the person has played it to the end."""
    record = bot_game("ice-miners", goal=2)
    own = record.replay().winners()[0] if winner else 1 - record.replay().winners()[0]
    seats = ["human" if seat == own else "medium" for seat in range(2)]
    match = Match(http, seats=seats, options=record.game.options, moves=record.moves)
    person.sit(match, own)
    moves, matches, store = schema.moves, schema.matches, http.app.state.services.store
    stored = store.peek(match.id)
    stored.seats[own] |= seat_has or {}
    with engine_of(http).begin() as connection:
        connection.execute(sa.update(moves).where(moves.c.match_id == match.id, moves.c.seat >= 0).values(kind=kind))
        changed = {"epoch": 1, "seats": stored.seats, "settings": stored.settings | settings}
        connection.execute(sa.update(matches).where(matches.c.id == match.id).values(changed))


def test_only_a_persons_own_whole_games_count(http):
    ann, bo = Somebody(http), Somebody(http)

    def asked(person, query="game=ice-miners"):
        return person.ask("GET", f"/api/me/level?{query}").json()

    finished(http, ann, kind="fixed")  # an opened record
    finished(http, ann, kind="deputed")
    finished(http, ann, chance="table")
    finished(http, ann, script="")
    finished(http, ann, guide=True)
    assert asked(ann)["games"] == 0
    finished(http, ann)
    finished(http, ann, script="", rematch=True)
    assert (asked(ann)["level"], asked(ann)["games"]) == ("hard", 2)
    finished(http, ann, winner=False)
    finished(http, ann, kind="deputed", seat_has={"away": "resigned", "player": "master"})
    assert asked(ann)["why"].startswith("You won 2 of your last 4 games against medium")
    assert asked(bo)["games"] == asked(ann, "game=flotilla")["games"] == 0
    assert "edition" in asked(ann, "game=flotilla&edition=moon")["detail"]
