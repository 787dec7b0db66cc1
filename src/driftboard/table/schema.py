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
# What all of a server's processes must agree on.
server = Table(
    "server",
    metadata,
    Column("name", String(32), primary_key=True),
    Column("value", Text, nullable=False),
)
