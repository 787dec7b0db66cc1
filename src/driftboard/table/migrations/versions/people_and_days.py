"""People and what they hold, seats' private desks, tables' names and turns, chat's times, and deleted tables."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    # No batch operation here: one that rebuilds `matches` on SQLite would delete all that refers to it.
    op.add_column("matches", sa.Column("name", sa.Text, nullable=False, server_default=""))
    op.add_column("matches", sa.Column("turn", sa.Integer, nullable=False, server_default="0"))
    op.add_column("matches", sa.Column("turn_began", sa.Double, nullable=False, server_default="0"))
    op.execute("UPDATE matches SET turn_began = updated")
    op.add_column("chat", sa.Column("time", sa.Double))
    op.create_table(
        "people",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("key_hash", sa.String(64), nullable=False, unique=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("seen", sa.Double, nullable=False),
    )
    op.create_table(
        "holds",
        sa.Column("person_id", sa.String(32), sa.ForeignKey("people.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("match_id", sa.String(32), primary_key=True, index=True),
        sa.Column("token_hash", sa.String(64), primary_key=True),
        sa.Column("dropped", sa.Boolean, nullable=False),
    )
    op.create_table(
        "desks",
        sa.Column("match_id", sa.String(32), sa.ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("token_hash", sa.String(64), primary_key=True),
        sa.Column("notes", sa.Text, nullable=False),
        sa.Column("orders", sa.Text, nullable=False),
    )
    op.create_table(
        "deleted",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("time", sa.Double, nullable=False, index=True),
    )
    op.create_table(
        "server",
        sa.Column("name", sa.String(32), primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
