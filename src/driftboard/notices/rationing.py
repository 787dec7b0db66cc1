"""How often people may have the server send something just by asking."""

import math

from driftboard.table.allowances import Allowances
from driftboard.table.errors import TooMuch
from driftboard.table.limits import Limits
from driftboard.table.texts import DAY, HOUR


class _Ration:
    def __init__(self, most: int, seconds: int, what: str) -> None:
        self._allowances = Allowances(most, most / seconds)
        self._cause = f"the limit of {most} {what} is reached"

    def take(self, key: str) -> None:
        if wait := self._allowances.take(key):
            is_known = wait < math.inf
            refusal = TooMuch(f"{self._cause}; try again in {math.ceil(wait / 60)} min" if is_known else self._cause)
            refusal.retry_after = math.ceil(wait) if is_known else None
            raise refusal


def _mailbox(address: str) -> str:
    """Many providers take ada+x@ and a.da@ for ada@."""
    name, _, domain = address.lower().partition("@")
    return f"{name.partition('+')[0].replace('.', '')}@{domain}"


class Rations:
    def __init__(self, limits: Limits) -> None:
        self._askers = _Ration(limits.notice_tests_per_hour, HOUR, "tests and confirmation mails an hour")
        self._mailboxes = _Ration(limits.confirmations_per_mailbox, DAY, "confirmation mails a day to one address")
        self._all = _Ration(limits.confirmations_per_hour, HOUR, "confirmation mails an hour from this server")

    def take_test(self, person_id: str, visitor: str | None) -> None:
        self._askers.take(person_id)
        if visitor is not None:  # since anybody can become a new person
            self._askers.take(visitor)

    def take_confirmation(self, person_id: str, visitor: str | None, address: str) -> None:
        self.take_test(person_id, visitor)
        self._mailboxes.take(_mailbox(address))
        self._all.take("")
