"""Retries, leases, restarts and slow hosts."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate

import pytest
import sqlalchemy as sa
from fastapi.testclient import TestClient
from hearing import Hearer, channels_of, steam
from servers import wait_for

from driftboard.notices import channels, queue, sender
from driftboard.table.schema import matches, notices
from driftboard.table.texts import DAY, HOUR


def test_failures_are_retried_ever_later_through_a_restart(stored_site, open_site, database, stand_in, seat):
    match = steam(stored_site.http)
    bo = seat(match, 1)
    stand_in.answers += [(500, {})] * 3
    match.move()
    site, waits = open_site(database, stand_in.allowed()), []
    for _ in range(3):
        before = time.time()
        site.wait(sum(waits) + queue.GRACE)
        [row] = site.queued()
        waits.append(queue.FIRST_WAIT * 3 ** len(waits))
        assert before + waits[-1] <= row.due <= time.time() + waits[-1]
    assert channels_of(bo)[0]["failure"] == "the service answered with an error (500)"
    site.wait(HOUR)
    assert (len(stand_in.calls), site.queued(), channels_of(bo)[0]["failure"]) == (4, [], "")


def test_retries_end(open_site, stand_in, seat):
    site = open_site("sqlite://", stand_in.allowed(), remind_after=0)
    match = steam(site.http)
    seat(match, 1)
    stand_in.answers += [(503, {})] * 100
    match.move()
    for _ in range(queue.MOST_ATTEMPTS + 2):
        site.wait(DAY)
    assert (len(stand_in.calls), site.queued()) == (queue.MOST_ATTEMPTS, [])


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_rests_the_whole_channel(site, stand_in, seat, as_date):
    first, second = steam(site.http), steam(site.http)
    seat(first, 1).sit(second, 1)
    stand_in.answers.append((429, {"Retry-After": formatdate(time.time() + 2 * HOUR) if as_date else str(2 * HOUR)}))
    first.move()
    second.move()
    site.wait()
    site.wait(HOUR)
    assert len(stand_in.calls) == 1
    site.wait(HOUR)
    assert len(stand_in.calls) == 3


def test_what_a_dead_process_had_claimed_goes_when_its_lease_ends(stored_site, seat):
    site, match = stored_site, steam(stored_site.http)
    bo = seat(match, 1)
    match.move()
    site.age(queue.GRACE)
    assert len(site.claim()) == 1
    site.wait()
    assert bo.events() == []
    site.wait(queue.LEASE)
    assert bo.events() == ["turn"]


def test_processes_on_one_postgresql_share_the_work(open_site, postgres, stand_in, seat):
    sites = [open_site(postgres, stand_in.allowed()) for _ in range(2)]
    match = steam(sites[0].http)
    people = [seat(match, 1) for _ in range(8)]
    match.move()
    sites[0].age(DAY)
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda site: site.office.overdue.sweep(), sites))
        sites[0].age(queue.GRACE)
        list(pool.map(lambda site: site.send(), sites * 2))
    assert [sorted(person.events()) for person in people] == [["reminder", "turn"]] * 8


def test_a_damaged_table_holds_up_no_other(site, seat):
    damaged, sound = steam(site.http), steam(site.http)
    bo = seat(damaged, 1).sit(sound, 1)
    damaged.move()
    sound.move()
    with site.database.writing() as connection:
        connection.execute(sa.update(matches).where(matches.c.id == damaged.id).values(seats=sa.text("'{'")))
    site.wait(DAY)
    assert [notice["table"] for notice in bo.news()] == [sound.id] * 2


def test_what_is_done_with_is_forgotten(open_site, stand_in, mailboxes, seat):
    site = open_site("sqlite://", stand_in.allowed(), smtp=mailboxes.url)
    gone, kept = steam(site.http), steam(site.http)
    bo = seat(gone, 1).sit(kept, 1)
    bo.post("/api/me/channels", service="mail", address="bo@example.org")
    gone.move()
    kept.move()
    site.wait(channels.CONFIRM_WITHIN)
    site.services.store.remove(matches.c.id == gone.id)
    with site.database.writing() as connection:
        channels.forget_unconfirmed(connection)
        queue.forget_ended(connection)
        assert set(connection.scalars(sa.select(notices.c.match_id))) == {kept.id}
    assert [channel["service"] for channel in channels_of(bo)] == ["webhook"]


def test_a_slow_host_holds_up_no_other_and_a_failing_sender_shows(open_site, sqlite, new_stand_in, monkeypatch):
    monkeypatch.setattr(sender, "POLL_SECONDS", 0.02)
    monkeypatch.setattr("driftboard.notices.delivery.calling.ANSWER_SECONDS", 600)
    slow, quick = new_stand_in(), new_stand_in()
    slow.answers += [slow.stall] * 100
    site = open_site(sqlite, slow.allowed(), quick.allowed())
    match = steam(site.http)
    for _ in range(queue.MOST_TO_ONE_HOST + 2):
        Hearer(site.http, slow).sit(match, 1)
    Hearer(site.http, quick).sit(match, 1)
    match.move()
    site.age(queue.GRACE)
    with TestClient(site.http.app, "http://localhost") as running:
        wait_for(lambda: quick.calls and len(slow.calls) >= queue.MOST_TO_ONE_HOST)
        assert running.get("/api/health").status_code == 200
        monkeypatch.setattr(queue, "is_any_due", None)
        wait_for(lambda: running.get("/api/health").status_code == 503)
        assert running.get("/api/health").json()["detail"] == "sending notices has failed"
        assert len(slow.calls) == queue.MOST_TO_ONE_HOST


def test_ctrl_c_does_not_wait_for_a_silent_host(serve, sqlite, stand_in):
    server = serve(sqlite, env={"DRIFTBOARD_NOTIFY": stand_in.allowed()})
    match = steam(server.http)
    bo = Hearer(server.http, stand_in).sit(match, 1)
    stand_in.answers.append(stand_in.stall)
    match.move()
    engine = sa.create_engine(sqlite)
    with engine.begin() as connection:
        connection.execute(sa.update(notices).values(due=0))
    wait_for(lambda: stand_in.calls)
    assert bo.news()[0]["url"] == f"{server.url}/table/{match.id}"  # it has no public URL
    server.process.send_signal(signal.SIGINT)
    assert (server.process.wait(), server.output()) == (130, "")
    with engine.begin() as connection:
        assert connection.scalar(sa.select(notices.c.claim))  # left under way, to go again
    engine.dispose()
