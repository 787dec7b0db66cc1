"""The database's tables. A change here needs a migration in migrations/versions."""

from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

# What never changes. It is apart from `matches` because a map or component file makes it large.
setups = Table(
    "setups",
    metadata,
    Column("match_id", String(32), ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("game", Text, nullable=False),
    Column("rules_version", Integer, nullable=False),
    Column("options", Text, nullable=False),
)
matches = Table(
    "matches",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("title", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("epoch", Integer, nullable=False),
    Column("length", Integer, nullable=False),
    Column("to_move", Integer, nullable=False, index=True),
    Column("bot_to_move", Boolean, nullable=False, index=True),
    Column("seats", JSON, nullable=False),
    Column("host_hash", String(64), nullable=False),
    Column("settings", JSON, nullable=False),
    Column("undo", JSON),
    Column("rematch", String(32)),
    Column("updated", Double, nullable=False),
    Column("name", Text, nullable=False, server_default=""),
    Column("turn", Integer, nullable=False, server_default="0"),
    Column("turn_began", Double, nullable=False, server_default="0"),
)
moves = Table(
    "moves",
    metadata,
    Column("match_id", String(32), ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("move", Text, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("kind", String(8), nullable=False),
)
chat = Table(
    "chat",
    metadata,
    Column("match_id", String(32), ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),  # or `talk.TABLE`
    Column("text", Text, nullable=False),
    Column("time", Double),  # unknown for what was said before revision 0002
)
people = Table(
    "people",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("key_hash", String(64), nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("seen", Double, nullable=False),
)
# The tokens that each person has shown. They outlast their table, so that its people learn of its deletion.
holds = Table(
    "holds",
    metadata,
    Column("person_id", String(32), ForeignKey("people.id", ondelete="CASCADE"), primary_key=True),
    Column("match_id", String(32), primary_key=True, index=True),
    Column("token_hash", String(64), primary_key=True),  # or `holds.WATCHING`
    Column("dropped", Boolean, nullable=False),  # remembered, or another of their browsers would bring it back
)
# What only the holder of a seat's token may see.
desks = Table(
    "desks",
    metadata,
    Column("match_id", String(32), ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("token_hash", String(64), primary_key=True),
    Column("notes", Text, nullable=False),
    Column("orders", Text, nullable=False),  # JSON
)
deleted = Table(
    "deleted",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("title", Text, nullable=False),
    Column("time", Double, nullable=False, index=True),
)
# Where each person's notices go.
channels = Table(
    "channels",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("person_id", String(32), ForeignKey("people.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("service", String(16), nullable=False),
    Column("address", Text, nullable=False),
    Column("secret", Text, nullable=False),  # the keys of a browser that takes pushes
    Column("fingerprint", String(64), nullable=False, index=True),  # the hash of the address
    Column("host", Text, nullable=False),  # that is called, or nothing for mail
    Column("state", String(16), nullable=False),
    Column("failure", Text, nullable=False),  # of the last attempt, in words
    Column("added", Double, nullable=False),
    Column("resting_until", Double, nullable=False),  # as its service has asked
)
# The queue. A notice may outlast its table, to tell of its deletion.
notices = Table(
    "notices",
    metadata,
    Column("channel_id", String(32), ForeignKey("channels.id", ondelete="CASCADE"), primary_key=True),
    Column("match_id", String(32), primary_key=True, index=True),
    Column("name", String(32), primary_key=True),  # its kind if a turn has only one such, and else random
    Column("kind", String(16), nullable=False),
    Column("label", Text, nullable=False),  # these four are the match's, as they were
    Column("turn", Integer, nullable=False),
    Column("epoch", Integer, nullable=False),
    Column("turn_began", Double, nullable=False),
    Column("text", Text, nullable=False),
    Column("due", Double, index=True),  # null once it has gone out, and under a `claim` the lease's end
    Column("claim", String(32), nullable=False),
    Column("attempts", Integer, nullable=False),
)
mutes = Table(
    "mutes",
    metadata,
    Column("person_id", String(32), ForeignKey("people.id", ondelete="CASCADE"), primary_key=True),
    Column("match_id", String(32), ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True, index=True),
)
# What all of a server's processes must agree on.
server = Table(
    "server",
    metadata,
    Column("name", String(32), primary_key=True),
    Column("value", Text, nullable=False),
)
