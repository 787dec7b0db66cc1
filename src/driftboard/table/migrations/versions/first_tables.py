"""Matches, their setups, moves and chat."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _match_id() -> sa.Column[str]:
    return sa.Column("match_id", sa.String(32), sa.ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "matches",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("title", sa.Text, nullable=False),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("version", "epoch", "length")),
        sa.Column("to_move", sa.Integer, nullable=False, index=True),
        sa.Column("bot_to_move", sa.Boolean, nullable=False, index=True),
        sa.Column("seats", sa.JSON, nullable=False),
        sa.Column("host_hash", sa.String(64), nullable=False),
        sa.Column("settings", sa.JSON, nullable=False),
        sa.Column("undo", sa.JSON),
        sa.Column("rematch", sa.String(32)),
        sa.Column("updated", sa.Double, nullable=False),
    )
    op.create_table(
        "setups",
        _match_id(),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("rules_version", sa.Integer, nullable=False),
        sa.Column("options", sa.Text, nullable=False),
    )
    op.create_table(
        "moves",
        _match_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("move", sa.Text, nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("kind", sa.String(8), nullable=False),
    )
    op.create_table(
        "chat",
        _match_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
    )
