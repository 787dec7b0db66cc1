"""Limits on what visitors can ask of a server. Each can be set in the environment, as DRIFTBOARD_LIMIT_<NAME>."""

import logging
import os
from dataclasses import dataclass, fields

from driftboard.engine.errors import OptionError, quote, unknown

log = logging.getLogger(__name__)
PREFIX = "DRIFTBOARD_LIMIT_"


@dataclass(frozen=True)
class Limits:
    body_bytes: int = 2_000_000
    name_length: int = 40
    chat_length: int = 500
    chat_messages: int = 5000  # at one table
    notes_length: int = 10_000
    people_per_hour: int = 600  # new browsers from one address that get a cookie
    channels: int = 10  # devices and addresses that one person's notices go to
    notice_tests_per_hour: int = 20  # tests and confirmation mails, for one person and from one address
    confirmations_per_mailbox: int = 3  # in a day
    confirmations_per_hour: int = 100  # to all mailboxes
    open_tables: int = 5000
    idle_days: int = 7  # after which an unfinished table no longer counts as open
    tables_per_hour: int = 20  # new ones from one address, over time
    table_burst: int = 60
    bot_tables: int = 300  # that are waiting for a bot at one time
    analyses: int = 8  # hints and reviews under way
    studies: int = 2  # under way or waiting
    study_games: int = 2000
    kept_studies: int = 500  # after which a server that others can reach deletes its oldest
    listeners: int = 10_000
    crowd: int = 150  # listeners, from which on scenes are drawn in other processes
    requests_per_second: int = 300  # from one address, over time
    request_burst: int = 6000

    @classmethod
    def from_environment(cls) -> "Limits":
        given = {}
        for limit in fields(cls):
            variable = PREFIX + limit.name.upper()
            if text := os.environ.get(variable):
                if not text.isdecimal():
                    raise OptionError(f"{variable} must be a whole number, not {quote(text)}")
                given[limit.name] = int(text)
        known = [PREFIX + limit.name.upper() for limit in fields(cls)]
        for variable in os.environ:
            if variable.startswith(PREFIX) and variable not in known:
                log.warning("Ignoring an %s", unknown("limit", variable, known))
        return cls(**given)
