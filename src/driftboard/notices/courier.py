"""Taking one notice to its channel, and storing how that went. All of it blocks."""

import logging
import traceback

from driftboard.notices import audience, channels, queue, wording
from driftboard.notices.channels import Channel
from driftboard.notices.links import Links
from driftboard.notices.message import Letter, Message, Undelivered
from driftboard.notices.queue import Notice
from driftboard.notices.settings import NoticeSettings
from driftboard.table.errors import Conflict, NotFound, StorageError
from driftboard.table.store import Store
from driftboard.table.story import Stories

log = logging.getLogger(__name__)


def _own_fault(error: Exception, channel: Channel) -> Undelivered:
    """It is logged without its words, in which a library may have put an address or a password."""
    place = "".join(traceback.format_tb(error.__traceback__))
    log.error("A notice by %s failed with %s, at:\n%s", channel.service, type(error).__name__, place)
    return Undelivered("something went wrong on this server, and its log says what", may_pass=True)


class Courier:
    def __init__(self, store: Store, stories: Stories, settings: NoticeSettings, links: Links) -> None:
        self._store = store
        self._stories = stories
        self._settings = settings
        self._links = links

    def _message(self, notice: Notice, channel: Channel) -> Message | None:
        """None if it is no longer wanted, or no longer true."""
        if channel.state != ("unconfirmed" if notice.kind == "confirmation" else "active"):
            return None
        if notice.kind == "confirmation":
            return wording.confirmation(self._links.path("confirm", channel.id))
        if notice.kind == "deleted":
            return wording.deletion(notice)
        try:
            with self._store.database.reading() as connection:
                match = self._store.match(connection, notice.match_id)
                listener = audience.listeners(connection, match.id, keep=False).get(channel.person_id)
                if listener is None or not wording.is_still_true(notice, match, listener):
                    return None
                position = self._store.position(connection, match)
        except (NotFound, Conflict):  # deleted or damaged
            return None
        return wording.at_table(notice, match, position, listener, self._stories)

    def _send(self, message: Message, channel: Channel) -> Undelivered | None:
        from driftboard.notices.delivery import deliver  # its libraries take most of a second to import

        letter = Letter(message, self._links.site, self._links.site + self._links.path("stop", channel.id))
        try:
            deliver(letter, channel, self._settings, self._store.database)
        except Undelivered as failure:
            return failure
        except Exception as error:
            return _own_fault(error, channel)
        return None

    def carry(self, notice: Notice, channel: Channel) -> None:
        try:
            message = self._message(notice, channel)
            failure = self._send(message, channel) if message else None
        except StorageError:
            raise
        except Exception as error:
            message, failure = None, _own_fault(error, channel)
        with self._store.database.writing() as connection:
            if message or failure:
                channels.note_outcome(connection, channel, failure)
                queue.settle(connection, notice, failure)
            else:
                queue.drop(connection, notice)

    def test(self, channel: Channel) -> None:
        """At once, and only once, so that whoever asked learns how it went."""
        failure = self._send(wording.TEST, channel)
        with self._store.database.writing() as connection:
            channels.note_outcome(connection, channel, failure)
        if failure:
            raise failure
