"""Why a table turns a request down. Each kind carries its HTTP status."""

from driftboard.engine.errors import Error


class Refused(Error):
    status = 422


class NoToken(Refused):
    status = 401


class Forbidden(Refused):
    status = 403


class NotFound(Refused):
    status = 404


class Conflict(Refused):
    status = 409


class TooMuch(Refused):
    status = 429


class StorageError(Refused):
    status = 503
