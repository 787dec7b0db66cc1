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
    Column("seat", Integer, nullable=False),
    Column("text", Text, nullable=False),
)
