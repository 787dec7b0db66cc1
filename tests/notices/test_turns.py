"""Who is told of what, and how often."""

import re

import pytest
import sqlalchemy as sa
from hearing import SITE, channels_of, steam
from servers import Match, Somebody
from support import bot_game

from driftboard.notices import queue, recording
from driftboard.table.schema import matches
from driftboard.table.texts import DAY, HOUR


def undo(match, seat):
    assert match.post("/undo", seat, version=match.get()["version"]).status_code == 200


def test_a_turn_is_told_once_to_all_who_hold_the_seat(stored_site, seat):
    site, match = stored_site, steam(stored_site.http, name="Friday")
    ada, bo, bos_partner, cy, watcher = seat(match, 0), seat(match, 1), seat(match, 1), seat(match, 2), seat(match)
    match.move("shares 2")
    site.wait()
    site.wait(HOUR)
    [notice] = bo.news()
    assert notice["title"] == "Your turn: Friday (Age of Steam)"
    assert "Ada issues 2 shares" in notice["message"]
    assert notice["url"] == f"{SITE}/table/{match.id}"
    assert not any(secret in str(notice) for secret in [*match.tokens, match.host, bo.cookie.partition("=")[2]])
    assert [person.events() for person in (ada, bos_partner, cy, watcher)] == [[], ["turn"], [], []]

    for move in ("shares 1", "shares 3", "bid 1"):
        match.move(move)
    site.wait()
    [notice] = bo.news()
    assert "Cy issues 3 shares" in notice["message"] and "Ada bids $1" in notice["message"]
    assert "Bo issues" not in notice["message"] and "Ada issues" not in notice["message"]
    assert (ada.events(), cy.events()) == ([], [])  # their turns were over before the notices went


def test_a_move_that_is_undone_and_made_again_is_one_turn(stored_site, seat):
    site, match = stored_site, steam(stored_site.http)
    ada, bo = seat(match, 0), seat(match, 1)
    match.move()
    undo(match, 0)
    site.wait()
    assert bo.events() == []
    for expected in (["turn"], [], []):
        match.move()
        site.wait()
        assert bo.events() == expected
        undo(match, 0)
        site.wait()
    assert ada.events() == []


def test_a_turn_that_comes_back_after_one_has_moved_is_told_again(site, seat):
    match = steam(site.http)
    bo = seat(match, 1)
    match.move()
    site.wait()
    match.move()
    undo(match, 0)
    for other in (1, 2):
        match.post("/undo/answer", other, version=match.get()["version"], agree=True)
    match.move()
    site.wait()
    assert bo.events() == ["turn", "turn"]  # and none of the request, which was answered before it went


def test_a_notice_is_not_lost_when_the_move_is_made_again_just_as_it_is_dropped(site, seat):
    match = steam(site.http)
    bo = seat(match, 1)
    match.move()
    undo(match, 0)
    site.age(queue.GRACE)
    [(notice, channel)] = site.claim()
    match.move()
    site.office.courier.carry(notice, channel)
    site.wait()
    assert bo.events() == ["turn"]


def test_nobody_is_told_who_is_at_the_table_anyway(site, seat):
    hot, real, guided, left = (steam(site.http) for _ in range(4))
    with site.database.writing() as connection:
        for match, settings in ((real, {"chance": "table"}), (guided, {"guide": True})):
            connection.execute(sa.update(matches).where(matches.c.id == match.id).values(settings=settings))
    people = [seat(hot, 0, 1), seat(real, 1), seat(guided, 1), seat(left, 1)]
    left.post("/seat", 1, player="easy")
    for match in (hot, real, guided, left):
        match.move()
    site.wait()
    assert [person.events() for person in people] == [[]] * 4
    site.wait(DAY)
    assert [person.events() for person in people] == [["reminder"], [], [], []]


def test_a_turn_after_a_bots_is_told(site, seat):
    match = Match(site.http, "age-of-steam", ["easy", "human", "human"])
    bo = seat(match, 1)
    site.services.tables.move_for_bot(match.id, match.get()["version"], ["shares 1"])
    site.wait()
    assert "Easy bot 1 issues 1 share" in bo.news()[0]["message"]


def test_a_bots_move_in_a_persons_seat_is_told_as_a_bots(site, seat):
    match = Match(site.http, "age-of-steam", ["human"] * 3, names=["Ann"])
    bo = seat(match, 1)
    match.post("/seat", 0, player="easy")
    site.services.tables.move_for_bot(match.id, match.get()["version"], ["shares 1"])
    site.wait()
    assert "Ann issues 1 share for $5. (by a bot)" in bo.news()[0]["message"]


def test_presence_only_postpones_and_only_ones_own_notice(stored_site, seat):
    site, match = stored_site, steam(stored_site.http)
    bo, partner = seat(match, 1), seat(match, 1)
    match.move()
    assert Somebody(site.http).post(match.path + "/presence") == {"waiting": False}
    assert bo.post(match.path + "/presence", idle=0) == {"waiting": True}
    assert bo.post(match.path + "/presence", idle=29) == {"waiting": True}  # another tab brings it no nearer
    assert bo.ask("POST", match.path + "/presence", idle=-1000).status_code == 422
    site.wait()
    assert (bo.events(), partner.events()) == ([], ["turn"])
    site.wait(queue.PRESENCE)
    assert bo.events() == ["turn"]
    assert bo.post(match.path + "/presence") == {"waiting": False}


@pytest.mark.parametrize(("is_undone", "event"), [(False, "turn"), (True, "order")])
def test_a_lapsed_order_goes_with_the_turn_or_else_by_itself(site, seat, is_undone, event):
    match = steam(site.http)
    for move in ["shares 0"] * 3 + ["drop"] * 2:
        match.move(move)
    bo, headers = seat(match, 1), {"Authorization": f"Bearer {match.tokens[1]}"}
    site.http.put(match.path + "/orders/actions", json={"moves": ["choose engineer"]}, headers=headers)
    match.move("choose engineer")
    if is_undone:
        undo(match, 2)
    site.wait()
    [notice] = bo.news()
    assert notice["event"] == event
    assert re.match("Your order for round 1, .* has lapsed: another player has chosen it", notice["message"])


def test_the_end_a_rematch_and_a_deletion_reach_everyone(stored_site, seat):
    site, moves = stored_site, bot_game("ice-miners").to_dict()["moves"]
    match = Match(site.http, moves=moves[:-2], names=["Ada", "Bo"])
    people = [seat(match, 0), seat(match, 1), seat(match)]
    while not (view := match.get())["over"]:
        match.move()
    site.wait()
    for person in people:
        [notice] = person.news()
        assert notice["title"] == "Game over: Ice Miners with Ada, Bo"
        assert ["Ada", "Bo"][view["winners"][0]] in notice["message"].splitlines()[0]
        assert f"Ada {view['scores'][0]:g}, Bo {view['scores'][1]:g}" in notice["message"]

    again = match.post("/rematch", 1).json()["id"]
    first = site.http.get(f"/api/matches/{again}").json()["to_move"]
    site.wait()
    news = [{notice["event"]: notice for notice in person.news()} for person in people]
    assert [set(told) for told in news] == [{"rematch", "turn"} if first == 0 else {"rematch"}, set(), {"rematch"}]
    assert (news[2]["rematch"]["message"], news[2]["rematch"]["table"]) == ("Bo has started a rematch.", again)

    people[0].sit(match, host=True)
    assert people[0].ask("DELETE", match.path, "host").status_code == 204
    site.wait()
    deleted = ["Table deleted: Ice Miners with Ada, Bo"]
    assert [[notice["title"] for notice in person.news()] for person in people] == [[], deleted, deleted]


def test_an_undo_request_goes_to_those_who_must_answer_and_its_refusal_back(site, seat):
    match = steam(site.http)
    match.move()
    match.move()
    ada, bo, watcher = seat(match, 0), seat(match, 1), seat(match)
    undo(match, 0)
    site.wait()
    match.post("/undo/answer", 1, version=match.get()["version"], agree=False)
    site.wait()
    assert [person.events() for person in (ada, bo, watcher)] == [["undo"], ["undo request"], []]


def test_nobody_can_fill_anothers_queue(site, seat):
    match = steam(site.http)
    seat(match, 1)
    for hours in range(1, recording.MOST_WAITING + 3):
        site.http.post(
            match.path + "/terms", json={"clock": hours * HOUR}, headers={"Authorization": f"Bearer {match.host}"}
        )
    assert len(site.queued()) == recording.MOST_WAITING


def test_a_reminder_goes_once_even_for_a_turn_older_than_the_channel(stored_site, open_site, database, stand_in, seat):
    site, match = stored_site, steam(stored_site.http)
    site.wait(DAY - HOUR)
    ada, bo = seat(match, 0), seat(match, 1)
    site.wait()
    assert ada.events() == []
    site.wait(HOUR)
    assert "waiting for you for 1 day" in ada.news()[0]["message"]
    open_site(database, stand_in.allowed()).wait(3 * DAY)
    assert (ada.events(), bo.events()) == ([], [])
    match.move()
    open_site(database, stand_in.allowed(), remind_after=0).wait(3 * DAY)
    assert bo.events() == ["turn"]
    site.wait()
    site.wait()
    assert bo.events() == ["reminder"]


def test_a_clock_that_runs_out_is_told_once_to_the_seats(site, seat):
    match = steam(site.http, clock=DAY)
    ada, bo, watcher = seat(match, 0), seat(match, 1), seat(match)
    match.move()
    site.wait()
    assert bo.news()[0]["message"].endswith("You have about 1 day left.")
    site.wait(DAY)
    site.wait(DAY)
    assert [notice["message"][:35] for notice in bo.news()] == ["Your time for this turn has run out"]
    assert [notice["message"][:21] for notice in ada.news()] == ["Bo's time has run out"]
    assert watcher.events() == []


def test_muting_silences_one_table_for_one_person(site, seat):
    match, other = steam(site.http), steam(site.http)
    bo, partner = seat(match, 1).sit(other, 1), seat(match, 1)
    match.move()
    other.move()
    bo.post(match.path + "/muting", muted=True)
    site.wait()
    assert ([notice["table"] for notice in bo.news()], partner.events()) == ([other.id], ["turn"])
    assert bo.ask("GET", "/api/me/notices").json()["muted"] == [match.id]
    bo.post(match.path + "/muting", muted=False)
    site.wait(DAY)
    assert {notice["table"] for notice in bo.news()} == {match.id, other.id}


def test_a_merged_person_brings_channels_queue_and_mutes(stored_site, stand_in, seat):
    site, match, quiet = stored_site, steam(stored_site.http), steam(stored_site.http)
    phone, laptop = seat(match, 1), seat(quiet)
    phone.post("/api/me/channels", service="webhook", address=stand_in.url + laptop.target)
    phone.post(quiet.path + "/muting", muted=True)
    match.move()
    phone.post("/api/me/link/open", key=laptop.post("/api/me/link")["path"].removeprefix("/#me="), merge=True)
    site.wait()
    assert (phone.events(), laptop.events(), len(channels_of(laptop))) == (["turn"], ["turn"], 2)
    assert laptop.ask("GET", "/api/me/notices").json()["muted"] == [quiet.id]


def test_a_move_costs_one_query_where_nobody_has_a_channel(site, open_site):
    def queries(site):
        match, seen = steam(site.http), []
        Somebody(site.http).sit(match, 1)
        sa.event.listen(site.database.engine, "before_cursor_execute", lambda *args: seen.append(args[2]))
        match.move()
        return len(seen)

    assert queries(site) == queries(open_site("sqlite://")) + 1
