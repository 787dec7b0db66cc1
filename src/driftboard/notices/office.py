"""What people can do about their notices, and the parts that send them, put together."""

import asyncio
import time

import sqlalchemy as sa

from driftboard.notices import audience, channels, queue, recording
from driftboard.notices.addresses import read_address
from driftboard.notices.channels import Channel
from driftboard.notices.courier import Courier
from driftboard.notices.hosts import Service
from driftboard.notices.links import Deed, Links
from driftboard.notices.overdue import Overdue
from driftboard.notices.rationing import Rations
from driftboard.notices.sender import Sender, apart
from driftboard.notices.settings import NoticeSettings
from driftboard.table import schema
from driftboard.table.errors import Conflict, NotFound, TooMuch
from driftboard.table.limits import Limits
from driftboard.table.people import People
from driftboard.table.store import Store
from driftboard.table.story import Stories


class Office:
    def __init__(
        self, store: Store, people: People, stories: Stories, limits: Limits, settings: NoticeSettings, links: Links
    ) -> None:
        self.settings = settings
        self.is_open = bool(settings.services())
        self.courier = Courier(store, stories, settings, links)
        self.overdue = Overdue(store, settings.remind_after)
        self.sender = Sender(store.database, self.courier, self.overdue)
        self._store, self._database = store, store.database
        self._limits = limits
        self._links = links
        self._rations = Rations(limits)
        people.mergers += [channels.merge, audience.merge]
        if self.is_open:
            store.recorders.append(recording.record)

    def push_key(self) -> str:
        """The public key that browsers subscribe with, if they may."""
        if "push" not in self.settings.services():
            return ""
        from driftboard.notices.keys import public_key  # only a server that pushes pays for importing cryptography

        return public_key(self._database)

    def choices_of(self, person_id: str) -> tuple[list[Channel], list[str]]:
        """A person's channels, and the tables that they have muted."""
        with self._database.reading() as connection:
            return channels.of(connection, person_id), audience.muted(connection, person_id)

    def add(self, person_id: str, visitor: str | None, service: Service, pasted: str, keys: tuple[str, str]) -> Channel:
        """To add an address again revives it, or sends its confirmation again. Only push has `keys`."""
        address, secret = read_address(service, pasted, self.settings), ""
        if service == "push":
            from driftboard.notices.keys import browser_secret

            secret = browser_secret(*keys)
        channel = channels.new(person_id, service, address, secret)
        with self._database.writing() as connection:
            channel = self._store_once(connection, channel)
            if channel.state == "unconfirmed":
                self._rations.take_confirmation(person_id, visitor, channel.address)
                channels.update(connection, channel.id, added=time.time())
                queue.put(connection, queue.confirmation(channel.id))
        return channel

    def _store_once(self, connection: sa.Connection, channel: Channel) -> Channel:
        person = sa.select(schema.people.c.id).where(schema.people.c.id == channel.person_id)
        connection.execute(person.with_for_update(key_share=True))  # one addition at a time
        own = channels.of(connection, channel.person_id)
        if same := channels.twin(channel, own):
            if same.state in ("active", "unconfirmed") and same.secret == channel.secret:
                return same
            channels.delete(connection, same.id)  # and with it the power of its old links
        elif len(own) >= self._limits.channels:
            raise TooMuch(f"the limit of {self._limits.channels} devices and addresses is reached; remove one first")
        channels.insert(connection, channel)
        return channel

    def _own(self, person_id: str, channel_id: str) -> Channel:
        for channel in self.choices_of(person_id)[0]:
            if channel.id == channel_id:
                return channel
        raise NotFound("you have no such device or address; it may have been removed")

    def remove(self, person_id: str, channel_id: str) -> None:
        channel = self._own(person_id, channel_id)
        with self._database.writing() as connection:
            channels.delete(connection, channel.id)

    async def test(self, person_id: str, visitor: str | None, channel_id: str) -> None:
        channel = await asyncio.to_thread(self._own, person_id, channel_id)
        if channel.state == "unconfirmed":
            raise Conflict("this address has not confirmed yet; open the link in the mail that it was sent")
        if channel.state == "stopped":
            raise Conflict("notices to this address have been stopped by their link; add it again first")
        self._rations.take_test(person_id, visitor)
        await apart(lambda: self.courier.test(channel))

    def mute(self, person_id: str, match_id: str, is_muted: bool) -> None:
        self._store.peek(match_id)
        with self._database.writing() as connection:
            audience.mute(connection, person_id, match_id, is_muted)

    def postpone(self, person_id: str, match_id: str, idle: float) -> bool:
        with self._database.writing() as connection:
            return queue.postpone_turn(connection, person_id, match_id, idle)

    def linked(self, deed: Deed, ticket: str) -> Channel | None:
        """The channel that a link is for, unless it has been removed."""
        channel_id = self._links.channel_id(deed, ticket)
        with self._database.reading() as connection:
            return channels.get(connection, channel_id)

    def follow(self, deed: Deed, ticket: str) -> None:
        """Do what a link is for."""
        channel_id = self._links.channel_id(deed, ticket)
        with self._database.writing() as connection:
            if deed == "confirm":
                channels.update(connection, channel_id, "unconfirmed", state="active", failure="")
            else:
                channels.update(connection, channel_id, state="stopped", failure="")
